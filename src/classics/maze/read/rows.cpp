// Finds a maze's rows. A line is a row if it has only marks. Other lines are titles above the rows
// and notes below them, and between them they are slips.
#include <algorithm>

#include "classics/maze/read/forms.hpp"
#include "text/error.hpp"
#include "text/grid.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace queens::classics::maze {
namespace {

using namespace formats;

constexpr std::size_t kWidest = Maze::kMaxSquares;

/// The rows on a line, as marks, and how many of their characters are no marks.
struct Parsed {
  std::vector<std::string> rows{};
  std::size_t strange = 0;
  std::string first_strange{};

  void add(std::string_view character, bool is_mark) {
    rows.back() += is_mark ? character[0] : '?';
    if (!is_mark && strange++ == 0) first_strange = character;
  }
};

Parsed parse_matrix_line(std::string_view line) {
  if (has_only(line, "01")) return {{std::string(line)}};
  const std::string plain = folded(without_comment(line));
  std::string_view data = plain;
  const auto lead_ins = lead_ins_of(without_tail(data));
  const auto announced = std::ranges::find_if(lead_ins, &LeadIn::announced);
  if (announced != lead_ins.end()) data = announced->data;
  Parsed parsed;
  for (Cells& cells : rows_on(data, Content::marks, kWidest)) {
    drop_empty_end(cells);
    cells.erase(cells.begin(), std::ranges::find_if_not(cells, &std::string::empty));
    if (cells.empty() || (cells.size() > 2 && is_numbering(cells))) continue;
    const auto is_run = [](std::string_view cell) {
      return cell.size() > 1 && has_only(cell, "01SE");
    };
    const bool runs = cells.size() == 1 || (cells.size() > 2 && std::ranges::all_of(cells, is_run));
    if (!runs) parsed.rows.emplace_back();
    for (const std::string& cell : cells) {
      if (runs) {
        parsed.rows.emplace_back();
        for (std::string_view rest = cell; !rest.empty();) {
          const std::string_view character = take_grapheme(rest);
          parsed.add(character, has("01SE", character[0]));
        }
        continue;
      }
      const std::optional<int> number = is_run(cell) ? std::nullopt : to_whole_number(cell);
      const std::string mark = number ? std::to_string(*number) : cell;
      parsed.add(mark, mark.size() == 1 && has("01SE", mark[0]));
    }
  }
  return parsed;
}

bool is_drawing_mark(char c) {
  return has(kDrawing.open, c) || has(kDrawing.walls, c) || has(kDrawing.starts, c) ||
         has(kDrawing.ends, c);
}

void add_drawn_row(std::string_view run, Parsed& parsed) {
  parsed.rows.emplace_back();
  while (!run.empty()) {
    const std::string_view character = take_grapheme(run);
    if (is_ascii(character[0])) {
      parsed.add(character, is_drawing_mark(character[0]));
      continue;
    }
    std::string_view first = character;
    const char32_t c = take_code_point(first).value_or(0);
    std::string mark = folded(character);
    if ((c >= U'─' && c <= U'■') || c == U'⬛' || c == U'🧱') mark = "#";
    if (c == U'·' || c == U'□' || c == U'⬜') mark = ".";
    parsed.add(mark, mark.size() == 1 && is_drawing_mark(mark[0]));
  }
}

Parsed parse_drawn_line(std::string_view line) {
  Parsed parsed;
  if (!has_any(line, ",;\t\"'[]") || (line.size() > 1 && trim(line).size() < 2)) {
    add_drawn_row(line, parsed);
    return parsed;
  }
  // In quotes, as a program's source has them, the spaces at a row's ends are squares.
  for (Tokens tokens(line); !tokens.at_end();) {
    const std::optional<std::string> quoted = tokens.take_string();
    if (!quoted) tokens.take();
    if (quoted && count_graphemes(*quoted) > 1) add_drawn_row(*quoted, parsed);
  }
  if (!parsed.rows.empty()) return parsed;
  const std::vector<LeadIn> lead_ins = lead_ins_of(line);
  const auto announced = std::ranges::find_if(lead_ins, &LeadIn::announced);
  for (const Cells& cells :
       rows_on(announced == lead_ins.end() ? line : announced->data, Content::marks, kWidest)) {
    std::string run;
    for (const std::string& cell : cells) {
      // A tab among touching squares stands for an unknown number of spaces.
      if (has(line, '\t') && count_graphemes(cell) > 1 && !has_any(line, ",;")) run += '\t';
      run += cell.empty() ? " " : cell;
    }
    add_drawn_row(run, parsed);
  }
  return parsed;
}

/// `Base` and `Go` are made of marks, but are words.
bool is_word_of_marks(std::string_view line) {
  const auto spells = [](char one, char next) { return is_letter(one) && has("abefgs", next); };
  return !has_any(line, "#.*+|@") &&
         (std::ranges::adjacent_find(line, spells) != line.end() || trim(line) == "Go");
}

/// The one or two numbers on a line such as `5 7`.
std::vector<int> size_on(std::string_view line) {
  constexpr std::size_t kLongest = 16;
  std::vector<int> numbers;
  if (line.size() > kLongest || !has_only(line, "0123456789 \t,;x")) return numbers;
  for (std::string_view piece; !(piece = take_token(line, " \t,;x")).empty();)
    numbers.push_back(piece[0] == '0' ? 0 : to_integer<int>(piece).value_or(0));
  const bool is_size = !numbers.empty() && numbers.size() <= 2 && std::ranges::min(numbers) > 0 &&
                       std::ranges::max(numbers) > 1;
  return is_size ? numbers : std::vector<int>();
}

class RowFinder {
 public:
  RowFinder(Parsed (*parse)(std::string_view), const Notify& notify)
      : parse_(parse), notify_(notify) {}

