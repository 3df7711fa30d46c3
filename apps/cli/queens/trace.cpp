
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <vector>

#include <queens/reasons.hpp>
#include <queens/trace.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct TraceArguments {
  BoardOptions board;
  SearchOptions search;
  StrategyInfo strategy = kStrategies.front();
  std::optional<std::uint64_t> limit;
  bool json = false;
  std::optional<std::string> html;
};

void report(const TraceArguments& arguments, const TraceTotals& totals) {
  if (!arguments.search.stats) return;
  print_error(fmt::format("strategy: {}\nsquares tried: {}\nqueens placed: {}\nsolutions: {}\n",
                          arguments.strategy.name, totals.tried, totals.placed, totals.solutions));
}

/// A slip of the hand must not cost anyone a board or a ledger, so only a page is ever replaced.
void require_replaceable(const std::string& path) {
  std::error_code unknown;
  if (path == "-" || !std::filesystem::is_regular_file(path, unknown) ||
      std::filesystem::file_size(path, unknown) == 0)
    return;
  std::string start(200, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  const std::string_view tag = std::string_view(start).substr(
      std::min(start.find_first_not_of(" \t\r\n\xef\xbb\xbf"), start.size()));
  for (const std::string_view opening : {"<!doctype html", "<html"}) {
    if (same_word(tag.substr(0, opening.size()), opening)) return;
  }
  throw std::invalid_argument(
      file_name(path) +
      " exists and is not an HTML page, so it is left as it is; give --html another name");
}

Exit run_trace(const TraceArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  if (arguments.html) require_replaceable(*arguments.html);
  const int largest = arguments.html ? TraceOptions::kMaxReplaySize : TraceOptions::kMaxSize;
  const NamedBoard named = load_board(arguments.board, {largest, largest});
  if (find_broken_rule(named.board)) return report_no_solution(named, supervisor);
  const TraceOptions options{arguments.strategy.strategy, arguments.limit, supervisor.limits()};

  if (arguments.html) {
    const Result<Replay> replay = record_replay(named, options);
    if (!replay.finished) return Supervisor::stopped("before the page was written");
    report(arguments, replay.answer.totals);
    arguments.html == "-" ? print(replay.answer.html)
                          : write_file(*arguments.html, replay.answer.html);
    return Exit::answered;
  }
  const Result<TraceTotals> steps =
      write_trace(named, arguments.json ? StepFormat::json : StepFormat::text, print, options);
  report(arguments, steps.answer);
  return steps.finished
             ? Exit::answered
             : Supervisor::stopped("after " + plural(steps.answer.solutions, "solution"));
}

}  // namespace

void add_trace(CommandLine& line) {
  const auto arguments = std::make_shared<TraceArguments>();
  const Command command =
      line.add("trace", "Show a search step by step", [=] { return run_trace(*arguments); });
  add_board_options(command, arguments->board);
  command.option("--strategy", choice_names(kStrategies), "How to search (default: textbook)",
                 [=](const auto& name, const auto& text) {
                   arguments->strategy = parse_choice(name, text, kStrategies);
                 });
  add_limit_option(command, arguments->limit);
  add_json_option(command, "Indented lines (the default), or a JSON line for each event",
                  arguments->json);
  command.option("--html", "FILE", "Write a web page that replays the search instead",
                 [=](const auto& /*name*/, const auto& text) { arguments->html = text; });
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
