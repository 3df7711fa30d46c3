#include "text/table.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <new>

#include "text/remarks.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// The rarer come first: where there are semicolons, a comma is part of a number or of a name.
constexpr auto kSeparators =
    std::to_array<Separator>({";", "\t", "|", "│", "┃", "║", "；", ",", "，", "、"});

/// How far quotes can be trusted. People type `5" nails` and `"Best" Bakery` without escapes.
enum class Quotes { strict, lenient, literal };

/// Makes one row from one or more lines.
class RowParser {
 public:
  RowParser(Separator separator, Quotes quotes, std::size_t most)
      : separator_(separator), most_(most) {
    csv_init(&parser_, quotes == Quotes::strict ? CSV_STRICT : 0);
    csv_set_delim(&parser_, delimiter());
    csv_set_space_func(&parser_, separator == kSpaces ? is_never_padding : is_padding);
    if (quotes == Quotes::literal) csv_set_quote(&parser_, 0);
  }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// Returns false if the line breaks the rules for quotes.
  bool feed(std::string_view line) {
    std::string copy;
    if (separator_.size() > 1 || (separator_ == kSpaces && !is_plainly_spaced(line)))
      line = copy = with_delimiters(line);
    // In pieces, so that a line of gigabytes is given up as soon as it has too many cells.
    constexpr std::size_t kPiece = 1 << 16;
    for (; !line.empty() && !is_full(); line.remove_prefix(std::min(kPiece, line.size()))) {
      if (!parse(line.substr(0, kPiece))) return false;
    }
    return parse("\n");
  }

  [[nodiscard]] bool is_done() const { return ended_ || is_full(); }
  Cells take() { return std::move(cells_); }

 private:
  static int is_padding(unsigned char c) { return c == ' ' ? 1 : 0; }
  static int is_never_padding(unsigned char /*c*/) { return 0; }

  static bool is_plainly_spaced(std::string_view line) {
    return std::ranges::all_of(line, [](char c) { return is_ascii(c) && c != '\t'; });
  }

  [[nodiscard]] bool is_full() const { return cells_.size() > most_; }

  /// libcsv takes one byte, and clean text has none of the byte that stands in for the others.
  [[nodiscard]] char delimiter() const {
    return separator_.size() == 1 && separator_ != kWholeLines ? separator_[0] : '\xff';
  }

  [[nodiscard]] std::string with_delimiters(std::string_view line) const {
    std::string replaced;
    while (!line.empty()) {
      const std::string_view before = line;
      const char32_t c = take_code_point(line).value_or(0);
      const std::string_view character = before.substr(0, before.size() - line.size());
      if (separator_ == kSpaces ? is_space(c) : character == separator_) {
        replaced += delimiter();
      } else {
        replaced += character;
      }
    }
    return replaced;
  }

  bool parse(std::string_view piece) {
    // No exception may pass through libcsv, which is C.
    const auto on_cell = [](void* bytes, std::size_t size, void* self) noexcept {
      static_cast<RowParser*>(self)->add({static_cast<const char*>(bytes), size});
    };
    const auto on_row = [](int /*ending*/, void* self) {
      static_cast<RowParser*>(self)->ended_ = true;
    };
    const std::size_t parsed =
        csv_parse(&parser_, piece.data(), piece.size(), on_cell, on_row, this);
    if (out_of_memory_ || csv_error(&parser_) == CSV_ENOMEM) throw std::bad_alloc();
    return parsed == piece.size();
  }

  void add(std::string_view cell) noexcept try {
    cell = trim_spaces(cell);
    if (cell.starts_with("“") && cell.ends_with("”")) cell = cell.substr(3, cell.size() - 6);
    if (cell.empty() && separator_ == kSpaces) return;
    std::string& kept = cells_.emplace_back(cell);
    std::ranges::replace(kept, '\n', ' ');
    for (std::size_t at = 0; (at = kept.find('\xff', at)) != kNowhere;)
      kept.replace(at, 1, separator_);
  } catch (const std::bad_alloc&) {
    out_of_memory_ = true;
  }

  csv_parser parser_{};
  Separator separator_;
  std::size_t most_;
  Cells cells_;
  bool ended_ = false;
  bool out_of_memory_ = false;
};

/// The row that starts with `line`, if it keeps the rules of CSV. It may take more of `lines`.
std::optional<Cells> strict_row(std::string_view line, Lines& lines, Separator separator,
                                std::size_t most) {
  constexpr int kMostLinesInACell = 200;
  RowParser parser(separator, Quotes::strict, most);
  Lines ahead = lines;
  for (int taken = 0; taken < kMostLinesInACell && parser.feed(line); ++taken) {
    if (parser.is_done()) {
      lines = ahead;
      return parser.take();
    }
    const std::optional<TextLine> next = ahead.next();
    if (!next) break;
    line = next->text;
  }
  return std::nullopt;
}

