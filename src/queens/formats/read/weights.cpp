// A square of numbers, among a spreadsheet's titles, headings, labels and totals.
#include <algorithm>
#include <utility>

#include <queens/weights.hpp>

#include "queens/formats/read/form.hpp"
#include "text/clean_text.hpp"
#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/grid.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"
#include "text/total_words.hpp"

namespace queens::formats {
namespace {

/// A word in front of a number makes a label, such as `Row 1`. One behind it, after a space, is its
/// unit.
bool is_weight(std::string_view cell) {
  const std::optional<Written> number = parse_number(cell);
  return number && (is_amount(cell) || (!number->unit_first && has(cell, ' ')));
}

/// A row with a slip in it is still mostly numbers, and will be refused.
bool is_caption(const Row& row) {
  const auto numbers = std::ranges::count_if(row.cells, is_weight);
  return 2 * numbers <= std::ssize(row.cells) - (row.cells.size() == 2 && numbers == 1 ? 1 : 0);
}

/// The numbers of a grid, and what stood around them.
class Sheet {
 public:
  explicit Sheet(Table table) : rows(std::move(table)) {
    const std::size_t width = usual_width(rows);
    if (rows.size() == 2 && width == 1 && rows.front().cells == Cells{"1"})
      rows.erase(rows.begin());
    while (rows.size() > 1 && take_top_line(width)) rows.erase(rows.begin());
    const auto is_note = [&](const Row& row) {
      const bool is_short = row.cells.size() + 1 < width;
      return is_caption(row) || (is_short && (is_prose(row.text) || !is_weight(row.cell(0)) ||
                                              row.cells == Cells{"0"}));
    };
    while (rows.size() > 1 && is_note(rows.back())) rows.pop_back();
    if (!rows.empty()) take_labels();
    const auto ends_in_formula = [](const Row& row) {
      return row.cells.size() > 1 && row.cells.back().starts_with('=');
    };
    if (!std::ranges::all_of(rows, ends_in_formula)) return;
    for (Row& row : rows) row.cells.pop_back();
  }

  Table rows;
  std::optional<int> size;  ///< If a line gave it.
  std::string last_heading;
  std::string last_label;

 private:
  bool take_top_line(std::size_t width) {
    const Row& top = rows.front();
    const Cells& cells = top.cells;
    const bool is_short = cells.size() < width && cells.size() <= 2;
    const auto number = is_short && cells.front() == cells.back() ? to_integer<int>(cells.front())
                                                                  : stated_size(top.text);
    // A judge's input starts with its number of cases.
    if (number && (number != 1 || cells.size() > 1)) size = number;
    const bool words_first = !is_weight(cells.front());
    const bool labelled_below = !is_weight(rows[1].cell(0)) && !rows[1].cell(0).empty();
    const bool heading =
        words_first && rows.size() >= width &&
        (is_numbering(std::span(cells).subspan(1)) || (cells.front().empty() && labelled_below));
    const bool title = (words_first || is_prose(top.text)) && cells.size() + 1 < width;
    if (!number && !is_caption(top) && !heading && !title) return false;
    if (cells.size() + 1 >= width) last_heading = cells.back();
    has_empty_corner_ = cells.size() == width && cells.front().empty();
    return true;
  }

  void take_labels() {
    const std::size_t width = usual_width(rows);
    const bool short_heading = rows.front().cells.size() + 1 == width && rows.size() == width;
    if ((short_heading || rows.size() == width + 1) && is_numbering(rows.front().cells))
      rows.erase(rows.begin());
    const auto is_named = [](const Row& row) { return !is_weight(row.cell(0)); };
    const bool last_is_named = rows.size() > 2 && is_named(rows.back());
    if (last_is_named && rows.back().cells.size() == width + 1) {  // Only the totals have a label.
      last_label = rows.back().cell(0);
      rows.back().cells.erase(rows.back().cells.begin());
      return;
    }
    const auto body = std::span(rows).first(rows.size() - (last_is_named ? 1 : 0));
    const bool numbered = body.size() < width && (has_row_numbers(body) || has_empty_corner_);
    for (bool first = true; usual_width(rows) > 1; first = false) {
      if (!std::ranges::all_of(rows, is_named) && !(first && numbered)) return;
      if (first) last_label = rows.back().cell(0);
      drop_first_column(rows);
    }
  }

