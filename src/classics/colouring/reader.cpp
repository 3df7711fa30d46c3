// A graph, as a DIMACS .col file or as a list of edges between names.
#include <queens/classics/colouring.hpp>

#include <algorithm>
#include <array>
#include <ranges>
#include <unordered_map>

#include "text/decode.hpp"
#include "text/error.hpp"
#include "text/records.hpp"
#include "text/strings.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

constexpr std::string_view kSpacing = " \t,;\"";

class Builder {
 public:
  void add_edge(int one, int other, std::size_t line) {
    if (graph.edges.size() == Graph::kMaxEdges)
      throw read_error(line, "there are more than {} edges", Graph::kMaxEdges);
    if (one == other && graph.first_loop_line == 0) graph.first_loop_line = line;
    graph.edges.emplace_back(one, other);
  }

  Graph finish(int vertices, std::size_t stated_edges, const Notify& notify) {
    if (vertices == 0) throw read_error(0, "there is no graph in it");
    graph.vertices = vertices;
    // Some files count each edge twice but list it once.
    if (notify && graph.edges.size() < stated_edges && 2 * graph.edges.size() != stated_edges) {
      notify({fmt::format("its p line promises {}, but it has {}; it may be cut short",
                          plural(stated_edges, "edge"), graph.edges.size())});
    }
    return std::move(graph);
  }

  Graph graph;
};

bool is_dimacs(Lines lines) {
  while (const std::optional<TextLine> line = lines.next_raw()) {
    std::string_view rest = line->text;
    const std::string_view kind = take_token(rest, kSpacing);
    const std::string_view first = take_token(rest, kSpacing);
    const bool numbered = is_digits(take_token(rest, kSpacing));
    if (equal_ignoring_case(kind, "p") && first.size() > 2 && !is_digits(first) && numbered)
      return true;
    if (equal_ignoring_case(kind, "e") && is_digits(first) && numbered) return true;
  }
  return false;
}

int number_in(std::string_view token, int lowest, int highest, std::string_view what,
              std::size_t line) {
  const std::optional<int> number = to_whole_number(token);
  if (!number || *number < lowest || *number > highest) {
    throw read_error(line, "{} must be a number from {} to {}, not {}", what, lowest, highest,
                     token.empty() ? "nothing" : quote(token));
  }
  return *number;
}

Graph read_dimacs(Lines lines, const Notify& notify) {
  Builder builder;
  int vertices = 0;
  std::size_t edges = 0;
  while (const std::optional<TextLine> line = lines.next_raw()) {
    std::string_view rest = line->text;
    const auto next = [&] { return take_token(rest, kSpacing); };
    const std::string_view word = next();
    const char kind = word.size() == 1 ? to_lower(word[0]) : '?';
    if (kind == 'p') {
      if (vertices > 0) throw read_error(line->number, "there is a second p line");
      next();
      vertices = number_in(next(), 1, Graph::kMaxVertices, "the count of vertices", line->number);
      edges = to_integer<std::size_t>(next()).value_or(0);
    } else if (kind == 'e') {
      if (vertices == 0)
        throw read_error(line->number, "an edge comes before the line 'p edge VERTICES EDGES'");
      const int one = number_in(next(), 1, vertices, "a vertex", line->number);
      builder.add_edge(one - 1, number_in(next(), 1, vertices, "a vertex", line->number) - 1,
                       line->number);
    } else if (vertices > 0 && !word.empty() && !has("c#%", to_lower(word[0])) &&
               !has("nxdv", kind)) {
      throw read_error(line->number, "{} is not a DIMACS line such as 'e 1 2'", quote(line->text));
    }
  }
  return builder.finish(vertices, edges, notify);
}

/// If it is a header, the columns of an edge's two ends.
std::optional<std::array<std::size_t, 2>> end_columns(const Record& record) {
  constexpr auto kHeadings = std::to_array<std::array<std::string_view, 2>>({{"source", "target"},
                                                                             {"from", "to"},
                                                                             {"src", "dst"},
                                                                             {"node1", "node2"},
                                                                             {"vertex1", "vertex2"},
                                                                             {"start", "end"},
                                                                             {"head", "tail"}});
  const auto column_of = [&](std::string_view heading) -> std::size_t {
    return std::ranges::find(record.cells, heading, lower_case) - record.cells.begin();
  };
  for (const auto& [one, other] : kHeadings) {
    const std::array columns{column_of(one), column_of(other)};
    if (std::ranges::max(columns) < record.cells.size()) return columns;
  }
  return std::nullopt;
}

