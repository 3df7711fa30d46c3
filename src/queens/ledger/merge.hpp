// The ledgers of one count, taken together.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "queens/count/account.hpp"
#include "queens/ledger/ledger.hpp"

namespace queens::counting {

struct Merged {
  Plan plan;
  Account account{plan};
  std::vector<BatchResult> records{};  ///< Each batch once.
  std::vector<Gap> gaps{};

  /// Throws SelfCheckError if the count is complete, and differs from a confirmed value.
  [[nodiscard]] MergedLedgers summary() const;
};

/// Throws SelfCheckError if a record fails its checksum or two disagree, and std::invalid_argument
/// if the files are not ledgers of one count.
Merged merge(std::span<const std::string> paths);

}  // namespace queens::counting
