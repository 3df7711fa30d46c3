// The searches for a tour, in words and pictures.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "classics/common/arguments.hpp"
#include "classics/knight/board.hpp"
#include "classics/knight/checker.hpp"
#include "classics/knight/drawing.hpp"
#include "classics/knight/ride.hpp"
#include "replay/subject.hpp"
#include "text/strings.hpp"

namespace queens::classics::knight {
namespace {

using picture::centre_of;
using replay::Move;
using replay::Step;

constexpr picture::Style kTrailStyle{.stroke = "#6b5d49", .width = 0.05};
constexpr picture::Style kStrandedStyle{.fill = picture::kBad, .opacity = 0.35};

picture::Shape stranded_mark(Square square) {
  return picture::box(picture::frame_of(square), kStrandedStyle);
}

/// A move is the index of the square that it leads to, on the board with a margin all round.
class RideModel : public replay::Model {
 public:
  RideModel(const Board& board, Notation notation, bool warnsdorff)
      : board_(board),
        notation_(std::move(notation)),
        warnsdorff_(warnsdorff),
        ride_(board, warnsdorff) {}

  [[nodiscard]] std::vector<Move> moves() const override {
    const std::vector<Square> squares = ride_.candidates();
    std::vector<Move> moves(squares.size());
    std::ranges::transform(squares, moves.begin(), [&](Square square) {
      return ((square.row + kMargin) * width()) + square.column + kMargin;
    });
    return moves;
  }
  [[nodiscard]] bool valid(Move move) const override { return !ride_.objection(to(move)); }
  void apply(Move move) override { ride_.visit(to(move)); }
  void undo(Move /*move*/) override { ride_.go_back(); }
  [[nodiscard]] bool solved() const override { return ride_.complete(); }

  [[nodiscard]] std::string label(Move move) const override { return notation_.name(to(move)); }

  [[nodiscard]] std::string solution() const override {
    certify(board_, ride_.tour(), area(board_));
    std::string names;
    for (const Square square : ride_.tour())
      names.append(names.empty() ? "" : " ").append(notation_.name(square));
    return names;
  }

  [[nodiscard]] std::string remark(const Step& step) const override {
    const Objection objection = *ride_.objection(to(step.move));
    switch (objection.kind) {
      case Objection::Kind::off_board:
        return "off the board";
      case Objection::Kind::visited:
        return "already visited";
      case Objection::Kind::not_closed:
        return "not a move away from the start";
      case Objection::Kind::reversed:
        return "that tour was found in the other direction";
      default:
        return "it leaves no way to " + stranded_name(objection);
    }
  }

  [[nodiscard]] replay::Words tell(const Step& step) const override {
    using enum Step::Kind;
    const std::string there = label(step.move);
    switch (step.kind) {
      case start:
        return {.sentence =
                    fmt::format("Find the {}tours of all {}, from {}.",
                                board_.closed ? "closed " : "", plural(area(board_), "square"),
                                ride_.tour().empty() ? "each in turn" : here())};
      case choose:
        if (ride_.tour().empty())
          return {"Choose a start", "No start is given, so try each square, row by row."};
        return {"At " + here(), choice()};
      case try_move:
        return {"Try " + there, question(to(step.move))};
      case reject:
        return {"Reject " + there, rejection(to(step.move))};
      case place:
        return {(ride_.tour().size() == 1 ? "Start on " : "Move to ") + there,
                fmt::format("It is square {} of {}.", ride_.tour().size(), area(board_))};
      case take_back:
        return {ride_.tour().empty() ? "Leave " + there : "Go back to " + here(),
                ride_.squares_left() == 1
                    ? "There may be other tours, so the search goes on."
                    : fmt::format("No move from {} is left to try, so rub out its number.", there)};
      case solution:
        return {.sentence = board_.closed ? "Every square is visited, and the start is a move away."
                                          : "Every square has been visited once."};
      default:
        return {};
    }
  }

  [[nodiscard]] std::string members(const Step& step) const override {
    if (step.kind == Step::Kind::solution) {
      certify(board_, ride_.tour(), area(board_));
      return squares_member(ride_.tour());
    }
    const Square square = to(step.move);
    std::string members = R"("square":)" + replay::json_square(square);
    if (warnsdorff_) members += fmt::format(R"(,"onward":{})", ride_.onward(square));
    if (step.kind != Step::Kind::reject) return members;
    constexpr std::array kReasons{"off_board", "visited", "not_closed", "reversed", "strands"};
    const Objection objection = *ride_.objection(square);
    members += fmt::format(R"(,"reason":"{}")", kReasons[static_cast<int>(objection.kind)]);
    if (objection.kind == Objection::Kind::strands)
      members += R"(,"stranded":)" + replay::json_square(objection.stranded);
    return members;
  }

