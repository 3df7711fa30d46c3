#include "cli/backtrack/squares.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace queens::cli {

Square parse_square(std::string_view option, const std::string& text, const Notation& notation) {
  try {
    const std::vector<Square> squares = notation.squares_in(text);
    if (squares.size() > 1) throw std::invalid_argument("give one square");
    return squares.front();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("{}: {}", option, error.what()));
  }
}

}  // namespace queens::cli
