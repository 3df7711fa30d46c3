#include "classics/subset/subset.hpp"

#include <fmt/format.h>

#include <memory>

#include "classics/common/writers.hpp"
#include "classics/subset/amount_list.hpp"
#include "cli/backtrack/question.hpp"
#include "cli/common/streams.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

using classics::Subset;
using formats::DecimalMark;
namespace subset = classics::subset;

struct SubsetArguments {
  QuestionOptions options;
  std::optional<std::string> target;
  std::string tolerance = "0";
  std::optional<std::string> column;
  std::optional<DecimalMark> decimal;
  bool distinct = false;
};

/// Either mark will do, if only one fits. Otherwise it has the file's.
Decimal parse_argument(std::string_view option, const std::string& text,
                       std::optional<DecimalMark> of_file) {
  const formats::MarkEvidence own = find_decimal_mark(std::array{formats::Cell{text}});
  if (own.in_doubt && !of_file) {
    throw std::invalid_argument(fmt::format(
        "{} {} could have decimals or thousands; give --decimal point or --decimal comma", option,
        quote(text)));
  }
  const std::optional<Decimal> amount =
      parse_amount(text, own.mark.value_or(of_file.value_or(DecimalMark::point)));
  if (!amount)
    throw std::invalid_argument(fmt::format("{} must be an amount of at most {} digits, not {}",
                                            option, kMaxDigits, quote(text)));
  return *amount;
}

/// The file's amounts and the target, all with the same number of decimal places.
class Statement {
 public:
  explicit Statement(const SubsetArguments& arguments)
      : list_(read_file(arguments.options.input, [&](std::string bytes) {
          return read_amount_list(std::move(bytes), arguments.column, arguments.decimal);
        })) {
    for (const std::string& notice : list_.notices)
      tell(file_name(arguments.options.input) + ": " + notice);
    const Decimal target = parse_argument("--target", *arguments.target, list_.mark);
    const Decimal tolerance = parse_argument("--tolerance", arguments.tolerance, list_.mark);
    if (tolerance.units < 0) throw std::invalid_argument("--tolerance must not be negative");
    places_ = std::max({list_.amounts.places, target.places, tolerance.places});
    problem = {{},
               scaled(target) - scaled(tolerance),
               scaled(target) + scaled(tolerance),
               arguments.distinct};
    for (const Wide units : list_.amounts.units)
      problem.amounts.push_back(scaled({units, list_.amounts.places}));
  }

  [[nodiscard]] std::string text(Wide units) const { return to_string(Decimal{units, places_}); }

  void write(std::string_view format, const Subset& chosen, formats::Sink& sink) const {
    Wide total = 0;
    std::size_t width = 0;
    for (const int item : chosen) {
      total += problem.amounts[item];
      width = std::max({width, text(problem.amounts[item]).size(), text(total).size()});
    }
    for (const int item : chosen) {
      const std::string amount = text(problem.amounts[item]);
      const std::string& label = list_.labels[item];
      const bool first = item == chosen.front();
      if (format == "rows")
        sink.put(fmt::format("{:>{}}  {}\n", amount, width,
                             label.empty() ? fmt::format("item {}", item + 1) : label));
      if (format == "line")
        sink.put(fmt::format("{}{}{}", first ? "" : " + ", amount,
                             label.empty() ? "" : " (" + label + ')'));
      if (format == "json") {
        sink.put(fmt::format(R"({}{{"item":{},"line":{},"amount":"{}","label":{}}})",
                             first ? R"({"items":[)" : ",", item + 1, list_.lines[item], amount,
                             formats::in_quotes(label)));
      }
    }
    if (format == "rows") sink.put(fmt::format("{:>{}}  in total\n", text(total), width));
    if (format == "line") sink.put(" = " + text(total) + '\n');
    if (format == "json")
      sink.put(fmt::format(R"(],"total":"{}"}})"
                           "\n",
                           text(total)));
  }

  classics::SubsetSum problem;

