// Each row is first reduced to a string of marks. Rows gather until they make a square; if they
// don't by themselves, labels and a spreadsheet's empty margins are taken off.
#include <algorithm>
#include <string>
#include <vector>

#include <queens/write.hpp>

#include "queens/formats/read/forms.hpp"
#include "text/cells.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

constexpr char kQueen = 'Q';
constexpr char kEmpty = '.';
constexpr char kBlocked = '#';
constexpr char kBlank = ' ';  // A cell with nothing in it: an empty square, or a margin.
constexpr char kLabel = '?';  // A number that is no mark.

struct Row {
  std::string marks;
  std::size_t line;
};
using Rows = std::vector<Row>;

std::optional<char> mark_of(std::string_view cell) {
  if (cell.empty()) return kBlank;
  if (cell.size() == 1 && has("QqRrXx", cell[0])) return kQueen;
  if (cell.size() == 1 && has("._-", cell[0])) return kEmpty;
  if (cell == "#") return kBlocked;
  // `0100` and `10` are rows, not numbers.
  const std::optional<int> number = to_whole_number(cell);
  if (!number || (cell.size() > 1 && has_only(cell, "01"))) return std::nullopt;
  if (*number == 0) return kEmpty;
  return *number == 1 ? kQueen : kLabel;
}

[[noreturn]] void refuse_mark(std::string_view cell, std::size_t line) {
  throw read_error(
      line,
      "{} is not a mark for a queen (Q R X 1), an empty square (. _ - 0) or a blocked one (#)",
      quote(cell));
}

/// A row without separators, such as `.Q..`.
std::string marks_of_run(std::string_view run, std::size_t line) {
  std::string marks;
  while (!run.empty()) {
    std::string_view character = run;
    take_code_point(run);
    character.remove_suffix(run.size());
    if (character == " ") continue;
    const char mark = mark_of(character).value_or(kLabel);
    if (mark == kLabel) refuse_mark(character, line);
    marks += mark;
  }
  return marks;
}

bool is_blank(const Row& row) { return has_only(row.marks, " "); }

bool is_stack_of_squares(const Rows& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().marks.size();
  return width > 0 && rows.size() % width == 0 &&
         std::ranges::all_of(rows, [&](const Row& row) { return row.marks.size() == width; });
}

void drop_row_labels(Rows& rows) {
  for (const bool left : {true, false}) {
    const auto edge = [&](const Row& row) {
      return left ? row.marks.find_first_not_of(kBlank) : row.marks.find_last_not_of(kBlank);
    };
    const auto labelled = [&](const Row& row) {
      return !is_blank(row) && row.marks[edge(row)] == kLabel;
    };
    // Labels 0 and 1 look like marks, but a lone number among marks is a mistake.
    const auto labels = static_cast<std::size_t>(std::ranges::count_if(rows, labelled));
    if (labels == 0) continue;
    Rows kept = rows;
    std::erase_if(kept, is_blank);
    if (labels + 2 < kept.size()) return;
    for (Row& row : kept)
      row.marks.erase(left ? 0 : edge(row), left ? edge(row) + 1 : row.marks.size());
    rows = std::move(kept);
  }
}

Rows without_margins(Rows rows) {
  std::erase_if(rows, is_blank);
  std::vector<bool> used;
  for (const Row& row : rows) {
    used.resize(std::max(used.size(), row.marks.size()));
    for (std::size_t i = 0; i < row.marks.size(); ++i) used[i] = used[i] || row.marks[i] != kBlank;
  }
  for (Row& row : rows) {
    std::string kept;
    for (std::size_t i = 0; i < row.marks.size(); ++i) {
      if (used[i]) kept += row.marks[i];
    }
    row.marks = std::move(kept);
  }
  return rows;
}

Rows tidied(Rows rows) {
  drop_row_labels(rows);
  const auto marks_empty = [](const Row& row) { return has(row.marks, kEmpty); };
  if (std::ranges::any_of(rows, marks_empty)) return without_margins(std::move(rows));
  // Here a blank cell is an empty square, and a blank row may be part of the board.
  if (is_stack_of_squares(rows)) return rows;
  if (rows.size() > 1 && is_blank(rows.front()) && !is_blank(rows.back()) &&
      rows.size() == rows.back().marks.size() + 1) {
    rows.erase(rows.begin());  // A gap under a title.
    return rows;
  }
  // With a queen in every row, blank rows are gaps, and one blank column is a stray separator.
  Rows bare = without_margins(rows);
  const bool complete =
      is_stack_of_squares(bare) && bare.size() > 3 &&
      bare.front().marks.size() + 1 >= rows.front().marks.size() &&
      std::ranges::all_of(bare, [](const Row& row) { return has(row.marks, kQueen); });
  return complete ? bare : rows;
}

