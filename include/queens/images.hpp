// The eight symmetric images of a solution.
#pragma once

#include <array>
#include <string_view>

#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// A way to put a square board back on its own outline.
enum class Motion {
  none,
  turn_right,  ///< A quarter turn, clockwise.
  half_turn,
  turn_left,
  swap_left_right,
  swap_top_bottom,
  reflect_in_falling,  ///< In the diagonal from the top left corner,
  reflect_in_rising,   ///< or from the bottom left one.
};

struct MotionInfo {
  Motion motion;
  std::string_view name;
};

inline constexpr auto kMotions = std::to_array<MotionInfo>({
    {Motion::none, "none"},
    {Motion::turn_right, "turn_right"},
    {Motion::half_turn, "half_turn"},
    {Motion::turn_left, "turn_left"},
    {Motion::swap_left_right, "swap_left_right"},
    {Motion::swap_top_bottom, "swap_top_bottom"},
    {Motion::reflect_in_falling, "reflect_in_falling"},
    {Motion::reflect_in_rising, "reflect_in_rising"},
});

/// Where the motion takes the queens. The image may break a board's conditions: see check().
/// Throws std::invalid_argument unless each column has exactly one queen.
Solution symmetric_image(const Solution& solution, Motion motion);

}  // namespace queens
#pragma GCC visibility pop
