#include "queens/formats/read/reader.hpp"

#include <utility>

#include "queens/formats/read/forms.hpp"
#include "queens/formats/read/recognise.hpp"
#include "queens/formats/read/regions.hpp"
#include "queens/formats/read/statements.hpp"
#include "text/decode.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

char32_t spell_board(char32_t c) {
  const auto among = [c](std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
  };
  if (among(U"♛♕👑")) return U'Q';
  if (among(U"·•∙⋅")) return U'.';
  return spell_rules(c);
}

void take_size(Lines& lines, ReadOptions& options) {
  if (const std::optional<int> size = take_size_line(lines)) {
    require_size(*size, Board::kMaxSize, options, lines.lines_read());
    options.size = size;
  }
}

void read_text(std::string_view text, ReadOptions options, const PositionVisitor& visit) {
  const auto visit_one = [&](Position position) { visit(position); };
  if (!options.form && is_research(text)) options.form = InputForm::research;
  Lines lines(text);
  if (options.form != InputForm::research) take_size(lines, options);
  switch (const InputForm form = options.form ? *options.form : recognise(lines)) {
    case InputForm::board:
      return read_drawn(lines, options, visit);
    case InputForm::columns:
    case InputForm::rows:
    case InputForm::coords:
      return read_numbers(lines, form, options, visit);
    case InputForm::chess:
      return read_chess(lines, options, visit);
    case InputForm::json:
      return read_json(lines, options, visit);
    case InputForm::fen:
      return read_fen(lines, options, visit);
    case InputForm::regions:
      return visit_one(LabelGrid(lines).regions(options));
    case InputForm::research:
      return visit_one(read_research(text, 1, /*json=*/false, options));
  }
}

Position read_only_position(std::string_view text, const ReadOptions& options) {
  std::optional<Position> only;
  read_text(text, options, [&](Position& position) {
    if (only) throw ReadError(position.line, "a second board starts here, but one is wanted");
    only = std::move(position);
  });
  if (only) return std::move(*only);
  Lines lines(text);
  const std::optional<int> size = take_size_line(lines);
  if (!size || !has_only(lines.rest(), " \t\n")) throw ReadError(0, "there is no board in it");
  return {.board = *size};
}

Position recognise_board(std::string_view text, ReadOptions options) {
  if (options.form || is_research(text)) return read_only_position(text, options);
  const std::optional<int> lone = to_integer<int>(trim(text, " \t\n"));
  if (lone > 1 && !options.size) {
    require_size(*lone, Board::kMaxSize, options, 1);
    return {.board = *lone};
  }
  const Lines lines(text);
  if (recognise(lines) == InputForm::json) return read_only_position(text, options);
  const LabelGrid grid(lines);
  if (!grid.is_likely()) return read_only_position(text, options);
  try {
    return grid.regions(options);
  } catch (const ReadError& not_regions) {
    // The labels may only be those of a board's rows and columns.
    try {
      options.form = InputForm::board;
      return read_only_position(text, options);
    } catch (const ReadError&) {
      throw not_regions;
    }
  }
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

void read_positions(std::string bytes, const ReadOptions& options, const PositionVisitor& visit) {
  bool found = false;
  read_text(decode(std::move(bytes), spell_board), options, [&](Position& position) {
    found = true;
    visit(position);
  });
  if (!found) throw ReadError(0, "there is no board or placement in it");
}

Position read_board(std::string bytes, const ReadOptions& options) {
  Position position = recognise_board(decode(std::move(bytes), spell_board), options);
  if (options.diagonals > position.diagonals) {
    throw ReadError(0, "it lists {}, but --diagonals asks for {}",
                    plural(position.diagonals, "diagonal"), *options.diagonals);
  }
  position.board.queens = std::exchange(position.queens, {});
  return position;
}

}  // namespace queens::formats
