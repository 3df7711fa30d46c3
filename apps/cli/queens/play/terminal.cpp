#include "cli/queens/play/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "cli/common/words.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace queens::cli {
namespace {

constexpr int control(char letter) { return letter - '@'; }

Event mouse_event() {
  MEVENT mouse{};
  if (getmouse(&mouse) != OK) return {};
  const Point at{mouse.y, mouse.x};
  if ((mouse.bstate & BUTTON1_PRESSED) != 0) return {Event::Kind::click, 0, at};
  if ((mouse.bstate & BUTTON3_PRESSED) != 0) return {Event::Kind::right_click, 0, at};
  return {};
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open() {
  std::setlocale(LC_CTYPE, "");
  if (newterm(nullptr, stdout, stdin) == nullptr) return nullptr;
  std::unique_ptr<Terminal> terminal(new Terminal());
  return tigetstr("cup") == nullptr ? nullptr : std::move(terminal);
}

Terminal::Terminal() : unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
  raw();
  noecho();
  keypad(stdscr, true);
  set_escdelay(50);
  wtimeout(stdscr, 100);
  mouseinterval(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED, nullptr);
  const char* const no_colour = std::getenv("NO_COLOR");
  if ((no_colour != nullptr && *no_colour != '\0') || !has_colors()) return;
  start_color();
  use_default_colors();
  colours_ = COLORS > 256 ? 8 : COLORS;  // Past 256, only the first eight are a palette.
}

Terminal::~Terminal() { endwin(); }

Point Terminal::size() { return {LINES, COLS}; }

void Terminal::wipe() { werase(stdscr); }

int Terminal::nearest(int colour) const {
  if (colour == Style::kDefault) return -1;
  const std::array parts{colour >> 16, colour >> 8 & 0xff, colour & 0xff};
  if (has_shades()) {
    // The 6 x 6 x 6 cube, whose levels are 0, 95, 135, ... 255.
    const auto level = [](int part) { return part < 48 ? 0 : std::max((part - 35) / 40, 1); };
    return 16 + (36 * level(parts[0])) + (6 * level(parts[1])) + level(parts[2]);
  }
  const auto [lowest, highest] = std::ranges::minmax(parts);
  const int threshold = highest - lowest < 0x30 ? 0x80 : (lowest + highest) / 2;
  const auto lit = [&](int part) { return parts[part] > threshold ? 1 << part : 0; };
  return lit(0) | lit(1) | lit(2);
}

int Terminal::pair_for(Style style) {
  if (colours_ == 0) return 0;
  const std::pair colours{nearest(style.ink), nearest(style.paper)};
  if (const auto known = pairs_.find(colours); known != pairs_.end()) return known->second;
  const int pair = static_cast<int>(pairs_.size()) + 1;
  if (pair >= COLOR_PAIRS) return 0;
  init_pair(pair, colours.first, colours.second);
  return pairs_[colours] = pair;
}

void Terminal::put(Point at, std::string_view text, Style style) {
  if (wmove(stdscr, at.y, at.x) != OK) return;
  int x = at.x;
  const auto past_edge = [&](char byte) {
    return (byte & 0xc0) != 0x80 && x++ == COLS;
  };  // In UTF-8.
  text = text.substr(0, std::ranges::find_if(text, past_edge) - text.begin());
  wattr_set(stdscr, (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0), pair_for(style),
            nullptr);
  waddstr(stdscr, std::string(text).c_str());
}

void Terminal::show(Point cursor) {
  wmove(stdscr, cursor.y, cursor.x);
  wrefresh(stdscr);
}

Event Terminal::next_event() {
  using enum Event::Kind;
  switch (const int key = wgetch(stdscr)) {
    case ERR:
      return {isatty(STDIN_FILENO) == 1 ? idle : end};
    case control('C'):
    case control('D'):
    case control('\\'):
      return {end};
    case control('Z'):
      std::raise(SIGTSTP);
      return {resize};
    case control('L'):
      clearok(stdscr, true);
      return {resize};
    case KEY_RESIZE:
      return {resize};
    case KEY_MOUSE:
      return mouse_event();
    case KEY_UP:
    case KEY_DOWN:
      return {arrow, 0, {key == KEY_UP ? -1 : 1, 0}};
    case KEY_LEFT:
    case KEY_RIGHT:
      return {arrow, 0, {0, key == KEY_LEFT ? -1 : 1}};
    case KEY_ENTER:
    case '\n':
    case '\r':
      return {enter};
    case KEY_BACKSPACE:
    case '\b':
    case '\x7f':
      return {backspace};
    case KEY_DC:
      return {Event::Kind::erase};
    case control('['):
    case control('U'):
      return {escape};
    default:
      return key == '\t' || (key >= ' ' && key <= '~') ? Event{character, static_cast<char>(key)}
                                                       : Event{};
  }
}

}  // namespace queens::cli
