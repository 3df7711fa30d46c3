#include "queens/count/cpu/root_store.hpp"

#include <algorithm>

#include "queens/vector/frontier.hpp"

namespace queens::counting {
namespace {

/// Every way to put a queen in each of these rows and columns, as the diagonals that it takes: all
/// the falling ones, and then all the rising ones. It grows every partial placement by one row at a
/// time. Each child is written whether or not it is attacked, and the next one overwrites it if it
/// is, so the processor has no branch to guess.
std::vector<Mask> list_roots(std::span<const RowShifts> rows, Mask columns) {
  struct Node {
    Mask columns;
    Mask falling;
    Mask rising;
  };
  std::vector<Node> nodes{{columns, 0, 0}};
  std::vector<Node> children;
  for (std::size_t left = rows.size(); const RowShifts row : rows) {
    children.resize(nodes.size() * left + 1);
    std::size_t size = 0;
    for (const auto [open, falling, rising] : nodes) {
      const Mask attacked = falling >> row.falling | rising >> row.rising;
      for (Mask rest = open; rest != 0; rest &= rest - 1) {
        const Mask queen = lowest_bit(rest);
        children[size] = {open ^ queen, falling | queen << row.falling,
                          rising | queen << row.rising};
        size += (queen & attacked) == 0 ? 1 : 0;
      }
    }
    children.resize(size);
    nodes.swap(children);
    --left;
  }
  std::vector<Mask> list((2 * nodes.size()) + vector::kMaxLanes);
  std::ranges::transform(nodes, list.begin(), &Node::falling);
  std::ranges::transform(nodes, list.begin() + std::ssize(nodes), &Node::rising);
  return list;
}

}  // namespace

void RootStore::find(const HalfRows& order, std::span<const Mask> sets, std::vector<Roots>& found,
                     RowShifts& origin) {
  auto storage = order.rows;
  const std::span rows = std::span(storage).first(order.root_rows);
  origin = {std::ranges::min(rows, {}, &RowShifts::falling).falling,
            std::ranges::min(rows, {}, &RowShifts::rising).rising};
  Mask pattern = 0;
  for (RowShifts& row : rows) {
    row = {row.falling - origin.falling, row.rising - origin.rising};
    pattern |= bit(row.rising);
  }
  std::vector<std::vector<Mask>>& lists = lists_[pattern];
  lists.resize(sets_);
  found.clear();
  for (const Mask set : sets) {
    std::vector<Mask>& list = lists[set];
    if (list.empty()) list = list_roots(rows, set);
    const std::size_t size = (list.size() - vector::kMaxLanes) / 2;
    found.push_back({list.data(), &list[size], size});
  }
  // They have long since left the cache, and fetching them all at once hides the wait.
  constexpr std::size_t kInCacheLine = 16;
  for (const Roots& roots : found) {
    for (std::size_t i = 0; i < (2 * roots.size) + kInCacheLine; i += kInCacheLine)
      __builtin_prefetch(roots.falling + i);
  }
}

}  // namespace queens::counting