  bool has_empty_corner_ = false;
};

DecimalMark decimal_mark_of(std::span<const Cell> cells, std::string_view text,
                            const ReadWeightsOptions& options) {
  if (options.decimal_mark) return *options.decimal_mark;
  const auto [shown, in_doubt] = find_decimal_mark(cells);
  // A decimal comma comes with semicolons. Without them, 1.234 very likely has decimals.
  if (in_doubt && (has(text, ';') || has(in_doubt->text, ','))) refuse_doubtful_number(*in_doubt);
  if (in_doubt && options.notify) {
    options.notify({quote(in_doubt->text) + " is read as having decimals",
                    in_doubt->line,
                    {Setting::decimal_mark}});
  }
  return shown.value_or(DecimalMark::point);
}

std::vector<Cell> cells_of(const Table& rows) {
  std::vector<Cell> cells;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) cells.push_back({cell, row.line});
  }
  return cells;
}

/// Of `count` runs of `length` numbers, how many end with the sum of the others. Cents may have
/// been rounded, each by up to a half. Nothing but zeros shows nothing.
std::size_t runs_that_add_up(std::size_t count, std::size_t length, int places, const auto& at) {
  const Wide slack = places > 0 ? static_cast<Wide>(length / 2) : 0;
  std::size_t found = 0;
  bool all_zero = true;
  for (std::size_t run = 0; run < count; ++run) {
    Wide sum = 0;
    for (std::size_t i = 0; i + 1 < length; ++i) sum += at(run, i);
    const Wide total = at(run, length - 1);
    if (magnitude_of(sum - total) <= std::min(slack, magnitude_of(total) / 100)) ++found;
    all_zero = all_zero && total == 0;
  }
  return all_zero ? 0 : found;
}

/// Takes off a last row and a last column that are totals, if that leaves a square.
void drop_totals(Sheet& sheet, DecimalMark mark, const Notify& notify) {
  Table& rows = sheet.rows;
  const std::size_t width = usual_width(rows);
  const std::size_t height = rows.size();
  if (width < 2 || height < 2 || width > height + 1 || height > width + 1) return;
  Table full = rows;
  if (full.back().cells.size() + 1 == width)
    full.back().cells.emplace_back("0");  // No grand total.
  const auto is_whole = [&](const Row& row) { return row.cells.size() == width; };
  if (!std::ranges::all_of(full, is_whole)) return;
  const Scaled numbers = read_numbers(cells_of(full), mark);
  const auto across = [&](std::size_t row, std::size_t column) {
    return numbers.units[(row * width) + column];
  };
  const auto down = [&](std::size_t column, std::size_t row) { return across(row, column); };
  const std::size_t size = width == height ? width - 1 : std::min(width, height);
  const std::size_t right_sums =
      (height == size ? size : runs_that_add_up(size, height, numbers.places, down)) +
      (width == size ? size : runs_that_add_up(size, width, numbers.places, across));
  const bool named = (height == size || is_named_total(sheet.last_label)) &&
                     (width == size || is_named_total(sheet.last_heading));
  // A small table of plain numbers may add up by chance, as a multiplication table does.
  const bool by_chance = width == height && size < 4 && sheet.last_label.empty();
  const bool totals =
      (right_sums == 2 * size && !by_chance) || (named && (width != height || right_sums > size));
  const auto tell = [&](const std::string& message) {
    if (notify) notify({message, rows.back().line});
  };
  if (!totals) {
    if (named)
      tell("the last row and column don't add up, so they are read as weights, not totals");
    return;
  }
  const std::string_view one = height > size ? "row is" : "column is";
  tell(fmt::format("the last {} read as totals, and left out",
                   width == height ? "row and column are" : one));
  rows.resize(size);
  for (Row& row : rows) row.cells.resize(size);
}

}  // namespace
}  // namespace queens::formats

namespace queens {

WeightGrid read_weights(std::string_view text, const ReadWeightsOptions& options) {
  using namespace formats;
  const CleanText clean(text);
  Sheet sheet(read_grid(clean.plain(), Content::numbers, WeightGrid::kMaxSize));
  const DecimalMark mark = decimal_mark_of(cells_of(sheet.rows), clean.plain(), options);
  drop_totals(sheet, mark, options.notify);
  require_square(sheet.rows, WeightGrid::kMaxSize);
  const int size = static_cast<int>(sheet.rows.size());
  if (sheet.size.value_or(size) != size) {
    throw read_error(sheet.rows.front().line, "this grid has size {}, but the stated size is {}",
                     size, *sheet.size);
  }
  Scaled numbers = read_numbers(cells_of(sheet.rows), mark);
  return {size, std::move(numbers.units), numbers.places};
}

}  // namespace queens
