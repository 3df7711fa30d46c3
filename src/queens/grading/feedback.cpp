// What each student is told, and in which file.
#include "queens/grading/feedback.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "text/lines.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::grading {
namespace {

namespace fs = std::filesystem;

std::string section(std::string_view heading, std::string_view lines) {
  return lines.empty() ? "" : fmt::format("\n{}:\n{}", heading, indented(lines));
}

/// The last `parts` names in its path, joined, and short enough for a file's name.
std::string end_of_path(const fs::path& submission, std::size_t parts) {
  constexpr std::size_t kLongest = 200;
  std::vector<std::string> names;
  for (const fs::path& name : fs::absolute(submission).lexically_normal().relative_path()) {
    if (!name.empty()) names.push_back(printable(name.string()));
  }
  std::string joined;
  for (std::size_t i = names.size() - std::min(parts, names.size()); i < names.size(); ++i)
    joined += (joined.empty() ? "" : "_") + names[i];
  std::string_view end = joined;
  while (end.size() > kLongest) take_code_point(end);
  return std::string(end);
}

/// Each has its own name. Where several share one, as `a/main.py` and `b/main.py` do, they get as
/// many of their folders as tell them apart, and failing that a number. Some disks ignore case.
std::vector<std::string> distinct_names(std::span<const fs::path> submissions) {
  std::map<std::string, std::vector<std::size_t>> namesakes;
  for (std::size_t i = 0; i < submissions.size(); ++i)
    namesakes[caseless(end_of_path(submissions[i], 1))].push_back(i);
  std::vector<std::string> names(submissions.size());
  for (const auto& [shared, group] : namesakes) {
    constexpr std::size_t kMostParts = 8;
    for (std::size_t parts = 1, most = 0; parts <= kMostParts && most < group.size(); ++parts) {
      std::set<std::string> different;
      for (const std::size_t i : group)
        different.insert(caseless(end_of_path(submissions[i], parts)));
      if (different.size() <= most) continue;
      most = different.size();
      for (const std::size_t i : group) names[i] = end_of_path(submissions[i], parts);
    }
  }
  std::set<std::string> taken;
  for (std::string& name : names) {
    const std::string plain = name;
    for (int copy = 2; !taken.insert(caseless(name)).second; ++copy)
      name = fmt::format("{} ({})", plain, copy);
  }
  return names;
}

void require_writable(const fs::path& folder) {
  std::error_code error;
  fs::path existing = fs::absolute(folder, error);
  while (!error && !fs::exists(existing, error)) existing = existing.parent_path();
  if (!error && fs::is_directory(existing) && access(existing.c_str(), W_OK | X_OK) == 0) return;
  throw std::invalid_argument(
      fmt::format("{} is not a folder that feedback can be written in", quote(folder.string())));
}

}  // namespace

std::string_view verdict_of(const SizeMark& mark) {
  return SizeMark::kVerdictNames.at(static_cast<std::size_t>(mark.verdict));
}

std::string tally_of(const Grade& grade) {
  return fmt::format("{} of {} correct", grade.passed(), plural(grade.marks.size(), "size"));
}

std::string wrong_total(const Grade& grade) {
  for (const SizeMark& mark : grade.marks) {
    if (mark.verdict == SizeMark::Verdict::correct && !mark.wrong_total.empty())
      return fmt::format("n = {}: the list is correct, but see {}\n", mark.size, mark.wrong_total);
  }
  return "";
}

std::string build_report(const Grade& grade) {
  return section("The build failed with this message", grade.build_output);
}

std::string indented(std::string_view lines) {
  std::string text;
  for (formats::Lines each(lines); const auto line = each.next();)
    text += fmt::format("  {}\n", line->text);
  return text;
}

}  // namespace queens::grading

namespace queens {

std::string feedback(const SizeMark& mark) {
  std::string text = fmt::format("n = {}: {}{}{}\n", mark.size, grading::verdict_of(mark),
                                 mark.reason.empty() ? "" : ": ", mark.reason);
  for (const std::string& comment : mark.comments) text += grading::indented(comment);
  if (mark.verdict == SizeMark::Verdict::correct) return text;
  return text + grading::section("The first placement that is not a solution", mark.faulty_board) +
         grading::section("The end of the error output", mark.error_output);
}

std::string feedback(const Grade& grade) {
  std::string text = fmt::format("{}: {}\n", grade.name, grading::tally_of(grade));
  // A crash at a later size may be what explains the first fault, so each verdict is shown once.
  std::set<SizeMark::Verdict> shown{SizeMark::Verdict::correct};
  std::string sizes;
  for (const SizeMark& mark : grade.marks) {
    const bool first = shown.size() == 1;
    if (shown.insert(mark.verdict).second)
      text += (first ? "\nThe first size that fails is " : "\nIt also fails at ") + feedback(mark);
    sizes += fmt::format("n = {}: {}", mark.size, grading::verdict_of(mark));
    if (std::ranges::count(mark.comments, grading::kRightSoFar) > 0)
      sizes += ", after correct output";
    sizes += mark.time ? fmt::format(" ({:.2f} s)\n", mark.time->count()) : "\n";
  }
  return text + grading::section("A total is wrong", grading::wrong_total(grade)) +
         grading::build_report(grade) + grading::section("Every size", sizes);
}

std::vector<std::filesystem::path> feedback_files(
    std::span<const std::filesystem::path> submissions, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  grading::require_writable(folder);
  std::set<fs::path> originals;
  for (const fs::path& submission : submissions)
    originals.insert(fs::weakly_canonical(fs::absolute(submission)));
  std::vector<fs::path> files;
  for (const std::string& name : grading::distinct_names(submissions)) {
    files.push_back(folder / (name + ".txt"));
    for (fs::path place = fs::weakly_canonical(fs::absolute(files.back()));
         place.has_relative_path(); place = place.parent_path()) {
      if (!originals.contains(place)) continue;
      throw std::invalid_argument(
          fmt::format("the feedback in {} would change the submission {}; choose another folder",
                      printable(files.back().string()), printable(place.string())));
    }
  }
  return files;
}

}  // namespace queens
