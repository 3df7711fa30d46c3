#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include <queens/booklet.hpp>
#include <queens/explain.hpp>
#include <queens/write.hpp>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "queens/board/request.hpp"
#include "queens/game/booklet_pages.hpp"
#include "queens/game/grower.hpp"

namespace queens::game {
namespace {

/// The same for a board however it is turned or mirrored, and however its regions are numbered.
std::vector<int> shape_of(const Board& board) {
  const int n = board.size;
  std::vector<int> least;
  for (int view = 0; view < 8; ++view) {
    std::vector<int> seen;
    for (int i = 0; i < n * n; ++i) {
      const int row = (view & 1) != 0 ? n - 1 - (i / n) : i / n;
      const int column = (view & 2) != 0 ? n - 1 - (i % n) : i % n;
      seen.push_back(board.regions[(view & 4) != 0 ? (column * n) + row : (row * n) + column]);
    }
    seen = in_reading_order(seen);
    if (view == 0 || seen < least) least = std::move(seen);
  }
  return least;
}

std::string booklet_to_text(const Booklet& booklet, bool solutions) {
  std::vector<std::string> grids;
  grids.reserve(2 * booklet.puzzles.size());
  for (const Puzzle& puzzle : booklet.puzzles) grids.push_back(regions_to_text(puzzle.board));
  for (const Puzzle& puzzle : booklet.puzzles) {
    if (solutions) grids.push_back(to_text(puzzle.board, puzzle.solution, {Format::regions}));
  }
  return fmt::format("{}", fmt::join(grids, "\n"));
}

std::string puzzle_to_json(const Puzzle& puzzle, bool solution) {
  const int n = puzzle.board.size;
  const auto from_one = [](std::vector<int> numbers) {
    for (int& number : numbers) ++number;
    return fmt::format("[{}]", fmt::join(numbers, ","));
  };
  std::vector<std::string> rows;
  for (auto row = puzzle.board.regions.begin(); row != puzzle.board.regions.end(); row += n)
    rows.push_back(from_one({row, row + n}));
  return fmt::format(R"({{"n":{},"difficulty":"{}","style":"{}","seed":"{}","regions":[{}]{}}})", n,
                     name_of(puzzle.difficulty),
                     puzzle.style == PuzzleStyle::blobs ? "blobs" : "symmetric", puzzle.seed,
                     fmt::join(rows, ","),
                     solution ? R"(,"solution":)" + from_one(puzzle.solution) : "");
}

}  // namespace

Result<Booklet> make_booklet(int size, int count, const PuzzleOptions& options) {
  constexpr int kMostRepeatsInARow = 200;
  if (count < 1 || count > Booklet::kMaxCount) {
    throw std::invalid_argument(
        fmt::format("a booklet holds from 1 to {} puzzles, not {}", Booklet::kMaxCount, count));
  }
  Budget budget(options.limits);
  PuzzleOptions next = options;
  Booklet booklet;
  std::set<std::vector<int>> shapes;
  // The later seeds are drawn, not counted up, so that booklets 1 and 2 are not nearly the same.
  std::optional<Random> seeds;
  for (int repeats = 0; std::ssize(booklet.puzzles) < count;) {
    budget.set_share_done(static_cast<double>(booklet.puzzles.size()) / count);
    std::optional<Puzzle> puzzle = grow_puzzle(size, next, budget);
    if (!puzzle) return budget.result(false, std::move(booklet));
    if (!seeds) seeds.emplace(puzzle->seed);
    next.seed = seeds->below(std::uint64_t{1'000'000'000});  // Short enough to type from paper.
    if (shapes.insert(shape_of(puzzle->board)).second) {
      booklet.puzzles.push_back(std::move(*puzzle));
      repeats = 0;
    } else if (++repeats == kMostRepeatsInARow) {
      throw std::invalid_argument(fmt::format(
          "only {} different puzzles of this size, difficulty and style were found, not {}",
          booklet.puzzles.size(), count));
    }
  }
  return budget.result(true, std::move(booklet));
}

std::string write_booklet(const Booklet& booklet, const BookletOptions& options) {
  for (const Puzzle& puzzle : booklet.puzzles) {
    const int n = puzzle.board.size;
    validate(puzzle.board, Puzzle::kMaxSize, "a booklet");
    if (puzzle.board.regions.empty()) throw std::invalid_argument("a puzzle needs regions");
    const auto on_board = [&](int column) { return column >= 0 && column < n; };
    if (options.solutions &&
        (std::ssize(puzzle.solution) != n || !std::ranges::all_of(puzzle.solution, on_board)))
      throw std::invalid_argument("a solution needs a column of the board for each of its rows");
  }
  if (options.format == BookletFormat::html) return booklet_to_html(booklet, options);
  if (options.format == BookletFormat::text) return booklet_to_text(booklet, options.solutions);
  std::string lines;
  for (const Puzzle& puzzle : booklet.puzzles)
    lines += puzzle_to_json(puzzle, options.solutions) + '\n';
  return lines;
}

}  // namespace queens::game
