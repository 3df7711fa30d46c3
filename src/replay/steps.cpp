// A search's steps, a line each.
#include <fmt/format.h>

#include <array>
#include <string>

#include <queens/replay.hpp>

#include "replay/strategies.hpp"
#include "replay/subject.hpp"
#include "text/sink.hpp"

namespace queens::replay {
namespace {

class StepWriter {
 public:
  StepWriter(formats::Sink& sink, bool local) : sink_(sink), local_(local) {}

  void write_text(const Teller& teller, const Step& step) {
    using enum Step::Kind;
    std::string line;
    switch (step.kind) {
      case reject:
        line =
            printable(fmt::format("reject {}: {}", teller.label(step.move), teller.remark(step)));
        break;
      case place:
        line = "place " + printable(teller.label(step.move));
        break;
      case take_back:
        line = "take back " + printable(teller.label(step.move));
        break;
      case solution:
        line = fmt::format("solution {}: {}", ++solutions_, printable(teller.solution()));
        break;
      case start:
      case survey:
      case repair:
      case give_up:
        if (!local_) return;
        line = teller.remark(step);
        break;
      default:
        return;
    }
    if (!local_) sink_.repeat("  ", step.depth);
    sink_.put(line);
    sink_.put('\n');
  }

  // By hand, since a trace can have millions of lines.
  void write_json(const Teller& teller, const Step& step) {
    constexpr std::array<std::string_view, 11> kEvents{
        "start",     "",         "try",       "reject", "place",
        "take_back", "solution", "conflicts", "move",   "give_up"};
    const std::string_view event = kEvents[static_cast<int>(step.kind)];
    if (event.empty() || (step.kind == Step::Kind::start && !local_)) return;
    const std::string members = teller.members(step);
    sink_.put(fmt::format("{{\"event\":\"{}\",\"depth\":{}{}{}}}\n", event, step.depth,
                          members.empty() ? "" : ",", members));
  }

 private:
  formats::Sink& sink_;
  bool local_;
  std::uint64_t solutions_ = 0;
};

}  // namespace

Result<Work> write_steps(const Lesson& lesson, StepFormat format, const Output& output,
                         const Options& options) {
  const int strategy = find_strategy(lesson, options.strategy);
  formats::Sink sink(output);
  StepWriter writer(sink, lesson.subject().strategies()[strategy].local);
  const auto write = [&](const Teller& teller, const Step& step) {
    format == StepFormat::json ? writer.write_json(teller, step) : writer.write_text(teller, step);
  };
  Budget budget(options.limits);
  const Budget::Chore show(budget, [&] { sink.flush(); });
  Result<Work> result = lesson.subject().search(strategy, write, {options.limit}, budget);
  sink.flush();
  return result;
}

}  // namespace queens::replay
