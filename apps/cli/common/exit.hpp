// How a program ends.
#pragma once

#include <array>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace queens::cli {

enum class Exit {
  answered = 0,
  none = 1,  ///< There is no solution, or a placement is not valid.
  bad_input = 2,
  stopped = 3,
  machine_failed = 4,
};

inline constexpr auto kExitMeanings = std::to_array<std::string_view>({
    "The question was answered, even by a count of 0 or a trace that finds nothing",
    "There is no solution to print, or what was checked is not valid",
    "Bad usage or input",
    "Stopped early, by --time-limit or a signal",
    "The machine failed, or an answer failed its check",
});

/// Whoever was reading standard output has had enough, which is no fault.
class PipeClosed : public std::runtime_error {
 public:
  PipeClosed() : std::runtime_error("the pipe was closed") {}
};

/// Runs `body`, turning whatever it throws into a message and an exit code:
/// std::invalid_argument is the user's mistake, and anything else the machine's.
int run_program(std::string_view name, const std::function<Exit()>& body);

/// A whole line, which starts with the program's name.
std::string with_program_name(std::string_view message);

/// Says something on standard error, on such a line.
void tell(std::string_view message);

}  // namespace queens::cli
