// The grades of a class, for a person, a spreadsheet, a program or Gradescope.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <queens/grading.hpp>

#include "queens/formats/write/aligned_table.hpp"
#include "queens/formats/write/csv.hpp"
#include "queens/grading/feedback.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::grading {
namespace {

using Json = nlohmann::ordered_json;

/// Null if every size is correct.
const SizeMark* first_fault(const Grade& grade) {
  const auto fault = std::ranges::find_if(
      grade.marks, [](const SizeMark& mark) { return mark.verdict != SizeMark::Verdict::correct; });
  return fault == grade.marks.end() ? nullptr : &*fault;
}

/// Why it failed. A crash comes with the last line of its error output that is not indented, as the
/// calls below a Java exception are.
std::string cause_of(const SizeMark& fault) {
  if (fault.verdict != SizeMark::Verdict::crashed) return fault.reason;
  std::string_view last;
  for (formats::Lines lines(fault.error_output); const auto line = lines.next();) {
    if (!line->text.empty() && (last.empty() || !line->text.starts_with(' '))) last = line->text;
  }
  const bool was_right = std::ranges::count(fault.comments, kRightSoFar) > 0;
  return fmt::format("{}{}{}{}", fault.reason, was_right ? ", after correct output" : "",
                     last.empty() ? "" : ": ", last);
}

std::string sheet_as_text(const GradeSheet& sheet) {
  std::vector<formats::TableRow> rows{{"submission", "passed"}};
  for (const int size : sheet.sizes) rows.front().push_back(fmt::format("n = {}", size));
  std::string faults;
  std::size_t perfect = 0;
  for (const Grade& grade : sheet.grades) {
    formats::TableRow row{grade.name, fmt::format("{}/{}", grade.passed(), grade.marks.size())};
    for (const SizeMark& mark : grade.marks) {
      row.emplace_back(verdict_of(mark));
      if (mark.time) row.back() += fmt::format(" {:.2f}s", mark.time->count());
    }
    rows.push_back(row);
    if (const SizeMark* const fault = first_fault(grade)) {
      faults += fmt::format("{}: n = {}: {}\n", grade.name, fault->size, cause_of(*fault));
      faults += indented(grade.build_output);
    } else {
      ++perfect;
    }
    if (const std::string remark = wrong_total(grade); !remark.empty())
      faults += fmt::format("{}: {}", grade.name, remark);
  }
  return fmt::format("{}\n{}{}{} of {} correct at every size.\n",
                     formats::aligned_table(rows, formats::Alignment::left), faults,
                     faults.empty() ? "" : "\n", perfect, sheet.grades.size());
}

std::string sheet_as_csv(const GradeSheet& sheet, bool times) {
  std::string text = fmt::format("submission,passed,total,{}", fmt::join(sheet.sizes, ","));
  if (times) text += fmt::format(",seconds_{}", fmt::join(sheet.sizes, ",seconds_"));
  for (const Grade& grade : sheet.grades) {
    text += fmt::format("\n{},{},{}", formats::csv_cell(grade.name), grade.passed(),
                        grade.marks.size());
    std::string seconds;
    for (const SizeMark& mark : grade.marks) {
      text += fmt::format(",{}", verdict_of(mark));
      seconds += mark.time ? fmt::format(",{:.3f}", mark.time->count()) : ",";
    }
    if (times) text += seconds;
  }
  // Without a byte-order mark, Excel reads the names in some other encoding.
  return (std::ranges::all_of(text, is_ascii) ? text : "\uFEFF" + text) + '\n';
}

Json seconds_of(const SizeMark& mark) {
  return mark.time ? Json(std::round(mark.time->count() * 1e4) / 1e4) : Json();
}

Json grade_as_json(const Grade& grade) {
  Json runs = Json::array();
  for (const SizeMark& mark : grade.marks) {
    runs.push_back({{"n", mark.size},
                    {"verdict", verdict_of(mark)},
                    {"seconds", seconds_of(mark)},
                    {"reason", mark.reason},
                    {"comments", mark.comments},
                    {"error_output", mark.error_output}});
  }
  return {{"submission", grade.name},
          {"passed", grade.passed()},
          {"total", grade.marks.size()},
          {"build_output", grade.build_output},
          {"runs", runs}};
}

/// As in Gradescope's "Autograder Specifications". Every output is declared to be text, so that
/// nothing that a student prints is taken for HTML.
Json grade_for_gradescope(const Grade& grade) {
  Json tests = Json::array();
  double seconds = 0;
  for (const SizeMark& mark : grade.marks) {
    const bool passed = mark.verdict == SizeMark::Verdict::correct;
    tests.push_back(
        {{"name", fmt::format("n = {}", mark.size)},
         {"score", passed ? 1 : 0},
         {"max_score", 1},
         {"status", passed ? "passed" : "failed"},
         {"output", feedback(mark)},
         {"output_format", "text"},
         {"extra_data", {{"verdict", verdict_of(mark)}, {"seconds", seconds_of(mark)}}}});
    if (mark.time) seconds += mark.time->count();
  }
  return {{"score", grade.passed()},
          {"execution_time", std::lround(std::ceil(seconds))},
          {"output", fmt::format("{}\n{}", tally_of(grade), build_report(grade))},
          {"output_format", "text"},
          {"test_output_format", "text"},
          {"test_name_format", "text"},
          {"tests", tests}};
}

}  // namespace
}  // namespace queens::grading

namespace queens {

std::string to_text(const GradeSheet& sheet, GradeFormat format, bool times) {
  if (format == GradeFormat::text) return grading::sheet_as_text(sheet);
  if (format == GradeFormat::csv) return grading::sheet_as_csv(sheet, times);
  const bool gradescope = format == GradeFormat::gradescope;
  if (gradescope && sheet.grades.size() != 1)
    throw std::invalid_argument("Gradescope's results are for one submission");
  std::string text;
  for (const Grade& grade : sheet.grades) {
    const auto json =
        gradescope ? grading::grade_for_gradescope(grade) : grading::grade_as_json(grade);
    text +=
        json.dump(gradescope ? 2 : -1, ' ', false, grading::Json::error_handler_t::replace) + '\n';
  }
  return text;
}

}  // namespace queens
