// The shapes of a tour, for its picture and its replay.
#pragma once

#include <string>

#include <queens/classics/knight.hpp>

#include "classics/common/square_pictures.hpp"

namespace queens::classics::knight {

/// Of the disc that holds a number. No move's line passes this near to a square on its way.
inline constexpr double kVisitRadius = 0.31;

inline picture::Ground ground_of(const Board& board, const Notation& notation) {
  return picture::with_coordinates(picture::chequers(board.rows, board.columns), notation);
}

/// A square's place in the tour, from 1. The first is filled in.
inline picture::Shape visit_mark(Square square, std::size_t number) {
  const bool first = number == 1;
  return counter(
      square, std::to_string(number),
      {.fill = first ? picture::kGood : picture::kPaper, .stroke = picture::kInk, .width = 0.03},
      first ? picture::kPaper : picture::kInk, kVisitRadius);
}

}  // namespace queens::classics::knight
