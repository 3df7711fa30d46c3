#include <fmt/format.h>

#include <memory>
#include <utility>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "queens/board/request.hpp"
#include "queens/formats/read/weights.hpp"
#include "queens/formats/write/writer.hpp"
#include "queens/search/weights/optimum.hpp"

namespace queens::cli {
namespace {

struct BestArguments {
  std::string file;
  BoardOptions board;
  SearchOptions search;
  std::optional<formats::Format> format;
  std::optional<formats::DecimalMark> decimal;
  bool minimise = false;
};

NamedBoard board_for(BoardOptions options, int size) {
  if (!options.board) options.board = std::to_string(size);
  if (!options.reading.size) options.reading.size = size;
  NamedBoard named = load_board(options);
  if (named.board.size != size) {
    throw std::invalid_argument(fmt::format("the weights are {0} x {0}, but the board is {1} x {1}",
                                            size, named.board.size));
  }
  return named;
}

Exit run_best(const BestArguments& arguments) {
  const formats::WeightGrid grid = read_file(arguments.file, [&](std::string bytes) {
    return read_weights(std::move(bytes), arguments.decimal, weights::kMaxSize);
  });
  if (!grid.doubt.empty()) tell(file_name(arguments.file) + ", " + grid.doubt);
  const NamedBoard named = board_for(arguments.board, grid.size);
  std::string drawn;
  formats::Sink sink([&](std::string_view text) { drawn += text; });
  formats::Writer writer(arguments.format.value_or(formats::default_format(grid.size)), named.board,
                         arguments.board.base(), sink);

  const Search search(arguments.search);
  const Stop stop = stop_for(search.limits());
  const weights::Optimum optimum =
      weights::find_optimum(named.board, grid.weights.units, arguments.minimise, stop);
  search.report({"branch and bound", optimum.nodes, 1, stop.elapsed()});
  if (optimum.finished && !optimum.solution) return report_no_solution(named);
  if (!optimum.solution) return search.stopped("before a solution was found");

  const auto in_decimal = [&](Wide sum) { return to_string(shortest({sum, grid.weights.places})); };
  writer.write(*optimum.solution);
  writer.finish();
  if (optimum.finished) {
    print(in_decimal(optimum.sum) + '\n' + drawn);
    return Exit::answered;
  }
  drawn.pop_back();
  return search.stopped(fmt::format(
      "before the best was proved\nbest so far: {}\nbound: {} (no solution has a {} sum)\n{}",
      in_decimal(optimum.sum), in_decimal(optimum.bound), arguments.minimise ? "smaller" : "larger",
      drawn));
}

}  // namespace

void add_best(CommandLine& line) {
  const auto arguments = std::make_shared<BestArguments>();
  const Command command = line.add("best", "Print the solution with the largest sum of weights",
                                   [=] { return run_best(*arguments); });
  command.argument("FILE", "A square grid of weights; - for standard input", arguments->file);
  command.flag("--minimise,--minimize", "Find the smallest sum instead", arguments->minimise);
  add_decimal_option(command, arguments->decimal);
  add_extra_board_options(command, arguments->board);
  add_format_option(command, arguments->format);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