  [[nodiscard]] replay::Piece piece(Move move) const override {
    const Tour& tour = ride_.tour();
    replay::Piece piece{.shapes = {visit_mark(to(move), tour.size())}};
    const auto trail = [&](Square other) {
      piece.shapes.push_back(
          picture::line(centre_of(other), centre_of(to(move)), kTrailStyle, kVisitRadius + 0.02));
    };
    if (tour.size() > 1) trail(tour[tour.size() - 2]);
    if (board_.closed && solved()) trail(tour.front());
    return piece;
  }

  [[nodiscard]] picture::Shapes highlight(const Step& step) const override {
    using enum Step::Kind;
    if (step.kind == start || step.kind == end) return {};
    if (ride_.tour().empty())
      return step.kind == try_move ? picture::Shapes{ring(to(step.move))} : picture::Shapes();
    const Square at = ride_.tour().back();
    picture::Shapes shapes{ring(at, step.kind == solution ? picture::kGood : picture::kFocus)};
    if (warnsdorff_ && step.kind >= choose && step.kind <= reject) {
      for (const Square square : ride_.candidates())
        shapes.push_back(score(square, ride_.onward(square)));
    }
    if (step.kind == try_move) shapes.push_back(arrow_to(to(step.move), picture::kFocus));
    if (step.kind == reject) add_rejection(to(step.move), shapes);
    if (step.kind == take_back) {
      shapes.push_back(picture::circle(centre_of(to(step.move)), 0.3,
                                       {.stroke = picture::kQuiet, .width = 0.05, .dashed = true}));
    }
    return shapes;
  }

 private:
  static constexpr int kMargin = 2;

  [[nodiscard]] int width() const { return board_.columns + (2 * kMargin); }
  [[nodiscard]] Square to(Move move) const {
    return {(move / width()) - kMargin, (move % width()) - kMargin};
  }
  [[nodiscard]] std::string here() const { return notation_.name(ride_.tour().back()); }
  [[nodiscard]] std::string stranded_name(const Objection& objection) const {
    return objection.stranded == ride_.tour().front() ? "the start"
                                                      : notation_.name(objection.stranded);
  }

  [[nodiscard]] std::string choice() const {
    if (ride_.squares_left() == 0) return "A closed tour needs moves, and one square allows none.";
    if (!warnsdorff_) {
      return fmt::format("With {} still to visit, try the knight's eight moves in turn.",
                         plural(ride_.squares_left(), "square"));
    }
    const std::vector<Square> squares = ride_.candidates();
    if (squares.empty()) return "This is a dead end: no unvisited square is a move away.";
    const std::string first = notation_.name(squares[0]);
    if (squares.size() == 1) return first + " is the only unvisited square a move away.";
    const int fewest = ride_.onward(squares[0]);
    if (fewest < ride_.onward(squares[1])) {
      return fmt::format(
          "Try {} first: it has the fewest onward moves, {}, so it is hardest to reach later.",
          first, fewest);
    }
    return fmt::format("Try {} first: it ties for the fewest onward moves, {}, and {}.", first,
                       fewest,
                       ride_.remoteness(squares[0]) > ride_.remoteness(squares[1])
                           ? "of those is farthest from the centre"
                           : "no rival is farther from the centre");
  }

  [[nodiscard]] std::string question(Square square) const {
    if (ride_.tour().empty()) return "The board is empty, so the knight may start here.";
    if (board_.closed && ride_.squares_left() == 1)
      return "Is it the last unvisited square, and does it close a new tour?";
    if (!warnsdorff_) return "Is that square on the board, and not yet visited?";
    return fmt::format("It has {}. Would going there leave another square out of reach?",
                       plural(ride_.onward(square), "onward move"));
  }

  [[nodiscard]] std::string rejection(Square square) const {
    const Objection objection = *ride_.objection(square);
    switch (objection.kind) {
      case Objection::Kind::off_board:
        return "That move leads off the board.";
      case Objection::Kind::visited:
        return fmt::format("The knight has been there: it is square {}.", ride_.number_at(square));
      case Objection::Kind::not_closed:
        return "It is the last square, and is not a move away from the start.";
      case Objection::Kind::reversed:
        return "It would close a tour that has already been found in the other direction.";
      default:
        return fmt::format("After that move, no way would be left to {}.",
                           stranded_name(objection));
    }
  }

