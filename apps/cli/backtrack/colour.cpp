#include <array>
#include <memory>

#include <queens/classics/colouring.hpp>

#include "cli/backtrack/question.hpp"
#include "cli/common/streams.hpp"

namespace queens::cli {
namespace {

namespace colouring = classics::colouring;

constexpr auto kColourFormats =
    std::to_array<FormatChoice<colouring::Format>>({{"line", colouring::Format::line},
                                                    {"pairs", colouring::Format::pairs},
                                                    {"json", colouring::Format::json},
                                                    {"dot", colouring::Format::dot}});

struct ColourArguments {
  QuestionOptions options;
  colouring::Rules rules;
};

Exit run_colour(const ColourArguments& arguments) {
  Inquiry inquiry(arguments.options);
  const Question question = inquiry.question();
  const colouring::Rules& rules = arguments.rules;
  if (!rules.colours && (question == Question::list || question == Question::count)) {
    throw std::invalid_argument("list and count need the number of colours: give --colours M");
  }
  const std::string name = file_name(arguments.options.input);
  const Notify warn = [&](const Notice& doubt) { tell(name + ": warning: " + spell(doubt)); };
  const colouring::Graph graph = read_file(arguments.options.input, [&](std::string_view text) {
    return colouring::read(text, {.notify = warn});
  });
  inquiry.why_none = [&] { return colouring::why_none(graph, rules, name); };
  const auto format = inquiry.format(kColourFormats, colouring::Format::line);
  const auto write = [&](const colouring::Colouring& colours, const Output& output) {
    colouring::write(graph, colours, format, output);
  };

  if (question == Question::solve)
    return inquiry.solved(colouring::solve(graph, rules, {inquiry.limits()}), write);
  if (question == Question::list) {
    return inquiry.listed(
        colouring::list(graph, rules, inquiry.printer(write, format == colouring::Format::pairs),
                        {.limit = arguments.options.limit, .limits = inquiry.limits()}));
  }
  if (question == Question::count) {
    const auto count = colouring::count(graph, rules, {inquiry.limits()});
    // A count of 0 needs no reason, unless a setting would change it.
    if (count.answer == "0" && !inquiry.why_none().settings.empty())
      tell(spell(inquiry.why_none()));
    return inquiry.counted(count);
  }
  const auto best = colouring::best(graph, rules, {inquiry.limits()});
  return inquiry.optimised(best, write, "at least " + plural(best.answer.bound, "colour"));
}

}  // namespace

void add_colour(CommandLine& line) {
  const auto arguments = std::make_shared<ColourArguments>();
  const Command command = line.add("colour", "Colour a graph; best finds the fewest colours",
                                   [=] { return run_colour(*arguments); });
  command.alias("color");
  add_question(command, arguments->options, "FILE",
               "A DIMACS .col file or a list of edges; - for standard input",
               names_of(kColourFormats));
  command.option("--colours,--colors", "M", "Use at most M colours",
                 [=](const auto& /*name*/, const auto& text) {
                   arguments->rules.colours = static_cast<int>(
                       parse_whole("--colours", text, 1, colouring::Graph::kMaxVertices));
                 });
  command.flag("--ignore-loops", "Leave out edges from a vertex to itself",
               arguments->rules.ignore_loops);
}

}  // namespace queens::cli
