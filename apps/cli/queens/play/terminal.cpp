#include "cli/queens/play/terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <string>

#include "text/strings.hpp"

#define NCURSES_NOMACROS
#include <curses.h>

namespace queens::cli {
namespace {

constexpr int control(char letter) { return letter - '@'; }

bool is_utf8_locale() { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; }

/// Removes the first character, and returns its width. A stray byte counts as one column.
int take_character(std::string_view& text) {
  std::mbstate_t state{};
  wchar_t wide = 0;
  const std::size_t length = std::mbrtowc(&wide, text.data(), text.size(), &state);
  const bool whole = length > 0 && length <= text.size();
  text.remove_prefix(whole ? length : 1);
  return whole ? std::max(wcwidth(wide), 0) : 1;
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(bool needs_unicode) {
  std::setlocale(LC_CTYPE, "");
  // The locale that names the player's language need not be installed.
  if (needs_unicode && !is_utf8_locale() && std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr)
    return nullptr;
  if (newterm(nullptr, stdout, stdin) == nullptr) return nullptr;
  std::unique_ptr<Terminal> terminal(new Terminal());
  return tigetstr("cup") == nullptr ? nullptr : std::move(terminal);
}

Terminal::Terminal() : unicode_(is_utf8_locale()) {
  raw();
  noecho();
  keypad(stdscr, true);
  set_escdelay(50);
  wtimeout(stdscr, 100);
  mouseinterval(0);
  mouse_ = mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                         REPORT_MOUSE_POSITION,
                     nullptr) != 0;
  report_drags(true);
  const char* const no_colour = std::getenv("NO_COLOR");
  if ((no_colour != nullptr && *no_colour != '\0') || !has_colors()) return;
  start_color();
  use_default_colors();
  colours_ = COLORS > 256 ? 8 : COLORS;  // Past 256, only the first eight are a palette.
}

Terminal::~Terminal() {
  report_drags(false);
  endwin();
}

// ncurses understands these reports, but asks the terminal only for presses and releases.
void Terminal::report_drags(bool wanted) const {
  if (!mouse_) return;
  std::fputs(wanted ? "\x1b[?1002h" : "\x1b[?1002l", stdout);
  std::fflush(stdout);
}

int Terminal::width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += take_character(text);
  return width;
}

std::string_view Terminal::cut(std::string_view text, int columns) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t fitting = text.size() - rest.size();
    columns -= take_character(rest);
    if (columns < 0) return text.substr(0, fitting);
  }
  return text;
}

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
  text = cut(text, COLS - at.x);
  wattr_set(stdscr, (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0), pair_for(style),
            nullptr);
  waddstr(stdscr, std::string(text).c_str());
}

void Terminal::show(Point cursor) {
  wmove(stdscr, cursor.y, cursor.x);
  wrefresh(stdscr);
}

// ncurses gathers the reports that come together, and gives the latest first.
void Terminal::read_mouse() {
  using enum Event::Kind;
  constexpr std::array<std::pair<mmask_t, Event::Kind>, 4> kMeanings{
      {{BUTTON1_PRESSED, click},
       {BUTTON3_PRESSED, right_click},
       {BUTTON1_RELEASED | BUTTON3_RELEASED, release},
       {REPORT_MOUSE_POSITION, drag}}};
  for (MEVENT mouse{}; getmouse(&mouse) == OK;) {
    const auto meaning = std::ranges::find_if(
        kMeanings, [&](const auto& each) { return (mouse.bstate & each.first) != 0; });
    if (meaning != kMeanings.end()) waiting_.push_front({meaning->second, 0, {mouse.y, mouse.x}});
  }
}

Event Terminal::next_event() {
  if (waiting_.empty()) return next_key();
  const Event event = waiting_.front();
  waiting_.pop_front();
  return event;
}

Event Terminal::next_key() {
  using enum Event::Kind;
  switch (const int key = wgetch(stdscr)) {
    case ERR:
      return {isatty(STDIN_FILENO) == 1 ? idle : end};
    case control('C'):
    case control('D'):
    case control('\\'):
      return {end};
    case control('Z'):
      report_drags(false);
      std::raise(SIGTSTP);
      report_drags(true);
      return {resize};
    case control('L'):
      clearok(stdscr, true);
      return {resize};
    case KEY_RESIZE:
      return {resize};
    case KEY_MOUSE:
      read_mouse();
      return {};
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
      return key == '\t' || (key >= ' ' && key <= 0xff) ? Event{character, static_cast<char>(key)}
                                                        : Event{};
  }
}

}  // namespace queens::cli
