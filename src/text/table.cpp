// Cells are split by the grammar of RFC 4180, with any separator and with padding around a cell.
// People also type `5" nails` and `"Best" Bakery`, which the grammar has no meaning for. Such a
// cell is kept as it stands, and never takes in another line.
#include "text/table.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "text/lines.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// The rarer come first: where there are semicolons, a comma is part of a number or of a name.
constexpr auto kSeparators =
    std::to_array<Separator>({";", "\t", "|", "│", "┃", "║", "；", ",", "，", "、"});

/// Where the first separator at or after `from` starts, or else the end of the text.
std::size_t find_separator(std::string_view text, Separator separator, std::size_t from) {
  if (separator != kSpaces) {
    return std::min(
        separator.size() == 1 ? text.find(separator[0], from) : text.find(separator, from),
        text.size());
  }
  while (from < text.size() && text[from] != ' ' && text[from] != '\t') {
    if (is_ascii(text[from])) {
      ++from;
      continue;
    }
    std::string_view rest = text.substr(from);
    if (is_space(take_code_point(rest).value_or(0))) break;
    from = text.size() - rest.size();
  }
  return from;
}

/// Where the quote stands that closes a cell, if `text` starts inside one. `""` does not close it.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"');
  while (at != kNowhere && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at;
}

/// Extends `rest`, which starts with an open quote, over the lines `below` up to the closing one,
/// if the cell then keeps to the grammar.
void run_on(std::string_view& rest, Separator separator, Lines& below) {
  constexpr int kMostLinesInACell = 200;
  Lines ahead = below;
  std::optional<TextLine> line;
  for (int taken = 0; taken < kMostLinesInACell && (line = ahead.next()); ++taken) {
    const std::size_t close = closing_quote(line->text);
    if (close == kNowhere) continue;
    const std::string_view after = line->text.substr(close + 1);
    if (!trim_spaces(after.substr(0, find_separator(after, separator, 0))).empty()) return;
    rest = {std::to_address(rest.begin()), std::to_address(line->text.end())};
    below = ahead;
    return;
  }
}

/// A separator ends a cell that starts with a quote once its quotes are in pairs.
std::size_t end_of_quoted(std::string_view rest, Separator separator) {
  for (std::size_t open = 0;;) {
    const std::size_t close = rest.find('"', open + 1);
    if (close == kNowhere) return find_separator(rest, separator, open);
    open = rest.find('"', close + 1);
    const std::size_t end = find_separator(rest.substr(0, open), separator, close);
    if (open == kNowhere || end < open) return end;
  }
}

