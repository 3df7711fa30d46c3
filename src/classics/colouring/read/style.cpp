// A sign (an arrow, a colon or a dash) sets the style if the lines with several words have it.
// Without one, they are the rows of a table. Rows such as `0 1 2` or `0 -> 1 -> 2` list neighbours
// only if no vertex starts two of them, and it is a doubt if they fit their other reading too.
#include "classics/colouring/read/style.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

/// Whether more lines have such a sign than lack it. A name alone and a few titles have no say.
bool is_usual(const Opening& opening, Signs signs) {
  int with = 0;
  int without = 0;
  int titles = 0;
  for (const TextLine& line : opening.lines) {
    const bool has_sign = pieces_of(line.text, signs).size() > 1;
    with += has_sign ? 1 : 0;
    if (!has_sign && has_any(masked(line.text), " \t,;"))
      ++(with == 0 && has_letter(line.text) ? titles : without);
  }
  return with > without && 2 * with >= titles;
}

/// `A-B` can only be a link, but `CS-101,MA-201` and `Ulm Baden-Baden` may be rows of two names.
bool dashes_link(const Opening& opening) {
  constexpr std::size_t kShortLink = 5;
  std::set<std::string> seen;
  bool has_link = false;
  bool all_in_twos = true;
  int repeats = 0;
  for (const TextLine& line : opening.lines) {
    const std::string bare = masked(line.text);
    if (is_among(bare.substr(0, bare.find(' ')), "1. 1) * •")) return true;  // A list's mark.
    int items = 0;
    int dashed = 0;
    std::size_t longest = 0;
    bool recurs = false;
    for (std::string_view rest = bare, item; !(item = take_token(rest, " \t,;|")).empty();
         ++items) {
      if (item.starts_with('-') || pieces_of(item, kDashes).size() < 2) continue;
      ++dashed;
      longest = std::max(longest, item.size());
      recurs = !seen.emplace(item).second || recurs;
    }
    const bool is_pair = items == 2 && (dashed == 1 || longest > kShortLink);
    if (is_pair && (recurs || (dashed == 1 && has_any(bare, ",;\t")))) return false;
    has_link = has_link || (dashed == items && !is_pair);
    all_in_twos = all_in_twos && (dashed == 0 || items == 2);
    repeats += recurs ? 1 : 0;
  }
  // In `0-0 0-1` above `0-0 1-0` the names come again, as those of a graph do and links don't.
  if (all_in_twos && repeats > 1) return false;
  has_link = has_link && (!all_in_twos || repeats == 0);
  if (has_link || seen.empty()) return has_link;
  throw read_error(Setting::input_format, opening.lines[0].number, phrase("read.graph.dashes"));
}

/// What stands between the names after a sign. Where a name before it has a space, that can't.
Separator separator_in_lists(const Opening& opening, Signs signs, bool has_labels) {
  std::vector<TextLine> lists;
  bool names_have_spaces = false;
  for (const TextLine& line : opening.lines) {
    const Pieces sides = pieces_of(line.text, signs);
    if (sides.size() < 2 || sides[1].empty()) continue;
    lists.push_back({sides[1].substr(0, sides[1].find(';'))});
    names_have_spaces = names_have_spaces || (has(trim(sides[0]), ' ') && !has(sides[0], ';'));
  }
  const Separator found = separator_of(lists);
  return found == kSpaces && names_have_spaces && !has_labels ? "," : found;
}

/// From the first that starts with a number, or with a name that comes again.
std::vector<Cells> rows_below_titles(const Opening& opening, const Style& style) {
  std::vector<Cells> rows;
  std::map<std::string, int> mentions;
  for (const TextLine& line : opening.lines) {
    for (const std::string& name : rows.emplace_back(style.row_of(line.text))) ++mentions[name];
  }
  const auto is_data = [&](const Cells& row) {
    return is_digits(row[0]) || mentions[row[0]] > 1 || (row.size() > 1 && mentions[row[1]] > 1);
  };
  return {std::ranges::find_if(rows, is_data), rows.end()};
}

/// Whether there are arrows, at most one to a line, and each has one name before it.
bool has_heads(const Opening& opening, const Style& style) {
  return style.has_arrows && std::ranges::all_of(opening.lines, [&](const TextLine& line) {
           const Pieces sides = pieces_of(line.text, kArrows);
           return sides.size() == 1 || (sides.size() == 2 && style.row_of(sides[0]).size() == 1);
         });
}

/// Whether a third column could hold neighbours as well as weights. It could if only some rows
/// have one, or if the vertices are numbers too and no header names three columns.
bool hides_weights(const Opening& opening, const Style& style, const std::vector<Cells>& data,
                   bool is_ragged) {
  const std::size_t titles = opening.lines.size() - data.size();
  const bool has_header = titles > 0 && style.row_of(opening.lines[titles - 1].text).size() == 3;
  const auto is_numbers = [](const Cells& row) { return std::ranges::all_of(row, is_digits); };
  return is_ragged || (!has_header && std::ranges::all_of(data, is_numbers));
}

