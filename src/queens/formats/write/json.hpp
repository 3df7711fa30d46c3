// The JSON that other writers hand over, so that only one of them needs the JSON library.
#pragma once

#include <string>

#include <queens/marking.hpp>
#include <queens/types.hpp>

#include "queens/formats/write/diagram.hpp"

namespace queens::formats {

/// One object, which read_board() reads.
std::string position_to_json(const Board& board, const Diagram& diagram);

std::string mark_to_json(const Mark& mark, bool distinct);

}  // namespace queens::formats
