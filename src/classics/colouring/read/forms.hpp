// The forms in which graphs are written. Each `is_` looks at a text's first lines, and each `read_`
// takes all of it or throws ReadError.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "classics/colouring/read/builder.hpp"
#include "text/lines.hpp"

namespace queens::classics::colouring {

bool is_dimacs(std::string_view text);
void read_dimacs(std::string_view text, Builder& builder);
void read_matrix_market(std::string_view text, Builder& builder);

/// A judge's input: the numbers of vertices and of edges, and then the edges. It throws if the
/// text could as well be edges alone.
bool is_counted(std::string_view text, const formats::Sample& sample, Builder& builder);
void read_counted(std::string_view text, Builder& builder);

bool is_dot(std::string_view text);
void read_dot(std::string_view text, Builder& builder);

bool is_matrix(const formats::Sample& sample);
void read_matrix(std::string_view text, Builder& builder);

/// What programs print: tuples, facts, dictionaries and nested lists.
bool is_literal(const formats::Sample& sample);
void read_literal(std::string_view text, std::optional<InputFormat> format, Builder& builder);

/// `A-B`, `A -> B`.
bool is_links(const formats::Sample& sample);
void read_links(std::string_view text, const formats::Sample& sample, Builder& builder);

/// A vertex and its neighbours on each line, with or without a colon between.
bool is_adjacency(const formats::Sample& sample);
void read_adjacency(std::string_view text, const formats::Sample& sample, Builder& builder);

/// A table with an edge on each row.
void read_edges(std::string_view text, const formats::Sample& sample, Builder& builder);

/// The sample's lines that are neither comments nor rules, without comments at their ends.
std::vector<formats::TextLine> data_lines(const formats::Sample& sample);

/// If the line is just two short runs of digits with `between` them. Most large files are so.
std::optional<std::pair<std::string_view, std::string_view>> two_numbers(std::string_view line,
                                                                         char between);

}  // namespace queens::classics::colouring
