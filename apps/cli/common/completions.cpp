#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/common/description.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

bool names_a_file(const OptionDescription& option) {
  const std::string& value = option.is_argument() ? option.names.front() : option.value;
  return value == "FILE" || value == "BOARD";
}

/// Parted by spaces. None if it takes any value.
std::string choices_of(const OptionDescription& option) {
  std::string words = is_one_of('|', option.value) ? option.value : "";
  std::ranges::replace(words, '|', ' ');
  return words;
}

std::string bash_offer(const OptionDescription& option) {
  return names_a_file(option) ? "files=1" : fmt::format("offer='{}'", choices_of(option));
}

/// `place` is the number of the argument that is being typed.
std::string bash_cases(const CommandDescription& command) {
  std::string flags;
  std::string values;
  std::string arguments;
  for (int place = 0; const OptionDescription& option : command.options) {
    if (option.is_argument()) {
      arguments += fmt::format("        {}:*) {} ;;\n",
                               option.repeats ? "*" : std::to_string(++place), bash_offer(option));
      continue;
    }
    flags += fmt::format("{} ", fmt::join(option.names, " "));
    if (!option.value.empty()) {
      values += fmt::format("        *:{}:*) {} ;;\n", fmt::join(option.names, ":* | *:"),
                            bash_offer(option));
    }
  }
  return fmt::format(
      "    {})\n      case $place:$previous:$current in\n{}"
      "        *:*:-*) offer='{}--help' ;;\n{}      esac\n      ;;\n",
      fmt::join(command.names, " | "), values, flags, arguments);
}

/// For the inside of single quotes, in a specification for _arguments or _describe.
std::string zsh_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (is_one_of(c, "[]:\\")) safe += '\\';
    safe += c == '\'' ? R"('\'')" : std::string(1, c);
  }
  return safe;
}

std::string zsh_specifications(const OptionDescription& option) {
  std::string action = names_a_file(option) ? "_files" : " ";
  if (!choices_of(option).empty()) action = '(' + choices_of(option) + ')';
  const std::string_view repeats = option.repeats ? "*" : "";
  if (option.is_argument())
    return fmt::format(" \\\n      '{}:{}:{}'", repeats, zsh_text(option.help), action);
  const std::string value = option.value.empty() ? "" : ':' + zsh_text(option.value) + ':' + action;
  std::string lines;
  for (const std::string& name : option.names) {
    lines += fmt::format(" \\\n      '{}{}{}[{}]{}'", repeats, name, value.empty() ? "" : "=",
                         zsh_text(option.help), value);
  }
  return lines;
}

}  // namespace

std::string bash_completion(const ProgramDescription& program) {
  std::string commands;
  std::string cases;
  std::vector<std::string> valued;
  for (const CommandDescription& command : program.commands) {
    commands += command.names.front() + ' ';
    cases += bash_cases(command);
    for (const OptionDescription& option : command.options) {
      if (!option.is_argument() && !option.value.empty())
        valued.insert(valued.end(), option.names.begin(), option.names.end());
    }
  }
  std::ranges::sort(valued);
  valued.erase(std::ranges::unique(valued).begin(), valued.end());
  return fmt::format(R"script(# shellcheck shell=bash
_{0}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command=${{COMP_WORDS[1]}} offer='' files='' place=1 i word
  ((COMP_CWORD > 1)) || command=''
  # Bash makes three words of --name=value.
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $current != = ]] || current=''
  for ((i = 2; i < COMP_CWORD; i++)); do
    case ${{COMP_WORDS[i]}} in
      {1} | =) [[ ${{COMP_WORDS[i + 1]}} == = ]] || i=$((i + 1)) ;;
      --*) ;;
      *) place=$((place + 1)) ;;
    esac
  done
  case $command in
    '') offer='{2}--help --version' ;;
{3}  esac
  COMPREPLY=()
  if [[ $files ]]; then
    compopt -o default 2>/dev/null
  else
    for word in $offer; do
      [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
  fi
}}
complete -F _{0} {0}
)script",
                     program.name, fmt::join(valued, " | "), commands, cases);
}

std::string zsh_completion(const ProgramDescription& program) {
  std::string commands;
  std::string cases;
  for (const CommandDescription& command : program.commands) {
    commands += fmt::format("  '{}:{}'\n", command.names.front(), zsh_text(command.summary));
    cases +=
        fmt::format("  {})\n    _arguments '--help[Print help]'", fmt::join(command.names, "|"));
    for (const OptionDescription& option : command.options) cases += zsh_specifications(option);
    cases += "\n    ;;\n";
  }
  return fmt::format(R"script(#compdef {}
local -a subcommands=(
{})
if ((CURRENT == 2)); then
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)script",
                     program.name, commands, cases);
}

}  // namespace queens::cli
