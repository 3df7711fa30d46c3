// A grid that gives each square the letter, number or colour of its region. The grid is found by
// its shape, so anything may stand around it: a title, JSON, or the rest of a source file.
#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <utility>

#include "queens/formats/read/form.hpp"
#include "queens/formats/read/marks.hpp"
#include "queens/formats/read/readers.hpp"
#include "text/colours.hpp"
#include "text/error.hpp"
#include "text/grid.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

constexpr std::size_t kMaxRegionsSize = 1000;

using Rows = std::span<const Row>;

struct Label {
  int region = 0;
  std::size_t squares = 0;
  std::string_view as_typed{};
  Square first{};
};

/// Shorter first, so that 2 comes before 10.
struct ByLength {
  bool operator()(const std::string& one, const std::string& other) const {
    return one.size() != other.size() ? one.size() < other.size() : one < other;
  }
};
using Labels = std::map<std::string, Label, ByLength>;

enum class Case { matters, ignored };

std::string key_of(std::string_view label, Case letters) {
  return letters == Case::ignored ? caseless(label) : normalised(label);
}

Labels labels_of(Rows rows, Case letters = Case::ignored) {
  Labels labels;
  for (int row = 0; row < std::ssize(rows); ++row) {
    Label* label = nullptr;  // Most squares have their neighbour's, and need no search for it.
    for (int column = 0; const std::string& cell : rows[row].cells) {
      const Label fresh{.as_typed = cell, .first = {row, column++}};
      if (label == nullptr || label->as_typed != cell)
        label = &labels.try_emplace(key_of(cell, letters), fresh).first->second;
      ++label->squares;
    }
  }
  for (int region = 0; auto& entry : labels) entry.second.region = region++;
  return labels;
}

/// Rows such as `AABB`, a line each or several to a line, become a cell for each character.
Table with_runs_split(Table table) {
  const auto is_runs = [](const Row& row) {
    const auto is_run = [&](std::string_view cell) {
      return count_graphemes(cell) == row.cells.size();
    };
    return row.cells.size() > 3 && std::ranges::all_of(row.cells, is_run);
  };
  const bool one_line_of_runs = std::ranges::count_if(table, is_runs) == 1 && table.size() < 4;
  const auto runs =
      std::ranges::count_if(table, [](const Row& row) { return row.cells.size() == 1; });
  const std::size_t width = usual_width(table);
  const auto others = std::ranges::count_if(
      table, [&](const Row& row) { return row.cells.size() == width && !is_prose(row.text); });
  const bool run_on_each_line = width == 1 || (runs > 2 && others == 0);
  Table split;
  for (Row& row : table) {
    if ((run_on_each_line && row.cells.size() == 1) || (one_line_of_runs && is_runs(row))) {
      for (const std::string& run : row.cells)
        split.push_back(
            {graphemes_of(run, kMaxRegionsSize + 1), row.line, row.text, row.after_gap});
    } else {
      split.push_back(std::move(row));
    }
  }
  return split;
}

/// `(1,1) (1,3)` would also fit as two regions on the 2 x 2 board.
bool is_two_squares(Rows rows) {
  const auto is_pair = [](const Row& row) { return std::ranges::all_of(row.cells, is_digits); };
  return rows.size() == 2 && std::ranges::all_of(rows, is_pair) &&
         (rows[0].line == rows[1].line || has(rows[0].text, '('));
}

/// Whether it has labels that no drawn board has, and more than a slip would explain.
bool has_own_labels(Rows rows) {
  if (is_two_squares(rows)) return false;
  const Labels labels = labels_of(rows);
  std::size_t own = 0;
  std::size_t squares = 0;
  for (const auto& [key, label] : labels) {
    // `O` is a region's letter too, where there are as many labels as regions and no dots.
    const std::optional<char> mark = mark_of(folded(label.as_typed));
    const bool may_be_region = labels.size() == rows.size() && !labels.contains(".");
    if (mark && !(has("O*@", *mark) && may_be_region)) continue;
    ++own;
    squares += label.squares;
  }
  if (labels.size() == rows.size()) return rows.size() > 1 && squares > (rows.size() > 3 ? 1U : 0U);
  return own >= 2 && rows.size() >= 3;
}

