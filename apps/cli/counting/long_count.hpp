// What `queens count`, `queens merge` and `queens-mpi count` share.
#pragma once

#include <optional>
#include <string>

#include <queens/long_count.hpp>

#include "cli/common/search_options.hpp"

namespace queens::cli {

struct CountingOptions {
  Device device = Device::automatic;
  std::optional<std::string> checkpoint;
  std::optional<Shard> shard;
  std::optional<bool> progress;
  bool no_locks = false;
  bool json = false;
};

/// All but `--format`, whose choices depend on the program.
void add_counting_options(const Command& command, CountingOptions& options);

/// The notices go to standard error.
LedgerOptions ledger_options(const CountingOptions& options, Limits limits);

/// Says so if the count will be long, even on this many machines, and has no checkpoint.
void advise_checkpoint(const Board& board, const CountingOptions& options, const Limits& limits,
                       int machines = 1);

/// Prints the count, or the shard's subtotal, or else says how far it got. `asked` is for JSON.
Exit conclude(int size, const CountResult& result, const CountingOptions& options,
              const CountOptions& asked = {});

}  // namespace queens::cli
