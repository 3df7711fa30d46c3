#include "classics/colouring/heuristics.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <queue>
#include <span>
#include <utility>

namespace queens::classics::colouring {
namespace {

/// Keeps one of the best of what it is offered, each with the same chance: the nth of some equals
/// replaces the winner one time in n.
template <class Item>
struct BestAtRandom {
  void offer(Item item, int score, Random& random) {
    if (score < best) return;
    ties = score > best ? 1 : ties + 1;
    best = score;
    if (random.below(ties) == 0) winner = item;
  }

  std::optional<Item> winner{};
  int best = INT_MIN;
  int ties = 0;
};

/// Tabu search. Every vertex has a colour all along, and each turn recolours one that clashes, in
/// the way that removes the most clashes, even if that is none or fewer. So that it can't just undo
/// that and circle, the vertex may not have its old colour back for some turns.
class TabuSearch {
 public:
  TabuSearch(const Adjacency& graph, int colours, Colouring start, Random& random, Budget& budget)
      : graph_(graph),
        colours_(colours),
        random_(random),
        pace_(budget),
        colour_(std::move(start)),
        beside_(graph.size() * colours),
        free_from_(beside_.size()),
        is_listed_(graph.size()) {
    for (int& colour : colour_) colour = colour < colours ? colour : random.below(colours);
    for (int vertex = 0; vertex < std::ssize(graph); ++vertex) count_for_neighbours(vertex, 1);
  }

  std::optional<Colouring> run(std::int64_t steps) {
    for (std::int64_t turn = 1; steps > 0; ++turn) {
      std::erase_if(listed_, [&](int vertex) {
        return !(is_listed_[vertex] = beside(vertex, colour_[vertex]) > 0);
      });
      if (listed_.empty()) return colour_;
      steps -= std::ssize(listed_) * colours_;
      const auto move = best_move(turn);
      if (!move) continue;
      const auto [vertex, colour] = *move;
      steps -= 2 * std::ssize(graph_[vertex]);
      // The tenure of Galinier and Hao (1999).
      free_from_[place(vertex, colour_[vertex])] =
          turn + 1 + random_.below(10) + (6 * std::ssize(listed_) / 10);
      count_for_neighbours(vertex, -1);
      colour_[vertex] = colour;
      count_for_neighbours(vertex, 1);
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::size_t place(int vertex, int colour) const {
    return (static_cast<std::size_t>(vertex) * colours_) + colour;
  }
  [[nodiscard]] int beside(int vertex, int colour) const { return beside_[place(vertex, colour)]; }

  std::optional<std::pair<int, int>> best_move(std::int64_t turn) {
    BestAtRandom<std::pair<int, int>> moves;
    for (const int vertex : listed_) {
      pace_.step(colours_);
      for (int colour = 0; colour < colours_; ++colour) {
        if (colour == colour_[vertex] || free_from_[place(vertex, colour)] > turn) continue;
        moves.offer({vertex, colour}, beside(vertex, colour_[vertex]) - beside(vertex, colour),
                    random_);
      }
    }
    return moves.winner;
  }

  void count_for_neighbours(int vertex, int by) {
    pace_.step(1 + graph_[vertex].size());
    for (const int neighbour : graph_[vertex]) {
      beside_[place(neighbour, colour_[vertex])] += by;
      if (colour_[neighbour] != colour_[vertex] || is_listed_[neighbour]) continue;
      is_listed_[neighbour] = true;
      listed_.push_back(neighbour);
    }
  }

  const Adjacency& graph_;
  int colours_;
  Random& random_;
  Pace pace_;
  Colouring colour_;
  std::vector<int> beside_;
  std::vector<std::int64_t> free_from_;
  std::vector<int> listed_;  // Every vertex in conflict, and some that were.
  std::vector<bool> is_listed_;
};

}  // namespace

int first_free_colour(const Adjacency& graph, const Colouring& colouring, int vertex) {
  std::vector<bool> taken(graph[vertex].size() + 1);
  for (const int neighbour : graph[vertex]) {
    if (colouring[neighbour] >= 0 && colouring[neighbour] < std::ssize(taken))
      taken[colouring[neighbour]] = true;
  }
  return static_cast<int>(std::ranges::find(taken, false) - taken.begin());
}

Colouring colour_greedily(const Adjacency& graph, Budget& budget) {
  Pace pace(budget);
  Colouring colouring(graph.size(), -1);
  std::vector<std::vector<int>> beside(graph.size());  // The neighbours' colours, ascending.
  std::priority_queue<std::array<int, 3>> queue;
  const auto enter = [&](int vertex) {
    queue.push(
        {static_cast<int>(beside[vertex].size()), static_cast<int>(graph[vertex].size()), -vertex});
  };
  for (int vertex = 0; vertex < std::ssize(graph); ++vertex) enter(vertex);
  while (!queue.empty()) {
    pace.step();
    const int vertex = -queue.top()[2];
    queue.pop();
    if (colouring[vertex] >= 0) continue;
    colouring[vertex] = first_free_colour(graph, colouring, vertex);
    beside[vertex] = std::vector<int>();
    for (const int neighbour : graph[vertex]) {
      pace.step();
      if (colouring[neighbour] >= 0) continue;
      std::vector<int>& seen = beside[neighbour];
      const auto place = std::ranges::lower_bound(seen, colouring[vertex]);
      if (place != seen.end() && *place == colouring[vertex]) continue;
      seen.insert(place, colouring[vertex]);
      enter(neighbour);
    }
  }
  return colouring;
}

// Add a vertex that is joined to all the members, or else swap in one that is joined to all but
// one.
std::vector<int> find_clique(const Adjacency& graph, std::int64_t steps, Random& random,
                             Budget& budget) {
  Pace pace(budget);
  std::vector<int> largest;
  std::vector<int> members;
  std::vector<int> joined(graph.size());  // To how many members.
  std::vector<std::int64_t> free_from(graph.size());
  const auto change = [&](int vertex, int by, std::int64_t free_again) {
    for (const int neighbour : graph[vertex]) joined[neighbour] += by;
    pace.step(1 + graph[vertex].size());
    steps -= 4 + (3 * std::ssize(graph[vertex]));
    free_from[vertex] = free_again;
    by > 0 ? members.push_back(vertex) : static_cast<void>(std::erase(members, vertex));
  };
  for (std::int64_t turn = 1, give_up = 0; !graph.empty() && steps > 0; ++turn) {
    BestAtRandom<int> candidates;
    for (const int member : std::span(members).first(std::min<std::size_t>(members.size(), 2))) {
      pace.step(graph[member].size());
      for (const int other : graph[member]) {
        if (free_from[other] <= turn) candidates.offer(other, joined[other], random);
      }
    }
    if (turn > give_up || candidates.best < std::ssize(members) - 1) {
      while (!members.empty()) change(members.back(), -1, 0);
      candidates.winner = random.below(static_cast<int>(graph.size()));
      give_up = turn + 10 + (10 * std::ssize(largest));
    }
    const int vertex = candidates.winner.value();
    const auto stranger = std::ranges::find_if(
        members, [&](int member) { return !std::ranges::binary_search(graph[vertex], member); });
    if (stranger != members.end()) change(*stranger, -1, turn + 3 + random.below(7));
    change(vertex, 1, INT64_MAX);
    if (members.size() > largest.size()) largest = members;
  }
  return largest;
}

std::optional<Colouring> recolour(const Adjacency& graph, int colours, Colouring start,
                                  std::int64_t steps, Random& random, Budget& budget) {
  return TabuSearch(graph, colours, std::move(start), random, budget).run(steps);
}

}  // namespace queens::classics::colouring
