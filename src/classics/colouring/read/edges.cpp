// A table with an edge on each row: two names, and perhaps a weight. A name alone is a vertex.
#include <algorithm>
#include <array>
#include <utility>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

constexpr std::size_t kMostColumns = 1000;

using Columns = std::array<std::size_t, 2>;

/// If a row has the usual headings for an edge's two ends, their columns.
std::optional<Columns> named_ends(const Row& row) {
  constexpr auto kHeadings = std::to_array<std::array<std::string_view, 2>>({{"source", "target"},
                                                                             {"from", "to"},
                                                                             {"src", "dst"},
                                                                             {"node1", "node2"},
                                                                             {"vertex1", "vertex2"},
                                                                             {"start", "end"},
                                                                             {"head", "tail"}});
  const auto column_of = [&](std::string_view heading) -> std::size_t {
    const auto spelling = [](const std::string& cell) { return lower_case(trim(cell, "# ")); };
    return std::ranges::find(row.cells, heading, spelling) - row.cells.begin();
  };
  for (const auto& [one, other] : kHeadings) {
    const Columns columns{column_of(one), column_of(other)};
    if (std::ranges::max(columns) < row.cells.size()) return columns;
  }
  return std::nullopt;
}

bool is_weight(std::string_view cell) {
  return cell.starts_with('{') || (parse_number(cell) && !is_letter(cell.front()));
}

/// The titles and the header at the top of a table. They are known by how they differ from the
/// rows below, and in that their words never come again as vertices.
class Top {
 public:
  Top(std::string_view text, Separator separator, Builder& builder) {
    constexpr std::size_t kRowsJudged = 2000;
    for (TableReader reader(text, separator, kMostColumns); auto row = reader.next();) {
      const auto is_tag = [](std::string_view cell) {
        return cell.size() > 1 && cell.starts_with('#') && cell[1] != '#';
      };
      if (!is_comment(row->text) || is_tag(row->cell(0)))
        has_tags_ = has_tags_ || (row->filled() == 2 && is_tag(row->cell(1)));
      drop_empty_end(row->cells);
      rows_.push_back(std::move(*row));
      if (rows_.size() == kRowsJudged) break;
    }
    std::erase_if(rows_, [&](const Row& row) { return is_remark(row); });
    constexpr std::size_t kMostTitles = 5;
    for (std::size_t i = 0; i < kMostTitles && i + 1 < rows_.size() && judge(i, builder); ++i)
      continue;
  }

  /// `#red #green` is an edge, where such names also come second.
  [[nodiscard]] bool is_remark(const Row& row) const {
    const std::string_view first = row.cell(0);
    const bool tag = first.size() > 1 && first[0] == '#' && !has("# ", first[1]);
    const bool is_edge = tag && row.filled() > 1 && (has_tags_ || has_any(row.text, ",;\t"));
    return is_comment(row.text) && !is_edge;
  }

  std::size_t last_line = 0;    ///< Of the titles and the header.
  std::optional<Columns> ends;  ///< If a header names them.

 private:
  /// Returns whether the row is a title, so that the next may be one too.
  bool judge(std::size_t index, Builder& builder) {
    const Row& row = rows_[index];
    const auto below = std::span(rows_).subspan(index + 1);
    const auto comes_again = [&](const std::string& name) {
      return std::ranges::any_of(
          below, [&](const Row& other) { return std::ranges::count(other.cells, name) > 0; });
    };
    const auto named = named_ends(row);
    if (named && !comes_again(row.cells[(*named)[0]]) && !comes_again(row.cells[(*named)[1]])) {
      ends = named;
      last_line = row.line;
      return false;
    }
    const bool above_header = named_ends(below[0]) && (row.filled() != 2 || below[0].filled() != 2);
    const bool over_numbers = std::ranges::all_of(
        below.subspan(below.size() > 2 ? 1 : 0),
        [](const Row& other) { return std::ranges::all_of(other.cells, is_weight); });
    const bool is_words = std::ranges::any_of(row.cells, has_letter) &&
                          (!is_weight(row.cell(1)) || row.filled() > 2 || is_prose(row.text));
    // A title may start with `A`, but a line that starts with a longer name of a vertex is data.
    const auto is_vertex = [&](const std::string& name) {
      return name.size() > 1 && comes_again(name);
    };
    const bool is_sentence = is_prose(row.text) && row.filled() > 2 && !is_weight(row.cell(2)) &&
                             std::none_of(row.cells.begin(), row.cells.begin() + 2, is_vertex);
    const bool is_new = std::none_of(row.cells.begin(),
                                     row.cells.begin() + (row.filled() > 1 ? 2 : 1), comes_again);
    if (!above_header && !(is_words && (is_new || is_sentence))) return false;
    if (!above_header && !over_numbers) {
      if (!is_sentence && !is_unlike(row, below)) return doubt(row, below, builder);
      builder.leave_out(row.line, row.filled() == below[0].filled() ? "is read as a header"
                                                                    : "is read as a title");
    }
    last_line = row.line;
    return true;
  }

