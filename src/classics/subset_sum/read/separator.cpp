// A comma or a space may part two cells or belong to one number. The latter comes first, unless a
// header has commas too, or the text is one line that is more likely a list.
#include <algorithm>
#include <map>
#include <set>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

using TextLines = std::vector<TextLine>;

/// The lines that are each one number, with a currency or with the word that most of them have.
TextLines lone_amounts(const TextLines& lines) {
  std::map<std::string, TextLines> by_word{{"", {}}};
  for (const TextLine& line : lines) {
    const std::optional<Written> number = parse_number(trim(line.text, " \t\""));
    if (!number) continue;
    const bool sure = number->unit.empty() || is_currency(number->unit);
    // `Invoice 12 350.00` is two numbers.
    if (!sure && number->unit_first && has_any(number->figures, " ,")) continue;
    by_word[sure ? "" : number->unit].push_back(line);
  }
  return std::ranges::max_element(by_word, {},
                                  [](const auto& entry) { return entry.second.size(); })
      ->second;
}

bool has_comma(const TextLine& line) { return has(line.text, ','); }

/// Whether the line above the first numbers has commas, as they all do.
bool has_header_with_commas(const TextLines& lines, const TextLines& lone) {
  const auto first = std::ranges::find_if(lines, [&](const TextLine& line) {
    return lone.empty() ? has_digit(line.text) : line.number == lone[0].number;
  });
  return first != lines.begin() && has_comma(first[-1]) && !has(first[-1].text, ", ") &&
         std::all_of(first, lines.end(), has_comma);
}

/// `1,5 2,5` has decimal commas, and `1, 5` does not.
bool are_spaced_numbers(const TextLines& lines) {
  const auto is_numbers = [](const TextLine& line) {
    return has_only(line.text, "0123456789,.+- ") && !has(line.text, ", ");
  };
  const auto has_space = [](const TextLine& line) { return has(trim(line.text), ' '); };
  return std::ranges::all_of(lines, is_numbers) && std::ranges::any_of(lines, has_space);
}

/// Whether the commas in lines such as `Rent 1,200.50` and `Food 45,20` are the numbers' own.
bool are_labels_and_amounts(const TextLines& lines, std::optional<DecimalMark> mark) {
  std::set<std::string_view> labels;
  bool only_cents = true;
  for (const TextLine& line : lines) {
    const std::size_t comma = line.text.find(',');
    if (comma == kNowhere) continue;
    const std::size_t space = line.text.rfind(' ', comma);
    const std::string_view amount = space == kNowhere ? "" : line.text.substr(space + 1);
    if (!is_amount(amount) || !has_letter(line.text.substr(0, space))) return false;
    labels.insert(line.text.substr(0, space));
    const std::string figures = parse_number(amount)->figures;
    if (has(figures, '.')) {
      only_cents = false;
    } else if (figures.size() - figures.find(',') != 3) {
      return false;
    }
  }
  if (!only_cents || mark == DecimalMark::comma) return true;
  if (labels.size() < 2 || mark) return false;  // As in `Item 1,50` and `Item 2,75`.
  throw read_error(Setting::decimal_mark, lines.front().number,
                   "the comma on each line could be a decimal comma, or could start the amount");
}

}  // namespace

Separator separator_in(std::string_view text, const ReadOptions& options) {
  if (options.format == InputFormat::lines) return kWholeLines;
  if (options.format == InputFormat::csv) return ",";
  const Sample sample(text);
  TextLines lines;
  for (const auto& [line, number] : sample.lines) lines.push_back({without_note(line), number});
  const Separator separator = separator_of(lines);
  if (separator != "," && separator != kSpaces) return separator;
  std::erase_if(lines, [](const TextLine& line) { return is_comment(line.text); });
  const TextLines lone = lone_amounts(lines);
  if (has_header_with_commas(lines, lone)) return separator;
  std::erase_if(lines, [](const TextLine& line) { return !has_digit(line.text); });
  if (lone.size() > 1 && 2 * lone.size() >= lines.size()) return kWholeLines;
  if (are_spaced_numbers(lines)) return kSpaces;
  if (lone.size() == 1 && lines.size() == 1) {
    const bool is_list =
        std::ranges::count(lone[0].text, ',') > 1 && has_only(lone[0].text, "0123456789,");
    return is_list ? "," : kWholeLines;
  }
  return separator == "," && are_labels_and_amounts(lines, options.mark) ? kSpaces : separator;
}

}  // namespace queens::classics::subset_sum
