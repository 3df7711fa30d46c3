// The record of a long count, in a SQLite file. docs/ledger.md describes it; every later release
// must read what this one writes.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <queens/long_count.hpp>

#include "queens/count/dispatcher.hpp"
#include "queens/ledger/database.hpp"

namespace queens::counting {

/// A file that is no ledger, is cut short, or is for another count throws std::invalid_argument,
/// and is never written to. Several processes may use one file.
class Ledger {
 public:
  struct Contents {
    std::vector<BatchResult> sound;
    std::vector<std::int64_t> damaged;  ///< The batches whose records fail their checksum.
  };

  /// One that exists.
  explicit Ledger(const std::string& path);
  /// One for this plan, which is made if there is no file or it is empty.
  Ledger(const std::string& path, const Plan& plan);

  [[nodiscard]] int n() const { return n_; }
  void require_plan(const Plan& plan) const;

  /// After require_plan().
  Contents read(const Plan& plan);
  /// Those that have been started in this file.
  std::vector<Shard> shards();

  /// Notes the shard, and moves the damaged records aside. It also shows that writing works.
  void begin(Shard shard, std::span<const std::int64_t> damaged);

  /// Returns how many of them another process had recorded already. Throws SelfCheckError if it
  /// found other numbers.
  std::size_t record(std::span<const BatchResult> results);

 private:
  void create(const Plan& plan);
  void read_heading();
  [[nodiscard]] std::string checksum(std::int64_t batch, const std::string& subtotal,
                                     const std::string& witness, const std::string& build,
                                     const std::string& device) const;

  std::string path_;
  Database database_;
  int n_ = 0;
  std::string identity_;
};

}  // namespace queens::counting
