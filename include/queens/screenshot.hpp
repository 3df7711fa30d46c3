// A region puzzle from the pixels of a screenshot. Decoding the picture's file is the caller's job.
#pragma once

#include <cstdint>
#include <span>

#include <queens/notation.hpp>
#include <queens/read.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// A decoded picture, laid out like a canvas's ImageData.
struct Pixels {
  /// The most that a picture may have. Compare a file's header with it before you decode the rest.
  static constexpr std::int64_t kMaxCount = 50'000'000;

  int width = 0;
  int height = 0;
  /// Red, green, blue and alpha for each pixel, row by row. What is transparent counts as white.
  std::span<const std::uint8_t> rgba{};
};

/// The puzzle that the picture shows: an upright grid of 4 to 32 squares each way, whose regions
/// differ in colour or have thick borders. They are numbered in order of first appearance. Marks on
/// the squares are ignored, and only `options.stars` gives the number of stars.
///
/// Throws ReadError, with the reason, unless the picture shows one whole puzzle beyond doubt. If
/// the only doubt is whether the grid is a part of a larger one, `options.size` settles it.
NamedBoard read_screenshot(const Pixels& pixels, const ReadOptions& options = {});

}  // namespace queens
#pragma GCC visibility pop
