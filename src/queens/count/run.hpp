// Runs a count on this machine.
#pragma once

#include <functional>
#include <span>

#include "queens/count/account.hpp"
#include "queens/count/team.hpp"

namespace queens::counting {

/// Takes the batches that have just been finished, which may be none. `last` is set on the final
/// call, which is made even if the count fails.
using OnResults = std::function<void(std::span<const BatchResult> results, bool last)>;

/// Counts what is left in the account. The caller's thread works with the first counter, and brings
/// the account up to date about ten times a second. `notify` hears of each card that is dropped.
/// Throws std::runtime_error if that leaves nobody to count.
void run(const Plan& plan, Account& account, Team& team, Budget& budget, const Notify& notify,
         const OnResults& on_results = {});

}  // namespace queens::counting
