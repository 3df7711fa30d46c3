#include <optional>
#include <stdexcept>

#include <queens/reasons.hpp>
#include <queens/trace.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "cli/tracing/tracing.hpp"

namespace queens::cli {
namespace {

struct TraceArguments {
  BoardOptions board;
  SearchOptions search;
  TraceOptions trace;
  std::string_view format;
  std::optional<std::uint64_t> limit;
  Line::Kind by = Line::Kind::column;
  std::optional<std::uint64_t> seed;
};

Exit run_trace(const TraceArguments& arguments) {
  tell_in(language_to_speak(arguments.trace.language));
  const Supervisor supervisor(arguments.search);
  if (arguments.seed && arguments.trace.strategy != "min-conflicts")
    throw std::invalid_argument("--seed is for --strategy min-conflicts");
  const bool drawn = arguments.trace.html || arguments.trace.boards;
  const int largest = drawn ? LessonOptions::kMaxPictureSize : LessonOptions::kMaxSize;
  NamedBoard named = load_board(arguments.board, {largest, largest});
  // The search then has no step, so nothing else would say why.
  const auto explain_clash = [&] {
    if (find_broken_rule(named.board)) report_no_solution(named, supervisor);
  };
  named.notation.language = language_to_speak(arguments.trace.language);
  LessonOptions options{.by = arguments.by};
  if (arguments.seed) options.seed = *arguments.seed;
  return show_trace(lesson(named, options), arguments.trace,
                    {arguments.format, arguments.limit, arguments.search.stats, "squares tried",
                     "queens placed", explain_clash},
                    supervisor);
}

}  // namespace

void add_trace(CommandLine& line) {
  const auto [command, arguments] = line.add("trace", "Show a search step by step", run_trace);
  add_board_options(command, arguments->board);
  add_word_option(command, "--by", {"columns", "rows"},
                  "Fill the board by columns (the default) or by rows", [=](std::size_t place) {
                    arguments->by = place == 0 ? Line::Kind::column : Line::Kind::row;
                  });
  add_word_option(command, "--format", {kTraceFormats.begin(), kTraceFormats.end()},
                  "Indented lines (the default), a JSON line for each event, or the search tree",
                  [=](std::size_t place) { arguments->format = kTraceFormats.at(place); });
  add_trace_options(command, arguments->trace, {kStrategies.begin(), kStrategies.end()});
  add_whole_option(command, "--seed", "S",
                   "For min-conflicts: another seed gives another search (default: 1)",
                   arguments->seed);
  add_limit_option(command, arguments->limit);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
