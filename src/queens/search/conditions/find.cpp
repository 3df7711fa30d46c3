// No one method is good on all boards, so they take turns, with budgets that keep growing:
//  - local search finishes large, loose boards at once, but proves nothing;
//  - short searches in scrambled orders escape a bad early choice;
//  - one long search settles any board whose tree is small enough, as Knuth's estimate foretells;
//  - clause learning finds a contradiction that hides in a small part of a large board.
#include "queens/search/conditions/find.hpp"

#include <algorithm>
#include <vector>

#include <backtrack/backtrack.hpp>

#include "base/engine_options.hpp"
#include "base/random.hpp"
#include "queens/search/conditions/models.hpp"
#include "queens/search/conditions/obstacles.hpp"
#include "queens/search/single/local_search.hpp"
#include "sat/clauses.hpp"

namespace queens::conditions {
namespace {

class Portfolio {
 public:
  Portfolio(const Board& board, std::optional<std::uint64_t> seed, const Stop& stop)
      : board_(board), random_(seed.value_or(0)), scrambled_(seed.has_value()), stop_(stop) {}

  Found run() {
    constexpr int kFewOpenRows = 64;  // A search is quicker than local search on so few.
    if (find_broken_rule(board_)) return proved_impossible();
    if (board_.size - std::ssize(board_.queens) > kFewOpenRows && walk(1)) return found_;

    cover_ = cover_of(board_);
    if (cover_ ? find_crowding(*cover_) : find_starved_line(board_, stop_))
      return proved_impossible();
    if (cover_) {
      with_model(*cover_, [&](const auto& model) { take_turns(model); });
    } else {
      for (std::uint64_t effort = 2; !stop_.requested() && !walk(effort);) effort = grown(effort);
    }
    return found_;
  }

 private:
  static std::uint64_t grown(std::uint64_t effort) {
    return std::min<std::uint64_t>(2 * effort, 1 << 20);
  }

  Found proved_impossible() {
    conclude(std::nullopt, "a simple obstacle");
    return found_;
  }

  bool conclude(std::optional<Solution> solution, std::string_view method) {
    found_ = {true, std::move(solution), method, found_.nodes};
    return true;
  }

  /// A unit of effort is a few milliseconds of each method.
  template <class Model>
  void take_turns(const Model& model) {
    constexpr std::uint64_t kNodesPerEffort = 1 << 15;
    constexpr std::uint64_t kEffortBeforeLearning = 4;
    const std::uint64_t cost = 1 + (cover_->required.size() / 128);
    if (search(model, scrambled_, kNodesPerEffort / cost)) return;
    const double tree = backtrack::estimate(model, 2000 / cost + 1).nodes;
    for (std::uint64_t effort = 1; !stop_.requested(); effort = grown(effort)) {
      const std::uint64_t nodes = kNodesPerEffort * effort / cost;
      if (restart(model, nodes) || walk(effort)) return;
      if (effort >= kEffortBeforeLearning && learn(effort)) return;
      // The long search starts afresh, so wait until it is worth running to its end.
      constexpr double kHeadStart = 256;
      const bool within_reach = tree < kHeadStart * static_cast<double>(nodes);
      if (within_reach &&
          search(model, scrambled_, 16 * static_cast<std::uint64_t>(kHeadStart) * nodes))
        return;
    }
  }

  template <class Model>
  bool search(Model model, bool scrambled, std::uint64_t nodes) {
    if (scrambled) model.scramble(random_.next());
    const auto answer = backtrack::find_one(std::move(model), engine_options(stop_, nodes));
    found_.nodes += answer.statistics.nodes;
    if (answer.solution) return conclude(cover_->solution(answer.solution->chosen()), "search");
    return answer.finished && conclude(std::nullopt, "search");
  }

  template <class Model>
  bool restart(const Model& model, std::uint64_t nodes) {
    const std::uint64_t each = (nodes / 64) + (std::uint64_t{16} * cover_->missing);
    for (std::uint64_t spent = 0; spent < nodes && !stop_.requested(); spent += each) {
      if (search(model, true, each)) return true;
    }
    return false;
  }

  bool walk(std::uint64_t effort) {
    if (!board_.regions.empty()) return false;
    constexpr std::uint64_t kStepsPerEffort = 100'000;
    std::optional<Solution> solution =
        single::walk(board_, random_, kStepsPerEffort * effort, stop_, found_.nodes);
    return solution && conclude(std::move(solution), "local search");
  }

  bool learn(std::uint64_t effort) {
    constexpr int kConflictsPerEffort = 100;
    constexpr std::size_t kMostSquares = 500'000;
    const int squares = static_cast<int>(cover_->squares.size());
    if (cover_->squares.size() > kMostSquares) return false;
    if (!clauses_) {
      clauses_.emplace(squares);
      for (int group = 0; group < std::ssize(cover_->members); ++group) {
        std::vector<int> variables = cover_->members[group];
        for (int& variable : variables) ++variable;
        if (cover_->is_required(group)) clauses_->add_any_of(variables);
        clauses_->add_at_most_one(variables);
      }
    }
    const auto solvable = clauses_->solve(kConflictsPerEffort * static_cast<int>(effort), stop_);
    if (!solvable) return false;
    if (!*solvable) return conclude(std::nullopt, "clause learning");
    std::vector<int> chosen;
    for (int square = 0; square < squares; ++square) {
      if (clauses_->is_true(square + 1)) chosen.push_back(square);
    }
    return conclude(cover_->solution(chosen), "clause learning");
  }

  const Board& board_;
  Random random_;
  bool scrambled_;
  const Stop& stop_;
  std::optional<Cover> cover_;
  std::optional<Clauses> clauses_;
  Found found_{.method = "search"};
};

}  // namespace

Found find_solution(const Board& board, std::optional<std::uint64_t> seed, const Stop& stop) {
  return Portfolio(board, seed, stop).run();
}

}  // namespace queens::conditions
