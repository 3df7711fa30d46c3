// Written to be read and to explain itself, not to be fast.
#include "queens/trace/trace.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include <backtrack/backtrack.hpp>
#include <queens/reasons.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"

namespace queens::tracing {
namespace {

class Model {
 public:
  Model(const Board& board, Strategy strategy)
      : board_(board), strategy_(strategy), attackers_(board.size * board.size) {
    std::vector<Line::Kind> kinds{Line::Kind::column};
    if (strategy == Strategy::fewest) kinds.push_back(Line::Kind::row);
    if (strategy == Strategy::fewest && !board.regions.empty()) kinds.push_back(Line::Kind::region);
    for (const Line::Kind kind : kinds) watch_lines(kind);

    const Rules rules(board);
    for (int i = 0; i < std::ssize(attackers_); ++i) {
      attackers_[i] = rules.forbids({i / board.size, i % board.size}) ? 1 : 0;
    }
    for (const Square given : given_queens(board)) apply(given);
    given_ = queens_.size();
  }

  [[nodiscard]] std::vector<Square> moves() const {
    std::optional<std::vector<Square>> chosen;
    for (const Watched& line : lines_) {
      if (is_filled(line)) continue;
      std::vector<Square> squares = line.squares;
      if (strategy_ != Strategy::textbook)
        std::erase_if(squares, [&](Square each) { return !is_free(each); });
      if (strategy_ != Strategy::fewest) return squares;
      if (!chosen || squares.size() < chosen->size()) chosen = std::move(squares);
    }
    return chosen.value_or(std::vector<Square>());
  }

  [[nodiscard]] bool valid(Square square) const { return is_free(square) && !starved_by(square); }

  void apply(Square square) {
    queens_.push_back(square);
    count_attacks(square, 1);
  }

  void undo(Square square) {
    queens_.pop_back();
    count_attacks(square, -1);
  }

  [[nodiscard]] bool solved() const { return std::ssize(queens_) == board_.size; }

  [[nodiscard]] int depth() const { return static_cast<int>(queens_.size() - given_); }

  /// Why the square is not free: the earliest queen's attack on it, or else that it is blocked.
  [[nodiscard]] std::optional<Fault> attack_on(Square square) const {
    for (const Square queen : queens_) {
      if (const std::optional<Fault> fault = attack(board_, queen, square)) return fault;
    }
    if (!is_free(square)) return Fault{Fault::Kind::blocked, square, square};
    return std::nullopt;
  }

  /// The first line that a queen on `square` would leave with no queen and no free square.
  [[nodiscard]] std::optional<Line> starved_by(Square square) const {
    if (strategy_ == Strategy::textbook) return std::nullopt;
    const auto feeds = [&](Square other) {
      return other == square || (is_free(other) && !attack(board_, square, other));
    };
    for (const Watched& line : lines_) {
      if (std::ranges::none_of(line.squares, feeds) && !is_filled(line)) return line.line;
    }
    return std::nullopt;
  }

  [[nodiscard]] Solution solution() const {
    Solution columns(board_.size);
    for (const Square queen : queens_) columns[queen.row] = queen.column;
    return columns;
  }

 private:
  struct Watched {
    explicit Watched(Line watched) : line(watched) {}

    Line line;
    std::vector<Square> squares;
  };

  void watch_lines(Line::Kind kind) {
    const std::size_t first = lines_.size();
    for (int index = 0; index < board_.size; ++index) lines_.emplace_back(Line{kind, index});
    for (int i = 0; i < board_.size * board_.size; ++i) {
      const Square square{i / board_.size, i % board_.size};
      lines_[first + line_through(board_, square, kind).index].squares.push_back(square);
    }
  }

  [[nodiscard]] bool is_free(Square square) const {
    return attackers_[(square.row * board_.size) + square.column] == 0;
  }

  [[nodiscard]] bool is_filled(const Watched& watched) const {
    const Line line = watched.line;
    return std::ranges::any_of(
        queens_, [&](Square queen) { return line_through(board_, queen, line.kind) == line; });
  }

  void count_attacks(Square queen, int change) {
    auto attackers = attackers_.begin();
    for (int row = 0; row < board_.size; ++row) {
      for (int column = 0; column < board_.size; ++column, ++attackers) {
        if (attack(board_, queen, {row, column})) *attackers += change;
      }
    }
  }

  const Board& board_;
  Strategy strategy_;
  std::vector<Watched> lines_;  // Those that the strategy looks at, in the order it prefers.
  std::vector<Square> queens_;
  std::size_t given_ = 0;       // The first of queens_.
  std::vector<int> attackers_;  // How many on each square, and one more if it is blocked.
};

struct Narrator : backtrack::Observer {
  using enum Step::Kind;

  const std::function<void(const Step&)>& watch;

  void on_try(const Model& model, Square square) const {
    watch({try_square, model.depth(), square});
  }

  void on_reject(const Model& model, Square square) const {
    Step step{reject, model.depth(), square, model.attack_on(square)};
    if (!step.fault) step.starved = model.starved_by(square);
    watch(step);
  }

  void on_place(const Model& model, Square square) const {
    watch({place, model.depth() - 1, square});
  }

  void on_take_back(const Model& model, Square square) const {
    watch({take_back, model.depth(), square});
  }

  void on_solution(const Model& model) const {
    watch({.kind = solution, .depth = model.depth(), .solution = model.solution()});
  }
};

}  // namespace

Result<TraceTotals> search(const Board& board, Strategy strategy,
                           const std::function<void(const Step&)>& watch,
                           std::optional<std::uint64_t> limit,
                           std::optional<std::uint64_t> most_placed, Budget& budget) {
  validate(board, TraceOptions::kMaxSize, "tracing");
  if (find_broken_rule(board)) throw std::invalid_argument("the given queens break the rules");
  backtrack::Options options = budget.engine_options(most_placed);
  options.limit = limit;
  const auto [finished, solutions, work] =
      budget.spent_on(backtrack::count(Model(board, strategy), options, Narrator{{}, watch}));
  return budget.result(finished, TraceTotals{work.tried, work.nodes, solutions});
}

}  // namespace queens::tracing

namespace queens {

Result<TraceTotals> trace(const Board& board, const std::function<void(const Step&)>& watch,
                          const TraceOptions& options) {
  Budget budget(options.limits);
  return tracing::search(board, options.strategy, watch, options.limit, std::nullopt, budget);
}

}  // namespace queens