  /// Blank lines between the rows are kept, as rows of spaces.
  MazeRows find(std::string_view text) {
    for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
      if (rows_.empty() && size_.empty() && take_size(*line, lines)) continue;
      if (has_only(line->text, " ") || (rows_.empty() && has_only(line->text, " ,;\t"))) {
        if (!note_)
          rows_.push_back({std::string(has_only(line->text, " ") ? line->text : ""), line->number});
        if (!started_ && rows_.back().marks.empty()) rows_.clear();
        continue;
      }
      read(*line);
    }
    if (title_ && !rows_.empty() && title_width_ == rows_.back().marks.size()) refuse(*title_);
    if (note_ && note_width_ == rows_.front().marks.size()) refuse(*note_);
    return std::move(rows_);
  }

  void check_size(const MazeRows& rows) const {
    if (size_.empty() || rows.empty() || !notify_) return;
    const auto is_a_side = [&](std::size_t side) {
      return side == rows.size() || side == rows[0].marks.size();
    };
    if (std::ranges::all_of(size_, is_a_side)) return;
    notify_({fmt::format("this is read as the maze's size, but the maze is {} x {}", rows.size(),
                         rows[0].marks.size()),
             size_line_});
  }

 private:
  /// `11` above `10` is a row, and above a longer row it is a size.
  bool take_size(const TextLine& line, Lines ahead) {
    std::vector<int> numbers = size_on(line.text);
    const std::optional<TextLine> next = ahead.next();
    if (numbers.empty() || !next) return false;
    const bool like_a_row = numbers.size() == 1 && has_only(trim(line.text), "01");
    if (like_a_row && (trim(next->text).size() < 2 * trim(line.text).size() + 2)) return false;
    size_ = std::move(numbers);
    size_line_ = line.number;
    return true;
  }

  void read(const TextLine& line) {
    Parsed parsed = parse_(line.text);
    const bool underlines = !started_ && last_remark_ + 1 == line.number && last_remark_ > 0 &&
                            has_only(line.text, "-=_ ");
    if (parsed.strange > 0 || underlines || is_word_of_marks(line.text)) return skip(line, parsed);
    if (parsed.rows.empty() || (note_ && is_rule(line.text))) return;
    if (note_) refuse(*note_);
    started_ = true;
    for (std::string& marks : parsed.rows) {
      widest_ = std::max(widest_, marks.find_last_not_of(' ') + 1);
      rows_.push_back({std::move(marks), line.number});
      require_room(++filled_, widest_, line.number);
    }
  }

  void skip(const TextLine& line, const Parsed& parsed) {
    const bool comment =
        is_comment(line.text) && (parsed.strange > 2 || !line.text.starts_with('#'));
    if (!comment && !is_rule(folded(line.text)) && !is_prose(line.text)) refuse(line);
    last_remark_ = line.number;
    // A line with the maze's width that is nearly all marks is a row with a slip in it.
    const std::size_t width = parsed.rows.size() == 1 ? parsed.rows[0].size() : 0;
    const bool nearly_a_row = parsed.strange > 0 && 3 * parsed.strange <= width && !comment;
    if (!started_) {
      rows_.clear();
      title_ = line;
      title_width_ = nearly_a_row ? width : kNowhere;
    } else if (!note_ && !comment) {
      note_ = line;
      note_width_ = nearly_a_row ? width : kNowhere;
    }
  }

  [[noreturn]] void refuse(const TextLine& line) const {
    const Parsed parsed = parse_(line.text);
    if (parsed.strange == 0 || parsed.strange > 2)
      throw read_error(Setting::input_format, line.number, "{} is not a row of the maze",
                       quote(line.text));
    const auto row =
        std::ranges::find_if(parsed.rows, [](const auto& marks) { return has(marks, '?'); });
    throw read_error(line.number, "square {} of this row, {}, is neither open nor a wall",
                     row->find('?') + 1,
                     parsed.first_strange.empty() ? "which is empty" : quote(parsed.first_strange));
  }

  Parsed (*parse_)(std::string_view);
  const Notify& notify_;
  MazeRows rows_;
  std::vector<int> size_;
  std::size_t size_line_ = 0;
  std::optional<TextLine> title_;  // The last line above the rows,
  std::optional<TextLine> note_;   // and the first below them.
  std::size_t title_width_ = 0;
  std::size_t note_width_ = 0;
  std::size_t last_remark_ = 0;
  std::size_t filled_ = 0;
  std::size_t widest_ = 0;
  bool started_ = false;
};