/// The square in some rows of one width, without a heading or row numbers.
std::optional<Table> square_in(Rows rows) {
  const std::size_t width = rows.front().cells.size();
  const auto is_puzzle = [&] {
    const Labels labels = labels_of(rows);
    return rows.size() == width && labels.size() == width && !labels.contains("");
  };
  for (const std::size_t headings : {0, 1}) {
    const Rows body = rows.subspan(std::min(headings, rows.size()));
    if (width > 2 && body.size() + 1 == width && has_row_numbers(body) && !is_puzzle()) {
      Table numbered(body.begin(), body.end());
      drop_first_column(numbered);
      return numbered;
    }
  }
  if (rows.size() == width) return Table(rows.begin(), rows.end());
  if (rows.size() != width + 1) return std::nullopt;
  // One row too many is a title or a note only if it brings labels of its own.
  for (const Rows body : {rows.subspan(1), rows.first(width)}) {
    const bool headed = body.data() != rows.data() && is_numbering(rows.front().cells);
    if (headed || labels_of(rows).size() > labels_of(body).size() + 1)
      return Table(body.begin(), body.end());
  }
  return std::nullopt;
}

/// Every square grid in the table that has few enough labels to be a board or a puzzle.
std::vector<Table> squares_in(const Table& table) {
  std::vector<Table> squares;
  const auto keep = [&](Rows rows) {
    std::optional<Table> square = square_in(rows);
    if (!square || labels_of(*square).size() > square->size() + 2) return false;
    squares.push_back(std::move(*square));
    return true;
  };
  for (auto start = table.begin(); start != table.end();) {
    const std::size_t width = start->cells.size();
    const auto end =
        std::find_if(start, table.end(), [&](const Row& row) { return row.cells.size() != width; });
    // Blank lines may stand between all the rows, or only between grids.
    for (const bool whole = keep({start, end}); !whole && start != end;) {
      const auto gap = std::find_if(start + 1, end, [](const Row& row) { return row.after_gap; });
      keep({start, gap});
      start = gap;
    }
    start = end;
  }
  // Beside a real grid, a word on a line or two is no grid of size 1 or 2.
  const auto is_tiny = [](const Table& square) { return square.size() < 4; };
  if (!std::ranges::all_of(squares, is_tiny)) std::erase_if(squares, is_tiny);
  return squares;
}

/// Whether the row is about as wide as the grid, and nearly all of its labels are the grid's.
bool is_like_grid(const Row& row, const Labels& labels, std::size_t width) {
  const auto known = std::ranges::count_if(
      row.cells, [&](const std::string& cell) { return labels.contains(caseless(cell)); });
  return row.cells.size() + 2 >= width && row.cells.size() > 2 && !is_numbering(row.cells) &&
         known + 1 >= std::ssize(row.cells);
}

/// The rows that were meant as a grid, where they make no square.
Table damaged_grid(const Table& table) {
  const std::size_t width = usual_width(table);
  Table usual = table;
  std::erase_if(usual, [&](const Row& row) { return row.cells.size() != width; });
  const Labels labels = labels_of(usual);
  const auto belongs = [&](const Row& row) {
    return row.cells.size() == width || is_like_grid(row, labels, width);
  };
  if (table.empty()) return {};
  return {std::ranges::find_if(table, belongs),
          std::ranges::find_if(table | std::views::reverse, belongs).base()};
}

[[noreturn]] void refuse_labels(const Table& grid, const Labels& labels, const Reading& reading) {
  Notice notice{fmt::format("this {0} x {0} grid has {1}, but regions need exactly {0}",
                            grid.size(), plural(labels.size(), "label")),
                grid.front().line};
  if (labels.size() > grid.size()) {
    // The slip is among the rarest labels, and is likeliest the one that comes last in order.
    std::vector<Label> rarest;
    for (const auto& entry : labels) rarest.push_back(entry.second);
    std::ranges::sort(rarest, {},
                      [](const Label& label) { return std::pair(label.squares, -label.region); });
    std::vector<std::string> places;
    for (const Label& label : std::span(rarest).first(std::min<std::size_t>(rarest.size(), 3))) {
      if (label.squares > rarest.front().squares) break;
      places.push_back(fmt::format("{} at row {}, column {}", quote(label.as_typed),
                                   label.first.row + 1, label.first.column + 1));
    }
    notice.message +=
        fmt::format("; the rarest {} {}", places.size() == 1 ? "is" : "are", listed(places));
    notice.line = grid[rarest.front().first.row].line;
  } else if (!reading.options.format) {
    notice.settings = {Setting::input_format};
  }
  throw ReadError(notice);
}

