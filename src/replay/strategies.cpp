#include "replay/strategies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "text/unicode.hpp"

namespace queens::replay {
namespace {

std::string work_as_json(const Work& work) {
  return fmt::format(R"("tried":{},"placed":{},"solutions":{})", work.tried, work.placed,
                     work.solutions);
}

std::string effort_as_json(const Effort& effort) {
  return fmt::format(R"({{"strategy":{},{},"counted":{},"to_first":{}}})",
                     json_string(effort.strategy), work_as_json(effort.whole), effort.counted,
                     effort.to_first ? "{" + work_as_json(*effort.to_first) + "}" : "null");
}

using Row = std::array<std::string, 6>;

Row row_for(const Effort& effort) {
  const auto figure = [&](std::uint64_t number) {
    return fmt::format("{}{}", number, effort.counted ? "" : "+");
  };
  const std::optional<Work>& first = effort.to_first;
  return {effort.strategy,
          first ? fmt::to_string(first->tried) : "-",
          first ? fmt::to_string(first->placed) : "-",
          figure(effort.whole.tried),
          figure(effort.whole.placed),
          figure(effort.whole.solutions)};
}

/// The spaces that bring a text to a width. Chinese characters take two columns each.
std::string padding(std::string_view text, int width) {
  std::string spaces(std::max(0, width - width_of(text)), ' ');
  return spaces;
}

std::string table_of(const std::vector<Effort>& efforts, Language language) {
  constexpr int kFigureWidth = 11;
  const std::string tried = language.say("replay.table.tried");
  const std::string placed = language.say("replay.table.placed");
  std::vector<Row> rows{{language.say("replay.table.strategy"), tried, placed, tried, placed,
                         language.say("replay.table.solutions")}};
  const bool stopped = std::ranges::any_of(efforts, &Effort::stopped);
  const std::array headings{
      language.say("replay.table.to_first"),
      language.say(stopped ? "replay.table.to_limit" : "replay.table.in_all")};
  int figure = kFigureWidth;
  for (const std::string& caption : rows.front()) figure = std::max(figure, width_of(caption) + 1);
  for (const std::string& heading : headings)
    figure = std::max(figure, (width_of(heading) / 2) + 1);
  for (const Effort& effort : efforts) rows.push_back(row_for(effort));
  int name = 0;
  for (const Row& row : rows) name = std::max(name, width_of(row[0]));

  std::string text = padding("", name);
  for (const std::string& heading : headings) text += padding(heading, 2 * figure) + heading;
  text += '\n';
  for (const Row& row : rows) {
    text += row[0] + padding(row[0], name);
    for (std::size_t column = 1; column < row.size(); ++column)
      text += padding(row[column], figure) + row[column];
    text += '\n';
  }
  if (!std::ranges::all_of(efforts, &Effort::counted))
    text += language.say("replay.table.cut") + '\n';
  return text;
}

}  // namespace

std::vector<int> strategies_to_compare(const Lesson& lesson, const Options& options) {
  const int chosen = find_strategy(lesson, options.strategy);
  const std::vector<Strategy>& strategies = lesson.subject().strategies;
  std::vector<int> compared;
  for (int each = 0; each < std::ssize(strategies); ++each) {
    if (each == chosen || !strategies[each].local) compared.push_back(each);
  }
  return compared;
}

void tally(Effort& effort, const Step& step) {
  Work& work = effort.whole;
  work.tried += step.kind == Step::Kind::try_move ? 1 : step.weighed;
  if (step.kind == Step::Kind::place || step.kind == Step::Kind::repair) ++work.placed;
  if (step.kind == Step::Kind::solution && ++work.solutions == 1) effort.to_first = work;
}

std::optional<Effort> follow(const Lesson& lesson, int strategy, const Listener& listen,
                             std::optional<std::uint64_t> limit, Budget& budget) {
  Effort effort{.strategy = lesson.subject().strategies[strategy].name};
  const auto hear = [&](const StepDescriber& describer, const Step& step) {
    tally(effort, step);
    if (listen) listen(describer, step);
  };
  const std::uint64_t most = lesson.subject().moves_in_a_second;
  effort.counted = lesson.subject().search(strategy, hear, {limit, most}, budget).finished;
  if (!effort.counted && effort.whole.placed < most) return std::nullopt;
  effort.stopped = effort.whole.solutions == limit;
  return effort;
}

Result<Work> measure(const Lesson& lesson, const Options& options) {
  Budget budget(options.limits);
  return lesson.subject().search(
      find_strategy(lesson, options.strategy), [](const StepDescriber&, const Step&) {},
      {options.limit}, budget);
}

Result<std::vector<Effort>> compare(const Lesson& lesson, const Options& options) {
  Budget budget(options.limits);
  std::vector<Effort> efforts;
  for (const int strategy : strategies_to_compare(lesson, options)) {
    const std::optional<Effort> effort = follow(lesson, strategy, {}, options.limit, budget);
    if (!effort) return budget.result(false, efforts);
    efforts.push_back(*effort);
  }
  return budget.result(true, efforts);
}

std::string to_text(const std::vector<Effort>& efforts, StepFormat format, Language language) {
  if (format == StepFormat::text) return table_of(efforts, language);
  std::string text;
  for (const Effort& effort : efforts) text += effort_as_json(effort) + '\n';
  return text;
}

}  // namespace queens::replay
