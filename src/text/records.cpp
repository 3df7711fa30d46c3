#include "text/records.hpp"

#include <algorithm>
#include <array>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

bool is_remark(std::string_view line) {
  line = trim(line);
  const bool hash = line.starts_with('#') &&
                    (line.starts_with("# ") || line.starts_with("##") ||
                     (!has_any(line, ",;\t/!") && !has_any(line.substr(0, 2), "0123456789")));
  return hash || line.starts_with("//") || line.starts_with('%') || line.starts_with("sep=") ||
         line.starts_with("```") || has_only(line, "+-=|: \t");
}

/// Removes one cell and what ends it. Returns whether the row goes on.
bool take_cell(std::string_view& text, char separator, std::size_t& line, std::string& cell) {
  text.remove_prefix(std::min(text.find_first_not_of(separator == ' ' ? " \t" : " "), text.size()));
  for (const std::size_t first_line = line; text.starts_with('"');) {
    const std::size_t end = text.find('"', 1);
    if (end == std::string_view::npos)
      throw read_error(first_line, "a quotation mark is never closed");
    cell += text.substr(1, end - 1);
    line += std::ranges::count(text.substr(0, end), '\n');
    text.remove_prefix(end + 1);
    if (text.starts_with('"')) cell += '"';
  }
  const std::array ends{separator, '\n', separator == ' ' ? '\t' : '\n'};
  const std::size_t end = std::min(text.find_first_of({ends.data(), ends.size()}), text.size());
  cell += text.substr(0, end);
  std::ranges::replace(cell, '\n', ' ');
  cell = std::string(trim(cell));
  const bool more = end < text.size() && text[end] != '\n';
  text.remove_prefix(std::min(end + 1, text.size()));
  return more;
}

}  // namespace

char separator_of(std::string_view text) {
  constexpr std::string_view kSeparators = ";\t|,";
  std::array<int, kSeparators.size()> lines_with{};
  int seen = 0;
  Lines lines(text);
  for (std::optional<TextLine> line; seen < 100 && (line = lines.next_raw());) {
    if (is_remark(line->text)) continue;
    // A line of one word says nothing against any of them.
    seen += has_any(trim(line->text), " ;\t|,") ? 1 : 0;
    for (std::size_t i = 0; i < kSeparators.size(); ++i)
      lines_with[i] += has(trim(line->text), kSeparators[i]) ? 1 : 0;
  }
  for (std::size_t i = 0; i < kSeparators.size(); ++i) {
    if (lines_with[i] > 0 && 2 * lines_with[i] >= seen) return kSeparators[i];
  }
  return ' ';
}

std::vector<Record> read_records(std::string_view text, char separator) {
  std::vector<Record> records;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    if (is_remark(whole)) {
      text.remove_prefix(std::min(whole.size() + 1, text.size()));
      continue;
    }
    Record record{{}, line};
    while (take_cell(text, separator, line, record.cells.emplace_back())) continue;
    while (!record.cells.empty() && record.cells.back().empty()) record.cells.pop_back();
    if (!record.cells.empty()) records.push_back(std::move(record));
  }
  return records;
}

}  // namespace queens::formats