Position regions_of(const Table& grid, const Reading& reading) {
  require_square(grid, kMaxRegionsSize);
  const std::size_t size = grid.size();
  Position position{.board = static_cast<int>(size), .line = grid.front().line};
  reading.require_size(position.board.size, kMaxRegionsSize, position.line);
  for (const Row& row : grid) {
    const auto empty = std::ranges::find(row.cells, "");
    if (empty == row.cells.end()) continue;
    throw read_error(row.line, "square {} of this row has no region",
                     empty - row.cells.begin() + 1);
  }
  const Case letters =
      labels_of(grid, Case::matters).size() == size ? Case::matters : Case::ignored;
  const Labels labels = labels_of(grid, letters);
  if (labels.size() != size) refuse_labels(grid, labels, reading);
  for (const auto& entry : labels)
    position.region_names.push_back(printable(entry.second.as_typed));
  for (const Row& row : grid) {
    for (const std::string& cell : row.cells)
      position.board.regions.push_back(labels.at(key_of(cell, letters)).region);
  }
  return position;
}

/// Between spaces, `light blue` is two cells. Refuses a table that would hold a grid if it were
/// one.
void refuse_split_colours(const Table& table) {
  const auto is_word = [](const std::string& cell) {
    return cell.size() > 2 && is_letter(cell[0]);
  };
  const auto is_split = [&](const std::string& one, const std::string& next) {
    return is_word(one) && is_word(next) && colour_meant_by(one + next);
  };
  const auto first = std::ranges::find_if(table, [&](const Row& row) {
    const auto pair = std::ranges::adjacent_find(row.cells, is_split);
    return pair != row.cells.end() && has(row.text, pair[0] + ' ' + pair[1]);
  });
  if (first == table.end()) return;
  Table joined = table;
  for (Row& row : joined) {
    Cells cells;
    for (std::string& cell : row.cells) {
      if (!cells.empty() && is_split(cells.back(), cell)) {
        cells.back() += ' ' + cell;
      } else {
        cells.push_back(std::move(cell));
      }
    }
    row.cells = std::move(cells);
  }
  if (std::ranges::none_of(squares_in(joined), has_own_labels)) return;
  const auto pair = std::ranges::adjacent_find(first->cells, is_split);
  throw read_error(first->line, "{} reads as two squares; put commas between the squares",
                   quote(pair[0] + ' ' + pair[1]));
}

/// Refuses a stray row beside the grid, and reports other rows of data.
void account_for_the_rest(const Table& table, const Table& grid, const Reading& reading) {
  const Labels labels = labels_of(grid);
  LeftOut left_out(reading.options.notify);
  for (std::size_t last = 0; const Row& row : table) {
    const bool outside = row.line < grid.front().line || row.line > grid.back().line;
    const bool beside = row.line + 1 == grid.front().line || row.line == grid.back().line + 1;
    if (!outside || row.line == last || is_numbering(row.cells) || stated_size(row.text)) continue;
    if (beside && is_like_grid(row, labels, grid.size())) {
      throw read_error(row.line, "this row has {}, but the grid beside it is {} x {}",
                       plural(row.cells.size(), "square"), grid.size(), grid.size());
    }
    const Census census(row.text);
    if (census.values + census.others < 3 || census.is_prose()) continue;
    left_out.add(last = row.line, "is not part of the regions");
  }
  left_out.finish();
}

}  // namespace

std::optional<Position> read_regions(std::string_view text, const Reading& reading) {
  const bool named = reading.options.format.has_value();
  const Table table = with_runs_split(read_grid(text, Content::marks, kMaxRegionsSize));
  const std::vector<Table> squares = squares_in(table);
  const auto grid = named ? squares.begin() : std::ranges::find_if(squares, has_own_labels);
  if (grid == squares.end()) {
    if (!named && !squares.empty() && squares.front().size() > 3) return std::nullopt;
    refuse_split_colours(table);
    const Table damaged = damaged_grid(table);
    const std::size_t width = usual_width(damaged);
    const bool near_square = damaged.size() + 2 >= width && damaged.size() <= (2 * width) + 2;
    const bool meant = named || (near_square && width >= 3 && has_own_labels(damaged));
    if (!meant) return std::nullopt;
    return regions_of(damaged, reading);
  }
  if (squares.size() > 1) {
    throw read_error(squares[1].front().line,
                     "a second puzzle starts here: the text has {} grids, but one is wanted",
                     squares.size() == 2 ? "two" : std::to_string(squares.size()));
  }
  Position position = regions_of(*grid, reading);
  account_for_the_rest(table, *grid, reading);
  return position;
}

}  // namespace queens::formats
