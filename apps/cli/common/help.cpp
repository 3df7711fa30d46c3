// What --help prints.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common/description.hpp"
#include "cli/common/exit.hpp"

namespace queens::cli {
namespace {

std::string help_line(const std::string& name, std::string_view help) {
  constexpr std::size_t kNameWidth = 28;
  return name.size() < kNameWidth ? fmt::format("  {:{}}{}\n", name, kNameWidth, help)
                                  : fmt::format("  {}\n  {:{}}{}\n", name, "", kNameWidth, help);
}

std::string options_heading() { return "\nOptions:\n" + help_line("-h,--help", "Print this help"); }

}  // namespace

std::string help_for(const ProgramDescription& program) {
  std::string text =
      fmt::format("{}.\nUsage: {} COMMAND [OPTIONS]\n", program.summary, program.name);
  text += options_heading() + help_line("--version", "Print the version") + "\nCommands:\n";
  for (const CommandDescription& command : program.commands)
    text += help_line(fmt::format("{}", fmt::join(command.names, ", ")), command.summary);
  text += fmt::format("\nExamples:\n  {}\n\nExit codes:\n", fmt::join(program.examples, "\n  "));
  for (int code = 0; const std::string_view meaning : kExitMeanings)
    text += fmt::format("  {}  {}\n", code++, meaning);
  return text;
}

std::string help_for(const std::string& program, const CommandDescription& command) {
  std::string usage = program + ' ' + command.names.front();
  std::string arguments;
  std::string options;
  for (const OptionDescription& option : command.options) {
    const std::string_view dots = option.repeats ? " ..." : "";
    const std::string name = fmt::format("{}{}{}{}", fmt::join(option.names, ","),
                                         option.value.empty() ? "" : " ", option.value, dots);
    (option.is_argument() ? arguments : options) += help_line(name, option.help);
    if (!option.is_argument()) continue;
    const std::string argument = option.names.front() + std::string(dots);
    usage += option.required ? ' ' + argument : " [" + argument + ']';
  }
  return fmt::format("{}\nUsage: {} [OPTIONS]\n{}{}{}{}", command.summary, usage,
                     arguments.empty() ? "" : "\nArguments:\n", arguments, options_heading(),
                     options);
}

}  // namespace queens::cli
