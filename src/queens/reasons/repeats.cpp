#include "queens/reasons/repeats.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace queens {

void Repeats::add(int size, std::span<const Square> queens, std::size_t line) {
  Fingerprint sum{size, 0};
  for (const auto [row, column] : queens) {
    Random of_square((static_cast<std::uint64_t>(row) << 32) + column);
    sum.first += of_square.next();
    sum.second += of_square.next();
  }
  seen_.emplace_back(sum, line);
}

void Repeats::report(Judgement& judgement) {
  std::ranges::sort(seen_);
  for (std::size_t i = 1; i < seen_.size(); ++i) {
    const auto [fingerprint, line] = seen_[i];
    if (fingerprint != seen_[i - 1].first) continue;
    if (judgement.repeated++ > 0 && line >= judgement.repeat_line) continue;
    judgement.repeat_line = line;
    judgement.original_line = seen_[i - 1].second;
  }
}

}  // namespace queens
