#include "formats/write/faults.hpp"

#include <fmt/format.h>

namespace queens::formats {

std::string describe(const Fault& fault, const Notation& notation) {
  const std::string first = notation.name(fault.first);
  const std::string pair = first + " and " + notation.name(fault.second);
  const auto attack = [&](const std::string& line) {
    return fmt::format("{} attack each other along {}", pair, line);
  };
  switch (fault.kind) {
    case Fault::Kind::row:
      if (fault.first == fault.second) return first + " holds two queens";
      return attack(notation.row_name(fault.first.row));
    case Fault::Kind::column:
      return attack(notation.column_name(fault.first.column));
    case Fault::Kind::diagonal:
      break;
  }
  const bool falling =
      (fault.first.row < fault.second.row) == (fault.first.column < fault.second.column);
  return attack(falling ? "a falling diagonal" : "a rising diagonal");
}

}  // namespace queens::formats
