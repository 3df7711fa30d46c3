// The backtrack program: a command for each problem, made from its descriptor.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <memory>

#include "classics/common/answers.hpp"
#include "cli/common/command_line.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/tracing/tracing.hpp"

namespace queens::cli {
namespace {

using classics::Descriptor;
using classics::Outcome;
using classics::Request;
using classics::TextEntry;

struct Arguments {
  Request request;
  std::map<std::string_view, bool> flags{};
  std::string question{};
  std::string input{};
  Encoding encoding{};
  std::optional<std::string> format{};
  std::optional<std::uint64_t> limit{};
  std::optional<bool> progress{};
  SearchOptions search{};
  TraceOptions trace{};
};

std::vector<Descriptor::Question> questions_of(const Descriptor& problem) {
  std::vector<Descriptor::Question> questions{{"solve", "One answer"},
                                              {"list", "all of them"},
                                              {"count", "how many"},
                                              {"best", "the best"}};
  questions.insert(questions.end(), problem.own_questions.begin(), problem.own_questions.end());
  questions.push_back({"trace", "or the search step by step"});
  return questions;
}

/// The answers to the other questions are for scripts as much as for people.
bool is_translated(const Arguments& arguments, std::string_view question) {
  return question == "trace" || question == "check" || arguments.format == "svg";
}

void require_agreement(const Arguments& arguments, std::string_view question) {
  const Request& request = arguments.request;
  if (question != "trace") {
    if (arguments.limit && question != "list")
      throw std::invalid_argument("--limit is for list and trace");
    refuse_trace_options(arguments.trace);
  }
  if (arguments.trace.language && !is_translated(arguments, question))
    throw std::invalid_argument("--lang is for trace, check and --format svg");
  if (question == "best" && request.problem.objective.unit.empty())
    throw std::invalid_argument(std::string(request.problem.objective.refusal));
  if (const SettingInfo* const missing = request.missing_for(question)) {
    throw std::invalid_argument(fmt::format("{} {} {}", missing->if_missing,
                                            option_name(missing->name), value_name(*missing)));
  }
}

Choice format_for(const Arguments& arguments, std::string_view question) {
  const Descriptor::Formats& formats = arguments.request.problem.formats;
  if (question == "trace") return formats.choices.front();  // It has formats of its own.
  if (arguments.format) return choice_named("--format", *arguments.format, formats.choices);
  if (question != "list" || formats.for_list.empty()) return formats.choices.front();
  return choice_named("--format", formats.for_list, formats.choices);
}

std::vector<TextEntry> read_input(Arguments& arguments) {
  Request& request = arguments.request;
  const Descriptor::Input& input = request.problem.input;
  const auto read = [&](std::string_view text) { return request.problem.read(text, request); };
  request.notify = notices();
  if (!input.in_files || (input.is_text != nullptr && input.is_text(arguments.input)))
    return read(arguments.input);
  request.notify = notices_about(arguments.input);
  request.source = file_name(arguments.input);
  return read_file(arguments.input, arguments.encoding, read);
}

Exit trace(const classics::Instance& instance, const Arguments& arguments,
           const Supervisor& supervisor) {
  const std::string_view format = arguments.format
                                      ? parse_word("a trace's --format", *arguments.format,
                                                   {kTraceFormats.begin(), kTraceFormats.end()})
                                      : "";
  return show_trace(instance.lesson(arguments.request.language), arguments.trace,
                    {.format = format,
                     .limit = arguments.limit,
                     .stats = arguments.search.stats,
                     .when_none = [&] { tell(spell(instance.why_none(supervisor.limits()))); }},
                    supervisor);
}

Exit run(Arguments& arguments) {
  Request& request = arguments.request;
  const std::string_view question =
      parse_word("the question", arguments.question, names_of(questions_of(request.problem)));
  const Supervisor supervisor(arguments.search);
  ProgressBar bar(arguments.progress);
  for (const auto& [name, given] : arguments.flags) request.set(name, given);
  require_agreement(arguments, question);
  if (is_translated(arguments, question))
    request.language = language_to_speak(arguments.trace.language);
  tell_in(request.language);
  const Choice format = format_for(arguments, question);
  request.format = format.value;
  const std::vector<TextEntry> entries = read_input(arguments);
  if (question == "trace") return trace(*only_instance(entries), arguments, supervisor);

  std::string unprinted;
  const auto flush = [&] {
    if (!unprinted.empty()) bar.erase();
    print(unprinted);
    unprinted.clear();
  };
  const auto buffer = [&](std::string_view text) {
    constexpr std::size_t kBlockSize = std::size_t{1} << 16;  // What a pipe holds.
    unprinted += text;
    if (unprinted.size() >= kBlockSize) flush();
  };
  // A count or a collection shows its progress, and each shows the answers that it has so far.
  const auto limits = [&] {
    Limits within = supervisor.limits(flush);
    if (question == "count" || entries.size() > 1)
      within.progress = supervisor.limits(bar).progress;
    return within;
  };
  request.notify = [&, notify = request.notify](const Notice& notice) {
    bar.erase();
    flush();
    notify(notice);
  };
  const auto searched = [&](const Statistics& statistics) {
    bar.erase();
    flush();
    supervisor.report(statistics);
  };
  const Outcome outcome =
      answer_all(entries, request,
                 {question, format.name, arguments.limit, limits, buffer, notices(), searched});
  if (outcome.kind == Outcome::Kind::stopped) return Supervisor::stopped(outcome.so_far);
  if (outcome.kind == Outcome::Kind::bad_input) return Exit::bad_input;
  return outcome.kind == Outcome::Kind::none ? Exit::none : Exit::answered;
}

void add_question_and_input(const Command& command, const Descriptor& problem,
                            Arguments& arguments) {
  std::vector<Descriptor::Question> questions = questions_of(problem);
  if (problem.objective.unit.empty())
    std::erase_if(questions, [](const auto& question) { return question.name == "best"; });
  std::string help;
  for (const auto& question : questions)
    help.append(help.empty() ? "" : ", ").append(question.help);
  command.argument("QUESTION", help, arguments.question, either_of(names_of(questions)));
  const Descriptor::Input& input = problem.input;
  command.argument(std::string(input.placeholder),
                   fmt::format("{}{}", input.help, input.in_files ? "; - for standard input" : ""),
                   arguments.input);
}

/// Its word is checked once the question is known, so that an error offers only what that takes.
void add_format_option(const Command& command, const Descriptor& problem,
                       std::optional<std::string>& format) {
  const std::vector<std::string_view> formats = names_of(problem.formats.choices);
  std::vector<std::string_view> any_format = formats;
  for (const std::string_view name : kTraceFormats) {
    if (std::ranges::find(formats, name) == formats.end()) any_format.push_back(name);
  }
  command.option("--format", either_of(any_format),
                 fmt::format("How to write the answer ({}) or a trace ({})",
                             fmt::join(formats, ", "), fmt::join(kTraceFormats, ", ")),
                 [&format](const auto& /*name*/, const auto& text) { format = text; });
}

void add_settings(const Command& command, const Descriptor& problem, Arguments& arguments) {
  const auto add = [&](const SettingInfo& setting) {
    if (setting.kind == SettingInfo::Kind::flag) {
      command.flag(option_name(setting.name), std::string(setting.help),
                   arguments.flags[setting.name]);
      return;
    }
    add_setting(command, setting, [&](const auto& /*name*/, const auto& text) {
      arguments.request.set(setting.name, text);
    });
  };
  // In the help, what is about the file comes first.
  auto next = problem.settings.begin();
  if (next != problem.settings.end() && next->settles == Setting::input_format) add(*next++);
  if (problem.input.in_files) add_encoding_option(command, arguments.encoding);
  std::for_each(next, problem.settings.end(), add);
}

void add_problem(CommandLine& line, const Descriptor& problem) {
  const auto arguments = std::make_shared<Arguments>(Arguments{{problem, option_name}});
  const Command command = line.add(std::string(problem.name), std::string(problem.summary),
                                   [=] { return run(*arguments); });
  if (!problem.other_name.empty()) command.alias(std::string(problem.other_name));
  add_question_and_input(command, problem, *arguments);
  add_format_option(command, problem, arguments->format);
  add_trace_options(command, arguments->trace, names_of(problem.strategies));
  add_limit_option(command, arguments->limit);
  add_search_options(command, arguments->search);
  add_progress_option(command, arguments->progress);
  add_settings(command, problem, *arguments);
}

}  // namespace
}  // namespace queens::cli

int main(int argc, char** argv) {
  using namespace queens::cli;
  return run_program("backtrack", [&] {
    CommandLine line(
        {"backtrack",
         "Solves classic backtracking problems, and shows the search step by step",
         {"backtrack colour best graph.col", "backtrack subset solve invoices.csv --target 4556.92",
          "backtrack knight solve 8x8 --from b1 --closed",
          "backtrack maze count maze.txt --shortest"}});
    for (const auto& problem : queens::classics::problems()) add_problem(line, problem);
    return line.run({argv, argv + argc});
  });
}
