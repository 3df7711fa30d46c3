// Edges that are drawn: `A-B`, `A -- B -- C`, `A -> B, C`, one on a line or several.
#include <algorithm>
#include <array>
#include <set>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

/// A longer one comes before its own beginning.
constexpr auto kArrows =
    std::to_array<std::string_view>({"<-->", "<->", "<=>", "-->", "---", "->", "<-", "--", "=>",
                                     "→", "←", "↔", "⟶", " - ", " – ", " — "});
/// These join names only where there is no arrow, since they are also part of names.
constexpr auto kDashes = std::to_array<std::string_view>({"-", "–", "—", "−"});

using Signs = std::span<const std::string_view>;

/// What stands between the signs, as it is.
std::vector<std::string_view> pieces_of(std::string_view line, Signs signs) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size();) {
    const auto sign =
        std::ranges::find_if(signs, [&](auto each) { return line.substr(at).starts_with(each); });
    if (sign == signs.end()) {
      ++at;
      continue;
    }
    pieces.push_back(line.substr(start, at - start));
    start = at += sign->size();
  }
  pieces.push_back(line.substr(start));
  return pieces;
}

bool mostly(const std::vector<TextLine>& lines, const auto& holds) {
  // A line of one word may be a vertex alone, and the first may be a title.
  const auto says_nothing = [&](const TextLine& line) {
    return !holds(line) && (&line == lines.data() || !has_any(trim(line.text), " ,;\t"));
  };
  const auto with = std::ranges::count_if(lines, holds);
  return with > 0 && 2 * with >= std::ssize(lines) - std::ranges::count_if(lines, says_nothing);
}

bool has_arrows(const std::vector<TextLine>& lines) {
  const auto has_one = [](const TextLine& line) {
    return pieces_of(line.text, kArrows).size() > 1;
  };
  // `Art - History,Law` is a row of a table.
  const auto is_table_row = [](const TextLine& line) {
    return has_any(trim(line.text, " ,;"), ",;\t");
  };
  return mostly(lines, has_one) &&
         (std::ranges::all_of(lines, has_one) || !std::ranges::all_of(lines, is_table_row));
}

/// Whether dashes join names, and are not inside them as in `CS-101,MA-201`.
bool has_dashes(const std::vector<TextLine>& lines) {
  std::set<std::string_view> seen;
  bool in_twos = lines.size() > 1;
  bool like_names = false;
  const auto is_links = [&](const TextLine& line) {
    std::size_t links = 0;
    std::size_t words = 0;
    std::string_view rest = line.text;
    for (std::string_view item; !(item = take_token(rest, " \t,;")).empty();) {
      const std::vector<std::string_view> ends = pieces_of(item, kDashes);
      if (ends.size() < 2 || ends[0].empty()) {
        words += links > 0 && parse_number(item) ? 0 : 1;
        continue;
      }
      ++links;
      like_names =
          like_names || !seen.insert(item).second || is_digits(ends[0]) != is_digits(ends[1]);
    }
    in_twos = in_twos && (links + words == 2 || links == 0);
    like_names = like_names || (links < 2 && links + words == 2 && &line != lines.data());
    // `New York-Ohio` has one link, but `Baden-Baden,Ulm` has none.
    return links > 0 && (words == 0 || (links == 1 && !has_any(line.text, ",;\t")));
  };
  std::set<std::size_t> with_links;
  for (const TextLine& line : lines) {
    if (is_links(line)) with_links.insert(line.number);
  }
  const auto is_lone_link = [&](const TextLine& line) {
    return with_links.contains(line.number) &&
           (!has(trim(line.text), ' ') || pieces_of(line.text, kDashes).size() > 2 ||
            parse_number(line.text.substr(line.text.rfind(' '))));
  };
  return mostly(lines, [&](const TextLine& line) { return with_links.contains(line.number); }) &&
         std::ranges::any_of(lines, is_lone_link) && !(in_twos && like_names);
}

std::string_view bare_name(std::string_view piece) { return trim(trim_spaces(piece), " \t,;\"'"); }

