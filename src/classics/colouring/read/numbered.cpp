// The forms that say how many vertices there are, and then give edges by number: DIMACS, Matrix
// Market, and the input of programming judges.
#include <algorithm>
#include <array>
#include <utility>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

constexpr std::string_view kSpacing = " \t,;\"";

int number_in(std::string_view piece, int lowest, int highest, std::string_view what,
              std::size_t line) {
  const std::optional<int> number = to_whole_number(piece);
  if (!number || *number < lowest || *number > highest) {
    throw read_error(line, "{} must be a number from {} to {}, not {}", what, lowest, highest,
                     piece.empty() ? "nothing" : quote(piece));
  }
  return *number;
}

/// Removes two numbers from `rest`, and returns the vertices that they name.
std::pair<int, int> take_edge(std::string_view& rest, int base, int vertices, std::size_t line) {
  auto ends = two_numbers(rest, ' ');
  if (ends) {
    rest = {};
  } else {
    ends.emplace().first = take_token(rest, kSpacing);
    ends->second = take_token(rest, kSpacing);
  }
  const int last = vertices - 1 + base;
  const int one = number_in(ends->first, base, last, "a vertex", line);
  return {one - base, number_in(ends->second, base, last, "a vertex", line) - base};
}

void warn_if_cut_short(std::size_t promised, std::size_t found, Builder& builder) {
  // Some files count each edge twice but list it once.
  if (found >= promised || 2 * found == promised) return;
  builder.note({fmt::format("it promises {}, but has {}; it may be cut short",
                            plural(promised, "edge"), found)});
}

/// The whole numbers at the start of a line, up to three.
struct Numbers {
  explicit Numbers(std::string_view line) {
    line = without_note(line);
    for (std::string_view piece; size < 3 && !(piece = take_token(line, kSpacing)).empty();
         ++size) {
      const std::optional<int> number = to_integer<int>(piece);
      if (size < 2 && (!number || *number < 0)) return;
      values[size] = number.value_or(0);
    }
    only_numbers = size > 0 && has_only(line, kSpacing);
  }
  std::array<int, 3> values{};
  std::size_t size = 0;
  bool only_numbers = false;
};

/// The top of a judge's input, and what the lines below it hold.
struct Counts {
  explicit Counts(std::string_view text) {
    Lines lines(text);
    while (const std::optional<TextLine> line = lines.next()) {
      const Numbers numbers(line->text);
      if (!numbers.only_numbers) continue;
      // A 1 above them is the number of cases.
      if (first_line == 0 || (vertices == 1 && !edges && rows == 0)) {
        has_cases = first_line != 0;
        first_line = last_line = line->number;
        vertices = numbers.values[0];
        if (numbers.size > 1) edges = numbers.values[1];
      } else if (numbers.size == 1 && !edges && rows == 0) {
        last_line = line->number;
        edges = numbers.values[0];
      } else if (numbers.size > 1) {
        if (++rows > Graph::kMaxEdges)
          throw read_error(line->number, "there are more than {} edges", Graph::kMaxEdges);
        lowest = std::min({lowest, numbers.values[0], numbers.values[1]});
        highest = std::max({highest, numbers.values[0], numbers.values[1]});
        weighted = weighted || numbers.size > 2;
      }
    }
  }

  int vertices = 0;
  std::optional<int> edges;
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  std::size_t rows = 0;
  int lowest = 1;
  int highest = 0;
  bool weighted = false;
  bool has_cases = false;
};

}  // namespace

bool is_dimacs(std::string_view text) {
  constexpr int kEnoughToTell = 100;
  Lines lines(text);
  for (int seen = 0;
       const std::optional<TextLine> line = seen < kEnoughToTell ? lines.next() : std::nullopt;) {
    std::string_view rest = line->text;
    const std::string kind = lower_case(take_token(rest, kSpacing).substr(0, 2));
    const std::string_view first = take_token(rest, kSpacing);
    const bool numbered = is_digits(take_token(rest, kSpacing));
    if (kind == "p" && first.size() > 2 && !is_digits(first) && numbered) return true;
    if (kind == "e" && is_digits(first) && numbered) return true;
    seen += kind == "c" || kind.empty() ? 0 : 1;
  }
  return false;
}

