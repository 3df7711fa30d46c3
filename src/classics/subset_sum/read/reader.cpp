// Amounts of money: one a line, a list, or a column of a spreadsheet.
#include <queens/classics/subset_sum.hpp>

#include <algorithm>
#include <array>

#include "classics/common/arguments.hpp"
#include "classics/subset_sum/read/sheet.hpp"
#include "text/clean_text.hpp"
#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

/// If the text ends with a list in brackets, a copy with only what they hold, on the same lines.
std::optional<std::string> inside_of_list(std::string_view text) {
  const std::string_view body = trim(text, " \n;");
  if (body.empty() || !has("]})", body.back())) return std::nullopt;
  // `(5)` is a negative amount, and `(3, 4)` is a list.
  const bool tuple = body.starts_with('(') && body.find(')') + 1 == body.size() && has(body, ", ");
  const std::size_t open = tuple ? text.find('(') : text.find_last_of("[{");
  const std::size_t close = tuple ? text.rfind(')') : text.find_last_of("]}");
  if (open == kNowhere || close == kNowhere || close < open ||
      !has_only(text.substr(close + 1), " \n;)"))
    return std::nullopt;
  const std::size_t line_start = text.rfind('\n', open) + 1;
  const std::string_view head = trim(text.substr(line_start, open - line_start));
  if ((!head.empty() && !has("=:(", head.back())) || has_any(text.substr(0, line_start), "]}"))
    return std::nullopt;
  return std::string(text.substr(0, line_start)).append(text.substr(open + 1, close - open - 1));
}

/// Whether every cell is an amount, rather than those of one column.
bool is_list(const Sheet& sheet) {
  const Table& rows = sheet.rows;
  if (Row{sheet.header}.filled() > 1) return false;
  if (rows.size() == 1) return rows[0].cells.size() > 1 && is_amount(rows[0].cell(0));
  const std::size_t width = sheet.width();
  const auto only_amounts = [](const Row& row) {
    return std::ranges::all_of(row.cells, is_amount);
  };
  const auto is_short = [&](const Row& row) { return row.cells.size() < width; };
  const auto goes_on = [](const Row& row) { return trim(row.text).ends_with(','); };
  return std::ranges::all_of(rows, only_amounts) && width > 1 &&
         (std::ranges::any_of(rows, is_short) || (goes_on(rows[0]) && !goes_on(rows.back())));
}

/// `1,021.70` without quotes is two cells, and moves the rest of its row along.
void require_unsplit_numbers(const Sheet& sheet) {
  if (sheet.separator != ",") return;
  Cells named = sheet.header;
  drop_empty_end(named);
  std::size_t usual = named.size();
  for (const Row& row : sheet.rows) {
    if (named.size() < 2 && row.filled() > 1 && (usual < 2 || row.cells.size() < usual))
      usual = row.cells.size();
  }
  const auto is_split = [](const std::string& one, const std::string& next) {
    const std::size_t digits = std::min(next.find_first_not_of("0123456789"), next.size());
    return !one.empty() && is_digit(one.back()) && digits > 0 && digits <= 3 &&
           is_amount(one + ',' + next);
  };
  for (const Row& row : sheet.rows) {
    if (usual < 2 || row.cells.size() <= usual) continue;
    if (std::ranges::adjacent_find(row.cells, is_split) == row.cells.end()) continue;
    throw read_error(row.line,
                     "this row has {} cells, but {} {}; a number with a comma needs quotes",
                     row.cells.size(), named.size() < 2 ? "others have" : "the header has", usual);
  }
}

/// Why a row has no part in a column of amounts, or nothing if it must have one.
std::optional<std::string_view> why_left_out(const Sheet& sheet, const Row& row,
                                             std::size_t column) {
  const std::string_view cell = row.cell(column);
  if (has_only(folded(cell), "- ")) return "has no amount";
  if (is_amount(cell) || is_missing_value(cell)) return std::nullopt;
  if (column < sheet.header.size() && cell == sheet.header[column]) return "repeats the header";
  const std::optional<Written> number = parse_number(cell);
  if (&row == sheet.rows.data() && !sheet.header.empty() && !has_digit(row.text))
    return "has no amount";
  if (row.filled() > 1 || (number && !number->unit_first)) return std::nullopt;
  // `Page 2` among numbers is a remark, but `R 200` among others like it is an amount.
  const auto has_its_word = [&](const Row& other) {
    const std::optional<Written> theirs = parse_number(other.cell(column));
    return &other != &row && theirs && theirs->unit == number->unit;
  };
  const std::size_t judged = std::min<std::size_t>(sheet.rows.size(), 10);
  const auto near = std::span(sheet.rows).last(judged);
  if (number &&
      (judged == 1 || 2 * std::ranges::count_if(near, has_its_word) + 2 > std::ssize(near)))
    return std::nullopt;
  return is_prose(cell) && !is_digit(cell.front()) ? std::optional("has no amount") : std::nullopt;
}

/// A column of its own may name each row's currency.
void warn_of_currencies(const std::vector<Item>& items, const Notify& notify) {
  for (std::size_t column = 0; column < items.front().labels.size(); ++column) {
    const std::string& first = items.front().labels[column];
    if (!may_be_currency(first) || !is_currency(first)) continue;
    const auto other = std::ranges::find_if(items, [&](const Item& item) {
      return column < item.labels.size() && !same_currency(item.labels[column], first) &&
             is_currency(item.labels[column]);
    });
    if (other == items.end()) continue;
    notify({fmt::format("amounts in {} and in {} are added as if they were in one currency",
                        quote(first), quote(other->labels[column])),
            other->line});
  }
}

