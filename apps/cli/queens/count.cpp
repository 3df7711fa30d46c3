#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <queens/by_square.hpp>
#include <queens/json.hpp>
#include <queens/queens.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/commands.hpp"
#include "queens/formats/write/reports.hpp"

namespace queens::cli {
namespace {

struct CountArguments {
  BoardOptions board;
  SearchOptions search;
  CountOptions options;
  CountingOptions counting;
  bool estimate = false;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> samples;
  bool by_square = false;
  bool svg = false;
};

std::uint32_t parse_hex(std::string_view what, std::string_view text) {
  const bool prefixed = equal_ignoring_case(text.substr(0, 2), "0x");
  const auto value = to_integer<std::uint32_t>(text.substr(prefixed ? 2 : 0), 16);
  if (!value) {
    throw std::invalid_argument(
        fmt::format("{} must be hexadecimal, from 0 to ffffffff, not {}", what, quote(text)));
  }
  return *value;
}

struct Argument {
  std::string_view name;
  bool given;
};

/// `purpose` says what `one` is for, and so why it takes none of the others.
void keep_apart(Argument one, std::string_view purpose, std::initializer_list<Argument> others) {
  for (const Argument& other : others) {
    if (!one.given || !other.given) continue;
    throw std::invalid_argument(
        fmt::format("{} {}, so it can't go with {}", one.name, purpose, other.name));
  }
}

/// Throws std::invalid_argument, naming both, for two arguments that make no sense together.
void refuse_clashes(const CountArguments& arguments) {
  const BoardOptions& board = arguments.board;
  const Argument range{"a range", looks_like_range(board.board.value())};
  const Argument distinct{"--distinct", arguments.options.distinct};
  const Argument symmetry{"--symmetry", arguments.options.symmetry.has_value()};
  const Argument by_square{"--by-square", arguments.by_square};
  const Argument row_split{"--row-split", arguments.options.row_split.has_value()};
  const Argument gpu{"--device gpu", arguments.counting.device == Device::gpu};
  const Argument checkpoint{"--checkpoint", arguments.counting.checkpoint.has_value()};
  const Argument shard{"--shard", arguments.counting.shard.has_value()};
  const Argument estimate{"--estimate", arguments.estimate};

  keep_apart(range, "gives one count for each of several empty boards",
             {by_square,
              row_split,
              checkpoint,
              shard,
              {"--place", !board.place.empty()},
              {"--block", !board.block.empty()},
              {"--stars", board.reading.stars > 1},
              {"--diagonals", board.reading.diagonals.has_value()},
              {"--size", board.reading.size.has_value()},
              {"--input-format", board.reading.format.has_value()}});
  for (const Argument recorded : {checkpoint, shard}) {
    keep_apart(recorded, "records the count of all of a board's solutions",
               {distinct, symmetry, by_square, row_split, estimate});
  }
  keep_apart(estimate, "is for the full count", {distinct, symmetry, by_square, row_split});
  keep_apart(by_square, "counts every solution, on the CPU", {distinct, symmetry, row_split, gpu});
  keep_apart(symmetry, "counts every solution that the turn leaves unchanged, on the CPU",
             {distinct, row_split, gpu});
  if (!estimate.given && (arguments.seed || arguments.samples))
    throw std::invalid_argument("--seed and --samples need --estimate");
  if (arguments.svg && !by_square.given)
    throw std::invalid_argument("--format svg draws a heat map, so it needs --by-square");
}

int largest_empty_board(const CountArguments& arguments) {
  if (arguments.estimate) return EstimateOptions::kMaxSize;
  return arguments.options.symmetry == Turn::quarter ? CountOptions::kMaxQuarterTurnSize
                                                     : CountOptions::kMaxEmptySize;
}

CountOptions options_within(const Limits& limits, const CountArguments& arguments) {
  CountOptions options = arguments.options;
  options.device = arguments.counting.device;
  options.limits = limits;
  options.notify = notices();
  return options;
}

/// Three significant figures, in the largest unit of which the mean is at least two.
std::string time_in_words(const Interval& seconds) {
  constexpr auto kUnits = std::to_array<std::pair<double, std::string_view>>(
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "minutes"}});
  const auto large =
      std::ranges::find_if(kUnits, [&](auto it) { return seconds.mean >= 2 * it.first; });
  const auto unit = large == kUnits.end() ? std::pair(1.0, std::string_view("seconds")) : *large;
  const auto figure = [&](double time) {
    const double value = time / unit.first;
    return value < 99.95 ? fmt::format("{:#.3g}", value) : fmt::format("{:.3g}", value);
  };
  return fmt::format("{0} {3} (95% confidence interval: {1} to {2} {3})", figure(seconds.mean),
                     figure(seconds.low), figure(seconds.high), unit.second);
}

