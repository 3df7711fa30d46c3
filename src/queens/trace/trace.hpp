// The searches that courses teach, told step by step.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include <backtrack/options.hpp>
#include <queens/types.hpp>

#include "queens/board/step.hpp"

namespace queens::tracing {

inline constexpr int kMaxSize = 100;

enum class Strategy {
  textbook,  ///< Column by column from the left, trying every row from the top.
  forward,   ///< Tries only free squares, and rejects one that leaves some column none.
  fewest,    ///< Checks forward on every kind of line, and fills the one with the fewest first.
};

struct NamedStrategy {
  std::string_view name;
  Strategy strategy;
};

inline constexpr auto kStrategies = std::to_array<NamedStrategy>({{"textbook", Strategy::textbook},
                                                                  {"forward", Strategy::forward},
                                                                  {"fewest", Strategy::fewest}});

/// Searches for every solution on the calling thread, and tells `watch` each step. The given
/// queens must keep the rules.
backtrack::Enumeration trace(const Board& board, Strategy strategy,
                             const std::function<void(const Step&)>& watch,
                             const backtrack::Options& options);

}  // namespace queens::tracing
