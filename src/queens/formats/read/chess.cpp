// The two notations of chess: squares by name, and Forsyth-Edwards positions.
#include <algorithm>
#include <vector>

#include <queens/notation.hpp>
#include <queens/write.hpp>

#include "queens/formats/read/forms.hpp"
#include "queens/formats/read/lists.hpp"
#include "text/chess_square.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

void read_fen_rank(std::string_view rank, int row, Position& position) {
  const int size = position.board.size;
  long long column = 0;
  while (!rank.empty()) {
    const std::size_t digits = std::min(rank.find_first_not_of("0123456789"), rank.size());
    if (digits > 0) {
      column += to_integer<int>(rank.substr(0, digits)).value_or(size + 1);
    } else if (to_lower(rank.front()) != 'q') {
      throw read_error(position.line, "{} is a piece other than a queen", quote(rank.substr(0, 1)));
    } else if (column++ < size) {
      position.queens.push_back({row, static_cast<int>(column - 1)});
    }
    rank.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  if (column != size) {
    throw read_error(position.line, "rank {} has {}, but the position has {}", size - row,
                     plural(column, "square"), plural(size, "rank"));
  }
}

}  // namespace

void read_chess(Lines lines, const ReadOptions& options, const PositionVisitor& visit) {
  const int largest = options.size.value_or(kMaxChessSize);
  std::vector<FileAndRank> squares;
  const auto add = [&](std::string_view token, std::size_t line) {
    const std::optional<FileAndRank> square = parse_chess(token);
    if (!square) throw read_error(line, "{} is not a square such as b4", quote(token));
    if (largest > kMaxChessSize) {
      throw read_error(line, "chess squares name boards up to size {}, not {}", kMaxChessSize,
                       largest);
    }
    if (std::max(square->file, square->rank) >= largest) {
      throw read_error(line, "{0} is off the {1} x {1} board", quote(token), largest);
    }
    squares.push_back(*square);
  };
  const auto finish = [&](std::size_t line) {
    int size =
        options.size.value_or(static_cast<int>(std::min<std::size_t>(squares.size(), largest)));
    for (const FileAndRank square : squares)
      size = std::max({size, square.file + 1, square.rank + 1});
    Position position{.board = size, .line = line, .numbering = Numbering::chess};
    for (const FileAndRank square : squares) position.queens.push_back(square.on(size));
    squares.clear();
    visit(position);
  };
  ListScanner{.on_token = add, .on_end = finish}.scan(lines);
}

void read_fen(Lines lines, const ReadOptions& options, const PositionVisitor& visit) {
  while (const std::optional<TextLine> line = lines.next_data()) {
    std::string_view fields = line->text;
    std::string_view ranks = take_token(fields, kListPunctuation);
    if (ranks.empty()) continue;
    const auto size = std::ranges::count(ranks, '/') + 1;
    require_size(size, kMaxDrawnSize, options, line->number);
    Position position{.board = static_cast<int>(size), .line = line->number};
    if (size <= kMaxChessSize) position.numbering = Numbering::chess;
    for (int row = 0; row < size; ++row) read_fen_rank(take_token(ranks, "/"), row, position);
    visit(position);
  }
}

}  // namespace queens::formats