std::string count_in_words(const Interval& count) {
  return fmt::format("{:.3e} (95% confidence interval: {:.3e} to {})", count.mean, count.low,
                     std::isinf(count.high) ? "infinity" : fmt::format("{:.3e}", count.high));
}

std::string estimate_in_words(const Result<Estimate>& result, std::uint64_t seed) {
  const Estimate& found = result.answer;
  std::string text = fmt::format("estimated count: {}\n", count_in_words(found.count));
  std::string sample = fmt::format("{} runs of annealing", found.samples);
  if (found.countable) {
    text += fmt::format("estimated time: {} on {} ({})\n", time_in_words(found.seconds),
                        plural(result.statistics.threads, "thread"), found.device);
    sample = found.units > 0
                 ? fmt::format("{} pieces of the {} units of work", found.samples, found.units)
                 : fmt::format("{} sets of random walks down the search", found.samples);
  }
  return text +
         fmt::format("sample: {}, with seed {}. This is an estimate, not a count.\n", sample, seed);
}

/// In a range, each size gets one line.
Exit print_estimate(const Board& board, const CountArguments& arguments,
                    const Supervisor& supervisor, bool in_range = false) {
  const CountingOptions& count = arguments.counting;
  const std::uint64_t seed = arguments.seed.value_or(0);
  ProgressBar bar(count.progress);
  const auto notify = [&](const Notice& notice) {
    bar.erase();
    notices()(notice);
  };
  const Result<Estimate> result = estimate_count(
      board, {arguments.samples, seed, supervisor.limits(bar), count.device, notify});
  bar.erase();
  const Estimate& found = result.answer;
  if (found.samples < Estimate::kFewestSamples || interrupted()) {
    const std::string where = in_range ? fmt::format("at n = {}, ", board.size) : "";
    return Supervisor::stopped(where + "after " + plural(found.samples, "sample"));
  }
  if (!result.finished) tell("the time limit cut the sample short, so the intervals are wider");
  if (std::isinf(found.count.high))
    tell("the sample met too few solutions to bound their number; try more --samples, or count");
  if (count.json) {
    print(estimate_to_json(board.size, found, seed) + '\n');
  } else if (in_range) {
    print(fmt::format("{} about {}\n", board.size, count_in_words(found.count)));
  } else {
    print(estimate_in_words(result, seed));
  }
  return Exit::answered;
}

Exit count_one_board(const CountArguments& arguments, const Supervisor& supervisor) {
  const Board board = load_board(arguments.board, {.empty = largest_empty_board(arguments)}).board;
  const CountingOptions& counting = arguments.counting;
  if (arguments.estimate) return print_estimate(board, arguments, supervisor);

  ProgressBar bar(counting.progress);
  const LedgerOptions ledger = ledger_options(counting, supervisor.limits(bar));
  const CountOptions options = options_within(ledger.limits, arguments);
  if (!options.distinct && !options.row_split && !options.symmetry)
    advise_checkpoint(board, counting, ledger.limits);
  const CountResult result = counting.checkpoint
                                 ? count_with_ledger(board, *counting.checkpoint, ledger)
                                 : count(board, options);
  bar.erase();
  supervisor.report(result.statistics);
  return conclude(board.size, result, counting, options);
}

