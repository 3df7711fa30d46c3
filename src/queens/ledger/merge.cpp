#include "queens/ledger/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "queens/count/account.hpp"
#include "queens/count/published.hpp"
#include "queens/count/symmetric.hpp"
#include "queens/ledger/evidence.hpp"
#include "queens/ledger/ledger.hpp"
#include "text/strings.hpp"

namespace queens::counting {
namespace {

/// Takes in one ledger after another, and keeps each batch once.
class Merger {
 public:
  explicit Merger(Board board)
      : board_(std::move(board)), plan_(Plan::of(board_, "a ledger")), entries_(plan_.batches()) {}

  void add(Ledger& ledger, const std::string& path) {
    ledger.require_count(board_, plan_);
    for (const Shard shard : ledger.shards()) started_[{shard.of, shard.index}] = path;
    Records records = ledger.read(plan_);
    if (!records.damaged.empty()) {
      throw SelfCheckError(
          fmt::format("{}: the record of batch {} fails its checksum ({} in all); running its "
                      "count again will replace it",
                      printable(path), records.damaged.front(), records.damaged.size()));
    }
    for (Record& record : records.sound) add(std::move(record), path);
  }

  Merged finish() && {
    MergedLedgers summary{
        .size = board_.size, .batches = plan_.batches(), .gaps = gaps(), .board = board_};
    std::vector<Record> records;
    for (Entry& entry : entries_) {
      if (entry.path != nullptr) records.push_back(std::move(entry.record));
    }
    summary.recorded = records.size();
    summarise_records(plan_, records, summary);
    return {std::move(plan_), std::move(records), std::move(summary)};
  }

 private:
  struct Entry {
    const std::string* path = nullptr;  // Of the first ledger that had it, if any did.
    Record record;
  };

  void add(Record record, const std::string& path) {
    Entry& entry = entries_[record.batch];
    if (entry.path == nullptr) {
      entry = {&path, std::move(record)};
      return;
    }
    if (entry.record.subtotal != record.subtotal || entry.record.witness != record.witness) {
      const auto claim = [](const std::string& file, const Record& own) {
        return fmt::format("{} has {} (witness {}) from {}", printable(file), own.subtotal,
                           own.witness, describe(own.countings.front()));
      };
      throw SelfCheckError(fmt::format("the ledgers disagree on batch {}: {}; and {}", record.batch,
                                       claim(*entry.path, entry.record), claim(path, record)));
    }
    for (const Counting& counting : record.countings) entry.record.add(counting);
  }

  /// In terms of the finest division that any ledger used.
  [[nodiscard]] std::vector<Gap> gaps() const {
    const std::uint32_t parts = started_.empty() ? 1 : started_.rbegin()->first.first;
    std::map<std::uint32_t, std::uint64_t> missing;
    for (std::size_t batch = 0; batch < entries_.size(); ++batch) {
      if (entries_[batch].path == nullptr) ++missing[(batch % parts) + 1];
    }
    std::vector<Gap> found;
    for (const auto& [part, batches] : missing) {
      Gap& gap = found.emplace_back(Gap{.shard = {part, parts}, .batches = batches});
      if (const auto file = started_.find({parts, part}); file != started_.end())
        gap.ledger = file->second;
    }
    return found;
  }

  Board board_;
  Plan plan_;
  std::vector<Entry> entries_;                                              // By batch.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> started_;  // By parts, then part.
};

void tell_of_skipped(const std::vector<std::string>& paths, std::string_view what,
                     const Notify& notify) {
  if (paths.empty() || !notify) return;
  const std::string others = paths.size() > 1 ? "; so is " + printable(paths[1]) : std::string();
  const std::string more = paths.size() > 2 ? fmt::format(", and {} more", paths.size() - 2) : "";
  notify(
      {fmt::format("{} is {}, and is left out{}{}", printable(paths.front()), what, others, more)});
}

}  // namespace

Merged merge(std::span<const std::string> paths, const Notify& notify) {
  // A pattern such as q30-* also matches the journal that a kill leaves beside a ledger.
  std::set<std::string> journals;
  for (const std::string& path : paths) journals.insert(path + "-journal");

  std::optional<Merger> merger;
  std::vector<std::string> blank;
  std::vector<std::string> listed_journals;
  for (const std::string& path : paths) {
    if (journals.contains(path)) {
      listed_journals.push_back(path);
      continue;
    }
    Ledger ledger(path, notify);
    if (ledger.is_blank()) {
      blank.push_back(path);
      continue;
    }
    if (!merger) merger.emplace(ledger.board());
    merger->add(ledger, path);
  }
  if (!merger) {
    throw std::invalid_argument(
        "there are no ledgers to read" +
        (blank.empty() ? "" : fmt::format(": {} is empty", printable(blank.front()))));
  }
  tell_of_skipped(blank, "empty", notify);
  tell_of_skipped(listed_journals, "a ledger's journal", notify);
  return std::move(*merger).finish();
}

void add_up(Merged& merged, Budget& budget, const Notify& notify) {
  Account account(merged.plan);
  for (const Record& record : merged.records) account.resume_from(record.batch, record.subtotal);
  // The account makes this test itself, where it has no confirmed value to compare with.
  const int n = merged.plan.n();
  const bool checked = account.has_whole_count() &&
                       (n > kLargestConfirmed || check_modulo_8(n, account.total(), budget));
  const CountResult result = account.result(budget, notify);
  merged.summary.checked_modulo_8 = checked && result.finished;
  if (account.complete()) merged.summary.total = result.count;
}

}  // namespace queens::counting
