// Marks homework: each student's file should list every solution, once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <queens/limits.hpp>
#include <queens/notation.hpp>
#include <queens/notice.hpp>
#include <queens/read.hpp>
#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// What one student handed in.
struct Submission {
  std::string name{};
  std::string text{};             ///< Placements, in any form that read_placements() reads.
  std::optional<Notice> error{};  ///< Why there is no text, if its file could not be read.
};

struct MarkingOptions {
  static constexpr int kMaxEmptySize = 16;  ///< Of a board without conditions.
  /// A board with conditions may have this size, and this many solutions.
  static constexpr int kMaxSize = 100;
  static constexpr std::uint64_t kMaxSolutions = 1'000'000;

  /// Its `size` is the size that was set. Its `notify` hears how the size was chosen if none was,
  /// while the doubts about one submission go in that one's Mark.
  ReadOptions reading{};
  std::optional<NamedBoard> board{};  ///< The board that was set. It overrides `reading.size`.
  std::vector<std::string> place{};   ///< Squares to add, named as for place_queens(),
  std::vector<std::string> block{};   ///< and for block_squares().
  bool distinct = false;              ///< One solution of each symmetry class was asked for.
  std::size_t examples = 3;           ///< The most findings of each kind in a Mark.
  Limits limits{};
  Language language{};  ///< Of all the sentences in the marks.
};

/// One fault in a submission, in the student's own notation.
struct Finding {
  enum class Kind { invalid, repeated, missing };

  Kind kind = Kind::invalid;
  std::size_t line = 0;  ///< From 1, or 0 for what is missing.
  std::string text{};    ///< Such as "2 4 1 3 repeats line 1", or the solution that is missing.
  /// For a picture: the queens, and a notation with their board's size and the student's numbering.
  /// That size is 0 if what was written fits no board.
  std::vector<Square> queens{};
  Notation notation{};
};

struct Mark {
  enum class Verdict { correct, incorrect, unreadable };

  std::string name{};
  Verdict verdict = Verdict::unreadable;
  std::optional<Notice> error{};  ///< Why it is unreadable. The numbers below are then 0.

  int size = 0;                 ///< Of the board that it was marked against,
  std::uint64_t solutions = 0;  ///< and how many solutions, or classes, that has.
  std::uint64_t placements = 0;
  std::uint64_t valid = 0;     ///< The placements that are solutions,
  std::uint64_t repeated = 0;  ///< and those of them that came before, or whose class did.
  std::uint64_t missing = 0;   ///< The solutions, or classes, that are absent.

  std::vector<std::string> remarks{};  ///< Such as a crash, a wrong total, or text passed over.
  std::vector<Finding> findings{};     ///< The first few of each kind, in the order of the lines.
  std::vector<Notice> notices{};       ///< The settings that would read it otherwise.
  std::string wrong_total{};           ///< The remark about a wrong total, if there is one.
};

struct MarkSheet {
  bool distinct = false;
  std::vector<Mark> marks{};  ///< In the order of the submissions.
  Language language{};  ///< Of MarkFormat::text. The keys and verdicts of the others are English.

  [[nodiscard]] bool all_correct() const;
};

/// A Mark for each submission, whatever is wrong with it.
///
/// A submission's own size is that of most of its placements. If no size was set, all are marked
/// against the one that more than half of them have, or else each against its own. Throws
/// std::invalid_argument if the board that they are all marked against is beyond the limits.
Result<MarkSheet> mark_submissions(std::span<const Submission> submissions,
                                   const MarkingOptions& options = {});

enum class MarkFormat {
  text,  ///< A table, and then each submission's findings.
  csv,   ///< The table alone. A name that a spreadsheet would evaluate has a ' in front.
  json,  ///< An object on a line for each submission.
};
inline constexpr auto kMarkFormatNames = std::to_array<std::string_view>({"text", "csv", "json"});

std::string to_text(const MarkSheet& sheet, MarkFormat format = MarkFormat::text);

}  // namespace queens
#pragma GCC visibility pop