Exit count_each_size(const CountArguments& arguments, const Supervisor& supervisor) {
  const SizeRange range =
      parse_size_range(arguments.board.board.value(), largest_empty_board(arguments));
  for (int n = range.first; n <= range.last; ++n) {
    if (arguments.estimate) {
      const Exit exit = print_estimate(n, arguments, supervisor, /*in_range=*/true);
      if (exit != Exit::answered) return exit;
      continue;
    }
    ProgressBar bar(arguments.counting.progress);
    const CountOptions options = options_within(supervisor.limits(bar), arguments);
    const CountResult result = count(n, options);
    bar.erase();
    supervisor.report(result.statistics);
    if (!result.finished) {
      return Supervisor::stopped(
          fmt::format("at n = {}, with {:.3g}% of its work done", n, 100 * result.share_done));
    }
    print(arguments.counting.json ? count_to_json(n, result.count, options) + '\n'
                                  : fmt::format("{} {}\n", n, result.count));
  }
  return Exit::answered;
}

Exit count_each_square(const CountArguments& arguments, const Supervisor& supervisor) {
  const NamedBoard named = load_board(
      arguments.board,
      {.empty = BySquareOptions::kMaxEmptySize, .with_conditions = BySquareOptions::kMaxSize});
  ProgressBar bar(arguments.counting.progress);
  const auto [finished, counts, statistics] =
      count_by_square(named.board, {.limits = supervisor.limits(bar)});
  bar.erase();
  supervisor.report(statistics);
  if (!finished) return Supervisor::stopped("before the squares were counted");
  if (arguments.svg) {
    print(square_counts_to_svg(counts, named));
  } else if (arguments.counting.json) {
    print(square_counts_to_json(counts) + '\n');
  } else {
    print(square_counts_to_text(counts));
  }
  return Exit::answered;
}

Exit run_count(const CountArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  refuse_clashes(arguments);
  if (looks_like_range(arguments.board.board.value()))
    return count_each_size(arguments, supervisor);
  return arguments.by_square ? count_each_square(arguments, supervisor)
                             : count_one_board(arguments, supervisor);
}

}  // namespace

void add_count(CommandLine& line) {
  const auto [command, arguments] =
      line.add("count", "Print how many solutions there are", run_count);
  command.argument("BOARD", "A size, a range of sizes A..B, or a file; - for standard input",
                   arguments->board.board.emplace());
  add_condition_options(command, arguments->board);
  CountOptions& options = arguments->options;
  command.flag("--distinct", "Count rotations and reflections of a solution as one",
               options.distinct);
  add_choice_option<Turn>(command, "--symmetry", kTurnNames,
                          "Count only the solutions that look the same after this turn",
                          options.symmetry);
  command.flag("--by-square", "For each square, count the solutions with a queen on it",
               arguments->by_square);
  command.option("--row-split", "HEXMASK",
                 "Count only the solutions whose queens on black squares are in exactly these rows",
                 [&options](const auto& name, const auto& text) {
                   options.row_split = parse_hex(name, text);
                 });
  add_word_option(command, "--format", {"text", "json", "svg"},
                  "Bare numbers (the default), JSON, or a heat map for --by-square",
                  [=](std::size_t place) {
                    arguments->counting.json = place == 1;
                    arguments->svg = place == 2;
                  });
  add_counting_options(command, arguments->counting);
  command.flag("--estimate", "Estimate the count up to size 100, and its time up to 32",
               arguments->estimate);
  add_whole_option(command, "--seed", "S",
                   "For an estimate: choose another random sample (default: 0)", arguments->seed);
  add_whole_option(command, "--samples", "K",
                   "For an estimate: take K samples; four times as many halve the error",
                   arguments->samples, Estimate::kFewestSamples, Estimate::kMostSamples);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