bool lists_neighbours(const Opening& opening, const Style& style) {
  std::map<std::string, std::set<std::string>> rows;
  std::set<std::size_t> widths;
  bool may_be_edges = true;

  const auto data = rows_below_titles(opening, style);
  for (const Cells& row : data) {
    const auto [entry, is_new] = rows.try_emplace(row[0], row.begin(), row.end());
    if (!is_new || entry->second.size() < row.size()) return false;
    may_be_edges = may_be_edges && (row.size() < 3 || (row.size() == 3 && is_weight(row[2])));
    if (row.size() > 1) widths.insert(row.size());
  }
  if (widths.lower_bound(3) == widths.end()) return false;
  bool closed = true;  // Every neighbour has a row of its own,
  bool mutual = true;  // which names the vertex in turn.
  // `a -> b, c` is a list if b and c have rows.
  bool fans_out = !may_be_edges && has_heads(opening, style);
  for (const auto& [vertex, row] : rows) {
    const bool has_rows = std::ranges::all_of(row, [&](auto& name) { return rows.contains(name); });
    closed = closed && has_rows;
    fans_out = fans_out && (has_rows || row.size() < 3);
    for (const std::string& name : row) mutual = mutual && closed && rows.at(name).contains(vertex);
  }
  const auto is_chain = [](auto& line) { return pieces_of(line.text, kArrows).size() > 2; };
  const bool may_be_paths = style.has_arrows && std::ranges::any_of(opening.lines, is_chain);
  const bool is_ragged = widths.size() > 1;
  if (mutual || fans_out || (closed && !may_be_paths && (is_ragged || !may_be_edges))) return true;
  if (!may_be_edges && !style.has_arrows) return is_ragged && !opening.whole;
  if (!closed && !(may_be_edges && hides_weights(opening, style, data, is_ragged))) return false;
  throw read_error(
      Setting::input_format, opening.lines[0].number,
      phrase(may_be_paths ? "read.graph.paths_or_neighbours" : "read.graph.weights_or_neighbours",
             {{"format", style.has_arrows ? "links" : "edges"}}));
}

}  // namespace

Pieces pieces_of(std::string_view line, Signs signs) {
  const std::string bare = masked(line);
  Pieces pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (at < start || is_digit(bare[at]) || is_letter(bare[at])) continue;
    const auto sign = std::ranges::find_if(
        signs, [&](auto each) { return bare.compare(at, each.size(), each) == 0; });
    if (sign == signs.end()) continue;
    pieces.push_back(line.substr(start, at - start));
    start = at + sign->size();
  }
  pieces.push_back(line.substr(start));
  return pieces;
}

Style::Style(const Opening& opening, std::optional<InputFormat> named)
    : separator(separator_of(opening.lines)) {
  if (named == InputFormat::edges || opening.lines.empty()) return;
  // to_text() writes a graph with no edges as names in quotes.
  const auto is_quoted = [](const TextLine& line) {
    return line.text[0] == '"' && has_only(masked(line.text), "\"x");
  };
  has_arrows = is_usual(opening, kArrows) || std::ranges::all_of(opening.lines, is_quoted);
  // The colons of `10:30 11:00` and `a b {'weight': 2}` start no list.
  const std::string_view last = opening.lines.back().text;
  has_colons = !has_arrows && named != InputFormat::links && is_usual(opening, kColons) &&
               !has(last, '{') &&
               (pieces_of(last, kColons).size() < 3 || has(last, ';') || has(last, ": "));
  const std::string_view word = last.substr(0, last.find(' ') + 1);
  const auto lists_it = [&](const TextLine& line) { return has(line.text.substr(1), word); };
  if (has_colons && is_among(lower_case(trim(word)), "vertex node") &&
      std::ranges::none_of(opening.lines, lists_it))
    label = word;
  if (has_arrows || has_colons)
    separator = separator_in_lists(opening, has_arrows ? Signs(kArrows) : kColons, !label.empty());
  const bool has_dashes =
      !named && !has_arrows && !has_colons && is_usual(opening, kDashes) && dashes_link(opening);
  if (has_arrows || has_dashes) form = InputFormat::links;
  form = named.value_or(form);
  if (has_colons || (!named && !has_dashes && lists_neighbours(opening, *this)))
    form = InputFormat::adjacency;
}

Cells Style::row_of(std::string_view line) const {
  Cells row;
  for (const std::string_view piece : has_arrows ? pieces_of(line, kArrows) : Pieces{line}) {
    for (std::string& name : split_cells(piece, separator, Graph::kMaxVertices)) {
      if (!name.empty()) row.push_back(std::move(name));
    }
  }
  return row.empty() ? Cells{std::string(line)} : row;
}

}  // namespace queens::classics::colouring
