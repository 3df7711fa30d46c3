#include <array>
#include <memory>

#include <queens/classics/sudoku.hpp>

#include "cli/backtrack/problems.hpp"
#include "cli/backtrack/question.hpp"
#include "cli/common/streams.hpp"

namespace queens::cli {
namespace {

namespace sudoku = classics::sudoku;

constexpr auto kSudokuFormats =
    std::to_array<FormatChoice<sudoku::Format>>({{"rows", sudoku::Format::rows},
                                                 {"line", sudoku::Format::line},
                                                 {"json", sudoku::Format::json},
                                                 {"svg", sudoku::Format::svg}});

constexpr auto kSudokuInputs = std::to_array<FormatChoice<sudoku::InputFormat>>(
    {{"rows", sudoku::InputFormat::rows}, {"line", sudoku::InputFormat::line}});

struct SudokuArguments {
  QuestionOptions options;
  std::optional<sudoku::InputFormat> input_format;
};

Exit run_sudoku(const SudokuArguments& arguments) {
  Inquiry inquiry(arguments.options);
  const Question question = inquiry.question();
  if (question == Question::best)
    throw std::invalid_argument("no solution of a Sudoku is better than another: ask for solve");
  const std::string& file = arguments.options.input;
  const sudoku::Grid puzzle =
      read_file(file, arguments.options.encoding, [&](std::string_view text) {
        return sudoku::read(text,
                            {.notify = notices_about(file), .format = arguments.input_format});
      });
  inquiry.why_none = [&] { return sudoku::why_none(puzzle); };
  if (question == Question::trace)
    return inquiry.traced(sudoku::lesson(puzzle, inquiry.language()));
  const auto format = inquiry.format(kSudokuFormats, sudoku::Format::rows);
  if (format == sudoku::Format::svg && question == Question::list && arguments.options.limit != 1U)
    throw std::invalid_argument("a picture holds one solution; use solve, or another format");
  const auto write = [&](const sudoku::Grid& solution, const Output& output) {
    sudoku::write(puzzle, solution, format, output);
  };

  if (question == Question::solve)
    return inquiry.solved(sudoku::solve(puzzle, {inquiry.limits()}), write);
  if (question == Question::list) {
    return inquiry.listed(
        sudoku::list(puzzle, inquiry.printer(write, format == sudoku::Format::rows),
                     {.limit = arguments.options.limit, .limits = inquiry.limits()}));
  }
  // A count of 0 needs no reason, unless it comes of a slip in typing the puzzle.
  if (const std::optional<Notice> clash = sudoku::clashes(puzzle)) tell(spell(*clash));
  return inquiry.counted(sudoku::count(puzzle, {inquiry.limits()}));
}

}  // namespace

void add_sudoku(CommandLine& line) {
  const auto arguments = std::make_shared<SudokuArguments>();
  const Command command =
      line.add("sudoku", "Fill in a Sudoku; count shows whether its solution is unique",
               [=] { return run_sudoku(*arguments); });
  add_question(command, arguments->options, "FILE",
               "Nine rows or a line of 81, with . or 0 for an empty cell; - for standard input",
               names_of(kSudokuFormats), {"textbook", "fewest"}, /*has_best=*/false);
  add_file_options(command, arguments->options.encoding, kSudokuInputs, arguments->input_format);
}

}  // namespace queens::cli
