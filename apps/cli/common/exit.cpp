#include "cli/common/exit.hpp"

#include <fmt/format.h>

#include <csignal>
#include <new>

#include "cli/common/streams.hpp"

namespace queens::cli {
namespace {

std::string_view program_name;

Exit run_and_report(const std::function<Exit()>& body) {
  try {
    return body();
  } catch (const PipeClosed&) {
    return Exit::answered;
  } catch (const InputError& error) {
    tell(spell(error.notice()));
    return Exit::bad_input;
  } catch (const std::invalid_argument& error) {
    tell(error.what());
    return Exit::bad_input;
  } catch (const std::bad_alloc&) {
    tell("out of memory");
  } catch (const std::exception& error) {
    tell(error.what());
  }
  return Exit::machine_failed;
}

}  // namespace

int run_program(std::string_view name, const std::function<Exit()>& body) {
  program_name = name;
  // A write should fail with its reason, not kill the program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(run_and_report(body));
}

std::string with_program_name(std::string_view message) {
  return fmt::format("{}: {}\n", program_name, message);
}

void tell(std::string_view message) { print_error(with_program_name(message)); }

}  // namespace queens::cli