  /// `Von;Nach` above single letters, `Course 1,Course 2` above others, or `My map:`.
  static bool is_unlike(const Row& row, std::span<const Row> below) {
    std::size_t longest = 0;
    for (const Row& other : below)
      longest = std::max({longest, count_graphemes(other.cell(0)), count_graphemes(other.cell(1))});
    const std::string_view one = row.cell(0);
    const std::string_view other = row.filled() > 1 ? row.cell(1) : one;
    const bool longer = below.size() > 1 && longest <= 3 &&
                        std::min(count_graphemes(one), count_graphemes(other)) > longest + 1;
    const std::string_view stem = one.substr(0, std::max<std::size_t>(one.size(), 1) - 1);
    const bool twins = row.filled() > 1 && stem.size() > 3 && other.size() == one.size() &&
                       other.starts_with(stem) && std::ranges::none_of(below, [&](const Row& each) {
                         return each.cell(0).starts_with(stem);
                       });
    const auto has_as_many_words = [&](const Row& each) {
      return std::ranges::count(each.text, ' ') + 1 >= std::ranges::count(one, ' ');
    };
    const bool sentence = row.filled() == 1 && Census(one).words > 2 &&
                          std::ranges::none_of(below, has_as_many_words);
    return (longer && (row.filled() > 1 || has(one, ' '))) || sentence || twins ||
           row.cells.back().ends_with(':');
  }

  /// Returns whether to look at the next row too.
  static bool doubt(const Row& row, std::span<const Row> below, Builder& builder) {
    const bool is_short = row.filled() == 1 && count_graphemes(row.cell(0)) < 2;
    if (is_short || below.size() < 2 || below[0].filled() < 2) return false;
    const std::string what =
        row.filled() == 1 ? quote(row.cell(0)) + " is read as a vertex; if it is a title"
                          : fmt::format("{} and {} are read as an edge; if they are a header",
                                        quote(row.cell(0)), quote(row.cell(1)));
    builder.note({what + ", start its line with '# '", row.line});
    return row.filled() == 1;
  }

  Table rows_;
  bool has_tags_ = false;
};

/// The one or two names on a row.
Cells names_on(Row& row, const std::optional<Columns>& ends) {
  Cells cells = ends ? Cells{std::string(row.cell((*ends)[0])), std::string(row.cell((*ends)[1]))}
                     : std::move(row.cells);
  cells.erase(std::ranges::find(cells, "#"), cells.end());
  std::erase_if(cells, [](const std::string& cell) { return has_only(cell, "<->"); });
  if (cells.size() <= 2) return cells;
  if (!is_weight(cells[2]) || (cells.size() > 3 && !cells[2].starts_with('{'))) {
    throw read_error(Setting::input_format, row.line,
                     "an edge is two names, but this line has {}; start a title with #, and put "
                     "commas between names that have spaces",
                     cells.size());
  }
  return cells;
}

/// A lone name such as `b c`, among edges with commas, is an edge with the wrong separator.
void require_one_separator(const Table& lone, const Builder& builder) {
  for (const Row& row : lone) {
    const Separator own = separator_of(std::array{TextLine{row.cell(0)}});
    const Cells parts = split_cells(row.cell(0), own, 2);
    const auto is_vertex = [&](const std::string& name) { return builder.find(name).has_value(); };
    if (parts.size() != 2 || has(row.text, '"') ||
        (own == kSpaces && std::ranges::none_of(parts, is_vertex)))
      continue;
    throw read_error(
        row.line, "{} could be one name or two; separate the names on every line in the same way",
        quote(row.cell(0)));
  }
}

}  // namespace

void read_edges(std::string_view text, const Sample& sample, Builder& builder) {
  const Separator separator = separator_of(sample.lines);
  const Top top(text, separator, builder);
  const bool in_order = top.ends.value_or(Columns{0, 1}) == Columns{0, 1};
  Table lone;
  bool told_of_weights = false;
  for (TableReader reader(text, separator, kMostColumns);;) {
    // Lines of two numbers need no table, and may come by the million.
    for (Lines ahead = reader.lines(); const std::optional<TextLine> line = ahead.next();) {
      const auto ends = two_numbers(line->text, separator[0]);
      if (!ends || !in_order || line->number <= top.last_line) break;
      builder.add_edge(ends->first, ends->second, line->number);
      reader.lines() = ahead;
    }
    std::optional<Row> row = reader.next();
    if (!row) break;
    if (top.is_remark(*row)) {
      if (row->filled() == 2 && row->cell(0) != "#" && builder.find(row->cell(1)))
        builder.leave_out(row->line, "is read as a comment");
      continue;
    }
    if (row->line <= top.last_line) continue;
    const Cells names = names_on(*row, top.ends);
    if (names.size() > 1) builder.add_edge(names[0], names[1], row->line);
    if (names.size() == 1) {
      builder.vertex(names[0], row->line);
      if (has_any(names[0], " ,;\t")) lone.push_back({names, row->line, row->text});
    }
    if (names.size() > 2 && !names[2].starts_with('{') && !std::exchange(told_of_weights, true))
      builder.note({"a third number on a line is read as a weight, and is not used",
                    row->line,
                    {Setting::input_format}});
  }
  require_one_separator(lone, builder);
}

}  // namespace queens::classics::colouring
