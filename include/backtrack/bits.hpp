// A set of small numbers, kept in the bits of a word, as a range of moves.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <ranges>

namespace backtrack {
namespace detail {

struct BitIterator {
  using value_type = int;
  using difference_type = std::ptrdiff_t;

  std::uint64_t rest = 0;

  int operator*() const { return std::countr_zero(rest); }
  BitIterator& operator++() {
    rest &= rest - 1;
    return *this;
  }
  BitIterator operator++(int) {
    const BitIterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const BitIterator&) const = default;
  bool operator==(std::default_sentinel_t /*end*/) const { return rest == 0; }
};

struct Bits {
  std::uint64_t set;

  [[nodiscard]] BitIterator begin() const { return {set}; }
  static std::default_sentinel_t end() { return {}; }
};

}  // namespace detail

/// The positions of the 1 bits of `set`, lowest first.
inline detail::Bits bits(std::uint64_t set) { return {set}; }

}  // namespace backtrack

template <>
inline constexpr bool std::ranges::enable_borrowed_range<backtrack::detail::Bits> = true;
