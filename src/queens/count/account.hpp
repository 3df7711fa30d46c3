// What is done and what is left of one count, or of one shard.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <queens/long_count.hpp>

#include "queens/count/batch.hpp"

namespace queens::counting {

/// Throws std::invalid_argument if it makes no sense.
void validate_shard(Shard shard);

/// Every whole count ends in an Account, whether it ran here, on a cluster or in ledgers that were
/// merged. So this is the one place where a total is checked.
class Account {
 public:
  /// Throws std::invalid_argument for a shard that makes no sense.
  explicit Account(const Plan& plan, Shard shard = {});

  /// Counts it as done by an earlier run, if it belongs to the shard and is still to do.
  void resume_from(std::uint64_t batch, Count subtotal);
  /// The batches that are left, in a scattered order.
  [[nodiscard]] std::vector<std::uint32_t> to_do() const;
  /// Throws SelfCheckError for a batch that was not left to do.
  void add(std::span<const BatchResult> results);

  [[nodiscard]] std::size_t batches() const { return batches_; }
  [[nodiscard]] std::size_t batches_left() const { return left_; }
  [[nodiscard]] bool complete() const { return left_ == 0; }
  [[nodiscard]] Count total() const { return total_; }
  /// Including what earlier runs did.
  [[nodiscard]] double share_done() const;

  /// Whether the total is meant to be Q(n), and so can be checked.
  [[nodiscard]] bool has_whole_count() const { return whole_ && complete(); }
  /// Throws SelfCheckError if this is a whole count that differs from a confirmed value or, where
  /// there is none, fails the test modulo 8. It is not finished if that test was stopped.
  /// `notify` hears if it differs from an unconfirmed value.
  [[nodiscard]] CountResult result(Budget& budget, const Notify& notify = {}) const;

 private:
  int n_;
  bool whole_;
  std::vector<std::uint32_t> order_;
  std::vector<bool> wanted_;  // By batch: it is the shard's, and has not come in.
  std::size_t batches_ = 0;
  std::size_t left_ = 0;
  Count total_ = 0;
};

}  // namespace queens::counting
