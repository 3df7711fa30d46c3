// A board as a lesson: its strategies, their pseudo-code, and its scene.
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <queens/reasons.hpp>
#include <queens/trace.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/position.hpp"
#include "queens/trace/highlights.hpp"
#include "queens/trace/min_conflicts.hpp"
#include "queens/trace/model.hpp"

namespace queens::tracing {
namespace {

class QueensSubject : public replay::Subject {
 public:
  QueensSubject(NamedBoard named, const LessonOptions& options)
      : Subject(named.notation.language), named_(std::move(named)), options_(options) {}

  [[nodiscard]] std::vector<replay::Strategy> strategies() const override {
    const std::string line(formats::keyword(options_.by));
    const auto code = [&](std::string choose, std::string loop, std::string test) {
      return replay::pseudo_code(
          {say("lesson.queens.code.solved"), std::move(choose), std::move(loop), std::move(test),
           say("lesson.queens.code.place"), say("lesson.queens.code.take_back")},
          language());
    };
    const std::string first = say("lesson.queens.code.first." + line);
    return {{name_of(Strategy::textbook), say("replay.textbook"),
             code(first, say("lesson.queens.code.each." + line),
                  has_forbidden_squares(named_.board) ? say("lesson.queens.code.blocked")
                                                      : say("lesson.queens.code.attacked"))},
            {name_of(Strategy::forward), say("lesson.queens.forward"),
             code(first, say("lesson.queens.code.each_free." + line),
                  say("lesson.queens.code.starves." + line))},
            {name_of(Strategy::fewest), say("replay.fewest"),
             code(say("lesson.queens.code.fewest"), say("lesson.queens.code.each_of_line"),
                  say("lesson.queens.code.starves_line"))},
            min_conflicts_strategy(options_.by, language())};
  }

  [[nodiscard]] replay::Scene scene() const override {
    const Board& board = named_.board;
    validate(board, LessonOptions::kMaxPictureSize, "a replay");
    replay::Scene scene{.title = say("lesson.queens.title", {{"count", board.size}}),
                        .rules = board.regions.empty() ? say("lesson.queens.rules")
                                                       : say("lesson.queens.region_rules"),
                        .ground = formats::draw_ground(named_),
                        .key = key(),
                        .tried = say("lesson.queens.tried"),
                        .placed = say("lesson.queens.placed")};
    if (!named_.notation.chess) scene.rules += " " + say("lesson.queens.squares");
    for (const Square queen : given_queens(board)) {
      scene.given.shade.push_back(formats::draw_attacks(board, queen));
      scene.given.shapes.push_back(formats::draw_given_queen(queen));
    }
    return scene;
  }

  [[nodiscard]] std::unique_ptr<replay::Model> model(int strategy) const override {
    return make_model(named_, static_cast<Strategy>(strategy), options_.by);
  }

  [[nodiscard]] std::uint64_t moves_in_a_second() const override {
    // Checking forward visits every square.
    constexpr std::uint64_t kSquaresToVisit = 150'000'000;
    return kSquaresToVisit / (named_.board.size * named_.board.size);
  }

  Result<replay::Work> search(int strategy, const replay::Listener& listen,
                              const replay::Extent& extent, Budget& budget) const override {
    if (find_broken_rule(named_.board)) return budget.result(true, replay::Work());
    if (static_cast<Strategy>(strategy) == Strategy::min_conflicts)
      return min_conflicts(named_, options_, listen, extent, budget);
    return Subject::search(strategy, listen, extent, budget);
  }

 private:
  [[nodiscard]] std::vector<replay::KeyEntry> key() const {
    const std::vector<std::string> backtracking(kStrategies.begin(), kStrategies.end() - 1);
    const std::vector local{name_of(Strategy::min_conflicts)};
    const Square square{0, 0};
    const picture::Point centre = picture::centre_of(square);
    const picture::Shape queen = formats::draw_queen(square);
    std::vector<replay::KeyEntry> key{
        {{.shade = {picture::box(picture::frame_of(square), {.fill = "url(#hatching)"})}},
         say("lesson.queens.key.attacked"),
         backtracking},
        {{.shapes = {formats::draw_queen(square, picture::kFocus),
                     framed(square, picture::kFocus, true)}},
         say("replay.key.trying"),
         backtracking},
        {{.shapes = {picture::cross(centre, 0.3)}}, say("replay.key.rejected"), backtracking},
        {{.shapes = {queen, framed(square, picture::kFocus)}},
         say("lesson.queens.key.placed"),
         backtracking},
        {{.shapes = {queen, picture::circle(centre, 0.46, {.stroke = picture::kBad})}},
         say("lesson.queens.key.attacker"),
         backtracking},
        {{.shapes = {formats::draw_queen(square, picture::kBad)}},
         say("lesson.queens.key.attacked_queen"),
         local},
        {{.shapes = {picture::text(centre, "2",
                                   {.size = 0.8, .colour = picture::kFocus, .bold = true})}},
         say("lesson.queens.key.conflicts"),
         local}};
    if (!named_.board.queens.empty())
      key.push_back({{.shapes = {formats::draw_given_queen(square)}}, say("replay.key.given")});
    if (has_forbidden_squares(named_.board))
      key.push_back(
          {{.shapes = {picture::box(picture::frame_of(square), {.fill = picture::kWall})}},
           say("lesson.queens.key.blocked")});
    return key;
  }

  NamedBoard named_;
  LessonOptions options_;
};

}  // namespace
}  // namespace queens::tracing

namespace queens {

replay::Lesson lesson(const NamedBoard& named, const LessonOptions& options) {
  validate(named.board, LessonOptions::kMaxSize, "tracing");
  if (options.by == Line::Kind::region)
    throw std::invalid_argument("a search goes by rows or by columns");
  return replay::Lesson(std::make_shared<tracing::QueensSubject>(named, options));
}

}  // namespace queens
