#include <fmt/format.h>

#include <memory>

#include "classics/colouring/colouring.hpp"
#include "classics/colouring/graph.hpp"
#include "classics/common/writers.hpp"
#include "cli/backtrack/question.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"

namespace queens::cli {
namespace {

using classics::Colouring;
namespace colouring = classics::colouring;

struct ColourArguments {
  QuestionOptions options;
  std::optional<int> colours;
  bool ignore_loops = false;
};

void write_colouring(const formats::GraphFile& file, std::string_view format,
                     const Colouring& colours, formats::Sink& sink) {
  std::vector<std::string> names(colours.size());
  for (int vertex = 0; vertex < std::ssize(names); ++vertex) names[vertex] = file.name(vertex);
  if (format == "dot") return write_dot(file.graph, names, colours, sink);
  for (std::size_t vertex = 0; vertex < names.size(); ++vertex) {
    const int colour = colours[vertex] + 1;
    if (format == "json")
      sink.put(fmt::format("{}{}:{}", vertex == 0 ? '{' : ',', formats::in_quotes(names[vertex]),
                           colour));
    if (format == "pairs") sink.put(fmt::format("{} {}\n", names[vertex], colour));
    if (format == "line")
      sink.put(fmt::format("{}{}{}", vertex == 0 ? "" : " ",
                           file.names.empty() ? "" : names[vertex] + '=', colour));
  }
  if (format != "pairs") sink.put(format == "json" ? "}\n" : "\n");
}

Exit run_colour(const ColourArguments& arguments) {
  Inquiry inquiry(arguments.options);
  const Question question = inquiry.question();
  if (!arguments.colours && (question == Question::list || question == Question::count)) {
    throw std::invalid_argument("list and count need the number of colours: give --colours M");
  }
  const std::string& path = arguments.options.input;
  const formats::GraphFile file = read_file(path, formats::read_graph);
  if (!file.doubt.empty()) tell(file_name(path) + ": warning: " + file.doubt);
  if (file.loop && !arguments.ignore_loops) {
    inquiry.why_none = [&] {
      return fmt::format(
          "there is no colouring: {}, line {} has a loop from vertex {} to itself; --ignore-loops "
          "leaves loops out",
          file_name(path), file.loop->line, file.name(file.loop->vertex));
    };
    if (question == Question::count) tell(inquiry.why_none());
    return inquiry.none();
  }
  inquiry.why_none = [&] {
    return "there is no colouring with " + plural(arguments.colours.value(), "colour");
  };
  const std::string_view format =
      arguments.options.format.empty() ? "line" : arguments.options.format;
  const auto write = [&](const Colouring& colours, formats::Sink& sink) {
    write_colouring(file, format, colours, sink);
  };

  if (question == Question::count)
    return inquiry.counted(colouring::count(file.graph, *arguments.colours, inquiry.effort()));
  if (question == Question::list) {
    return inquiry.listed(colouring::list(
        file.graph, *arguments.colours, inquiry.effort(), [&](const Colouring& colours) {
          return inquiry.add([&](formats::Sink& sink) { write(colours, sink); }, format == "pairs");
        }));
  }
  const auto found = (question == Question::best ? colouring::best : colouring::solve)(
      file.graph, arguments.colours, inquiry.effort());
  const Inquiry::Write answer = Inquiry::writing(found.answer, write);
  if (question == Question::solve) return inquiry.solved(found.finished, answer);
  return inquiry.optimised(found.finished,
                           colouring::colours_in(found.answer.value_or(Colouring())), answer,
                           "at least " + plural(found.bound, "colour"));
}

}  // namespace

void add_colour(CommandLine& line) {
  const auto arguments = std::make_shared<ColourArguments>();
  const Command command = line.add("colour", "Colour a graph; best finds the fewest colours",
                                   [=] { return run_colour(*arguments); });
  command.alias("color");
  add_question(command, arguments->options, "FILE",
               "A DIMACS .col file or a list of edges; - for standard input",
               {"line", "pairs", "json", "dot"});
  command.option("--colours,--colors", "M", "Use at most M colours",
                 [=](const auto& /*name*/, const auto& text) {
                   arguments->colours =
                       static_cast<int>(parse_whole("--colours", text, 1, formats::kMaxVertices));
                 });
  command.flag("--ignore-loops", "Leave out edges from a vertex to itself",
               arguments->ignore_loops);
}

}  // namespace queens::cli
