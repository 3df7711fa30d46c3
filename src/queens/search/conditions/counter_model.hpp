// The same search as LaneModel's, for covers of any shape: it keeps a count for each group.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

class CounterModel {
 public:
  explicit CounterModel(const Cover& cover) : cover_(&cover), is_free_(cover.squares.size(), true) {
    for (int group = 0; cover.is_required(group); ++group) {
      counts_.push_back(static_cast<int>(cover.members[group].size()));
    }
  }

  void scramble(std::uint64_t salt) { salt_ = salt; }

  [[nodiscard]] std::vector<int> moves() const {
    const auto group = std::ranges::min_element(counts_) - counts_.begin();
    std::vector<int> squares = free_squares(static_cast<int>(group));
    if (salt_ != 0) Random(salt_ + (std::uint64_t{chosen_.size()} << 32) + group).shuffle(squares);
    return squares;
  }
  static bool valid(int /*square*/) { return true; }
  void apply(int square) { place(square); }
  void undo(int /*square*/) { lift(); }
  [[nodiscard]] bool solved() const { return std::ssize(chosen_) == cover_->missing; }

  void place(int square) {
    chosen_.push_back(square);
    marks_.push_back(removed_.size());
    add_to_counts(square, kFilled);
    for (const int group : cover_->groups_of(square)) {
      for (const int rival : cover_->members[group]) {
        if (!is_free_[rival]) continue;
        is_free_[rival] = false;
        removed_.push_back(rival);
        add_to_counts(rival, -1);
      }
    }
  }

  void lift() {
    for (; removed_.size() > marks_.back(); removed_.pop_back()) {
      is_free_[removed_.back()] = true;
      add_to_counts(removed_.back(), 1);
    }
    add_to_counts(chosen_.back(), -kFilled);
    marks_.pop_back();
    chosen_.pop_back();
  }

  [[nodiscard]] std::vector<int> free_squares(int group) const {
    std::vector<int> squares = cover_->members[group];
    std::erase_if(squares, [&](int square) { return !is_free_[square]; });
    return squares;
  }

  [[nodiscard]] std::span<const int> chosen() const { return chosen_; }

 private:
  static constexpr int kFilled = 1 << 30;  // More than any count, so that it is never the fewest.

  void add_to_counts(int square, int change) {
    for (const int group : cover_->groups_of(square)) {
      if (!cover_->is_required(group)) break;
      counts_[group] += change;
    }
  }

  const Cover* cover_;
  std::vector<bool> is_free_;
  std::vector<int> counts_;
  std::vector<int> chosen_;
  std::vector<int> removed_;
  std::vector<std::size_t> marks_;  // Where each queen's part of removed_ begins.
  std::uint64_t salt_ = 0;
};

}  // namespace queens::conditions
