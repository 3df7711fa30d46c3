// Fills a half's tallies, by whichever method is cheapest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "queens/count/cpu/half_search.hpp"
#include "queens/count/cpu/sliced_half.hpp"

namespace queens::counting {

class HalfCounter {
 public:
  /// For tests, which must reach every path on small boards.
  struct Tuning {
    static constexpr int kSearch = -1;

    std::optional<int> head_rows{};     ///< Or kSearch. Used wherever a half allows it.
    bool byte_tallies = false;          ///< For the search.
    std::uint16_t lane_limit = 0xffff;  ///< A lane's count that reaches this is not trusted.
  };

  HalfCounter(const OpenBoard& board, const TailKernel& kernel, Tuning tuning);

  /// For half `which` of window `step`. The tallies must be those of that half's last version on
  /// the walk, or new from set_strip(). False if stopped.
  bool tally(const Walk& walk, std::size_t step, int which, Tallies& tallies, Budget& budget);

  /// Prepares to slice a half that has odd columns, for a caller that makes the passes itself.
  SlicedHalf& slice(const Half& half, const Tallies& tallies);

  /// About how long tally() would take on that walk, from a random one in `thinning` of its work.
  /// The tallies are then meaningless. Nothing if stopped.
  std::optional<Seconds> time(const Walk& walk, std::size_t step, int which, Tallies& tallies,
                              std::size_t thinning, Random& random, Budget& budget);

  /// Whether a whole strip of this half can be sliced, or its roots would take too much memory.
  [[nodiscard]] bool has_room_for(const Half& half) const {
    return roots_.has_room_for(half.rows_of_columns(0));
  }

  /// A search's steps, and the tails that were paired with a block of roots.
  [[nodiscard]] std::uint64_t nodes() const { return search_.nodes() + paired_tails_; }
  [[nodiscard]] std::uint64_t paired_tails() const { return paired_tails_; }
  /// How often a count was too large for its bits, and was made again.
  [[nodiscard]] std::uint64_t recounts() const { return search_.recounts() + recounts_; }

 private:
  [[nodiscard]] std::optional<int> head_rows_for(const Walk& walk, std::size_t step, int which,
                                                 const Tallies& tallies) const;
  [[nodiscard]] bool is_known(const Walk& walk, std::size_t step, int which,
                              const Tallies& tallies) const;
  bool add_up_lanes(const Tallies& tallies, Budget& budget, SlicedHalf::Thinning thinning);
  bool fold_lanes(Tallies& tallies);

  const OpenBoard& board_;
  const TailKernel& kernel_;
  Tuning tuning_;
  PlacementStore roots_;
  PlacementStore tails_;
  HalfSearch search_;
  SlicedHalf sliced_;
  std::vector<Plane> counts_;  // By block and entry; all zero between halves.
  std::uint64_t paired_tails_ = 0;
  std::uint64_t recounts_ = 0;
};

}  // namespace queens::counting
