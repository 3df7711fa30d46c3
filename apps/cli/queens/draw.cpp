#include <memory>

#include <queens/draw.hpp>

#include "cli/common/choice_option.hpp"
#include "cli/common/signals.hpp"
#include "cli/common/streams.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct DrawArguments {
  BoardOptions board;
  DrawOptions options{.notify = notices()};
};

Exit run_draw(const DrawArguments& arguments) {
  catch_signals();
  print(draw(load_board(arguments.board, {kMaxDrawnSize, kMaxDrawnSize}), arguments.options));
  return Exit::answered;
}

}  // namespace

void add_draw(CommandLine& line) {
  const auto arguments = std::make_shared<DrawArguments>();
  const Command command = line.add("draw", "Draw a board and its queens, solved or not",
                                   [=] { return run_draw(*arguments); });
  add_board_options(command, arguments->board);
  command.flag("--attacks", "Mark the squares that are attacked, and the queens that clash",
               arguments->options.attacks);
  add_format_choice(command, "--format", kFormats, "How to draw it (default: svg)",
                    arguments->options.format);
}

}  // namespace queens::cli
