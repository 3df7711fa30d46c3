// Finds the puzzles in a text by counting cells.
//
// A line with the cells of a row or of a whole puzzle is one, whatever else it resembles. A line
// that nearly has them is refused, and one with far fewer can't be data. A spreadsheet saves an
// empty row or column of the puzzle just as it saves a margin, so those are taken only if there is
// just one way to make up the number.
#include <algorithm>
#include <deque>
#include <ranges>
#include <span>
#include <utility>

#include <queens/classics/sudoku.hpp>

#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/grid.hpp"
#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::sudoku {
namespace {

using namespace formats;

constexpr std::size_t kSide = kSize;
constexpr std::size_t kLongestLine = 4000;

/// 0 for any way of writing an empty cell; nothing for text that is no cell.
std::optional<int> digit_in(std::string_view cell) {
  if (cell.empty() || is_among(lower_case(cell), ". _ - * ? x · • □ -1 -1.0 none null nan na"))
    return 0;
  // `5.0` is a program's 5, but `005` is three cells.
  if (cell.size() > 1 && !has(".eE", cell[1])) return std::nullopt;
  const int digit = to_whole_number(cell).value_or(-1);
  return digit >= 0 && digit <= kSize ? std::optional(digit) : std::nullopt;
}

bool is_cell(const std::string& cell) { return digit_in(cell).has_value(); }

/// What stands between the separators. A line may have one between its boxes and another in them.
Cells pieces_on(std::string_view line) {
  Cells pieces;
  for (const Cells& row : rows_on(line, Content::marks, kLongestLine)) {
    for (std::string_view cell : row) {
      const bool words =
          has_letter(cell) && !has_any(cell, "xX,") && std::ranges::count(cell, ' ') < 2;
      if (cell.empty() || words) pieces.emplace_back(std::exchange(cell, ""));
      for (std::string_view piece; !(piece = take_token(cell, " \t,;|/")).empty();)
        pieces.emplace_back(piece);
    }
  }
  return pieces;
}

/// They may be anything, and a row's label is one of them. Cells may run together, as in
/// `53. .7. ...`, but only in even pieces: the `10` of `5 3 10 . . . . .` is not two cells.
Cells cells_on(std::string_view line) {
  Cells pieces = pieces_on(line);
  if (pieces.size() >= kSide && std::ranges::all_of(pieces, is_cell)) return pieces;
  Cells runs = pieces;
  std::erase(runs, "");
  if (runs.empty() || (runs.size() < pieces.size() && runs[0].size() == 1)) return pieces;
  const std::size_t length = count_graphemes(runs.back());
  const bool label = count_graphemes(runs[0]) != length;
  Cells cells(label ? 1 : 0, runs[0]);
  for (const std::string& run : std::span(runs).subspan(cells.size())) {
    if (count_graphemes(run) != length) return pieces;
    std::ranges::move(graphemes_of(run, length), std::back_inserter(cells));
  }
  const bool whole = label ? cells.size() == kSide + 1 : runs.size() != kSide || length == kSide;
  return whole ? cells : pieces;
}

[[noreturn]] void refuse_line(const Row& row) {
  const auto stray = std::ranges::find_if_not(row.cells, is_cell);
  if (stray != row.cells.end() && row.filled() <= kSide + 1) {
    throw read_error(row.line, "{} is neither a digit from 1 to {} nor an empty cell",
                     quote(*stray), kSide);
  }
  throw read_error(row.line,
                   "this line has {0}, but a row has {1} and a whole puzzle {2}; only {1} x {1} "
                   "puzzles can be read{3}",
                   plural(row.cells.size(), "cell"), kSide, kCells,
                   row.cells.size() < kSide ? ", and a space is no cell" : "");
}

/// `,,,,,,,,` or `- - - - - - - - -` may be an empty row, or just a gap or a ruled line.
bool is_bare(const Row& row) {
  return has_only(row.cell(0), "-_*") &&
         std::ranges::count(row.cells, row.cell(0)) == std::ssize(row.cells);
}

bool is_heading(const Row& row) { return row.filled() == kSide && is_numbering(row.cells); }

/// Where the puzzle starts among rows or columns, if just one stretch takes in all that are used.
std::size_t only_start(const std::vector<bool>& used, std::size_t line, std::string_view what) {
  const std::size_t first = std::ranges::find(used, true) - used.begin();
  const std::size_t end = std::ranges::find(used | std::views::reverse, true).base() - used.begin();
  const std::size_t start = std::max(end, kSide) - kSide;
  if (start == std::min(first, used.size() - kSide)) return start;
  throw read_error(line,
                   "it is not clear which of the empty {} are the puzzle's; remove the spare ones, "
                   "or write 0 in the puzzle's empty cells",
                   what);
}

/// Leaves kSide rows. `damaged` is a line that may be a row with much missing.
void settle_rows(Table& rows, const std::optional<Row>& damaged) {
  Cells marks;
  for (const Row& row : rows) {
    if (!is_bare(row)) marks.insert(marks.end(), row.cells.begin(), row.cells.end());
  }
  // A bare line is no row if the others write their empty cells in another way.
  std::erase_if(marks, [](const std::string& cell) { return digit_in(cell) != 0; });
  std::erase_if(rows, [&](const Row& row) {
    return is_bare(row) && !marks.empty() && std::ranges::count(marks, row.cells[0]) == 0;
  });
  const auto sure = [&] { return rows.size() - std::ranges::count_if(rows, is_bare); };
  const auto top = std::ranges::find_if_not(rows, is_bare);
  if (rows.end() - top > kSize && is_heading(*top)) {
    if (sure() <= kSide)
      throw read_error(top->line,
                       "this line may number the columns or be a row; write 0 in empty cells");
    rows.erase(rows.begin(), top + 1);
  }
  if (sure() == kSide) std::erase_if(rows, is_bare);
  if (damaged && sure() < kSide) refuse_line(*damaged);
  if (rows.size() < kSide) {
    throw read_error(rows.back().line, "the puzzle ends here after {}, but it must have {}",
                     plural(rows.size(), "row"), kSide);
  }
  std::vector<bool> used;
  for (const Row& row : rows) used.push_back(!is_bare(row));
  rows.erase(rows.begin(), rows.begin() + static_cast<int>(only_start(used, rows[0].line, "rows")));
  rows.resize(kSide);
}

/// The cells of kSide rows, without their labels and margins.
Cells cells_of(Table rows) {
  const std::size_t width = usual_width(rows);
  std::vector<bool> used(width);
  for (Row& row : rows) {
    if (row.filled() == 0) row.cells.resize(width);
    if (row.cells.size() != width) refuse_line(row);
    if (width > kSide && row.cells[0].size() > 1)
      row.cells[0] = std::string(trim(row.cells[0], ":.)"));
    for (std::size_t at = 0; at < width; ++at) used[at] = used[at] || !row.cells[at].empty();
  }
  if (width > kSide && has_row_numbers(rows)) used.erase(used.begin());
  if (std::ranges::count(used, true) > kSize) refuse_line(rows[0]);
  const std::size_t start = width - used.size() + only_start(used, rows[0].line, "columns");
  Cells cells;
  for (const Row& row : rows) {
    const auto own = std::span(row.cells).subspan(start, kSide);
    if (!std::ranges::all_of(own, is_cell)) refuse_line(row);
    cells.insert(cells.end(), own.begin(), own.end());
  }
  return cells;
}

struct Puzzle {
  Grid givens{};
  std::size_t line = 0;
  InputFormat format = InputFormat::rows;
};

class PuzzleFinder {
 public:
  PuzzleFinder(std::string_view text, Remarks& remarks) : lines_(text), remarks_(remarks) {}

