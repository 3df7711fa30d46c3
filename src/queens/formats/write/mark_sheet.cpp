// The marks of a class, for a person or a spreadsheet.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <queens/marking.hpp>

#include "queens/formats/write/aligned_table.hpp"
#include "queens/formats/write/csv.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/reports.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// The headings, and a row for each student. An unreadable file has `unknown` for its numbers.
std::vector<TableRow> rows_of(const MarkSheet& sheet, const std::string& unknown,
                              Language language) {
  std::vector<TableRow> rows(1);
  for (const char* name : {"file", "size", "placements", "valid", "repeated", "missing", "verdict"})
    rows.front().push_back(language.say(fmt::format("marks.heading.{}", name)));
  for (const Mark& mark : sheet.marks) {
    TableRow& row = rows.emplace_back(TableRow{printable(mark.name)});
    for (const std::uint64_t count : {static_cast<std::uint64_t>(mark.size), mark.placements,
                                      mark.valid, mark.repeated, mark.missing})
      row.push_back(mark.error ? unknown : std::to_string(count));
    row.push_back(language.say(fmt::format("marks.verdict.{}", keyword(mark.verdict))));
  }
  return rows;
}

std::string sheet_as_csv(const MarkSheet& sheet) {
  std::string text;
  for (TableRow& row : rows_of(sheet, "", Language())) {
    row.front() = csv_cell(row.front());
    // The size goes last, so that the other columns keep their places.
    std::rotate(row.begin() + 1, row.begin() + 2, row.end());
    text += fmt::format("{}\n", fmt::join(row, ","));
  }
  // Without a byte-order mark, Excel reads the names in some other encoding.
  return std::ranges::all_of(text, is_ascii) ? text : "\uFEFF" + text;
}

std::string report_on(const Mark& mark, Language language) {
  return fmt::format("\n{}\n  {}\n", printable(mark.name),
                     fmt::join(comments_on(mark, language), "\n  "));
}

std::string sheet_as_text(const MarkSheet& sheet) {
  std::map<int, std::uint64_t> solutions;  // By size.
  for (const Mark& mark : sheet.marks) {
    if (!mark.error) solutions[mark.size] = mark.solutions;
  }
  const Language language = sheet.language;
  std::string text = aligned_table(rows_of(sheet, "-", language), Alignment::right);
  std::size_t correct = 0;
  for (const Mark& mark : sheet.marks) {
    if (mark.verdict == Mark::Verdict::correct) ++correct;
    if (mark.verdict != Mark::Verdict::correct || !mark.remarks.empty())
      text += report_on(mark, language);
  }
  text += '\n' + language.say("marks.score", {{"correct", correct}, {"files", sheet.marks.size()}});
  for (const auto& [size, count] : solutions) {
    text += ' ' + language.say(sheet.distinct ? "marks.distinct" : "marks.solutions",
                               {{"size", size}, {"count", count}});
  }
  return text + '\n';
}

}  // namespace

std::vector<std::string> comments_on(const Mark& mark, Language language) {
  std::vector<std::string> comments;
  const auto add = [&](std::size_t line, const std::string& words) {
    comments.push_back(
        line == 0 ? words : language.say("marks.on_line", {{"line", line}, {"message", words}}));
  };
  if (mark.error) add(mark.error->line, mark.error->message);
  for (const std::string& remark : mark.remarks) add(0, remark);
  using enum Finding::Kind;
  for (const Finding::Kind kind : {invalid, repeated, missing}) {
    const std::array totals{mark.placements - mark.valid, mark.repeated, mark.missing};
    const std::uint64_t total = totals.at(static_cast<int>(kind));
    std::uint64_t shown = 0;
    for (const Finding& finding : mark.findings) {
      if (finding.kind != kind) continue;
      add(finding.line, kind == missing
                            ? language.say("marks.missing", {{"solution", finding.text}})
                            : finding.text);
      ++shown;
    }
    if (shown < total)
      add(0, language.say(fmt::format("marks.in_all.{}", keyword(kind)), {{"count", total}}));
  }
  return comments;
}

}  // namespace queens::formats

namespace queens {

bool MarkSheet::all_correct() const {
  return std::ranges::all_of(
      marks, [](const Mark& mark) { return mark.verdict == Mark::Verdict::correct; });
}

std::string to_text(const MarkSheet& sheet, MarkFormat format) {
  if (format == MarkFormat::text) return formats::sheet_as_text(sheet);
  if (format == MarkFormat::csv) return formats::sheet_as_csv(sheet);
  std::string lines;
  for (const Mark& mark : sheet.marks) lines += formats::mark_to_json(mark, sheet.distinct) + '\n';
  return lines;
}

}  // namespace queens
