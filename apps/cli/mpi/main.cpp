#include <fmt/format.h>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/mpi/roles.hpp"
#include "queens/board/request.hpp"

namespace queens::cli {
namespace {

constexpr std::string_view kName = "queens-mpi";

struct Arguments {
  int n = 0;
  LongCountOptions count;
  SearchOptions search;
};

Exit count_together(const World& world, const Arguments& arguments, const Search& search) {
  Stop stop = stop_for(search.limits());
  const counting::Plan plan = counting::Plan::whole(arguments.n);
  if (World::from_coordinator(plan.identity()) != plan.identity()) {
    throw std::invalid_argument(
        fmt::format("rank {} has another board or release than rank 0", world.rank()));
  }
  const unsigned threads =
      arguments.search.threads > 0 ? arguments.search.threads : world.share_of_cores();
  const counting::CounterMakers makers =
      counters_for(plan, arguments.count.device, threads, world.seat());
  const auto all_threads = static_cast<unsigned>(World::sum(makers.size()));
  if (world.rank() != 0) {
    work(plan, makers, stop);
    return Exit::answered;
  }
  tell(fmt::format("{}, with {} in all", plural(world.size(), "rank"),
                   plural(all_threads, "thread")));
  counting::Account account = open_account(plan, arguments.count);
  advise_checkpoint(arguments.count,
                    rough_time(plan, arguments.count.device, threads) / world.size());
  ProgressBar bar(arguments.count.progress, account.share_done());
  const std::uint64_t nodes =
      coordinate(world, plan, makers, account, stop, [&](double share) { bar.update(share); });
  bar.erase();
  search.report({"colour split over MPI", nodes, all_threads, stop.elapsed()});
  return conclude(plan, account, arguments.count, search);
}

Exit parse(std::span<char*> words, Arguments& arguments) {
  CommandLine line({std::string(kName),
                    "Counts N-Queens solutions on many machines",
                    {"mpirun -np 4 --bind-to none queens-mpi count 22 --checkpoint q22.ledger"}});
  std::string size;
  const Command command = line.add("count", "Print how many solutions there are", [&] {
    arguments.n = static_cast<int>(parse_whole("the board's size", size, 1, counting::kMaxSize));
    return Exit::answered;
  });
  command.argument("N", "The board's size", size);
  add_long_count_options(command, arguments.count);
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
  if (arguments.n == 0) return parsed;

  const Search search(arguments.search);  // Before MPI starts threads that would get its signals.
  const World world;
  const int code = run_program(kName, [&] { return count_together(world, arguments, search); });
  // After a failure the other ranks would wait for this one for ever.
  if (code != static_cast<int>(Exit::answered) && code != static_cast<int>(Exit::stopped))
    World::abort(code);
  return code;
}
