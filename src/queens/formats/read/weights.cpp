#include <algorithm>
#include <utility>

#include <queens/weights.hpp>

#include "queens/formats/read/table.hpp"
#include "text/amounts.hpp"
#include "text/decode.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

bool is_text(std::string_view cell) { return !is_amount(cell); }

/// A row with a slip in it is still mostly numbers, and will be refused.
bool is_caption(const TableRow& row) {
  const auto numbers = std::ranges::count_if(row.cells, is_amount);
  return 2 * numbers <= std::ssize(row.cells) - (row.cells.size() == 2 && numbers == 1 ? 1 : 0);
}

bool is_total(std::string_view cell) {
  return equal_ignoring_case(cell.substr(0, 5), "total") ||
         equal_ignoring_case(cell.substr(0, 3), "sum");
}

/// `8`, `8 8` or `n = 8`, above a grid that is wider than it.
std::optional<int> size_in(const TableRow& row, std::size_t width) {
  const Cells& cells = row.cells;
  const bool named = to_lower(cells.front().empty() ? ' ' : cells.front().front()) == 'n' &&
                     (cells.front().size() == 1 || has("=:", cells.front()[1]));
  const bool bare = cells.size() < width && cells.size() <= 2 && cells.front() == cells.back();
  if (!bare && (!named || cells.size() > 3)) return std::nullopt;
  return to_integer<int>(trim(cells.back(), "nN=: "));
}

class Trimmer {
 public:
  explicit Trimmer(Table& table) : table_(table) {}

  /// Leaves only the numbers, and returns the size if a line gave it.
  std::optional<int> trim() {
    drop_lines_around();
    if (table_.empty()) return size_;
    drop_labels();
    if (total_column_) {
      for (TableRow& row : table_) row.cells.resize(std::max<std::size_t>(row.cells.size(), 1) - 1);
    }
    return size_;
  }

 private:
  void drop_lines_around() {
    const std::size_t width = usual_width(table_);
    if (table_.size() == 2 && width == 1 && table_.front().cells == Cells{"1"}) {
      table_.erase(table_.begin());
    }
    for (; table_.size() > 1; table_.erase(table_.begin())) {
      const TableRow& top = table_.front();
      const bool short_title = top.cells.size() < width && is_text(top.cells.front());
      const bool heading = is_text(top.cells.front()) &&
                           is_column_header({top.cells.begin() + 1, top.cells.end()}) &&
                           table_.size() >= width;
      const std::optional<int> size = size_in(top, width);
      if (!size && !is_caption(top) && !short_title && !heading) break;
      if (size) size_ = size;
      total_column_ = top.cells.size() + 1 >= width && width > 2 && is_total(top.cells.back());
    }
    for (; table_.size() > 1; table_.pop_back()) {
      const TableRow& last = table_.back();
      const bool short_note = last.cells.size() < width && is_text(last.cells.front());
      if (!is_caption(last) && !short_note && !is_total(last.cells.front())) break;
    }
  }

  void drop_labels() {
    const std::size_t width = usual_width(table_) - (total_column_ ? 1 : 0);
    const bool short_heading = table_.front().cells.size() + 1 == width && table_.size() == width;
    if ((short_heading || table_.size() == width + 1) && is_column_header(table_.front().cells)) {
      table_.erase(table_.begin());
    }
    const auto is_named = [](const TableRow& row) { return is_text(row.cells.front()); };
    if (width > 1 && (std::ranges::all_of(table_, is_named) ||
                      (table_.size() + 1 == width && has_row_numbers(table_)))) {
      drop_first_column(table_);
    }
  }

  Table& table_;
  std::optional<int> size_;
  bool total_column_ = false;
};

}  // namespace

}  // namespace queens::formats

namespace queens {

WeightGrid read_weights(std::string_view raw, const ReadWeightsOptions& options) {
  using namespace formats;
  std::optional<DecimalMark> mark = options.decimal_mark;
  const std::string text = decode(std::string(raw), spell_rules);
  Table table = split_table(Lines(text), Content::numbers);
  const std::optional<int> stated = Trimmer(table).trim();
  require_square(table, WeightGrid::kMaxSize);
  const WeightGrid grid{.size = static_cast<int>(table.size())};
  if (stated && stated != grid.size) {
    throw read_error(table.front().line, "this grid has size {}, but the stated size is {}",
                     grid.size, *stated);
  }
  std::vector<Cell> cells;
  for (const TableRow& row : table) {
    for (const std::string_view cell : row.cells) cells.push_back({cell, row.line});
  }
  if (!mark) {
    const auto [shown, in_doubt] = find_decimal_mark(cells);
    // A decimal comma comes with semicolons. Without them, 1.234 very likely has decimals.
    if (in_doubt && (has(text, ';') || has(in_doubt->text, ','))) refuse_doubtful_amount(*in_doubt);
    if (in_doubt && options.notify) {
      options.notify({quote(in_doubt->text) + " is read as having decimals",
                      in_doubt->line,
                      {Setting::decimal_mark}});
    }
    mark = shown.value_or(DecimalMark::point);
  }
  Amounts amounts = read_amounts(cells, *mark);
  return {grid.size, std::move(amounts.units), amounts.places};
}

}  // namespace queens
