// A maze's searches, in words and pictures.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "classics/common/arguments.hpp"
#include "classics/common/square_pictures.hpp"
#include "classics/maze/checker.hpp"
#include "classics/maze/drawing.hpp"
#include "classics/maze/walk.hpp"
#include "replay/subject.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

using picture::centre_of;
using replay::Move;
using replay::Step;
using enum Step::Kind;

constexpr std::array<std::string_view, 4> kDirections{"down", "left", "right", "up"};
constexpr picture::Style kPocketStyle{.fill = picture::kBad, .opacity = 0.25};

/// A move is four times the index of the square that it leaves, plus its direction.
class WalkModel : public replay::Model {
 public:
  WalkModel(const Maze& maze, const LessonOptions& options, bool nearest)
      : maze_(maze),
        notation_(notation_for(maze, options.base)),
        shortest_(options.shortest),
        nearest_(nearest),
        walk_(maze, options.shortest, nearest) {}

  [[nodiscard]] std::vector<Move> moves() const override {
    std::vector<Move> moves = walk_.directions();
    for (Move& move : moves) move += 4 * static_cast<int>(index_of(maze_, walk_.at()));
    return moves;
  }
  [[nodiscard]] bool valid(Move move) const override { return !walk_.objection(move % 4); }
  void apply(Move move) override { walk_.step(move % 4); }
  void undo(Move /*move*/) override { walk_.step_back(); }
  [[nodiscard]] bool solved() const override { return walk_.arrived(); }

  [[nodiscard]] std::string label(Move move) const override {
    return fmt::format("{} {}", kLetters[move % 4], notation_.name(to(move)));
  }

  [[nodiscard]] std::string solution() const override {
    certify(maze_, walk_.path());
    return walk_.path().empty() ? "no moves" : walk_.path();
  }

  [[nodiscard]] std::string remark(const Step& step) const override {
    switch (*walk_.objection(step.move % 4)) {
      case Objection::off_board:
        return "off the board";
      case Objection::wall:
        return "wall";
      case Objection::on_path:
        return "already on the path";
      case Objection::too_long:
        return "the path would need more than " + plural(walk_.distance(maze_.from), "move");
      default:
        return "the end can't be reached from there";
    }
  }

  [[nodiscard]] replay::Words tell(const Step& step) const override {
    const std::string here = notation_.name(walk_.at());
    const std::string there = notation_.name(to(step.move));
    const std::string_view direction = kDirections[step.move % 4];
    switch (step.kind) {
      case Step::Kind::start:
        return {.sentence =
                    fmt::format("Find the {}paths from {} to {}.", shortest_ ? "shortest " : "",
                                here, notation_.name(maze_.to))};
      case choose:
        return {"At " + here, choice()};
      case try_move:
        return {fmt::format("Try going {}", direction), question(there)};
      case reject:
        return {fmt::format("Don't go {}", direction), rejection(step.move)};
      case place:
        return {fmt::format("Go {} to {}", direction, there),
                solved() ? "That is the end." : "Add it to the path, and search on from there."};
      case take_back:
        return {
            "Step back to " + here,
            to(step.move) == maze_.to
                ? "There may be other paths, so the search goes on."
                : fmt::format("No way on from {} is left to try, so take it off the path.", there)};
      case Step::Kind::solution:
        return {.sentence = fmt::format("The path reaches the end in {}.",
                                        plural(walk_.path().size(), "move"))};
      default:
        return {};
    }
  }

  [[nodiscard]] std::string members(const Step& step) const override {
    if (step.kind == Step::Kind::solution) {
      certify(maze_, walk_.path());
      return fmt::format(R"("moves":"{}",{})", walk_.path(), squares_member(walk_.squares()));
    }
    constexpr std::array kReasons{"off_board", "wall", "on_path", "too_long", "cut_off"};
    std::string members = fmt::format(R"("move":"{}","square":{})", kLetters[step.move % 4],
                                      replay::json_square(to(step.move)));
    if (step.kind == reject) {
      members += fmt::format(R"(,"reason":"{}")",
                             kReasons[static_cast<int>(*walk_.objection(step.move % 4))]);
    }
    return members;
  }

