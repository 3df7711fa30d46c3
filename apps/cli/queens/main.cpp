#include "cli/common/command_line.hpp"
#include "cli/common/exit.hpp"
#include "cli/queens/commands.hpp"

int main(int argc, char** argv) {
  using namespace queens::cli;
  return run_program("queens", [&] {
    CommandLine line(
        {"queens",
         "Counts, lists, solves and checks the N-Queens problem",
         {"queens count 16", "queens list 8 --format chess --distinct", "queens solve 8 --place b4",
          "queens solve 1000000 --random | queens check -", "queens play --puzzle 8"}});
    add_count(line);
    add_list(line);
    add_solve(line);
    add_best(line);
    add_check(line);
    add_draw(line);
    add_export(line);
    add_play(line);
    add_puzzle(line);
    add_explain(line);
    add_trace(line);
    add_compare(line);
    add_merge(line);
    add_audit(line);
    add_devices(line);
    return line.run({argv, argv + argc});
  });
}
