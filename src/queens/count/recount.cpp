#include "queens/count/recount.hpp"

#include <bit>
#include <vector>

namespace queens::counting {
namespace {

/// Places one colour's queens on the real board, with a bit for each real column and diagonal.
class PlainHalf {
 public:
  PlainHalf(const OpenBoard& board, const Half& half, Mask first_even_columns, Budget& budget)
      : n_(board.n), budget_(budget), by_odd_columns_(std::size_t{1} << (n_ / 2)) {
    std::uint64_t open = 0;
    for (int column = 0; column < n_; ++column) {
      const bool first_has_it = (first_even_columns >> (column / 2) & 1) == 1;
      if (column % 2 == 1 || first_has_it != half.second) open |= std::uint64_t{1} << column;
    }
    for (const int parity : {half.parity, 1 - half.parity}) {
      const std::uint64_t squares = parity == half.parity ? kEvenColumns : ~kEvenColumns;
      for (int row = parity; row < n_; row += 2) {
        if ((half.rows >> row & 1) == 1) rows_.push_back({row, squares & board.squares[row]});
      }
    }
    place(0, open & board.columns, 0, 0);
  }

  /// How many placements leave exactly these odd columns open.
  [[nodiscard]] std::uint64_t leaving(Mask odd_columns) const {
    return by_odd_columns_[odd_columns];
  }

 private:
  static constexpr std::uint64_t kEvenColumns = 0x5555555555555555;

  struct Row {
    int number;
    std::uint64_t squares;
  };

  void place(std::size_t depth, std::uint64_t open, std::uint64_t falling, std::uint64_t rising) {
    if (depth == rows_.size()) {
      ++by_odd_columns_[even_bits(static_cast<Mask>(open >> 1))];
      return;
    }
    if (depth == 5 && budget_.exhausted()) return;
    const auto [row, squares] = rows_[depth];
    for (std::uint64_t free = open & squares & ~(falling >> (n_ - 1 - row)) & ~(rising >> row);
         free != 0; free &= free - 1) {
      const std::uint64_t queen = std::uint64_t{1} << std::countr_zero(free);
      place(depth + 1, open ^ queen, falling | queen << (n_ - 1 - row), rising | queen << row);
    }
  }

  int n_;
  Budget& budget_;
  std::vector<Row> rows_;
  std::vector<std::uint64_t> by_odd_columns_;
};

}  // namespace

std::optional<Count> recount(const Plan& plan, std::uint64_t unit, Budget& budget) {
  const Strip strip = plan.strip({unit, 1});
  const Mask even_columns = strip.even_columns.front();
  const Multiplicity weights = plan.weights(strip, even_columns);
  Count sum = 0;
  for (const Window& window : strip.walk) {
    const PlainHalf first(plan.board(), window.halves[0], even_columns, budget);
    const PlainHalf second(plan.board(), window.halves[1], even_columns, budget);
    if (budget.exhausted()) return std::nullopt;
    for (std::size_t i = 0; i < weights.end; ++i) {
      const Mask set = strip.odd_columns[i];
      sum += Count{first.leaving(set ^ plan.board().columns_with(1))} * second.leaving(set) *
             window.weight * (i < weights.tied_from ? weights.untied : weights.tied);
    }
  }
  return sum;
}

}  // namespace queens::counting
