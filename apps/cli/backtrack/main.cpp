#include "cli/backtrack/command.hpp"

int main(int argc, char** argv) {
  using namespace queens::cli;
  return run_program("backtrack", [&] {
    CommandLine line(
        {"backtrack",
         "Solves classic backtracking problems, and shows the search step by step",
         {"backtrack colour best graph.col", "backtrack subset solve invoices.csv --target 4556.92",
          "backtrack knight solve 8x8 --from b1 --closed",
          "backtrack maze count maze.txt --shortest"}});
    for (const auto& problem : queens::classics::problems()) add_problem(line, problem);
    return line.run({argv, argv + argc});
  });
}
