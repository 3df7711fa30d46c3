// Turns a model of a Cover into one whose solutions are their own image under a symmetry.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "queens/board/symmetry.hpp"
#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

inline constexpr int kNoImage = -1;

/// The number of each square's image, or kNoImage if that is not among the cover's squares.
inline std::vector<int> images_in(const Cover& cover, Symmetry symmetry) {
  const int n = static_cast<int>(cover.given.size());
  std::vector<int> images;
  images.reserve(cover.squares.size());
  for (const Square square : cover.squares) {
    const Square image = symmetry.image(square, n);
    const auto found = std::ranges::lower_bound(cover.squares, image);
    const bool is_free = found != cover.squares.end() && *found == image;
    images.push_back(is_free ? static_cast<int>(found - cover.squares.begin()) : kNoImage);
  }
  return images;
}

/// A move places a queen and then all her images, her orbit. If one of those is not free, the state
/// is a dead end. The given queens must be their own image already.
template <class Model>
class OrbitModel {
 public:
  /// `images` is from images_in(). It and the cover must outlive the model.
  OrbitModel(Model model, const Cover& cover, std::span<const int> images)
      : model_(std::move(model)), cover_(&cover), images_(images), filled_(cover.members.size()) {}

  [[nodiscard]] auto moves() const { return model_.moves(); }
  [[nodiscard]] bool valid(int /*move*/) const { return !dead_end_; }
  [[nodiscard]] bool solved() const { return !dead_end_ && model_.solved(); }
  [[nodiscard]] std::span<const int> chosen() const { return model_.chosen(); }

  void apply(int move) {
    marks_.push_back(chosen().size());
    model_.apply(move);
    const int first = chosen().back();
    set_filled(first, true);
    int image = images_[first];
    // The first queen is not free either, so this also ends when the orbit comes back to her.
    for (; image != kNoImage && is_free(image); image = images_[image]) {
      model_.place(image);
      set_filled(image, true);
    }
    dead_end_ = image != first;
  }

  void undo(int /*move*/) {
    while (chosen().size() > marks_.back()) {
      set_filled(chosen().back(), false);
      model_.lift();
    }
    marks_.pop_back();
    dead_end_ = false;
  }

 private:
  [[nodiscard]] bool is_free(int square) const {
    return std::ranges::none_of(cover_->groups_of(square),
                                [&](int group) { return filled_[group]; });
  }

  void set_filled(int square, bool filled) {
    for (const int group : cover_->groups_of(square)) filled_[group] = filled;
  }

  Model model_;
  const Cover* cover_;
  std::span<const int> images_;
  std::vector<bool> filled_;        // Whether each group has a queen.
  std::vector<std::size_t> marks_;  // How many queens there were before each move.
  bool dead_end_ = false;
};

}  // namespace queens::conditions