/// The runs of linked names on a line: `A-B-C, D-E` has two. A run's last piece may be a list.
std::vector<std::vector<std::string_view>> runs_on(std::string_view line, Signs signs) {
  const std::vector<std::string_view> pieces = pieces_of(trim(line), signs);
  const bool spaced = pieces.size() > 1 && (pieces[0].ends_with(' ') || has(line, " - "));
  std::vector<std::vector<std::string_view>> runs(1);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::string_view piece = bare_name(pieces[i]);
    std::size_t gap = piece.find_last_of(spaced ? ",;\t" : ",;\t ");
    if (gap == kNowhere) gap = piece.rfind("  ");
    if (i == 0 || i + 1 == pieces.size() || gap == kNowhere) {
      runs.back().push_back(piece);
      continue;
    }
    runs.back().push_back(bare_name(piece.substr(0, gap)));
    runs.push_back({bare_name(piece.substr(gap + 1))});
  }
  return runs;
}

/// `0 -> 1 -> 2` is a path, unless every line starts at a vertex and lists its neighbours.
bool chains_are_neighbours(const std::vector<TextLine>& lines, Signs signs) {
  std::set<std::pair<std::string_view, std::string_view>> arcs;
  for (const TextLine& line : lines) {
    const auto run = runs_on(line.text, signs).front();
    for (const std::string_view name : std::span(run).subspan(1)) arcs.emplace(run[0], name);
  }
  return std::ranges::all_of(arcs, [&](const auto& arc) {
    return arc.first != arc.second && arcs.contains({arc.second, arc.first});
  });
}

/// The names at the end of a run, without a weight such as the 5 of `B 5`, `B: 5` or `B (5)`.
Cells last_names(std::string_view piece, std::string_view first, bool is_list) {
  const std::size_t gap = piece.find_last_of(" \t:,");
  if (!is_list && gap != kNowhere && !has(first, ' ') && parse_number(piece.substr(gap + 1)) &&
      (piece[gap] != ',' || !is_digits(first))) {
    piece = trim(piece.substr(0, gap), " \t:,");
  }
  return split_cells(piece, is_list && !has(piece, ',') ? kSpaces : ",", Graph::kMaxVertices);
}

/// A line with no link is a vertex alone, a title or a note.
void read_unlinked(const TextLine& line, Builder& builder) {
  const bool at_top = builder.graph().edges.empty();
  if (at_top && is_prose(line.text)) {
    builder.leave_out(line.number, "is read as a title");
  } else if (!has_any(line.text, " ,;:\t")) {
    builder.vertex(bare_name(line.text), line.number);
  } else if (Census(line.text).words > 2) {
    builder.skip(line, "a list of links", "a link such as A-B");
  } else {
    throw read_error(Setting::input_format, line.number,
                     "this looks like a list of links, but {} is not one such as A-B",
                     quote(line.text));
  }
}

}  // namespace

bool is_links(const Sample& sample) {
  const std::vector<TextLine> lines = data_lines(sample);
  return has_arrows(lines) || has_dashes(lines);
}

void read_links(std::string_view text, const Sample& sample, Builder& builder) {
  const std::vector<TextLine> first_lines = data_lines(sample);
  const Signs signs = has_arrows(first_lines) ? Signs(kArrows) : Signs(kDashes);
  const bool from_first = chains_are_neighbours(first_lines, signs);
  // `0 -> 1 2 3` lists neighbours. A weight would be just one more number.
  const bool lists = std::ranges::any_of(first_lines, [&](const TextLine& line) {
    const auto run = runs_on(line.text, signs).back();
    return run.size() == 2 && !has(run[0], ' ') && std::ranges::count(run[1], ' ') > 1 &&
           !has(run[1], ',');
  });
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    std::string_view data = trim_spaces(without_note(line->text));
    if (data.empty() || is_comment(data) || is_rule(data)) continue;
    const std::size_t colon = data.find(": ");
    if (colon != kNowhere && pieces_of(data.substr(0, colon), signs).size() == 1)
      data.remove_prefix(colon + 2);
    for (const auto& run : runs_on(data, signs)) {
      if (run.size() == 1) {
        read_unlinked({data, line->number}, builder);
        continue;
      }
      int from = builder.vertex(run[0], line->number);
      for (const std::string_view name : std::span(run).subspan(1, run.size() - 2)) {
        const int to = builder.vertex(name, line->number);
        builder.add_edge(from, to, line->number);
        if (!from_first) from = to;
      }
      for (const std::string& name : last_names(run.back(), run[0], lists))
        builder.add_edge(from, builder.vertex(name, line->number), line->number);
    }
  }
}

}  // namespace queens::classics::colouring
