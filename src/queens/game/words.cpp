
#include <fmt/format.h>

#include <queens/dialogue.hpp>
#include <queens/hint.hpp>

#include "queens/formats/write/faults.hpp"
#include "text/strings.hpp"

namespace queens::game {
namespace {

std::string names_of(const std::vector<Square>& squares, const Notation& notation) {
  std::vector<std::string> names;
  names.reserve(squares.size());
  for (const Square square : squares) names.push_back(notation.name(square));
  return listed(names);
}

std::string reason_for(const Deduction& step, const Notation& notation) {
  const std::string lines = notation.name(step.lines);
  const std::vector<Square>& squares = step.squares;
  const std::string names = names_of(squares, notation);
  switch (step.kind) {
    case Deduction::Kind::last_square:
      return fmt::format("{} is the only square left in {}.", names, lines);
    case Deduction::Kind::confined:
      return fmt::format("The {} of {} must be in {}, which rules out {}.",
                         step.lines.size() == 1 ? "queen" : "queens", lines,
                         notation.name(step.within), names);
    case Deduction::Kind::attacks_all:
      return fmt::format("A queen on {}{} would leave {} no square.",
                         squares.size() > 1 ? "any of " : "", names, lines);
    default:
      break;
  }
  return fmt::format("A queen on {} would force {}, and leave {} no square.", names,
                     names_of(step.forced, notation), lines);
}

}  // namespace

Sentences rules_of(const Board& board) {
  Sentences words{
      board.regions.empty()
          ? fmt::format("Place {} so that no two share a row, a column or a diagonal.",
                        plural(board.size, "queen"))
          : "Place one queen in each row, column and region. No two may touch, even at a "
            "corner.",
      "A safe queen earns a point. A crossing costs one, and so does taking a queen off."};
  if (!board.queens.empty()) words.emplace_back("The given queens count, and can't be removed.");
  return words;
}

Sentences commands_help(const Notation& notation) {
  const Square example{notation.size / 2, notation.size > 1 ? 1 : 0};
  const std::string pair =
      fmt::format("{},{}", example.row + notation.base, example.column + notation.base);
  const std::string square = notation.chess ? notation.name(example) : pair;
  const auto entry = [](const std::string& command, std::string_view meaning) {
    return fmt::format("{:<11} {}", command, meaning);
  };
  return {entry(notation.chess ? square + " or " + pair : pair, "place a queen (+1, or -1)"),
          entry("remove " + square, "take it off (-1)"),
          entry("undo", "take off the last (-1)"),
          entry("mark " + square, "cross a square out"),
          entry("hint", "get advice, for free"),
          entry("solve", "finish, for no points"),
          entry("restart", "start again from 0"),
          "board, help, quit"};
}

Sentences describe(const Outcome& outcome, const Notation& notation) {
  using enum Outcome::Kind;
  const std::string square = notation.name(outcome.square);
  switch (outcome.kind) {
    case placed:
      return {"Placed a queen on " + square + ": +1."};
    case removed:
      return {"Removed the queen from " + square + ": -1."};
    case marked:
      return {"Marked " + square + "."};
    case unmarked:
      return {"Cleared the mark on " + square + "."};
    case off_board:
      return {"That square is off the board."};
    case blocked:
      return {square + " is blocked: no queen may stand there."};
    case taken:
      return {square + " is already taken by a queen."};
    case given:
      return {"The queen on " + square + " was given, and can't be removed."};
    case vacant:
      return {square + " is empty: there is no queen to remove."};
    case full:
      return {"The board already has all its queens. Type restart to play again."};
    case nothing_to_undo:
      return {"There is nothing to undo."};
    case attacked:
      break;
  }
  Sentences words{"Not placed: -1."};
  for (const Fault& attack : outcome.attacks) {
    const bool along = attack.kind != Fault::Kind::region && attack.kind != Fault::Kind::touching;
    words.push_back(fmt::format("{} {}{}.", square, along ? "is " : "",
                                formats::describe_for_second(attack, notation)));
  }
  return words;
}

Sentences describe(const Hint& hint, const Notation& notation) {
  const std::string squares = names_of(hint.squares, notation);
  const std::string why = hint.obstacle ? ": " + describe(*hint.obstacle, notation) + "." : ".";
  if (hint.kind == Hint::Kind::out_of_time) {
    return {"The hint ran out of time before it could tell whether this can be finished."};
  }
  if (hint.kind == Hint::Kind::hopeless) return {"This board has no solution at all" + why};
  if (hint.kind == Hint::Kind::good_square) {
    Sentences words{"This can still be finished. A good square is " + squares + "."};
    for (const Deduction& step : hint.reasons) words.push_back("- " + reason_for(step, notation));
    if (hint.reasons_untold > 0) {
      words.push_back(fmt::format("{} more steps lead there. Mark those squares, and ask again.",
                                  hint.reasons_untold));
    }
    return words;
  }
  Sentences words{"This can't be finished" + why};
  if (hint.squares.empty()) {
    words.emplace_back("The hint ran out of time before it found which queens to take off.");
  } else {
    words.push_back(fmt::format("Take off {}: {}.", plural(hint.squares.size(), "queen"), squares));
    if (!hint.fewest) words.emplace_back("The hint ran out of time, so fewer might do.");
  }
  return words;
}

}  // namespace queens::game
