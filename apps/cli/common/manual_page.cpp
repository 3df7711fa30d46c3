#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common/description.hpp"
#include "cli/common/exit.hpp"

namespace queens::cli {
namespace {

/// Text that roff takes literally, even at the start of a line.
std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char c : text) {
    if (c == '-') safe += '\\';
    safe += c == '\\' ? "\\e" : std::string(1, c);
    if (c == '|') safe += "\\:";  // A long list of choices may break here.
  }
  return safe;
}

std::string synopsis_of(const std::string& program, const CommandDescription& command) {
  std::string line = fmt::format(R"(\fB{} {}\fR)", roff(program), roff(command.names.front()));
  bool has_options = false;
  for (const OptionDescription& option : command.options) {
    has_options = has_options || !option.is_argument();
    if (!option.is_argument()) continue;
    const std::string name =
        fmt::format(R"(\fI{}\fR{})", roff(option.names.front()), option.repeats ? "..." : "");
    line += option.required ? ' ' + name : " [" + name + ']';
  }
  return has_options ? line + R"( [\fIOPTIONS\fR])" : line;
}

std::string entry_of(const OptionDescription& option) {
  std::string heading = fmt::format(R"(\f{}{}\fR)", option.is_argument() ? 'I' : 'B',
                                    roff(fmt::format("{}", fmt::join(option.names, ", "))));
  if (!option.value.empty()) heading += fmt::format(R"( \fI{}\fR)", roff(option.value));
  return fmt::format(".TP\n{}{}\n{}.\n", heading, option.repeats ? "..." : "", roff(option.help));
}

}  // namespace

std::string manual_page(const ProgramDescription& program) {
  std::string page =
      fmt::format(".TH {0} 1 \"\" \"queens " QUEENS_VERSION
                  "\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {1}\n.SH SYNOPSIS\n",
                  program.name, roff(program.summary));
  for (const CommandDescription& command : program.commands)
    page += synopsis_of(program.name, command) + "\n.br\n";
  page += fmt::format(R"(\fB{}\fR [\fICOMMAND\fR] \fB\-\-help\fR | \fB\-\-version\fR)",
                      roff(program.name));
  page +=
      "\n.SH DESCRIPTION\n"
      "Answers go to standard output, and everything else to standard error.\n"
      "The full manual is installed in share/doc/queens.\n"
      ".SH COMMANDS\n";
  for (const CommandDescription& command : program.commands) {
    page += fmt::format(".SS {}\n{}.\n", fmt::join(command.names, ", "), roff(command.summary));
    for (const OptionDescription& option : command.options) page += entry_of(option);
  }
  page += ".SH EXIT STATUS\n";
  for (int code = 0; const std::string_view meaning : kExitMeanings)
    page += fmt::format(".TP\n{}\n{}.\n", code++, roff(meaning));
  page += ".SH EXAMPLES\n.nf\n";
  for (const std::string& example : program.examples) page += roff(example) + '\n';
  return page + fmt::format(".fi\n.SH SEE ALSO\n.BR {} (1)\n",
                            program.name == "queens" ? "backtrack" : "queens");
}

}  // namespace queens::cli
