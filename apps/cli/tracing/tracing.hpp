// The options of a trace, and showing one, whatever its problem.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/language.hpp>
#include <queens/replay.hpp>

#include "cli/common/command_line.hpp"
#include "cli/common/supervisor.hpp"

namespace queens::cli {

inline constexpr std::array<std::string_view, 4> kTraceFormats{"text", "json", "svg", "dot"};

/// Those that only a trace takes.
struct TraceOptions {
  std::string_view strategy;  ///< Empty unless it was given.
  std::optional<std::string> html;
  bool boards = false;
  bool no_rejected = false;
  bool compare = false;
  std::optional<Language> language;
};

/// What a trace takes from its command's other options, and the command's words for its work.
struct TraceContext {
  std::string_view format{};  ///< Empty unless it was given.
  std::optional<std::uint64_t> limit{};
  bool stats = false;
  std::string_view tried = "moves tried";
  std::string_view placed = "moves made";
  std::function<void()> when_none{};  ///< Called if the whole search found no solution.
};

void add_trace_options(const Command& command, TraceOptions& options,
                       const std::vector<std::string_view>& strategies);

/// Throws std::invalid_argument if any was given.
void refuse_trace_options(const TraceOptions& options);

/// As steps, a tree, a table or a page.
Exit show_trace(const replay::Lesson& lesson, const TraceOptions& options,
                const TraceContext& context, const Supervisor& supervisor);

}  // namespace queens::cli
