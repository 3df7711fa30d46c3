// The steps from a text to its amounts. They throw ReadError.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/subset_sum.hpp>
#include <queens/decimal.hpp>

#include "text/remarks.hpp"
#include "text/table.hpp"

namespace queens::classics::subset_sum {

/// A table without its titles, comments and notes.
struct Sheet {
  formats::Cells header;  ///< Empty if it has none.
  formats::Table rows;
  formats::Separator separator;

  [[nodiscard]] std::size_t width() const;
  /// For a message: the column's name in quotes, or its number.
  [[nodiscard]] std::string heading(std::size_t column) const;
};

formats::Separator separator_in(std::string_view text, const ReadOptions& options);

Sheet read_sheet(std::string_view text, const ReadOptions& options, formats::LeftOut& left_out);

/// Whether a heading says that amounts stand below it.
bool is_heading_of_amounts(std::string_view heading);

/// By its heading, or its number from 1.
std::size_t column_named(const Sheet& sheet, const std::string& name);

/// The column that holds the amounts. It says which, if there was a choice.
std::size_t likeliest_column(const Sheet& sheet, const Notify& notify);

struct Item {
  Decimal::Units units = 0;
  std::size_t line = 0;
  formats::Cells labels{};  ///< The other cells of its row, empty ones too.
};

/// Takes out the items that only add up others. `unit` is 1 on the items' scale.
void drop_totals(std::vector<Item>& items, Decimal::Units unit, formats::LeftOut& left_out,
                 const Notify& notify);

}  // namespace queens::classics::subset_sum