/// Without a title, a header, or arrows between the names.
std::vector<Record> edge_records(std::string_view text) {
  std::vector<Record> records = read_records(text);
  const auto top = records.begin() + std::min<std::ptrdiff_t>(std::ssize(records), 5);
  const auto header = std::find_if(records.begin(), top, end_columns);
  if (header != top) {
    const auto [one, other] = end_columns(*header).value();
    records.erase(records.begin(), header + 1);
    for (auto& [cells, line] : records) {
      cells.resize(std::max(one, other) + 1);
      cells = {cells[one], cells[other]};
    }
  }
  for (Record& record : records) {
    std::erase_if(record.cells,
                  [](const std::string& cell) { return cell.empty() || has_only(cell, "<->"); });
  }
  // Words above nothing but numbers are a title or a header too.
  const auto is_numbers = [](const Record& record) {
    return std::ranges::all_of(record.cells,
                               [](const auto& cell) { return has_only(cell, "0123456789.-"); });
  };
  const auto is_words = [](const Record& record) {
    return std::ranges::none_of(record.cells, is_digits) || record.cells.size() > 2;
  };
  const auto first = std::ranges::find_if(records, is_numbers);
  if (first != records.end() && first - records.begin() <= 2 &&
      std::all_of(records.begin(), first, is_words) &&
      std::all_of(first, records.end(), is_numbers)) {
    records.erase(records.begin(), first);
  }
  return records;
}

/// What in a list of edges may not be meant as it is read.
std::string doubt_about(const Graph& graph) {
  std::unordered_map<std::string, const std::string*> spellings;
  for (const std::string& name : graph.names) {
    const auto [earlier, is_new] = spellings.emplace(lower_case(trim(name, ".")), &name);
    if (!is_new)
      return fmt::format("{} and {} are read as two vertices", quote(*earlier->second),
                         quote(name));
  }
  const auto touches_first_two = [](auto edge) {
    return edge.first != edge.second && std::min(edge.first, edge.second) < 2;
  };
  const auto joins_them = [](auto edge) { return edge.first + edge.second == 1; };
  auto touching = graph.edges | std::views::filter(touches_first_two);
  const auto is_word = [&](int vertex) {
    return graph.names[vertex].size() > 3 && is_letter(graph.names[vertex].front());
  };
  if (graph.vertices > 3 && !touching.empty() && std::ranges::all_of(touching, joins_them) &&
      is_word(0) && is_word(1)) {
    return fmt::format(
        "{} and {} are read as an edge; if they are a header, start its line with '# '",
        quote(graph.names[0]), quote(graph.names[1]));
  }
  return {};
}

Graph read_edge_list(std::string_view text, const Notify& notify) {
  Builder builder;
  std::unordered_map<std::string, int> numbers;
  for (const Record& record : edge_records(text)) {
    const std::vector<std::string>& cells = record.cells;
    const auto vertex = [&](const std::string& name) {
      const auto [entry, is_new] = numbers.emplace(name, numbers.size());
      if (is_new) builder.graph.names.push_back(printable(name));
      if (numbers.size() > Graph::kMaxVertices)
        throw read_error(record.line, "there are more than {} vertices", Graph::kMaxVertices);
      return entry->second;
    };
    const bool weighted =
        cells.size() > 2 &&
        (cells[2].starts_with('{') || (cells.size() == 3 && has_only(cells[2], "0123456789.-")));
    if (cells.size() > 2 && !weighted) {
      throw read_error(record.line,
                       "an edge is two names, but this line has {}; start a title with #, and put "
                       "commas between names that have spaces",
                       cells.size());
    }
    if (cells.empty()) continue;
    const int one = vertex(cells[0]);
    if (cells.size() > 1) builder.add_edge(one, vertex(cells[1]), record.line);
  }
  Graph graph = builder.finish(static_cast<int>(numbers.size()), 0, notify);
  if (const std::string doubt = doubt_about(graph); notify && !doubt.empty()) notify({doubt});
  return graph;
}

}  // namespace

Graph read(std::string_view text, const ReadOptions& options) {
  const std::string plain = decode(std::string(text), spell_rules);
  return is_dimacs(Lines(plain)) ? read_dimacs(Lines(plain), options.notify)
                                 : read_edge_list(plain, options.notify);
}

}  // namespace queens::classics::colouring