std::string outside_quotes(std::string_view line) {
  std::string outside;
  for (std::size_t open = 0; (open = line.find('"')) != kNowhere;) {
    const std::size_t close = line.find('"', open + 1);
    if (close == kNowhere) break;
    outside.append(line.substr(0, open)) += '"';
    line.remove_prefix(close + 1);
  }
  return outside.append(line);
}

std::size_t occurrences(std::string_view line, Separator separator) {
  std::size_t count = 0;
  for (std::size_t at = line.find(separator); at != kNowhere; at = line.find(separator, at + 1))
    ++count;
  return count;
}

/// `Memo,Amount` above `rent; May,100` shows that the semicolon is only part of a cell.
bool header_shows_commas(std::span<const std::string> lines, Separator rival) {
  const auto first =
      std::ranges::find_if(lines, [&](const auto& line) { return has(line, rival); });
  const auto header = std::find_if(lines.begin(), first, [](std::string_view line) {
    return has(line, ',') && !has(line, ", ") && !has_any(line, "0123456789");
  });
  if (header == first) return false;
  const auto agrees = [&](std::string_view line) {
    return occurrences(line, ",") == occurrences(*header, ",");
  };
  return std::all_of(first, lines.end(), agrees);
}

}  // namespace

std::size_t Row::filled() const { return cells.size() - std::ranges::count(cells, ""); }

Separator separator_of(std::span<const TextLine> lines) {
  std::vector<std::string> bare;
  for (const TextLine& line : lines) {
    const std::string_view text = trim(line.text);
    const auto is_declared = [&](Separator each) { return line.text.substr(4).starts_with(each); };
    if (line.text.starts_with("sep=")) {
      const auto declared = std::ranges::find_if(kSeparators, is_declared);
      if (declared != kSeparators.end()) return *declared;
    }
    if (lines.size() > 1 && (is_comment(text) || is_rule(text))) continue;
    // A line of one word says nothing against any separator.
    std::string outside = outside_quotes(text);
    const auto is_in_it = [&](Separator each) { return has(outside, each); };
    if (has(outside, ' ') || std::ranges::any_of(kSeparators, is_in_it))
      bare.push_back(std::move(outside));
  }
  Separator commonest = kSpaces;
  std::ptrdiff_t most = 0;
  for (const Separator separator : kSeparators) {
    const auto with_it =
        std::ranges::count_if(bare, [&](const auto& line) { return has(line, separator); });
    if (with_it == 0) continue;
    if (2 * with_it >= std::ssize(bare))
      return header_shows_commas(bare, separator) ? "," : separator;
    if (with_it > most) commonest = separator;
    most = std::max(most, with_it);
  }
  // Notes may outnumber the rows of a small table.
  const auto is_note = [](std::string_view line) { return Census(line).words > 3; };
  const auto notes = std::ranges::count_if(bare, is_note);
  return most > 1 && 2 * most >= std::ssize(bare) - notes ? commonest : kSpaces;
}

Cells split_cells(std::string_view line, Separator separator, std::size_t most) {
  for (const Quotes quotes : {Quotes::lenient, Quotes::literal}) {
    RowParser parser(separator, quotes, most);
    if (parser.feed(line) && parser.is_done()) return parser.take();
  }
  return {};
}

void drop_empty_end(Cells& cells) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

std::optional<Row> TableReader::next() {
  for (bool gap = false; const std::optional<TextLine> line = lines_.next();) {
    const std::string_view text = without_note(line->text);
    const bool ruled = !text.empty() && !is_ascii(text[0]) && text.size() < 4096;
    if (ruled ? is_rule(folded(text)) : is_rule(text)) continue;
    std::optional<Cells> cells;
    if (has(text, '"') && !is_comment(text))
      cells = strict_row(text, lines_, separator_, most_cells_);
    Row row{cells ? std::move(*cells) : split_cells(text, separator_, most_cells_), line->number,
            text, gap};
    if (row.filled() == 0) {
      gap = true;
      continue;
    }
    // A ruled table has a bar at each end of a row.
    const bool barred = has("|│┃║", separator_) && row.cells.front().empty();
    if (barred) row.cells.erase(row.cells.begin());
    if (barred && row.cells.back().empty()) row.cells.pop_back();
    return row;
  }
  return std::nullopt;
}

}  // namespace queens::formats
