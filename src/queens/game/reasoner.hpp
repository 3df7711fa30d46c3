// Solving as a person does: by small, certain steps, always the easiest one first. The steps that a
// puzzle needs are its difficulty, and a hint tells them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <queens/explain.hpp>
#include <queens/notation.hpp>
#include <queens/puzzle.hpp>
#include <queens/types.hpp>

#include "queens/game/square_set.hpp"

namespace queens::game {

/// A Deduction as the reasoner works with it: on sets of squares, and with what it rests on.
struct Inference {
  using Kind = Deduction::Kind;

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
  std::optional<Inference> step(Difficulty hardest);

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

  [[nodiscard]] std::optional<Inference> find_last_square() const;
  [[nodiscard]] std::optional<Inference> find_confined(int lines) const;
  [[nodiscard]] std::optional<Inference> find_attacks_all() const;
  [[nodiscard]] std::optional<Inference> find_dead_end() const;
  [[nodiscard]] std::optional<Inference> follow(Square trial, std::size_t most_forced) const;

  int size_;
  using AttackTable = std::array<SquareSet, SquareSet::kMaxSize * SquareSet::kMaxSize>;
  AttackTable attacks_but_for_regions_{};  // Each includes its own square.
  AttackTable attacks_{};
  std::vector<OpenLine> rows_and_columns_;
  std::vector<OpenLine> open_;  // Those without a queen: regions, then rows, then columns.
  SquareSet free_;
};

}  // namespace queens::game
