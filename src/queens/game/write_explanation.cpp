// An explanation as text or JSON.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <queens/explain.hpp>

#include "queens/board/request.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/writer.hpp"
#include "queens/game/explain/page.hpp"
#include "queens/game/explain/sentences.hpp"
#include "queens/game/saved.hpp"
#include "queens/game/words.hpp"
#include "text/strings.hpp"

namespace queens::game {
namespace {

std::string explanation_as_text(const Explanation& explanation, const Notation& notation) {
  const std::size_t width = std::to_string(explanation.steps.size()).size();
  std::string text;
  std::size_t number = 0;
  for (const Deduction& step : explanation.steps) {
    const std::vector<std::string> parts = reason_in_lines(step, notation);
    text += fmt::format("{:<{}}{}\n", fmt::format("{}.", ++number), width + 2,
                        printable(parts.front()));
    for (std::size_t i = 1; i < parts.size(); ++i)
      text += fmt::format("{:{}}- {}\n", "", width + 2, printable(parts[i]));
  }
  return text + (text.empty() ? "" : "\n") + printable(ending_of(explanation, notation)) + "\n";
}

using OrderedJson = nlohmann::ordered_json;

OrderedJson json_lines(const std::vector<Line>& lines, const Notation& notation) {
  auto list = OrderedJson::array();
  for (const Line line : lines) {
    list.push_back({{"kind", formats::keyword(line.kind)},
                    {"number", line.index + 1},
                    {"label", printable(notation.label(line))}});
  }
  return list;
}

OrderedJson json_step(const Deduction& step, const std::string& text, const Notation& notation) {
  OrderedJson json{{"rule", name_in(Deduction::kKindNames, step.kind)},
                   {"text", printable(text)},
                   {"place", json_of(step.placed() ? step.squares : std::vector<Square>())},
                   {"rule_out", json_of(step.ruled_out())},
                   {"difficulty", name_in(kDifficultyNames, step.difficulty)},
                   {"lines", json_lines(step.lines, notation)},
                   {"within", json_lines(step.within, notation)},
                   {"left", json_of(step.left)}};
  if (step.chain.empty()) return json;
  const std::vector<std::string> parts = parts_of(step, notation);
  for (std::size_t i = 0; i < step.chain.size(); ++i)
    json["chain"].push_back(json_step(step.chain[i], parts[i + 1], notation));
  return json;
}

std::string explanation_as_json(const Explanation& explanation, const Notation& notation) {
  const auto [solutions, difficulty] = explanation.rating;
  OrderedJson json{{"solutions", name_in(kSolutionsNames, solutions)},
                   {"difficulty", nullptr},
                   {"complete", explanation.complete},
                   {"hardest_step", nullptr},
                   {"ending", printable(ending_of(explanation, notation))},
                   {"steps", OrderedJson::array()}};
  if (difficulty) json["difficulty"] = name_in(kDifficultyNames, *difficulty);
  if (explanation.hardest_step) json["hardest_step"] = *explanation.hardest_step + 1;
  for (const Deduction& step : explanation.steps)
    json["steps"].push_back(json_step(step, describe(step, notation), notation));
  return json.dump() + '\n';
}

}  // namespace

std::string write_explanation(const NamedBoard& named, const Explanation& explanation,
                              ExplanationFormat format) {
  validate(named.board, Explanation::kMaxSize, "explaining");
  formats::validate_notation(named);
  if (format == ExplanationFormat::html) return explanation_as_page(named, explanation);
  return format == ExplanationFormat::json ? explanation_as_json(explanation, named.notation)
                                           : explanation_as_text(explanation, named.notation);
}

}  // namespace queens::game
