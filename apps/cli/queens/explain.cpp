#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include <queens/explain.hpp>

#include "cli/common/language_option.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

constexpr auto kExplanationFormats =
    std::to_array<FormatChoice<game::ExplanationFormat>>({{"text", game::ExplanationFormat::text},
                                                          {"json", game::ExplanationFormat::json},
                                                          {"html", game::ExplanationFormat::html}});

struct ExplainArguments {
  BoardOptions board;
  SearchOptions search;
  game::ExplanationFormat format = game::ExplanationFormat::text;
  std::optional<Language> language;
};

Exit run_explain(const ExplainArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  constexpr int kLargest = game::Explanation::kMaxSize;
  NamedBoard named = load_board(arguments.board, {kLargest, kLargest});
  named.notation.language = language_to_speak(arguments.language);
  const Result<game::Explanation> told = game::explain(named.board, supervisor.limits());
  if (!told.finished) return Supervisor::stopped("before the explanation was complete");
  print(game::write_explanation(named, told.answer, arguments.format));
  return told.answer.rating.solutions == game::Solutions::none ? Exit::none : Exit::answered;
}

}  // namespace

void add_explain(CommandLine& line) {
  const auto arguments = std::make_shared<ExplainArguments>();
  const Command command = line.add("explain", "Solve a puzzle step by step, as a person would",
                                   [=] { return run_explain(*arguments); });
  add_board_options(command, arguments->board);
  command.option("--format", choice_names(kExplanationFormats), "How to write it (default: text)",
                 [=](const auto& name, const auto& text) {
                   arguments->format = parse_choice(name, text, kExplanationFormats).format;
                 });
  add_language_option(command, arguments->language);
  add_time_limit_option(command, arguments->search);
}

}  // namespace queens::cli
