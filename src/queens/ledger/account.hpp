// What is done and what is left of one count or one shard, kept in a ledger if there is one.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "queens/ledger/ledger.hpp"

namespace queens::counting {

class Account {
 public:
  using Notice = std::function<void(const std::string&)>;

  Account(const Plan& plan, const std::optional<std::string>& ledger, Shard shard, Notice notice);

  /// The batches that were left when it was opened, in a scattered order.
  [[nodiscard]] std::span<const std::uint32_t> to_do() const { return to_do_; }

  /// They are on the disk when this returns. Throws SelfCheckError for one that was not left to do.
  void add(std::span<const BatchResult> results);

  [[nodiscard]] bool complete() const { return left_ == 0; }
  [[nodiscard]] Count total() const { return total_; }
  /// Including what earlier runs did.
  [[nodiscard]] double share_done() const {
    return 1 - (static_cast<double>(left_) / static_cast<double>(std::max<std::size_t>(all_, 1)));
  }

 private:
  std::optional<Ledger> ledger_;
  Notice notice_;
  std::vector<std::uint32_t> to_do_;
  std::vector<bool> wanted_;
  std::size_t all_ = 0;
  std::size_t left_ = 0;
  Count total_ = 0;
  bool told_of_repeats_ = false;
};

}  // namespace queens::counting
