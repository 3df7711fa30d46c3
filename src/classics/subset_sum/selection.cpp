#include "classics/subset_sum/selection.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "classics/subset_sum/totals.hpp"

namespace queens::classics::subset_sum {

bool matches_are_final(const Problem& problem) {
  return problem.lowest == problem.highest &&
         std::ranges::all_of(problem.amounts, [](Wide amount) { return amount > 0; });
}

Selection::Selection(const Problem& problem, bool bounded)
    : problem_(problem),
      bounded_(bounded),
      matches_are_final_(matches_are_final(problem)),
      order_(problem.amounts.size()),
      negative_after_(order_.size()),
      positive_after_(order_.size()) {
  std::iota(order_.begin(), order_.end(), 0);
  if (bounded) order_ = Items(problem).rows;
  std::map<Wide, int> latest;
  for (int place = 0; place < std::ssize(order_); ++place) {
    const auto entry = latest.try_emplace(problem.amounts[order_[place]], -1).first;
    twin_.push_back(std::exchange(entry->second, place));
  }
  for (int place = static_cast<int>(order_.size()) - 1; place > 0; --place) {
    const Wide amount = problem.amounts[order_[place]];
    negative_after_[place - 1] = negative_after_[place] + std::min<Wide>(amount, 0);
    positive_after_[place - 1] = positive_after_[place] + std::max<Wide>(amount, 0);
  }
}

Selection::Prospect Selection::prospect(bool take) const {
  const Wide sum = sum_ + (take ? problem_.amounts[next()] : 0);
  return {sum, sum + negative_after_[taken_.size()], sum + positive_after_[taken_.size()]};
}

std::optional<Objection> Selection::objection(bool take) const {
  const int twin = twin_[taken_.size()];
  if (take && problem_.distinct && twin >= 0 && !taken_[twin]) return Objection::repeat;
  const auto [sum, least, most] = prospect(take);
  // The textbook's one test takes the amounts to be positive, so it waits until the rest are.
  if (least > problem_.highest && (bounded_ || least == sum)) return Objection::too_large;
  if (bounded_ && most < problem_.lowest) return Objection::too_small;
  return std::nullopt;
}

void Selection::decide(bool take) {
  sum_ = prospect(take).sum;
  items_taken_ += take ? 1 : 0;
  taken_.push_back(take);
}

void Selection::undecide() {
  const bool was_taken = taken_.back();
  taken_.pop_back();
  if (!was_taken) return;
  sum_ -= problem_.amounts[next()];
  --items_taken_;
}

bool Selection::is_match() const {
  return (matches_are_final_ || all_decided()) && items_taken_ > 0 && sum_ >= problem_.lowest &&
         sum_ <= problem_.highest;
}

Subset Selection::subset() const {
  Subset subset;
  for (std::size_t place = 0; place < taken_.size(); ++place) {
    if (taken_[place]) subset.push_back(order_[place]);
  }
  std::ranges::sort(subset);
  return subset;
}

}  // namespace queens::classics::subset_sum
