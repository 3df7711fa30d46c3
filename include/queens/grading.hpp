// Grades a class's programs: builds each, runs it for each size, and marks what it prints.
//
// This is no sandbox. A program can do whatever the user who grades it can.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <queens/limits.hpp>
#include <queens/marking.hpp>
#include <queens/read.hpp>
#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// What the assignment asks for.
enum class Expected {
  all,       ///< Every solution, once.
  distinct,  ///< One solution of each symmetry class.
  one,       ///< Any solution.
  count,     ///< The number of solutions.
};
inline constexpr auto kExpectedNames =
    std::to_array<std::string_view>({"all", "distinct", "one", "count"});
/// The largest size that can be marked, for each of those.
inline constexpr std::array kMaxGradedSizes{MarkingOptions::kMaxEmptySize,
                                            MarkingOptions::kMaxEmptySize, 1000, 18};

/// The mark for one size. Its texts are safe to show in a terminal.
struct SizeMark {
  /// A program has crashed if it did not build, ended with a signal or a status other than 0, or
  /// went over the limit on memory or output.
  enum class Verdict { correct, incorrect, unreadable, crashed, timeout };
  static constexpr auto kVerdictNames =
      std::to_array<std::string_view>({"correct", "incorrect", "unreadable", "crashed", "timeout"});

  int size = 0;
  Verdict verdict = Verdict::unreadable;
  std::optional<std::chrono::duration<double>> time{};  ///< Of the run, if there was one.
  std::string reason{};                                 ///< Why it is not correct, in one line.
  std::vector<std::string> comments{};  ///< Remarks, and the first few faults of each kind.
  std::string faulty_board{};           ///< The first placement that is no solution, drawn.
  std::string error_output{};           ///< The end of it.
  std::string wrong_total{};            ///< The comment about a wrong total, if there is one.
};

/// A program's output as it was printed, or placements on empty boards, or a count. The `line` of
/// a placement is its number.
using StudentAnswer = std::variant<std::string, std::vector<Placement>, std::int64_t>;

/// Marks one answer for the empty board. Throws std::invalid_argument for a size beyond
/// kMaxGradedSizes, and for values of another kind than is expected.
Result<SizeMark> mark_answer(const StudentAnswer& answer, int size,
                             Expected expected = Expected::all, const Limits& limits = {});

/// What one command may use.
struct Allowance {
  std::chrono::duration<double> time{10};
  /// Bytes that all its processes together have written to, not those that they have reserved.
  /// Only Linux enforces this.
  std::uint64_t memory = std::uint64_t{2} << 30;
  /// Bytes of output. By default it is 16 MiB, or enough to draw every solution, up to 1 GiB.
  std::optional<std::uint64_t> output{};
};

struct GradingOptions {
  /// Commands are split into words as a shell would, but no shell runs them. Then `{file}` becomes
  /// the submission's copy, `{stem}` its name without the extension, `{dir}` the scratch folder in
  /// which they run, and `{n}` the size, which is also on standard input.
  std::string run{};
  std::optional<std::string> build{};  ///< It comes first, once.
  std::vector<int> sizes{};
  Expected expected = Expected::all;
  Allowance each_run{};
  Allowance each_build{.time = std::chrono::seconds(60)};
  Limits limits{};  ///< Its `threads` is how many submissions are graded at a time.
};

struct Grade {
  std::string name{};             ///< Its path as given, with a number if that was given before.
  std::string build_output{};     ///< The start of it, if the build failed.
  std::vector<SizeMark> marks{};  ///< In the order of the sizes.

  [[nodiscard]] std::size_t passed() const;
};

struct GradeSheet {
  std::vector<int> sizes{};
  std::vector<Grade> grades{};  ///< In the order of the submissions.

  [[nodiscard]] bool all_correct() const;
};

/// A Grade for each file or folder, or none at all if a limit stops it. However it ends, it has
/// killed the processes and removed the folders that it made. SIGCHLD must not be ignored.
///
/// Throws std::invalid_argument for what is the teacher's to mend: a submission that does not
/// exist, or a command that can't work for anyone.
Result<GradeSheet> grade_submissions(std::span<const std::filesystem::path> submissions,
                                     const GradingOptions& options);

enum class GradeFormat {
  text,        ///< A table with times, and then each submission's first fault.
  csv,         ///< The verdicts. A name that a spreadsheet would evaluate has a ' in front.
  json,        ///< An object on a line for each submission.
  gradescope,  ///< That service's results.json, which is for one submission.
};
inline constexpr auto kGradeFormatNames =
    std::to_array<std::string_view>({"text", "csv", "json", "gradescope"});

/// With `times`, CSV has a further column for each size. The other formats always have them.
std::string to_text(const GradeSheet& sheet, GradeFormat format = GradeFormat::text,
                    bool times = false);

/// For the student: what went wrong at this size, or at the first size that fails.
std::string feedback(const SizeMark& mark);
std::string feedback(const Grade& grade);

/// A different file in `folder` for each submission's feedback. It makes nothing. Throws
/// std::invalid_argument if they can't be written there, or if that would change a submission.
std::vector<std::filesystem::path> feedback_files(
    std::span<const std::filesystem::path> submissions, const std::filesystem::path& folder);

}  // namespace queens
#pragma GCC visibility pop
