// Amounts of money: one a line, a list, or a column of a spreadsheet.
#include <fmt/format.h>

#include <queens/classics/subset_sum.hpp>

#include <algorithm>
#include <span>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

constexpr std::string_view kLabelHeadings =
    "item name description details label category account date month invoice payee supplier";

/// Without comments behind bare numbers, as in `1200 # rent`. One that could hold a cell is none.
std::string without_notes(std::string_view text) {
  std::string kept;
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    const std::string_view data =
        line->text.substr(0, std::min(line->text.find(" # "), line->text.find(" // ")));
    const bool is_note = !has_letter(data) && !has_any(line->text.substr(data.size()), ",;\t|\"");
    kept.append(is_note ? data : line->text) += '\n';
  }
  return kept;
}

/// If the text ends with its only list in brackets, what they hold, on the same lines.
std::optional<std::string> inside_of_list(std::string_view text) {
  const std::string_view body = trim(text, " \n;");
  // `(5)` is a negative amount, and `(3, 4)` is a list.
  const bool tuple = body.starts_with('(') && body.find(')') + 1 == body.size() && has(body, ", ");
  const std::size_t close = text.find_last_not_of(tuple ? " \n;" : " \n;)");
  if (close == kNowhere || (!tuple && !has("]}", text[close]))) return std::nullopt;
  const std::size_t open = text.find_last_of(tuple ? "(" : "[{", close);
  const std::string_view head = trim(text.substr(0, open));
  if (open == kNowhere || (!head.empty() && !has("=:(\n", head.back())) ||
      has_any(head.substr(0, head.rfind('\n') + 1), "]}"))
    return std::nullopt;
  return std::string(head.substr(0, head.rfind('\n') + 1))
      .append(text.substr(open + 1, close - open - 1));
}

/// Whether every cell is an amount: there is one row of bare numbers, or they make no table.
bool is_list(const Sheet& sheet) {
  std::vector<std::size_t> widths;
  for (const Row& row : sheet.rows) {
    const bool title = &row == sheet.rows.data() && row.filled() == 2 && !is_amount(row.cell(0));
    if (title || !has_number(row) || row.text.starts_with("# ")) continue;
    if (!std::ranges::all_of(std::span(row.cells).first(row.filled()), is_amount)) return false;
    widths.push_back(row.filled());
  }
  if (widths.empty() || sheet.header.filled() >= std::max<std::size_t>(widths[0], 2)) return false;
  return widths.size() == 1 || std::ranges::min(widths) < std::ranges::max(widths);
}

/// A list that is wrapped fills each line but its last. Programming exercises give a count or a
/// target on a short line of its own, which no comma joins to the rest.
void refuse_short_lines(const Table& rows) {
  std::size_t widest = 0;
  for (const Row& row : rows) widest = std::max(widest, row.cells.size());
  const auto runs_on = [](const Row& row) { return trim(row.text).ends_with(','); };
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::size_t width = rows[at].cells.size();
    const bool is_last = at + 1 == rows.size();
    const bool is_short =
        width < widest && (width == 1 || (!is_last && (width == 2 || 2 * width < widest)));
    const bool is_joined = at > 0 && runs_on(rows[at - 1]) && (is_last || runs_on(rows[at]));
    if (is_short && !is_joined) {
      throw read_error(Setting::input_format, rows[at].line,
                       phrase("read.amounts.count_or_amounts"));
    }
  }
}

/// Refuses a table whose amounts may not be what its column holds.
void require_whole_amounts(const Sheet& sheet, std::size_t column, bool chosen) {
  const std::string_view heading = sheet.header.cell(column);
  if (!chosen && has_digit(heading.substr(0, 1)) && !is_heading_of_amounts(heading)) {
    throw read_error(Setting::column, sheet.header.line,
                     phrase("read.amounts.heading_or_slip", {{"text", quote(heading)}}));
  }
  const Row& first = sheet.rows[0];
  const bool headed = sheet.header.filled() > 1;
  const bool spaced = sheet.separator == kSpaces;
  const int number = to_integer<int>(first.cell(column)).value_or(0);
  if (spaced && !headed && column == 1 && has(first.cell(0), ' ') && sheet.rows.size() > 1 &&
      number > 0 &&
      (sheet.rows[1].after_gap || number / 100 == 20 || !is_digits(sheet.rows[1].cell(1))))
    throw read_error(first.line, phrase("read.amounts.title_or_amount"));
  const std::string corner = lower_case(first.cell(0));
  if (!headed && sheet.rows.size() > 1 && is_digits(first.cell(column)) &&
      first.cell(0) != sheet.rows[1].cell(0) &&
      (corner.empty() || is_among(corner, kLabelHeadings)))
    throw read_error(first.line, phrase("read.amounts.header_or_amount"));
  // `1,021.70` without quotes is two cells, and so is `1 200` between spaces.
  const std::size_t width = headed ? sheet.header.cells.size() : first.cells.size();
  bool all_join = !headed && !chosen && column > 1;
  for (const Row& row : sheet.rows) {
    if (spaced && std::ranges::count_if(row.cells, is_amount) !=
                      std::ranges::count_if(first.cells, is_amount))
      throw read_error(row.line, phrase("read.amounts.uneven"));
    const Row& longer = row.cells.size() > width ? row : first;
    const bool uneven = headed ? row.cells.size() > width : row.cells.size() != width;
    if (uneven && sheet.separator == "," && is_amount(longer.cell(column + 1)))
      refuse_spare_cell(longer);
    all_join = all_join && is_amount(fmt::format("{}{}{}", row.cell(column - 1), sheet.separator,
                                                 row.cell(column)));
  }
  if (all_join) {
    throw read_error(Setting::column, first.line,
                     phrase("read.amounts.split_number", {{"one", column}, {"other", column + 1}}));
  }
}