  std::optional<Puzzle> next() {
    for (std::optional<TextLine> line; found_.empty() && (line = lines_.next());) read(*line);
    if (found_.empty()) end_rows();
    if (found_.empty()) return std::nullopt;
    const Puzzle puzzle = found_.front();
    found_.pop_front();
    return puzzle;
  }

  std::optional<Row> short_line;  ///< The first that has only cells, but too few.

 private:
  void read(const TextLine& line) {
    std::string_view text = trim(line.text);
    if (starts_like_comment(text) || (text.starts_with('#') && !has_any(text, ",;\t"))) return;
    if (text.size() > kLongestLine)
      throw read_error(line.number, "this line is too long to be part of a puzzle");
    text = line.text.substr(0, std::min(line.text.find(" #"), line.text.find(" //")));
    if (read_whole_puzzles(text, line.number)) return;
    std::string dotted(without_code(text));
    Row row{cells_on(dotted), line.number};
    // Between bars, an underscore is a cell in `_34|678|91_`, and padding in `|_5_|_3_|___|`.
    std::ranges::replace(dotted, '_', '.');
    const Cells barred = has(text, '|') && has(text, '_') ? cells_on(dotted) : Cells();
    if (barred.size() == kSide && std::ranges::all_of(barred, is_cell)) row.cells = barred;

    const std::size_t size = row.cells.size();
    const std::size_t cells = std::ranges::count_if(row.cells, is_cell);
    const bool ruled = is_rule(text) || (has(text, "---") && has_only(text, "-+|.:' \t"));
    if (cells == kCells && size == kCells && !ruled) return add_line(row.cells, row.line);
    if (ruled ? size != kSide || cells != kSide : row.filled() == 0 && size < kSide) return;
    // `2026-03-10` is too long for a row, and writes its empty cells in two ways.
    const bool date = size == kSide + 1 && trim(text, " \t,;").size() == size && has(text, '0') &&
                      has_any(text, ".-");
    const bool label = size > kSide && row.filled() > 1 && !is_cell(row.cells[0]);
    if (size >= kSide && row.filled() <= kSide + 1 && cells + (label ? 1 : 0) == size && !date)
      return add_row(std::move(row));
    const bool nearly = cells > size - row.filled() && cells + 2 >= kSide && 3 * cells > 2 * size;
    if (nearly && !date && !is_heading(row)) refuse_line(row);
    remarks_.leave_out(row.line, "is not a row of the puzzle");
    if (cells == size && !date && !short_line) short_line = row;
    if (sure_ > 0 && !below_row_) below_row_ = row;
  }

