// What a person wants to know beside a match, or instead of one.
#pragma once

#include <optional>
#include <string>

#include <queens/classics/subset_sum.hpp>

namespace queens::classics::subset_sum {

/// A match, and whether it is the only one: among many amounts, one match is weak evidence.
struct Verdict {
  Subset match{};
  std::optional<bool> unique{};          ///< Unless the search was stopped before it could tell.
  std::optional<std::string> matches{};  ///< How many, in decimal, if they were quick to count.
};

/// The match that solve() gives, with a verdict on it.
Result<std::optional<Verdict>> reconcile(const Amounts& amounts, const Target& target,
                                         const Options& options = {});

/// A sentence such as "This match is unique."
std::string describe(const Verdict& verdict);

/// The totals that can be made on either side of those that match.
struct Nearest {
  std::optional<Decimal> below{};
  std::optional<Decimal> above{};
};

/// It also gives up unfinished, with neither, if the amounts make too many totals to hold.
Result<Nearest> nearest_totals(const Amounts& amounts, const Target& target,
                               const Options& options = {});

/// Why there is no match, once a search has finished without one. It names the nearest totals, if
/// they can be found within the limits.
Notice why_none(const Amounts& amounts, const Target& target, const Options& options = {});

}  // namespace queens::classics::subset_sum
