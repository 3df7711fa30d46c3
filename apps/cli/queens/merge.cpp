#include "queens/ledger/merge.hpp"

#include <fmt/format.h>

#include <memory>

#include "cli/common/streams.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/commands.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> files;
  bool json = false;
};

std::string for_shell(const std::string& path) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || has("_-./+", c); };
  if (std::ranges::all_of(path, is_plain)) return path;
  std::string quoted = "'";
  for (const char c : printable(path)) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + '\'';
}

std::string command_for(int n, const counting::Gap& gap) {
  const auto [index, of] = gap.shard;
  const std::string ledger = gap.ledger.value_or(fmt::format("q{}-{}-of-{}.ledger", n, index, of));
  return fmt::format("queens count {}{} --checkpoint {}", n,
                     of > 1 ? fmt::format(" --shard {}/{}", index, of) : "", for_shell(ledger));
}

Exit run_merge(const MergeArguments& arguments) {
  const Interrupt interrupt;
  const counting::Merged merged = counting::merge(arguments.files);
  const int n = merged.plan.n();
  if (merged.gaps.empty()) {
    print_total(n, merged.sum, arguments.json);
    return Exit::answered;
  }
  tell(fmt::format(
      "there is no total yet: {} of the {} batches are missing. These commands count them:",
      merged.plan.batches() - merged.records.size(), merged.plan.batches()));
  for (const counting::Gap& gap : merged.gaps)
    print_error(fmt::format("  {}  # {} missing\n", command_for(n, gap), gap.batches));
  return Exit::stopped;
}

}  // namespace

void add_merge(CommandLine& line) {
  const auto arguments = std::make_shared<MergeArguments>();
  const Command command = line.add("merge", "Print the total of a long count's ledgers",
                                   [=] { return run_merge(*arguments); });
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  add_json_option(command, "The bare number (the default), or a JSON object", arguments->json);
}

}  // namespace queens::cli
