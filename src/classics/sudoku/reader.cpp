// Finds the nine rows among a text's lines, and the nine cells in each.
//
// The hard part is emptiness. A spreadsheet saves an empty row of the puzzle just as it saves the
// gap under a title, and an empty column just as a margin. So the rows and columns that have
// something in them are found first, and empty ones are added only if there is just one way to make
// nine.
#include <algorithm>
#include <set>
#include <utility>

#include "classics/common/arguments.hpp"
#include "classics/sudoku/cells.hpp"
#include "classics/sudoku/rules.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/grid.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"

namespace queens::classics::sudoku {
namespace {

using namespace formats;

constexpr std::size_t kNine = kSize;

ReadError stray_cell(std::size_t line, std::string_view cell) {
  return read_error(line, "{} is neither a digit from 1 to 9 nor an empty cell", quote(cell));
}

/// A line that may be an empty row, or just a gap or a rule: `,,,,,,,,` or `- - - - - - - - -`.
bool is_doubtful(const Row& row) {
  return row.filled() == 0 || (is_rule(row.text) && row.cells.size() == kNine);
}

/// The first thing in a line that is no cell. Where there is room for a label, the first may be
/// one.
std::optional<std::string_view> stray_in(const Row& row) {
  if (const std::string_view all = trim(row.text, kListPunctuation); is_date(all)) return all;
  for (std::size_t column = row.cells.size() > kNine ? 1 : 0; column < row.cells.size(); ++column) {
    if (!digit_in(row.cells[column])) return row.cells[column];
  }
  return std::nullopt;
}

/// A blank line or a rule that can't be taken for an empty row.
bool is_spacing(const Row& row) {
  if (row.filled() == 0) return row.cells.size() < kNine;
  if (is_rule(row.text)) return row.cells.size() != kNine || stray_in(row);
  return has(row.text, "---") && has_only(row.text, "-+|.:' \t");
}

/// The lines that are made of cells, as far as is needed to see that there are too many.
Table candidate_rows(std::string_view text, LeftOut& left_out) {
  constexpr std::size_t kLongestLine = 4000;
  constexpr std::size_t kMostDoubtful = 10'000;
  const auto is_given = [](const std::string& cell) { return digit_in(cell) > 0; };
  Table rows;
  std::size_t sure = 0;
  std::optional<Row> damaged;  // With few givens, a row with a word in it looks like a title.
  Lines lines(text);
  for (std::optional<TextLine> line; sure < 3 * kNine && (line = lines.next());) {
    if (is_comment(line->text)) continue;
    if (line->text.size() > kLongestLine)
      throw read_error(line->number, "this line is too long to be part of a puzzle");
    const std::string_view data = without_comment(line->text);
    Row row{cells_on(data), line->number, data};
    if (is_spacing(row)) continue;
    if (const std::optional<std::string_view> stray = stray_in(row); !stray) {
      sure += is_doubtful(row) ? 0 : 1;
      if (!is_doubtful(row) || rows.size() < kMostDoubtful) rows.push_back(std::move(row));
    } else if (is_prose(data) || (row.filled() == kNine && is_numbering(row.cells))) {
      left_out.add(row.line, "is not a row of the puzzle");
      if (!damaged && row.cells.size() >= kNine && std::ranges::any_of(row.cells, is_given))
        damaged = std::move(row);
    } else {
      throw stray_cell(row.line, *stray);
    }
  }
  if (damaged && sure < kNine && damaged->cells.size() == usual_width(rows))
    throw stray_cell(damaged->line, stray_in(*damaged).value());
  return rows;
}

/// The ways in which the sure rows write an empty cell.
std::set<std::string> empty_marks(const Table& rows) {
  std::set<std::string> marks;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      if (!is_doubtful(row) && digit_in(cell) == 0) marks.insert(cell);
    }
  }
  return marks;
}

/// `used` rows or columns have something in them, with empty ones before and after. This says how
/// many of those before belong to the puzzle, if only one number would make nine in all.
std::optional<std::size_t> taken_from_before(std::size_t before, std::size_t used,
                                             std::size_t after) {
  if (used > kNine) return std::nullopt;
  const std::size_t wanted = kNine - used;
  const std::size_t least = wanted - std::min(after, wanted);
  return least == std::min(before, wanted) ? std::optional(least) : std::nullopt;
}

/// A first row such as `1 2 3 ... 9` numbers the columns if the puzzle has rows enough without it.
void drop_heading(Table& rows, LeftOut& left_out) {
  const auto first = std::ranges::find_if_not(rows, is_doubtful);
  if (first == rows.end() || first->filled() != kNine || !is_numbering(first->cells)) return;
  const auto below = static_cast<std::size_t>(rows.end() - first - 1);
  const auto sure_below = below - std::count_if(first, rows.end(), is_doubtful);
  if (below < kNine) return;
  if (sure_below < kNine) {
    throw read_error(first->line,
                     "this line may number the columns or be the first row; remove it, or write 0 "
                     "in the puzzle's empty cells");
  }
  left_out.add(first->line, "numbers the columns");
  rows.erase(rows.begin(), first + 1);
}

