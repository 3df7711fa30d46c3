#include "cli/tracing/tracing.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "replay/recognise.hpp"

namespace queens::cli {
namespace {

/// A slip of the hand must not cost anyone a board or a page of their own, so only a replay is ever
/// replaced.
void require_replaceable(const std::string& path) {
  std::error_code unknown;
  if (path == "-" || !std::filesystem::is_regular_file(path, unknown) ||
      std::filesystem::file_size(path, unknown) == 0)
    return;
  std::string start(replay::kEnoughToTell, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (replay::is_start_of_replay(start)) return;
  throw std::invalid_argument(
      file_name(path) +
      " exists and is not a replay, so it is left as it is; give --html another name");
}

bool is_tree(std::string_view format) { return format == "svg" || format == "dot"; }

void require_agreement(const TraceOptions& options, std::string_view format) {
  if (!format.empty())
    parse_word("a trace's --format", format, {kTraceFormats.begin(), kTraceFormats.end()});
  if (options.boards && format != "svg")
    throw std::invalid_argument("--boards is for --format svg");
  if (options.no_rejected && !is_tree(format))
    throw std::invalid_argument("--no-rejected is for --format svg and dot");
  if (options.html && !format.empty())
    throw std::invalid_argument("--html writes a page, so it can't go with --format; choose one");
  if (options.compare && (options.html || is_tree(format)))
    throw std::invalid_argument("--compare prints a table, in --format text or json");
}

}  // namespace

void add_trace_options(const Command& command, TraceOptions& options,
                       const std::vector<std::string_view>& strategies) {
  add_word_option(
      command, "--strategy", strategies, "How a trace searches (default: textbook)",
      [&options, strategies](std::size_t place) { options.strategy = strategies[place]; });
  command.option("--html", "FILE", "Write a web page that replays the trace", options.html);
  command.flag("--compare", "Instead of the steps, print how much work each strategy does",
               options.compare);
  command.flag("--boards", "In the search tree, draw the position at each node", options.boards);
  command.flag("--no-rejected", "In the search tree, leave out the rejected moves",
               options.no_rejected);
  add_language_option(command, options.language);
}

void refuse_trace_options(const TraceOptions& options) {
  if (!options.strategy.empty()) throw std::invalid_argument("--strategy is for trace");
  if (options.html) throw std::invalid_argument("--html is for trace");
  if (options.compare) throw std::invalid_argument("--compare is for trace");
  if (options.boards) throw std::invalid_argument("--boards is for trace");
  if (options.no_rejected) throw std::invalid_argument("--no-rejected is for trace");
}

Exit show_trace(const replay::Lesson& lesson, const TraceOptions& options,
                const TraceContext& context, const Supervisor& supervisor) {
  require_agreement(options, context.format);
  replay::Options search{.limit = context.limit, .limits = supervisor.limits()};
  if (!options.strategy.empty()) search.strategy = options.strategy;
  const auto report = [&](const replay::Work& work, std::string_view more = "") {
    if (!context.stats) return;
    print_error(fmt::format("strategy: {}\n{}: {}\n{}: {}\nsolutions: {}\n{}", search.strategy,
                            context.tried, work.tried, context.placed, work.placed, work.solutions,
                            more));
  };
  const auto conclude = [&](const Result<replay::Work>& work, const std::string& so_far) {
    report(work.answer);
    if (!work.finished) return Supervisor::stopped(so_far);
    if (work.answer.solutions == 0) context.when_none();
    return Exit::answered;
  };

  if (options.html) {
    require_replaceable(*options.html);
    const Result<replay::Page> page = replay::record(lesson, search);
    if (!page.finished) return Supervisor::stopped("before the page was written");
    const replay::Effort& effort = page.answer.effort;
    report(effort.whole, effort.counted ? "" : "The search was too long to follow to its end.\n");
    if (effort.counted && effort.whole.solutions == 0) context.when_none();
    options.html == "-" ? print(page.answer.html) : write_file(*options.html, page.answer.html);
    return Exit::answered;
  }
  if (is_tree(context.format)) {
    using Format = replay::TreeOptions::Format;
    const replay::TreeOptions tree{.format = context.format == "dot" ? Format::dot : Format::svg,
                                   .pictures = options.boards,
                                   .rejected = !options.no_rejected};
    return conclude(replay::write_tree(lesson, tree, print, search), "before the tree was drawn");
  }
  const auto format =
      context.format == "json" ? replay::StepFormat::json : replay::StepFormat::text;
  if (options.compare) {
    const auto efforts = replay::compare(lesson, search);
    if (!efforts.finished) return Supervisor::stopped("before the strategies were compared");
    print(replay::to_text(efforts.answer, format, lesson.language()));
    return Exit::answered;
  }
  const Result<replay::Work> work = replay::write_steps(lesson, format, print, search);
  return conclude(work, "after " + plural(work.answer.solutions, "solution"));
}

}  // namespace queens::cli
