#include "queens/ledger/evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/digest.hpp"

namespace queens::counting {
namespace {

/// Only the numbers go into it, so every right count of a board has the same one.
std::uint64_t digest_of(const Plan& plan, std::span<const Record> records) {
  Digest digest;
  digest.add(plan.identity());
  for (const Record& record : records)
    digest.add(fmt::format("|{}|{}|{}", record.batch, record.subtotal, record.witness));
  return digest.value();
}

/// Of a batch's countings, the first and the one that differs most from it.
void add_second_counts(std::span<const Record> records, MergedLedgers& summary) {
  std::map<std::pair<Source, Source>, SecondCount> by_sources;
  for (const Record& record : records) {
    if (record.countings.size() < 2) continue;
    const Origin& one = *record.countings.front().origin;
    const auto on_another_host = [&](const Origin& other) {
      return !one.host.empty() && !other.host.empty() && one.host != other.host;
    };
    const auto difference = [&](const Counting& counting) {
      const Origin& other = *counting.origin;
      return std::pair(one.source.device != other.source.device, on_another_host(other));
    };
    const Origin& other =
        *std::ranges::max(std::span(record.countings).subspan(1), {}, difference).origin;
    const auto [first, second] = std::minmax(one.source, other.source);
    SecondCount& count =
        by_sources.try_emplace({first, second}, SecondCount{first, second}).first->second;
    ++count.batches;
    count.on_another_host += on_another_host(other) ? 1 : 0;
    ++summary.counted_twice;
  }
  for (const auto& [sources, count] : by_sources) summary.second_counts.push_back(count);
}

void add_hosts(std::span<const Record> records, MergedLedgers& summary) {
  std::set<std::pair<std::string_view, std::string_view>> runs;  // By host.
  for (const Record& record : records) {
    summary.untimed += std::ranges::all_of(record.countings, &Counting::is_timed) ? 0 : 1;
    for (const Counting& counting : record.countings) {
      if (!counting.is_timed()) continue;
      HostWork& work = summary.hosts[counting.origin->host];
      ++work.batches;
      work.runs += runs.emplace(counting.origin->host, counting.origin->run).second ? 1 : 0;
      work.core_time += counting.core_time;
      work.card_time += counting.card_time;
    }
  }
}

}  // namespace

void summarise_records(const Plan& plan, std::span<const Record> records, MergedLedgers& summary) {
  summary.digest = digest_of(plan, records);
  add_second_counts(records, summary);
  add_hosts(records, summary);
}

}  // namespace queens::counting

namespace queens {

HostWork MergedLedgers::all_hosts() const {
  HostWork all;
  for (const auto& [host, work] : hosts) {
    all = {all.batches + work.batches, all.runs + work.runs, all.core_time + work.core_time,
           all.card_time + work.card_time};
  }
  return all;
}

}  // namespace queens
