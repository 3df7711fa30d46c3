#include "queens/count/cpu/sliced_half.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include <backtrack/bits.hpp>

#include "queens/count/half_rows.hpp"

namespace queens::counting {
namespace {

void add_cells(PlacementStore::Span tails, std::uint16_t entry, std::vector<Cell>& cells) {
  for (std::uint32_t done = 0; done < tails.size; done += Cell::kMostTails) {
    const auto size = static_cast<std::uint16_t>(std::min(tails.size - done, Cell::kMostTails));
    cells.push_back({tails.first + done, size, entry});
  }
}

/// In this order, the processor can tell when the loop over a cell will end.
void sort_by_size(std::span<const Cell> cells, std::vector<Cell>& sorted) {
  std::array<std::uint32_t, Cell::kMostTails + 2> next{};
  for (const Cell& cell : cells) ++next[cell.size + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  sorted.resize(cells.size());
  for (const Cell& cell : cells) sorted[next[cell.size]++] = cell;
}

/// As std::erase_if, but without a branch.
void keep_entries_below(std::size_t end, std::vector<Cell>& cells) {
  std::size_t kept = 0;
  for (const Cell cell : cells) {
    cells[kept] = cell;
    kept += cell.entry < end ? 1 : 0;
  }
  cells.resize(kept);
}

}  // namespace

SlicedHalf::SlicedHalf(const OpenBoard& board, const TailKernel& kernel, PlacementStore& roots,
                       PlacementStore& tails)
    : board_(board),
      kernel_(kernel),
      roots_(roots),
      tails_(tails),
      survivors_((kMaxSize / 2) + 1),
      table_(kMostTailRows / 2 * (board.n / 2) * (board.n / 2)) {}

void SlicedHalf::prepare(const Half& half, int head_rows, const Tallies& tallies) {
  const Mask root_rows = half.rows_of_columns(0);
  tail_rows_ = half.rows_of_columns(1);
  head_rows_.resize(head_rows);
  for (int& row : head_rows_) {
    row = most_crowded(board_, tail_rows_, 1, half.rows ^ tail_rows_);
    tail_rows_ ^= bit(row);
  }

  // Without roots any frame will do, if its origin has the right colour.
  root_frame_ = roots_.frame_of(root_rows != 0 ? root_rows : bit(half.parity));
  PlacementStore::Rows& roots = roots_.on(root_rows);
  Survivors& all = survivors_.front();
  all.of_owner.clear();
  for (const Tallies::Wanted& wanted : tallies.wanted())
    all.of_owner.push_back(roots_.find(roots, wanted.even_columns));
  all.roots = roots.diagonals.get();
  if (head_rows == 0) {
    for (const Span span : all.of_owner) prefetch(all.roots, span);
  }
  seat_roots(tallies.wanted());
  prepare_tails(tallies);
}

// A lane belongs to one tally for the whole half, so that its counts can be added up in place.
void SlicedHalf::seat_roots(std::span<const Tallies::Wanted> wanted) {
  const std::vector<Span>& roots = survivors_.front().of_owner;
  const auto seat = [&](std::size_t owner, std::uint32_t lanes) {
    for (std::uint32_t number = 0; number < lanes; ++number)
      seats_.push_back({static_cast<std::uint32_t>(owner), wanted[owner].unit, number, lanes});
  };
  seats_.clear();
  rootless_units_.clear();
  for (std::size_t owner = 0; owner < roots.size(); ++owner) {
    if (roots[owner].size == 0) rootless_units_.push_back(wanted[owner].unit);
  }
  if (head_rows_.empty()) {
    for (std::size_t owner = 0; owner < roots.size(); ++owner)
      seat(owner, (roots[owner].size + kSlots - 1) / kSlots);
  } else {
    // What a head leaves of a block takes as many passes as its fullest lane needs. So the spare
    // lanes go to those with most roots, and lanes with about as many share a block.
    struct Share {
      std::size_t owner;
      std::uint32_t lanes;
    };
    std::vector<Share> shares;
    for (std::size_t owner = 0; owner < roots.size(); ++owner) {
      if (roots[owner].size > 0) shares.push_back({owner, 1});
    }
    const auto load = [&](Share share) { return roots[share.owner].size / share.lanes; };
    for (std::size_t lanes = shares.size(); lanes % kLanes != 0; ++lanes)
      ++std::ranges::max_element(shares, {}, load)->lanes;
    std::ranges::sort(shares, {}, load);
    for (const Share share : shares) seat(share.owner, share.lanes);
  }

  entries_of_block_.assign((seats_.size() + kLanes - 1) / kLanes, 0);
  most_entries_ = 0;
  for (std::size_t lane = 0; lane < seats_.size(); ++lane) {
    std::size_t& entries = entries_of_block_[lane / kLanes];
    entries = std::max<std::size_t>(entries, wanted[seats_[lane].owner].entries);
    most_entries_ = std::max(most_entries_, entries);
  }
  // The blocks are taken from the last to the first, and the cells that one drops stay dropped.
  for (std::size_t block = 1; block < blocks(); ++block)
    entries_of_block_[block] = std::max(entries_of_block_[block], entries_of_block_[block - 1]);
}

void SlicedHalf::prepare_tails(const Tallies& tallies) {
  tail_frame_ = tails_.frame_of(tail_rows_);
  all_tails_ = &tails_.on(tail_rows_);
  if (all_tails_->cells.empty()) {
    unsorted_.clear();
    for (const Mask set : tails_.sets_of(std::popcount(tail_rows_)))
      add_cells(tails_.find(*all_tails_, set), tails_.rank_of(set), unsorted_);
    sort_by_size(unsorted_, all_tails_->cells);
  }

  const std::span<const Mask> sets = tallies.odd_columns();
  entry_of_rank_.resize(sets.size());
  for (std::size_t entry = 0; entry < sets.size(); ++entry)
    entry_of_rank_[tails_.rank_of(sets[entry])] = static_cast<std::uint16_t>(entry);

  tail_squares_.rows = 0;
  tail_squares_.width = board_.n / 2;
  for (const int row : backtrack::bits(tail_rows_)) {
    auto& diagonals = tail_squares_.diagonals[tail_squares_.rows++];
    for (int column = 0; column < tail_squares_.width; ++column)
      diagonals[column] = root_frame_.numbers_of({row, (2 * column) + 1});
  }
}

bool SlicedHalf::for_each_pass(Budget& budget, const Visit& visit, Thinning thinning) {
  thinning_ = thinning;
  head_.clear();
  if (blocks() == 0 || all_tails_->cells.empty()) return true;
  if (!head_rows_.empty()) return place_head(0, 0, budget, visit);
  cells_ = all_tails_->cells;
  for (Cell& cell : cells_) cell.entry = entry_of_rank_[cell.entry];
  pair_up(all_tails_->tails.get(), 0, visit);
  return true;
}

/// Completes the head in every way. So far it has these odd columns, and of the tails' diagonals it
/// has `taken`.
bool SlicedHalf::place_head(Mask columns, Diagonals taken, Budget& budget, const Visit& visit) {
  const std::size_t placed = head_.size();
  if (placed == head_rows_.size()) {
    sift_tails(columns, taken);
    pair_up(sifted_.data(), columns, visit);
    return true;
  }
  if (placed + 1 == head_rows_.size() && budget.exhausted()) return false;
  const int row = head_rows_[placed];
  for (const int column : backtrack::bits(board_.squares_with(row, 1) & ~columns)) {
    const Square queen{row, (2 * column) + 1};
    const auto attacks = [&](Square other) {
      return std::abs(other.row - queen.row) == std::abs(other.column - queen.column);
    };
    if (std::ranges::any_of(head_, attacks)) continue;
    if (placed == 0 && ++thinning_.skipped % thinning_.one_in != 0) continue;
    sift_roots(queen, survivors_[placed], survivors_[placed + 1]);
    head_.push_back(queen);
    if (!place_head(columns | bit(column), taken | tail_frame_.diagonals_of(queen), budget, visit))
      return false;
    head_.pop_back();
  }
  return true;
}

void SlicedHalf::sift_roots(Square queen, const Survivors& from, Survivors& to) const {
  const Diagonals taken = root_frame_.diagonals_of(queen);
  std::size_t room = kSpareWords;
  for (const Span roots : from.of_owner) room += roots.size;
  if (to.storage.size() < room) to.storage.resize(room);
  to.roots = to.storage.data();
  to.of_owner.resize(from.of_owner.size());
  std::uint32_t kept = 0;
  for (std::size_t owner = 0; owner < from.of_owner.size(); ++owner) {
    const auto [first, size] = from.of_owner[owner];
    const Diagonals* const roots = from.roots + first;
    const auto left =
        static_cast<std::uint32_t>(kernel_.sift(roots, roots, size, taken, 0, &to.storage[kept]));
    to.of_owner[owner] = {kept, left};
    kept += left;
  }
}

void SlicedHalf::sift_tails(Mask columns, Diagonals taken) {
  PlacementStore::Rows& all = *all_tails_;
  sifted_.resize(std::max(sifted_.size(), all.size + kSpareWords));
  unsorted_.clear();
  std::uint32_t kept = 0;
  for (const Mask set : tails_.sets_of(std::popcount(tail_rows_))) {
    if ((set & columns) != 0) continue;
    const std::uint16_t entry = entry_of_rank_[tails_.rank_of(set | columns)];
    if (entry >= most_entries_) continue;
    const auto [first, size] = tails_.find(all, set);
    const auto left = static_cast<std::uint32_t>(
        kernel_.sift(&all.diagonals[first], &all.tails[first], size, taken, 0, &sifted_[kept]));
    add_cells({kept, left}, entry, unsorted_);
    kept += left;
  }
  sort_by_size(unsorted_, cells_);
}

/// Pairs the tails in `cells_` with the roots that the head, which has these columns, has left.
void SlicedHalf::pair_up(const Tail* tails, Mask columns, const Visit& visit) {
  const Survivors& left = survivors_[head_.size()];
  tail_squares_.columns = board_.columns_with(1) & ~columns;
  std::size_t entries = head_.empty() ? entry_of_rank_.size() : most_entries_;
  for (std::size_t block = blocks(); block-- > 0;) {
    if (entries_of(block) < entries) keep_entries_below(entries = entries_of(block), cells_);
    const std::span seats = seats_of(block);
    for (std::uint32_t round = 0;; ++round) {
      std::array<Lane, kLanes> lanes;  // NOLINT(*-member-init): filled at once.
      std::ptrdiff_t fullest = 0;
      std::fill(lanes.begin() + std::ssize(seats), lanes.end(), Lane{left.roots, 0});
      for (std::size_t i = 0; i < seats.size(); ++i) {
        const auto [owner, unit, number, shared] = seats[i];
        const auto [first, size] = left.of_owner[owner];
        const auto done = std::min<std::uint32_t>(((round * shared) + number) * kSlots, size);
        lanes[i] = {left.roots + first + done, static_cast<std::ptrdiff_t>(size - done)};
        fullest = std::max(fullest, lanes[i].size);
      }
      if (fullest == 0) break;
      kernel_.fill_table(lanes, tail_squares_, table_.data());
      visit({head_, block, table_.data(), tail_squares_.rows, tails, cells_});
      if (head_.empty()) break;
    }
  }
}

}  // namespace queens::counting
