// Totals, subtotals and balances are known by adding up. But people look for sums in these files
// because sums occur by chance, so an item that equals the others must also look unlike them, or
// be too exact for chance.
#include <algorithm>
#include <numeric>
#include <span>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/numbers.hpp"
#include "text/total_words.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

/// `INV-1001` is `a-9`, a word or several is `a`, and a single letter is `l`.
std::string shape_of(std::string_view label) {
  if (is_date(label)) return "date";
  if (label.size() == 1 && is_letter(label[0])) return "l";
  std::string shape;
  while (!label.empty()) {
    const char32_t c = take_code_point(label).value_or(0);
    const bool digit = c >= U'0' && c <= U'9';
    const char kind = digit ? '9' : 'a';
    if ((digit || is_alphabetic(c)) && !shape.ends_with(kind)) shape += kind;
  }
  return shape;
}

enum class Look {
  numbered,   ///< It has an identifier like those of the others.
  ordinary,   ///< Nothing shows either way.
  set_apart,  ///< It is called a total, or lacks what all the others have.
};

bool any_label(const Item& item, const auto& holds) {
  return std::ranges::any_of(item.labels, holds);
}

Look look_of(const Item& item, std::span<const Item> others) {
  if (any_label(item, mentions_total)) return Look::set_apart;
  const auto shape_at = [](const Item& of, std::size_t column) {
    return column < of.labels.size() ? shape_of(of.labels[column]) : "";
  };
  Look look = Look::ordinary;
  for (std::size_t column = 0; column < others.front().labels.size(); ++column) {
    const std::string usual = shape_at(others.front(), column);
    const auto is_usual = [&](const Item& other) { return shape_at(other, column) == usual; };
    if (usual.empty() || !std::ranges::all_of(others, is_usual)) continue;
    const std::string own = shape_at(item, column);
    if (own == usual && (has(usual, '9') || usual == "l")) return Look::numbered;
    if (own != usual && (own.empty() || usual != "a")) look = Look::set_apart;
  }
  return look;
}

/// `Opening balance` and `Closing balance`, or `Anfangssaldo` and `Endsaldo`.
bool are_named_alike(const Item& one, const Item& other) {
  constexpr std::size_t kShared = 5;
  const auto words_of = [](const Item& item) {
    const auto found = std::ranges::find_if(item.labels, has_letter);
    return found == item.labels.end() ? "" : caseless(*found);
  };
  const std::string first = words_of(one);
  const std::string last = words_of(other);
  if (std::min(first.size(), last.size()) < kShared || first == last) return false;
  return last.starts_with(first.substr(0, kShared)) ||
         last.ends_with(first.substr(first.size() - kShared));
}

Wide sum_of(std::span<const Item> items) {
  return std::accumulate(items.begin(), items.end(), Wide{0},
                         [](Wide sum, const Item& item) { return sum + item.units; });
}

class Totals {
 public:
  Totals(std::vector<Item>& items, Wide unit, const Notify& notify)
      : items_(items), unit_(unit), notify_(notify) {}

  /// A statement opens with a balance, and closes with that plus its items, which may have a total
  /// of their own. The newest may come first.
  void take_balances() {
    for (int turn = 0; turn < 2; ++turn) {
      if (items_.size() >= 4) take_closing_balance();
      std::ranges::reverse(items_);
    }
  }

  /// Each is the sum of the items since the last one, or of all so far.
  void take_subtotals() {
    std::vector<Item> kept;
    std::size_t section = 0;
    Wide in_section = 0;
    Wide in_all = 0;
    for (std::size_t i = 0; i < items_.size(); ++i) {
      Item& item = items_[i];
      const bool of_all = item.units == in_all;
      const auto summed = std::span(kept).subspan(of_all ? 0 : section);
      if ((of_all || item.units == in_section) && !summed.empty() &&
          is_total(item, summed, /*at_end=*/of_all && i + 1 == items_.size())) {
        dropped.emplace_back(item.line, "is a total");
        section = kept.size();
        in_section = 0;
        continue;
      }
      in_section += item.units;
      in_all += item.units;
      kept.push_back(std::move(item));
    }
    items_ = std::move(kept);
  }

  void take_total_on_top() {
    const auto others = std::span(items_).subspan(std::min<std::size_t>(items_.size(), 1));
    if (others.size() < 2 || items_.front().units != sum_of(others)) return;
    if (look_of(items_.front(), others) != Look::set_apart) return;
    dropped.emplace_back(items_.front().line, "is a total");
    items_.erase(items_.begin());
  }

  /// A last row that has only the name may be the total of rows that were filtered out.
  void take_named_total() {
    if (items_.size() < 2 || !any_label(items_.back(), mentions_total)) return;
    const Item& last = items_.back();
    const auto filled = std::ranges::count_if(last.labels, has_letter) +
                        std::ranges::count_if(last.labels, is_date);
    if (filled > 1 || !any_label(last, is_named_total)) {
      notify_({"this line is named like a total, but is not the sum of the others, so it is kept",
               last.line});
      return;
    }
    dropped.emplace_back(last.line, "is named a total, though it is not the sum of the others");
    items_.pop_back();
  }

  std::vector<std::pair<std::size_t, std::string_view>> dropped;

 private:
  void take_closing_balance() {
    const std::span<const Item> all = items_;
    const Item& opening = all.front();
    const Item& closing = all.back();
    const Item& before_closing = all[all.size() - 2];
    const auto middle = all.subspan(1, all.size() - 3);
    const bool turnover = middle.size() > 1 && before_closing.units == sum_of(middle);
    const Wide change = before_closing.units + (turnover ? 0 : sum_of(middle));
    if (closing.units != opening.units + change || !any_label(closing, has_letter)) return;
    if (look_of(closing, middle) == Look::numbered) return;
    const bool named_alike =
        are_named_alike(opening, closing) && !are_named_alike(opening, middle[0]);
    if (!turnover && !named_alike) return;
    dropped.emplace_back(opening.line, "is an opening balance");
    if (turnover) dropped.emplace_back(before_closing.line, "is a total");
    dropped.emplace_back(closing.line, "is a closing balance");
    items_.resize(items_.size() - (turnover ? 2 : 1));
    items_.erase(items_.begin());
  }

  [[nodiscard]] bool is_total(const Item& item, std::span<const Item> summed, bool at_end) const {
    if (summed.size() == 1 || item.units == 0) return any_label(item, is_named_total);
    // The latest few show what the items look like.
    const Look look = look_of(item, summed.last(std::min<std::size_t>(summed.size(), 50)));
    if (look == Look::set_apart) return true;
    if (!at_end) return false;
    const bool labelled = !item.labels.empty();
    const bool has_cents = item.units % unit_ != 0;
    const bool many = summed.size() > 2;
    if (look == Look::ordinary && (labelled ? many || has_cents : many && has_cents)) return true;
    if (labelled || many)
      notify_({"this line is the sum of those above it, but is not taken for a total", item.line});
    return false;
  }

  std::vector<Item>& items_;
  Wide unit_;
  const Notify& notify_;
};

}  // namespace

void drop_totals(std::vector<Item>& items, Wide unit, LeftOut& left_out, const Notify& notify) {
  Totals totals(items, unit, notify);
  totals.take_balances();
  totals.take_subtotals();
  if (totals.dropped.empty()) totals.take_total_on_top();
  if (totals.dropped.empty()) totals.take_named_total();
  std::ranges::sort(totals.dropped);
  for (const auto& [line, why] : totals.dropped) left_out.add(line, why);
}

}  // namespace queens::classics::subset_sum
