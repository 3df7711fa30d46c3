// A comma or a space may part two cells or belong to one number. It parts cells under a header
// that has it too, or where the lines are no numbers. If both readings fit, the text is refused.
#include <algorithm>
#include <functional>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

bool has_comma(const TextLine& line) { return has(line.text, ','); }

/// `Invoice 12 350.00` and `INV17,350` are two cells.
bool is_one_number(const TextLine& line) {
  const std::optional<Written> number = parse_number(trim(line.text, "\""));
  if (!number || line.text.starts_with(',')) return false;
  if (has_comma(line) && !has(number->figures, ',') && !has(line.text, ",-")) return false;
  return !number->unit_first || is_currency(number->unit);
}

/// The words of `12.50 Ink` and `7.10 Tape` differ, and are neither currencies nor like their
/// codes.
bool end_in_labels(const std::vector<TextLine>& lines) {
  const auto word = [](const TextLine& line) { return line.text.substr(line.text.rfind(' ') + 1); };
  const auto is_label = [](std::string_view text) {
    return !has_digit(text) && !is_currency(text) &&
           (text.size() != 3 || lower_case(text.substr(1)) == text.substr(1));
  };
  const auto differs = [&](std::string_view text) { return !same_currency(text, word(lines[0])); };
  return std::ranges::all_of(lines, is_label, word) && std::ranges::any_of(lines, differs, word);
}

/// Whether lines that are each one number are as good a table, when they are cut at `separator`.
/// They are not if a cell would start with 0. Nor are thousands, if every line has them, and what
/// stands before them does not count the rows.
bool are_rows_too(const std::vector<TextLine>& lines, char separator) {
  const auto cuts = std::ranges::count(lines[0].text, separator);
  bool counted = lines.size() > 2;
  bool like_thousands = separator == ',' && (lines.size() > 1 || cuts == 1);
  for (std::optional<long long> due; const auto& [text, line] : lines) {
    if (cuts == 0 || std::ranges::count(text, separator) != cuts) return false;
    const std::size_t cut = text.find(separator);
    const std::string_view rest = text.substr(cut + 1);
    const auto first = to_integer<int>(text.substr(0, cut));
    if (!first || !has_only(rest, "0123456789., ") || rest.starts_with('0')) return false;
    counted = counted && due.value_or(*first) == *first;
    due = *first + 1LL;
    const std::size_t group = std::min(rest.find_first_of(".,"), rest.size());
    like_thousands = like_thousands && group == 3 && cut <= 3;
  }
  return counted || !like_thousands;
}

Separator separator_of_lone_numbers(const std::vector<TextLine>& lone, const ReadOptions& options) {
  const char inner = has_comma(lone[0]) ? ',' : ' ';
  if (inner == ',' && options.column && to_integer<int>(*options.column) > 1) return ",";
  if (!are_rows_too(lone, inner) || (options.mark && inner == ',')) return kWholeLines;
  if (options.format || options.column) return inner == ',' ? "," : kSpaces;
  throw read_error(
      Setting::input_format, lone[0].number,
      phrase("read.amounts.one_or_several",
             {{"text", quote(lone[0].text)}, {"format", lone.size() > 1 ? "table" : "list"}}));
}

/// The commas may be the numbers' own in `Food 45,20` and `1,5 2,5`, but not in `1, 5`.
Separator commas_or_spaces(const std::vector<TextLine>& lines, const ReadOptions& options) {
  const auto ends_in_amount = [](const TextLine& line) {
    const std::size_t space = line.text.rfind(' ');
    return space != kNowhere && !has(line.text, ", ") && is_amount(line.text.substr(space)) &&
           (!has_letter(line.text) || line.text.find(',') > space);
  };
  if (!std::ranges::all_of(lines, ends_in_amount)) return ",";
  if (options.mark || std::ranges::none_of(lines, has_letter, &TextLine::text)) return kSpaces;
  throw ReadError({phrase("read.amounts.commas"),
                   lines.front().number,
                   {Setting::decimal_mark, Setting::input_format}});
}

}  // namespace

Separator separator_in(std::string_view text, const ReadOptions& options) {
  if (options.format == InputFormat::lines) return kWholeLines;
  if (options.format == InputFormat::csv) return ",";
  std::vector<TextLine> lines = Sample(text).lines;
  const Separator separator = separator_of(lines);
  if ((separator != "," && separator != kSpaces) || text.starts_with("sep=")) return separator;
  for (TextLine& line : lines) line.text = trim(line.text);
  const auto first = std::ranges::find_if(lines, has_digit, &TextLine::text);
  if (first != lines.begin() && std::all_of(first - 1, lines.end(), has_comma) &&
      (!has(first[-1].text, ", ") || !is_one_number(lines.back())))
    return separator;
  std::erase_if(lines, [](const TextLine& line) {
    return !has_digit(line.text) || line.text.starts_with("# ") || line.text.starts_with("//");
  });
  std::vector<TextLine> lone = lines;
  std::erase_if(lone, std::not_fn(is_one_number));
  const bool is_list = lines.size() == 1 && lone.size() == 1 &&
                       has_only(lines[0].text, "0123456789, ") &&
                       (std::ranges::count(lines[0].text, ',') > 1 || !has_comma(lines[0]));
  if (lines.empty() || is_list) return separator;
  if (separator == kSpaces && end_in_labels(lines)) return kSpaces;
  const bool every_cell = options.format == InputFormat::list || options.column == "all";
  if (lone.size() == lines.size() ||
      (!every_cell && lone.size() > 1 && 2 * lone.size() >= lines.size())) {
    return separator_of_lone_numbers(lone, options);
  }
  return separator == kSpaces ? kSpaces : commas_or_spaces(lines, options);
}

}  // namespace queens::classics::subset_sum
