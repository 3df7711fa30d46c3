#include <fmt/format.h>

#include <algorithm>

#include <queens/judge.hpp>
#include <queens/queens.hpp>
#include <queens/reasons.hpp>

#include "queens/board/checker.hpp"
#include "queens/formats/read/readers.hpp"
#include "queens/reasons/repeats.hpp"
#include "text/strings.hpp"

namespace queens {
namespace {

/// With the conditions of the options, and those of the placement's own text.
NamedBoard board_for(const Placement& placement, const JudgeOptions& options) {
  const auto append = [](auto& to, const auto& from) {
    to.insert(to.end(), from.begin(), from.end());
  };
  const int size = placement.board.size;
  NamedBoard named =
      options.board.value_or(NamedBoard{size, {size, options.reading.base.value_or(1)}});
  place_queens(named, options.place);
  block_squares(named, options.block);
  append(named.board.blocked, placement.board.blocked);
  append(named.board.excluded_rising, placement.board.excluded_rising);
  append(named.board.excluded_falling, placement.board.excluded_falling);
  named.notation.chess = placement.numbering == Numbering::chess;
  return named;
}

std::string queens_on_board(std::size_t queens, int size) {
  return fmt::format("{0} on the {1} x {1} board", plural(queens, "queen"), size);
}

/// What follows the verdict on several placements.
std::string sizes_and_repeats(const Judgement& judgement) {
  std::string sizes = judgement.smallest_size == judgement.largest_size
                          ? fmt::format(" on the {0} x {0} board", judgement.first_size)
                          : fmt::format(" on boards from {0} x {0} to {1} x {1}",
                                        judgement.smallest_size, judgement.largest_size);
  if (judgement.repeated == 0) return sizes;
  const std::string example =
      judgement.repeat_line == judgement.original_line
          ? fmt::format("on line {}", judgement.repeat_line)
          : fmt::format("line {} repeats line {}", judgement.repeat_line, judgement.original_line);
  return fmt::format("{}, {} {} {} ({})", sizes, judgement.invalid == 0 ? "but" : "and",
                     judgement.repeated, judgement.repeated == 1 ? "is a repeat" : "are repeats",
                     example);
}

}  // namespace

Judgement judge(std::string_view text, const std::function<void(const Rejection&)>& on_rejection,
                const JudgeOptions& options) {
  Judgement judgement{.partial = options.partial};
  Repeats repeats;
  const auto judge_one = [&](const Placement& placement) {
    const int size = placement.board.size;
    if (++judgement.placements == 1) {
      judgement.first_size = judgement.smallest_size = size;
      judgement.first_queens = placement.queens.size();
    }
    judgement.smallest_size = std::min(judgement.smallest_size, size);
    judgement.largest_size = std::max(judgement.largest_size, size);
    const NamedBoard named = board_for(placement, options);
    const CheckResult result = check(named.board, placement.queens);
    if (options.partial ? result.faults.empty() : result.solved) {
      if (std::ssize(placement.queens) == size)
        return repeats.add(size, placement.queens, placement.line);
      return repeats.add(size, with_given_queens(named.board, placement.queens), placement.line);
    }
    ++judgement.invalid;
    const auto lacking =
        named.board.size - std::ssize(with_given_queens(named.board, placement.queens));
    const int missing = options.partial ? 0 : std::max(static_cast<int>(lacking), 0);
    if (on_rejection)
      on_rejection({judgement.placements, placement, result.faults, missing, named.notation});
  };
  ReadOptions reading = options.reading;
  if (options.board) reading.size = options.board->board.size;
  const formats::Contents contents = formats::read_answers(text, judge_one, reading);
  repeats.report(judgement);
  if (judgement.placements == 0) {
    // An empty list says that the board has no solution.
    judgement.first_size = judgement.smallest_size = judgement.largest_size = contents.size.value();
    judgement.unsatisfiable = contents.from_solver;
    const Board board = board_for({judgement.first_size}, options).board;
    judgement.invalid = solve(board).solution ? 1 : 0;
  }
  return judgement;
}

std::vector<Notice> describe(const Rejection& rejection) {
  const Placement& placement = rejection.placement;
  const bool renumbered = placement.numbering == Numbering::from_0 && rejection.notation.base == 1;
  std::vector<Notice> said{
      {fmt::format("not valid: placement {} (line {}), {}{}", rejection.number, placement.line,
                   queens_on_board(placement.queens.size(), placement.board.size),
                   renumbered ? " (it counts from 0, and these lines from 1)" : ""),
       placement.line}};
  for (const Fault& fault : rejection.faults)
    said.push_back({describe(fault, rejection.notation), placement.line});
  if (rejection.missing > 0)
    said.push_back({fmt::format("a solution needs {} more", rejection.missing),
                    placement.line,
                    {Setting::partial}});
  return said;
}

std::string describe(const Judgement& judgement) {
  const std::uint64_t placements = judgement.placements;
  const std::uint64_t invalid = judgement.invalid;
  const int size = judgement.first_size;
  if (placements == 0) {
    return fmt::format(
        "{0}: {4}, {1} the {2} x {2} board has {3}", invalid > 0 ? "not valid" : "valid",
        invalid > 0 ? "but" : "and", size, invalid > 0 ? "solutions" : "no solution",
        judgement.unsatisfiable ? "the solver says unsatisfiable" : "the list is empty");
  }
  if (placements == 1) {
    if (invalid > 0) return "";
    return fmt::format("valid: {}, {}", queens_on_board(judgement.first_queens, size),
                       judgement.partial ? "free of attacks" : "a solution");
  }
  const std::string verdict =
      invalid > 0 ? fmt::format("not valid: {} of the {} placements", invalid, placements)
                  : fmt::format("valid: all {} placements are {}", placements,
                                judgement.partial ? "free of attacks" : "solutions");
  return verdict + sizes_and_repeats(judgement);
}

}  // namespace queens
