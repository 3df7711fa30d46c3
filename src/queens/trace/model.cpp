#include "queens/trace/model.hpp"

#include <fmt/format.h>

#include <string>
#include <unordered_map>
#include <vector>

#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/position.hpp"
#include "queens/trace/highlights.hpp"

namespace queens::tracing {
namespace {

using replay::Move;
using replay::Step;

/// A move is a square's number, row by row.
class QueensModel : public replay::Model {
 public:
  QueensModel(const NamedBoard& named, Strategy strategy, Line::Kind by)
      : Model(named.notation.language),
        board_(named.board),
        notation_(named.notation),
        strategy_(strategy),
        placer_(board_, strategy, by) {}

  [[nodiscard]] std::vector<Move> moves() const override {
    std::vector<Move> moves;
    moves.reserve(board_.size);
    for (const Square square : placer_.next_lane().squares) {
      if (strategy_ == Strategy::textbook || placer_.is_free(square))
        moves.push_back(move_to(square));
    }
    return moves;
  }

  [[nodiscard]] bool valid(Move move) const override {
    return placer_.is_free(square_of(move)) && !placer_.starved_by(square_of(move));
  }
  void apply(Move move) override { placer_.place(square_of(move)); }
  void undo(Move /*move*/) override { placer_.take_back(); }
  [[nodiscard]] bool solved() const override { return std::ssize(placer_.queens()) == board_.size; }

  [[nodiscard]] std::string label(Move move) const override {
    return notation_.name(square_of(move));
  }
  [[nodiscard]] std::string solution() const override {
    return names_of(placer_.queens(), notation_);
  }

  [[nodiscard]] replay::Words tell(const Step& step) const override {
    switch (step.kind) {
      case Step::Kind::start:
        return {"", say("lesson.queens.start", {{"count", queens_left()}})};
      case Step::Kind::choose:
        return tell_choice();
      case Step::Kind::try_move:
        return {"", strategy_ == Strategy::textbook ? say("lesson.queens.try_why")
                                                    : say("lesson.queens.try_free")};
      case Step::Kind::reject:
        return {"", why_not(square_of(step.move))};
      case Step::Kind::place:
        return {say("lesson.queens.place", {{"square", label(step.move)}})};
      case Step::Kind::solution:
        return {"", say("lesson.queens.solution")};
      default:
        return {};
    }
  }

  [[nodiscard]] std::string remark(const Step& step) const override {
    const Square square = square_of(step.move);
    const std::optional<Fault> fault = placer_.attack_on(square);
    if (fault) {
      std::string& known =
          attacks_[(step.move * board_.size * board_.size) + move_to(fault->first)];
      if (known.empty()) known = formats::describe_for_second(*fault, notation_);
      return known;
    }
    return say("lesson.queens.text.starves", {{"line", notation_.name(starved(square))}});
  }

  [[nodiscard]] std::string members(const Step& step) const override {
    if (step.kind == Step::Kind::solution) return columns_member(placer_.queens());
    const Square square = square_of(step.move);
    std::string members = R"("square":)" + replay::json_square(square);
    if (step.kind != Step::Kind::reject) return members;
    const std::optional<Fault> fault = placer_.attack_on(square);
    if (!fault) {
      const Line line = starved(square);
      return members + fmt::format(R"(,"reason":"starves","{}":{})", formats::keyword(line.kind),
                                   line.index + 1);
    }
    members += fmt::format(R"(,"reason":"{}")", formats::keyword(fault->kind));
    if (fault->kind != Fault::Kind::blocked)
      members += R"(,"attacker":)" + replay::json_square(fault->first);
    return members;
  }

  [[nodiscard]] replay::Piece piece(Move move) const override {
    return {{formats::draw_attacks(board_, square_of(move))},
            {formats::draw_queen(square_of(move))}};
  }

  [[nodiscard]] picture::Shapes highlight(const Step& step) const override {
    const Square square = square_of(step.move);
    switch (step.kind) {
      case Step::Kind::choose:
        return {outlined(placer_.next_lane(), picture::kFocus)};
      case Step::Kind::try_move:
        return {formats::draw_queen(square, picture::kFocus),
                framed(square, picture::kFocus, true)};
      case Step::Kind::reject:
        return mark_rejection(square);
      case Step::Kind::place:
        return {framed(square, picture::kFocus)};
      case Step::Kind::take_back:
        return {framed(square, picture::kFocus, true)};
      case Step::Kind::solution:
        return {solved_frame(board_.size)};
      default:
        return {};
    }
  }

 private:
  [[nodiscard]] Square square_of(Move move) const {
    return {move / board_.size, move % board_.size};
  }
  [[nodiscard]] Move move_to(Square square) const {
    return (square.row * board_.size) + square.column;
  }
  [[nodiscard]] int queens_left() const {
    return board_.size - static_cast<int>(placer_.queens().size());
  }
  /// For a rejected square that is free.
  [[nodiscard]] Line starved(Square square) const {
    return placer_.starved_by(square).value_or(Line());
  }

  [[nodiscard]] replay::Words tell_choice() const {
    const Lane& lane = placer_.next_lane();
    const std::string headline = say("lesson.queens.fill", {{"line", notation_.name(lane.line)}});
    const int free = placer_.free_squares(lane);
    if (strategy_ == Strategy::fewest) {
      return {headline,
              say(board_.regions.empty() ? "lesson.queens.fewest" : "lesson.queens.fewest_regions",
                  {{"count", free}})};
    }
    const std::string key =
        strategy_ == Strategy::textbook ? "lesson.queens.first." : "lesson.queens.first_free.";
    return {headline, say(key + std::string(formats::keyword(lane.line.kind)), {{"count", free}})};
  }

  [[nodiscard]] std::string why_not(Square square) const {
    const std::optional<Fault> fault = placer_.attack_on(square);
    if (!fault) return say("lesson.queens.starves", {{"line", notation_.name(starved(square))}});
    if (fault->kind == Fault::Kind::blocked) return say("lesson.queens.fault.blocked");
    return say("lesson.queens.fault." + std::string(formats::keyword(fault->kind)),
               {{"square", notation_.name(fault->first)}});
  }

  [[nodiscard]] picture::Shapes mark_rejection(Square square) const {
    const picture::Point centre = picture::centre_of(square);
    picture::Shapes marks{framed(square, picture::kBad) + picture::cross(centre, 0.25)};
    const std::optional<Fault> fault = placer_.attack_on(square);
    if (!fault) {
      marks.push_back(outlined(placer_.lane(starved(square)), picture::kBad));
    } else if (fault->kind != Fault::Kind::blocked) {
      const picture::Point attacker = picture::centre_of(fault->first);
      marks.push_back(picture::circle(attacker, 0.48, {.stroke = picture::kBad}));
      marks.push_back(
          picture::line(attacker, centre, {.stroke = picture::kBad, .dashed = true}, 0.48));
    }
    return marks;
  }

  const Board& board_;
  const Notation& notation_;
  Strategy strategy_;
  Placer placer_;
  // The words for each attack, by its two squares, since a long trace repeats them millions of
  // times.
  mutable std::unordered_map<int, std::string> attacks_;
};

}  // namespace

std::unique_ptr<replay::Model> make_model(const NamedBoard& named, Strategy strategy,
                                          Line::Kind by) {
  return std::make_unique<QueensModel>(named, strategy, by);
}

}  // namespace queens::tracing
