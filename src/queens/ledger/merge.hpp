// The ledgers of one count, taken together.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "queens/ledger/ledger.hpp"

namespace queens::counting {

/// A part of the count that is not finished, and the ledger in which it was started, if any.
struct Gap {
  Shard shard;
  std::optional<std::string> ledger{};
  std::uint64_t batches = 0;
};

struct Merged {
  Plan plan;
  std::vector<BatchResult> records{};  ///< Each batch once.
  Count sum = 0;
  std::vector<Gap> gaps{};  ///< None if the sum is the whole count.
};

/// Throws SelfCheckError if a record fails its checksum or two disagree, and std::invalid_argument
/// if the files are not ledgers of one count.
Merged merge(std::span<const std::string> paths);

}  // namespace queens::counting
