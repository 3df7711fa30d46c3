#include "text/chequers.hpp"

#include <fmt/format.h>

namespace queens::formats {

void draw_chequers(int rows, int columns, Sink& sink) {
  // A dashed line draws a row's dark squares. As in chess, the bottom left one is dark.
  sink.put(fmt::format(R"(<rect width="{}" height="{}" fill="#f3e6cb"/>)", columns, rows));
  sink.put(R"(<path fill="none" stroke="#c19a6b" stroke-dasharray="1" d=")");
  for (int row = 0; row < rows; ++row)
    sink.put(fmt::format("M{} {}.5H{}", (rows - 1 - row) % 2, row, columns));
  sink.put(R"("/>)");
}

}  // namespace queens::formats
