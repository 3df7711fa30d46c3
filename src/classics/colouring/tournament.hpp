// The first of the best among many players, when only a few of their scores change at a time.
//
// The players are in groups, whose winners meet in a knock-out. Only a group in which a score has
// changed plays again, and then the matches above it. So a small graph costs one plain scan, and a
// large one no more than a scan for each vertex that changed.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace queens::classics::colouring {

class Tournament {
 public:
  explicit Tournament(int players)
      : players_(players),
        groups_(std::bit_ceil(1U + (players / kGroupSize))),
        winners_(2 * groups_),
        is_stale_(groups_) {
    for (int player = 0; player < players; player += kGroupSize) note_change(player);
  }

  void note_change(int player) {
    const int group = player / kGroupSize;
    if (std::exchange(is_stale_[group], 1) == 0) stale_.push_back(group);
  }

  /// A player whose `score(player)` is negative is out. If all are, this gives -1.
  int winner(auto score) {
    for (const int group : stale_) {
      Entry first;
      const int end = std::min((group + 1) * kGroupSize, players_);
      for (int player = group * kGroupSize; player < end; ++player) {
        if (const std::int64_t own = score(player); own > first.score) first = {own, player};
      }
      winners_[groups_ + group] = first;
      for (std::size_t match = (groups_ + group) / 2; match > 0; match /= 2) {
        const Entry& left = winners_[2 * match];
        const Entry& right = winners_[(2 * match) + 1];
        winners_[match] = right.score > left.score ? right : left;
      }
      is_stale_[group] = 0;
    }
    stale_.clear();
    return winners_[1].player;
  }

 private:
  /// Scanning this many costs about as much as the matches above them.
  static constexpr int kGroupSize = 64;

  struct Entry {
    std::int64_t score = -1;
    int player = -1;
  };

  int players_;
  std::size_t groups_;
  std::vector<Entry> winners_;  // Match m is between the winners of 2m and 2m + 1.
  std::vector<int> is_stale_;
  std::vector<int> stale_;
};

}  // namespace queens::classics::colouring