  [[nodiscard]] replay::Piece piece(Move move) const override {
    picture::Shapes shapes{picture::line(centre_of(from(move)), centre_of(to(move)), kPathStyle)};
    // The line must not hide the letters.
    if (from(move) == maze_.from) shapes.push_back(start_mark(maze_.from));
    if (to(move) == maze_.to) shapes.push_back(end_mark(maze_.to));
    return {.shapes = shapes};
  }

  [[nodiscard]] picture::Shapes highlight(const Step& step) const override {
    if (step.kind == Step::Kind::start || step.kind == Step::Kind::end) return {};
    if (step.kind == Step::Kind::solution) return {ring(walk_.at(), picture::kGood)};
    picture::Shapes shapes{ring(walk_.at())};
    if (nearest_ && (step.kind == choose || step.kind == try_move)) add_distances(shapes);
    if (step.kind == try_move)
      shapes.push_back(arrow(centre_of(walk_.at()), along(step.move, 0.82), picture::kFocus));
    if (step.kind == take_back) {
      shapes.push_back(picture::line(centre_of(to(step.move)), centre_of(walk_.at()),
                                     {.stroke = picture::kQuiet, .dashed = true}));
    }
    if (step.kind == reject) add_rejection(step.move, shapes);
    return shapes;
  }

 private:
  [[nodiscard]] Square from(Move move) const {
    return {move / 4 / maze_.columns, move / 4 % maze_.columns};
  }
  [[nodiscard]] Square to(Move move) const { return Walk::beside(from(move), move % 4); }

  [[nodiscard]] std::string choice() const {
    if (!walk_.starts_in_the_open()) return "The start is a wall, so there is no path.";
    if (!nearest_) return "This is not the end, so try down, left, right and up, in that order.";
    if (walk_.distance(walk_.at()) < 0) return "No square here has any way to the end.";
    std::vector<std::string> ranked;
    for (const int direction : walk_.directions()) {
      ranked.push_back(fmt::format("{} {}", kDirections[direction],
                                   walk_.distance(Walk::beside(walk_.at(), direction))));
    }
    if (ranked.size() == 1)
      return fmt::format("The only free square is {}.", kSides[walk_.directions().front()]);
    return fmt::format("Try the nearest first. Moves from each free square to the end: {}.",
                       fmt::join(ranked, ", "));
  }

  [[nodiscard]] std::string question(const std::string& there) const {
    if (!nearest_) return fmt::format("Is {} in the maze, open, and not yet on the path?", there);
    if (shortest_) return fmt::format("Is {} on a shortest path?", there);
    return fmt::format("Can the end still be reached from {}?", there);
  }

  [[nodiscard]] std::string rejection(Move move) const {
    const std::string there = notation_.name(to(move));
    switch (*walk_.objection(move % 4)) {
      case Objection::off_board:
        return "That step leads off the board.";
      case Objection::wall:
        return is_open(to(move)) ? "There is a wall in the way." : there + " is a wall.";
      case Objection::on_path:
        return there + " is already on the path.";
      case Objection::too_long:
        return fmt::format("Going on through {} would take more than the fewest moves, {}.", there,
                           walk_.distance(maze_.from));
      default:
        return fmt::format("From {}, the walls and the path shut off every way to the end.", there);
    }
  }

  [[nodiscard]] bool is_open(Square square) const {
    return contains(maze_, square) && maze_.open[index_of(maze_, square)];
  }

  [[nodiscard]] picture::Point along(Move move, double share) const {
    const picture::Point centre = centre_of(from(move));
    const Square step = Walk::beside({}, move % 4);
    return {centre.x + (share * step.column), centre.y + (share * step.row)};
  }

  void add_distances(picture::Shapes& shapes) const {
    for (const int direction : walk_.directions()) {
      const Square next = Walk::beside(walk_.at(), direction);
      if (walk_.distance(next) > 0) shapes.push_back(score(next, walk_.distance(next)));
    }
  }

