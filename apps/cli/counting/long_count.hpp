// What `queens count` and `queens-mpi count` share.
#pragma once

#include <optional>
#include <string>

#include <queens/queens.hpp>

#include "cli/common/search_options.hpp"
#include "queens/ledger/account.hpp"

namespace queens::cli {

struct LongCountOptions {
  Device device = Device::automatic;
  std::optional<std::string> checkpoint;
  std::optional<counting::Shard> shard;
  std::optional<bool> progress;
  bool json = false;
};

void add_long_count_options(const Command& command, LongCountOptions& options);

/// Its notices go to standard error.
counting::Account open_account(const counting::Plan& plan, const LongCountOptions& options);

/// Says so if the count will be long and has no checkpoint.
void advise_checkpoint(const LongCountOptions& options, Seconds rough_time);

/// Checks a whole count against the published one, and prints it.
void print_total(int n, Count total, bool json);

/// Prints the total or the shard's subtotal, or else says how far the count got.
Exit conclude(const counting::Plan& plan, const counting::Account& account,
              const LongCountOptions& options, const Search& search);

}  // namespace queens::cli