/// Amounts are added with the signs that they are written with, which may not be the real ones.
void warn_of_signs(const std::vector<Item>& items, std::span<const Cell> cells,
                   const Notify& notify) {
  if (std::ranges::all_of(cells, [](const Cell& cell) { return cell.text.starts_with("- "); }))
    notify({"the dash in front of each amount is read as a minus sign", cells.front().line});
  const auto first_with = [&](std::string_view words) {
    return std::ranges::find_if(items, [&](const Item& item) {
      return item.labels.size() > 1 &&
             std::ranges::any_of(item.labels, [&](const std::string& label) {
               return is_among(lower_case(label), words);
             });
    });
  };
  const auto debit = first_with("debit dr dbit soll s af");
  const auto is_negative = [](const Item& item) { return item.units < 0; };
  if (debit == items.end() || first_with("credit cr crdt haben h bij") == items.end() ||
      std::ranges::any_of(items, is_negative))
    return;
  notify({"debits and credits have no signs here, so they are all added", debit->line});
}

/// A judge's input starts with the number of items, and perhaps the target.
void drop_count_of_items(Table& rows, LeftOut& left_out) {
  if (rows.size() != 2 || rows[0].cells.size() > 2 || rows[1].cells.size() <= 2) return;
  if (to_integer<std::size_t>(rows[0].cell(0)) != rows[1].cells.size()) return;
  left_out.add(rows[0].line, "starts with the number of amounts");
  rows.erase(rows.begin());
}

Amounts amounts_from(const std::vector<Item>& items) {
  Amounts amounts;
  for (const auto& [units, line, labels] : items) {
    amounts.units.push_back(units);
    amounts.lines.push_back(line);
    std::string& joined = amounts.labels.emplace_back();
    for (const std::string& label : labels) {
      if (!label.empty()) joined.append(joined.empty() ? "" : ", ") += printable(label);
    }
  }
  return amounts;
}

}  // namespace

Amounts read(std::string_view text, const ReadOptions& options) {
  const CleanText clean(text);
  const std::optional<std::string> list = inside_of_list(clean.as_typed());
  std::vector<Notice> notices;  // They are held back until it is known that the text can be read.
  const Notify note = [&](const Notice& notice) { notices.push_back(notice); };
  LeftOut left_out(note);
  const bool every_cell = options.column == "all";
  Sheet sheet = read_sheet(list ? *list : clean.as_typed(), options, left_out);
  std::vector<Cell> cells;
  std::vector<Item> items;
  const bool named_list =
      options.format == InputFormat::list || options.format == InputFormat::lines;
  const bool listed =
      options.column || options.format ? every_cell || named_list : list || is_list(sheet);
  if (listed) {
    if (!named_list) drop_count_of_items(sheet.rows, left_out);
    for (const Row& row : sheet.rows) {
      for (const std::string& cell : row.cells) cells.push_back({cell, row.line});
      items.resize(cells.size(), {.line = row.line});
    }
  } else {
    require_unsplit_numbers(sheet);
    const std::size_t column =
        options.column ? column_named(sheet, *options.column) : likeliest_column(sheet, note);
    for (const Row& row : sheet.rows) {
      if (const auto why = why_left_out(sheet, row, column)) {
        left_out.add(row.line, *why);
        continue;
      }
      cells.push_back({row.cell(column), row.line});
      Cells& labels = items.emplace_back(Item{0, row.line, row.cells}).labels;
      labels.erase(labels.begin() + static_cast<std::ptrdiff_t>(column));
    }
  }
  if (cells.empty()) throw read_error(0, "there are no amounts in it");

  const MarkEvidence evidence = find_decimal_mark(cells);
  if (!options.mark && evidence.in_doubt) refuse_doubtful_number(*evidence.in_doubt);
  const std::optional<DecimalMark> mark = options.mark ? options.mark : evidence.mark;
  const Scaled numbers = read_numbers(cells, mark.value_or(DecimalMark::point));
  for (std::size_t i = 0; i < items.size(); ++i) items[i].units = numbers.units[i];
  warn_of_currencies(items, note);
  warn_of_signs(items, cells, note);
  left_out.finish();
  LeftOut totals(note);
  if (!listed) drop_totals(items, power_of_ten(numbers.places), totals, note);
  totals.finish();
  if (items.size() > Amounts::kMaxItems) {
    throw read_error(items[Amounts::kMaxItems].line, "there are more than {} amounts",
                     Amounts::kMaxItems);
  }
  if (options.notify) std::ranges::for_each(notices, std::cref(options.notify));
  Amounts amounts = amounts_from(items);
  amounts.places = numbers.places;
  amounts.mark = mark;
  return amounts;
}

Decimal parse_amount(std::string_view what, std::string_view text,
                     std::optional<DecimalMark> mark) {
  const MarkEvidence own = find_decimal_mark(std::array{Cell{text}});
  if (own.in_doubt && !mark) {
    throw InputError({fmt::format("{} {} could have decimals or thousands", what, quote(text)),
                      0,
                      {Setting::decimal_mark}});
  }
  const std::optional<Written> number = parse_number(text);
  // A word that is no known currency must stand apart, since `3OO` is a slip.
  const bool plain = number && (is_amount(text) || has(folded(trim(text)), ' '));
  const std::optional<Decimal> amount =
      plain ? value_of(*number, own.mark.value_or(mark.value_or(DecimalMark::point)))
            : std::nullopt;
  require(amount.has_value(), "{} must be an amount of at most {} digits, not {}", what, kMaxDigits,
          quote(text));
  return amount.value();
}

}  // namespace queens::classics::subset_sum
