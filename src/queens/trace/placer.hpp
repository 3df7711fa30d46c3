// The backtracking searches that courses teach. They are written to be read, not to be fast.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <queens/notation.hpp>
#include <queens/trace.hpp>
#include <queens/types.hpp>

namespace queens::tracing {

/// In the order of kStrategies.
enum class Strategy { textbook, forward, fewest, min_conflicts };

inline std::string name_of(Strategy strategy) {
  return std::string(kStrategies.at(static_cast<int>(strategy)));
}

/// A line that needs one queen.
struct Lane {
  Line line{};
  std::vector<Square> squares{};
};

/// Every line of one kind.
std::vector<Lane> lanes_of(const Board& board, Line::Kind kind);

/// Places queens and takes them back, and knows what its strategy would try next.
class Placer {
 public:
  Placer(const Board& board, Strategy strategy, Line::Kind by);

  /// The line to fill next. The board must not be full.
  [[nodiscard]] const Lane& next_lane() const;
  [[nodiscard]] const Lane& lane(Line line) const;
  [[nodiscard]] int free_squares(const Lane& lane) const;
  [[nodiscard]] bool is_free(Square square) const { return attackers_[index_of(square)] == 0; }

  /// Why the square is not free: the earliest queen's attack on it, or else that it is blocked.
  [[nodiscard]] std::optional<Fault> attack_on(Square square) const;
  /// The first line that a queen on `square` would leave with no queen and no free square.
  [[nodiscard]] std::optional<Line> starved_by(Square square) const;

  void place(Square square);
  void take_back();
  /// The given ones, and then the others in the order they were placed.
  [[nodiscard]] std::span<const Square> queens() const { return queens_; }

 private:
  [[nodiscard]] int index_of(Square square) const {
    return (square.row * board_.size) + square.column;
  }
  [[nodiscard]] bool is_filled(const Lane& lane) const;
  void count_attacks(Square queen, int change);

  const Board& board_;
  Strategy strategy_;
  std::vector<Lane> lanes_;  // Those that the strategy looks at, in the order it prefers.
  std::vector<Square> queens_;
  std::vector<int> attackers_;  // How many on each square, and one more if it is blocked.
  std::vector<std::vector<int>> attacked_from_;  // Each square's, once a queen has stood there.
};

}  // namespace queens::tracing
