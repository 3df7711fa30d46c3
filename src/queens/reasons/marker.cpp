#include "queens/reasons/marker.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include <queens/queens.hpp>
#include <queens/reasons.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/read/readers.hpp"
#include "queens/formats/write/style.hpp"
#include "queens/reasons/stars.hpp"
#include "text/clean_text.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

namespace queens::marking {
namespace {

bool has_nothing(std::string_view text) {
  return has_only(formats::CleanText(text).plain(), " \t\n");
}

/// A column fits a byte.
std::string packed(const Solution& solution) { return {solution.begin(), solution.end()}; }

Notation notation_of(const formats::Style& style) {
  return {.size = style.size, .base = style.base, .chess = style.chess, .stars = style.stars};
}

/// About a line that holds no placement, which it may quote.
std::string remark_on(const Notice& aside, Language language) {
  const std::string remark =
      phrase("marks.on_line", {{"line", aside.line}, {"message", aside.message}}).in(language);
  return has(remark, "\uFFFD") ? language.say("marks.undecoded", {{"remark", remark}}) : remark;
}

/// Tallies a student's placements as they are read.
class Marker {
 public:
  Marker(Mark& mark, const AnswerKey& key, const MarkingOptions& options)
      : mark_(mark), key_(key), board_(key.named().board), options_(options) {}

  void take(const Placement& placement) {
    ++mark_.placements;
    const formats::Style style(placement, board_.stars, options_.reading.base.value_or(1));
    const int n = board_.size;
    if (placement.board.size == 0)
      return note(Finding::Kind::invalid, placement, style,
                  [&] { return placement.flaw->message.in(language_); });
    either_way_ = either_way_ || placement.either_way;
    if (placement.board.size != n) {
      return note(Finding::Kind::invalid, placement, style, [&] {
        return language_.say("marks.other_board", {{"found", placement.board.size}, {"size", n}});
      });
    }
    if (mark_.valid == 0) style_ = style;
    const CheckResult result = check(board_, placement.queens);
    if (!result.solved || placement.flaw) {
      return note(Finding::Kind::invalid, placement, style,
                  [&] { return why_not(placement, result.faults, style); });
    }
    ++mark_.valid;
    if (key_.takes_any_one()) return;
    std::vector<Square> queens = with_given_queens(board_, placement.queens);
    std::ranges::sort(queens);
    Solution solution(queens.size());
    std::ranges::transform(queens, solution.begin(), &Square::column);
    const std::string squares = packed(solution);
    const auto [first, is_new] =
        seen_.try_emplace(packed(key_.entry_for(solution)), Seen{placement.line, squares});
    if (is_new) return;
    ++mark_.repeated;
    note(Finding::Kind::repeated, placement, style, [&, earlier = first->second] {
      const std::string where =
          language_.say(earlier.line == placement.line ? "marks.this_line" : "marks.line",
                        {{"line", earlier.line}});
      return language_.say(earlier.squares == squares ? "marks.repeats" : "marks.symmetric",
                           {{"placement", style.write(board_, solution)}, {"earlier", where}});
    });
  }

  [[nodiscard]] bool read_either_way() const { return either_way_; }

  void finish(Budget& budget) {
    if (!key_.takes_any_one()) find_missing(budget);
    const bool perfect = key_.takes_any_one()
                             ? mark_.valid == mark_.placements && mark_.valid >= key_.total()
                             : mark_.missing == 0 && mark_.placements == key_.total();
    mark_.verdict = perfect ? Mark::Verdict::correct : Mark::Verdict::incorrect;

    if (!perfect && mark_.placements == 0)
      mark_.remarks.push_back(language_.say("marks.no_placement"));
    if (either_way_ && (board_.has_conditions() || mark_.valid < mark_.placements)) {
      mark_.remarks.push_back(
          phrase("marks.read_as", {{"meaning", formats::meaning_of_list(style_.form)}})
              .in(language_));
      // On an empty board the other reading earns the same mark.
      if (!perfect && board_.has_conditions())
        mark_.notices.push_back(formats::reading_of_list(style_.form, 0).in(language_));
    }
  }

 private:
  struct Seen {
    std::size_t line;
    std::string squares;  // As they were written. The entry may be another of their class.
  };

  void find_missing(Budget& budget) {
    mark_.missing = key_.total() - seen_.size();
    const auto is_present = [&](const Solution& entry) { return seen_.contains(packed(entry)); };
    const std::size_t wanted = std::min<std::uint64_t>(mark_.missing, options_.examples);
    for (const Solution& entry : key_.absent(is_present, wanted, budget)) {
      mark_.findings.push_back({Finding::Kind::missing, 0, style_.write(board_, entry),
                                squares_of(board_, entry), notation_of(style_)});
    }
  }

  /// Most faults are only counted, so the words are made on demand.
  void note(Finding::Kind kind, const Placement& placement, const formats::Style& style,
            const auto& words) {
    if (noted_[kind]++ >= options_.examples) return;
    mark_.findings.push_back({kind, placement.line, words(), placement.queens, notation_of(style)});
  }

