#include "queens/grading/question.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>
#include <variant>
#include <vector>

#include <queens/queens.hpp>

#include "queens/formats/read/readers.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/grading/output.hpp"
#include "queens/grading/phrases.hpp"
#include "queens/grading/stated_count.hpp"
#include "queens/reasons/marker.hpp"
#include "text/clean_text.hpp"
#include "text/strings.hpp"

namespace queens::grading {
namespace {

using Verdict = SizeMark::Verdict;
using Content = MarkedOutput::Content;

constexpr std::string_view kBlank = " \t\r\n";

/// With its rows and columns numbered as the student numbers them.
std::string drawing_of(const Finding& finding) {
  constexpr int kLargestDrawn = 32;
  const int size = finding.notation.size;
  if (size == 0 || size > kLargestDrawn) return "";
  const auto label = [&](Line::Kind kind, int index) {
    return fmt::format("{:>3}", finding.notation.label({kind, index}));
  };
  std::string drawing = "   ";
  for (int column = 0; column < size; ++column) drawing += label(Line::Kind::column, column);
  for (int row = 0; row < size; ++row) {
    drawing += '\n' + label(Line::Kind::row, row);
    for (int column = 0; column < size; ++column)
      drawing += std::ranges::count(finding.queens, Square{row, column}) > 0 ? "  Q" : "  .";
  }
  return drawing + '\n';
}

std::string with_line(const Notice& notice) {
  return notice.line == 0 ? std::string(notice.message)
                          : fmt::format("line {}: {}", notice.line, notice.message);
}

/// Whether two of its lines are a lone 0 or 1, of which one could be the count.
bool has_two_figures(std::string_view text) {
  std::string figures;
  for (std::string_view line; !(line = take_token(text, "\r\n")).empty();) {
    if (is_digits(trim(line)) || trim(line) == "Q") figures += trim(line);
  }
  return is_among(figures, "01 10 11 Q1 1Q");
}

/// Whether it is `1 1` or `0 0`: the only square, or a list that is too long.
bool is_only_square(std::string_view text) {
  std::string figures;
  for (std::string_view item; !(item = take_token(text, " \t\r\n,")).empty();) {
    if (has_digit(item)) figures += fmt::format("{},", item);
  }
  return is_among(figures, "0,0, 1,1, 1,1,1, 1,0,0, 0,0,1,");  // Its count may be beside it.
}

std::set<Numbering> numberings_in(std::string_view text, int size, Budget& budget) {
  std::set<Numbering> numberings;
  const auto note = [&](const Placement& placement) {
    budget.throw_if_exhausted();
    if (placement.board.size == size) numberings.insert(placement.numbering);
  };
  formats::Reading reading = formats::tolerantly({.size = size}, /*whole_answers=*/true);
  reading.any_size = true;
  formats::read_answers(text, note, reading);
  return numberings;
}

/// Whether a line ends in this many small numbers, as `Solution 1: 0 1` does. After words, the
/// readers take none so short for a placement.
bool has_labelled_list(std::string_view text, int size) {
  for (std::string_view line; !(line = take_token(text, "\r\n")).empty();) {
    line.remove_prefix(line.find_last_of(":=?>") + 1);
    int items = 0;
    bool small = true;
    for (std::string_view item; !(item = take_token(line, " \t,[]()")).empty(); ++items)
      small = small && is_digits(item) && to_integer<int>(item).value_or(size + 1) <= size;
    if (small && items == size) return true;
  }
  return false;
}

}  // namespace

void Question::validate(int size, Expected expected) {
  const auto kind = static_cast<std::size_t>(expected);
  if (size >= 1 && size <= kMaxGradedSizes.at(kind)) return;
  throw std::invalid_argument(fmt::format("marking '{}' needs a size from 1 to {}, not {}",
                                          kExpectedNames.at(kind), kMaxGradedSizes.at(kind), size));
}

Question::Question(int size, Expected expected, Budget& budget) : size_(size), expected_(expected) {
  validate(size, expected);
  if (expected == Expected::count) {
    const CountResult result = count(Board(size), {.limits = budget.limits_for_part()});
    if (!result.finished) throw Budget::Exhausted();
    total_ = static_cast<std::uint64_t>(result.count);
    return;
  }
  key_ = expected == Expected::one
             ? marking::AnswerKey::for_any_one(board_of_size(size), budget)
             : marking::AnswerKey(board_of_size(size), expected == Expected::distinct, budget);
  total_ = key_->total();
}

std::uint64_t Question::room_for_answer() const {
  constexpr std::uint64_t kBytesPerSquare = 16;
  return key_ ? total_ * size_ * size_ * kBytesPerSquare : 0;
}

MarkedOutput Question::mark_output(std::string_view bytes, Budget& budget) const {
  std::string text = readable_output(bytes);
  if (key_) text = without_formalities(text, size_);
  if (has_only(text, kBlank)) {
    SizeMark mark = key_ ? mark_placements({}, budget) : SizeMark{size_, Verdict::incorrect};
    if (mark.verdict != Verdict::correct) mark.reason = "it printed no answer";
    return {std::move(mark), Content::nothing};
  }
  try {
    return key_ ? read_list(std::move(text), budget) : read_count(text);
  } catch (const ReadError& error) {
    return {{.size = size_, .reason = with_line(error.notice())}};
  }
}

SizeMark Question::mark_placements(std::span<const Placement> placements, Budget& budget) const {
  if (!key_) throw std::invalid_argument("a count is expected, but the answer has placements");
  return summarise(marking::mark_placements(placements, *key_, {.reading = {.base = 0}}, budget));
}

SizeMark Question::mark_count(const std::string& digits) const {
  if (digits == std::to_string(total_)) return {size_, Verdict::correct};
  return {.size = size_,
          .verdict = Verdict::incorrect,
          .reason = fmt::format("it gives a count of {:.40}, not {}", digits, total_)};
}

MarkedOutput Question::read_count(std::string_view text) const {
  const auto stated = stated_count(formats::CleanText(text).plain(), size_);
  if (!stated) throw ReadError({"there is no count of solutions in its output"});
  if (stated->doubt) throw ReadError(*stated->doubt);
  return {mark_count(stated->value), stated->value == "0" ? Content::denial : Content::answer};
}

Mark Question::mark_list(const Submission& output, Budget& budget) const {
  // A solution shows what it counts from. Only faults are explained by the student's habits.
  const MarkingOptions options;
  Mark mark = marking::mark_one(output, {}, *key_, options, budget);
  if (mark.verdict == Mark::Verdict::correct) return mark;
  return marking::mark_one(output, marking::habits_in(output.text, options, budget), *key_, options,
                           budget);
}

MarkedOutput Question::read_list(std::string text, Budget& budget) const {
  Submission output{.text = std::move(text)};
  Mark mark = mark_list(output, budget);
  if (auto lists = mark.valid == 0 ? with_sentences_as_lists(output.text, size_) : std::nullopt) {
    output.text = *std::move(lists);
    mark = mark_list(output, budget);
  }
  if (size_ == 1 && mark.verdict != Mark::Verdict::correct &&
      (has_two_figures(output.text) || is_only_square(output.text) ||
       (mark.error && has_labelled_list(output.text, 1)))) {
    return {{.size = size_, .reason = "a lone number in it could be a row, a solution or a count"},
            Content::too_short};
  }
  if (mark.placements > 0) {
    MarkedOutput marked{summarise(mark), Content::answer,
                        numberings_in(output.text, size_, budget)};
    if (mark.verdict == Mark::Verdict::correct && expected_ != Expected::one &&
        marked.numberings.contains(Numbering::from_0) &&
        marked.numberings.contains(Numbering::from_1))
      marked.mark = {.size = size_,
                     .reason = "some of its placements count from 0, and others from 1"};
    return marked;
  }
  // The readers blame no line when they find nothing that is like a placement.
  if (mark.error && mark.error->line != 0) return {summarise(mark)};
  if (has_solutions()) return {summarise(mark), mark.error ? Content::unknown : Content::denial};

  // It lists nothing, which is right, unless it claims that there is something.
  if (mark.error && has_labelled_list(output.text, size_)) return {summarise(mark)};
  if (is_among(lower_case(trim(output.text, " \t\r\n.!")), "yes true"))
    return {{size_, Verdict::incorrect, {}, "it says that there is a solution, but there is none"}};
  const auto stated = stated_count(formats::CleanText(output.text).plain(), size_);
  if (stated && stated->sure) {
    if (stated->doubt) throw ReadError(*stated->doubt);
    return {mark_count(stated->value), Content::denial};
  }
  return {summarise(mark), mark.error ? Content::only_words : Content::denial};
}

SizeMark Question::summarise(Mark mark) const {
  if (mark.error) return {.size = size_, .reason = with_line(*mark.error)};
  // In the student's notation it might be `missing: 0`.
  for (Finding& finding : mark.findings) {
    if (size_ == 1 && finding.kind == Finding::Kind::missing)
      finding.text = "a queen on the only square";
  }
  SizeMark summary{size_, Verdict::correct};
  summary.comments = formats::comments_on(mark);
  summary.wrong_total = mark.wrong_total;
  if (mark.verdict == Mark::Verdict::correct) {
    if (expected_ == Expected::one && mark.valid > 1)
      summary.comments.push_back(fmt::format("it lists {} solutions, not just one", mark.valid));
    return summary;
  }
  summary.verdict = Verdict::incorrect;
  std::vector<std::string> faults;
  if (mark.valid < mark.placements)
    faults.push_back(plural(mark.placements - mark.valid, "invalid placement"));
  if (mark.repeated > 0) faults.push_back(plural(mark.repeated, "repeat"));
  if (mark.missing > 0) {
    faults.push_back(fmt::format(
        "{} of {} missing", mark.missing,
        plural(total_, expected_ == Expected::distinct ? "distinct solution" : "solution")));
  }
  summary.reason = faults.empty() ? "it gives no solution, but there is one" : listed(faults);
  const auto invalid = std::ranges::find(mark.findings, Finding::Kind::invalid, &Finding::kind);
  if (invalid != mark.findings.end()) summary.faulty_board = drawing_of(*invalid);
  return summary;
}

}  // namespace queens::grading

namespace queens {

Result<SizeMark> mark_answer(const StudentAnswer& answer, int size, Expected expected,
                             const Limits& limits) {
  const auto* const number = std::get_if<std::int64_t>(&answer);
  if (number != nullptr && expected != Expected::count)
    throw std::invalid_argument("placements are expected, but the answer is a count");
  Budget budget(limits);
  try {
    const grading::Question question(size, expected, budget);
    if (number != nullptr) return budget.result(true, question.mark_count(std::to_string(*number)));
    if (const auto* const text = std::get_if<std::string>(&answer))
      return budget.result(true, question.mark_output(*text, budget).mark);
    return budget.result(
        true, question.mark_placements(std::get<std::vector<Placement>>(answer), budget));
  } catch (const Budget::Exhausted&) {
    return budget.result(false, SizeMark{size});
  }
}

}  // namespace queens
