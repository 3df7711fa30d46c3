// The strategies' work against the size of the board.
#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <vector>

#include <queens/trace.hpp>

#include "picture/plot.hpp"
#include "replay/subject.hpp"

namespace queens {
namespace {

using Format = ComparisonOptions::Format;

std::string comparison_row(Format format, const auto& n, std::string_view strategy,
                           const auto& tried, const auto& placed, const auto& solutions) {
  if (format == Format::csv)
    return fmt::format("{},{},{},{},{}\n", n, strategy, tried, placed, solutions);
  if (format == Format::markdown)
    return fmt::format("| {} | {} | {} | {} | {} |\n", n, strategy, tried, placed, solutions);
  return fmt::format("{:>3}  {:8} {:>13} {:>13} {:>11}\n", n, strategy, tried, placed, solutions);
}

}  // namespace

Result<int> write_comparison(int first, int last, const Output& output,
                             const ComparisonOptions& options) {
  if (first < 1 || first > last || last > LessonOptions::kMaxSize) {
    throw std::invalid_argument(
        fmt::format("the sizes must rise from at least 1 to at most {}", LessonOptions::kMaxSize));
  }
  Budget budget(options.limits);
  const Format format = options.format;
  if (format != Format::svg)
    output(comparison_row(format, "n", "strategy", "tried", "placed", "solutions"));
  if (format == Format::markdown) output("|--:|:--|--:|--:|--:|\n");

  const Language language = options.language;
  picture::Plot plot{.title = options.limit
                                  ? language.say("caption.plot.some", {{"count", *options.limit}})
                                  : language.say("caption.plot.every"),
                     .across = language.say("caption.plot.size"),
                     .language = language};
  int done = 0;
  for (int n = first; n <= last; ++n) {
    const replay::Lesson taught = lesson({n, {.size = n, .language = language}});
    const std::vector<replay::Strategy>& strategies = taught.subject().strategies;
    std::vector<replay::Work> works;
    for (int each = 0; !strategies[each].local && !budget.exhausted(); ++each) {
      const Result<replay::Work> work =
          taught.subject().search(each, [](const auto&, const auto&) {}, {options.limit}, budget);
      if (work.finished) works.push_back(work.answer);
    }
    if (!strategies[works.size()].local) break;

    plot.series.resize(works.size());
    for (std::size_t each = 0; each < works.size(); ++each) {
      const auto [tried, placed, solutions] = works[each];
      plot.series[each].name = strategies[each].title;
      plot.series[each].points.push_back({1.0 * n, static_cast<double>(tried)});
      if (format != Format::svg)
        output(comparison_row(format, n, strategies[each].name, tried, placed, solutions));
    }
    done = n;
  }
  if (format == Format::svg && done > 0) output(picture::draw_plot(plot));
  return budget.result(done == last, done);
}

}  // namespace queens
