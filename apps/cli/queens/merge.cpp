#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <set>
#include <span>
#include <string>

#include <queens/long_count.hpp>

#include "cli/common/streams.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/commands.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> files;
  CountingOptions counting;
  bool stats = false;
};

std::string for_shell(const std::string& path) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || is_one_of(c, "_-./+");
  };
  if (std::ranges::all_of(path, is_plain)) return path;
  std::string quoted = "'";
  for (const char c : printable(path)) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + '\'';
}

std::string option_with(std::string_view name, const std::set<Square>& squares) {
  std::string text = squares.empty() ? "" : fmt::format(" {}", name);
  for (const Square square : squares)
    text += fmt::format(" {},{}", square.row + 1, square.column + 1);
  return text;
}

/// No option excludes a diagonal, but blocking its squares makes the same count.
std::string arguments_for(const Board& board) {
  std::set blocked(board.blocked.begin(), board.blocked.end());
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      if (std::ranges::count(board.excluded_rising, row + column) > 0 ||
          std::ranges::count(board.excluded_falling, row - column) > 0)
        blocked.insert({row, column});
    }
  }
  return std::to_string(board.size) +
         option_with("--place", {board.queens.begin(), board.queens.end()}) +
         option_with("--block", blocked);
}

std::string command_for(const Board& board, const Gap& gap) {
  const auto [index, of] = gap.shard;
  // A new ledger's name should not be that of another board of this size.
  const std::string mark =
      board.has_conditions()
          ? fmt::format("-{:04x}", std::hash<std::string>()(arguments_for(board)) & 0xffff)
          : "";
  const std::string ledger =
      gap.ledger.value_or(fmt::format("q{}{}-{}-of-{}.ledger", board.size, mark, index, of));
  return fmt::format("queens count {}{} --checkpoint {}", arguments_for(board),
                     of > 1 ? fmt::format(" --shard {}/{}", index, of) : "", for_shell(ledger));
}

/// Such as "1-3,7".
std::string array_of(std::span<const Gap> gaps) {
  std::string list;
  for (std::size_t first = 0, end = 0; first < gaps.size(); first = end) {
    for (++end; end < gaps.size() && gaps[end].shard.index == gaps[end - 1].shard.index + 1;) ++end;
    list += fmt::format("{}{}", first > 0 ? "," : "", gaps[first].shard.index);
    if (end - first > 1) list += fmt::format("-{}", gaps[end - 1].shard.index);
  }
  return list;
}

/// A command for each unfinished shard or, if there are many, a list of them for Slurm.
std::string describe_gaps(const MergedLedgers& merged) {
  constexpr std::size_t kMostCommands = 8;
  std::string text = fmt::format("there is no total yet: {} of the {} batches are missing",
                                 merged.batches - merged.recorded, merged.batches);
  if (merged.gaps.size() <= kMostCommands) {
    text += ". These commands count them:";
    for (const Gap& gap : merged.gaps)
      text += fmt::format("\n  {}  # {} missing", command_for(merged.board, gap), gap.batches);
    return text;
  }
  const auto is_started = [](const Gap& gap) { return gap.ledger.has_value(); };
  const auto started = std::ranges::find_if(merged.gaps, is_started);
  const Gap& example = started == merged.gaps.end() ? merged.gaps.front() : *started;
  return text + fmt::format(
                    ", in {} of the {} shards ({} of them started).\n"
                    "With Slurm, submit the job array again with this option:\n  --array={}\n"
                    "Each shard in that list needs a command like this one:\n  {}",
                    merged.gaps.size(), example.shard.of,
                    std::ranges::count_if(merged.gaps, is_started), array_of(merged.gaps),
                    command_for(merged.board, example));
}

std::string table_of_hosts(const MergedLedgers& merged) {
  constexpr std::chrono::hours kHour{1};
  std::string table = "    batches   runs    core-hours     GPU-hours  host\n";
  for (const auto& [host, work] : merged.hosts) {
    table += fmt::format("{:11} {:6} {:13.4f} {:13.4f}  {}\n", work.batches, work.runs,
                         work.core_time / kHour, work.card_time / kHour, host);
  }
  return table;
}

Exit run_merge(const MergeArguments& arguments) {
  const Supervisor supervisor;
  const MergedLedgers merged = merge_ledgers(arguments.files, {supervisor.limits(), notices()});
  if (interrupted()) return Supervisor::stopped("before the total was checked");
  print_error(describe(merged));
  if (arguments.stats && !merged.hosts.empty()) print_error(table_of_hosts(merged));
  if (!merged.total) {
    tell(describe_gaps(merged));
    return Exit::stopped;
  }
  if (merged.checked_modulo_8) print_error("The total passes the test modulo 8.\n");
  return conclude(merged.size, {true, *merged.total}, arguments.counting);
}

}  // namespace

void add_merge(CommandLine& line) {
  const auto [command, arguments] =
      line.add("merge", "Add up a long count from its checkpoint files (ledgers)", run_merge);
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  add_json_option(command, "The bare number (the default), or a JSON object",
                  arguments->counting.json);
  command.flag("--stats", "Print each machine's share of the work, on standard error",
               arguments->stats);
}

}  // namespace queens::cli
