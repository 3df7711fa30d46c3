#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/mpi/world.hpp"

namespace queens::cli {
namespace {

constexpr std::string_view kName = "queens-mpi";

struct Arguments {
  std::optional<Board> board;
  CountingOptions count;
  SearchOptions search;
};

Exit count_together(World& world, const Arguments& arguments, const Supervisor& supervisor) {
  const Board& board = arguments.board.value();
  const CountingOptions& options = arguments.count;
  ProgressBar bar(options.progress);
  const LedgerOptions settings = ledger_options(options, supervisor.limits(bar));
  if (world.rank() == 0) advise_checkpoint(board, options, settings.limits, world.size());
  const std::optional<CountResult> result =
      cluster::count_together(world, board, options.checkpoint, settings);
  if (!result) return Exit::answered;
  bar.erase();
  supervisor.report(result->statistics);
  return conclude(board.size, *result, options);
}

Exit parse(std::span<char*> words, Arguments& arguments) {
  CommandLine line({std::string(kName),
                    "Counts N-Queens solutions on many machines",
                    {"mpirun -np 4 --bind-to none queens-mpi count 22 --checkpoint q22.ledger"}});
  BoardOptions board;
  const Command command = line.add("count", "Print how many solutions there are", [&] {
    if (board.board == "-")
      throw std::invalid_argument(
          "every rank must read the board, so it can't be on standard input");
    constexpr int kLargest = CountOptions::kMaxEmptySize;
    arguments.board = load_board(board, {.empty = kLargest, .with_conditions = kLargest}).board;
    return Exit::answered;
  });
  command.argument("N", "The board's size, or a file with a board", board.board.emplace());
  add_condition_options(command, board);
  add_counting_options(command, arguments.count);
  add_json_option(command, "The bare number (the default), or a JSON object", arguments.count.json);
  add_search_options(command, arguments.search);
  return line.run(words);
}

}  // namespace
}  // namespace queens::cli

int main(int argc, char** argv) {
  using namespace queens::cli;
  Arguments arguments;
  // Help needs no MPI, and a mistake is the same on every rank.
  const int parsed = run_program(kName, [&] { return parse({argv, argv + argc}, arguments); });
  if (!arguments.board) return parsed;

  // The ranks must end together, so none may be ended by its own clock.
  const Supervisor supervisor(arguments.search, Supervisor::Deadline::soft);
  World world;
  const int code = run_program(kName, [&] { return count_together(world, arguments, supervisor); });
  // After a failure the other ranks would wait for this one for ever.
  if (code != static_cast<int>(Exit::answered) && code != static_cast<int>(Exit::stopped))
    World::abort(code);
  return code;
}
