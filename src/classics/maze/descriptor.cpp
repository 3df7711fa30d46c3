// Mazes, as the front ends see them.
#include "classics/common/descriptor.hpp"

#include <algorithm>

#include "classics/maze/read/ends.hpp"
#include "classics/maze/squares.hpp"
#include "text/phrase.hpp"

namespace queens::classics::maze {
namespace {

// In a maze's value, each square is a sum of these.
constexpr int kSolid = 1;
constexpr int kWallBelow = 2;
constexpr int kWallToRight = 4;

Ends chosen_ends(const Request& request, int rows, int columns) {
  const Notation notation = rectangle_notation(rows, columns, request.get("base").get<int>());
  return {request.square("from", notation), request.square("to", notation)};
}

class MazeInstance final : public InstanceOf<Path> {
 public:
  MazeInstance(Maze maze, const Request& request)
      : maze_(std::move(maze)),
        notation_(rectangle_notation(maze_.rows, maze_.columns, request.get("base").get<int>())),
        shortest_(request.flag("shortest")),
        format_(static_cast<Format>(request.format)),
        language_(request.language) {
    chosen_ends(request, maze_.rows, maze_.columns).put_in(maze_);
  }

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(maze::solve(maze_, {limits}));
  }
  [[nodiscard]] Result<Found> best(const Limits& limits) const override {
    return found(maze::best(maze_, {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return maze::list(maze_, visitor(visit), {shortest_, limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return maze::count(maze_, {shortest_, limits});
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return maze::lesson(maze_, {shortest_, notation_.base}, language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    if (const std::optional<Notice> slip = likely_slip()) return *slip;
    return {phrase("none.path",
                   {{"from", notation_.name(maze_.from)}, {"to", notation_.name(maze_.to)}})};
  }
  [[nodiscard]] std::optional<Notice> likely_slip() const override {
    const auto wall = [&](const Phrase& what, Square square, Setting setting) {
      return Notice{
          phrase("none.path_from_wall", {{"what", what}, {"square", notation_.name(square)}}),
          0,
          {setting, Setting::open}};
    };
    if (!maze_.open[index_of(maze_, maze_.from)])
      return wall(phrase("subject.start"), maze_.from, Setting::from);
    if (!maze_.open[index_of(maze_, maze_.to)])
      return wall(phrase("subject.end"), maze_.to, Setting::to);
    return std::nullopt;
  }
  [[nodiscard]] Json value() const override {
    std::vector<int> walls;
    for (std::size_t i = 0; i < maze_.open.size(); ++i) {
      walls.push_back(maze_.open[i] ? 0 : kSolid);
      if (maze_.wall_below.empty()) continue;
      if (maze_.wall_below[i]) walls.back() += kWallBelow;
      if (maze_.wall_to_right[i]) walls.back() += kWallToRight;
    }
    return {{"rows", maze_.rows},
            {"columns", maze_.columns},
            {"walls", walls},
            {"from", square_value(maze_.from)},
            {"to", square_value(maze_.to)}};
  }

 private:
  void write(const Path& path, const Output& output) const override {
    maze::write(maze_, path, format_, output, notation_.base, language_);
  }
  [[nodiscard]] std::vector<int> numbers(const Path& path) const override {
    return rows_and_columns(squares_along(maze_, path));
  }

  Maze maze_;
  Notation notation_;
  bool shortest_;
  Format format_;
  Language language_;
};

std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  const ReadOptions options{.open = request.get<int>("open"),
                            .notify = request.notify,
                            .format = request.get<InputFormat>("input_format")};
  const auto choose = [&](int rows, int columns) { return chosen_ends(request, rows, columns); };
  return {{std::make_shared<MazeInstance>(read_with_ends(text, options, choose), request)}};
}

/// A large maze's walls come as bytes, so that it has no Json for each square.
InstancePointer from_value(const Json& value, const Request& request) {
  const Json& given = value.at("walls");
  using Bytes = std::vector<std::uint8_t>;
  const Bytes walls = given.is_binary() ? Bytes(given.get_binary()) : given.get<Bytes>();
  const auto squares_where = [&](int wall, bool stands) {
    std::vector<bool> squares(walls.size());
    for (std::size_t i = 0; i < walls.size(); ++i) squares[i] = ((walls[i] & wall) != 0) == stands;
    return squares;
  };
  Maze maze{.rows = value.at("rows").get<int>(),
            .columns = value.at("columns").get<int>(),
            .open = squares_where(kSolid, false),
            .from = square_in(value.at("from")),
            .to = square_in(value.at("to"))};
  if (std::ranges::any_of(walls, [](int sum) { return sum > kSolid; })) {
    maze.wall_below = squares_where(kWallBelow, true);
    maze.wall_to_right = squares_where(kWallToRight, true);
  }
  return std::make_shared<MazeInstance>(std::move(maze), request);
}

std::vector<Choice> input_formats() {
  std::vector<Choice> formats = choices_of(kInputFormatNames);
  constexpr int kDrawing = static_cast<int>(InputFormat::drawing);
  formats.insert(formats.begin() + kDrawing + 1, {"characters", kDrawing});
  return formats;
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {.name = "maze",
          .title = "Maze",
          .summary = "Find a way through a maze; best takes the fewest moves",
          .input = {.help = "A 0/1 matrix, a # or +--+ drawing, or a .map file",
                    .value_help = "the rows, the columns, each square's walls, and the two ends"},
          .settings = {input_format_setting(input_formats()),
                       {.name = "from",
                        .kind = SettingInfo::Kind::text,
                        .help = "Start at ROW,COL (default: S, or the top left)",
                        .placeholder = "SQUARE"},
                       {.name = "to",
                        .kind = SettingInfo::Kind::text,
                        .help = "End at ROW,COL (default: E, or the bottom right)",
                        .placeholder = "SQUARE"},
                       {.name = "open",
                        .kind = SettingInfo::Kind::choice,
                        .help = "The digit for an open square of a matrix (default: 1)",
                        .choices = {{"0", 0}, {"1", 1}},
                        .settles = Setting::open},
                       {.name = "shortest", .help = "List, count or trace only the shortest paths"},
                       base_setting()},
          .formats = {.choices = choices_of(kFormatNames),
                      .for_list = name_in(kFormatNames, Format::moves),
                      .in_blocks = name_in(kFormatNames, Format::drawing)},
          .solution = {.noun = "path", .numbers_help = "the squares in order", .group = 2},
          .objective = {.unit = "move"},
          .strategies = choices_of(kStrategies),
          .example = {"S..#....\n.#.#.##.\n.#...#..\n.####.#.\n...#...E"},
          .read = from_text,
          .make = from_value};
}

}  // namespace queens::classics::maze
