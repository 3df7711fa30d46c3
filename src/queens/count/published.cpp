#include "queens/count/published.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <string_view>

namespace queens::counting {
namespace {

// OEIS A000170, from n = 1. Q(28) is from pnqueens and ColorSplit, which agree; Q(29) is from
// pnqueens alone.
constexpr auto kSolutions = std::to_array<std::string_view>({"1",
                                                             "0",
                                                             "0",
                                                             "2",
                                                             "10",
                                                             "4",
                                                             "40",
                                                             "92",
                                                             "352",
                                                             "724",
                                                             "2680",
                                                             "14200",
                                                             "73712",
                                                             "365596",
                                                             "2279184",
                                                             "14772512",
                                                             "95815104",
                                                             "666090624",
                                                             "4968057848",
                                                             "39029188884",
                                                             "314666222712",
                                                             "2691008701644",
                                                             "24233937684440",
                                                             "227514171973736",
                                                             "2207893435808352",
                                                             "22317699616364044",
                                                             "234907967154122528",
                                                             "2564269152506723832",
                                                             "28898919943828158328"});

// OEIS A002562, from n = 1.
constexpr auto kClasses = std::to_array<std::string_view>({"1",
                                                           "0",
                                                           "0",
                                                           "1",
                                                           "2",
                                                           "1",
                                                           "6",
                                                           "12",
                                                           "46",
                                                           "92",
                                                           "341",
                                                           "1787",
                                                           "9233",
                                                           "45752",
                                                           "285053",
                                                           "1846955",
                                                           "11977939",
                                                           "83263591",
                                                           "621012754",
                                                           "4878666808",
                                                           "39333324973",
                                                           "336376244042",
                                                           "3029242658210",
                                                           "28439272956934",
                                                           "275986683743434",
                                                           "2789712466510289",
                                                           "29363495934315694"});

}  // namespace

std::string compare_with_published(int n, Counted counted, Count ours) {
  const bool classes = counted == Counted::classes;
  const auto values = classes ? std::span<const std::string_view>(kClasses) : kSolutions;
  if (n > std::ssize(values) || to_string(ours) == values[n - 1]) return {};
  const std::string mismatch =
      fmt::format("counted {} {} for n = {}, but the published value is {}", ours,
                  classes ? "classes" : "solutions", n, values[n - 1]);
  if (n <= kLargestConfirmed) throw SelfCheckError(mismatch);
  return mismatch + ", which nobody has confirmed";
}

std::optional<Count> published_half_turns(int n) {
  constexpr int kFirst = 21;  // OEIS A032522, from here on.
  constexpr auto kHalfTurns =
      std::to_array<std::uint64_t>({375664, 1250692, 3581240, 11675080, 34132592, 115718268,
                                    320403024, 1250901440, 3600075088, 14589438024});
  if (n < kFirst || n - kFirst >= std::ssize(kHalfTurns)) return std::nullopt;
  return kHalfTurns[n - kFirst];
}

}  // namespace queens::counting
