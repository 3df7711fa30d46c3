#include "queens/count/open_batches.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace queens::counting {

void OpenBatches::open(std::uint64_t batch) {
  const std::uint64_t units = plan_.batch(batch).size;
  open_[batch] = {{batch}, std::vector<bool>(units), units};
}

std::optional<BatchResult> OpenBatches::bring_in(Range piece, std::span<const Count> values,
                                                 const Effort& effort) {
  const std::uint64_t batch = piece.first / plan_.batch_size();
  const auto found = open_.find(batch);
  if (found == open_.end()) return std::nullopt;
  auto& [result, is_in, units_left, devices] = found->second;
  const std::uint64_t first = plan_.batch(batch).first;
  const std::uint64_t witness = witness_of(plan_, batch);
  const std::uint64_t left_before = units_left;
  for (std::uint64_t unit = piece.first; const Count value : values) {
    if (!is_in[unit - first]) {
      is_in[unit - first] = true;
      result.subtotal += value;
      if (unit == witness) result.witness = value;
      --units_left;
    }
    ++unit;
  }
  if (units_left < left_before) devices.insert(effort.device);
  result.core_time += effort.core_time;
  result.card_time += effort.card_time;
  if (units_left > 0) return std::nullopt;

  result.device = fmt::to_string(fmt::join(devices, " + "));
  result.finished = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  return std::move(open_.extract(found).mapped().result);
}

}  // namespace queens::counting
