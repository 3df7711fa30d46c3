
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "cli/common/streams.hpp"
#include "cli/common/words.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> files;
  CountingOptions counting;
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

std::string command_for(int n, const Gap& gap) {
  const auto [index, of] = gap.shard;
  const std::string ledger = gap.ledger.value_or(fmt::format("q{}-{}-of-{}.ledger", n, index, of));
  return fmt::format("queens count {}{} --checkpoint {}", n,
                     of > 1 ? fmt::format(" --shard {}/{}", index, of) : "", for_shell(ledger));
}

Exit run_merge(const MergeArguments& arguments) {
  catch_signals();
  const MergedLedgers merged = merge_ledgers(arguments.files);
  const int n = merged.size;
  if (merged.total) return conclude(n, {true, *merged.total, merged.warning}, arguments.counting);
  tell(fmt::format(
      "there is no total yet: {} of the {} batches are missing. These commands count them:",
      merged.batches - merged.recorded, merged.batches));
  for (const Gap& gap : merged.gaps)
    print_error(fmt::format("  {}  # {} missing\n", command_for(n, gap), gap.batches));
  return Exit::stopped;
}

}  // namespace

void add_merge(CommandLine& line) {
  const auto arguments = std::make_shared<MergeArguments>();
  const Command command = line.add("merge", "Print the total of a long count's ledgers",
                                   [=] { return run_merge(*arguments); });
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  add_json_option(command, "The bare number (the default), or a JSON object",
                  arguments->counting.json);
}

}  // namespace queens::cli
