// The steps from a text to its amounts. They throw ReadError.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include <queens/classics/subset_sum.hpp>
#include <queens/decimal.hpp>

#include "text/lines.hpp"
#include "text/table.hpp"

namespace queens::classics::subset_sum {

struct Sheet {
  formats::Separator separator;
  formats::Table preamble{};  ///< The rows above the header.
  formats::Row header{};      ///< It has no cells if there is none.
  formats::Table rows{};      ///< Titles and notes may be among them.
};

struct Item {
  Decimal::Units units = 0;
  std::size_t line = 0;
  formats::Cells labels{};  ///< The other cells of its row, empty ones too.
};

formats::Separator separator_in(std::string_view text, const ReadOptions& options);

Sheet read_sheet(std::string_view text, const ReadOptions& options);

/// A number, what a spreadsheet shows for a missing one, or a number with a slip in it.
bool is_meant_as_number(std::string_view cell);
/// An empty cell, or an accountant's zero: `-` or `$ -`.
bool is_dash(std::string_view cell);
[[noreturn]] void refuse_spare_cell(const formats::Row& row);
bool has_number(const formats::Row& row);
bool is_heading_of_amounts(std::string_view heading);

/// The column that the options name, or else the only one that can hold the amounts.
std::size_t column_of_amounts(const Sheet& sheet, const ReadOptions& options,
                              formats::Remarks& remarks);

/// Leaves only the rows that have an amount in `column`, or a slip that will be refused.
void keep_data(Sheet& sheet, std::size_t column, formats::Remarks& remarks);

/// For amounts whose currencies are in a column of their own.
void require_one_currency(const Sheet& sheet);

/// Takes out the items that only add up others. `unit` is 1 on the items' scale.
void drop_totals(std::vector<Item>& items, Decimal::Units unit, std::optional<Totals> totals,
                 formats::Remarks& remarks);

}  // namespace queens::classics::subset_sum
