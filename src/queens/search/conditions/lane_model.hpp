// The fast model of a Cover: always fill the group with the fewest free squares.
//
// Each required group is one vector lane, with a bit for each of its own squares; the top bit says
// that it has its queen. What a queen does to every lane is looked up. So placing one, counting
// what is left of each group and finding the smallest take a few instructions for each 32 bytes.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <backtrack/bits.hpp>

#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

/// The group to fill next, and which of its members are free.
struct Choice {
  std::uint64_t lane = 0;
  std::uint64_t free = 0;
};

struct LaneTables {
  /// Writes `before` with `effect` applied to `after`. Each has `bytes` bytes.
  using Kernel = Choice (*)(const std::byte* before, const std::byte* effect, std::byte* after,
                            std::size_t bytes);

  Kernel place = nullptr;
  std::size_t lane_bytes = 0;
  std::size_t bytes = 0;  // Of all the lanes, padded to whole vectors.
  std::vector<std::byte> start;
  std::vector<std::byte> effects;  // For each square, and then one that does nothing.
  std::vector<int> lane_of_group;
  std::vector<int> square_at;  // By 64 * lane + bit.
};

/// The kernel reads this many bytes at a time, at most.
inline constexpr std::size_t kLaneBlock = 32;

/// The kernel for lanes of 2, 4 or 8 bytes, on this machine's instruction set.
LaneTables::Kernel lane_kernel(std::size_t lane_bytes);

/// How many lanes of this size it can tell apart.
constexpr std::size_t max_lanes(std::size_t lane_bytes) {
  return lane_bytes == 2 ? 1 << 11 : 1 << 16;
}

class LaneModel {
 public:
  /// Nothing if a group has more than 63 squares, or the tables would be too large.
  static std::optional<LaneModel> make(const Cover& cover);

  /// Tries squares in another order, which depends on `salt` alone.
  void scramble(std::uint64_t salt) { salt_ = salt; }

  // A move is a bit of the chosen lane, turned by the scramble.
  [[nodiscard]] auto moves() const {
    return backtrack::bits(std::rotr(choices_[depth_].free, turn()));
  }
  static bool valid(int /*move*/) { return true; }
  void apply(int move) {
    place(tables_->square_at[(64 * choices_[depth_].lane) + ((move + turn()) % 64)]);
  }
  void undo(int /*move*/) { lift(); }
  [[nodiscard]] bool solved() const { return depth_ == chosen_.size(); }

  void place(int square) {
    const std::size_t bytes = tables_->bytes;
    std::byte* const before = &states_[depth_ * bytes];
    chosen_[depth_++] = square;
    choices_[depth_] =
        tables_->place(before, &tables_->effects[square * bytes], before + bytes, bytes);
  }
  void lift() { --depth_; }

  /// Ascending; none if the group has its queen.
  [[nodiscard]] std::vector<int> free_squares(int group) const;
  [[nodiscard]] std::span<const int> chosen() const { return std::span(chosen_).first(depth_); }

 private:
  LaneModel(std::shared_ptr<const LaneTables> tables, std::size_t missing);

  /// How far to rotate the moves, from 0 to 63: a hash of the salt, the lane and the depth. It is 0
  /// without a salt, and the same whenever the search comes back to this state.
  [[nodiscard]] int turn() const {
    return static_cast<int>(salt_ * (2 * (choices_[depth_].lane + (depth_ << 10)) + 1) >> 58);
  }

  std::shared_ptr<const LaneTables> tables_;
  std::vector<std::byte> states_;  // One for each depth, so that undoing is free.
  std::vector<Choice> choices_;
  std::vector<int> chosen_;
  std::size_t depth_ = 0;
  std::uint64_t salt_ = 0;
};

}  // namespace queens::conditions