  /// Where a move lands, or else a point just after it leaves the board.
  [[nodiscard]] picture::Point landing_point(Square square) const {
    if (is_inside(square, board_.rows, board_.columns)) return centre_of(square);
    const picture::Point from = centre_of(ride_.tour().back());
    const picture::Point beyond = centre_of(square);
    const auto share = [](double first, double last, int side) {
      return (std::clamp(last, -kOverstep, side + kOverstep) - first) / (last - first);
    };
    const double part =
        std::min(share(from.x, beyond.x, board_.columns), share(from.y, beyond.y, board_.rows));
    return {from.x + (part * (beyond.x - from.x)), from.y + (part * (beyond.y - from.y))};
  }

  [[nodiscard]] picture::Shape arrow_to(Square square, std::string_view colour) const {
    const bool lands = is_inside(square, board_.rows, board_.columns);
    return arrow(centre_of(ride_.tour().back()), landing_point(square), colour, lands ? 0.3 : -0.1);
  }

  void add_rejection(Square square, picture::Shapes& shapes) const {
    const Objection objection = *ride_.objection(square);
    if (objection.kind == Objection::Kind::strands)
      shapes.insert(shapes.begin(), stranded_mark(objection.stranded));
    shapes.push_back(arrow_to(square, picture::kBad));
    // A cross would hide the number that is the reason.
    const bool numbered = objection.kind == Objection::Kind::visited;
    shapes.push_back(numbered ? ring(square, picture::kBad) : refusal(landing_point(square)));
  }

  Board board_;
  Notation notation_;
  bool warnsdorff_;
  Ride ride_;
};

class TourSubject : public replay::Subject {
 public:
  TourSubject(const Board& board, const LessonOptions& options)
      : board_(board), notation_(notation_for(board, Format::coords, options.base)) {}

  [[nodiscard]] std::vector<replay::Strategy> strategies() const override {
    const replay::Backtracking textbook{
        .solved = "if every square is visited:",
        .loop = "for each of the knight's 8 moves:",
        .test = board_.closed ? "if off, visited, or no new loop:" : "if off the board or visited:",
        .place = "move, and number the square",
        .take_back = "rub out the number, and go back"};
    replay::Backtracking warnsdorff = textbook;
    warnsdorff.choose = "sort the moves, fewest onward first";
    warnsdorff.loop = "for each of those moves:";
    warnsdorff.test =
        board_.closed ? "if it strands one, or no new loop:" : "if it strands another square:";
    return {{"textbook", "Textbook", pseudo_code(textbook)},
            {"warnsdorff", "Warnsdorff's rule", pseudo_code(warnsdorff)}};
  }

  [[nodiscard]] replay::Scene scene() const override {
    require(std::max(board_.rows, board_.columns) <= Board::kMaxNumberedSide,
            "a replay can draw a board of at most {0} x {0}, not {1} x {2}",
            Board::kMaxNumberedSide, board_.rows, board_.columns);
    const auto sample = [](picture::Shape shape) {
      return replay::Piece{.shapes = {std::move(shape)}};
    };
    const bool start_is_fixed = board_.start || board_.closed;
    return {.title = fmt::format("A knight's tour of {} x {}", board_.rows, board_.columns),
            .rules = fmt::format("Visit every square once by a knight's moves, two squares one way "
                                 "and one across{}.",
                                 board_.closed ? ", and end a move away from the start" : ""),
            .ground = with_room_to_overstep(ground_of(board_, notation_)),
            .given = start_is_fixed ? sample(visit_mark(board_.start.value_or(Square()), 1))
                                    : replay::Piece(),
            .key = {{sample(visit_mark({}, 1)), "start"},
                    {sample(visit_mark({}, 2)), "visited"},
                    {sample(ring({})), "knight"},
                    {sample(refusal(centre_of({}))), "rejected"},
                    {sample(score({}, 3)), "onward moves", {"warnsdorff"}},
                    {sample(stranded_mark({})), "stranded", {"warnsdorff"}}}};
  }

  [[nodiscard]] std::unique_ptr<replay::Model> model(int strategy) const override {
    return std::make_unique<RideModel>(board_, notation_, strategy == 1);
  }

  [[nodiscard]] std::uint64_t moves_in_a_second() const override { return 2'000'000; }

 private:
  Board board_;
  Notation notation_;
};

}  // namespace

replay::Lesson lesson(const Board& board, const LessonOptions& options) {
  return replay::Lesson(std::make_shared<TourSubject>(board, options));
}

}  // namespace queens::classics::knight