bool is_blank(const MazeRow& row) { return has_only(row.marks, " "); }

/// Blank lines after every row mean nothing. One alone may part two mazes, so it is reported.
void drop_blank_rows(MazeRows& rows, const Notify& notify) {
  while (!rows.empty() && is_blank(rows.back())) rows.pop_back();
  const auto first = std::ranges::find_if_not(rows, is_blank);
  const auto gap = std::find_if(first, rows.end(), is_blank);
  if (gap != rows.end() && gap - first > 1 && notify)
    notify({"this line is blank, and the rows above and below it are read as one maze", gap->line});
  std::erase_if(rows, is_blank);
}

/// Where dots are the open squares, spaces only indent the rows or set their marks apart.
void drop_spacing(MazeRows& rows) {
  std::size_t indent = kNowhere;
  for (const MazeRow& row : rows) indent = std::min(indent, row.marks.find_first_not_of(' '));
  const auto is_spaced = [&](const MazeRow& row) {
    const std::string_view marks = trim(row.marks);
    for (std::size_t at = 0; at < marks.size(); ++at) {
      if ((marks[at] == ' ') != (at % 2 == 1)) return false;
    }
    return marks.empty() || row.marks[indent] != ' ';
  };
  const bool spaced = std::ranges::all_of(rows, is_spaced);
  for (MazeRow& row : rows) {
    row.marks.erase(0, std::min(indent, row.marks.size()));
    if (spaced) std::erase(row.marks, ' ');
  }
}

/// Spaces that make all the rows as long are squares, unless the maze has a wall around it.
bool has_open_right_edge(const MazeRows& rows) {
  if (rows.empty() || has(kDrawing.walls, rows.front().marks[0])) return false;
  return std::ranges::all_of(rows, [&](const MazeRow& row) {
    return row.marks.size() == rows.front().marks.size() && !has_any(row.marks, ".+|");
  });
}

}  // namespace

bool is_matrix(const Sample& sample) {
  std::ptrdiff_t lead = 0;
  for (const TextLine& line : sample.lines) {
    if (is_prose(line.text) && lead_ins_of(line.text).empty()) continue;
    if (size_on(line.text).empty() || sample.lines.size() == 1 || has_only(line.text, "01"))
      lead += std::ranges::count_if(folded(line.text), [](char c) { return c == '0' || c == '1'; });
    const Parsed drawn = parse_drawn_line(line.text);
    if (drawn.strange == 0 && !is_rule(line.text) && has_any(line.text, "#.X█"))
      lead -= std::ssize(line.text);
  }
  return lead > 0;
}

MazeRows matrix_rows(std::string_view text, const Notify& notify) {
  RowFinder finder(parse_matrix_line, notify);
  MazeRows rows = finder.find(text);
  drop_blank_rows(rows, notify);
  finder.check_size(rows);
  return rows;
}

MazeRows drawn_rows(std::string_view text, const Notify& notify) {
  RowFinder finder(parse_drawn_line, notify);
  MazeRows rows = finder.find(text);
  const auto any_row = [&](const auto& holds) { return std::ranges::any_of(rows, holds); };
  if (any_row([](const MazeRow& row) { return has(row.marks, '.'); })) drop_spacing(rows);
  // Editors drop the spaces at the end of a line, and sometimes add them.
  std::size_t width = 0;
  for (const MazeRow& row : rows) width = std::max(width, row.marks.find_last_not_of(' ') + 1);
  const bool spaces_are_open =
      any_row([](const MazeRow& row) {
        return !is_blank(row) && (has(trim(row.marks), ' ') || row.marks[0] == ' ');
      }) ||
      !any_row([](const MazeRow& row) { return has_any(row.marks, ".*_oO"); });
  if (has_open_right_edge(rows)) width = rows.front().marks.size();
  const bool walled = !any_row(
      [](const MazeRow& row) { return !is_blank(row) && !has(kDrawing.walls, row.marks[0]); });
  const auto is_narrow_blank = [&](const MazeRow& row) {
    return is_blank(row) && row.marks.size() < width;
  };
  while (!rows.empty() && is_narrow_blank(rows.back())) rows.pop_back();
  const bool double_spaced =
      rows.size() > 3 && 2 * std::ranges::count_if(rows, is_narrow_blank) + 1 >= std::ssize(rows);
  if (!spaces_are_open || walled || double_spaced) drop_blank_rows(rows, notify);
  if (const auto empty = std::ranges::find_if(rows, is_narrow_blank); empty != rows.end() && notify)
    notify({"this line is blank, and is read as a row with no wall", empty->line});
  if (!rows.empty()) require_room(rows.size(), width, rows.back().line);
  for (MazeRow& row : rows)
    row.marks.resize(spaces_are_open ? width : std::min(width, row.marks.size()), ' ');
  finder.check_size(rows);
  return rows;
}

}  // namespace queens::classics::maze
