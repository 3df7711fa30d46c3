// What the pictures of boards and mazes share: chequers, and coordinates round the edge.
#pragma once

#include <string>

#include <queens/notation.hpp>

#include "picture/shapes.hpp"

namespace queens::picture {

/// The part of a picture that never changes, and the frame that shows all of it.
struct Ground {
  Frame frame{};
  Shape shapes{};
  /// Coordinates and the like, which a thumbnail leaves out. They are drawn over `shapes`.
  Shape captions{};
  Frame bare_frame{};  ///< Without the room for captions.
};

/// The squares of a chessboard, from the origin.
Shape chequers(int rows, int columns);

/// `shapes` with an outline and coordinates. The notation gives the size, and the names: letters
/// below the board as in chess, or else numbers above it. A large board has only some of them.
Ground with_coordinates(Shape shapes, const Notation& notation);

}  // namespace queens::picture
