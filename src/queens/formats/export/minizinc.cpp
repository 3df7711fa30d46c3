// A MiniZinc model with its data. Its variables are the row of each column, since that is how a
// list in brackets is read back.
#include <fmt/format.h>

#include <string>
#include <string_view>

#include "queens/board/rules.hpp"
#include "queens/formats/export/forms.hpp"

namespace queens::formats {
namespace {

void put_minizinc_grid(std::string_view name, int n, const auto& value_at, Sink& out) {
  out.put(fmt::format("\narray[1..n, 1..n] of int: {} = [|\n", name));
  for (int i = 0; i < n * n; ++i) {
    out.put(fmt::format("{}{}", i % n == 0 ? "  " : ", ", value_at(i)));
    if (i % n == n - 1) out.put(i + 1 < n * n ? " |\n" : " |];\n");
  }
}

void put_minizinc_rules(const Board& board, Sink& out) {
  out.put("constraint alldifferent(q);\n");
  if (board.regions.empty()) {
    return out.put(
        "constraint alldifferent([q[c] + c | c in 1..n]);\n"
        "constraint alldifferent([q[c] - c | c in 1..n]);\n");
  }
  put_minizinc_grid("region", board.size, [&](int i) { return board.regions[i] + 1; }, out);
  out.put(
      "constraint alldifferent([region[q[c], c] | c in 1..n]);\n"
      "constraint forall(c in 1..n - 1)(abs(q[c] - q[c + 1]) > 1);\n");
}

void put_minizinc_conditions(const Board& board, Sink& out) {
  for (const auto [row, column] : given_queens(board))
    out.put(fmt::format("constraint q[{}] = {};\n", column + 1, row + 1));
  for (const auto [row, column] : board.blocked)
    out.put(fmt::format("constraint q[{}] != {};\n", column + 1, row + 1));
  for (const int sum : board.excluded_rising)
    out.put(fmt::format("constraint forall(c in 1..n)(q[c] + c != {});\n", sum + 2));
  for (const int difference : board.excluded_falling)
    out.put(fmt::format("constraint forall(c in 1..n)(q[c] - c != {});\n", difference));
}

void put_minizinc_objective(const WeightGrid& grid, bool minimise, Sink& out) {
  const std::string scale = grid.places == 0 ? "" : " / 1" + std::string(grid.places, '0');
  put_minizinc_grid("weight", grid.size, [&](int i) { return grid.units[i]; }, out);
  out.put(
      fmt::format("array[1..n] of var int: gain = [weight[q[c], c] | c in 1..n];\n"
                  "var int: total = sum(gain);\n\n"
                  "solve :: seq_search([int_search(gain, first_fail, indomain_{0}),\n"
                  "                     int_search(q, first_fail, indomain_min)]) {0}imize total;\n"
                  "output [\"q = \\(q);\\n% sum = \\(total){1}\\n\"];\n",
                  minimise ? "min" : "max", scale));
}

}  // namespace

void write_minizinc(const Board& board, const ExportOptions& options, Sink& out) {
  out.put(
      fmt::format("% Exported by queens: the {0} x {0} board.\n"
                  "include \"alldifferent.mzn\";\n\n"
                  "int: n = {0};\n"
                  "array[1..n] of var 1..n: q;  % The row of each column's queen.\n\n",
                  board.size));
  put_minizinc_rules(board, out);
  put_minizinc_conditions(board, out);
  if (options.weights) return put_minizinc_objective(*options.weights, options.minimise, out);
  out.put(
      "\nsolve :: int_search(q, first_fail, indomain_median) satisfy;\n"
      "output [\"q = \\(q);\\n\"];\n");
}

}  // namespace queens::formats
