// The classic problems' answers, as text. Each ends with a line break.
#pragma once

#include <string>
#include <vector>

#include "classics/common/problems.hpp"
#include "text/sink.hpp"

namespace queens::formats {

/// In double quotes, for JSON and for Graphviz. The text has no control characters.
std::string in_quotes(std::string_view text);

/// A graph for Graphviz, with each vertex filled in its colour.
void write_dot(const classics::Graph& graph, const std::vector<std::string>& names,
               const classics::Colouring& colouring, Sink& sink);

/// Each square has its number in the tour, from 1, or a dot.
void write_numbered(const classics::KnightsBoard& board, const classics::Tour& tour, Sink& sink);
void write_svg(const classics::KnightsBoard& board, const classics::Tour& tour, Sink& sink);

/// With # for walls, and * along the path from S to E.
void write_drawn(const classics::Maze& maze, const classics::Path& path, Sink& sink);

std::vector<Square> squares_along(Square from, const classics::Path& path);

}  // namespace queens::formats