  /// The other words on such a line, such as a name or a rating, can't be cells.
  bool read_whole_puzzles(std::string_view text, std::size_t line) {
    for (std::string_view word; !(word = take_token(text, " \t\n,;:=|#\"'()[]{}")).empty();) {
      if (word.size() == kCells && has_only(word, "0123456789._-*?xX") && !is_rule(word))
        add_line(graphemes_of(word, kCells), line);
    }
    return !found_.empty();
  }

  void add_line(const Cells& cells, std::size_t line) {
    end_rows();
    add(cells, {.line = line, .format = InputFormat::line});
  }

  void add_row(Row row) {
    constexpr std::size_t kMostRows = 10'000;
    if (!is_bare(row)) {
      if (sure_ == wanted_) end_rows();
      if (sure_++ == 0) wanted_ = is_heading(row) ? kSide + 1 : kSide;
      between_rows_ = below_row_;
    }
    if (!is_bare(row) || rows_.size() < kMostRows) rows_.push_back(std::move(row));
  }

  void end_rows() {
    Table rows = std::exchange(rows_, {});
    below_row_.reset();
    if (std::exchange(sure_, 0) == 0 && (any_ || rows.size() != kSide)) return;
    settle_rows(rows, between_rows_ ? between_rows_ : short_line);
    short_line.reset();
    add(cells_of(rows), {.line = rows[0].line});
  }

  void add(const Cells& cells, Puzzle puzzle) {
    std::ranges::transform(cells, puzzle.givens.begin(),
                           [](auto& cell) { return *digit_in(cell); });
    const auto is_mark = [](auto& cell) { return digit_in(cell) == 0 && !has_only(cell, "0"); };
    if (std::ranges::count(cells, "0") > 0 && std::ranges::any_of(cells, is_mark) &&
        std::ranges::max(puzzle.givens) < kSize) {
      throw read_error(puzzle.line,
                       "0 may be an empty cell here, or one of the digits 0 to {}; write the "
                       "digits from 1, and the empty cells in one way",
                       kSide - 1);
    }
    found_.push_back(puzzle);
    any_ = true;
  }

  WholeRows lines_;
  Remarks& remarks_;
  std::deque<Puzzle> found_;
  bool any_ = false;
  Table rows_;                       // Of the puzzle that is being read,
  std::size_t sure_ = 0;             // how many of them are not bare,
  std::size_t wanted_ = kSide;       // and how many may be, with a heading.
  std::optional<Row> below_row_;     // The first line that is left out below one of those,
  std::optional<Row> between_rows_;  // once another has followed.
};

bool is_solution(const Grid& filled, const Grid& puzzle) {
  return std::ranges::equal(filled, puzzle, [](int digit, int given) {
    return digit > 0 && (given == 0 || given == digit);
  });
}

Grid read_one(std::string_view text, const ReadOptions& options) {
  Remarks remarks;
  PuzzleFinder finder(text, remarks);
  std::optional<Puzzle> puzzle = finder.next();
  if (!puzzle && finder.short_line) refuse_line(*finder.short_line);
  if (!puzzle)
    throw read_error(0, "there is no puzzle in it; a row has {} cells, and a space is no cell",
                     kSide);
  if (options.format.value_or(puzzle->format) != puzzle->format) {
    throw read_error(Setting::input_format, puzzle->line, "this line is {}",
                     puzzle->format == InputFormat::line ? "a whole puzzle, not a row"
                                                         : "a row, not a whole puzzle");
  }
  std::optional<Puzzle> other = finder.next();
  if (other && is_solution(puzzle->givens, other->givens)) std::swap(puzzle, other);
  if (other && is_solution(other->givens, puzzle->givens)) {
    remarks.leave_out(other->line, "starts the puzzle's solution");
    other = finder.next();
  }
  if (other)
    throw read_error(other->line, "a second puzzle starts here, but a file may hold only one");
  remarks.report(options.notify);
  return puzzle->givens;
}

}  // namespace

Grid read(std::string_view text, const ReadOptions& options) {
  return read_clean(text, [&](const CleanText& clean) { return read_one(clean.plain(), options); });
}

}  // namespace queens::classics::sudoku
