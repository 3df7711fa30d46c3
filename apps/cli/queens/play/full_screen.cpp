// The score is on the first line, and the keys and the prompt are on the last two. Between them
// are the board and the latest reply: side by side, or in a narrow window one above the other.
#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "cli/common/signals.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/words.hpp"
#include "cli/queens/play/board_view.hpp"
#include "cli/queens/play/faces.hpp"
#include "cli/queens/play/terminal.hpp"

namespace queens::cli {
namespace {

game::Sentences wrapped(const game::Sentences& words, std::size_t width) {
  game::Sentences lines;
  for (std::string_view rest : words) {
    for (std::string indent;;) {
      const std::size_t room = width - std::min(indent.size(), width - 1);
      const std::size_t end = rest.size() <= room ? room : std::min(rest.rfind(' ', room), room);
      lines.push_back(indent + std::string(rest.substr(0, end)));
      if (rest.starts_with("- ")) indent = "  ";
      rest.remove_prefix(
          std::min(rest.find_first_not_of(' ', std::max<std::size_t>(end, 1)), rest.size()));
      if (rest.empty()) break;
    }
  }
  return lines;
}

class FullScreen {
 public:
  FullScreen(Terminal& terminal, game::Dialogue& dialogue, const game::Sentences& opening)
      : terminal_(terminal),
        dialogue_(dialogue),
        view_(terminal, dialogue),
        highlights_{.reply = {opening}} {}

  void run() {
    draw();
    while (!highlights_.reply.quit && !interrupted()) {
      const Event event = Terminal::next_event();
      if (event.kind == Event::Kind::idle) continue;
      handle(event);
      draw();
    }
  }

 private:
  void handle(const Event& event) {
    using enum Event::Kind;
    Square& cursor = highlights_.cursor;
    const int last = dialogue_.game().board().size - 1;
    if (event.kind == end) highlights_.reply.quit = true;
    if (event.kind == escape) typed_.clear();
    if (event.kind == character) type(event.character);
    if (event.kind == enter) send(typed_.empty() ? "place" : std::exchange(typed_, {}));
    if (event.kind == erase) send("remove");
    if (event.kind == backspace && !typed_.empty()) typed_.pop_back();
    if (event.kind == arrow) {
      cursor = {std::clamp(cursor.row + event.point.y, 0, last),
                std::clamp(cursor.column + event.point.x, 0, last)};
    }
    if (event.kind == click || event.kind == right_click) {
      const std::optional<Square> square = view_.square_at(event.point);
      if (!square) return;
      cursor = *square;
      event.kind == click ? place_or_remove() : send("mark");
    }
  }

  void place_or_remove() {
    send(dialogue_.game().is_placed(highlights_.cursor) ? "remove" : "place");
  }

  /// Letters begin squares and commands, so the single keys are all signs.
  void type(char key) {
    constexpr std::size_t kLongest = 60;
    if (key == '\t') {
      highlights_.shading = !highlights_.shading;
    } else if (typed_.empty() && is_one_of(key, " .!?")) {
      if (key == ' ') place_or_remove();
      if (key == '.') send("mark");
      if (key == '!') send("hint");
      if (key == '?') send("help");
    } else if (typed_.size() < kLongest) {
      typed_ += key;
    }
  }

  void send(const std::string& command) {
    if (same_word(command, "hint") || same_word(command, "solve")) {
      highlights_.reply = {{"Thinking..."}};
      draw();
    }
    game::Reply& reply = highlights_.reply = dialogue_.respond(command, highlights_.cursor);
    if (reply.focus) highlights_.cursor = *reply.focus;
    if (!reply.show_help) return;
    reply.words = game::commands_help(dialogue_.notation());
    reply.words.insert(
        reply.words.end(),
        {"", "Arrows      move", "Space       place, or take off", ".           cross a square out",
         "Tab         shading on or off", "Click       place; right click: cross"});
  }

  void draw() {
    constexpr int kPanelWidth = 34;
    const Point screen = Terminal::size();
    const game::Game& game = dialogue_.game();
    Terminal::wipe();
    terminal_.put({0, 0},
                  fmt::format("Score: {}   Queens: {} of {}", game.state().score, game.queens(),
                              game.board().size),
                  {.bold = true});

    const bool roomy = screen.y >= 12;
    const int top = screen.y >= 24 ? 2 : 1;
    const int height = screen.y - top - (roomy ? 2 : 1);
    Point taken = view_.fit({top, 0}, {height, screen.x - kPanelWidth - 3}, highlights_.cursor);
    const bool beside = view_.is_whole() || screen.x >= 70;
    if (!beside)
      taken = view_.fit({top, 0}, {height - std::min(4, height / 3), screen.x}, highlights_.cursor);
    view_.draw(highlights_);
    if (beside) {
      draw_reply({top + 1, taken.x + 3}, {height - 1, std::min(screen.x - taken.x - 3, 70)});
    } else {
      draw_reply({top + taken.y, 0}, {height - taken.y, screen.x});
    }
    if (roomy) {
      terminal_.put(
          {screen.y - 2, 0},
          screen.x >= 76
              ? "Arrows move  Space place/remove  . cross  Tab shading  ! hint  ? help  quit"
              : "Space place  ? help  quit");
    }
    const std::string prompt = fmt::format("{:{}}", "> " + typed_, screen.x);
    terminal_.put({screen.y - 1, 0}, prompt);
    Terminal::show({screen.y - 1, 2 + static_cast<int>(typed_.size())});
  }

  void draw_reply(Point corner, Point room) {
    if (room.y < 1 || room.x < 1) return;
    game::Sentences lines = wrapped(highlights_.reply.words, room.x);
    if (std::ssize(lines) > room.y) {
      lines.resize(room.y);
      if (room.y > 2) lines.back() = "... (enlarge the window for more)";
    }
    for (int i = 0; i < std::ssize(lines); ++i) terminal_.put({corner.y + i, corner.x}, lines[i]);
  }

  Terminal& terminal_;
  game::Dialogue& dialogue_;
  BoardView view_;
  Highlights highlights_;
  std::string typed_;
};

}  // namespace

bool play_full_screen(game::Dialogue& dialogue, const game::Sentences& opening) {
  std::unique_ptr<Terminal> terminal = Terminal::open();
  if (!terminal) return false;
  FullScreen(*terminal, dialogue, opening).run();
  terminal.reset();
  if (!interrupted()) print(fmt::format("Score: {}\n", dialogue.game().state().score));
  return true;
}

}  // namespace queens::cli
