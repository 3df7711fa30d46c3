#include "classics/maze/reader.hpp"

#include <fmt/format.h>

#include <memory>

#include "classics/common/writers.hpp"
#include "classics/maze/maze.hpp"
#include "cli/backtrack/question.hpp"
#include "cli/backtrack/squares.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"

namespace queens::cli {
namespace {

using classics::Maze;
using classics::Path;

struct MazeArguments {
  QuestionOptions options;
  std::optional<std::string> from;
  std::optional<std::string> to;
  std::optional<char> open;
  bool shortest = false;
};

std::string no_path(const Maze& maze, const formats::Notation& notation) {
  const std::string from = notation.name(maze.from);
  const std::string to = notation.name(maze.to);
  if (!maze.open[maze.index_of(maze.from)])
    return fmt::format("there is no path: the start, {}, is a wall (see --from and --open)", from);
  if (!maze.open[maze.index_of(maze.to)])
    return fmt::format("there is no path: the end, {}, is a wall (see --to and --open)", to);
  return fmt::format("there is no path from {} to {}", from, to);
}

Exit run_maze(const MazeArguments& arguments) {
  Inquiry inquiry(arguments.options);
  Maze maze = read_file(arguments.options.input, [&](std::string bytes) {
    return formats::read_maze(std::move(bytes), arguments.open);
  });
  const formats::Notation notation{
      .size = maze.rows, .base = arguments.options.base, .width = maze.columns};
  if (arguments.from) maze.from = parse_square("--from", *arguments.from, notation);
  if (arguments.to) maze.to = parse_square("--to", *arguments.to, notation);
  inquiry.why_none = [&] { return no_path(maze, notation); };
  std::string_view format = arguments.options.format;
  if (format.empty()) format = inquiry.question() == Question::list ? "moves" : "drawing";
  const auto write = [&](const Path& path, formats::Sink& sink) {
    if (format == "drawing") return formats::write_drawn(maze, path, sink);
    format == "moves"
        ? sink.put(path + '\n')
        : write_squares(formats::squares_along(maze.from, path), notation, format == "json", sink);
  };

  if (inquiry.question() == Question::count)
    return inquiry.counted(classics::maze::count(maze, arguments.shortest, inquiry.effort()));
  if (inquiry.question() == Question::list) {
    return inquiry.listed(
        classics::maze::list(maze, arguments.shortest, inquiry.effort(), [&](const Path& path) {
          return inquiry.add([&](formats::Sink& sink) { write(path, sink); }, format == "drawing");
        }));
  }
  const std::optional<Path> path = classics::maze::shortest_path(maze);
  const Inquiry::Write answer = Inquiry::writing(path, write);
  return inquiry.question() == Question::solve
             ? inquiry.solved(true, answer)
             : inquiry.optimised(true, path ? path->size() : 0, answer, "");
}

}  // namespace

void add_maze(CommandLine& line) {
  const auto arguments = std::make_shared<MazeArguments>();
  const Command command = line.add("maze", "Find a way through a maze; best takes the fewest moves",
                                   [=] { return run_maze(*arguments); });
  add_question(command, arguments->options, "FILE",
               "A 0/1 matrix, a # drawing or a .map file; - for standard input",
               {"drawing", "moves", "coords", "json"});
  command.option("--from", "SQUARE", "Start at ROW,COL (default: S, or the top left)",
                 [=](const auto& /*name*/, const auto& text) { arguments->from = text; });
  command.option("--to", "SQUARE", "End at ROW,COL (default: E, or the bottom right)",
                 [=](const auto& /*name*/, const auto& text) { arguments->to = text; });
  command.option("--open", "0|1", "The digit for an open square of a matrix (default: 1)",
                 [=](const auto& name, const auto& text) {
                   arguments->open = parse_word(name, text, {"0", "1"}).front();
                 });
  command.flag("--shortest", "List or count only the shortest paths", arguments->shortest);
  add_base_option(command, [=](int base) { arguments->options.base = base; });
}

}  // namespace queens::cli