  void add_rejection(Move move, picture::Shapes& shapes) const {
    const Objection objection = *walk_.objection(move % 4);
    if (objection == Objection::cut_off) {
      std::string steps;
      for (const Square square : walk_.pocket(to(move)))
        steps += fmt::format("M{} {}h1v1h-1z", square.column, square.row);
      shapes.push_back(picture::path(steps, kPocketStyle));
    }
    const bool thin_wall = objection == Objection::wall && is_open(to(move));
    double reach = thin_wall ? 0.5 : 1;
    if (objection == Objection::off_board) reach = 0.5 + kOverstep;
    shapes.push_back(refusal(along(move, reach)));
  }

  static constexpr std::array<std::string_view, 4> kSides{"below", "to the left", "to the right",
                                                          "above"};

  const Maze& maze_;
  Notation notation_;
  bool shortest_;
  bool nearest_;
  Walk walk_;
};

class MazeSubject : public replay::Subject {
 public:
  MazeSubject(Maze maze, const LessonOptions& options)
      : maze_(std::move(maze)), options_(options), notation_(notation_for(maze_, options.base)) {}

  [[nodiscard]] std::vector<replay::Strategy> strategies() const override {
    const replay::Backtracking textbook{.solved = "if this square is the end:",
                                        .loop = "for each of down, left, right, up:",
                                        .test = options_.shortest
                                                    ? "if it is blocked, used or too far:"
                                                    : "if off the board, a wall or used:",
                                        .place = "add that square to the path",
                                        .take_back = "take it off the path"};
    replay::Backtracking nearest = textbook;
    nearest.choose = "sort the free squares, nearest first";
    nearest.loop = "for each of those squares:";
    nearest.test =
        options_.shortest ? "if it is no nearer to the end:" : "if it is cut off from the end:";
    return {{"textbook", "Textbook", pseudo_code(textbook)},
            {"nearest", "Nearest first", pseudo_code(nearest)}};
  }

  [[nodiscard]] replay::Scene scene() const override {
    require(std::max(maze_.rows, maze_.columns) <= Maze::kMaxReplaySide,
            "a replay can draw a maze of at most {0} x {0}, not {1} x {2}", Maze::kMaxReplaySide,
            maze_.rows, maze_.columns);
    const auto sample = [](picture::Shape shape) {
      return replay::Piece{.shapes = {std::move(shape)}};
    };
    const picture::Shape wall =
        maze_.wall_below.empty()
            ? picture::box(picture::frame_of({}), {.fill = picture::kWall})
            : picture::line({0.5, 0.1}, {0.5, 0.9}, {.stroke = picture::kInk, .width = 0.12});
    return {
        .title = fmt::format("A {} x {} maze", maze_.rows, maze_.columns),
        .rules = fmt::format("Go from S to E by steps up, down, left and right, through no wall "
                             "and no square twice{}.",
                             options_.shortest ? ", in the fewest moves" : ""),
        .ground = with_room_to_overstep(ground_of(maze_, notation_)),
        .given = {.shapes = {end_mark(maze_.to), start_mark(maze_.from)}},
        .key = {{sample(start_mark({})), "start"},
                {sample(end_mark({})), "end"},
                {sample(wall), "wall"},
                {sample(picture::line({0.15, 0.5}, {0.85, 0.5}, kPathStyle)), "path"},
                {sample(ring({})), "here"},
                {sample(refusal(centre_of({}))), "rejected"},
                {sample(score({}, 3)), "moves to the end", {"nearest"}},
                {sample(picture::box(picture::frame_of({}), kPocketStyle)),
                 "cut off",
                 {"nearest"}}},
        .tried = "steps tried",
        .placed = "steps taken"};
  }

  [[nodiscard]] std::unique_ptr<replay::Model> model(int strategy) const override {
    return std::make_unique<WalkModel>(maze_, options_, strategy == 1);
  }

  /// Looking ahead floods a part of the maze at every step.
  [[nodiscard]] std::uint64_t moves_in_a_second() const override {
    return 20'000'000 / std::clamp(maze_.rows + maze_.columns, 20, 1000);
  }

 private:
  Maze maze_;
  LessonOptions options_;
  Notation notation_;
};

}  // namespace

replay::Lesson lesson(const Maze& maze, const LessonOptions& options) {
  return replay::Lesson(std::make_shared<MazeSubject>(maze, options));
}

}  // namespace queens::classics::maze
