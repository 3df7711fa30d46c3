// A vertex and its neighbours on each line: `a: b, c`, or just `a b c`.
#include <algorithm>
#include <array>
#include <set>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

/// The vertex, and what follows its colon. In `10:30 11:00` the colons are part of names.
std::optional<std::pair<std::string_view, std::string_view>> around_colon(std::string_view line) {
  const std::string_view colon = has(line, "：") ? "：" : ":";
  const std::size_t at = line.find(colon);
  if (at == kNowhere || at == 0 || has_any(line.substr(0, at), ",;")) return std::nullopt;
  const std::string_view rest = line.substr(at + colon.size());
  if (has(rest, colon)) return std::nullopt;
  return std::pair(trim(trim_spaces(line.substr(0, at)), "\"'"), trim_spaces(rest));
}

bool has_colons(const std::vector<TextLine>& lines) {
  const auto has_one = [](const TextLine& line) { return around_colon(line.text).has_value(); };
  return 2 * std::ranges::count_if(lines, has_one) > std::ssize(lines);
}

void read_with_colons(std::string_view text, const std::vector<TextLine>& first_lines,
                      Builder& builder) {
  std::set<std::string_view> heads;
  Separator separator = kSpaces;
  for (const TextLine& line : first_lines) {
    const auto parts = around_colon(line.text);
    if (!parts) continue;
    heads.insert(parts->first);
    if (separator == kSpaces) separator = separator_of(std::array{TextLine{parts->second}});
  }
  bool heads_are_neighbours = false;
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    const std::string_view data = without_note(line->text);
    const auto parts = is_comment(data) ? std::nullopt : around_colon(data);
    if (!parts) {
      builder.skip(*line, "a list of neighbours", "a vertex, a colon and its neighbours");
      continue;
    }
    auto [head, rest] = *parts;
    if (const std::size_t space = head.find(' ');
        is_among(lower_case(head.substr(0, space)), "vertex node"))
      head.remove_prefix(space + 1);
    // `Neighbours:` above the lines, where no line names it, is their title.
    if (builder.graph().vertices == 0 && rest.empty() && is_prose(head) &&
        text.find(head, text.find(head) + 1) == kNowhere) {
      builder.leave_out(line->number, "is read as a title");
      continue;
    }
    const int vertex = builder.vertex(head, line->number);
    const Separator own = heads.contains(rest) ? kWholeLines : separator;
    for (const std::string& name : split_cells(rest, own, Graph::kMaxVertices)) {
      if (has_only(name, "-") || (name == rest && is_among(lower_case(name), "none null nil ∅")))
        continue;
      heads_are_neighbours = heads_are_neighbours || heads.contains(name) || head != parts->first;
      builder.add_edge(vertex, builder.vertex(name, line->number), line->number);
    }
  }
  if (!heads_are_neighbours && !builder.graph().edges.empty())
    builder.note(
        {"each name before a colon is read as a vertex, with an edge to each name after it"});
}

}  // namespace

bool is_adjacency(const Sample& sample) {
  const std::vector<TextLine> lines = data_lines(sample);
  if (has_colons(lines)) return true;
  // Without colons, it shows in that every vertex starts one line.
  const Separator separator = separator_of(lines);
  std::set<std::string> heads;
  std::set<std::size_t> widths;
  std::set<std::pair<std::string, std::string>> arcs;
  for (const TextLine& line : lines) {
    Cells cells = split_cells(line.text, separator, Graph::kMaxVertices);
    drop_empty_end(cells);
    if (cells.empty() || (&line == lines.data() && is_prose(line.text) && lines.size() > 1 &&
                          !has_letter(lines[1].text)))
      continue;
    if (!heads.insert(cells[0]).second || std::ranges::count(cells, cells[0]) > 1) return false;
    widths.insert(cells.size());
    for (const std::string& name : std::span(cells).subspan(1)) arcs.emplace(cells[0], name);
  }
  if (widths.empty() || *widths.rbegin() < 3) return false;
  if (!sample.whole) return widths.size() > 2 && *widths.rbegin() > 3;
  const auto is_head = [&](const auto& arc) { return heads.contains(arc.second); };
  const auto is_mutual = [&](const auto& arc) { return arcs.contains({arc.second, arc.first}); };
  // Three on every line could be edges with weights.
  return std::ranges::all_of(arcs, is_head) &&
         (widths != std::set<std::size_t>{3} || std::ranges::all_of(arcs, is_mutual));
}

void read_adjacency(std::string_view text, const Sample& sample, Builder& builder) {
  const std::vector<TextLine> first_lines = data_lines(sample);
  if (has_colons(first_lines)) return read_with_colons(text, first_lines, builder);
  const bool numbered = first_lines.size() > 1 && !has_letter(first_lines[1].text);
  for (TableReader reader(text, separator_of(first_lines), Graph::kMaxVertices);
       auto row = reader.next();) {
    if (is_comment(row->text) ||
        (numbered && row->line == first_lines[0].number && is_prose(row->text)))
      continue;
    const int vertex = builder.vertex(row->cells[0], row->line);
    for (const std::string& name : std::span(row->cells).subspan(1)) {
      if (name == "#") break;
      if (!name.empty()) builder.add_edge(vertex, builder.vertex(name, row->line), row->line);
    }
  }
}

}  // namespace queens::classics::colouring
