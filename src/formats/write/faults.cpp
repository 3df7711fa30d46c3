#include "formats/write/faults.hpp"

#include <fmt/format.h>

#include <array>

namespace queens::formats {
namespace {

std::string line_of_attack(const Fault& fault, const Notation& notation) {
  const auto [kind, first, second] = fault;
  if (kind == Fault::Kind::row) return notation.name(Line{Line::Kind::row, first.row});
  if (kind == Fault::Kind::column) return notation.name(Line{Line::Kind::column, first.column});
  const bool falling = (first.row < second.row) == (first.column < second.column);
  return falling ? "a falling diagonal" : "a rising diagonal";
}

}  // namespace

std::string describe(const Fault& fault, const Notation& notation) {
  const std::string first = notation.name(fault.first);
  if (fault.first == fault.second) return first + " holds two queens";
  return fmt::format("{} and {} attack each other along {}", first, notation.name(fault.second),
                     line_of_attack(fault, notation));
}

std::string describe_for_second(const Fault& fault, const Notation& notation) {
  return fmt::format("attacked by {} along {}", notation.name(fault.first),
                     line_of_attack(fault, notation));
}

std::string_view keyword(Fault::Kind kind) {
  constexpr std::array kWords{"row", "column", "diagonal"};
  return kWords[static_cast<int>(kind)];
}

std::string_view keyword(Line::Kind kind) {
  constexpr std::array kWords{"row", "column"};
  return kWords[static_cast<int>(kind)];
}

}  // namespace queens::formats
