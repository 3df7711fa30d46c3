// A graph that is typed a line at a time: as edges, links or lists of neighbours.
//
// Every line that fits the style is data. One that does not is a title if it stands above the first
// edge, and an error elsewhere. Only the lines down to the first edge can be a heading, and only if
// their names never recur. They are one if they end in `from,to`, or are words above a graph of
// numbers. Otherwise they are a doubt, as is a line further down that may be a note.
#include <algorithm>
#include <array>
#include <ranges>
#include <span>
#include <utility>

#include "classics/colouring/read/style.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

constexpr std::string_view kGaps = " \t,;";

bool is_plain(char c) { return is_digit(c) || is_letter(c) || c == '_'; }

/// Where `between` stands, if the line is two plain names around it. They come by the million.
std::size_t gap_in_pair(std::string_view line, char between) {
  const std::size_t gap = std::ranges::find_if_not(line, is_plain) - line.begin();
  const bool is_pair = gap + 1 < line.size() && line[gap] == between &&
                       std::ranges::all_of(line.substr(gap + 1), is_plain);
  return is_pair ? gap : 0;
}

std::string unquoted(std::string_view piece) {
  piece = trim(trim_spaces(piece), kGaps);
  if (piece.size() < 2 || !has("\"'", piece[0]) || piece.back() != piece[0])
    return std::string(piece);
  std::string name(piece.substr(1, piece.size() - 2));
  for (std::size_t at = 0; (at = name.find("\"\"", at)) != kNowhere; ++at) name.erase(at, 1);
  return name;
}

bool is_word(std::string_view name) { return has_letter(name) || has(name, "\uFFFD"); }
bool is_long_word(std::string_view name) { return name.size() > 1 && !has_digit(name); }

bool starts_small(std::string_view name) {
  return !name.empty() && name[0] >= 'a' && name[0] <= 'z';
}
bool starts_large(std::string_view name) {
  return !name.empty() && name[0] >= 'A' && name[0] <= 'Z';
}

bool is_closing(std::string_view line) {
  const std::string lower = lower_case(trim(line, ".!"));
  return lower == "the end" || is_among(lower, "end eof done");
}

/// `graph TD` starts a Mermaid chart.
bool starts_chart(std::string_view line) {
  return is_among(take_token(line, kGaps), "graph flowchart") &&
         is_among(trim(line, kGaps), "TD TB BT LR RL");
}

/// In a chart, anything more would be a label or a shape.
bool has_plain_links(std::string_view line) {
  constexpr std::array<std::string_view, 2> kLinks{"-->", "---"};
  return std::ranges::all_of(pieces_of(line, kLinks), [](std::string_view name) {
    return std::ranges::all_of(trim(name, kGaps), is_plain);
  });
}

class LineReader {
 public:
  LineReader(const Style& style, Builder& builder, std::size_t first_line)
      : style_(style), builder_(builder), graph_(builder.graph()), first_line_(first_line) {}

