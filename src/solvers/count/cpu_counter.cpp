#include "solvers/count/cpu_counter.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <type_traits>

namespace queens::counting {
namespace {

/// The weighted sum, over the sets of odd columns, of black placements times white ones.
template <class Width>
Count weighted_product(const Width* black, const Width* white, std::span<const std::uint16_t> keys,
                       Multiplicity weights) {
  // With narrow entries: 2^15 products below 2^32, so the sums are below 2^47.
  constexpr bool kWide = sizeof(Width) > 2;
  using Product = std::conditional_t<kWide, Count, std::uint32_t>;
  using Sum = std::conditional_t<kWide, Count, std::uint64_t>;
  const auto threshold = static_cast<std::uint16_t>(weights.threshold);
  Sum below = 0;
  Sum equal = 0;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const Width placements = black[i];
    below += Product{keys[i] < threshold ? placements : Width{0}} * white[i];
    equal += Product{keys[i] == threshold ? placements : Width{0}} * white[i];
  }
  return (Count{below} * weights.below) + (Count{equal} * weights.equal);
}

}  // namespace

template <class Entry>
template <class Width>
auto CpuCounter<Entry>::add_strip(const Strip& strip, std::vector<Width>& tallies, Count& sum,
                                  const Stop& stop) -> Outcome {
  const std::size_t stride = search_.tally_stride();
  const std::size_t size = strip.even_columns.size() * stride;
  tallies.assign(2 * size, 0);
  const std::span black = std::span(tallies).first(size);
  const std::span white = std::span(tallies).last(size);
  for (const Colour colour : {Colour::black, Colour::white}) {
    const std::span tally = colour == Colour::black ? black : white;
    if (!search_.run(strip, colour, tally, stop)) return Outcome::stopped;
    // Wrapping round can only lower the sum of the entries.
    if (search_.placements() > std::numeric_limits<Width>::max() &&
        std::accumulate(tally.begin(), tally.end(), std::uint64_t{0}) != search_.placements()) {
      return Outcome::wrapped;
    }
    if (search_.placements() == 0) return Outcome::counted;
  }
  const auto keys = plan_.odd_keys(std::popcount(strip.odd_rows));
  for (std::size_t unit = 0; unit < strip.even_columns.size(); ++unit) {
    sum += weighted_product(&black[unit * stride], &white[unit * stride], keys,
                            plan_.weights(strip, strip.even_columns[unit]));
  }
  return Outcome::counted;
}

template <class Entry>
std::optional<Count> CpuCounter<Entry>::count(std::uint64_t first, std::uint64_t units,
                                              const Stop& stop) {
  Count sum = 0;
  for (const std::uint64_t end = first + units; first < end;) {
    if (stop.requested()) return std::nullopt;
    const Strip strip =
        plan_.strip(first, std::min<std::uint64_t>(end - first, search_.capacity()));
    Outcome outcome = add_strip(strip, narrow_, sum, stop);
    if (outcome == Outcome::wrapped) {
      ++recounted_strips_;
      outcome = add_strip(strip, wide_, sum, stop);
    }
    if (outcome != Outcome::counted) return std::nullopt;
    first += strip.even_columns.size();
  }
  return sum;
}

template class CpuCounter<std::uint8_t>;
template class CpuCounter<std::uint16_t>;

}  // namespace queens::counting
