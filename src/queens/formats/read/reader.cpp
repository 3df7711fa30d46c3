// The public readers. JSON and published instances say what they are; the rest is recognised.
#include <utility>

#include "queens/board/request.hpp"
#include "queens/formats/read/readers.hpp"
#include "queens/formats/read/solvers.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

Contents read_positions(const CleanText& text, const Reading& reading) {
  const std::string_view plain = text.plain();
  std::optional<InputFormat> format = reading.options.format;
  if (const std::optional<Solver> solver = format ? std::nullopt : solver_behind(plain))
    return read_solver_output(*solver, plain, reading);
  if (!format && is_research(plain)) format = InputFormat::research;
  if (!format && is_json(plain)) format = InputFormat::json;
  std::optional<Position> only;
  if (format == InputFormat::research) only = read_research(plain, reading);
  if (format == InputFormat::regions) only = read_regions(text.as_typed(), reading);
  if (format == InputFormat::holes) only = read_holes(plain, reading);
  if (only) {
    reading.visit(*only);
  } else if (format == InputFormat::json) {
    return read_json(plain, reading);
  } else {
    return read_by_lines(plain, reading);
  }
  return {};
}

/// The one position in a text, read as placements are.
Position read_only_position(const CleanText& text, Reading reading) {
  std::optional<Position> only;
  reading.visit = keep_only(only);
  const Contents contents = read_positions(text, reading);
  if (only) return std::move(*only);
  // With a size and nothing else it is the empty board. Words beside it might be conditions.
  const bool has_size = contents.size && (contents.empty_list || has_any(text.plain(), "=:xX"));
  if (!has_size || contents.has_notes) throw read_error(0, "there is no board in it");
  return {{.board = *contents.size}};
}

/// The one board in a text, in any form.
Position recognise_board(const CleanText& text, Reading reading) {
  const std::string_view plain = text.plain();
  if (reading.options.format || solver_behind(plain) || is_research(plain))
    return read_only_position(text, std::move(reading));
  const std::optional<int> lone = to_integer<int>(trim(plain, " \t\n"));
  if (lone > 1 && !reading.options.size) {
    reading.require_size(*lone, Board::kMaxSize, 1);
    return {{.board = *lone}};
  }
  if (std::optional<Position> holes = read_holes(plain, reading)) return std::move(*holes);
  if (std::optional<Position> regions = read_regions(text.as_typed(), reading))
    return std::move(*regions);
  if (has(plain.substr(0, 1 << 12), "?starbattle/"))
    throw read_error(0, "a puzz.link address can't be read: only a grid of regions, with one star");
  return read_only_position(text, std::move(reading));
}

/// Returns `read(the clean text, reading)`, once the options and the text have passed the common
/// checks.
auto read_checked(std::string_view text, const Reading& reading, const auto& read) {
  const ReadOptions& options = reading.options;
  if (options.size) validate(Board(*options.size), Board::kMaxSize, "reading");
  if (options.base) validate_base(*options.base);
  return read_clean(text, [&](const CleanText& clean) {
    if (options.format.value_or(InputFormat::regions) == InputFormat::regions)
      refuse_queens_on_regions(clean.plain());
    return read(clean, reading);
  });
}

}  // namespace

std::function<void(Position&)> keep_only(std::optional<Position>& only) {
  return [&only](Position& position) {
    if (only) throw read_error(position.line, "a second board starts here, but one is wanted");
    only = std::move(position);
  };
}

ReadError doubt_of_base(std::size_t line) {
  return two_readings(Setting::base, line, "these squares", {"counted from 0", "0"},
                      {"from 1", "1"});
}

Contents read_answers(std::string_view text, const std::function<void(Placement&)>& visit,
                      Reading reading) {
  bool found = false;
  reading.visit = [&](Position& position) {
    found = true;
    visit(position);
  };
  if (reading.misfit) {
    reading.misfit = [&](const Notice& notice) {
      found = true;
      Placement nothing{.board = 0, .line = notice.line, .flaw = notice};
      visit(nothing);
    };
  }
  const Contents contents = read_checked(text, reading, read_positions);
  if (found || (contents.empty_list && contents.size)) return contents;
  if (contents.crash) throw ReadError(*contents.crash);
  if (!contents.empty_list) throw read_error(0, "there is no board or placement in it");
  throw read_error(Setting::size, 0, "it lists no solution, which is right for sizes 2 and 3 only");
}

}  // namespace queens::formats

namespace queens {

void read_placements(std::string_view text, const std::function<void(const Placement&)>& visit,
                     const ReadOptions& options) {
  formats::read_answers(text, visit, {options});
}

NamedBoard read_board(std::string_view text, const ReadOptions& options) {
  using namespace formats;
  Position position = read_checked(text, {options, Purpose::board}, recognise_board);
  if (options.diagonals > position.diagonals) {
    throw read_error(Setting::diagonals, 0, "it lists {}, but {} are asked for",
                     plural(position.diagonals, "diagonal"), *options.diagonals);
  }
  if (position.numbering == Numbering::assumed_from_1) throw doubt_of_base(position.line);
  position.board.queens = std::move(position.queens);
  Notation notation{position.board.size, options.base.value_or(1),
                    position.numbering == Numbering::chess, position.board.regions,
                    std::move(position.region_names)};
  return {std::move(position.board), std::move(notation)};
}

}  // namespace queens
