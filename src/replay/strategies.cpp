#include "replay/strategies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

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

}  // namespace

std::vector<int> strategies_to_compare(const Lesson& lesson, const Options& options) {
  const int chosen = find_strategy(lesson, options.strategy);
  const std::vector<Strategy> strategies = lesson.subject().strategies();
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
  Effort effort{.strategy = lesson.strategies()[strategy]};
  const auto hear = [&](const Teller& teller, const Step& step) {
    tally(effort, step);
    if (listen) listen(teller, step);
  };
  const std::uint64_t most = lesson.subject().moves_in_a_second();
  effort.counted = lesson.subject().search(strategy, hear, {limit, most}, budget).finished;
  if (!effort.counted && effort.whole.placed < most) return std::nullopt;
  return effort;
}

Result<Work> measure(const Lesson& lesson, const Options& options) {
  Budget budget(options.limits);
  return lesson.subject().search(
      find_strategy(lesson, options.strategy), [](const Teller&, const Step&) {}, {options.limit},
      budget);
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

std::string to_text(const std::vector<Effort>& efforts, StepFormat format) {
  std::string text;
  if (format == StepFormat::json) {
    for (const Effort& effort : efforts) text += effort_as_json(effort) + '\n';
    return text;
  }
  std::vector<Row> rows{{"strategy", "tried", "placed", "tried", "placed", "solutions"}};
  for (const Effort& effort : efforts) rows.push_back(row_for(effort));
  std::size_t name = 0;
  for (const Row& row : rows) name = std::max(name, row[0].size());
  text = fmt::format("{:{}}{:>22}{:>22}\n", "", name, "to a first solution", "in all");
  for (const Row& row : rows) {
    text += fmt::format("{:{}}{:>11}{:>11}{:>11}{:>11}{:>11}\n", row[0], name, row[1], row[2],
                        row[3], row[4], row[5]);
  }
  if (!std::ranges::all_of(efforts, &Effort::counted))
    text += "A figure with + is from a search that was too long to follow to its end.\n";
  return text;
}

}  // namespace queens::replay
