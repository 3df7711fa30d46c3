// What is done and what is left of one count, or of one shard.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <queens/long_count.hpp>

#include "queens/count/dispatcher.hpp"

namespace queens::counting {

/// Every whole count ends in an Account, whether it ran here, on a cluster or in ledgers that were
/// merged. So this is the one place where a total is compared with the published one.
class Account {
 public:
  /// Throws std::invalid_argument for a shard that makes no sense.
  explicit Account(const Plan& plan, Shard shard = {});

  /// Counts these as done by earlier runs, if they belong to the shard.
  void resume_from(std::span<const BatchResult> results);
  /// The batches that were left after that, in a scattered order.
  [[nodiscard]] std::span<const std::uint32_t> to_do() const { return to_do_; }
  /// Throws SelfCheckError for a batch that was not left to do.
  void add(std::span<const BatchResult> results);

  [[nodiscard]] std::size_t batches() const { return batches_; }
  [[nodiscard]] bool complete() const { return left_ == 0; }
  [[nodiscard]] Count total() const { return total_; }
  /// Including what earlier runs did.
  [[nodiscard]] double share_done() const;

  /// Throws SelfCheckError if this is a whole count that differs from a confirmed value.
  [[nodiscard]] CountResult result(Statistics statistics) const;

 private:
  int n_;
  bool whole_;
  std::vector<std::uint32_t> to_do_;
  std::vector<bool> wanted_;  // By batch: it is the shard's, and has not come in.
  std::size_t batches_ = 0;
  std::size_t left_ = 0;
  Count total_ = 0;
};

}  // namespace queens::counting
