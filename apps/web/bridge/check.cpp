// Checking a program's output, and marking a class's files.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include <queens/judge.hpp>
#include <queens/marking.hpp>
#include <queens/reasons.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/svg.hpp"
#include "web/bridge/calls.hpp"
#include "web/bridge/reading.hpp"

namespace queens::web {
namespace {

constexpr int kLargestPictured = 32;

/// What the placements must keep to: a request's `board`, `place` and `block`.
struct Conditions {
  Conditions() = default;
  explicit Conditions(const Request& request)
      : place(request.get<std::vector<std::string>>("place")),
        block(request.get<std::vector<std::string>>("block")),
        base(field_in(request, Setting::base) == "0" ? 0 : 1) {
    if (!request.has("board")) return;
    board = request.board(request.get<int>("largest"));
    board->notation.base = base;
  }

  /// A placement's own board, with these added. The library has already taken them for its size.
  [[nodiscard]] NamedBoard added_to(const Board& own) const {
    NamedBoard named = board.value_or(NamedBoard{own, {own.size, base}});
    if (board) std::ranges::copy(own.blocked, std::back_inserter(named.board.blocked));
    place_queens(named, place);
    block_squares(named, block);
    return named;
  }

  std::optional<NamedBoard> board;
  std::vector<std::string> place;
  std::vector<std::string> block;
  int base = 1;
};

/// What drawPositions takes, or null if it is not to be drawn.
Json position_to_json(const Board& own, const Conditions& conditions,
                      const std::vector<Square>& queens, const Notation& notation, bool attacks) {
  if (own.size < 1 || own.size > kLargestPictured) return nullptr;
  NamedBoard named = conditions.added_to(own);
  const std::vector<Square> given = given_queens(named.board);
  // As in check(), only a placement with too few queens is taken to leave out the given ones.
  const int needed = own.size * named.board.stars;
  named.board.queens =
      std::ssize(queens) < needed ? with_given_queens(named.board, queens) : queens;
  return {{"board", named},
          {"given", given},
          {"base", notation.base},
          {"chess", notation.chess},
          {"attacks", attacks}};
}

Json draw_positions_call(Request& request) {
  Json pictures = Json::array();
  for (const Json& position : request.get<Json>("positions")) {
    if (position.is_null()) {
      pictures.push_back(nullptr);
      continue;
    }
    const Request one(position, request.language());
    NamedBoard named = one.board(kLargestPictured);
    named.notation.base = one.get<int>("base");
    named.notation.chess = one.get<bool>("chess");
    formats::Diagram diagram(named.board, one.get<bool>("attacks"));
    diagram.given = one.get<std::vector<Square>>("given");
    std::string svg;
    formats::Sink sink([&](std::string_view piece) { svg += piece; });
    formats::write_svg(named, diagram, sink);
    sink.flush();
    pictures.push_back(svg);
  }
  return pictures;
}

/// What kept it from being read whole, and which way its list was taken.
std::vector<Notice> notes_on_reading(const Rejection& rejection) {
  std::vector<Notice> notes;
  if (rejection.placement.flaw)
    notes.push_back(rejection.placement.flaw->in(rejection.notation.language));
  if (!rejection.placement.either_way) return notes;
  for (const Notice& notice : describe(rejection)) {
    if (std::ranges::count(notice.settings, Setting::input_format) > 0) notes.push_back(notice);
  }
  return notes;
}

Json rejection_to_json(const Rejection& rejection, const Conditions& conditions,
                       Language language) {
  constexpr std::size_t kMostFaults = 40;
  const Placement& placement = rejection.placement;
  Notation notation = rejection.notation;
  notation.language = language;
  if (placement.numbering == Numbering::from_0) notation.base = 0;  // As its author counts.
  std::vector<std::string> faults;
  for (const Fault& fault : rejection.faults) {
    if (faults.size() == kMostFaults) break;
    faults.push_back(describe(fault, notation));
  }
  return {{"number", rejection.number},
          {"line", placement.line},
          {"faults", faults},
          {"moreFaults", rejection.faults.size() - faults.size()},
          {"missing", rejection.missing},
          {"notes", notes_on_reading(rejection)},
          {"position",
           position_to_json(placement.board, conditions, placement.queens, notation, true)}};
}

Json judge_call(Request& request) {
  const auto examples = request.get<std::size_t>("examples");
  const Conditions conditions(request);
  Json rejections = Json::array();
  const auto keep = [&](const Rejection& rejection) {
    if (rejections.size() < examples)
      rejections.push_back(rejection_to_json(rejection, conditions, request.language()));
  };
  try {
    const Judgement judgement =
        judge(request.get<std::string>("text"), keep,
              {.reading = board_reading(request, request.get<int>("largest")),
               .board = conditions.board,
               .place = conditions.place,
               .block = conditions.block,
               .partial = request.get<bool>("partial"),
               .language = request.language()});
    return {{"placements", judgement.placements},
            {"invalid", judgement.invalid},
            {"partial", judgement.partial},
            {"smallest", judgement.smallest_size},
            {"largest", judgement.largest_size},
            {"repeated", judgement.repeated},
            {"repeatLine", judgement.repeat_line},
            {"originalLine", judgement.original_line},
            {"rejections", rejections},
            {"doubts", request.notices()}};
  } catch (const InputError& error) {
    return {{"error", error.notice().in(request.language())}, {"doubts", request.notices()}};
  }
}

Json finding_to_json(const Finding& finding, const Conditions& conditions) {
  return {{"kind", formats::keyword(finding.kind)},
          {"line", finding.line},
          {"text", finding.text},
          {"position", position_to_json(finding.notation.size, conditions, finding.queens,
                                        finding.notation, finding.kind == Finding::Kind::invalid)}};
}

Json mark_as_json(const Mark& mark, const Conditions& conditions) {
  Json findings = Json::array();
  for (const Finding& finding : mark.findings) {
    const bool same_size = finding.notation.size == mark.size;
    findings.push_back(finding_to_json(finding, same_size ? conditions : Conditions()));
  }
  std::vector<Notice> doubts = mark.notices;
  for (const std::string& remark : mark.remarks) doubts.push_back({remark});
  return {{"name", mark.name},
          {"verdict", formats::keyword(mark.verdict)},
          {"error", mark.error ? Json(*mark.error) : Json()},
          {"size", mark.size},
          {"solutions", mark.solutions},
          {"placements", mark.placements},
          {"valid", mark.valid},
          {"repeated", mark.repeated},
          {"missing", mark.missing},
          {"findings", findings},
          {"doubts", doubts}};
}

Json mark_call(Request& request) {
  std::vector<Submission> submissions;
  for (const Json& file : request.get<Json>("submissions")) {
    Submission& submission = submissions.emplace_back();
    file.at("name").get_to(submission.name);
    submission.text = file.value("text", "");
    if (file.contains("error")) submission.error = Notice{file.at("error").get<std::string>()};
  }
  const Conditions conditions(request);
  const MarkingOptions options{.reading = board_reading(request, request.get<int>("largest")),
                               .board = conditions.board,
                               .place = conditions.place,
                               .block = conditions.block,
                               .distinct = request.get<bool>("distinct"),
                               .examples = request.get<std::size_t>("examples"),
                               .limits = Request::limits(),
                               .language = request.language()};
  const MarkSheet sheet = mark_submissions(submissions, options).answer;
  Json marks = Json::array();
  for (const Mark& mark : sheet.marks) marks.push_back(mark_as_json(mark, conditions));
  return {{"distinct", sheet.distinct},
          {"marks", marks},
          {"csv", to_text(sheet, MarkFormat::csv)},
          {"report", to_text(sheet, MarkFormat::text)},
          {"doubts", request.notices()}};
}

}  // namespace

void add_check_calls(Calls& calls) {
  calls["judge"] = judge_call;
  calls["mark"] = mark_call;
  calls["drawPositions"] = draw_positions_call;
}

}  // namespace queens::web
