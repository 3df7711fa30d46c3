// The searches of N-Queens that courses teach. replay.hpp shows them: as text, as a page that plays
// them, or as a tree.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <queens/notation.hpp>
#include <queens/replay.hpp>
#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// The strategies of a lesson. Later releases may add more.
///
/// - `textbook` fills the columns from the left, trying every square from the top.
/// - `forward` tries only free squares, and rejects one that leaves some column none.
/// - `fewest` checks forward on every kind of line, and fills the one with the fewest first.
/// - `min-conflicts` starts with every queen on the board, and moves them until none is attacked.
inline constexpr auto kStrategies =
    std::to_array<std::string_view>({"textbook", "forward", "fewest", "min-conflicts"});

struct LessonOptions {
  static constexpr int kMaxSize = 100;
  static constexpr int kMaxPictureSize = 32;  ///< For a page, and for a tree with pictures.

  Line::Kind by = Line::Kind::column;  ///< With `row`, rows and columns trade places.
  std::uint64_t seed = 1;              ///< For min-conflicts.
};

/// The given queens must keep the rules: see find_broken_rule() in reasons.hpp. The lesson speaks
/// the language of the notation.
replay::Lesson lesson(const NamedBoard& named, const LessonOptions& options = {});

struct ComparisonOptions {
  enum class Format {
    text,
    csv,  ///< With the header `n,strategy,tried,placed,solutions`.
    markdown,
    svg,  ///< A plot of the squares tried against n.
  };
  static constexpr auto kFormatNames =
      std::to_array<std::string_view>({"text", "csv", "markdown", "svg"});

  Format format = Format::text;
  std::optional<std::uint64_t> limit{};  ///< Stop each search after this many solutions.
  Limits limits{};
  Language language{};  ///< Of the plot.
};

/// The work of each backtracking strategy on the empty boards from `first` to `last`. The answer is
/// the last size that was finished, or 0. What is written is whole even if the searches are
/// stopped.
Result<int> write_comparison(int first, int last, const Output& output,
                             const ComparisonOptions& options = {});

}  // namespace queens
#pragma GCC visibility pop
