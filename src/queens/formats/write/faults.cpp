#include "queens/formats/write/faults.hpp"

#include <fmt/format.h>

#include <array>

#include "text/strings.hpp"

namespace queens::formats {
namespace {

using enum Fault::Kind;

std::string shared_line(const Fault& fault, const Notation& notation) {
  const auto [kind, first, second] = fault;
  if (kind == row) return notation.name(Line{Line::Kind::row, first.row});
  if (kind == column) return notation.name(Line{Line::Kind::column, first.column});
  if (kind == region) return notation.region_at(first);
  const bool falling = (first.row < second.row) == (first.column < second.column);
  return falling ? "a falling diagonal" : "a rising diagonal";
}

}  // namespace

std::string describe_for_second(const Fault& fault, const Notation& notation) {
  const std::string first = notation.name(fault.first);
  if (fault.kind == blocked) return "blocked";
  if (fault.kind == touching) return "touches " + first;
  if (fault.kind == region) {
    return fmt::format("shares {} with {}", shared_line(fault, notation), first);
  }
  return fmt::format("attacked by {} along {}", first, shared_line(fault, notation));
}

std::string_view keyword(Fault::Kind kind) {
  constexpr std::array kWords{"row",      "column",  "diagonal", "region",
                              "touching", "blocked", "missing"};
  return kWords.at(static_cast<int>(kind));
}

std::string_view keyword(Line::Kind kind) {
  constexpr std::array kWords{"row", "column", "region"};
  return kWords.at(static_cast<int>(kind));
}

std::string_view keyword(Finding::Kind kind) {
  constexpr std::array kWords{"invalid", "repeated", "missing"};
  return kWords.at(static_cast<int>(kind));
}

std::string_view keyword(Mark::Verdict verdict) {
  constexpr std::array kWords{"correct", "incorrect", "unreadable"};
  return kWords.at(static_cast<int>(verdict));
}

}  // namespace queens::formats

namespace queens {

std::string describe(const Fault& fault, const Notation& notation) {
  using enum Fault::Kind;
  const std::string first = notation.name(fault.first);
  const std::string second = notation.name(fault.second);
  if (fault.kind == blocked) return "a queen stands on " + first + ", which is blocked";
  if (fault.kind == missing) return "the given queen on " + first + " is missing";
  if (fault.first == fault.second) return first + " holds two queens";
  if (fault.kind == touching) return fmt::format("{} and {} touch", first, second);
  return fmt::format("{} and {} {} {}", first, second,
                     fault.kind == region ? "share" : "attack each other along",
                     formats::shared_line(fault, notation));
}

std::string describe(const Obstacle& obstacle, const Notation& notation) {
  using enum Fault::Kind;
  if (obstacle.fault) return describe(*obstacle.fault, notation);
  if (obstacle.crowded.empty()) return "no line is crowded";
  const std::string lines = notation.name(obstacle.crowded);
  const std::size_t count = obstacle.crowded.size();
  if (count == 1) return lines + " has no free square";
  const std::string_view shared =
      obstacle.sharing == touching ? "2 x 2 block" : formats::keyword(obstacle.sharing);
  return fmt::format("{} need {} queens, but their free squares lie in only {}", lines, count,
                     plural(count - 1, shared));
}

}  // namespace queens
