// Keeps a running count's results in its ledger.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "queens/count/account.hpp"
#include "queens/ledger/ledger.hpp"

namespace queens::counting {

class Checkpoint {
 public:
  /// Opens or makes the ledger, and tells the account what earlier runs have done.
  Checkpoint(const std::string& path, const Board& board, const Plan& plan, Account& account,
             const LedgerOptions& options);

  /// Writes the results now, or with those of a later call. After the `last`, all are on the disk.
  void keep(std::span<const BatchResult> results, bool last);

 private:
  void tell(std::string message) const;

  Ledger ledger_;
  Notify notify_;
  std::vector<BatchResult> waiting_;
  Clock::time_point next_write_{};
  bool told_of_repeats_ = false;
};

}  // namespace queens::counting
