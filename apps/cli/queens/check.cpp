
#include <memory>
#include <utility>

#include <queens/judge.hpp>
#include <queens/queens.hpp>

#include "cli/common/streams.hpp"
#include "cli/common/supervisor.hpp"
#include "cli/common/words.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct CheckArguments {
  std::string file;
  BoardOptions board;
  bool partial = false;
};

JudgeOptions judge_options(const CheckArguments& arguments) {
  JudgeOptions options{.reading = arguments.board.reading, .partial = arguments.partial};
  options.reading.notify = notices_about(arguments.file);
  if (arguments.board.board) {
    BoardOptions board = arguments.board;
    board.reading.format.reset();  // That option is about the placements.
    options.board = load_board(board);
  } else {
    options.place = arguments.board.place;
    options.block = arguments.board.block;
  }
  return options;
}

Exit run_check(const CheckArguments& arguments) {
  catch_signals();
  const JudgeOptions options = judge_options(arguments);
  constexpr std::size_t kBlockSize = 1
                                     << 16;  // A write for each of a million faults would be slow.
  std::string report;
  const auto explain = [&](const Rejection& rejection) {
    for (std::string_view indent; const Notice& notice : describe(rejection))
      report.append(std::exchange(indent, "  ")).append(spell(notice)) += '\n';
    if (report.size() > kBlockSize) print(std::exchange(report, {}));
  };
  const Judgement judgement =
      read_file(arguments.file, arguments.board.encoding,
                [&](std::string_view text) { return judge(text, explain, options); });
  const std::string verdict = describe(judgement);
  print(verdict.empty() ? report : report + verdict + '\n');
  return judgement.invalid == 0 ? Exit::answered : Exit::none;
}

}  // namespace

void add_check(CommandLine& line) {
  const auto arguments = std::make_shared<CheckArguments>();
  const Command command = line.add("check", "Say whether each placement in a file is a solution",
                                   [=] { return run_check(*arguments); });
  command.argument("FILE", "Placements in any format but svg; - for standard input",
                   arguments->file);
  command.flag("--partial", "Ask only that no queens attack each other", arguments->partial);
  add_extra_board_options(command, arguments->board);
}

}  // namespace queens::cli