/// Leaves exactly nine.
void settle_rows(Table& rows) {
  const auto sure = std::ssize(rows) - std::ranges::count_if(rows, is_doubtful);
  if (sure >= kSize) std::erase_if(rows, is_doubtful);
  if (sure >= 2 * kSize || (sure > kSize && rows[kNine].cells.size() == kCells))
    throw read_error(rows[kNine].line, "a second puzzle starts here, but a file may hold only one");
  if (sure > kSize) throw read_error(rows[kNine].line, "this is a tenth row, but a puzzle has 9");
  if (rows.size() < kNine) {
    throw read_error(rows.back().line, "the puzzle ends here after {}, but it must have 9",
                     plural(rows.size(), "row"));
  }
  if (rows.size() == kNine) return;
  const std::size_t before = std::ranges::find_if_not(rows, is_doubtful) - rows.begin();
  std::size_t after = 0;
  for (const Row& row : rows) after = is_doubtful(row) ? after + 1 : 0;
  const auto taken =
      sure == 0 ? std::nullopt : taken_from_before(before, rows.size() - before - after, after);
  if (!taken) {
    throw read_error(std::ranges::find_if(rows, is_doubtful)->line,
                     "this empty row may or may not be one of the puzzle's; remove the spare rows, "
                     "or write 0 in the puzzle's empty cells");
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<int>(before - *taken));
  rows.resize(kNine);
}

ReadError wrong_width(const Row& row) {
  return read_error(row.line, "this line has {}, but a row has 9 and a whole puzzle 81",
                    plural(row.cells.size(), "cell"));
}

/// Whether the first cells are `1` to `9`, `A` to `I`, `r1:` to `r9:` or the like.
bool has_labels(Table rows) {
  for (Row& row : rows) {
    if (row.cells.size() <= kNine) return false;
    row.cells[0] = std::string(trim(row.cells[0], ":.)"));
  }
  return has_row_numbers(rows);
}

/// Leaves exactly nine in each row.
void settle_columns(Table& rows) {
  if (has_labels(rows)) drop_first_column(rows);
  const std::size_t width = usual_width(rows);
  std::size_t before = width;
  std::size_t end = 0;
  for (Row& row : rows) {
    if (row.filled() == 0) row.cells.resize(width);
    if (row.cells.size() != width) throw wrong_width(row);
    for (std::size_t column = 0; column < width; ++column) {
      if (row.cells[column].empty()) continue;
      before = std::min(before, column);
      end = std::max(end, column + 1);
    }
  }
  if (width == kNine) return;
  if (end < before || end - before > kNine) throw wrong_width(rows.front());
  const auto taken = taken_from_before(before, end - before, width - end);
  if (!taken) {
    throw read_error(
        rows.front().line,
        "the rows have {} cells, and it is not clear which of the empty columns are the "
        "puzzle's; remove the spare ones, or write 0 in the puzzle's empty cells",
        width);
  }
  for (Row& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<int>(before - *taken));
    row.cells.resize(kNine);
  }
}

/// Whether the puzzle is all on its first line. If so, that is the only line left.
bool settle_one_line(Table& rows) {
  const auto first = std::ranges::find_if_not(rows, is_doubtful);
  if (first == rows.end()) return false;
  // A row of a wide spreadsheet may have many cells, but few of them are filled.
  if (first->cells.size() != kCells && first->filled() < kCells / 2) return false;
  std::erase_if(rows, is_doubtful);
  const Row& row = rows.front();
  if (row.cells.size() > kCells && row.cells.size() % kCells == 0)
    throw read_error(row.line, "this line has several puzzles, but a file may hold only one");
  if (row.cells.size() != kCells) throw wrong_width(row);
  if (rows.size() > 1)
    throw read_error(rows[1].line, "a second puzzle starts here, but a file may hold only one");
  return true;
}

}  // namespace

Grid read(std::string_view text, const ReadOptions& options) {
  const CleanText clean(text);
  LeftOut left_out(options.notify);
  Table rows = candidate_rows(clean.plain(), left_out);
  // A doubtful line is an empty row only if other rows write their empty cells in that way.
  const std::set<std::string> marks = empty_marks(rows);
  std::erase_if(rows, [&](const Row& row) {
    return is_doubtful(row) && !marks.contains(row.cells[0]) &&
           (!marks.empty() || row.filled() > 0);
  });
  if (rows.empty()) throw read_error(0, "there is no puzzle in it");

  const bool one_line = settle_one_line(rows);
  if (options.format && one_line != (options.format == InputFormat::line)) {
    throw read_error(Setting::input_format, rows.front().line, "this line is {}",
                     one_line ? "a whole puzzle, not a row" : "not a whole puzzle of 81 cells");
  }
  if (!one_line) {
    for (const Row& row : rows) {
      if (row.cells.size() < kNine) throw wrong_width(row);
    }
    drop_heading(rows, left_out);
    settle_rows(rows);
    settle_columns(rows);
  }
  left_out.finish();

  Grid puzzle{};
  for (int next = 0; const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      const std::optional<int> digit = digit_in(cell);
      if (!digit) throw stray_cell(row.line, cell);
      puzzle[next++] = *digit;
    }
  }
  return puzzle;
}

}  // namespace queens::classics::sudoku
