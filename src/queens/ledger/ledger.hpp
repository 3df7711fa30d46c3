// The record of a long count, in a SQLite file. docs/ledger.md describes it; every later release
// must read what this one writes.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <queens/long_count.hpp>

#include "queens/ledger/batch_tables.hpp"

namespace queens::counting {

/// Such as "1 queen placed and 2 squares blocked".
std::string conditions_in_words(const Board& board);

/// A file that is no ledger, is cut short, or is for another count throws std::invalid_argument,
/// and is never written to. Several processes may use one file.
class Ledger {
 public:
  /// One that exists, for reading.
  Ledger(const std::string& path, const Notify& notify);
  /// One for this board and its plan, which is made if there is no file or it is empty.
  Ledger(const std::string& path, const Board& board, const Plan& plan,
         const LedgerOptions& options);

  /// Whether the file holds nothing, as after a kill at a count's first moment. Then it has no
  /// board.
  [[nodiscard]] bool is_blank() const { return version_ == 0; }
  [[nodiscard]] const Board& board() const { return board_; }
  void require_count(const Board& board, const Plan& plan) const;

  /// After require_count().
  Records read(const Plan& plan);
  /// Those that have been started in this file.
  std::vector<Shard> shards();

  /// Brings the file up to the present version, notes the shard, and moves the damaged records
  /// aside. It also shows that writing works.
  void begin(Shard shard, std::span<const std::int64_t> damaged);

  /// After begin(). Returns how many of them another process had recorded already. Throws
  /// SelfCheckError if it found other numbers.
  std::size_t record(std::span<const BatchResult> results);

 private:
  bool has_no_tables();
  void create(const Board& board, const Plan& plan);
  void upgrade();
  void read_heading();
  bool read_conditions();

  std::string path_;
  Database database_;
  std::int64_t version_ = 0;
  Board board_ = 0;
  std::string identity_;
  std::string run_;  // Names this one use of the file, among all others anywhere.
};

}  // namespace queens::counting
