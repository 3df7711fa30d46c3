// Graphviz's DOT language. Directions and attributes are passed over, but for a vertex's label.
#include <algorithm>
#include <map>
#include <set>

#include "classics/colouring/read/forms.hpp"
#include "text/error.hpp"
#include "text/tokens.hpp"

namespace queens::classics::colouring {
namespace {

using namespace formats;

/// Moves past `graph NAME {`. Titles may come first, as may the number that `best` prints.
bool take_opening(Tokens& tokens) {
  constexpr int kEnoughToTell = 200;
  for (int seen = 0; seen < kEnoughToTell && !tokens.at_end(); ++seen) {
    if (!is_among(lower_case(tokens.take().text), "graph digraph")) continue;
    if (!tokens.take_string() && tokens.peek().kind != Token::Kind::sign) tokens.take();
    if (tokens.take_if('{')) return true;
  }
  return false;
}

class DotReader {
 public:
  DotReader(std::string_view text, Builder& builder)
      : tokens_(text, Tokens::Comments::skipped), builder_(builder) {}

  void read() {
    if (!take_opening(tokens_)) throw read_error(0, "it has no 'graph {{' of the DOT language");
    read_block(0);
    if (!tokens_.at_end() && !tokens_.rest().starts_with("```"))
      throw read_error(tokens_.peek().line, "{} comes after the graph's end",
                       describe(tokens_.peek()));
    // Labels are shown in place of names only if they tell the vertices apart.
    std::set<std::string> shown;
    for (const auto& entry : labels_) shown.insert(entry.second);
    if (std::ssize(shown) != builder_.graph().vertices) return;
    for (const auto& [vertex, label] : labels_) builder_.show_as(vertex, label);
  }

 private:
  using Vertices = std::vector<int>;

  [[noreturn]] void refuse(std::string_view expected) const {
    throw read_error(tokens_.peek().line, "this is DOT, but it has {} in place of {}",
                     describe(tokens_.peek()), expected);
  }

  std::string take_name() {
    if (tokens_.peek().is('"')) {
      if (std::optional<std::string> name = tokens_.take_string()) return std::move(*name);
    }
    std::string name;
    while (tokens_.peek().is_any_of("-.") && name.size() < 2) name += tokens_.take().text;
    const Token& next = tokens_.peek();
    if (tokens_.at_end() || (next.kind == Token::Kind::sign && is_ascii(next.text[0])))
      refuse("a name");
    return name.append(tokens_.take().text);
  }

  /// Returns the label, if there is one.
  std::optional<std::string> take_attributes() {
    std::optional<std::string> label;
    while (tokens_.take_if('[')) {
      while (!tokens_.take_if(']')) {
        if (tokens_.at_end()) refuse("']'");
        if (tokens_.take_string()) continue;
        if (tokens_.take().text != "label" || !tokens_.take_if('=')) continue;
        if (!tokens_.peek().is('<')) label = take_name();
      }
    }
    return label;
  }

  bool take_link() {
    if (!tokens_.rest().starts_with("--") && !tokens_.rest().starts_with("->")) return false;
    tokens_.take();
    tokens_.take();
    return true;
  }

  /// One end of an edge: a vertex, several with commas between, or all those in braces.
  Vertices take_end(int depth) {
    if (equal_ignoring_case(tokens_.peek().text, "subgraph")) {
      tokens_.take();
      if (!tokens_.peek().is('{')) take_name();
    }
    if (tokens_.take_if('{')) return read_block(depth + 1);
    Vertices vertices;
    do {
      const std::size_t line = tokens_.peek().line;
      vertices.push_back(builder_.vertex(take_name(), line));
      while (tokens_.take_if(':')) take_name();  // A port.
    } while (tokens_.take_if(','));
    return vertices;
  }

  /// Takes `node [shape=box]` or `rankdir=LR`.
  bool take_setting() {
    if (is_among(lower_case(tokens_.peek().text), "graph node edge")) {
      tokens_.take();
      take_attributes();
      return true;
    }
    Tokens ahead = tokens_;
    if (!ahead.take_string()) ahead.take();
    if (!ahead.take_if('=')) return false;
    tokens_ = ahead;
    take_name();
    return true;
  }

  Vertices read_block(int depth) {
    constexpr int kDeepest = 50;
    if (depth > kDeepest) throw read_error(tokens_.peek().line, "braces are nested too deeply");
    std::set<int> inside;
    while (!tokens_.take_if('}')) {
      if (tokens_.take_if(';') || take_setting()) continue;
      Vertices from = take_end(depth);
      bool is_edge = false;
      while (true) {
        if (depth > 0) inside.insert(from.begin(), from.end());
        const std::size_t line = tokens_.peek().line;
        if (!take_link()) break;
        is_edge = true;
        Vertices to = take_end(depth);
        for (const int one : from) {
          for (const int other : to) builder_.add_edge(one, other, line);
        }
        from = std::move(to);
      }
      const std::optional<std::string> label = take_attributes();
      if (label && !is_edge && from.size() == 1) labels_[from.front()] = *label;
    }
    return {inside.begin(), inside.end()};
  }

  Tokens tokens_;
  Builder& builder_;
  std::map<int, std::string> labels_;
};

}  // namespace

bool is_dot(std::string_view text) {
  Tokens tokens(text, Tokens::Comments::skipped);
  return take_opening(tokens);
}

void read_dot(std::string_view text, Builder& builder) { DotReader(text, builder).read(); }

}  // namespace queens::classics::colouring
