#include "queens/count/cpu/placements.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include <backtrack/bits.hpp>

namespace queens::counting {

PlacementStore::PlacementStore(const OpenBoard& board, int parity, const TailKernel& kernel)
    : board_(board), parity_(parity), kernel_(kernel), sets_(kMaxSize / 2 + 1) {
  const Mask open = board.columns_with(parity);
  rank_.resize(open + 1);
  for (Mask set = 0; set <= open; ++set) {
    if ((set & ~open) != 0) continue;
    std::vector<Mask>& alike = sets_[std::popcount(set)];
    rank_[set] = static_cast<std::uint16_t>(alike.size());
    alike.push_back(set);
  }
  start_afresh();
}

// There is one way to fill no rows, and it takes no diagonals.
void PlacementStore::start_afresh() {
  no_rows_ = {};
  by_rows_.assign(std::size_t{2} << ((board_.n + 1) / 2), nullptr);
  make_room(no_rows_, 1);
  no_rows_.size = 1;
  no_rows_.diagonals[0] = 0;
  if (parity_ == 1) no_rows_.tails[0] = 0;
  no_rows_.spans_ = {{0, 1}};
  bytes_ = 0;
}

void PlacementStore::tidy() {
  // On a large board, finding them again costs little beside using them.
  const std::size_t most_bytes = std::size_t{holds_all() ? 48U : 16U} << 20;
  if (bytes_ > most_bytes) start_afresh();
}

Frame PlacementStore::frame_of(Mask rows) const {
  return {{rows == 0 ? 0 : std::countr_zero(rows), parity_}};
}

auto PlacementStore::on(Mask rows) -> Rows& {
  const int row_parity = std::countr_zero(rows) % 2;
  Rows*& found = by_rows_[(2 * even_bits(rows >> row_parity)) + row_parity];
  if (found != nullptr) return *found;
  found = &no_rows_;
  for (const int row : backtrack::bits(rows)) {
    const int down = row - std::countr_zero(rows);
    const Mask squares = board_.squares_with(row, parity_);
    std::unique_ptr<Rows>& next = found->below_[{down, squares}];
    if (!next) {
      next = std::make_unique<Rows>();
      next->above_ = found;
      next->count_ = found->count_ + 1;
      next->last_row_ = down;
      next->last_squares_ = squares;
      next->spans_.assign(sets_[next->count_].size(), {kUnknown, 0});
      make_room(*next, 0);
      bytes_ += sizeof(Rows) + (sizeof(Span) * next->spans_.size());
    }
    found = next.get();
  }
  return *found;
}

void PlacementStore::make_room(Rows& rows, std::size_t more) const {
  const std::size_t needed = rows.size + more + kSpareWords;
  if (needed <= rows.room_) return;
  rows.room_ = 2 * needed;
  const auto grow = [&](Words& words) {
    Words larger(new std::uint64_t[rows.room_]);
    std::copy_n(words.get(), rows.size, larger.get());
    words = std::move(larger);
  };
  grow(rows.diagonals);
  if (parity_ == 1) grow(rows.tails);
}

auto PlacementStore::extend(Rows& rows, Mask columns) -> Span {
  Rows& above = *rows.above_;
  const auto first = static_cast<std::uint32_t>(rows.size);
  const Frame frame{{0, 0}};
  for (const int column : backtrack::bits(columns & rows.last_squares_)) {
    const auto [from, size] = find(above, columns ^ bit(column));
    make_room(rows, size);
    const Diagonals taken = frame.diagonals_of({rows.last_row_, 2 * column});
    const Diagonals* const diagonals = &above.diagonals[from];
    if (parity_ == 1) {
      kernel_.sift(diagonals, &above.tails[from], size, taken,
                   tail_part(above.count_, column, board_.n / 2), &rows.tails[rows.size]);
    }
    rows.size += kernel_.sift(diagonals, diagonals, size, taken, taken, &rows.diagonals[rows.size]);
  }
  bytes_ += (rows.size - first) * sizeof(Diagonals) * (1 + parity_);
  return rows.spans_[rank_[columns]] = {first, static_cast<std::uint32_t>(rows.size) - first};
}

}  // namespace queens::counting
