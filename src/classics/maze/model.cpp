#include "classics/maze/model.hpp"

#include <bit>

namespace queens::classics::maze {

// The end lies beyond at least one open neighbour. Flood from all of them at the same pace, until
// the floods that are still spreading have met, or one that holds the end has dried up. That costs
// only as much as the smaller side, and in the open it ends at once.
unsigned Model::ways_to_the_end() const {
  flooded_.resize(grid_.open.size());
  std::array<unsigned, 4> joined{};  // The floods that each has met, and itself.
  std::array<std::size_t, 4> spread{};
  unsigned possible = 0;
  const auto reach = [&](int flood, int cell) {
    if (!grid_.open[cell]) return;
    if (flooded_[cell] == 0)
      flooded_[floods_[flood].emplace_back(cell)] = static_cast<std::uint8_t>(flood + 1);
    const unsigned both = joined[flood] | joined[flooded_[cell] - 1] | 1U << flood;
    for (const int each : backtrack::bits(both)) joined[each] = both;
  };
  for (int move = 0; move < 4; ++move) {
    reach(move, grid_.neighbour(at_, move));
    possible |= joined[move];
  }
  while (possible != joined[std::countr_zero(possible)]) {
    pace_.step();
    unsigned spreading = 0;
    for (const int flood : backtrack::bits(possible)) {
      if (spread[flood] == floods_[flood].size()) continue;
      const int cell = floods_[flood][spread[flood]++];
      for (const int next : grid_.neighbours(cell)) reach(flood, next);
      spreading |= 1U << flood;
    }
    const unsigned with_end = flooded_[grid_.to] == 0 ? 0 : joined[flooded_[grid_.to] - 1];
    for (const int flood : backtrack::bits(possible)) {
      if ((joined[flood] & spreading) != 0) continue;
      possible &= joined[flood] == with_end ? with_end : ~joined[flood];
    }
  }
  for (std::vector<int>& flood : floods_) {
    for (const int cell : flood) flooded_[cell] = 0;
    flood.clear();
  }
  return possible;
}

}  // namespace queens::classics::maze
