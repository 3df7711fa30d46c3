// Records the searches of a board for the replay page.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include <queens/trace.hpp>
#include <queens/write.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/trace/trace.hpp"
#include "replay/page.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens {
namespace {

using replay::Json;

int pack(Square square) { return (square.row * TraceOptions::kMaxReplaySize) + square.column; }

/// What the page needs to draw the board.
Json scene_of(const NamedBoard& named) {
  const auto& [board, notation] = named;
  std::vector<int> given;
  for (const Square queen : given_queens(board)) given.push_back(pack(queen));
  std::vector<int> blocked;
  const Rules rules(board);
  for (int i = 0; i < board.size * board.size; ++i) {
    const Square square{i / board.size, i % board.size};
    if (rules.forbids(square)) blocked.push_back(pack(square));
  }
  Json legend = Json::array();
  for (int region = 0; !board.regions.empty() && region < board.size; ++region) {
    // A name goes as the numbers of its characters, so that no user's text can end the script.
    const std::string label = notation.label({Line::Kind::region, region});
    std::vector<unsigned> name;
    for (std::string_view rest = label; !rest.empty();)
      name.push_back(take_code_point(rest).value_or(U'?'));
    legend.push_back({{"colour", fmt::format("#{:06x}", region_colour(region))}, {"name", name}});
  }
  return {{"size", board.size}, {"base", notation.base},    {"given", given},
          {"blocked", blocked}, {"regions", board.regions}, {"legend", legend}};
}

/// Encodes a step as src/replay/page/history.js describes.
void record(const Step& step, replay::Recording& recording) {
  // The page puts a try before each rejection and placement itself.
  if (!recording.has_room_for_step() || step.kind == Step::Kind::try_square) return;
  std::vector<int>& events = recording.events;
  events.push_back(static_cast<int>(step.kind));
  if (step.kind == Step::Kind::reject || step.kind == Step::Kind::place)
    events.push_back(pack(step.square));
  constexpr int kFirstStarved = 10;  // The reasons before it are the kinds of fault.
  if (step.fault) {
    events.insert(events.end(), {static_cast<int>(step.fault->kind), pack(step.fault->first)});
  } else if (step.starved) {
    events.insert(events.end(),
                  {kFirstStarved + static_cast<int>(step.starved->kind), step.starved->index});
  }
}

}  // namespace

Result<Replay> record_replay(const NamedBoard& named, const TraceOptions& options) {
  const Board& board = named.board;
  validate(board, TraceOptions::kMaxReplaySize, "a replay");
  // The searches go on past the replay's end, for their totals, but for about a second at most.
  // Placing a queen visits every square.
  constexpr std::uint64_t kSquaresToVisit = 150'000'000;
  const std::uint64_t most_placed = kSquaresToVisit / (board.size * board.size);

  Budget budget(options.limits);
  Replay made;
  std::string_view first;
  std::vector<replay::Recording> recordings;
  for (const auto& [name, strategy] : kStrategies) {
    replay::Recording& recording = recordings.emplace_back(replay::Recording{.strategy = name});
    const auto watch = [&](const Step& step) { record(step, recording); };
    const auto [finished, totals, statistics] =
        tracing::search(board, strategy, watch, options.limit, most_placed, budget);
    if (!finished && totals.placed != most_placed) return budget.result(false, Replay());
    recording.tried = totals.tried;
    recording.placed = totals.placed;
    recording.solutions = totals.solutions;
    recording.counted = finished;
    if (strategy != options.strategy) continue;
    made.totals = totals;
    first = name;
  }
  made.html = replay::page_for(scene_of(named), recordings, first);
  return budget.result(true, std::move(made));
}

}  // namespace queens
