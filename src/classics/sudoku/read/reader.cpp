// Reads one puzzle or a collection.
//
// All the puzzles of a text have one side, so a line that has lost cells is never taken for a
// smaller puzzle. The side is the one with which the most of the text's start can be read. Only 16
// cells on a line can be both a row and a puzzle, and that doubt is an error unless digits repeat.
#include "classics/sudoku/read/reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "classics/common/arguments.hpp"
#include "classics/sudoku/read/finder.hpp"
#include "classics/sudoku/read/json_list.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"

namespace queens::classics::sudoku {
namespace {

using namespace formats;

constexpr std::size_t kSampleBytes = 1 << 14;

/// What comes of reading a text with one side.
struct Trial {
  std::size_t cells = 0;  ///< In the puzzles that were read.
  std::size_t faults = 0;
  std::size_t repeating = 0;  ///< Puzzles that give some digit more than once.
  std::size_t first_line = 0;
};

Trial try_side(int side, std::string_view text, const ReadOptions& options) {
  Trial trial;
  PuzzleFinder({side, options.symbols, ""}, options.format, [&](const Puzzle& found) {
    Grid givens = found.givens;
    if (trial.cells + trial.faults == 0) trial.first_line = found.line;
    trial.cells += givens.size();
    trial.faults += givens.empty() ? 1 : 0;
    std::erase(givens, 0);
    std::ranges::sort(givens);
    trial.repeating += std::ranges::adjacent_find(givens) != givens.end() ? 1 : 0;
  }).read(text);
  return trial;
}

/// Where nothing can be read, the side that gives the aptest message.
int nearest_side(std::string_view text, const ReadOptions& options) {
  std::map<int, std::size_t> votes{{kSize, 1}};
  const CellReader reader(kMostSide, options.symbols, "");
  for (WholeRows lines(text); const std::optional<TextLine> line = lines.next();) {
    const std::string_view start = line->text.substr(0, kLongestLine);
    const std::size_t cells = reader.cells_among(reader.cells_on(without_code(start)));
    for (const int side : kSides) {
      const std::size_t whole = static_cast<std::size_t>(side) * side;
      if (std::cmp_equal(cells, side)) votes[side] += side == kSize ? 3 : 1;
      if (side > 4 && 10 * cells > 9 * whole && 10 * cells < 11 * whole) votes[side] += side;
    }
  }
  // A few lines of 16 are puzzles sooner than the rows of one.
  if (votes[16] < 8) votes[4] += std::exchange(votes[16], 0);
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

int side_of(std::string_view text, const ReadOptions& options) {
  constexpr int kSampleLines = 2000;
  std::size_t end = 0;
  for (int lines = 0; lines < kSampleLines && end < kSampleBytes && end < text.size(); ++lines)
    end = std::min(text.find('\n', end), text.size()) + 1;
  const std::string_view sample = text.substr(0, end);

  std::map<int, Trial> trials{{kSize, try_side(kSize, sample, options)}};
  if (trials[kSize].cells > trials[kSize].faults * kCells) return kSize;
  for (const int side : kSides) {
    if (side != kSize) trials[side] = try_side(side, sample, options);
  }
  const Trial& small = trials[4];
  const Trial& large = trials[16];
  if (large.cells > 0 && 2 * small.cells > large.cells) {
    // A 4 x 4 puzzle usually repeats a digit, and a row never may.
    if (4 * small.repeating >= small.cells / 16) return 4;
    if (small.cells == large.cells) {
      throw read_error(Setting::input_format, large.first_line,
                       phrase("read.sudoku.row_or_puzzle"));
    }
  }
  const auto best =
      std::ranges::max_element(trials, {}, [](const auto& each) { return each.second.cells; });
  // A few lines of a larger grid that can't be read may pass for small puzzles.
  if (best->second.cells > best->second.faults * 16) return best->first;
  const int nearest = nearest_side(sample, options);
  return best->second.cells > 0 && nearest == kSize ? best->first : nearest;
}

/// Each element of a JSON array gives just one puzzle, good or bad.
void read_list(const std::vector<ListedPuzzle>& list, const PuzzleFinder::Take& take,
               const ReadOptions& options, const std::string& symbols_label) {
  std::string sample;
  for (std::size_t at = 0; at < list.size() && sample.size() < kSampleBytes; ++at)
    sample += list[at].text + "\n\n";
  const CellReader reader(side_of(sample, options), options.symbols, symbols_label);
  for (const auto& [text, line] : list) {
    std::vector<Puzzle> found;
    PuzzleFinder(reader, options.format, [&](Puzzle&& each) {
      found.push_back(std::move(each));
    }).read(text);
    if (found.size() == 2 && is_full(found[0].givens)) std::swap(found[0], found[1]);
    if (found.size() == 2 && is_solution(found[1].givens, found[0].givens)) found.pop_back();
    if (found.size() != 1) found = {{.fault = no_puzzle(line).notice()}};
    found[0].line = found[0].fault.line = line;
    take(std::move(found[0]));
  }
}

/// Passes on a text's grids, but not the solutions that stand below its puzzles.
///
/// A full grid is one if it completes the puzzle above it. Below a bad puzzle that can't be seen,
/// so the first grids wait until they have shown whether this text has solutions. If they are
/// puzzles and full grids in strict turns, each pair gets one answer, whichever half is damaged.
class SolutionsBelow {
 public:
  explicit SolutionsBelow(PuzzleFinder::Take take) : take_(std::move(take)) {}

  void add(Puzzle&& grid) {
    constexpr std::size_t kGridsAhead = 100;
    if (is_surveyed_) return sort_out(std::move(grid));
    waiting_.push_back(std::move(grid));
    if (waiting_.size() == kGridsAhead) survey();
  }

  void finish(Remarks& remarks) {
    if (!is_surveyed_) survey();
    if (above_) take_(*std::move(above_));
    if (count_ == 1) remarks.leave_out(first_line_, phrase("read.sudoku.solution"));
    if (count_ < 2) return;
    remarks.add(
        read_error(first_line_, phrase("read.sudoku.solutions", {{"solutions", count_}})).notice());
  }

 private:
  void survey() {
    is_surveyed_ = true;
    has_solutions_ =
        waiting_.size() == 2 && waiting_[0].givens.empty() && is_full(waiting_[1].givens);
    bool in_turns = true;
    for (std::size_t at = 0; at < waiting_.size(); ++at) {
      const Grid& grid = waiting_[at].givens;
      if (at > 0 && !is_full(waiting_[at - 1].givens) && is_solution(grid, waiting_[at - 1].givens))
        has_solutions_ = true;
      if (!grid.empty() && is_full(grid) != (at % 2 == 1)) in_turns = false;
    }
    in_pairs_ = has_solutions_ && in_turns;
    for (Puzzle& grid : waiting_) sort_out(std::move(grid));
  }

  void sort_out(Puzzle&& grid) {
    const bool full = is_full(grid.givens);
    if (std::optional<Puzzle> above = std::exchange(above_, std::nullopt)) {
      const bool is_good = !above->givens.empty();
      if (full && (is_good ? is_solution(grid.givens, above->givens) : has_solutions_)) {
        has_solutions_ = true;
        if (count_++ == 0) first_line_ = grid.line;
        return take_(*std::move(above));
      }
      if (in_pairs_ && full) {
        return take_({.line = grid.line,
                      .fault = read_error(grid.line, phrase("read.sudoku.not_solution")).notice()});
      }
      if (in_pairs_ && grid.givens.empty()) return take_(std::move(is_good ? grid : *above));
      take_(*std::move(above));
    }
    if (full) return take_(std::move(grid));
    above_ = std::move(grid);
  }

  PuzzleFinder::Take take_;
  std::vector<Puzzle> waiting_;
  bool is_surveyed_ = false;
  bool has_solutions_ = false;
  bool in_pairs_ = false;
  std::optional<Puzzle> above_;  // A puzzle, good or bad, whose solution may come next.
  std::size_t count_ = 0;
  std::size_t first_line_ = 0;
};

void read_text(std::string_view text, const std::function<void(const Puzzle&)>& visit,
               const ReadOptions& options, const std::string& symbols_label) {
  // The first puzzles wait until it is known that this is a collection, with something good in it.
  std::vector<Puzzle> first;
  bool any_good = false;
  bool collection = false;
  SolutionsBelow solutions([&](Puzzle&& puzzle) {
    if (collection) return visit(puzzle);
    any_good = any_good || !puzzle.givens.empty();
    first.push_back(std::move(puzzle));
    collection = any_good && first.size() > 2;
    if (collection) std::ranges::for_each(first, std::cref(visit));
  });
  const auto take = [&](Puzzle&& grid) { solutions.add(std::move(grid)); };
  const std::vector<ListedPuzzle> list = json_list_in(text);
  PuzzleFinder finder(
      {list.empty() ? side_of(text, options) : kSize, options.symbols, symbols_label},
      options.format, take);
  list.empty() ? finder.read(text) : read_list(list, take, options, symbols_label);
  solutions.finish(finder.remarks);
  if (!any_good) throw first.empty() ? finder.why_none() : ReadError(first[0].fault);
  if (first.size() == 2 && !is_full(first[1].givens) &&
      is_solution(first[0].givens, first[1].givens)) {
    finder.remarks.leave_out(first[0].line, phrase("read.sudoku.solution"));
    first.erase(first.begin());
  }
  if (!collection) std::ranges::for_each(first, std::cref(visit));
  if (first.size() == 1) finder.titles.report(options.notify);
  finder.remarks.report(options.notify);
}

}  // namespace

void read_puzzles(std::string_view text, const std::function<void(const Puzzle&)>& visit,
                  const ReadOptions& options, const std::string& symbols_label) {
  require(static_cast<bool>(visit), "there is no function to visit the puzzles");
  require(options.symbols <= Symbols::numbers && options.symbols.value_or(Symbols()) >= Symbols(),
          "there are no such symbols");
  read_clean(text, [&](const CleanText& clean) {
    read_text(clean.plain(), visit, options, symbols_label);
  });
}

void read_each(std::string_view text, const std::function<void(const Puzzle&)>& visit,
               const ReadOptions& options) {
  read_puzzles(text, visit, options, "the option `symbols`");
}

Grid read(std::string_view text, const ReadOptions& options) {
  Grid only(0);
  const auto keep = [&](const Puzzle& puzzle) {
    if (puzzle.givens.empty()) throw ReadError(puzzle.fault);
    if (!only.empty()) throw read_error(puzzle.line, phrase("read.sudoku.second"));
    only = puzzle.givens;
  };
  read_each(text, keep, options);
  return only;
}

}  // namespace queens::classics::sudoku
