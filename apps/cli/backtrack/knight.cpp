#include <array>
#include <memory>

#include <queens/classics/knight.hpp>

#include "cli/backtrack/question.hpp"
#include "cli/backtrack/squares.hpp"

namespace queens::cli {
namespace {

namespace knight = classics::knight;

constexpr auto kKnightFormats =
    std::to_array<FormatChoice<knight::Format>>({{"board", knight::Format::board},
                                                 {"coords", knight::Format::coords},
                                                 {"chess", knight::Format::chess},
                                                 {"json", knight::Format::json},
                                                 {"svg", knight::Format::svg}});

struct KnightArguments {
  QuestionOptions options;
  std::optional<std::string> from;
  bool closed = false;
};

Exit run_knight(const KnightArguments& arguments) {
  Inquiry inquiry(arguments.options);
  const Question question = inquiry.question();
  knight::Board board = knight::parse_board(arguments.options.input);
  const auto format = inquiry.format(kKnightFormats, knight::Format::board);
  const Notation notation = knight::notation_for(board, format, arguments.options.base);
  if (format == knight::Format::svg && question == Question::list &&
      arguments.options.limit != 1U) {
    throw std::invalid_argument("a picture holds one tour; use solve, or another format");
  }
  board.closed = arguments.closed;
  if (arguments.from) board.start = parse_square("--from", *arguments.from, notation);
  inquiry.why_none = [&] { return knight::why_none(board, notation); };
  if (question == Question::trace)
    return inquiry.traced(knight::lesson(board, {notation.base}, inquiry.language()));
  const auto write = [&](const knight::Tour& tour, const Output& output) {
    knight::write(board, tour, format, output, notation.base);
  };

  if (question == Question::solve)
    return inquiry.solved(knight::solve(board, {inquiry.limits()}), write);
  if (question == Question::list) {
    return inquiry.listed(
        knight::list(board, inquiry.printer(write, format == knight::Format::board),
                     {.limit = arguments.options.limit, .limits = inquiry.limits()}));
  }
  if (question == Question::count) return inquiry.counted(knight::count(board, {inquiry.limits()}));
  const auto best = knight::best(board, {inquiry.limits()});
  return inquiry.optimised(best, write, "at most " + plural(best.answer.bound, "square"));
}

}  // namespace

void add_knight(CommandLine& line) {
  const auto arguments = std::make_shared<KnightArguments>();
  const Command command = line.add("knight", "Find a knight's tour; best visits the most squares",
                                   [=] { return run_knight(*arguments); });
  add_question(command, arguments->options, "ROWSxCOLS", "The board, such as 8x8",
               names_of(kKnightFormats), {"textbook", "warnsdorff"});
  command.option("--from", "SQUARE", "Start here: b1, or ROW,COL",
                 [=](const auto& /*name*/, const auto& text) { arguments->from = text; });
  command.flag("--closed", "End the tour a knight's move from its start", arguments->closed);
  add_base_option(command, [=](int base) { arguments->options.base = base; });
}

}  // namespace queens::cli
