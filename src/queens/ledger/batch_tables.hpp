// Reads and writes the tables of a ledger that have a row for each batch, and guards those rows
// with checksums.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "queens/count/batch.hpp"
#include "queens/ledger/database.hpp"
#include "queens/ledger/record.hpp"

namespace queens::counting {

struct Records {
  std::vector<Record> sound;
  std::vector<std::int64_t> damaged;  ///< The batches that have a row that fails its checksum.
};

/// `plan` is the plan's identity, which every checksum covers. Version 1 has no timings.
Records read_records(Database& database, const std::string& plan, std::uint64_t batches,
                     bool has_timings);

enum class Recorded { first, again, otherwise };

/// Within a transaction. If the batch has a record already, this adds only a timing; and if that
/// record has other numbers, nothing.
Recorded write_record(Database& database, const std::string& plan, const std::string& run,
                      const BatchResult& result);

}  // namespace queens::counting
