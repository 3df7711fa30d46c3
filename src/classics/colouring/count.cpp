// Trees that hang off the graph, and its separate parts, just multiply the count. What is left is
// counted by the search if it has few colourings, and by a sweep if it is narrow.
#include <algorithm>
#include <map>
#include <ranges>

#include <backtrack/backtrack.hpp>

#include "classics/colouring/colouring.hpp"
#include "classics/colouring/model.hpp"
#include "classics/common/sweep.hpp"

namespace queens::classics::colouring {
namespace {

/// Remembers only which of the border's vertices have the same colour.
class SweepModel {
 public:
  struct Step {
    std::vector<int> neighbours;  // Places on the border.
    std::vector<int> kept;        // Likewise, once the new vertex is at its end.
  };

  SweepModel(const std::vector<Step>& steps, int colours) : steps_(&steps), colours_(colours) {}

  [[nodiscard]] auto moves() const { return std::views::iota(0, std::min(classes_ + 1, colours_)); }
  [[nodiscard]] bool valid(int colour) const {
    return std::ranges::none_of((*steps_)[next_].neighbours,
                                [&](int place) { return border_[place] == colour; });
  }
  [[nodiscard]] int ways(int colour) const { return colour < classes_ ? 1 : colours_ - classes_; }

  void apply(int colour) {
    const std::string before = std::exchange(border_, {}) + static_cast<char>(colour);
    std::string seen;
    for (const int place : (*steps_)[next_++].kept) {
      if (seen.find(before[place]) == std::string::npos) seen += before[place];
      border_ += static_cast<char>(seen.find(before[place]));
    }
    classes_ = static_cast<int>(seen.size());
  }

  [[nodiscard]] bool solved() const { return next_ == steps_->size(); }
  [[nodiscard]] std::string_view key() const { return border_; }

 private:
  const std::vector<Step>* steps_;
  int colours_;
  int classes_ = 0;
  std::size_t next_ = 0;
  std::string border_;
};

std::vector<SweepModel::Step> steps_for(const Graph& graph) {
  constexpr std::size_t kWidest = 100;
  const std::vector<int> order = narrow_order(graph, kWidest).value_or(std::vector<int>());
  std::vector<std::size_t> met(graph.size());
  std::vector<int> border;
  std::vector<SweepModel::Step> steps;
  for (const int vertex : order | std::views::reverse) {
    SweepModel::Step& step = steps.emplace_back();
    std::vector<int> before = std::exchange(border, {});
    before.push_back(vertex);
    for (const int neighbour : graph[vertex]) ++met[neighbour];
    for (int place = 0; place < std::ssize(before); ++place) {
      if (std::ranges::binary_search(graph[vertex], before[place]))
        step.neighbours.push_back(place);
      if (met[before[place]] == graph[before[place]].size()) continue;
      step.kept.push_back(place);
      border.push_back(before[place]);
    }
  }
  return steps;
}

std::optional<BigCount> count_by_search(const Graph& graph, int colours,
                                        std::optional<std::uint64_t> nodes, Effort& effort) {
  std::map<int, std::uint64_t> by_colours_used;
  const auto tally = [&](const Model& solved) { ++by_colours_used[solved.used()]; };
  const Model model(graph, colours);
  const double tree = !nodes && effort.progress ? backtrack::estimate(model, 20).nodes : 0;
  if (!effort.spent_on(backtrack::for_each(model, tally, effort.options(nodes, tree))).finished)
    return std::nullopt;
  BigCount total = 0;
  for (const auto& [used, found] : by_colours_used) {
    BigCount labelled = found;
    for (int i = 0; i < used; ++i) labelled *= colours - i;
    total += labelled;
  }
  return total;
}

std::optional<BigCount> count_connected(const Graph& graph, int colours, Effort& effort) {
  const std::vector<SweepModel::Step> steps = steps_for(graph);
  for (std::size_t states = 1000; !steps.empty() && states <= 4'096'000; states *= 8) {
    const auto swept = effort.spent_on(
        backtrack::count_memoised<BigCount>(SweepModel(steps, colours), effort.options(), states));
    if (swept.finished) return swept.count;
    if (auto searched = count_by_search(graph, colours, 500 * states / graph.size(), effort))
      return searched;
  }
  return count_by_search(graph, colours, std::nullopt, effort);
}

/// Takes off the vertices with at most one neighbour, and returns the ways to colour them last.
BigCount peel(const Graph& graph, int colours, std::vector<bool>& gone) {
  std::vector<std::size_t> degree(graph.size());
  std::ranges::transform(graph, degree.begin(), &std::vector<int>::size);
  std::array<unsigned, 2> by_degree{};
  for (int first = 0; first < std::ssize(graph); ++first) {
    for (int vertex = first; !gone[vertex] && degree[vertex] <= 1;) {
      gone[vertex] = true;
      ++by_degree.at(degree[vertex]);
      if (degree[vertex] == 0) break;
      vertex = *std::ranges::find_if(graph[vertex], [&](int other) { return !gone[other]; });
      --degree[vertex];
    }
  }
  return pow(BigCount(colours), by_degree[0]) * pow(BigCount(colours - 1), by_degree[1]);
}

}  // namespace

Counted count(const Graph& graph, int colours, Effort& effort) {
  const Found<Colouring> any = solve(graph, colours, effort);
  if (!any.answer) return any.finished ? Counted("0") : std::nullopt;
  std::vector<bool> gone(graph.size());
  BigCount total = peel(graph, colours, gone);
  for (int first = 0; first < std::ssize(graph); ++first) {
    if (gone[first]) continue;
    gone[first] = true;
    std::vector<int> part{first};
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const int neighbour : graph[part[i]]) {
        if (!gone[neighbour]) part.push_back(neighbour);
        gone[neighbour] = true;
      }
    }
    std::ranges::sort(part);
    // Two colours leave a connected graph no choice after its first vertex.
    const std::optional<BigCount> ways =
        colours == 2 ? BigCount(2) : count_connected(subgraph(graph, part), colours, effort);
    if (!ways) return std::nullopt;
    total *= *ways;
  }
  return total.str();
}

}  // namespace queens::classics::colouring
