// A grid that gives each square the letter, number or colour of its region.
#pragma once

#include "queens/formats/read/position.hpp"
#include "queens/formats/read/table.hpp"
#include "text/lines.hpp"

namespace queens::formats {

class LabelGrid {
 public:
  explicit LabelGrid(Lines lines);

  /// Whether it is about square, and has labels that are not marks for queens or empty squares.
  [[nodiscard]] bool is_likely() const;

  /// Throws ReadError unless it is N x N with exactly N labels.
  [[nodiscard]] Position regions(const ReadOptions& options) const;

 private:
  Table table_;
};

}  // namespace queens::formats
