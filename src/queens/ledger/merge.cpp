#include "queens/ledger/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "text/strings.hpp"

namespace queens::counting {
namespace {

struct Origin {
  std::size_t record;
  std::size_t file;
};

/// By the number of parts and then the part.
using Started = std::map<std::pair<std::uint32_t, std::uint32_t>, std::string>;

/// In terms of the finest division that any ledger used.
std::vector<Gap> gaps_in(const std::vector<std::optional<Origin>>& origins,
                         const Started& started) {
  const std::uint32_t parts = started.empty() ? 1 : started.rbegin()->first.first;
  std::map<std::uint32_t, std::uint64_t> missing;
  for (std::size_t batch = 0; batch < origins.size(); ++batch) {
    if (!origins[batch]) ++missing[(batch % parts) + 1];
  }
  std::vector<Gap> gaps;
  for (const auto& [part, batches] : missing) {
    Gap& gap = gaps.emplace_back(Gap{.shard = {part, parts}, .batches = batches});
    if (const auto file = started.find({parts, part}); file != started.end())
      gap.ledger = file->second;
  }
  return gaps;
}

}  // namespace

MergedLedgers Merged::summary() const {
  const CountResult sum = account.result({});
  return {plan.n(),
          plan.batches(),
          records.size(),
          gaps,
          sum.finished ? std::optional(sum.count) : std::nullopt,
          sum.warning};
}

Merged merge(std::span<const std::string> paths) {
  if (paths.empty()) throw std::invalid_argument("there are no ledgers to read");
  Merged merged{Plan::whole(Ledger(paths.front()).n())};
  std::vector<std::optional<Origin>> origins(merged.plan.batches());
  Started started;
  for (std::size_t file = 0; file < paths.size(); ++file) {
    Ledger ledger(paths[file]);
    ledger.require_plan(merged.plan);
    for (const Shard shard : ledger.shards()) started[{shard.of, shard.index}] = paths[file];
    Ledger::Contents contents = ledger.read(merged.plan);
    if (!contents.damaged.empty()) {
      throw SelfCheckError(
          fmt::format("{}: the record of batch {} fails its checksum ({} in all); running its "
                      "count again will replace it",
                      printable(paths[file]), contents.damaged.front(), contents.damaged.size()));
    }
    for (BatchResult& record : contents.sound) {
      std::optional<Origin>& origin = origins[record.batch];
      if (!origin) {
        origin = {merged.records.size(), file};
        merged.account.add({&record, 1});
        merged.records.push_back(std::move(record));
        continue;
      }
      const BatchResult& earlier = merged.records[origin->record];
      if (earlier.subtotal == record.subtotal && earlier.witness == record.witness) continue;
      throw SelfCheckError(fmt::format(
          "the ledgers disagree on batch {}: {} has {} (witness {}), and {} has {} (witness {})",
          record.batch, printable(paths[origin->file]), earlier.subtotal, earlier.witness,
          printable(paths[file]), record.subtotal, record.witness));
    }
  }
  merged.gaps = gaps_in(origins, started);
  return merged;
}

}  // namespace queens::counting
