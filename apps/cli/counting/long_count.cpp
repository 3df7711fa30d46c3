#include "cli/counting/long_count.hpp"

#include <fmt/format.h>

#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/count/published.hpp"

namespace queens::cli {
namespace {

counting::Shard parse_shard(const std::string& text) {
  constexpr std::uint32_t kMostShards = 1'000'000;
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto index = to_integer<std::uint32_t>(text.substr(0, slash));
  const auto of = to_integer<std::uint32_t>(text.substr(std::min(slash + 1, text.size())));
  if (!index || !of || *index < 1 || *index > *of || *of > kMostShards) {
    throw std::invalid_argument(
        fmt::format("--shard must be I/K, with I from 1 to K and K up to {}, not {}", kMostShards,
                    quote(text)));
  }
  return {*index, *of};
}

}  // namespace

void add_long_count_options(const Command& command, LongCountOptions& options) {
  command.option("--device", "auto|cpu|gpu",
                 "What to count on (default: the GPUs, for a large board)",
                 [&options](const auto& name, const auto& text) {
                   const std::string_view word = parse_word(name, text, {"auto", "cpu", "gpu"});
                   if (word != "auto") options.device = word == "cpu" ? Device::cpu : Device::gpu;
                 });
  command.option("--checkpoint", "FILE", "Keep a ledger of the work done, and resume from it",
                 [&options](const auto& /*name*/, const auto& text) { options.checkpoint = text; });
  command.option(
      "--shard", "I/K", "Do only part I of K; needs --checkpoint",
      [&options](const auto& /*name*/, const auto& text) { options.shard = parse_shard(text); });
  add_json_option(command, "The bare number (the default), or a JSON object", options.json);
  add_progress_option(command, options.progress);
}

counting::Account open_account(const counting::Plan& plan, const LongCountOptions& options) {
  if (options.shard && !options.checkpoint) {
    throw std::invalid_argument("--shard needs --checkpoint FILE, which is what merge reads");
  }
  return {plan, options.checkpoint, options.shard.value_or(counting::Shard()),
          [](const std::string& notice) { tell(notice); }};
}

void advise_checkpoint(const LongCountOptions& options, Seconds rough_time) {
  if (options.checkpoint || rough_time < std::chrono::minutes(10)) return;
  tell(
      "this count will probably take more than ten minutes; with --checkpoint FILE it could be "
      "resumed");
}

void print_total(int n, Count total, bool json) {
  const std::string warning = compare_with_published(n, counting::Counted::solutions, total);
  if (!warning.empty()) tell("warning: " + warning);
  print((json ? fmt::format(R"({{"n":{},"count":"{}"}})", n, total) : to_string(total)) + '\n');
}

Exit conclude(const counting::Plan& plan, const counting::Account& account,
              const LongCountOptions& options, const Search& search) {
  if (!account.complete()) {
    return search.stopped(fmt::format("with {:.3g}% of the work done; the count is at least {}{}",
                                      100 * account.share_done(), account.total(),
                                      options.checkpoint ? ". The same command resumes it" : ""));
  }
  if (!options.shard) {
    print_total(plan.n(), account.total(), options.json);
    return Exit::answered;
  }
  const std::string shard = fmt::format("{}/{}", options.shard->index, options.shard->of);
  print(options.json ? fmt::format(R"({{"n":{},"shard":"{}","subtotal":"{}"}})"
                                   "\n",
                                   plan.n(), shard, account.total())
                     : fmt::format("shard {}: {}\n", shard, account.total()));
  return Exit::answered;
}

}  // namespace queens::cli
