// The four questions that every problem answers, and how their answers are reported.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "classics/common/effort.hpp"
#include "cli/common/progress.hpp"
#include "cli/common/search_options.hpp"
#include "text/sink.hpp"

namespace queens::cli {

enum class Question { solve, list, count, best };

struct QuestionOptions {
  std::string question;
  std::string input;
  std::string_view format;  ///< Empty unless it was given.
  std::optional<std::uint64_t> limit;
  std::optional<bool> progress;
  SearchOptions search;
  int base = 1;
};

/// QUESTION, the problem's own argument, and the options that all share.
void add_question(const Command& command, QuestionOptions& options, const std::string& input,
                  const std::string& input_help, const std::vector<std::string_view>& formats);

/// One question, from when it is asked until it is answered.
class Inquiry {
 public:
  using Write = std::function<void(formats::Sink&)>;

  explicit Inquiry(const QuestionOptions& options);

  [[nodiscard]] Question question() const { return question_; }
  classics::Effort& effort() { return effort_; }

  /// What to say where it is proved that there is no answer. For a count, that is just 0.
  std::function<std::string()> why_none;
  Exit none();

  /// These print the answer, or say why there is none. `answer` is empty if none was found.
  Exit solved(bool finished, const Write& answer);
  Exit counted(const classics::Counted& count);
  /// `bound` is in words, such as "at least 5 colours".
  Exit optimised(bool finished, std::size_t value, const Write& answer, const std::string& bound);

  /// Writes one of a list, and returns whether more are wanted.
  bool add(const Write& answer, bool after_blank_line = false);
  Exit listed(bool finished);

  template <class Answer>
  static Write writing(const std::optional<Answer>& answer, auto write) {
    return answer ? Write([&answer, write](formats::Sink& sink) { write(*answer, sink); })
                  : Write();
  }

 private:
  void end();

  const QuestionOptions& options_;
  Question question_;
  Search search_;
  Stop stop_;
  ProgressBar bar_;
  classics::Effort effort_;
  formats::Sink sink_;
  std::uint64_t written_ = 0;
};

void add_colour(CommandLine& line);
void add_subset(CommandLine& line);
void add_knight(CommandLine& line);
void add_maze(CommandLine& line);

}  // namespace queens::cli
