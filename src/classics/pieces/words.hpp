// The names of the pieces, in any language.
#pragma once

#include <cstddef>
#include <string>

#include <queens/classics/pieces.hpp>

#include "text/phrase.hpp"
#include "text/settings.hpp"

namespace queens::classics::pieces {

/// "rook".
inline Phrase noun_for(Piece piece) {
  return phrase(std::string("noun.chessman.").append(name_in(kPieceNames, piece)));
}

/// "3 rooks".
inline Phrase so_many(std::size_t number, Piece piece) {
  return counted(number, std::string("lesson.pieces.name.").append(name_in(kPieceNames, piece)));
}

}  // namespace queens::classics::pieces
