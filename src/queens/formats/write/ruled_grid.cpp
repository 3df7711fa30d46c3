#include "queens/formats/write/ruled_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include <queens/write.hpp>

namespace queens::formats {

void write_ruled_grid(const Board& board, const Solution& solution, int base, Sink& sink) {
  const int n = board.size;
  const bool chess = n <= kMaxChessSize;
  const std::size_t margin = std::to_string(n).size();
  const std::size_t width = std::max<std::size_t>(margin, 3);
  const std::string rule = std::string(width, '-') + '+';
  const std::string empty = std::string(width, ' ') + '|';
  const std::string queen = fmt::format("{:^{}}|", 'Q', width);
  const auto write_rule = [&] {
    sink.put(fmt::format("{:{}} +", "", margin));
    sink.repeat(rule, n);
    sink.put('\n');
  };

  for (int row = 0; row < n; ++row) {
    write_rule();
    sink.put(fmt::format("{:{}} |", chess ? n - row : row + base, margin));
    for (int column = 0; column < n; ++column) sink.put(solution[row] == column ? queen : empty);
    sink.put('\n');
  }
  write_rule();

  std::string labels(margin + 1, ' ');
  for (int column = 0; column < n; ++column) {
    labels += chess ? fmt::format(" {:^{}c}", 'a' + column, width)
                    : fmt::format(" {:^{}}", column + base, width);
  }
  labels.erase(labels.find_last_not_of(' ') + 1);
  sink.put(labels);
  sink.put('\n');
}

}  // namespace queens::formats
