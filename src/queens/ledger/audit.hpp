// Checks a count's records against a search that shares no code with the kernels.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "queens/ledger/merge.hpp"

namespace queens::counting {

/// Recounts the records' witness units, in an order that the seed chooses, until all are done or it
/// is stopped. Returns how many it checked from each device. Throws SelfCheckError for a wrong one.
std::map<std::string, std::size_t> recount_witnesses(const Merged& merged, std::uint64_t seed,
                                                     unsigned threads, Stop& stop,
                                                     const std::function<void(double)>& progress);

/// Solutions come in classes of 8, but for those that a half turn leaves unchanged. So the count
/// and their number are equal modulo 8. Throws SelfCheckError if not; false if it was stopped.
bool check_congruence(int n, Count total, unsigned threads, Stop& stop);

}  // namespace queens::counting
