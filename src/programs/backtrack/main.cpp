#include "programs/backtrack/question.hpp"

int main(int argc, char** argv) {
  using namespace queens::programs;
  return run_program("backtrack", [&] {
    CommandLine line("backtrack", "Solves, lists, counts and optimises four classic problems.",
                     "Examples:\n"
                     "  backtrack colour best graph.col\n"
                     "  backtrack subset solve invoices.csv --target 4556.92\n"
                     "  backtrack knight solve 8x8 --from b1 --closed\n"
                     "  backtrack maze count maze.txt --shortest\n\n"
                     "Exit codes: 0 answered, 1 no answer exists, 2 bad input,\n"
                     "3 stopped early, 4 the machine failed.");
    add_colour(line);
    add_subset(line);
    add_knight(line);
    add_maze(line);
    return line.run({argv, argv + argc});
  });
}