  [[nodiscard]] std::string why_not(const Placement& placement, const std::vector<Fault>& faults,
                                    const formats::Style& style) const {
    Notation notation = key_.named().notation;
    notation.base = style.base;
    notation.chess = style.chess;
    notation.regions = board_.regions;
    notation.stars = board_.stars;
    notation.language = language_;
    if (placement.flaw) {
      std::string flaw = placement.flaw->message.in(language_);
      if (faults.empty()) return flaw;
      return language_.say("marks.flaw_and_fault",
                           {{"flaw", flaw}, {"fault", describe(faults.front(), notation)}});
    }
    std::string reason;
    if (faults.empty() || std::ssize(placement.queens) > queens_needed(board_)) {
      reason = language_.say(
          "marks.wrong_number",
          {{"pieces", pieces_in_words(placement.queens.size(), board_.stars, language_)},
           {"needed", queens_needed(board_)}});
    } else {
      reason = describe(faults.front(), notation);
      if (faults.size() > 1)
        reason =
            language_.say("marks.more_faults", {{"fault", reason}, {"count", faults.size() - 1}});
    }
    const std::string shown = style.write(placement.queens);
    return shown.empty()
               ? reason
               : language_.say("marks.not_a_solution", {{"placement", shown}, {"why", reason}});
  }

  Mark& mark_;
  const AnswerKey& key_;
  const Board& board_;
  const MarkingOptions& options_;
  Language language_ = options_.language;
  /// Of the first valid placement, or else the last. What is missing is written in it.
  formats::Style style_{board_, options_.reading.base.value_or(1)};
  std::unordered_map<std::string, Seen> seen_;  // By their entries in the key.
  std::map<Finding::Kind, std::size_t> noted_;
  bool either_way_ = false;
};

formats::Reading of_any_size(ReadOptions options) {
  formats::Reading reading = formats::tolerantly(std::move(options), /*whole_answers=*/true);
  reading.any_size = true;
  return reading;
}

}  // namespace

Habits habits_in(std::string_view text, const MarkingOptions& options, Budget& budget) {
  Habits habits;
  std::map<int, std::uint64_t> sizes;
  std::map<Numbering, std::uint64_t> numberings;
  const auto tally = [&](const Placement& placement) {
    budget.throw_if_exhausted();
    if (placement.board.size == 0) {
      if (!habits.obstacle) habits.obstacle = placement.flaw;
      return;
    }
    ++sizes[placement.board.size];
    ++numberings[placement.numbering];
  };
  try {
    const ReadOptions reading{.format = options.reading.format,
                              .stars = options.board ? options.board->board.stars : 1};
    habits.size = formats::read_answers(text, tally, of_any_size(reading)).size;
  } catch (const ReadError& error) {
    return {.obstacle = error.notice()};
  }
  // Of sizes that are as common, the largest wins: a run from 1 up to n is for n.
  for (std::uint64_t most = 0; const auto& [size, count] : sizes) {
    if (count < most) continue;
    most = count;
    habits.size = size;
  }
  const std::uint64_t from_0 = numberings[Numbering::from_0];
  const std::uint64_t from_1 = numberings[Numbering::from_1];
  if (from_0 != from_1) habits.base = from_0 > from_1 ? 0 : 1;
  return habits;
}

Mark mark_one(const Submission& submission, const Habits& habits, const AnswerKey& key,
              const MarkingOptions& options, Budget& budget) {
  const int size = key.named().board.size;
  const formats::Reading reading =
      formats::on_board(of_any_size({.format = options.reading.format,
                                     .base = habits.base ? habits.base : options.reading.base}),
                        key.named().board);
  bool either_way = false;
  const auto mark_with = [&](bool as_columns) {
    Mark mark{.name = submission.name, .size = size, .solutions = key.total()};
    Marker marker(mark, key, options);
    const auto take = [&](Placement& placement) {
      budget.throw_if_exhausted();
      if (as_columns) formats::turn_list(placement);
      marker.take(placement);
    };
    const formats::Contents contents = has_nothing(submission.text)
                                           ? formats::Contents()
                                           : formats::read_answers(submission.text, take, reading);
    for (const auto& aside : {contents.crash, contents.miscount, contents.passed_over}) {
      if (aside) mark.remarks.push_back(remark_on(*aside, options.language));
    }
    if (contents.miscount) mark.wrong_total = remark_on(*contents.miscount, options.language);
    if (mark.placements > 0 && mark.valid == 0 && habits.size.value_or(size) != size) {
      mark.remarks.push_back(
          options.language.say("marks.other_size", {{"found", *habits.size}, {"size", size}}));
    }
    marker.finish(budget);
    either_way = marker.read_either_way();
    return mark;
  };
  try {
    // Many programs print each row's column in brackets. On a board with conditions that matters.
    Mark by_rows = mark_with(false);
    if (!either_way || !key.named().board.has_conditions()) return by_rows;
    const Mark by_columns = mark_with(true);
    return by_columns.valid > by_rows.valid ? by_columns : by_rows;
  } catch (const ReadError& error) {
    return {.name = submission.name, .error = error.notice()};
  }
}

Mark mark_placements(std::span<const Placement> placements, const AnswerKey& key,
                     const MarkingOptions& options, Budget& budget) {
  Mark mark{.size = key.named().board.size, .solutions = key.total()};
  Marker marker(mark, key, options);
  for (const Placement& placement : placements) {
    budget.throw_if_exhausted();
    marker.take(placement);
  }
  marker.finish(budget);
  return mark;
}

}  // namespace queens::marking
