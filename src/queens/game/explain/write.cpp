#include <fmt/format.h>

#include <array>

#include <queens/explain.hpp>
#include <queens/text.hpp>

#include "queens/board/request.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/writer.hpp"
#include "queens/game/explain/page.hpp"
#include "queens/game/explain/sentences.hpp"

namespace queens::game {
namespace {

std::string explanation_as_text(const Explanation& explanation, const Notation& notation) {
  const std::size_t width = std::to_string(explanation.steps.size()).size();
  std::string text;
  std::size_t number = 0;
  for (const Deduction& step : explanation.steps) {
    const std::vector<std::string> parts =
        is_told_in_parts(step) ? parts_of(step, notation) : std::vector{describe(step, notation)};
    text += fmt::format("{:<{}}{}\n", fmt::format("{}.", ++number), width + 2,
                        printable(parts.front()));
    for (std::size_t i = 1; i < parts.size(); ++i)
      text += fmt::format("{:{}}- {}\n", "", width + 2, printable(parts[i]));
  }
  return text + (text.empty() ? "" : "\n") + printable(ending_of(explanation, notation)) + "\n";
}

std::string json_words(std::string_view words) {
  std::string quoted = "\"";
  for (const char c : printable(words)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

template <class Item, class Write>
std::string json_array(const std::vector<Item>& items, Write write) {
  std::string all;
  for (const Item& item : items) all += (all.empty() ? "" : ",") + write(item);
  return "[" + all + "]";
}

std::string json_squares(const std::vector<Square>& squares) {
  return json_array(squares, [](Square square) {
    return fmt::format("[{},{}]", square.row + 1, square.column + 1);
  });
}

std::string json_lines(const std::vector<Line>& lines, const Notation& notation) {
  return json_array(lines, [&](Line line) {
    return fmt::format(R"({{"kind":"{}","number":{},"label":{}}})", formats::keyword(line.kind),
                       line.index + 1, json_words(notation.label(line)));
  });
}

std::string json_step(const Deduction& step, const std::string& text, const Notation& notation) {
  std::string object = fmt::format(
      R"({{"rule":"{}","text":{},"place":{},"rule_out":{},"difficulty":"{}","lines":{},)"
      R"("within":{},"left":{})",
      keyword_of(step.kind), json_words(text), step.placed() ? json_squares(step.squares) : "[]",
      json_squares(step.ruled_out()), keyword_of(step.difficulty), json_lines(step.lines, notation),
      json_lines(step.within, notation), json_squares(step.left));
  if (!step.chain.empty()) {
    const std::vector<std::string> parts = parts_of(step, notation);
    std::size_t told = 0;
    object += R"(,"chain":)" + json_array(step.chain, [&](const Deduction& link) {
                return json_step(link, parts[++told], notation);
              });
  }
  return object + "}";
}

std::string explanation_as_json(const Explanation& explanation, const Notation& notation) {
  constexpr std::array kSolutions{"none", "one", "several"};
  const auto [solutions, difficulty] = explanation.rating;
  return fmt::format(
      R"({{"solutions":"{}","difficulty":{},"complete":{},"hardest_step":{},"ending":{},"steps":{}}})"
      "\n",
      kSolutions.at(static_cast<int>(solutions)),
      difficulty ? json_words(keyword_of(*difficulty)) : "null", explanation.complete,
      explanation.hardest_step ? std::to_string(*explanation.hardest_step + 1) : "null",
      json_words(ending_of(explanation, notation)),
      json_array(explanation.steps, [&](const Deduction& step) {
        return json_step(step, describe(step, notation), notation);
      }));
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
