#include <queens/classics/knight.hpp>

#include "classics/knight/search.hpp"

namespace queens::classics::knight {

Result<std::optional<Tour>> solve(const Board& board, const Options& options) {
  validate(board);
  return answer_within<std::optional<Tour>>(
      options.limits, [&](Budget& budget, auto& found) { found = find_tour(board, budget); });
}

Result<Best<Tour, int>> best(const Board& board, const Options& options) {
  validate(board);
  return answer_within<Best<Tour, int>>(
      options.limits, [&](Budget& budget, auto& found) { find_longest(board, budget, found); });
}

Result<std::uint64_t> list(const Board& board, const std::function<void(const Tour&)>& visit,
                           const ListOptions& options) {
  validate(board);
  return list_within(options.limits, options.limit, visit,
                     [&](Budget& budget, const auto& take) { visit_tours(board, budget, take); });
}

Result<std::string> count(const Board& board, const Options& options) {
  validate(board);
  return answer_within<std::string>(options.limits, [&](Budget& budget, std::string& digits) {
    digits = to_decimal(count_tours(board, budget), budget);
  });
}

}  // namespace queens::classics::knight
