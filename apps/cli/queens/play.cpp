#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "cli/common/interrupt.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/play/faces.hpp"
#include "cli/queens/puzzle_options.hpp"
#include "queens/game/saved.hpp"
#include "queens/search/conditions/obstacles.hpp"

namespace queens::cli {
namespace {

struct PlayArguments {
  BoardOptions board;
  std::optional<int> puzzle_size;
  PuzzleOptions puzzle;
  std::optional<std::string> save;
  Seconds thinking_time{3};
  bool plain = false;
};

bool names_a_board(const PlayArguments& arguments) {
  const BoardOptions& board = arguments.board;
  return board.board || board.reading.size || !board.place.empty() || !board.block.empty();
}

NamedBoard new_board(PlayArguments& arguments) {
  if (!arguments.puzzle_size) {
    BoardOptions options = arguments.board;
    if (!options.board) options.board = std::to_string(options.reading.size.value_or(8));
    return load_board(options, {game::kMaxSize, game::kMaxSize});
  }
  const Board board = make_puzzle(*arguments.puzzle_size, arguments.puzzle);
  return {board, {board.size, arguments.board.base(), false, board.regions}};
}

/// The same command resumes its game, but one that asks for another board must not replace it.
void require_same_board(PlayArguments& arguments, const Board& saved) {
  bool same = true;
  if (arguments.puzzle_size && !arguments.puzzle.seed) {
    same = saved.size == arguments.puzzle_size && !saved.regions.empty();
  } else if (arguments.puzzle_size || names_a_board(arguments)) {
    const Board asked = new_board(arguments).board;
    same = asked.size == saved.size && given_queens(asked) == saved.queens &&
           asked.regions == saved.regions && asked.blocked == saved.blocked &&
           asked.excluded_rising == saved.excluded_rising &&
           asked.excluded_falling == saved.excluded_falling;
  }
  if (same) return;
  throw std::invalid_argument(file_name(*arguments.save) +
                              " holds a game on another board; give only --save to resume it, or "
                              "name another file");
}

std::optional<game::SavedGame> saved_game(PlayArguments& arguments) {
  std::error_code unknown;
  if (!arguments.save || !std::filesystem::exists(*arguments.save, unknown)) return std::nullopt;
  game::SavedGame saved = read_file(*arguments.save, game::read_saved);
  require_same_board(arguments, saved.game.board());
  return saved;
}

void require_consistent(const PlayArguments& arguments) {
  if (arguments.puzzle_size && names_a_board(arguments)) {
    throw std::invalid_argument("--puzzle makes its own board, so give no other");
  }
  if (!arguments.puzzle_size && (arguments.puzzle.seed || arguments.puzzle.difficulty)) {
    throw std::invalid_argument("--seed and --difficulty need --puzzle N");
  }
  if (arguments.save == "-" || arguments.save == "") {
    throw std::invalid_argument("--save needs the name of a file");
  }
}

/// For `queens puzzle 8 | queens play -`, where the board has used up standard input.
void take_input_from_terminal() {
  const int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC);
  if (terminal < 0) return;
  dup2(terminal, STDIN_FILENO);
  close(terminal);
}

Exit run_play(PlayArguments arguments) {
  require_consistent(arguments);
  std::optional<game::SavedGame> start = saved_game(arguments);
  game::Words opening;
  if (start) {
    opening = {"Resumed the saved game."};
  } else {
    const NamedBoard named = new_board(arguments);
    if (conditions::find_broken_rule(named.board)) return report_no_solution(named);
    start = {game::Game(named.board), named.notation.region_names};
    if (arguments.puzzle.seed) opening = {fmt::format("Puzzle seed {}.", *arguments.puzzle.seed)};
  }
  const bool on_terminal = isatty(STDOUT_FILENO) == 1;
  if (arguments.board.board == "-" && on_terminal) take_input_from_terminal();

  const auto save = [&](const game::Game& game) {
    if (arguments.save) write_file(*arguments.save, write_saved(game, start->region_names));
  };
  save(start->game);  // A path that can't be written should not cost the player a move.
  const bool full_screen = on_terminal && isatty(STDIN_FILENO) == 1 && !arguments.plain;
  const Interrupt interrupt(full_screen ? std::vector{SIGHUP, SIGQUIT} : std::vector<int>());
  const Board& board = start->game.board();
  game::Dialogue dialogue(
      start->game, {board.size, arguments.board.base(), false, board.regions, start->region_names},
      {arguments.thinking_time, interrupt.token(), save});
  for (const std::string& rule : game::rules_of(board)) opening.push_back(rule);
  if (!full_screen || !play_full_screen(dialogue, opening, interrupt.token())) {
    play_by_lines(dialogue, opening, interrupt.token());
  }
  return interrupt.token().stop_requested() ? Exit::stopped : Exit::answered;
}

}  // namespace

void add_play(CommandLine& line) {
  const auto arguments = std::make_shared<PlayArguments>();
  const Command command =
      line.add("play", "Place queens for points", [=] { return run_play(*arguments); });
  command.option("BOARD", "", "A size (default: 8), or a file with a board",
                 [=](const auto& /*name*/, const auto& text) { arguments->board.board = text; });
  command.option("--puzzle", "N", "Play a new region puzzle of this size",
                 [=](const auto& /*name*/, const auto& text) {
                   arguments->puzzle_size = parse_puzzle_size(text);
                 });
  add_puzzle_options(command, arguments->puzzle);
  command.option("--save", "FILE", "Keep the game here after every move, and resume from it",
                 [=](const auto& /*name*/, const auto& text) { arguments->save = text; });
  command.flag("--plain", "A command a line, even on a terminal", arguments->plain);
  command.option("--time-limit", "SECONDS", "How long a hint or solve may take (default: 3)",
                 [=](const auto& name, const auto& text) {
                   arguments->thinking_time = parse_seconds(name, text);
                 });
  add_condition_options(command, arguments->board);
}

}  // namespace queens::cli
