// A square grid of weights, as plain text or a spreadsheet's CSV.
#pragma once

#include <optional>
#include <string>

#include "text/amounts.hpp"

namespace queens::formats {

struct WeightGrid {
  int size = 0;
  Amounts weights{};    ///< Row by row.
  std::string doubt{};  ///< A warning, if a decimal point had to be assumed.
};

/// Throws ReadError.
WeightGrid read_weights(std::string bytes, std::optional<DecimalMark> mark, int max_size);

}  // namespace queens::formats
