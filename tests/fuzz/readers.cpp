// A libFuzzer target. Whatever the bytes, a reader refuses them or gives something well formed.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "classics/colouring/graph.hpp"
#include "classics/maze/reader.hpp"
#include "classics/subset/amount_list.hpp"
#include "queens/board/request.hpp"
#include "queens/formats/read/reader.hpp"
#include "queens/formats/read/weights.hpp"
#include "queens/game/saved.hpp"
#include "text/error.hpp"

namespace {

using namespace queens;
using namespace queens::formats;

void require(bool holds) {
  if (!holds) std::abort();
}

/// validate() throws something other than ReadError, which ends the run.
void examine(const Position& position) {
  validate(position.board, Board::kMaxSize, "reading");
  for (const Square queen : position.queens) validate(position.board, queen);
}

void examine_graph(const classics::Graph& graph) {
  for (int vertex = 0; vertex < std::ssize(graph); ++vertex) {
    for (const int other : graph[vertex])
      require(other != vertex && std::ranges::binary_search(graph.at(other), vertex));
  }
}

void may_refuse(auto read) {
  try {
    read();
  } catch (const ReadError& error) {
    require(std::string_view(error.what()).find('\x1b') == std::string_view::npos);
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  ReadOptions options;
  if (size % 4 == 0) options.form = static_cast<InputForm>(size / 4 % 9);
  if (size % 5 == 0) options.size = 4;
  may_refuse([&] { read_positions(bytes, options, examine); });
  may_refuse([&] { examine(read_board(bytes, options)); });
  may_refuse([&] {
    const WeightGrid grid = read_weights(bytes, std::nullopt, 100);
    require(std::ssize(grid.weights.units) == grid.size * grid.size);
  });
  may_refuse([&] { game::read_saved(bytes); });
  may_refuse([&] { examine_graph(read_graph(bytes).graph); });
  may_refuse([&] {
    const AmountList list = read_amount_list(bytes, std::nullopt, std::nullopt);
    require(list.labels.size() == list.amounts.units.size());
    require(list.lines.size() == list.amounts.units.size());
  });
  may_refuse([&] {
    const classics::Maze maze = read_maze(bytes, std::nullopt);
    require(std::ssize(maze.open) == maze.rows * maze.columns);
    require(maze.contains(maze.from) && maze.contains(maze.to));
  });
  return 0;
}
