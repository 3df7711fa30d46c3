// Graphs as programs print them: `[(0, 1), (1, 2)]`, `edge(a, b).`, `{"a": ["b", "c"]}`, or
// `[[1, 2], [0], [0]]` with each vertex's neighbours in turn.
#include <algorithm>
#include <set>
#include <utility>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/table.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

/// What a pair of brackets holds.
struct Group {
  char bracket = ' ';
  std::size_t line = 0;
  std::string caption{};               ///< `edge` in `edge(`, or `edges` in `edges = [`.
  std::optional<std::string> owner{};  ///< The vertex in `a: [`, whose neighbours these are.
  Cells names{};
  bool holds_groups = false;
  bool holds_tuples = false;
  bool holds_entries = false;  ///< As in `{a: 1}`, whose names are its keys.
};

bool names_vertices(std::string_view caption) {
  return is_among(lower_case(caption), "v node nodes vertex vertices vtx");
}

class LiteralReader {
 public:
  LiteralReader(std::string_view text, std::optional<InputFormat> format, Builder& builder)
      : tokens_(text, Tokens::Comments::skipped), format_(format), builder_(builder) {}

  void read() {
    while (!tokens_.at_end()) {
      const Token next = tokens_.peek();
      if (next.line != last_line_) end_name(/*at_line_end=*/true);
      last_line_ = next.line;
      if (std::optional<std::string> quoted =
              name_.empty() ? tokens_.take_string() : std::nullopt) {
        name_ = std::move(*quoted);
        quoted_ = true;
        name_line_ = next.line;
        continue;
      }
      if (next.is_any_of(kOpeningBrackets)) {
        open(next);
      } else if (next.is_any_of(kClosingBrackets)) {
        close(next.line);
      } else if (next.is_any_of(":=")) {
        key_ = std::exchange(name_, {});
        key_is_owner_ = next.is(':');
      } else if (next.is_any_of(",;")) {
        end_name(/*at_line_end=*/false);
        key_.clear();
      } else {
        if (next.spaced && !name_.empty()) name_ += ' ';
        name_ += next.text;
        name_line_ = next.line;
      }
      tokens_.take();
    }
    end_name(/*at_line_end=*/true);
    if (!open_.empty()) throw read_error(open_.back().line, "a bracket is never closed");
    end_lists();
  }

 private:
  void end_name(bool at_line_end) {
    std::string name = std::exchange(name_, {});
    const bool quoted = std::exchange(quoted_, false);
    if (open_.empty() && at_line_end && (!name.empty() || key_is_owner_)) key_.clear();
    if (name.empty() || (open_.empty() && has_only(name, ". `"))) return;
    if (open_.empty()) {
      // What a key is set to, as in `n = 5`, is no part of an edge.
      if (key_is_owner_ || !is_digits(name))
        builder_.skip({name, name_line_}, "a list of pairs", "a pair");
      return;
    }
    Group& group = open_.back();
    if (!key_.empty()) {
      group.holds_entries = true;
      group.names.push_back(std::exchange(key_, {}));
    } else if (quoted || !has_only(name, "0123456789 ")) {
      group.names.push_back(std::move(name));
    } else {  // NumPy prints no commas.
      for (std::string& number : split_cells(name, kSpaces, Graph::kMaxVertices))
        group.names.push_back(std::move(number));
    }
    if (group.names.size() > Graph::kMaxVertices)
      throw read_error(name_line_, "there are more than {} vertices", Graph::kMaxVertices);
  }

  void open(const Token& bracket) {
    constexpr std::size_t kDeepest = 16;
    if (open_.size() == kDeepest) throw read_error(bracket.line, "brackets are nested too deeply");
    Group group{bracket.text[0], bracket.line, std::exchange(name_, {})};
    quoted_ = false;
    const std::string key = std::exchange(key_, {});
    const bool is_section =
        key.size() > 1 &&
        (names_vertices(key) || is_among(lower_case(key), "edges links arcs graph adjacency"));
    const bool inherits = !open_.empty() && open_.back().owner;
    if (!key.empty() && key_is_owner_ && !is_section && !inherits) group.owner = key;
    if (group.caption.empty() && !group.owner) group.caption = key;
    if (inherits && !key.empty()) open_.back().names.push_back(key);
    if (!open_.empty()) open_.back().holds_groups = true;
    open_.push_back(std::move(group));
  }

  void close(std::size_t line) {
    if (open_.empty()) throw read_error(line, "a bracket is closed that was never opened");
    end_name(/*at_line_end=*/false);
    Group group = std::move(open_.back());
    open_.pop_back();
    const auto is_owned = [](const Group& outer) { return outer.owner.has_value(); };
    if (group.owner) {
      const int vertex = builder_.vertex(*group.owner, group.line);
      for (const std::string& name : group.names)
        builder_.add_edge(vertex, builder_.vertex(name, group.line), group.line);
    } else if (std::ranges::any_of(open_, is_owned)) {
      // In `a: [(b, 3)]` the neighbour comes with its weight.
      if (!group.holds_entries && !group.names.empty())
        open_.back().names.push_back(group.names[0]);
    } else if (group.holds_groups) {
      if (group.bracket == '(' && group.holds_tuples && group.caption.empty() &&
          ++tuples_of_tuples_ > 1)
        throw read_error(group.line, "the ends of an edge here are tuples, and must be names");
    } else if (group.holds_entries) {
      // Such as the weight in `(0, 1, {"weight": 3})`.
      if (open_.empty() || open_.back().names.size() != 2)
        throw read_error(group.line,
                         "this is a record with named fields, such as JSON's node-link form, which "
                         "can't be read; list the edges as pairs");
      open_.back().holds_groups = false;
    } else if (!open_.empty() && open_.back().names.size() == 2 && group.names.empty()) {
      open_.back().holds_groups = false;
    } else {
      if (!open_.empty()) open_.back().holds_tuples = true;
      add_tuple(std::move(group));
    }
  }

