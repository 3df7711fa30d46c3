#include "cli/common/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "cli/common/streams.hpp"

namespace queens::cli {
namespace {

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

std::string describe(Seconds time) {
  constexpr double kHour = 3600;
  constexpr double kDay = 24 * kHour;
  constexpr double kYear = 365.25 * kDay;
  const double seconds = time.count();
  if (seconds < 10) return fmt::format("{:.{}f} s", seconds, seconds < 0.1 ? 4 : 2);
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < kHour) {
    return fmt::format("{} min {} s", std::lround(seconds) / 60, std::lround(seconds) % 60);
  }
  if (seconds < 2 * kDay) return fmt::format("{:.1f} h", seconds / kHour);
  if (seconds < 2 * kYear) return fmt::format("{:.0f} days", seconds / kDay);
  if (seconds < 1e6 * kYear) return fmt::format("{:.0f} years", seconds / kYear);
  return fmt::format("{:.1e} years", seconds / kYear);
}

ProgressBar::ProgressBar(std::optional<bool> wanted)
    : terminal_(isatty(STDERR_FILENO) == 1), shown_(wanted.value_or(terminal_)) {}

void ProgressBar::update(double share_done) {
  const Seconds elapsed = Clock::now() - start_;
  if (!first_share_) {
    first_share_ = share_done;
    first_time_ = elapsed;
  }
  if (!shown_ || elapsed < next_) return;
  const double gained = share_done - *first_share_;
  const std::string left =
      gained > 0
          ? "about " + describe((elapsed - first_time_) * (1 - share_done) / gained) + " left"
          : "working out the time left";
  const std::string status = fmt::format("{:5.1f}%, {}", 100 * share_done, left);
  if (!terminal_) {
    print_error(status + '\n');
    next_ = elapsed + std::clamp(elapsed / 4, Seconds(1), Seconds(600));  // Keeps a log short.
    return;
  }
  // A line that wrapped could not be redrawn.
  const int room = terminal_width() - 1;
  const int width = std::clamp(room - 40, 0, 40);
  const std::string bar(std::lround(share_done * width), '#');
  const std::string line = width > 0 ? fmt::format("[{:.<{}}] {}", bar, width, status) : status;
  print_error("\r" + line.substr(0, room) + "\x1b[K");
  drawn_ = true;
}

void ProgressBar::erase() {
  if (drawn_) print_error("\r\x1b[K");
  drawn_ = false;
}

}  // namespace queens::cli
