#include <nlohmann/json.hpp>

#include <algorithm>

#include "classics/common/arguments.hpp"
#include "classics/subset_sum/problem.hpp"
#include "text/strings.hpp"

namespace queens::classics::subset_sum {
namespace {

/// The chosen items, as people see them.
struct Statement {
  struct Entry {
    int item;  // From 1.
    std::size_t line;
    std::string amount;
    std::string label;
  };

  std::vector<Entry> entries;
  std::string total;
  std::size_t width = 0;  // Of the longest amount or running total.
};

Statement statement_of(const Amounts& amounts, int places, const Subset& subset) {
  require(!subset.empty(), "a subset must have an item");
  Statement statement;
  Wide total = 0;
  for (int before = -1; const int item : subset) {
    require(item > std::exchange(before, item) && item < std::ssize(amounts.units),
            "a subset's items must ascend, from 0 to below {}", amounts.units.size());
    const Wide units = scaled({amounts.units[item], amounts.places}, places);
    total += units;
    statement.entries.push_back({item + 1, amounts.lines.empty() ? 0 : amounts.lines[item],
                                 to_string(Decimal{units, places}),
                                 amounts.labels.empty() ? "" : printable(amounts.labels[item])});
    statement.total = to_string(Decimal{total, places});
    statement.width =
        std::max({statement.width, statement.entries.back().amount.size(), statement.total.size()});
  }
  return statement;
}

std::string as_rows(const Statement& statement) {
  std::string text;
  for (const Statement::Entry& entry : statement.entries) {
    text += fmt::format("{:>{}}  {}\n", entry.amount, statement.width,
                        entry.label.empty() ? fmt::format("item {}", entry.item) : entry.label);
  }
  return text + fmt::format("{:>{}}  in total\n", statement.total, statement.width);
}

std::string as_line(const Statement& statement) {
  std::string text;
  for (const Statement::Entry& entry : statement.entries) {
    text.append(text.empty() ? "" : " + ").append(entry.amount);
    if (!entry.label.empty()) text.append(" (").append(entry.label).append(")");
  }
  return text + " = " + statement.total + '\n';
}

std::string as_json(const Statement& statement) {
  using nlohmann::ordered_json;
  ordered_json json;
  for (const auto& [item, line, amount, label] : statement.entries)
    json["items"].push_back({{"item", item}, {"line", line}, {"amount", amount}, {"label", label}});
  json["total"] = statement.total;
  return json.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace

void write(const Amounts& amounts, const Target& target, const Subset& subset, Format format,
           const Output& output) {
  require_writable(format, Format::json, output);
  const Statement statement = statement_of(amounts, common_places(amounts, target), subset);
  if (format == Format::rows) output(as_rows(statement));
  if (format == Format::line) output(as_line(statement));
  if (format == Format::json) output(as_json(statement));
}

}  // namespace queens::classics::subset_sum
