#include "cli/backtrack/squares.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace queens::cli {

Square parse_square(std::string_view option, const std::string& text,
                    const formats::Notation& notation) {
  try {
    const std::vector<Square> squares = notation.squares_in(text);
    if (squares.size() > 1) throw std::invalid_argument("give one square");
    return squares.front();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(fmt::format("{}: {}", option, error.what()));
  }
}

void write_squares(std::span<const Square> squares, const formats::Notation& notation, bool json,
                   formats::Sink& sink) {
  if (json) sink.put(R"({"squares":[)");
  for (std::size_t i = 0; i < squares.size(); ++i) {
    if (i > 0) sink.put(json ? ',' : ' ');
    sink.put(json ? fmt::format("[{},{}]", squares[i].row + 1, squares[i].column + 1)
                  : notation.name(squares[i]));
  }
  sink.put(json ? "]}\n" : "\n");
}

}  // namespace queens::cli
