#include "formats/replay/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace queens::formats {

void Recording::add(const Step& step) {
  // The page puts a try before each rejection and placement itself.
  if (++steps > kMaxSteps || step.kind == Step::Kind::try_square) return;
  const auto pack = [](Square square) { return (square.row * kMaxReplaySize) + square.column; };
  events.push_back(static_cast<int>(step.kind));
  if (step.kind == Step::Kind::reject || step.kind == Step::Kind::place) {
    events.push_back(pack(step.square));
  }
  constexpr int kFirstStarved = 10;
  if (step.fault) {
    events.insert(events.end(), {static_cast<int>(step.fault->kind), pack(step.fault->first)});
  } else if (step.starved) {
    events.insert(events.end(),
                  {kFirstStarved + static_cast<int>(step.starved->kind), step.starved->index});
  }
}

std::string replay_page(const Board& board, std::span<const Recording> recordings,
                        std::string_view first, int base) {
  // Only numbers and our own words go in, so nothing needs escaping.
  std::vector<std::string> searches;
  for (const Recording& each : recordings) {
    searches.push_back(fmt::format(
        R"({{"strategy":"{}","tried":{},"placed":{},"solutions":{},"counted":{},"cut":{},)"
        R"("events":[{}]}})",
        each.strategy, each.tried, each.placed, each.solutions, each.counted,
        each.steps > Recording::kMaxSteps || !each.counted, fmt::join(each.events, ",")));
  }
  const std::string data = fmt::format(R"({{"size":{},"base":{},"first":"{}","searches":[{}]}})",
                                       board.size, base, first, fmt::join(searches, ",\n"));
  constexpr std::string_view kSlot = R"(<script id="recording" type="application/json">)";
  std::string page(replay_template());
  return page.insert(page.find(kSlot) + kSlot.size(), data);
}

}  // namespace queens::formats
