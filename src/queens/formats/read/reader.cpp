#include <utility>

#include "queens/board/request.hpp"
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
  if (!options.format && is_research(text)) options.format = InputFormat::research;
  Lines lines(text);
  if (options.format != InputFormat::research) take_size(lines, options);
  switch (const InputFormat form = options.format ? *options.format : recognise(lines)) {
    case InputFormat::board:
      return read_drawn(lines, options, visit);
    case InputFormat::columns:
    case InputFormat::rows:
    case InputFormat::coords:
      return read_numbers(lines, form, options, visit);
    case InputFormat::chess:
      return read_chess(lines, options, visit);
    case InputFormat::json:
      return read_json(lines, options, visit);
    case InputFormat::fen:
      return read_fen(lines, options, visit);
    case InputFormat::regions:
      return visit_one(LabelGrid(lines).regions(options));
    case InputFormat::research:
      return visit_one(read_research(text, 1, /*json=*/false, options));
  }
}

Position read_only_position(std::string_view text, const ReadOptions& options) {
  std::optional<Position> only;
  read_text(text, options, [&](Position& position) {
    if (only) throw read_error(position.line, "a second board starts here, but one is wanted");
    only = std::move(position);
  });
  if (only) return std::move(*only);
  Lines lines(text);
  const std::optional<int> size = take_size_line(lines);
  if (!size || !has_only(lines.rest(), " \t\n")) throw read_error(0, "there is no board in it");
  return {.board = *size};
}

Position recognise_board(std::string_view text, ReadOptions options) {
  if (options.format || is_research(text)) return read_only_position(text, options);
  const std::optional<int> lone = to_integer<int>(trim(text, " \t\n"));
  if (lone > 1 && !options.size) {
    require_size(*lone, Board::kMaxSize, options, 1);
    return {.board = *lone};
  }
  const Lines lines(text);
  if (recognise(lines) == InputFormat::json) return read_only_position(text, options);
  const LabelGrid grid(lines);
  if (!grid.is_likely()) return read_only_position(text, options);
  try {
    return grid.regions(options);
  } catch (const ReadError& not_regions) {
    // The labels may only be those of a board's rows and columns.
    try {
      options.format = InputFormat::board;
      return read_only_position(text, options);
    } catch (const ReadError&) {
      throw not_regions;
    }
  }
}

}  // namespace

void require_size(long long size, int max_size, const ReadOptions& options, std::size_t line) {
  if (size < 1 || size > max_size) {
    throw read_error(line, "this form holds boards from size 1 to {}, not {}", max_size, size);
  }
  if (options.size && size != *options.size) {
    throw read_error(line, "this board has size {}, but the stated size is {}", size,
                     *options.size);
  }
}

}  // namespace queens::formats

namespace queens {
namespace {

void validate(const ReadOptions& options) {
  if (options.size) validate(Board(*options.size), Board::kMaxSize, "reading");
  if (options.base) validate_base(*options.base);
}

void warn_of_base(const formats::Position& position, const ReadOptions& options) {
  if (!options.notify) return;
  options.notify({"the list could count from 0 or from 1. It is read as from 1",
                  position.line,
                  {Setting::base}});
}

}  // namespace

void read_placements(std::string_view text, const std::function<void(const Placement&)>& visit,
                     const ReadOptions& options) {
  validate(options);
  bool found = false;
  bool warned = false;
  formats::read_text(
      formats::decode(std::string(text), formats::spell_board), options,
      [&](formats::Position& position) {
        found = true;
        if (position.numbering == Numbering::assumed_from_1 && !std::exchange(warned, true))
          warn_of_base(position, options);
        visit({std::move(position.board), std::move(position.queens), position.line,
               position.numbering});
      });
  if (!found) throw read_error(0, "there is no board or placement in it");
}

NamedBoard read_board(std::string_view text, const ReadOptions& options) {
  validate(options);
  formats::Position position =
      formats::recognise_board(formats::decode(std::string(text), formats::spell_board), options);
  if (options.diagonals > position.diagonals) {
    throw read_error(Setting::diagonals, 0, "it lists {}, but {} are asked for",
                     plural(position.diagonals, "diagonal"), *options.diagonals);
  }
  if (position.numbering == Numbering::assumed_from_1) warn_of_base(position, options);
  position.board.queens = std::move(position.queens);
  Notation notation{position.board.size, options.base.value_or(1),
                    position.numbering == Numbering::chess, position.board.regions,
                    std::move(position.region_names)};
  return {std::move(position.board), std::move(notation)};
}

}  // namespace queens
