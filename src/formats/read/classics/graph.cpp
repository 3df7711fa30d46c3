#include "formats/read/classics/graph.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "formats/read/classics/records.hpp"
#include "formats/read/decode.hpp"
#include "formats/read/error.hpp"
#include "support/text.hpp"

namespace queens::formats {
namespace {

constexpr std::string_view kSpacing = " \t,;\"";

class Builder {
 public:
  void add_edge(int one, int other, std::size_t line) {
    if (edges_.size() == kMaxEdges)
      throw ReadError(line, "there are more than {} edges", kMaxEdges);
    if (one == other && !file.loop) file.loop = {one, line};
    edges_.emplace_back(one, other);
  }

  GraphFile finish(int vertices, std::size_t stated_edges) {
    if (vertices == 0) throw ReadError(0, "there is no graph in it");
    file.graph = classics::graph_of(vertices, edges_);
    // Some files count each edge twice but list it once.
    if (edges_.size() < stated_edges && 2 * edges_.size() != stated_edges) {
      file.doubt = fmt::format("its p line promises {}, but it has {}; it may be cut short",
                               plural(stated_edges, "edge"), edges_.size());
    }
    return std::move(file);
  }

  GraphFile file;

 private:
  std::vector<std::pair<int, int>> edges_;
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
    throw ReadError(line, "{} must be a number from {} to {}, not {}", what, lowest, highest,
                    token.empty() ? "nothing" : quote(token));
  }
  return *number;
}

GraphFile read_dimacs(Lines lines) {
  Builder builder;
  int vertices = 0;
  std::size_t edges = 0;
  while (const std::optional<TextLine> line = lines.next_raw()) {
    std::string_view rest = line->text;
    const auto next = [&] { return take_token(rest, kSpacing); };
    const std::string_view word = next();
    const char kind = word.size() == 1 ? to_lower(word[0]) : '?';
    if (kind == 'p') {
      if (vertices > 0) throw ReadError(line->number, "there is a second p line");
      next();
      vertices = number_in(next(), 1, kMaxVertices, "the count of vertices", line->number);
      edges = to_integer<std::size_t>(next()).value_or(0);
    } else if (kind == 'e') {
      if (vertices == 0)
        throw ReadError(line->number, "an edge comes before the line 'p edge VERTICES EDGES'");
      const int one = number_in(next(), 1, vertices, "a vertex", line->number);
      builder.add_edge(one - 1, number_in(next(), 1, vertices, "a vertex", line->number) - 1,
                       line->number);
    } else if (vertices > 0 && !word.empty() && !has("c#%", to_lower(word[0])) &&
               !has("nxdv", kind)) {
      throw ReadError(line->number, "{} is not a DIMACS line such as 'e 1 2'", quote(line->text));
    }
  }
  return builder.finish(vertices, edges);
}

bool is_header(const Record& record) {
  constexpr auto kHeadings = std::to_array<std::array<std::string_view, 2>>({{"source", "target"},
                                                                             {"from", "to"},
                                                                             {"src", "dst"},
                                                                             {"node1", "node2"},
                                                                             {"vertex1", "vertex2"},
                                                                             {"start", "end"},
                                                                             {"head", "tail"}});
  return record.cells.size() >= 2 && std::ranges::any_of(kHeadings, [&](const auto& pair) {
           return equal_ignoring_case(record.cells[0], pair[0]) &&
                  equal_ignoring_case(record.cells[1], pair[1]);
         });
}

/// Without a title, a header, or arrows between the names.
std::vector<Record> edge_records(std::string_view text) {
  std::vector<Record> records = read_records(text);
  for (Record& record : records) {
    std::erase_if(record.cells,
                  [](const std::string& cell) { return cell.empty() || has_only(cell, "<->"); });
  }
  const auto top = records.begin() + std::min<std::ptrdiff_t>(std::ssize(records), 5);
  const auto header = std::find_if(records.begin(), top, is_header);
  if (header != top) {
    records.erase(records.begin(), header + 1);
    for (Record& record : records)
      record.cells.resize(std::min<std::size_t>(record.cells.size(), 2));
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

GraphFile read_edge_list(std::string_view text) {
  Builder builder;
  std::unordered_map<std::string, int> numbers;
  for (const Record& record : edge_records(text)) {
    const std::vector<std::string>& cells = record.cells;
    const auto vertex = [&](const std::string& name) {
      const auto [entry, is_new] = numbers.emplace(name, numbers.size());
      if (is_new) builder.file.names.push_back(printable(name));
      if (numbers.size() > kMaxVertices)
        throw ReadError(record.line, "there are more than {} vertices", kMaxVertices);
      return entry->second;
    };
    const bool weighted =
        cells.size() > 2 &&
        (cells[2].starts_with('{') || (cells.size() == 3 && has_only(cells[2], "0123456789.-")));
    if (cells.size() > 2 && !weighted) {
      throw ReadError(record.line,
                      "an edge is two names, but this line has {}; start a title with #, and put "
                      "commas between names that have spaces",
                      cells.size());
    }
    if (cells.empty()) continue;
    const int one = vertex(cells[0]);
    if (cells.size() > 1) builder.add_edge(one, vertex(cells[1]), record.line);
  }
  return builder.finish(static_cast<int>(numbers.size()), 0);
}

}  // namespace

GraphFile read_graph(std::string bytes) {
  const std::string text = decode(std::move(bytes), spell_rules);
  return is_dimacs(Lines(text)) ? read_dimacs(Lines(text)) : read_edge_list(text);
}

}  // namespace queens::formats