/// A column of its own may give the rows' sign, which must then be the same for all.
void require_one_sign(const Table& rows) {
  constexpr std::string_view kSigns =
      "debit credit dr cr dbit crdt soll haben s h af bij withdrawal withdraw deposit income "
      "expense in out";
  for (std::size_t column = 0; column < rows[0].cells.size(); ++column) {
    const auto is_sign = [&](const Row& row) {
      return is_among(lower_case(row.cell(column)), kSigns);
    };
    const auto top = std::span(rows).first(std::min<std::size_t>(rows.size(), 1000));
    if (2 * std::ranges::count_if(top, is_sign) <= std::ssize(top)) continue;
    const std::string_view first = std::ranges::find_if(rows, is_sign)->cell(column);
    for (const Row& row : rows) {
      if (!is_sign(row) || equal_ignoring_case(row.cell(column), first)) continue;
      throw read_error(Setting::column, row.line,
                       phrase("read.amounts.no_signs",
                              {{"one", quote(first)}, {"other", quote(row.cell(column))}}));
    }
  }
}

void add_items(Amounts& amounts, const std::vector<Item>& items) {
  if (items.empty()) throw read_error(0, phrase("read.amounts.only_totals"));
  for (const auto& [units, line, labels] : items) {
    if (amounts.units.size() == Amounts::kMaxItems)
      throw read_error(line, phrase("read.amounts.many", {{"most", Amounts::kMaxItems}}));
    amounts.units.push_back(units);
    amounts.lines.push_back(line);
    std::string& joined = amounts.labels.emplace_back();
    for (const std::string& label : labels) {
      require_decoded(label, line);
      if (!label.empty()) joined.append(joined.empty() ? "" : ", ") += printable(label);
    }
  }
}

Amounts read_amounts(std::string_view text, const ReadOptions& options) {
  std::string copy;
  if (has(text, " # ") || has(text, " // ")) text = copy = without_notes(text);
  const std::optional<std::string> list = inside_of_list(text);
  Sheet sheet = read_sheet(list ? *list : text, options);
  const Table& rows = sheet.rows;
  const bool told = options.format == InputFormat::list || options.format == InputFormat::lines;
  const bool listed =
      options.column || options.format ? options.column == "all" || told : list || is_list(sheet);
  Remarks remarks;
  const std::size_t column = listed ? 0 : column_of_amounts(sheet, options, remarks);
  keep_data(sheet, column, remarks);
  if (std::ranges::all_of(rows, [](const Row& row) { return row.text.starts_with("- "); }) &&
      column == 0)
    throw read_error(rows[0].line, phrase("read.amounts.dashes"));
  if (!listed) require_whole_amounts(sheet, column, options.column.has_value());

  std::vector<Cell> cells;
  const std::size_t count = listed ? std::dynamic_extent : 1;
  for (const Row& row : rows) {
    for (const std::string& cell : std::span(row.cells).subspan(column, count))
      cells.push_back({cell, row.line});
  }
  Amounts amounts;
  amounts.mark = options.mark ? options.mark : decimal_mark_of(cells);
  const Scaled numbers = read_numbers(cells, amounts.mark.value_or(DecimalMark::point));
  amounts.places = numbers.places;
  if (listed && !told && !list) refuse_short_lines(rows);
  if (parse_number(cells[0].text).value().unit.empty()) require_one_currency(sheet);
  if (!options.column && std::ranges::min(numbers.units) >= 0) require_one_sign(rows);
  std::vector<Item> items(cells.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {numbers.units[i], cells[i].line};
    if (listed) continue;
    Cells& labels = items[i].labels = std::move(sheet.rows[i].cells);
    labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(column));
  }
  if (!listed) drop_totals(items, power_of_ten(numbers.places), options.totals, remarks);
  add_items(amounts, items);
  remarks.report(options.notify);
  return amounts;
}

}  // namespace

Amounts read(std::string_view text, const ReadOptions& options) {
  return read_clean(
      text, [&](const CleanText& clean) { return read_amounts(clean.as_typed(), options); });
}

}  // namespace queens::classics::subset_sum