std::string unquoted(std::string_view cell) {
  if (cell.size() < 2 || !cell.ends_with('"')) return std::string(cell);
  cell = trim_spaces(cell.substr(1, cell.size() - 2));
  std::string text;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    text += cell[i] == '\n' ? ' ' : cell[i];
    if (cell.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

Cells cells_of_row(std::string_view rest, Separator separator, std::size_t most, Lines& below) {
  Cells cells;
  constexpr std::size_t kUsualWidth = 4;
  cells.reserve(kUsualWidth);
  for (; cells.size() <= most; take_code_point(rest)) {
    std::size_t end = find_separator(rest, separator, 0);
    const std::string_view cell = trim_spaces(rest.substr(0, end));
    if (cell.starts_with('"')) {
      rest.remove_prefix(rest.find('"'));
      const bool may_run_on = separator != kSpaces && separator != kWholeLines;
      if (may_run_on && closing_quote(rest.substr(1)) == kNowhere) run_on(rest, separator, below);
      end = end_of_quoted(rest, separator);
      cells.push_back(unquoted(trim_spaces(rest.substr(0, end))));
    } else if (cell.starts_with("“") && cell.ends_with("”")) {
      cells.emplace_back(cell.substr(3, cell.size() - 6));
    } else if (!cell.empty() || separator != kSpaces) {
      cells.emplace_back(cell);
    }
    rest.remove_prefix(end);
    if (rest.empty()) break;
  }
  return cells;
}

/// How a line uses a separator, outside its quotes.
struct Use {
  std::size_t count = 0;
  bool firm = false;  ///< Not only as a sentence does, before a space, or a number, amid digits.
};

Use use_of(std::string_view line, Separator separator) {
  Use use;
  bool in_quotes = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') in_quotes = !in_quotes && line.find('"', at + 1) != kNowhere;
    if (in_quotes || line[at] != separator[0] || !line.substr(at).starts_with(separator)) continue;
    const char before = at > 0 ? line[at - 1] : ' ';
    const char after = at + separator.size() < line.size() ? line[at + separator.size()] : ' ';
    if (separator == kSpaces && after == ' ') continue;
    if (separator == "\t" && has(",;", after)) continue;  // It pads a cell.
    ++use.count;
    use.firm = use.firm || (after != ' ' && !(is_digit(before) && is_digit(after)));
  }
  return use;
}

/// Whether the lines that have `separator` are better seen as rows of another table, or as the
/// titles and notes around one.
bool is_outdone(Separator separator, Separator rival, std::span<const std::string_view> lines) {
  struct Rows {
    std::size_t with = 0;  ///< Those that have `separator` too.
    std::size_t without = 0;
    bool firm = false;  ///< Whether one of the latter surely has the rival.
  };
  std::map<std::size_t, Rows> by_width;
  std::size_t with = 0;
  std::size_t without = 0;
  for (const std::string_view line : lines) {
    const bool has_it = use_of(line, separator).count > 0;
    const Use use = use_of(line, rival);
    with += has_it ? 1 : 0;
    if (use.count == 0) continue;
    Rows& rows = by_width[use.count];
    ++(has_it ? rows.with : rows.without);
    without += has_it ? 0 : 1;
    rows.firm = rows.firm || (!has_it && use.firm);
  }
  return (with == 1 && without > 1) || std::ranges::any_of(by_width, [&](const auto& entry) {
           const Rows& rows = entry.second;
           // `Memo,Amount` above `rent; May,100` makes a table of every line.
           return rows.without > with || (rival != kSpaces && rows.firm && rows.with == with);
         });
}

/// `# a note, with a comma` says nothing about the table, but `# 1001,100` does.
bool is_aside(std::string_view line) {
  return has_comment_sign(line) && std::ranges::none_of(kSeparators, [&](Separator separator) {
           const std::size_t at = line.find(separator);
           return at != kNowhere && !line.substr(at + separator.size()).starts_with(' ');
         });
}

}  // namespace

std::size_t Row::filled() const { return cells.size() - std::ranges::count(cells, ""); }

Separator separator_of(std::span<const TextLine> lines) {
  std::vector<std::string_view> rows;
  for (const TextLine& line : lines) {
    if (line.text.starts_with("sep=")) {
      const auto declared = std::ranges::find_if(
          kSeparators, [&](Separator each) { return line.text.substr(4).starts_with(each); });
      if (declared != kSeparators.end()) return *declared;
    }
    const std::string_view text = trim(line.text);
    if (lines.size() == 1 || !(is_aside(text) || is_rule(text))) rows.push_back(text);
  }
  std::vector<Separator> found;
  for (const Separator separator : kSeparators) {
    const auto has_it = [&](std::string_view row) {
      return has(row, separator) && use_of(row, separator).count > 0;
    };
    if (std::ranges::any_of(rows, has_it)) found.push_back(separator);
  }
  found.push_back(kSpaces);
  for (auto each = found.begin();; ++each) {
    const auto outdoes = [&](Separator rival) { return is_outdone(*each, rival, rows); };
    if (std::none_of(each + 1, found.end(), outdoes)) return *each;
  }
}

Cells split_cells(std::string_view line, Separator separator, std::size_t most) {
  Lines none("");
  return cells_of_row(line, separator, most, none);
}

void drop_empty_end(Cells& cells) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

std::optional<Row> TableReader::next() {
  for (bool gap = false; const std::optional<TextLine> line = lines_.next();) {
    const std::string_view text = line->text;
    if (line->number == 1 && text.starts_with("sep=")) continue;
    // Unicode's box-drawing characters start with this byte.
    const bool ruled = text.starts_with('\xe2') && text.size() < 4096;
    if (ruled ? is_rule(folded(text)) : is_rule(text)) continue;
    Row row{cells_of_row(text, separator_, most_cells_, lines_), line->number, text, gap};
    if (std::ranges::all_of(row.cells, &std::string::empty)) {
      gap = true;
      continue;
    }
    // A ruled table has a bar at each end of a row.
    const bool barred = row.cells.front().empty() && has("|│┃║", separator_);
    if (barred) row.cells.erase(row.cells.begin());
    if (barred && row.cells.back().empty()) row.cells.pop_back();
    return row;
  }
  return std::nullopt;
}

}  // namespace queens::formats
