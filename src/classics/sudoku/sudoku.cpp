#include <queens/classics/sudoku.hpp>

#include <backtrack/backtrack.hpp>

#include "classics/common/questions.hpp"
#include "classics/sudoku/checker.hpp"
#include "classics/sudoku/model.hpp"

namespace queens::classics::sudoku {
namespace {

/// The model to search, or nothing if the givens have already settled the question.
std::optional<Model> prepare(const Grid& puzzle, Budget& budget) {
  budget.note_method("backtracking");
  return clashes(puzzle) ? std::nullopt : std::optional<Model>(puzzle);
}

}  // namespace

Result<std::optional<Grid>> solve(const Grid& puzzle, const Options& options) {
  std::optional<Grid> first;
  const Result<std::uint64_t> found = list(puzzle, [&](const Grid& solution) { first = solution; },
                                           {.limit = 1, .limits = options.limits});
  return {found.finished, first, found.statistics};
}

Result<std::uint64_t> list(const Grid& puzzle, const std::function<void(const Grid&)>& visit,
                           const ListOptions& options) {
  validate(puzzle);
  return list_within(options.limits, options.limit, visit, [&](Budget& budget, const auto& take) {
    const auto pass_on = [&](const Model& solved) {
      certify(puzzle, solved.grid());
      return take(solved.grid());
    };
    if (const std::optional<Model> model = prepare(puzzle, budget))
      to_the_end(budget, backtrack::for_each(*model, pass_on, budget.engine_options()));
  });
}

Result<std::string> count(const Grid& puzzle, const Options& options) {
  return answer_within<std::string>(options.limits, [&](Budget& budget, std::string& digits) {
    std::uint64_t solutions = 0;
    if (const std::optional<Model> model = prepare(puzzle, budget)) {
      const backtrack::Options threaded = budget.on_all_threads(budget.engine_options());
      solutions = to_the_end(budget, backtrack::count(*model, threaded)).count;
    }
    digits = std::to_string(solutions);
  });
}

}  // namespace queens::classics::sudoku
