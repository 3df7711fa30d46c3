// A row is a total when it is named like one and adds up: it is the sum of the rows since the last
// total, or of all so far. With only one of the two it is a doubt, which the caller must settle.
// `Total Energies` is not named like a total, and is_chance() has the sums that show nothing.
#include <algorithm>
#include <functional>
#include <span>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/total_words.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;
using Items = std::vector<const Item*>;

/// Its labels without spaces, and with 0 for each number: `INV-17` and `INV-203` are the same.
std::string pattern_of(const Item& item) {
  std::string pattern;
  for (const std::string& label : item.labels) {
    for (const char c : label) {
      if (c != ' ' && !(is_digit(c) && pattern.ends_with('0'))) pattern += is_digit(c) ? '0' : c;
    }
  }
  return pattern.size() == 1 && is_letter(pattern[0]) ? "0" : pattern;  // A, B and C count too.
}

/// Whether `item`, with no total's name, is an amount although `terms` add up to it. It is if it
/// is labelled as they are, or if a list with no labels has it in the middle or counts up to it,
/// as in 10, 20, 30. A round sum of two also shows nothing if it needs a row that its author may
/// have meant as a comment.
bool is_chance(const Item& item, std::span<const Item* const> terms, bool last, bool round) {
  const std::string pattern = pattern_of(item);
  const bool alike = pattern == pattern_of(*terms.back());
  const bool common = round && terms.size() == 2;
  const bool counts_up = common && terms[1]->units == 2 * terms[0]->units;
  if (pattern.empty()) return alike && (counts_up || !last);
  const auto is_marked = [](const Item* term) {
    return has_any(pattern_of(*term).substr(0, 1), "#%/");
  };
  return alike || (common && std::ranges::any_of(terms, is_marked));
}

struct Finding {
  const Item* item;
  TotalName name;
  bool adds_up;

  [[nodiscard]] bool is_sure() const { return name.mentioned && adds_up; }
};

/// The rows that are or may be totals of those before them. An opening balance is borne out by a
/// later one that adds up. Multiples of `unit` are round, and none are if there is no unit.
std::vector<Finding> find_totals(const Items& items, std::optional<Decimal::Units> unit) {
  std::vector<Finding> found;
  Items kept;
  std::size_t section = 0;  // Where in `kept` the rows since the last total start.
  Decimal::Units sum = 0;
  Decimal::Units before_section = 0;
  for (const Item* const item : items) {
    TotalName name;
    for (const std::string& label : item->labels) name = std::max(name, total_name(label));
    const bool opened = !found.empty() && found[0].item == items[0] && found[0].name.balance;
    const bool closes = opened && name.mentioned && item->units == items[0]->units + sum;
    std::size_t terms = item->units == sum - before_section ? kept.size() - section : 0;
    if (closes || item->units == sum) terms = kept.size();
    const bool adds_up = name.plain ? terms > 0 : terms > 1 && item->units != 0;
    // `Total fees` is named like a total if it lacks the date or number that those before have.
    const bool named =
        name.plain || (name.balance && item == items[0]) ||
        (name.mentioned &&
         (adds_up || (!kept.empty() && has_digit(pattern_of(*kept.front())) &&
                      has_digit(pattern_of(*kept.back())) && !has_digit(pattern_of(*item)))));
    if (named || (adds_up && !is_chance(*item, std::span(kept).last(terms), item == items.back(),
                                        unit && item->units % *unit == 0))) {
      found.push_back({item, name, adds_up});
      found[0].adds_up = found[0].adds_up || closes;
      section = kept.size();
      before_section = sum;
    } else {
      sum += item->units;
      kept.push_back(item);
    }
  }
  return found;
}

}  // namespace

void drop_totals(std::vector<Item>& items, Decimal::Units unit, std::optional<Totals> totals,
                 Remarks& remarks) {
  if (totals == Totals::keep || items.size() < 2) return;
  Items order;
  for (const Item& item : items) order.push_back(&item);
  std::vector<Finding> found = find_totals(order, unit);
  // One round sum may be chance, but two are not, nor is one where the caller expects totals.
  if (found.empty() || !std::ranges::all_of(found, &Finding::is_sure)) {
    const std::vector<Finding> all = find_totals(order, std::nullopt);
    if (std::ranges::count(all, true, &Finding::adds_up) > (totals ? 0 : 1)) found = all;
  }
  // Totals may stand above their rows, as in a statement that has the newest first.
  if (found.empty() || !std::ranges::all_of(found, &Finding::is_sure)) {
    std::ranges::reverse(order);
    const std::vector<Finding> upwards = find_totals(order, unit);
    if (!upwards.empty() && upwards.back().item == items.data() &&
        (found.empty() || std::ranges::all_of(upwards, &Finding::is_sure)))
      found.assign(upwards.rbegin(), upwards.rend());
  }
  for (const Finding& each : found) {
    if (!each.is_sure() && !totals) {
      throw read_error(Setting::totals, each.item->line,
                       phrase(each.adds_up ? "read.amounts.adds_up" : "read.amounts.named_total"));
    }
    remarks.leave_out(each.item->line, phrase(each.name.balance ? "read.amounts.left_out.balance"
                                                                : "read.amounts.left_out.total"));
    items[each.item - items.data()].line = 0;
  }
  const auto is_kept = [](const Item& item) { return item.line != 0; };
  const auto last = std::ranges::find_if(found.rbegin(), found.rend(), &Finding::is_sure);
  if (last != found.rend() && is_kept(items[0]) && !last->name.balance &&
      !has(lower_case(pattern_of(*last->item)), "sub")) {
    const auto below =
        std::find_if(items.begin() + (last->item - items.data()), items.end(), is_kept);
    if (below != items.end()) throw read_error(below->line, phrase("read.amounts.below_total"));
  }
  std::erase_if(items, std::not_fn(is_kept));
}

}  // namespace queens::classics::subset_sum
