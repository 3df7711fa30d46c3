#include "queens/trace/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "queens/board/rules.hpp"
#include "queens/formats/palette.hpp"
#include "replay/page.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

int pack(Square square) { return (square.row * kMaxReplaySize) + square.column; }

std::string conditions_of(const Board& board, const Notation& notation) {
  std::vector<int> given;
  for (const Square queen : given_queens(board)) given.push_back(pack(queen));
  std::vector<int> blocked;
  const Rules rules(board);
  for (int i = 0; i < board.size * board.size; ++i) {
    const Square square{i / board.size, i % board.size};
    if (rules.forbids(square)) blocked.push_back(pack(square));
  }
  std::vector<std::string> legend;
  for (int region = 0; !board.regions.empty() && region < board.size; ++region) {
    const std::string label = notation.label({Line::Kind::region, region});
    std::vector<unsigned> name;
    for (std::string_view rest = label; !rest.empty();)
      name.push_back(take_code_point(rest).value_or(U'?'));
    legend.push_back(fmt::format(R"({{"colour":"#{:06x}","name":[{}]}})", region_colour(region),
                                 fmt::join(name, ",")));
  }
  return fmt::format(R"("given":[{}],"blocked":[{}],"regions":[{}],"legend":[{}])",
                     fmt::join(given, ","), fmt::join(blocked, ","), fmt::join(board.regions, ","),
                     fmt::join(legend, ","));
}

}  // namespace

void Recording::add(const Step& step) {
  // The page puts a try before each rejection and placement itself.
  if (++steps > kMaxSteps || step.kind == Step::Kind::try_square) return;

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
                        std::string_view first, const Notation& notation) {
  // Only numbers and our own words go in, so nothing needs escaping.
  std::vector<std::string> searches;
  for (const Recording& each : recordings) {
    searches.push_back(fmt::format(
        R"({{"strategy":"{}","tried":{},"placed":{},"solutions":{},"counted":{},"cut":{},)"
        R"("events":[{}]}})",
        each.strategy, each.tried, each.placed, each.solutions, each.counted,
        each.steps > Recording::kMaxSteps || !each.counted, fmt::join(each.events, ",")));
  }
  const std::string data =
      fmt::format(R"({{"size":{},"base":{},"first":"{}",{},"searches":[{}]}})", board.size,
                  notation.base, first, conditions_of(board, notation), fmt::join(searches, ",\n"));
  return replay::page_for(data);
}

}  // namespace queens::formats
