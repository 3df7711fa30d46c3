// The forms in which graphs are written. Each `is_` looks at a text's first lines, and throws
// ReadError if they fit a plainer form as well. Each `read_` takes all of it or throws ReadError.
#pragma once

#include <string>
#include <string_view>

#include "classics/colouring/read/builder.hpp"
#include "text/lines.hpp"

namespace queens::classics::colouring {

/// The first lines of a text, without comments.
using Opening = formats::Sample;

/// Empty if the whole line is one: it starts with `#`, `%` or `//`, or is a rule or a code fence.
std::string_view before_comment(std::string_view line);
/// With an `x` for each byte that is inside quotes, so that a search finds no sign in a name.
std::string masked(std::string_view line);
bool is_weight(std::string_view text);

bool is_dimacs(std::string_view text);
void read_dimacs(std::string_view text, Builder& builder);
void read_matrix_market(std::string_view text, Builder& builder);
bool is_counted(std::string_view text, const Opening& opening);
void read_counted(std::string_view text, Builder& builder);
bool is_dot(std::string_view text);
void read_dot(std::string_view text, Builder& builder);
bool is_matrix(const Opening& opening);
void read_matrix(std::string_view text, Builder& builder);
bool is_literal(const Opening& opening);
void read_literal(std::string_view text, const Opening& opening, Builder& builder);
/// Edges, links or lists of neighbours, typed a line at a time.
void read_lines(std::string_view text, Opening opening, Builder& builder);

}  // namespace queens::classics::colouring
