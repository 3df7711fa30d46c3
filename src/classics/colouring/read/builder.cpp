#include "classics/colouring/read/builder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

std::optional<int> small_number(std::string_view name) {
  constexpr std::size_t kMostDigits = 7;
  if (name.size() > kMostDigits || !is_digits(name) || (name.size() > 1 && name[0] == '0'))
    return std::nullopt;
  return to_integer<int>(name);
}

/// Full-width digits are a number like any other.
std::string key_of(std::string_view name) {
  const std::string plain = folded(name);
  return is_digits(plain) ? plain : normalised(name);
}

bool has_arrow(std::string_view name) {
  return std::ranges::any_of(std::array{"->", "<-", "--", "→", "↔"},
                             [&](std::string_view arrow) { return has(name, arrow); });
}

bool has_unmatched_bracket(std::string_view name) {
  return std::ranges::any_of(std::array{"()", "[]", "{}"}, [&](std::string_view pair) {
    return std::ranges::count(name, pair[0]) != std::ranges::count(name, pair[1]);
  });
}

}  // namespace

std::optional<int> Builder::find(std::string_view name) const {
  if (const std::optional<int> number = small_number(name)) {
    const bool known = *number < std::ssize(by_number_) && by_number_[*number] >= 0;
    return known ? std::optional(by_number_[*number]) : std::nullopt;
  }
  const std::string key = key_of(name);
  if (small_number(key)) return find(key);
  const auto found = by_name_.find(key);
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

int Builder::vertex(std::string_view name, std::size_t line) {
  if (const std::optional<int> known = find(name)) return *known;
  if (name.empty()) throw read_error(line, "a vertex has no name");
  const int added = graph_.vertices;
  set_vertices(added + 1, line);
  graph_.names.push_back(printable(name));
  first_lines_.push_back(line);
  std::string key = key_of(name);
  if (const std::optional<int> number = small_number(key)) {
    if (*number >= std::ssize(by_number_)) by_number_.resize(*number + 1, -1);
    by_number_[*number] = added;
  } else {
    by_name_.emplace(std::move(key), added);
  }
  return added;
}

void Builder::show_as(int vertex, std::string_view name) { graph_.names[vertex] = printable(name); }

void Builder::set_vertices(long long count, std::size_t line) {
  if (count > Graph::kMaxVertices)
    throw read_error(line, "there are more than {} vertices", Graph::kMaxVertices);
  graph_.vertices = static_cast<int>(count);
}

void Builder::add_edge(int one, int other, std::size_t line) {
  if (graph_.edges.size() == Graph::kMaxEdges)
    throw read_error(line, "there are more than {} edges", Graph::kMaxEdges);
  if (one == other && graph_.first_loop_line == 0) graph_.first_loop_line = line;
  graph_.edges.emplace_back(one, other);
}

void Builder::add_edge(std::string_view one, std::string_view other, std::size_t line) {
  const int first = vertex(one, line);
  add_edge(first, vertex(other, line), line);
}

void Builder::skip(const formats::TextLine& line, std::string_view form,
                   std::string_view expected) {
  const std::string_view text = trim_spaces(line.text);
  if (text.empty() || formats::is_comment(text) || formats::is_rule(text)) return;
  if (!formats::is_prose(text)) {
    throw read_error(Setting::input_format, line.number, "this looks like {}, but {} is not {}",
                     form, quote(text), expected);
  }
  // Above the data it is a title.
  if (!graph_.edges.empty()) leave_out(line.number, fmt::format("is not {}", expected));
}

void Builder::question_names(bool named_form) {
  std::unordered_map<std::string, std::size_t> spellings;
  bool told = false;
  for (std::size_t i = 0; i < graph_.names.size(); ++i) {
    const std::string& name = graph_.names[i];
    const bool odd = has_arrow(name) || has_any(name, "()[]{}");
    const bool broken = has_arrow(name) || has_unmatched_bracket(name) || graph_.edges.empty();
    if (odd && broken && !named_form) {
      throw read_error(Setting::input_format, first_lines_[i],
                       "{} would be a vertex's name, so this is not a form that can be read",
                       quote(name));
    }
    if (odd && !named_form && !std::exchange(told, true))
      note({quote(name) + " is read as one vertex's name", first_lines_[i]});
    if (is_digits(name) || told) continue;
    const auto [earlier, is_new] = spellings.emplace(caseless(folded(trim(name, "."))), i);
    if (is_new) continue;
    told = true;
    note({fmt::format("{} and {} are read as two vertices", quote(graph_.names[earlier->second]),
                      quote(name)),
          first_lines_[i]});
  }
}

Graph Builder::finish(bool named_form, const Notify& notify) {
  if (graph_.vertices == 0) throw read_error(0, "there is no graph in it");
  question_names(named_form);
  if (graph_.edges.empty() && !graph_.names.empty()) {
    note({fmt::format("it is read as a graph with no edges, whose first vertex is {}",
                      quote(graph_.names.front())),
          0,
          {Setting::input_format}});
  }
  left_out_.finish();
  if (notify) std::ranges::for_each(notices_, std::cref(notify));
  return std::move(graph_);
}

}  // namespace queens::classics::colouring
