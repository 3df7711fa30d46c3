#include "cli/queens/board_options.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/read/reader.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/search/conditions/obstacles.hpp"

namespace queens::cli {
namespace {

using formats::InputForm;

struct NamedForm {
  std::string_view name;
  InputForm form;
};

constexpr auto kInputForms = std::to_array<NamedForm>({
    {"board", InputForm::board},
    {"columns", InputForm::columns},
    {"rows", InputForm::rows},
    {"coords", InputForm::coords},
    {"chess", InputForm::chess},
    {"matrix", InputForm::board},
    {"leetcode", InputForm::board},
    {"json", InputForm::json},
    {"grid", InputForm::board},
    {"fen", InputForm::fen},
    {"regions", InputForm::regions},
    {"param", InputForm::research},
    {"dzn", InputForm::research},
    {"asp", InputForm::research},
});

NamedBoard board_of_size(const BoardOptions& options, int max_size) {
  const int size = static_cast<int>(parse_whole("the board's size", *options.board, 1, max_size));
  if (options.reading.size.value_or(size) != size) {
    throw std::invalid_argument(
        fmt::format("the board's size is {}, but --size says {}", size, *options.reading.size));
  }
  if (options.reading.diagonals) {
    throw std::invalid_argument("--diagonals needs a file that lists diagonals");
  }
  return {size, {size, options.base()}};
}

NamedBoard board_of_file(const BoardOptions& options) {
  formats::Position position = read_file(*options.board, [&](std::string bytes) {
    return read_board(std::move(bytes), options.reading);
  });
  if (position.numbering == formats::Numbering::assumed_from_1) {
    warn_of_base(*options.board, position.line);
  }
  formats::Notation notation{position.board.size, options.base(),
                             position.numbering == formats::Numbering::chess,
                             position.board.regions, std::move(position.region_names)};
  return {std::move(position.board), std::move(notation)};
}

void add_each(std::string_view option, const std::vector<std::string>& arguments,
              formats::Notation& notation, std::vector<Square>& squares) {
  for (const std::string& argument : arguments) {
    try {
      for (const Square square : notation.squares_in(argument)) squares.push_back(square);
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(fmt::format("{}: {}", option, error.what()));
    }
    notation.chess = notation.chess || std::ranges::any_of(argument, is_letter);
  }
}

}  // namespace

void add_condition_options(const Command& command, BoardOptions& options) {
  formats::ReadOptions& reading = options.reading;
  command.list("--place", "SQUARE", "Queens that are already placed: b4, or ROW,COL",
               options.place);
  command.list("--block", "SQUARE", "Squares on which no queen may stand", options.block);
  command.option("--diagonals", "D", "Exclude only the first D diagonals of a CSPLib file",
                 [&reading](const auto& name, const auto& text) {
                   reading.diagonals = parse_whole(name, text, 0, 4ULL * Board::kMaxSize);
                 });
  command.option("--size", "N", "The board's size, where the input has none",
                 [&reading](const auto& name, const auto& text) {
                   reading.size = static_cast<int>(parse_whole(name, text, 1, Board::kMaxSize));
                 });
  command.option("--input-format", choice_names(kInputForms),
                 "Read the file as this, whatever it looks like",
                 [&reading](const auto& name, const auto& text) {
                   reading.form = parse_choice(name, text, kInputForms).form;
                 });
  add_base_option(command, [&reading](int base) { reading.base = base; });
}

void add_board_options(const Command& command, BoardOptions& options) {
  command.argument("BOARD", "A size, or a file with a board; - for standard input",
                   options.board.emplace());
  add_condition_options(command, options);
}

void add_extra_board_options(const Command& command, BoardOptions& options) {
  command.option("--board", "BOARD", "Add this board's size and conditions",
                 [&options](const auto& /*name*/, const auto& text) { options.board = text; });
  add_condition_options(command, options);
}

void add_format_option(const Command& command, std::optional<formats::Format>& format) {
  command.option("--format", choice_names(formats::kFormats),
                 "How to write it (default: board up to size 64, then columns)",
                 [&format](const auto& name, const auto& text) {
                   format = parse_choice(name, text, formats::kFormats).format;
                 });
}

NamedBoard load_board(const BoardOptions& options, SizeLimits limits) {
  const bool empty = options.place.empty() && options.block.empty();
  NamedBoard named = looks_like_number(options.board.value())
                         ? board_of_size(options, empty ? limits.empty : limits.with_conditions)
                         : board_of_file(options);
  add_squares(options, named);
  const int max_size = has_conditions(named.board) ? limits.with_conditions : limits.empty;
  if (named.board.size > max_size) {
    throw std::invalid_argument(fmt::format("{}: the board's size must be from 1 to {}, not {}",
                                            file_name(*options.board), max_size, named.board.size));
  }
  return named;
}

void add_squares(const BoardOptions& options, NamedBoard& named) {
  add_each("--place", options.place, named.notation, named.board.queens);
  add_each("--block", options.block, named.notation, named.board.blocked);
}

void warn_of_base(const std::string& file, std::size_t line) {
  tell(fmt::format(
      "{}, line {}: the list could count from 0 or from 1. It is read as from 1; --base says which",
      file_name(file), line));
}

std::string no_solution(const NamedBoard& named) {
  if (!has_conditions(named.board)) {
    return fmt::format("there is no solution on the {0} x {0} board", named.board.size);
  }
  const std::optional<Obstacle> obstacle = conditions::find_obstacle(named.board);
  return "there is no solution: " +
         (obstacle ? describe(*obstacle, named.notation) : "the search ruled out every placement");
}

Exit report_no_solution(const NamedBoard& named) {
  tell(no_solution(named));
  return Exit::none;
}

}  // namespace queens::cli
