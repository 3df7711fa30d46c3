#include "queens/trace/trace.hpp"

#include <fmt/format.h>

#include <memory>
#include <vector>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "queens/search/conditions/obstacles.hpp"
#include "queens/trace/replay.hpp"
#include "queens/trace/steps.hpp"

namespace queens::cli {
namespace {

struct TraceArguments {
  BoardOptions board;
  SearchOptions search;
  tracing::NamedStrategy strategy = tracing::kStrategies.front();
  std::optional<std::uint64_t> limit;
  bool json = false;
  std::optional<std::string> html;
};

backtrack::Options engine_options(const TraceArguments& arguments, const Search& search) {
  const Limits limits = search.limits();
  return {.limit = arguments.limit, .time_limit = limits.time_limit, .stop = limits.stop};
}

void report(const TraceArguments& arguments, const backtrack::Enumeration& result) {
  if (!arguments.search.stats) return;
  print_error(fmt::format("strategy: {}\nsquares tried: {}\nqueens placed: {}\nsolutions: {}\n",
                          arguments.strategy.name, result.statistics.tried, result.statistics.nodes,
                          result.count));
}

/// A search can't start from queens that break the rules.
bool can_start(const NamedBoard& named) { return !conditions::find_broken_rule(named.board); }

Exit print_steps(const TraceArguments& arguments) {
  const NamedBoard named = load_board(arguments.board, {tracing::kMaxSize, tracing::kMaxSize});
  if (!can_start(named)) return report_no_solution(named);
  const Board& board = named.board;
  const Search search(arguments.search);
  formats::Sink sink(print);
  formats::StepWriter writer(named.notation, sink);
  const auto write = [&](const Step& step) {
    arguments.json ? writer.write_json(step) : writer.write_text(step);
  };
  const auto result =
      trace(board, arguments.strategy.strategy, write, engine_options(arguments, search));
  sink.flush();
  report(arguments, result);
  if (!result.finished) return search.stopped("after " + plural(result.count, "solution"));
  return Exit::answered;
}

Exit write_replay(const TraceArguments& arguments) {
  const NamedBoard named =
      load_board(arguments.board, {formats::kMaxReplaySize, formats::kMaxReplaySize});
  if (!can_start(named)) return report_no_solution(named);
  const Board& board = named.board;
  const Search search(arguments.search);
  backtrack::Options options = engine_options(arguments, search);
  // The searches go on past the replay's end, for their totals, but for about a second at most.
  constexpr std::uint64_t kSquaresToVisit = 150'000'000;
  options.node_limit = kSquaresToVisit / (board.size * board.size);

  std::vector<formats::Recording> recordings;
  for (const auto& [name, strategy] : tracing::kStrategies) {
    formats::Recording recording{.strategy = name};
    const auto result =
        trace(board, strategy, [&](const Step& step) { recording.add(step); }, options);
    if (!result.finished && result.statistics.nodes != options.node_limit) {
      return search.stopped("before the page was written");
    }
    if (options.time_limit) *options.time_limit -= result.statistics.elapsed;
    if (strategy == arguments.strategy.strategy) report(arguments, result);
    recording.tried = result.statistics.tried;
    recording.placed = result.statistics.nodes;
    recording.solutions = result.count;
    recording.counted = result.finished;
    recordings.push_back(std::move(recording));
  }
  const std::string page = replay_page(board, recordings, arguments.strategy.name, named.notation);
  arguments.html == "-" ? print(page) : write_file(*arguments.html, page);
  return Exit::answered;
}

}  // namespace

void add_trace(CommandLine& line) {
  const auto arguments = std::make_shared<TraceArguments>();
  const Command command = line.add("trace", "Show a search step by step", [=] {
    return arguments->html ? write_replay(*arguments) : print_steps(*arguments);
  });
  add_board_options(command, arguments->board);
  command.option("--strategy", choice_names(tracing::kStrategies),
                 "How to search (default: textbook)", [=](const auto& name, const auto& text) {
                   arguments->strategy = parse_choice(name, text, tracing::kStrategies);
                 });
  add_limit_option(command, arguments->limit);
  add_json_option(command, "Indented lines (the default), or a JSON line for each event",
                  arguments->json);
  command.option("--html", "FILE", "Write a web page that replays the search instead",
                 [=](const auto& /*name*/, const auto& text) { arguments->html = text; });
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