void read_dimacs(std::string_view text, Builder& builder) {
  int vertices = 0;
  std::size_t promised = 0;
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    std::string_view rest = line->text;
    const std::string_view word = take_token(rest, kSpacing);
    const char kind = word.size() == 1 ? to_lower(word[0]) : '?';
    if (kind == 'e') {
      if (vertices == 0)
        throw read_error(line->number, "an edge comes before the line 'p edge VERTICES EDGES'");
      rest = trim(rest);
      const auto [one, other] = take_edge(rest, 1, vertices, line->number);
      builder.add_edge(one, other, line->number);
    } else if (kind == 'p') {
      if (vertices > 0) throw read_error(line->number, "there is a second p line");
      take_token(rest, kSpacing);
      vertices = number_in(take_token(rest, kSpacing), 1, Graph::kMaxVertices,
                           "the count of vertices", line->number);
      builder.set_vertices(vertices, line->number);
      promised = to_integer<std::size_t>(take_token(rest, kSpacing)).value_or(0);
    } else if (vertices > 0 && !word.empty() && to_lower(word[0]) != 'c' && !has("nxdv#", kind) &&
               !has("#%", word[0]) && !is_comment(line->text)) {
      throw read_error(line->number, "{} is not a DIMACS line such as 'e 1 2'", quote(line->text));
    }
  }
  warn_if_cut_short(promised, builder.graph().edges.size(), builder);
}

void read_matrix_market(std::string_view text, Builder& builder) {
  if (has(lower_case(text.substr(0, std::min(text.find('\n'), std::size_t{200}))), " array"))
    throw read_error(1, "this is a dense Matrix Market array, and only coordinates can be read");
  int vertices = 0;
  std::size_t promised = 0;
  std::size_t entries = 0;
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    std::string_view rest = trim(line->text);
    if (rest.empty() || is_comment(rest)) continue;
    if (vertices == 0) {
      const Numbers sizes(rest);
      if (sizes.size != 3 || sizes.values[0] != sizes.values[1] || sizes.values[0] == 0)
        throw read_error(line->number, "a graph's Matrix Market sizes are N, N and the entries");
      builder.set_vertices(vertices = sizes.values[0], line->number);
      promised = std::max(sizes.values[2], 0);
      continue;
    }
    ++entries;
    const auto [one, other] = take_edge(rest, 1, vertices, line->number);
    if (to_whole_number(trim(rest)) != 0) builder.add_edge(one, other, line->number);
  }
  warn_if_cut_short(promised, entries, builder);
}

bool is_counted(std::string_view text, const Sample& sample, Builder& builder) {
  std::vector<Numbers> rows;
  for (const TextLine& line : data_lines(sample)) {
    const Numbers numbers(line.text);
    if (numbers.only_numbers) rows.push_back(numbers);
    if (!numbers.only_numbers && !(rows.empty() && is_prose(line.text))) return false;
  }
  if (rows.size() > 2 && rows[0].size == 1 && rows[0].values[0] == 1) rows.erase(rows.begin());
  if (rows.size() < 2 || rows[0].size > 2 || rows.back().size < 2) return false;
  const auto is_in_range = [&](const Numbers& row) {
    return row.size == 1 || std::max(row.values[0], row.values[1]) <= rows[0].values[0];
  };
  if (!std::all_of(rows.begin() + 1, rows.end(), is_in_range)) return false;
  const Counts counts(text);
  if (counts.highest - counts.lowest >= counts.vertices) return false;
  if (rows[0].size == 1 || !counts.edges)
    return !counts.edges || std::cmp_equal(*counts.edges, counts.rows);
  if (std::cmp_not_equal(*counts.edges, counts.rows)) {
    if (*counts.edges > counts.vertices) {
      builder.note({"this is read as an edge, though it may be the numbers of vertices and edges",
                    counts.first_line,
                    {Setting::input_format}});
    }
    return false;
  }
  // As an edge it would join a vertex that nothing else names.
  if (*counts.edges > counts.vertices || counts.lowest == 0 || counts.weighted || counts.has_cases)
    return true;
  throw read_error(Setting::input_format, counts.first_line,
                   "this could be the numbers of vertices and edges (counted), or the first edge "
                   "(edges)");
}

void read_counted(std::string_view text, Builder& builder) {
  const Counts counts(text);
  if (counts.vertices == 0) throw read_error(counts.first_line, "there is no number of vertices");
  builder.set_vertices(counts.vertices, counts.first_line);
  builder.set_vertices(0, counts.first_line);
  for (int i = 0; i < counts.vertices; ++i)
    builder.vertex(std::to_string(i + counts.lowest), counts.first_line);
  builder.note({fmt::format("this is read as the size of the graph: {} vertices, from {}",
                            counts.vertices, counts.lowest),
                counts.first_line,
                {Setting::input_format}});
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    std::string_view rest = line->text;
    if (!Numbers(rest).only_numbers) {
      builder.skip(*line, "a judge's input", "an edge");
    } else if (line->number > counts.last_line) {
      const auto [one, other] = take_edge(rest, counts.lowest, counts.vertices, line->number);
      builder.add_edge(one, other, line->number);
    }
  }
  warn_if_cut_short(counts.edges.value_or(0), counts.rows, builder);
}

}  // namespace queens::classics::colouring
