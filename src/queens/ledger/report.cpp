// What merges and audits find, in words.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <vector>

#include <queens/long_count.hpp>

#include "base/budget.hpp"
#include "queens/ledger/ledger.hpp"
#include "text/strings.hpp"

namespace queens {
namespace {

std::string batches_in_words(std::uint64_t batches) {
  return fmt::format("{} batch{}", batches, batches == 1 ? "" : "es");
}

std::string hours_in_words(Seconds time) {
  const double hours = time / std::chrono::hours(1);
  if (hours < 0.01) return "under 0.01";
  return hours < 100 ? fmt::format("{:.2f}", hours) : fmt::format("{:.0f}", hours);
}

std::string describe_second_counts(const MergedLedgers& merged) {
  std::string text = fmt::format("Counted twice, with the same result: {} of the {}.\n",
                                 merged.counted_twice, batches_in_words(merged.batches));
  for (const SecondCount& each : merged.second_counts) {
    const auto name = [](const Source& source) {
      return source.device + " (" + source.build + ")";
    };
    text += fmt::format(
        "  {} on {}, and again on {}; {} of them on another host\n", each.batches, name(each.first),
        each.first == each.second ? "the same" : name(each.second), each.on_another_host);
  }
  return text;
}

std::string describe_cost(const MergedLedgers& merged) {
  std::string text;
  if (!merged.hosts.empty()) {
    const HostWork all = merged.all_hosts();
    text = fmt::format("The work took {} core-hours{}, on {}.\n", hours_in_words(all.core_time),
                       all.card_time > Seconds::zero()
                           ? " and " + hours_in_words(all.card_time) + " GPU-hours"
                           : "",
                       plural(merged.hosts.size(), "host"));
  }
  if (merged.untimed > 0) {
    text += fmt::format("No host or time is known for {} from version 1 ledgers.\n",
                        batches_in_words(merged.untimed));
  }
  return text;
}

std::string describe_total(const Audit& audit) {
  if (!audit.merged.total) return "The total was not checked, since the count is not complete.";
  if (audit.merged.board.has_conditions())
    return fmt::format("The total is {}. The test modulo 8 is only for an empty board.",
                       *audit.merged.total);
  if (!audit.checked_modulo_8) return "The total was not checked modulo 8, since time ran out.";
  return fmt::format(
      "The total, {}, equals the number of solutions with half-turn symmetry modulo 8.",
      *audit.merged.total);
}

std::string describe_recounts(const Audit& audit) {
  std::string text = fmt::format(
      "The witness units of {} of them were recounted by a plain search (seed {}), and all "
      "agree:\n",
      audit.recounted, audit.seed);
  for (const auto& [device, units] : audit.recounted_by_device)
    text += fmt::format("  {} from {}\n", units, device);
  if (audit.whole_batches.empty())
    return text + "No batch was recounted whole, so no subtotal was checked.\n";
  constexpr std::size_t kMostListed = 12;
  const std::span shown =
      std::span(audit.whole_batches).first(std::min(audit.whole_batches.size(), kMostListed));
  return text + fmt::format("Recounted whole, with the same subtotal: {} ({}{}).\n",
                            batches_in_words(audit.whole_batches.size()), fmt::join(shown, ", "),
                            shown.size() < audit.whole_batches.size() ? ", ..." : "");
}

}  // namespace

std::string counting::conditions_in_words(const Board& board) {
  std::vector<std::string> kinds;
  const auto add = [&](std::size_t number, std::string_view noun, std::string_view verb) {
    if (number > 0) kinds.push_back(fmt::format("{} {}", plural(number, noun), verb));
  };
  add(board.queens.size(), "queen", "placed");
  add(board.blocked.size(), "square", "blocked");
  add(board.excluded_rising.size() + board.excluded_falling.size(), "diagonal", "excluded");
  return listed(kinds);
}

HostWork MergedLedgers::all_hosts() const {
  HostWork all;
  for (const auto& [host, work] : hosts) {
    all = {all.batches + work.batches, all.runs + work.runs, all.core_time + work.core_time,
           all.card_time + work.card_time};
  }
  return all;
}

std::string describe(const MergedLedgers& merged) {
  std::string text;
  if (merged.board.has_conditions())
    text = fmt::format("The board has {}.\n", counting::conditions_in_words(merged.board));
  return text + describe_second_counts(merged) + describe_cost(merged);
}

std::string describe(const Audit& audit) {
  const MergedLedgers& merged = audit.merged;
  std::string heading = fmt::format("audit {}: n = {}, with {} of the {} batches recorded\n",
                                    audit.passed() ? "passed" : "not finished", merged.size,
                                    merged.recorded, merged.batches);
  if (!audit.passed()) return heading;
  const bool all_twice = merged.counted_twice == merged.batches;
  return fmt::format(
      "{}Every record has the right checksum. Their digest is {:016x}.\n{}{}\n{}"
      "This does not prove the total. {}\n",
      heading, merged.digest, describe_recounts(audit), describe_total(audit), describe(merged),
      all_twice || audit.whole_batches.size() == merged.batches
          ? "Every batch was recounted here or counted twice, but always by the\nsame list of "
            "units."
          : "A fault in a batch that was not recounted whole could be missed, and\nthe recount "
            "shares the list of units. A second count, merged with this one, checks every batch.");
}

}  // namespace queens
