#include "classics/knight/knight.hpp"

#include <fmt/format.h>

#include <memory>

#include "classics/common/writers.hpp"
#include "cli/backtrack/question.hpp"
#include "cli/backtrack/squares.hpp"
#include "cli/common/values.hpp"

namespace queens::cli {
namespace {

using classics::KnightsBoard;
using classics::Tour;
namespace knight = classics::knight;

struct KnightArguments {
  QuestionOptions options;
  std::optional<std::string> from;
  bool closed = false;
};

KnightsBoard parse_board(std::string text) {
  if (const std::size_t times = text.find("×"); times != std::string::npos)
    text.replace(times, std::string_view("×").size(), "x");
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [](std::string_view digits) {
    return static_cast<int>(
        parse_whole("each side of a board such as 8x8", trim(digits), 1, knight::kMaxSquares));
  };
  const KnightsBoard board{side(text.substr(0, cross)), side(text.substr(cross + 1))};
  if (board.rows > knight::kMaxSquares / board.columns) {
    throw std::invalid_argument(
        fmt::format("the board may have at most {} squares", knight::kMaxSquares));
  }
  return board;
}

Exit run_knight(const KnightArguments& arguments) {
  Inquiry inquiry(arguments.options);
  KnightsBoard board = parse_board(arguments.options.input);
  const std::string_view format =
      arguments.options.format.empty() ? "board" : arguments.options.format;
  const formats::Notation notation{.size = board.rows,
                                   .base = arguments.options.base,
                                   .chess = format == "chess",
                                   .width = board.columns};
  if (notation.chess && board.columns > formats::kMaxChessSize) {
    throw std::invalid_argument(
        fmt::format("the chess format has letters for only {} columns; use --format coords",
                    formats::kMaxChessSize));
  }
  if (format == "svg" && inquiry.question() == Question::list && arguments.options.limit != 1U) {
    throw std::invalid_argument("a picture holds one tour; use solve, or another format");
  }
  board.closed = arguments.closed;
  if (arguments.from) board.start = parse_square("--from", *arguments.from, notation);
  inquiry.why_none = [&] {
    return fmt::format("there is no {}tour of the {} x {} board{}: {}",
                       board.closed ? "closed " : "", board.rows, board.columns,
                       board.start ? " from " + notation.name(*board.start) : "",
                       knight::impossibility(board).value_or("the search ruled out every path"));
  };
  const auto write = [&](const Tour& tour, formats::Sink& sink) {
    if (format == "board") return formats::write_numbered(board, tour, sink);
    format == "svg" ? formats::write_svg(board, tour, sink)
                    : write_squares(tour, notation, format == "json", sink);
  };

  if (inquiry.question() == Question::count)
    return inquiry.counted(knight::count(board, inquiry.effort()));
  if (inquiry.question() == Question::list) {
    return inquiry.listed(knight::list(board, inquiry.effort(), [&](const Tour& tour) {
      return inquiry.add([&](formats::Sink& sink) { write(tour, sink); }, format == "board");
    }));
  }
  const auto found = (inquiry.question() == Question::best ? knight::best : knight::solve)(
      board, inquiry.effort());
  const Inquiry::Write answer = Inquiry::writing(found.answer, write);
  if (inquiry.question() == Question::solve) return inquiry.solved(found.finished, answer);
  return inquiry.optimised(found.finished, found.answer ? found.answer->size() : 0, answer,
                           "at most " + plural(found.bound, "square"));
}

}  // namespace

void add_knight(CommandLine& line) {
  const auto arguments = std::make_shared<KnightArguments>();
  const Command command = line.add("knight", "Find a knight's tour; best visits the most squares",
                                   [=] { return run_knight(*arguments); });
  add_question(command, arguments->options, "ROWSxCOLS", "The board, such as 8x8",
               {"board", "coords", "chess", "json", "svg"});
  command.option("--from", "SQUARE", "Start here: b1, or ROW,COL",
                 [=](const auto& /*name*/, const auto& text) { arguments->from = text; });
  command.flag("--closed", "End a move away from the start", arguments->closed);
  add_base_option(command, [=](int base) { arguments->options.base = base; });
}

}  // namespace queens::cli