  void read(std::string_view text) {
    const char between = style_.form == InputFormat::links ? '-' : style_.separator[0];
    const bool has_pairs = style_.form != InputFormat::adjacency && !style_.has_arrows;
    for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
      const std::string_view whole = line->text;
      if (whole == header_) continue;  // Files that were joined repeat it.
      const std::size_t gap =
          has_pairs && !graph_.edges.empty() && !ends_ ? gap_in_pair(whole, between) : 0;
      const std::string_view data = gap > 0 ? whole : before_comment(whole);
      if (!data.empty()) {
        if (line_.number > 0 && line->number > line_.number + 1) last_set_apart_ = line->number;
        line_ = {{data, line->number}, graph_.vertices};
      }
      if (gap > 0) {
        join(vertex(whole.substr(0, gap)), whole.substr(gap + 1));
      } else if (!data.empty()) {
        add(whole);
      } else if (whole.size() > 1 && whole[0] == '#' && !has("# \t!", whole[1])) {
        tags_.push_back(*line);
      }
    }
    judge_tags();
    judge_notes(judge_heading());
  }

 private:
  /// A line, and the vertices that it is the first to name.
  struct DataLine : TextLine {
    int first = 0;
    int end = 0;
    std::size_t edges = 0;  ///< How many the graph has with it.
  };

  void add(std::string_view whole) {
    if (is_chart_ && !has_plain_links(line_.text))
      throw read_error(line_.number, phrase("read.graph.mermaid"));
    if (line_.number == first_line_)
      is_chart_ = style_.form == InputFormat::links && starts_chart(line_.text);
    const bool is_heading =
        line_.number == first_line_ && (is_chart_ || builder_.format() == InputFormat::headed);
    const std::size_t edges = graph_.edges.size();
    const bool is_at_top = edges == 0;
    Cells cells;
    // Tabs at the start of the whole line are empty cells.
    if (style_.form == InputFormat::edges)
      cells = split_cells({whole.begin(), line_.text.end()}, style_.separator, Graph::kMaxVertices);
    drop_empty_end(cells);
    if (is_at_top && header_.empty()) find_ends(cells);
    if (is_heading || (ends_ && line_.text == header_)) {
      // Below a mere title there may still be a header.
      is_settled_ = is_chart_ || style_.row_of(line_.text).size() > 1;
      for (const DataLine& title : std::exchange(top_, {})) builder_.leave_out(title, title.end);
      return builder_.leave_out(line_);
    }
    const bool fits =
        style_.has_colons ? add_lists() : !line_.text.ends_with(':') && add_names(std::move(cells));
    line_.end = graph_.vertices;
    line_.edges = graph_.edges.size();
    if (!fits) {
      builder_.misfit(line_, style_.form == InputFormat::adjacency ? "read.graph.not_neighbours"
                                                                   : "read.graph.not_names");
    } else if (is_at_top) {
      top_.push_back(line_);
    } else if (line_.edges == edges && line_.end > line_.first && !has(whole, '"') &&
               !style_.has_colons) {
      alone_.push_back(line_);
    }
  }

  int vertex(std::string_view name, bool is_meant = false) {
    if (style_.form != InputFormat::links && name.starts_with('"') &&
        std::ranges::count(line_.text, '"') % 2 == 1)
      throw read_error(line_.number, phrase("read.graph.open_quote"));
    // A spreadsheet also puts quotes round the halves of `(0, 1)`.
    is_meant = is_meant || (has(line_.text, '"') && !name.starts_with('('));
    const int found = builder_.vertex(name, line_.number, is_meant);
    if (found < line_.first) first_to_recur_ = std::min(first_to_recur_, found);
    return found;
  }

  int join(int one, std::string_view name) {
    const int other = vertex(name);
    builder_.add_edge(one, other, line_.number);
    return other;
  }

  /// Notes a row with the usual headings for an edge's two ends, and their columns if it has more.
  void find_ends(const Cells& cells) {
    const auto column = [&](std::string_view words) -> std::size_t {
      return std::ranges::find_if(cells,
                                  [&](auto& cell) { return is_among(lower_case(cell), words); }) -
             cells.begin();
    };
    const std::array ends{column("source from src node1"), column("target to dst node2")};
    if (std::ranges::max(ends) < cells.size()) {
      header_ = line_.text;
      if (cells.size() > 2) ends_ = ends;
    } else if (cells.size() > 2 && column("id index no edge") == 0) {
      throw read_error(line_.number, phrase("read.graph.numbered_edges"));
    }
  }

  /// A row of the table is one name, or two and perhaps a weight or networkx's attributes.
  bool add_names(Cells cells) {
    if (style_.form == InputFormat::links) return add_links();
    if (style_.form == InputFormat::adjacency) cells = style_.row_of(line_.text);
    if (ends_) {
      cells.resize(std::max(cells.size(), std::ranges::max(*ends_) + 1));
      cells = {cells[(*ends_)[0]], cells[(*ends_)[1]]};
    }
    const auto margin = std::ranges::find_if_not(cells, &std::string::empty) - cells.begin();
    cells.erase(cells.begin(), cells.begin() + margin);
    if (cells.size() > 2 && style_.form == InputFormat::edges) {
      const bool has_weight =
          is_weight(cells[2]) && (cells.size() == 3 || builder_.form_is_named());
      if (!has_weight && !cells[2].starts_with('{')) return false;
      cells.resize(2);
    }
    if (cells.empty() || cells[0].ends_with(':')) return cells.empty();
    if (cells.size() > 1 && std::exchange(margin_, margin).value_or(margin) != margin)
      throw read_error(line_.number, phrase("read.graph.other_column"));
    const int own = vertex(cells[0]);
    for (const std::string& name : cells | std::views::drop(1)) {
      if (!has_only(name, "-")) join(own, name);
    }
    return true;
  }

  /// `A-B-C, D-E`. Among arrows, `A-B` is a link if A and B are vertices.
  bool add_links() {
    Pieces pieces = pieces_of(line_.text, style_.has_arrows ? Signs(kArrows) : kDashes);
    if (pieces.size() == 1 && !builder_.find(line_.text)) {
      const Pieces ends = pieces_of(line_.text, kDashes);
      if (std::ranges::all_of(ends, [&](auto end) { return builder_.find(end).has_value(); }))
        pieces = ends;
    }
    // `A -> B, C` may be a list, and the end of `A - B 5` a weight.
    const std::string last(trim(masked(pieces.back()), kGaps));
    const auto ends_in_number = [](std::string_view name) {
      return has_any(name, " :") &&
             is_weight(trim(name.substr(name.find_last_of(" :") + 1), "()[]"));
    };
    const bool may_be_weight = ends_in_number(last) && !ends_in_number(trim(pieces[0])) &&
                               !(style_.has_arrows && builder_.form_is_named());
    if (pieces.size() > 1 && (may_be_weight || has_any(last + masked(trim(pieces[0])), ",;\t"))) {
      throw read_error(Setting::input_format, line_.number,
                       phrase("read.graph.three_ways", {{"text", quote(line_.text)}}));
    }
    const bool is_spaced = pieces[0].ends_with(' ') || has(line_.text, " - ");
    int from = vertex(unquoted(pieces[0]));
    for (std::size_t i = 1; i < pieces.size(); ++i) {
      const std::string_view piece = trim(pieces[i], kGaps);
      // Where one link ends and the next starts.
      const std::size_t gap =
          i + 1 < pieces.size() ? masked(piece).find_last_of(is_spaced ? ",;\t" : kGaps) : kNowhere;
      from = join(from, unquoted(piece.substr(0, gap)));
      if (gap != kNowhere) from = vertex(unquoted(piece.substr(gap + 1)));
    }
    return true;
  }

  /// `a: b, c`. A list goes on over the next line after a comma, or where lists share a line.
  bool add_lists() {
    constexpr std::array<std::string_view, 1> kBetweenLists{";"};
    for (bool is_first = true; const std::string_view list : pieces_of(line_.text, kBetweenLists)) {
      const Pieces sides = pieces_of(list, kColons);
      if (sides.size() > 2 || (is_first && sides.size() == 1 && !goes_on_)) return false;
      if (sides.size() == 2) head_ = unquoted(sides[0]);
      if (head_.starts_with(style_.label)) head_.erase(0, style_.label.size());
      if (equal_ignoring_case(head_, "edges") && has_any(list, "-(")) return false;
      is_wrapped_ = is_wrapped_ || (sides.size() == 2 && !is_first);
      is_first = false;
      const int own = vertex(head_, /*is_meant=*/!has_any(head_, kGaps));
      for (const std::string& name :
           split_cells(sides.back(), style_.separator, Graph::kMaxVertices)) {
        if (is_among(name.substr(0, name.find(' ')), "and &") && !has(list, '"'))
          throw read_error(line_.number, phrase("read.graph.conjunction", {{"text", quote(list)}}));
        if (!has_only(name, "-") && name != "∅") join(own, name);
      }
    }
    goes_on_ = is_wrapped_ || line_.text.ends_with(',');
    return true;
  }

  [[noreturn]] void refuse_doubt(const TextLine& line) const {
    const std::string_view named = style_.form == InputFormat::edges ? "edges" : "adjacency";
    const bool may_be_header = line.number == first_line_ && !builder_.format();
    throw read_error(Setting::input_format, line.number,
                     phrase(may_be_header ? "read.graph.data_or_header" : "read.graph.data_or_note",
                            {{"text", quote(line.text)},
                             {"format", style_.form == InputFormat::links ? "links" : named}}));
  }

  /// `#a b` is an edge that was commented out if `a` is a vertex. If only `b` is, it is a doubt.
  void judge_tags() const {
    for (const TextLine& line : tags_) {
      std::string_view rest = line.text;
      const std::string_view tag = trim(take_token(rest, kGaps), ":");
      const std::string_view other = take_token(rest, kGaps);
      const bool is_edge = (builder_.find(other) || other.starts_with('#')) && !has_letter(rest);
      if (builder_.find(tag) || (is_edge && !builder_.find(tag.substr(1))))
        throw read_error(line.number,
                         phrase("read.graph.comment_or_name", {{"text", quote(line.text)}}));
    }
  }

  /// Whether the names from `first` to just before `end` all pass a test.
  bool are_all(int first, int end, bool (*test)(std::string_view)) const {
    return std::all_of(graph_.names.begin() + first, graph_.names.begin() + end, test);
  }

  /// No title is written like this.
  [[nodiscard]] bool is_quoted_link(const DataLine& line) const {
    return style_.form == InputFormat::links && has(line.text, '"');
  }

  /// Leaves out the heading, if there is one, and returns how many names it had.
  int judge_heading() {
    const auto is_apart = [&](const DataLine& line) {
      return line.end <= first_to_recur_ && !is_quoted_link(line) &&
             are_all(line.first, line.end, is_word);
    };
    const auto below = std::ranges::find_if_not(top_, is_apart);
    const int end = below == top_.begin() ? 0 : below[-1].end;
    if (end > 0 && (below[-1].text == header_ ||
                    (end < graph_.vertices && are_all(end, graph_.vertices, is_digits)))) {
      for (auto line = top_.begin(); line != below; ++line) builder_.leave_out(*line, end);
      return end;
    }
    if (top_.empty() || !may_be_heading(top_[0])) return 0;
    // Neither reading would mend a name further down.
    for (int vertex = top_[0].end; vertex < graph_.vertices; ++vertex)
      builder_.question_name(vertex);
    refuse_doubt(top_[0]);
  }

  /// Its names never recur, or it has the only word, as `Exercise 3` may. But `a b` among other
  /// letters is an edge, and so is a line with no edge below it.
  [[nodiscard]] bool may_be_heading(const DataLine& line) const {
    if (is_settled_ || builder_.form_is_named() || is_quoted_link(line) || !is_word(line.text))
      return false;
    if (graph_.edges.size() == line.edges) return false;
    if (first_to_recur_ > 0 && is_word(graph_.names[0]) && are_all(1, graph_.vertices, is_digits))
      return true;
    const auto is_one_letter = [](std::string_view name) { return name.size() == 1; };
    return line.end <= first_to_recur_ &&
           (to_lower(line.text[0]) != 'a' || !are_all(0, graph_.vertices, is_one_letter));
  }

  /// Whether the last line is two new words, and something else sets it off from the graph: a gap
  /// above it, the words `The End`, or a sentence's capitals where the other names are all alike.
  [[nodiscard]] bool ends_in_remark(int first) const {
    if (line_.first <= first || graph_.vertices != line_.first + 2 || style_.separator != kSpaces ||
        style_.form != InputFormat::edges || has(line_.text, '"') ||
        !are_all(line_.first, graph_.vertices, is_long_word))
      return false;
    const auto before = std::span(graph_.names).subspan(first, line_.first - first);
    const bool is_sentence =
        starts_large(graph_.names[line_.first]) && starts_small(graph_.names.back());
    return line_.number == last_set_apart_ || is_closing(line_.text) ||
           (is_sentence && (std::ranges::none_of(before, starts_large) ||
                            std::ranges::none_of(before, starts_small)));
  }

  /// A last line may be a note if it has the only word of a graph, or reads like a remark. So may a
  /// name without an edge, if it is `END`, or has more spaces and signs than any with one.
  void judge_notes(int first) const {
    if (builder_.form_is_named()) return;
    if (line_.first > first && are_all(first, line_.first, is_digits) && !has(line_.text, '"') &&
        !are_all(line_.first, graph_.vertices, is_digits))
      refuse_doubt(line_);
    if (ends_in_remark(first)) refuse_doubt(line_);
    const auto signs_in = [&](int vertex) {
      return std::ranges::count_if(graph_.names[vertex],
                                   [](char c) { return has(" \t,;:|=->", c); });
    };
    std::ptrdiff_t most = 0;
    for (const auto& [one, other] :
         graph_.edges | std::views::take(alone_.empty() ? 0 : Graph::kMaxEdges))
      most = one < first ? 0 : std::max({most, signs_in(one), signs_in(other)});
    for (const DataLine& line : alone_) {
      if (signs_in(line.first) > most || is_closing(line.text)) refuse_doubt(line);
    }
  }

  const Style& style_;
  Builder& builder_;
  const Graph& graph_;
  std::size_t first_line_;          // That is no comment.
  DataLine line_;                   // The latest.
  std::vector<DataLine> top_;       // Down to the first edge.
  std::vector<DataLine> alone_;     // Further down, with a new name and no edge.
  std::vector<TextLine> tags_;      // Comments with no space after the #.
  std::size_t last_set_apart_ = 0;  // The last line of data that has a gap above it.
  int first_to_recur_ = Graph::kMaxVertices;
  bool is_settled_ = false;  // Whether a header has been left out.
  std::string_view header_;  // A line such as `from,to`.
  std::optional<std::array<std::size_t, 2>> ends_;
  std::optional<std::ptrdiff_t> margin_;  // How many empty cells an edge's row starts with.
  std::string head_;                      // The vertex whose list is being read.
  bool is_chart_ = false;
  bool is_wrapped_ = false;
  bool goes_on_ = false;
};

}  // namespace

void read_lines(std::string_view text, Opening opening, Builder& builder) {
  const std::size_t first_line = opening.lines.empty() ? 0 : opening.lines[0].number;
  std::optional<InputFormat> named = builder.form_is_named() ? builder.format() : std::nullopt;
  if (first_line > 0 && named != InputFormat::edges && starts_chart(opening.lines[0].text))
    named = InputFormat::links;
  if (builder.format() == InputFormat::headed && first_line > 0)
    opening.lines.erase(opening.lines.begin());
  const Style style(opening, named);
  LineReader(style, builder, first_line).read(text);
}

}  // namespace queens::classics::colouring
