#include "cli/backtrack/question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/board/request.hpp"

namespace queens::cli {
namespace {

Question parse_question(const std::string& text) {
  const std::vector<std::string_view> words{"solve", "list", "count", "best"};
  return static_cast<Question>(std::ranges::find(words, parse_word("the question", text, words)) -
                               words.begin());
}

}  // namespace

void add_question(const Command& command, QuestionOptions& options, const std::string& input,
                  const std::string& input_help, const std::vector<std::string_view>& formats) {
  command.argument("QUESTION", "One answer, all of them, how many, or the best", options.question,
                   "solve|list|count|best");
  command.argument(input, input_help, options.input);
  command.option("--format", fmt::format("{}", fmt::join(formats, "|")), "How to write the answer",
                 [&options, formats](const auto& name, const auto& text) {
                   options.format = parse_word(name, text, formats);
                 });
  add_limit_option(command, options.limit);
  add_search_options(command, options.search);
  add_progress_option(command, options.progress);
}

Inquiry::Inquiry(const QuestionOptions& options)
    : options_(options),
      question_(parse_question(options.question)),
      search_(options.search),
      stop_(stop_for(search_.limits())),
      bar_(options.progress),
      effort_{stop_, threads_for(search_.limits())},
      sink_(print) {
  if (options.limit && question_ != Question::list)
    throw std::invalid_argument("--limit is for list");
  if (question_ == Question::count) effort_.progress = [this](double share) { bar_.update(share); };
  if (question_ == Question::list) effort_.progress = [this](double /*share*/) { sink_.flush(); };
}

void Inquiry::end() {
  bar_.erase();
  sink_.flush();
  search_.report({options_.question, effort_.nodes, 1, stop_.elapsed()});
}

Exit Inquiry::none() {
  if (question_ == Question::count) return counted("0");
  end();
  tell(why_none());
  return Exit::none;
}

Exit Inquiry::solved(bool finished, const Write& answer) {
  if (finished && !answer) return none();
  if (answer) answer(sink_);
  end();
  return answer ? Exit::answered : search_.stopped("before an answer was found");
}

Exit Inquiry::counted(const classics::Counted& count) {
  if (count)
    sink_.put(options_.format == "json" ? fmt::format(R"({{"count":"{}"}})"
                                                      "\n",
                                                      *count)
                                        : *count + '\n');
  end();
  return count ? Exit::answered : search_.stopped("before the count was finished");
}

Exit Inquiry::optimised(bool finished, std::size_t value, const Write& answer,
                        const std::string& bound) {
  if (!answer) return solved(finished, answer);
  if (finished) {
    sink_.put(fmt::format("{}\n", value));
    return solved(true, answer);
  }
  end();
  const Exit exit = search_.stopped(
      fmt::format("before the best was proved\nbest so far: {}\nbound: {}", value, bound));
  formats::Sink aside(print_error);
  answer(aside);
  aside.flush();
  return exit;
}

bool Inquiry::add(const Write& answer, bool after_blank_line) {
  if (after_blank_line && written_ > 0) sink_.put('\n');
  answer(sink_);
  return ++written_ != options_.limit;
}

Exit Inquiry::listed(bool finished) {
  if (finished && written_ == 0) return none();
  end();
  return finished ? Exit::answered : search_.stopped("after " + plural(written_, "answer"));
}

}  // namespace queens::cli