  void add_tuple(Group group) {
    if (names_vertices(group.caption)) {
      for (const std::string& name : group.names) add_vertices(name, group.line);
      return;
    }
    // Short lists of lists wait, since they may be each vertex's neighbours.
    const bool may_be_neighbours = group.bracket != '(' && group.caption.empty() &&
                                   !open_.empty() && format_ != InputFormat::edges && !only_edges_;
    if (!may_be_neighbours) return add_edge(group);
    lists_.push_back(std::move(group));
    if (lists_.size() <= Graph::kMaxVertices) return;
    only_edges_ = true;
    for (const Group& list : std::exchange(lists_, {})) add_edge(list);
  }

  /// One name, or a range such as `1..5`.
  void add_vertices(const std::string& name, std::size_t line) {
    const std::size_t dots = std::min(name.find(".."), name.size());
    const auto first = to_integer<int>(name.substr(0, dots));
    const auto last = to_integer<int>(name.substr(std::min(dots + 2, name.size())));
    if (!first || !last) builder_.vertex(name, line);
    for (long long i = first.value_or(0); first && last && i <= *last; ++i)
      builder_.vertex(std::to_string(i), line);
  }

  void add_edge(const Group& group) {
    const Cells& names = group.names;
    if (names.empty()) return;
    if (names.size() == 1 && !group.caption.empty())
      return builder_.leave_out(group.line, "has no edge");
    if (names.size() != 2 && (names.size() != 3 || !parse_number(names[2]))) {
      throw read_error(Setting::input_format, group.line,
                       "an edge is two names, but these brackets hold {}", names.size());
    }
    if (!edge_caption_) edge_caption_ = group.caption;
    if (group.caption != edge_caption_ && !group.caption.empty() && !edge_caption_->empty()) {
      throw read_error(group.line, "both {} and {} could be the edges", quote(*edge_caption_),
                       quote(group.caption));
    }
    builder_.add_edge(names[0], names[1], group.line);
  }

  /// The first vertex's number, if each list names the vertices whose lists name it.
  [[nodiscard]] std::optional<int> base_as_neighbours() const {
    for (const int base : {0, 1}) {
      std::set<std::pair<int, int>> arcs;
      for (int vertex = base; const Group& list : lists_) {
        for (const std::string& name : list.names)
          arcs.emplace(vertex, to_integer<int>(name).value_or(-1));
        ++vertex;
      }
      const auto is_mutual = [&](auto arc) {
        return arc.first != arc.second && arcs.contains({arc.second, arc.first});
      };
      if (std::ranges::all_of(arcs, is_mutual)) return base;
    }
    return std::nullopt;
  }

  void end_lists() {
    if (lists_.empty()) return;
    std::optional<int> base = base_as_neighbours();
    if (format_ == InputFormat::adjacency) base = base.value_or(0);
    const auto is_pair = [](const Group& list) { return list.names.size() == 2; };
    // Three pairs are the same triangle either way.
    if (base && !format_ && lists_.size() > 3 && std::ranges::all_of(lists_, is_pair)) {
      throw read_error(
          Setting::input_format, lists_.front().line,
          "these pairs could be edges (edges), or each vertex's neighbours (adjacency)");
    }
    for (int vertex = base.value_or(0); const Group& list : lists_) {
      if (!base) {
        add_edge(list);
        continue;
      }
      const int own = builder_.vertex(std::to_string(vertex++), list.line);
      for (const std::string& name : list.names)
        builder_.add_edge(own, builder_.vertex(name, list.line), list.line);
    }
  }

  Tokens tokens_;
  std::optional<InputFormat> format_;
  Builder& builder_;
  std::vector<Group> open_;
  std::vector<Group> lists_;
  std::string name_;  // The words so far.
  std::string key_;   // Those before a colon or an equals sign.
  bool key_is_owner_ = false;
  bool quoted_ = false;
  bool only_edges_ = false;
  int tuples_of_tuples_ = 0;
  std::size_t name_line_ = 0;
  std::size_t last_line_ = 0;
  std::optional<std::string> edge_caption_;
};

}  // namespace

bool is_literal(const Sample& sample) {
  const std::vector<TextLine> lines = data_lines(sample);
  std::ptrdiff_t depth = 0;
  std::size_t inside = 0;
  std::size_t outside = 0;
  for (const TextLine& line : lines) {
    const std::string_view text = trim(line.text);
    const std::size_t bracket = text.find_first_of(kOpeningBrackets);
    const std::string_view head = text.substr(0, bracket);
    // `Paris (FR),Lyon (FR)` and `0 1 {}` are edges between names.
    const bool opens =
        bracket != kNowhere && (head.empty() || has("=:", trim(head).back()) ||
                                (text[bracket] == '(' && !has_any(head, " ,;\t") &&
                                 has(text.substr(bracket, text.find(')') - bracket), ',')) ||
                                names_vertices(head));
    if (opens || depth > 0) {
      ++inside;
      depth += std::ranges::count_if(text, [](char c) { return has(kOpeningBrackets, c); }) -
               std::ranges::count_if(text, [](char c) { return has(kClosingBrackets, c); });
    } else if (inside > 0 || Census(text).words < 1 || lines.size() > 3) {
      ++outside;
    }
  }
  return inside > 0 && inside >= outside;
}

void read_literal(std::string_view text, std::optional<InputFormat> format, Builder& builder) {
  LiteralReader(text, format, builder).read();
}

}  // namespace queens::classics::colouring
