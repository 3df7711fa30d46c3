#include <queens/classics/subset_sum.hpp>

#include "classics/subset_sum/search.hpp"
#include "text/strings.hpp"

namespace queens::classics::subset_sum {
namespace {

/// Fills in `verdict` as it learns more, so that a stop leaves what was known by then.
void judge(const Problem& problem, Budget& budget, std::optional<Verdict>& verdict) {
  visit_matches(problem, budget, [&](const Subset& match) {
    if (verdict) {
      verdict->unique = false;
      return false;
    }
    verdict = Verdict{match};
    return true;
  });
  if (!verdict) return;
  if (!verdict->unique.has_value()) {
    verdict->unique = true;
    verdict->matches = "1";
  } else if (const std::optional<BigCount> matches = count_if_quick(problem, budget)) {
    verdict->matches = to_decimal(*matches, budget);
  }
}

}  // namespace

Result<std::optional<Subset>> solve(const Amounts& amounts, const Target& target,
                                    const Options& options) {
  std::optional<Subset> first;
  const auto listed =
      list(amounts, target, [&](const Subset& match) { first = match; }, {1, options.limits});
  return {listed.finished, first, listed.statistics};
}

Result<Best<Subset, int>> best(const Amounts& amounts, const Target& target,
                               const Options& options) {
  const Problem problem = problem_of(amounts, target);
  return answer_within<Best<Subset, int>>(
      options.limits, [&](Budget& budget, auto& found) { find_fewest(problem, budget, found); });
}

Result<std::uint64_t> list(const Amounts& amounts, const Target& target,
                           const std::function<void(const Subset&)>& visit,
                           const ListOptions& options) {
  const Problem problem = problem_of(amounts, target);
  return list_within(options.limits, options.limit, visit, [&](Budget& budget, const auto& take) {
    visit_matches(problem, budget, take);
  });
}

Result<std::string> count(const Amounts& amounts, const Target& target, const Options& options) {
  const Problem problem = problem_of(amounts, target);
  return answer_within<std::string>(options.limits, [&](Budget& budget, std::string& digits) {
    digits = to_decimal(count_matches(problem, budget), budget);
  });
}

Result<std::optional<Verdict>> reconcile(const Amounts& amounts, const Target& target,
                                         const Options& options) {
  const Problem problem = problem_of(amounts, target);
  return answer_within<std::optional<Verdict>>(
      options.limits, [&](Budget& budget, auto& verdict) { judge(problem, budget, verdict); });
}

std::string describe(const Verdict& verdict) {
  if (!verdict.unique)
    return "The search was stopped before it could tell whether there are other matches.";
  if (*verdict.unique) return "This match is unique.";
  return fmt::format("This match is not unique: there are {} matches.",
                     printable(verdict.matches.value_or("2 or more")));
}

Result<Nearest> nearest_totals(const Amounts& amounts, const Target& target,
                               const Options& options) {
  const Problem problem = problem_of(amounts, target);
  const auto found = answer_within<std::optional<Nearest>>(
      options.limits,
      [&](Budget& budget, auto& nearest) { nearest = find_nearest(problem, budget); });
  return {found.answer.has_value(), found.answer.value_or(Nearest()), found.statistics};
}

Notice why_none(const Amounts& amounts, const Target& target, const Options& options) {
  const auto [below, above] = nearest_totals(amounts, target, options).answer;
  std::vector<std::string> totals;
  if (below) totals.push_back(to_string(*below));
  if (above) totals.push_back(to_string(*above));
  if (totals.empty()) return {"there is no match"};
  return {fmt::format("there is no match; the nearest {} {}",
                      totals.size() == 1 ? "total is" : "totals are", listed(totals))};
}

}  // namespace queens::classics::subset_sum
