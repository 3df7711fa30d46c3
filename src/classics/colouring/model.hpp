// DSATUR (Brélaz, 1979): always colour the vertex that has the fewest colours left.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "classics/common/problems.hpp"

namespace queens::classics::colouring {

class Model {
 public:
  struct Move {
    int vertex;
    int colour;
  };

  /// Colours that no vertex has yet are all alike, so only the first of them is tried. But with a
  /// `guide` every labelling is visited, and that one first.
  Model(const Graph& graph, int colours, const Colouring* guide = nullptr)
      : graph_(&graph),
        colours_(colours),
        guide_(guide),
        colour_(graph.size(), -1),
        saturation_(graph.size()),
        left_(graph.size()) {
    for (const std::vector<int>& neighbours : graph)
      open_degree_.push_back(static_cast<int>(neighbours.size()));
  }

  [[nodiscard]] std::vector<Move> moves() const {
    int vertex = -1;
    for (int other = 0; other < std::ssize(colour_); ++other) {
      if (colour_[other] < 0 && (vertex < 0 || urgency(other) > urgency(vertex))) vertex = other;
    }
    std::vector<Move> found;
    for (int colour = 0; colour < (guide_ != nullptr ? colours_ : std::min(used() + 1, colours_));
         ++colour) {
      if (colour >= used() || beside_[colour][vertex] == 0) found.push_back({vertex, colour});
      if (guide_ != nullptr && !found.empty() && found.back().colour == (*guide_)[vertex])
        std::swap(found.front(), found.back());
    }
    return found;
  }

  static bool valid(Move /*move*/) { return true; }

  void apply(Move move) {
    if (move.colour >= used()) uses_.resize(move.colour + 1);
    if (beside_.size() < uses_.size())
      beside_.resize(uses_.size(), std::vector<int>(colour_.size()));
    colour_[move.vertex] = move.colour;
    change(move, 1);
  }

  void undo(Move move) {
    colour_[move.vertex] = -1;
    change(move, -1);
    while (!uses_.empty() && uses_.back() == 0) uses_.pop_back();
  }

  [[nodiscard]] bool solved() const { return left_ == 0; }
  [[nodiscard]] const Colouring& colouring() const { return colour_; }
  /// One more than the highest colour in use.
  [[nodiscard]] int used() const { return static_cast<int>(uses_.size()); }

 private:
  [[nodiscard]] std::pair<int, int> urgency(int vertex) const {
    return {saturation_[vertex], open_degree_[vertex]};
  }

  void change(Move move, int by) {
    left_ -= by;
    uses_[move.colour] += by;
    std::vector<int>& beside = beside_[move.colour];
    for (const int neighbour : (*graph_)[move.vertex]) {
      saturation_[neighbour] += beside[neighbour] == (by > 0 ? 0 : 1) ? by : 0;
      beside[neighbour] += by;
      open_degree_[neighbour] -= by;
    }
  }

  const Graph* graph_;
  int colours_;
  const Colouring* guide_;
  Colouring colour_;
  std::vector<std::vector<int>> beside_;  // By colour and vertex: its neighbours of that colour.
  std::vector<int> saturation_;           // The colours among a vertex's neighbours.
  std::vector<int> open_degree_;
  std::vector<int> uses_;  // Of each colour.
  std::size_t left_;
};

}  // namespace queens::classics::colouring
