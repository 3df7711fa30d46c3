// What a count's records say beside their numbers: who counted, how often, and at what cost.
#pragma once

#include <span>

#include "queens/count/plan.hpp"
#include "queens/ledger/record.hpp"

namespace queens::counting {

/// Fills in the summary's digest, second counts and hosts. The records are in their batches' order.
void summarise_records(const Plan& plan, std::span<const Record> records, MergedLedgers& summary);

}  // namespace queens::counting