 private:
  [[nodiscard]] Wide scaled(Decimal number) const {
    const int shift = places_ - number.places;
    if (magnitude_of(number.units) >= power_of_ten(kMaxDigits - shift)) {
      throw std::invalid_argument(fmt::format("{} has more than {} digits when given {}",
                                              to_string(number), kMaxDigits,
                                              plural(places_, "decimal place")));
    }
    return number.units * power_of_ten(shift);
  }

  formats::AmountList list_;
  int places_ = 0;
};

std::string no_match(const Statement& statement, classics::Effort& effort) {
  const auto [below, above] = subset::nearest_totals(statement.problem, effort);
  std::vector<std::string> totals;
  if (below) totals.push_back(statement.text(*below));
  if (above) totals.push_back(statement.text(*above));
  if (totals.empty()) return "there is no match";
  return fmt::format("there is no match; the nearest {} {}",
                     totals.size() == 1 ? "total is" : "totals are", listed(totals));
}

Exit solve(const Statement& statement, std::string_view format, Inquiry& inquiry) {
  std::vector<Subset> found;
  const bool finished =
      subset::list(statement.problem, inquiry.effort(), [&](const Subset& chosen) {
        found.push_back(chosen);
        return found.size() < 2;
      });
  if (found.empty()) return inquiry.solved(finished, {});
  std::string verdict =
      finished ? "This match is unique."
               : "The search was stopped before it could tell whether there are other matches.";
  if (found.size() > 1) {
    const classics::Counted matches =
        subset::count(statement.problem, inquiry.effort(), /*only_if_quick=*/true);
    verdict = fmt::format("This match is not unique: there are {} matches.",
                          matches.value_or("2 or more"));
  }
  if (format != "rows") tell(verdict);
  return inquiry.solved(true, [&](formats::Sink& sink) {
    statement.write(format, found.front(), sink);
    if (format == "rows") sink.put(verdict + '\n');
  });
}

Exit run_subset(const SubsetArguments& arguments) {
  Inquiry inquiry(arguments.options);
  if (!arguments.target) throw std::invalid_argument("give the total to look for: --target AMOUNT");
  const Statement statement(arguments);
  inquiry.why_none = [&] { return no_match(statement, inquiry.effort()); };
  std::string_view format = arguments.options.format;
  if (format.empty()) format = inquiry.question() == Question::list ? "line" : "rows";
  const auto write = [&](const Subset& chosen, formats::Sink& sink) {
    statement.write(format, chosen, sink);
  };

  if (inquiry.question() == Question::solve) return solve(statement, format, inquiry);
  if (inquiry.question() == Question::count)
    return inquiry.counted(subset::count(statement.problem, inquiry.effort()));
  if (inquiry.question() == Question::list) {
    return inquiry.listed(
        subset::list(statement.problem, inquiry.effort(), [&](const Subset& chosen) {
          return inquiry.add([&](formats::Sink& sink) { write(chosen, sink); }, format == "rows");
        }));
  }
  const auto found = subset::best(statement.problem, inquiry.effort());
  return inquiry.optimised(found.finished, found.answer.value_or(Subset()).size(),
                           Inquiry::writing(found.answer, write),
                           "at least " + plural(found.bound, "item"));
}

}  // namespace

void add_subset(CommandLine& line) {
  const auto arguments = std::make_shared<SubsetArguments>();
  const Command command =
      line.add("subset", "Find amounts that add up to a total; best finds the fewest",
               [=] { return run_subset(*arguments); });
  add_question(command, arguments->options, "FILE",
               "Amounts, as a list or a spreadsheet's CSV; - for standard input",
               {"rows", "line", "json"});
  command.option("--target", "AMOUNT", "The total to look for",
                 [=](const auto& /*name*/, const auto& text) { arguments->target = text; });
  command.option("--tolerance", "AMOUNT", "Accept totals that are this far off",
                 [=](const auto& /*name*/, const auto& text) { arguments->tolerance = text; });
  command.option("--column", "NAME_OR_NUMBER", "The column that holds the amounts",
                 [=](const auto& /*name*/, const auto& text) { arguments->column = text; });
  add_decimal_option(command, arguments->decimal);
  command.flag("--distinct", "Don't tell equal amounts apart", arguments->distinct);
}

}  // namespace queens::cli
