// A search's steps, a line each.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include <queens/trace.hpp>

#include "queens/formats/write/faults.hpp"
#include "queens/trace/trace.hpp"
#include "text/sink.hpp"

namespace queens {
namespace {

Solution counted_from(int base, Solution columns) {
  for (int& column : columns) column += base;
  return columns;
}

std::string as_json(Square square) {
  return fmt::format("[{},{}]", square.row + 1, square.column + 1);
}

class StepWriter {
 public:
  StepWriter(const Notation& notation, formats::Sink& sink) : notation_(notation), sink_(sink) {}

  /// Indented by depth. A try shares its line with its outcome.
  void write_text(const Step& step);
  void write_json(const Step& step);

 private:
  const Notation& notation_;
  formats::Sink& sink_;
  std::uint64_t solutions_ = 0;
};

void StepWriter::write_text(const Step& step) {
  if (step.kind == Step::Kind::try_square) return;
  sink_.repeat("  ", step.depth);
  const std::string square = notation_.name(step.square);
  if (step.kind == Step::Kind::solution) {
    sink_.put(fmt::format("solution {}: {}\n", ++solutions_,
                          fmt::join(counted_from(notation_.base, step.solution), " ")));
  } else if (step.fault) {
    sink_.put(fmt::format("reject {}: {}\n", square,
                          formats::describe_for_second(*step.fault, notation_)));
  } else if (step.starved) {
    sink_.put(fmt::format("reject {}: it would leave {} no free square\n", square,
                          notation_.name(*step.starved)));
  } else {
    sink_.put(
        fmt::format("{} {}\n", step.kind == Step::Kind::place ? "place" : "take back", square));
  }
}

// By hand, since a trace can have millions of lines. Only numbers and our own words go in.
void StepWriter::write_json(const Step& step) {
  constexpr std::array kEvents{"try", "reject", "place", "take_back", "solution"};
  sink_.put(fmt::format(R"({{"event":"{}","depth":{},)", kEvents[static_cast<int>(step.kind)],
                        step.depth));
  if (step.kind == Step::Kind::solution) {
    sink_.put(fmt::format(R"("columns":[{}])", fmt::join(counted_from(1, step.solution), ",")));
  } else {
    sink_.put(R"("square":)" + as_json(step.square));
  }
  if (step.fault) {
    sink_.put(fmt::format(R"(,"reason":"{}")", formats::keyword(step.fault->kind)));
    if (step.fault->kind != Fault::Kind::blocked)
      sink_.put(R"(,"attacker":)" + as_json(step.fault->first));
  }
  if (step.starved) {
    sink_.put(fmt::format(R"(,"reason":"starves","{}":{})", formats::keyword(step.starved->kind),
                          step.starved->index + 1));
  }
  sink_.put("}\n");
}

}  // namespace

Result<TraceTotals> write_trace(const NamedBoard& named, StepFormat format, const Output& output,
                                const TraceOptions& options) {
  formats::Sink sink(output);
  StepWriter writer(named.notation, sink);
  const auto write = [&](const Step& step) {
    format == StepFormat::json ? writer.write_json(step) : writer.write_text(step);
  };
  Budget budget(options.limits);
  const Budget::Chore show(budget, [&] { sink.flush(); });
  Result<TraceTotals> result =
      tracing::search(named.board, options.strategy, write, options.limit, std::nullopt, budget);
  sink.flush();
  return result;
}

}  // namespace queens
