#include "queens/formats/read/regions.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "queens/formats/read/forms.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

/// Shorter first, so that 2 comes before 10.
struct ByLength {
  bool operator()(const std::string& one, const std::string& other) const {
    return one.size() != other.size() ? one.size() < other.size() : one < other;
  }
};
using Labels = std::map<std::string, int, ByLength>;

std::string spelled(std::string_view label, bool fold_case) {
  std::string text(label);
  if (fold_case) std::ranges::transform(text, text.begin(), to_lower);
  return text;
}

Labels labels_of(std::span<const TableRow> rows, bool fold_case) {
  Labels labels;
  for (const TableRow& row : rows) {
    for (const std::string_view cell : row.cells) labels.emplace(spelled(cell, fold_case), 0);
  }
  int number = 0;
  for (auto& entry : labels) entry.second = number++;
  return labels;
}

Cells characters_of(std::string_view run) {
  Cells characters;
  while (!run.empty() && characters.size() <= kMaxTableSize) {
    const std::string_view before = run;
    take_code_point(run);
    characters.push_back(before.substr(0, before.size() - run.size()));
  }
  return characters;
}

/// Rows such as `AABB`, a line each or several to a line, become a cell for each character.
Table with_runs_split(const Table& table) {
  const auto is_runs = [](const TableRow& row) {
    const auto is_run = [&](std::string_view cell) {
      return characters_of(cell).size() == row.cells.size();
    };
    return row.cells.size() > 3 && std::ranges::all_of(row.cells, is_run);
  };
  const bool a_run_a_line = usual_width(table) == 1;
  Table split;
  for (const TableRow& row : table) {
    if (a_run_a_line ? row.cells.size() == 1 : table.size() < 3 && is_runs(row)) {
      for (const std::string_view run : row.cells) split.push_back({characters_of(run), row.line});
    } else {
      split.push_back(row);
    }
  }
  return split;
}

/// Takes off the lines around a square of rows. If there is none, all stay, to be refused.
void keep_square(Table& table, std::size_t width, std::size_t size) {
  const auto fits = [&](const TableRow& row) { return row.cells.size() == width; };
  const auto first = std::ranges::find_if(table, fits);
  const auto end = std::ranges::find_if(table.rbegin(), table.rend(), fits).base();
  const auto rows = static_cast<std::size_t>(end - first);
  if (rows < size || rows > size + 1 || !std::all_of(first, end, fits)) return;
  Table square(end - size, end);
  // One row too many is a heading or a title only if it brings labels of its own.
  const bool heading = is_column_header(first->cells) ||
                       labels_of({first, end}, true).size() > labels_of(square, true).size() + 1;
  if (rows == size || heading) table = std::move(square);
}

}  // namespace

LabelGrid::LabelGrid(Lines lines) : table_(with_runs_split(split_table(lines, Content::marks))) {
  const std::size_t width = usual_width(table_);
  if (width == 0) return;
  Table numbered = table_;
  keep_square(numbered, width, width - 1);
  if (width > 2 && numbered.size() == width - 1 && has_row_numbers(numbered) &&
      (table_.size() != width || labels_of(table_, true).size() != width ||
       labels_of(table_, true).contains(""))) {
    drop_first_column(table_ = std::move(numbered));
    return;
  }
  keep_square(table_, width, width);
  // Where no square stands out, a title must at least not be blamed for it.
  while (table_.size() > width && table_.front().cells.size() != width)
    table_.erase(table_.begin());
}

bool LabelGrid::is_likely() const {
  const std::size_t width = usual_width(table_);
  Table body = table_;
  std::erase_if(body, [&](const TableRow& row) { return row.cells.size() != width; });
  const Labels labels = labels_of(body, true);
  const auto others = std::ranges::count_if(labels, [](const auto& entry) {
    return entry.first.size() > 1 || !has_only(entry.first, "qrx1._-0#");
  });
  if (body.size() == width && labels.size() == width && width > 1) return others > 0;
  return others >= 2 && width >= 3 && body.size() >= 3 && body.size() + 2 >= width &&
         body.size() <= width + 2;
}

Position LabelGrid::regions(const ReadOptions& options) const {
  require_square(table_, kMaxTableSize);
  const std::size_t size = table_.size();
  Position position{.board = static_cast<int>(size), .line = table_.front().line};
  require_size(position.board.size, kMaxTableSize, options, position.line);
  for (const auto& [cells, line] : table_) {
    const auto empty = std::ranges::find(cells, "");
    if (empty == cells.end()) continue;
    throw read_error(line, "square {} of this row has no region", empty - cells.begin() + 1);
  }
  const bool fold_case = labels_of(table_, false).size() != size;
  const Labels labels = labels_of(table_, fold_case);
  if (labels.size() != size) {
    const std::string cause =
        fmt::format("this {0} x {0} grid has {1}, but regions need exactly {0}", size,
                    plural(labels.size(), "label"));
    if (options.format) throw ReadError({cause, position.line});
    throw ReadError({cause + ", and a board only marks", position.line, {Setting::input_format}});
  }
  position.region_names.resize(size);
  for (const TableRow& row : table_) {
    for (const std::string_view cell : row.cells) {
      const int region = labels.at(spelled(cell, fold_case));
      position.board.regions.push_back(region);
      if (position.region_names[region].empty()) position.region_names[region] = printable(cell);
    }
  }
  return position;
}

}  // namespace queens::formats
