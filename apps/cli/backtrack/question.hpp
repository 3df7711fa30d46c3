// The questions that every problem answers, and how their answers are reported.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <queens/classics/common.hpp>

#include "cli/common/encoding.hpp"
#include "cli/common/language_option.hpp"
#include "cli/common/progress.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/values.hpp"
#include "cli/tracing/tracing.hpp"

namespace queens::cli {

enum class Question { solve, list, count, best, trace };

struct QuestionOptions {
  std::string question;
  std::string input;
  Encoding encoding;
  std::string_view format;  ///< Empty unless it was given.
  std::optional<std::uint64_t> limit;
  std::optional<bool> progress;
  SearchOptions search;
  TraceOptions trace;
  int base = 1;
};

std::vector<std::string_view> names_of(const auto& choices) {
  std::vector<std::string_view> names;
  names.reserve(choices.size());
  for (const auto& choice : choices) names.push_back(choice.name);
  return names;
}

/// --input-format and --encoding, for a problem that reads a file.
template <class Format>
void add_file_options(const Command& command, Encoding& encoding, const auto& choices,
                      std::optional<Format>& format) {
  command.option("--input-format", choice_names(choices),
                 "The file's form (default: recognised from its content)",
                 [&choices, &format](const auto& name, const auto& text) {
                   format = parse_choice(name, text, choices).format;
                 });
  add_encoding_option(command, encoding);
}

/// QUESTION, the problem's own argument, and the options that all share. `strategies` are the names
/// of its lesson's. Without `has_best`, the help does not offer that question.
void add_question(const Command& command, QuestionOptions& options, const std::string& input,
                  const std::string& input_help, const std::vector<std::string_view>& formats,
                  const std::vector<std::string_view>& strategies = {"textbook"},
                  bool has_best = true);

/// One question, from when it is asked until it is answered.
class Inquiry {
 public:
  explicit Inquiry(const QuestionOptions& options);

  [[nodiscard]] Question question() const { return question_; }
  /// That of a trace.
  [[nodiscard]] Language language() const { return language_to_speak(options_.trace.language); }

  /// The one that was asked for, or else `usual`. A trace has formats of its own.
  template <class Format>
  [[nodiscard]] Format format(const auto& choices, Format usual) const {
    return options_.format.empty() || question_ == Question::trace
               ? usual
               : parse_choice("--format", options_.format, choices).format;
  }

  /// For a search that starts now. A count shows its progress, and a list what it has so far.
  [[nodiscard]] Limits limits();

  /// What to say where it is proved that there is no answer. For a count, that is just 0.
  std::function<Notice()> why_none;

  /// These print the answer with `write(solution, output)`, or say why there is none.
  template <class Solved>
  Exit solved(const Result<std::optional<Solved>>& result, const auto& write) {
    if (!result.answer) return unanswered(result.finished, result.statistics);
    write(*result.answer, output_);
    end(result.statistics);
    return Exit::answered;
  }

  /// `bound` is in words, such as "at least 5 colours".
  template <class Solved>
  Exit optimised(const Result<Best<Solved, int>>& result, const auto& write,
                 const std::string& bound) {
    const std::optional<Solved>& solution = result.answer.solution;
    if (!solution) return unanswered(result.finished, result.statistics);
    const auto answer = [&](const Output& output) { write(*solution, output); };
    return show_best({result.finished, result.answer.value, result.statistics}, answer, bound);
  }

  Exit traced(const replay::Lesson& lesson);

  Exit counted(const Result<std::string>& result);

  /// A visitor for list(), which prints each solution. Those of several lines are `set_apart`.
  auto printer(const auto& write, bool set_apart) {
    return [this, &write, set_apart, first = true](const auto& solution) mutable {
      if (!std::exchange(first, false) && set_apart) output_("\n");
      write(solution, output_);
    };
  }
  Exit listed(const Result<std::uint64_t>& result);

 private:
  Exit unanswered(bool finished, const Statistics& statistics);
  Exit show_best(const Result<int>& value, const std::function<void(const Output&)>& answer,
                 const std::string& bound);
  void buffer(std::string_view text);
  void flush();
  void end(const Statistics& statistics);

  const QuestionOptions& options_;
  Question question_;
  Supervisor supervisor_;
  ProgressBar bar_;
  std::string unprinted_;
  Output output_ = [this](std::string_view text) { buffer(text); };
};

// Each problem's command has a file of its own.
void add_colour(CommandLine& line);
void add_subset(CommandLine& line);
void add_knight(CommandLine& line);
void add_maze(CommandLine& line);

}  // namespace queens::cli
