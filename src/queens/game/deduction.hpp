// Solving as a person does: by small, certain steps, always the easiest one first. The steps that a
// puzzle needs are its difficulty, and a hint tells them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "queens/game/square_set.hpp"
#include "text/line.hpp"

namespace queens::game {

enum class Difficulty { easy, medium, hard };

struct Deduction {
  enum class Kind {
    last_square,  ///< The line has one square left, so its queen stands there.
    confined,     ///< The lines' queens must stand within as many other lines, and so fill them.
    attacks_all,  ///< A queen on these squares would attack all that the line has left.
    dead_end,     ///< A queen on this square would force others, which leave the line nothing.
  };

  Kind kind;
  std::vector<Line> lines;
  SquareSet squares;  ///< The queen's, or those ruled out.
  std::vector<Line> within{};
  std::vector<Square> forced{};
  SquareSet premise{};  ///< The step holds only because none of these is free.

  [[nodiscard]] Difficulty difficulty() const;
};

class Reasoner {
 public:
  /// For a board of size up to SquareSet::kMaxSize, whose given queens keep the rules.
  explicit Reasoner(const Board& board);

  /// Starts again, on the same board with these regions. A square in none of them is blocked.
  void restart(const std::vector<SquareSet>& regions);

  /// Makes the easiest deduction there is, if it is no harder than `hardest`.
  std::optional<Deduction> step(Difficulty hardest);

  [[nodiscard]] bool solved() const { return open_.empty(); }

 private:
  struct OpenLine {
    Line line;
    SquareSet squares;
  };
  class Confinement;

  void set_lines(const std::vector<SquareSet>& regions);
  void place(Square queen);
  [[nodiscard]] const SquareSet& attacked_from(Square square) const {
    return attacks_[SquareSet::index_of(square)];
  }

  [[nodiscard]] std::optional<Deduction> find_last_square() const;
  [[nodiscard]] std::optional<Deduction> find_confined(int lines) const;
  [[nodiscard]] std::optional<Deduction> find_attacks_all() const;
  [[nodiscard]] std::optional<Deduction> find_dead_end() const;
  [[nodiscard]] std::optional<Deduction> follow(Square trial, std::size_t most_forced) const;

  int size_;
  using AttackTable = std::array<SquareSet, SquareSet::kMaxSize * SquareSet::kMaxSize>;
  AttackTable attacks_but_for_regions_{};  // Each includes its own square.
  AttackTable attacks_{};
  std::vector<OpenLine> rows_and_columns_;
  std::vector<OpenLine> open_;  // Those without a queen: regions, then rows, then columns.
  SquareSet free_;
};

}  // namespace queens::game
