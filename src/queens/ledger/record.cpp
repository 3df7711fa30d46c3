#include "queens/ledger/record.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>

namespace queens::counting {

// Two countings are known to be different only if their sources or their runs are. One from a
// version 1 ledger has no run, so it can't be told from any other of the same source.
void Record::add(const Counting& counting) {
  const auto same = std::ranges::find_if(countings, [&](const Counting& other) {
    return other.origin->source == counting.origin->source &&
           (other.origin->run == counting.origin->run || !other.is_timed() || !counting.is_timed());
  });
  if (same == countings.end()) {
    countings.push_back(counting);
  } else if (!same->is_timed()) {
    *same = counting;
  }
}

std::string describe(const Counting& counting) {
  const Origin& origin = *counting.origin;
  if (!counting.is_timed()) return origin.source.device;
  return fmt::format("{} on {}, in run {} at {:%F %T} UTC", origin.source.device, origin.host,
                     origin.run, fmt::gmtime(counting.finished.time_since_epoch().count()));
}

}  // namespace queens::counting
