#include <fmt/format.h>

#include <optional>
#include <stdexcept>
#include <string>

#include <queens/trace.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct CompareArguments {
  std::string sizes;
  ComparisonOptions comparison;
  SearchOptions search;
  std::optional<Language> language;
};

SizeRange sizes_to_compare(const std::string& text) {
  if (!looks_like_number(text) || looks_like_range(text))
    return parse_size_range(text, LessonOptions::kMaxSize);
  const int size = static_cast<int>(parse_whole("the size", text, 1, LessonOptions::kMaxSize));
  return {size, size};
}

Exit run_compare(const CompareArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  const auto [first, last] = sizes_to_compare(arguments.sizes);
  ComparisonOptions options = arguments.comparison;
  if (arguments.language && options.format != ComparisonOptions::Format::svg)
    throw std::invalid_argument("--lang is for --format svg");
  options.language = language_to_speak(arguments.language);
  options.limits = supervisor.limits();
  const Result<int> done = write_comparison(first, last, print, options);
  supervisor.report(done.statistics);
  if (done.finished) return Exit::answered;
  return Supervisor::stopped(fmt::format("at n = {}", done.answer == 0 ? first : done.answer + 1));
}

}  // namespace

void add_compare(CommandLine& line) {
  const auto [command, arguments] =
      line.add("compare", "Compare the search strategies' work as the board grows", run_compare);
  command.argument("A..B", "The sizes, such as 4..10", arguments->sizes);
  add_choice_option<ComparisonOptions::Format>(command, "--format", ComparisonOptions::kFormatNames,
                                               "A table (the default is text), or a plot",
                                               arguments->comparison.format);
  add_language_option(command, arguments->language);
  add_limit_option(command, arguments->comparison.limit);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
