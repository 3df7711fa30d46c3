#include "formats/read/reader.hpp"

#include <utility>

#include "formats/read/decode.hpp"
#include "formats/read/error.hpp"
#include "formats/read/forms.hpp"
#include "formats/read/recognise.hpp"

namespace queens::formats {
namespace {

char32_t spell_board(char32_t c) {
  const auto among = [c](std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
  };
  if (among(U"♛♕👑")) return U'Q';
  if (among(U"·•∙⋅")) return U'.';
  if (among(U"“”‘’")) return U'"';
  if (among(U"│┃║")) return U'|';
  return c >= U'─' && c <= U'╿' ? U'+' : c;
}

}  // namespace

void require_size(long long size, int max_size, const ReadOptions& options, std::size_t line) {
  if (size < 1 || size > max_size) {
    throw ReadError(line, "this form holds boards from size 1 to {}, not {}", max_size, size);
  }
  if (options.size && size != *options.size) {
    throw ReadError(line, "this board has size {}, but the stated size is {}", size, *options.size);
  }
}

void read_positions(std::string bytes, ReadOptions options, const PositionVisitor& visit) {
  const std::string text = decode(std::move(bytes), spell_board);
  Lines lines(text);
  if (const std::optional<int> size = take_size_line(lines)) {
    require_size(*size, Board::kMaxSize, options, lines.lines_read());
    options.size = size;
  }

  bool found = false;
  const PositionVisitor note_and_visit = [&](Position& position) {
    found = true;
    visit(position);
  };
  switch (const InputForm form = options.form ? *options.form : recognise(lines)) {
    case InputForm::board:
      read_drawn(lines, options, note_and_visit);
      break;
    case InputForm::columns:
    case InputForm::rows:
    case InputForm::coords:
      read_numbers(lines, form, options, note_and_visit);
      break;
    case InputForm::chess:
      read_chess(lines, options, note_and_visit);
      break;
    case InputForm::json:
      read_json(lines, options, note_and_visit);
      break;
    case InputForm::fen:
      read_fen(lines, options, note_and_visit);
      break;
  }
  if (!found) throw ReadError(0, "there is no board or placement in it");
}

}  // namespace queens::formats
