// DSATUR that tells colours apart, for listing every colouring.
//
// There may be a million labels, so nothing here is kept for each of them at each vertex. The moves
// are just a range, and the Model beneath numbers only the labels in use, as they first appear.
#pragma once

#include <ranges>
#include <vector>

#include "classics/colouring/model.hpp"

namespace queens::classics::colouring {

class LabelledModel {
 public:
  /// `guide` is a colouring, which is visited first. The search might never find one by itself.
  LabelledModel(const Adjacency& graph, int colours, const Colouring& guide, Budget& budget)
      : model_(graph, colours, budget),
        guide_(&guide),
        colour_of_(colours, kUnused),
        labels_(graph.size()) {
    begin_turn();
  }

  [[nodiscard]] auto moves() const {
    return std::views::iota(0, static_cast<int>(colour_of_.size()));
  }
  [[nodiscard]] bool valid(int move) const {
    return is_free(turns_.back().vertex, label_for(move));
  }

  void apply(int move) {
    const int label = label_for(move);
    const int vertex = turns_.back().vertex;
    if (colour_of_[label] == kUnused) colour_of_[label] = model_.used();
    model_.apply({vertex, colour_of_[label]});
    labels_[vertex] = label;
    if (!solved()) begin_turn();
  }

  void undo(int /*move*/) {
    if (!solved()) turns_.pop_back();
    const int vertex = turns_.back().vertex;
    int& colour = colour_of_[labels_[vertex]];
    model_.undo({vertex, colour});
    if (colour >= model_.used()) colour = kUnused;
  }

  [[nodiscard]] bool solved() const { return model_.solved(); }
  [[nodiscard]] const Colouring& colouring() const { return labels_; }

 private:
  static constexpr int kUnused = -1;

  /// A vertex tries its labels in order, but with these two swapped.
  struct Turn {
    int vertex;
    int first_free;
    int guided;
  };

  [[nodiscard]] bool is_free(int vertex, int label) const {
    return colour_of_[label] == kUnused || model_.is_free(vertex, colour_of_[label]);
  }

  [[nodiscard]] int label_for(int move) const {
    const Turn& turn = turns_.back();
    if (move == turn.first_free) return turn.guided;
    return move == turn.guided ? turn.first_free : move;
  }

  void begin_turn() {
    const int vertex = model_.next_vertex();
    const int guided = (*guide_)[vertex];
    int first_free = is_free(vertex, guided) ? 0 : guided;
    while (first_free < guided && !is_free(vertex, first_free)) ++first_free;
    turns_.push_back({vertex, first_free, guided});
  }

  Model model_;
  const Colouring* guide_;
  std::vector<int> colour_of_;  // By label: the model's colour for it.
  Colouring labels_;
  std::vector<Turn> turns_;
};

}  // namespace queens::classics::colouring
