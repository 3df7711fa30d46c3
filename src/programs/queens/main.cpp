#include "programs/common/command_line.hpp"
#include "programs/common/exit.hpp"
#include "programs/queens/commands.hpp"

int main(int argc, char** argv) {
  using namespace queens::programs;
  return run_program("queens", [&] {
    CommandLine line("queens", "Counts, lists, solves and checks the N-Queens problem.",
                     "Examples:\n"
                     "  queens count 16\n"
                     "  queens list 8 --format chess --distinct\n"
                     "  queens solve 1000000 --random | queens check -\n\n"
                     "Exit codes: 0 answered, 1 no solution or not valid, 2 bad input,\n"
                     "3 stopped early, 4 the machine failed.");
    add_count(line);
    add_list(line);
    add_solve(line);
    add_best(line);
    add_check(line);
    add_play(line);
    add_puzzle(line);
    add_trace(line);
    add_merge(line);
    add_audit(line);
    add_devices(line);
    return line.run({argv, argv + argc});
  });
}
