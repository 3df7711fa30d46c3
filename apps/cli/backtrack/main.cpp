#include "cli/backtrack/question.hpp"

int main(int argc, char** argv) {
  using namespace queens::cli;
  return run_program("backtrack", [&] {
    CommandLine line(
        {"backtrack",
         "Solves, lists, counts and optimises four classic problems",
         {"backtrack colour best graph.col", "backtrack subset solve invoices.csv --target 4556.92",
          "backtrack knight solve 8x8 --from b1 --closed",
          "backtrack maze count maze.txt --shortest"}});
    add_colour(line);
    add_subset(line);
    add_knight(line);
    add_maze(line);
    return line.run({argv, argv + argc});
  });
}
