// Choosing amounts that add up to a target, in exact arithmetic. See also common.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/decimal.hpp>
#include <queens/language.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::subset_sum {

/// The items to choose from. They may be negative, zero or repeated.
///
/// They and the target are compared with as many decimal places as the finest of them has. None may
/// then have more than Decimal::kMaxDigits digits.
struct Amounts {
  static constexpr std::size_t kMaxItems = 100'000;
  /// For a lesson's page, or pictures in its tree.
  static constexpr std::size_t kMaxReplayItems = 100;

  std::vector<Decimal::Units> units{};  ///< Each item's amount, times 10^`places`.
  int places = 0;
  std::vector<std::string> labels{};  ///< One for each item, or none.
  std::vector<std::size_t> lines{};   ///< Likewise: where each is in the text that was read.
  std::optional<DecimalMark> mark{};  ///< Of that text, if it is known.
};

/// What counts as a match. The empty subset never does.
struct Target {
  Decimal total{};
  Decimal tolerance{};    ///< Accept totals that are this far off, either way. Not negative.
  bool distinct = false;  ///< Don't tell equal amounts apart.
};

/// Which of the items, ascending.
using Subset = std::vector<int>;

struct Options {
  Limits limits{};
};

struct ListOptions {
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

/// One match.
Result<std::optional<Subset>> solve(const Amounts& amounts, const Target& target,
                                    const Options& options = {});

/// A match with the fewest items. The value is their number, and the bound a lower one.
Result<Best<Subset, int>> best(const Amounts& amounts, const Target& target,
                               const Options& options = {});

/// Calls `visit`, on the calling thread, for each match, and says how many it visited.
Result<std::uint64_t> list(const Amounts& amounts, const Target& target,
                           const std::function<void(const Subset&)>& visit,
                           const ListOptions& options = {});

/// How many matches there are, in decimal. Empty unless it finished.
Result<std::string> count(const Amounts& amounts, const Target& target,
                          const Options& options = {});

enum class InputFormat {
  list,   ///< Every cell is an amount, and none is a total.
  lines,  ///< The same, with one on each line, whatever commas and spaces it has.
  csv,    ///< A table with commas between its cells, even where they could be a number's.
  table,  ///< A table, even if it has one row, with the separator that it seems to have.
};
inline constexpr std::array kInputFormatNames{"list", "lines", "csv", "table"};

struct ReadOptions {
  std::optional<std::string> column{};  ///< A heading, a number from 1, or "all" for every cell.
  std::optional<DecimalMark> mark{};    ///< Needed only if no number in the text shows it.
  Notify notify{};                      ///< Hears what was chosen or left out.
  std::optional<InputFormat> format{};  ///< Otherwise it is recognised from the content.
  std::optional<Totals> totals{};       ///< Needed only where names and sums disagree.
};

/// Reads amounts one a line, as a list, or from a column of a spreadsheet, whose other cells become
/// labels. Throws ReadError.
Amounts read(std::string_view text, const ReadOptions& options = {});

enum class Format {
  rows,  ///< An amount and its label on each line, and then the total.
  line,  ///< `10 + 5 = 15`.
  json,  ///< `{"items":[{"item":1,"line":1,"amount":"10","label":""}],"total":"10"}`, from 1.
};
inline constexpr std::array kFormatNames{"rows", "line", "json"};

/// Writes one or more items, whether or not they match, and a last line break. The target decides
/// only how many decimal places they get.
void write(const Amounts& amounts, const Target& target, const Subset& subset, Format format,
           const Output& output);

/// Searches to watch, which find the matches that list() does. `textbook` takes or leaves each
/// amount in turn, and rejects a sum that is too large. `bounds` goes from the largest amount down,
/// and rejects a sum from which the rest can't reach the target.
replay::Lesson lesson(const Amounts& amounts, const Target& target, Language language = {});
inline constexpr std::array kStrategies{"textbook", "bounds"};

}  // namespace queens::classics::subset_sum
#pragma GCC visibility pop
