#include "queens/trace/steps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string>

#include "queens/formats/write/faults.hpp"

namespace queens::formats {
namespace {

Solution counted_from(int base, Solution columns) {
  for (int& column : columns) column += base;
  return columns;
}

std::string as_json(Square square) {
  return fmt::format("[{},{}]", square.row + 1, square.column + 1);
}

}  // namespace

void StepWriter::write_text(const Step& step) {
  if (step.kind == Step::Kind::try_square) return;
  sink_.repeat("  ", step.depth);
  const std::string square = notation_.name(step.square);
  if (step.kind == Step::Kind::solution) {
    sink_.put(fmt::format("solution {}: {}\n", ++solutions_,
                          fmt::join(counted_from(notation_.base, *step.solution), " ")));
  } else if (step.fault) {
    sink_.put(fmt::format("reject {}: {}\n", square, describe_for_second(*step.fault, notation_)));
  } else if (step.starved) {
    sink_.put(fmt::format("reject {}: it would leave {} no free square\n", square,
                          notation_.name(*step.starved)));
  } else {
    sink_.put(
        fmt::format("{} {}\n", step.kind == Step::Kind::place ? "place" : "take back", square));
  }
}

void StepWriter::write_json(const Step& step) {
  constexpr std::array kEvents{"try", "reject", "place", "take_back", "solution"};
  sink_.put(fmt::format(R"({{"event":"{}","depth":{},)", kEvents[static_cast<int>(step.kind)],
                        step.depth));
  if (step.kind == Step::Kind::solution) {
    sink_.put(fmt::format(R"("columns":[{}])", fmt::join(counted_from(1, *step.solution), ",")));
  } else {
    sink_.put(R"("square":)" + as_json(step.square));
  }
  if (step.fault) {
    sink_.put(fmt::format(R"(,"reason":"{}")", keyword(step.fault->kind)));
    if (step.fault->kind != Fault::Kind::blocked)
      sink_.put(R"(,"attacker":)" + as_json(step.fault->first));
  }
  if (step.starved) {
    sink_.put(fmt::format(R"(,"reason":"starves","{}":{})", keyword(step.starved->kind),
                          step.starved->index + 1));
  }
  sink_.put("}\n");
}

}  // namespace queens::formats