class DrawnReader {
 public:
  DrawnReader(const ReadOptions& options, const PositionVisitor& visit)
      : options_(options), visit_(visit) {}

  void add(Cells& cells, std::size_t line) {
    if (is_column_header(cells)) return;
    const auto is_run = [](std::string_view cell) { return !mark_of(cell); };
    const auto is_label = [&](std::string_view cell) {
      return is_digits(cell) && cells.size() > 1;
    };
    if (std::ranges::none_of(cells, is_run)) return add_cells(cells, line);
    // A mark as a cell of its own says that this is one row, so a run is a label or a mistake.
    const auto is_mark = [](std::string_view cell) { return !cell.empty() && mark_of(cell); };
    if (std::any_of(cells.begin() + 1, cells.end(), is_mark)) return add_cells(cells, line);
    if (is_label(cells.front()) && !has_only(cells[1], "01")) cells.erase(cells.begin());
    for (const std::string_view run : cells) {
      if (!run.empty()) add_row({marks_of_run(run, line), line});
    }
  }

  /// Some programs print a blank line after every row, so one ends a board only if it is whole.
  void after_blank_line() {
    constexpr std::size_t kMostMargins = 3;
    if (rows_.empty() || rows_.size() + kMostMargins < rows_.front().marks.size()) return;
    if (rows_.size() > rows_.front().marks.size() || is_stack_of_squares(tidied(rows_))) finish();
  }

  void finish() {
    const bool only_margin = std::ranges::all_of(rows_, is_blank) && !is_stack_of_squares(rows_);
    if (!only_margin) deliver(tidied(std::move(rows_)));
    rows_.clear();
    plain_ = true;
  }

 private:
  void add_cells(const Cells& cells, std::size_t line) {
    Row row{{}, line};
    for (const std::string_view cell : cells) {
      const std::optional<char> mark = mark_of(cell);
      if (!mark && !is_digits(cell)) refuse_mark(cell, line);
      row.marks += mark.value_or(kLabel);
    }
    add_row(std::move(row));
  }

  void add_row(Row row) {
    plain_ = plain_ && !has(row.marks, kBlank) && !has(row.marks, kLabel);
    rows_.push_back(std::move(row));
    if (plain_ && rows_.size() == rows_.front().marks.size()) finish();
  }

  /// Checks the shape, and hands over each square of rows.
  void deliver(const Rows& rows) const {
    for (std::size_t top = 0; top < rows.size();) {
      const std::size_t size = rows[top].marks.size();
      require_size(static_cast<long long>(size), kMaxDrawnSize, options_, rows[top].line);
      Position position{.board = static_cast<int>(size), .line = rows[top].line};
      for (std::size_t row = 0; row < size; ++row) {
        if (top + row == rows.size()) {
          throw read_error(rows.back().line, "the board is {} wide but ends after {}",
                           plural(size, "square"), plural(row, "row"));
        }
        read_row(rows[top + row], static_cast<int>(row), position);
      }
      visit_(position);
      top += size;
    }
  }

  static void read_row(const Row& row, int index, Position& position) {
    if (std::ssize(row.marks) != position.board.size) {
      throw read_error(row.line, "this row has {}, but the one on line {} has {}",
                       plural(row.marks.size(), "square"), position.line, position.board.size);
    }
    for (int column = 0; column < position.board.size; ++column) {
      if (row.marks[column] == kLabel) {
        throw read_error(row.line, "square {} of this row is a number other than 0 or 1",
                         column + 1);
      }
      if (row.marks[column] == kQueen) position.queens.push_back({index, column});
      if (row.marks[column] == kBlocked) position.board.blocked.push_back({index, column});
    }
  }

  const ReadOptions& options_;
  const PositionVisitor& visit_;
  Rows rows_;
  bool plain_ = true;  // No row so far needs tidying.
};

}  // namespace

void read_drawn(Lines lines, const ReadOptions& options, const PositionVisitor& visit) {
  DrawnReader reader(options, visit);
  while (const std::optional<TextLine> line = lines.next()) {
    if (line->kind == TextLine::Kind::data) {
      split_rows(line->text, [&](Cells& cells) { reader.add(cells, line->number); });
    }
    if (line->kind == TextLine::Kind::blank) reader.after_blank_line();
    if (line->kind == TextLine::Kind::caption) reader.finish();
  }
  reader.finish();
}

}  // namespace queens::formats
