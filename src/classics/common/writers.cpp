#include "classics/common/writers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/chequers.hpp"

namespace queens::formats {

using namespace classics;

std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
}

void write_dot(const Graph& graph, const std::vector<std::string>& names,
               const Colouring& colouring, Sink& sink) {
  sink.put("graph colouring {\n  node [style=filled];\n");
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    // The golden angle keeps any number of hues apart.
    const double hue = std::fmod(colouring[vertex] / std::numbers::phi, 1.0);
    sink.put(fmt::format(R"(  {} [label={}, fillcolor="{:.3f} 0.45 1.0", xlabel={}];)"
                         "\n",
                         vertex + 1, in_quotes(names[vertex]), hue, colouring[vertex] + 1));
  }
  for (int vertex = 0; vertex < std::ssize(graph); ++vertex) {
    for (const int other : graph[vertex]) {
      if (other > vertex) sink.put(fmt::format("  {} -- {};\n", vertex + 1, other + 1));
    }
  }
  sink.put("}\n");
}

void write_numbered(const KnightsBoard& board, const Tour& tour, Sink& sink) {
  std::vector<int> numbers(board.squares());
  for (int number = 0; const Square square : tour)
    numbers[(square.row * board.columns) + square.column] = ++number;
  const std::size_t width = std::to_string(tour.size()).size();
  for (int i = 0; i < board.squares(); ++i) {
    sink.put(fmt::format("{:>{}}", numbers[i] == 0 ? "." : std::to_string(numbers[i]), width));
    sink.put((i + 1) % board.columns == 0 ? '\n' : ' ');
  }
}

void write_svg(const KnightsBoard& board, const Tour& tour, Sink& sink) {
  const double scale = std::min(48.0, 1600.0 / std::max(board.rows, board.columns));
  sink.put(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {2} {3}" role="img">)"
      "\n<title>A knight's tour of a {3} by {2} board</title>\n",
      std::ceil(board.columns * scale), std::ceil(board.rows * scale), board.columns, board.rows));
  draw_chequers(board.rows, board.columns, sink);
  sink.put(R"(<path fill="none" stroke="#1d1d28" stroke-width=".07" stroke-linejoin="round" d="M)");
  for (const Square square : tour) sink.put(fmt::format(" {}.5 {}.5", square.column, square.row));
  sink.put(board.closed ? "Z\"/>\n" : "\"/>\n");
  const auto dot = [&](Square square, std::string_view colour) {
    sink.put(fmt::format(
        R"(<circle cx="{}.5" cy="{}.5" r=".2" fill="{}" stroke="#1d1d28" stroke-width=".05"/>)"
        "\n",
        square.column, square.row, colour));
  };
  if (!board.closed) dot(tour.back(), "#fff");
  dot(tour.front(), "#156b36");
  sink.put("</svg>\n");
}

std::vector<Square> squares_along(Square from, const Path& path) {
  std::vector<Square> squares{from};
  for (const char move : path) {
    const Square at = squares.back();
    const int by = move == 'D' || move == 'R' ? 1 : -1;
    squares.push_back(move == 'D' || move == 'U' ? Square{at.row + by, at.column}
                                                 : Square{at.row, at.column + by});
  }
  return squares;
}

void write_drawn(const Maze& maze, const Path& path, Sink& sink) {
  std::string marks(maze.open.size(), '#');
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = maze.open[i] ? '.' : '#';
  for (const Square square : squares_along(maze.from, path)) marks[maze.index_of(square)] = '*';
  marks[maze.index_of(maze.to)] = 'E';
  marks[maze.index_of(maze.from)] = 'S';
  for (int row = 0; row < maze.rows; ++row) {
    sink.put(std::string_view(marks).substr(maze.index_of({row, 0}), maze.columns));
    sink.put('\n');
  }
}

}  // namespace queens::formats
