// The searches that courses teach, told step by step: as data, as text, or as a page that plays
// them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <queens/notation.hpp>
#include <queens/result.hpp>
#include <queens/text.hpp>

#pragma GCC visibility push(default)
namespace queens {

enum class Strategy {
  textbook,  ///< Column by column from the left, trying every row from the top.
  forward,   ///< Tries only free squares, and rejects one that leaves some column none.
  fewest,    ///< Checks forward on every kind of line, and fills the one with the fewest first.
};

struct StrategyInfo {
  std::string_view name;
  Strategy strategy;
};

inline constexpr auto kStrategies = std::to_array<StrategyInfo>({{"textbook", Strategy::textbook},
                                                                 {"forward", Strategy::forward},
                                                                 {"fewest", Strategy::fewest}});

/// One thing that a search does, in the words of the board.
struct Step {
  enum class Kind { try_square, reject, place, take_back, solution };

  Kind kind = Kind::try_square;
  int depth = 0;  ///< How many other queens the search has on the board.
  Square square{};
  /// Why a square is rejected: it is attacked or blocked, or it would leave `starved` no square.
  std::optional<Fault> fault{};
  std::optional<Line> starved{};
  Solution solution{};  ///< Empty in any other kind of step.
};

struct TraceOptions {
  static constexpr int kMaxSize = 100;
  static constexpr int kMaxReplaySize = 32;

  Strategy strategy = Strategy::textbook;
  std::optional<std::uint64_t> limit{};  ///< Stop after this many solutions.
  Limits limits{};
};

/// The work that a search did.
struct TraceTotals {
  std::uint64_t tried = 0;   ///< Squares.
  std::uint64_t placed = 0;  ///< Queens.
  std::uint64_t solutions = 0;
};

/// Searches for every solution on the calling thread, and tells `watch` each step. The given queens
/// must keep the rules: see find_broken_rule() in reasons.hpp.
Result<TraceTotals> trace(const Board& board, const std::function<void(const Step&)>& watch,
                          const TraceOptions& options = {});

enum class StepFormat {
  text,  ///< Indented by depth. A try shares its line with its outcome.
  json,  ///< An object on a line for each step.
};

/// The same search, written to `output`.
Result<TraceTotals> write_trace(const NamedBoard& named, StepFormat format, const Output& output,
                                const TraceOptions& options = {});

struct Replay {
  std::string html{};    ///< A page that needs no other file, and no network.
  TraceTotals totals{};  ///< Of the strategy that it opens on.
};

/// Records the start of every strategy's search, in about a second each at most. If it is stopped,
/// there is no page.
Result<Replay> record_replay(const NamedBoard& named, const TraceOptions& options = {});

}  // namespace queens
#pragma GCC visibility pop
