// Sudoku, as the front ends see it.
#include "classics/common/descriptor.hpp"

#include "classics/sudoku/read/reader.hpp"
#include "classics/sudoku/rules.hpp"
#include "text/phrase.hpp"

namespace queens::classics::sudoku {
namespace {

class SudokuInstance final : public InstanceOf<Grid> {
 public:
  SudokuInstance(const Grid& puzzle, Symbols symbols, const Request& request)
      : givens_(puzzle.begin(), puzzle.end()),
        symbols_(symbols),
        format_(static_cast<Format>(request.format)),
        language_(request.language) {}

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(sudoku::solve(puzzle(), {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return sudoku::list(puzzle(), visitor(visit), {limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return sudoku::count(puzzle(), {limits});
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return sudoku::lesson(puzzle(), language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    const Grid givens = puzzle();
    const Shape shape = shape_of(givens);
    if (const std::optional<Notice> clash = clashes(givens, symbols_))
      return {phrase("none.since", {{"why", clash->message}})};
    for (int cell = 0; cell < shape.cells(); ++cell) {
      int digit = 1;
      while (digit <= shape.side && rival_of(givens, cell, digit)) ++digit;
      if (givens[cell] == 0 && digit > shape.side)
        return {phrase("none.sudoku.no_digit", {{"cell", cell_name(cell, shape)}})};
    }
    return {phrase("none.sudoku.no_clash")};
  }
  [[nodiscard]] std::optional<Notice> likely_slip() const override {
    return clashes(puzzle(), symbols_);
  }
  [[nodiscard]] Json value() const override { return puzzle(); }

 private:
  void write(const Grid& solution, const Output& output) const override {
    sudoku::write(puzzle(), solution, format_, output, symbols_, language_);
  }
  [[nodiscard]] std::vector<int> numbers(const Grid& solution) const override {
    return {solution.begin(), solution.end()};
  }

  [[nodiscard]] Grid puzzle() const { return {givens_.begin(), givens_.end()}; }

  std::vector<std::uint8_t> givens_;  // A file may hold millions.
  Symbols symbols_;
  Format format_;
  Language language_;
};

std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  std::vector<TextEntry> entries;
  const auto add = [&](const Puzzle& puzzle) {
    TextEntry& entry = entries.emplace_back(TextEntry{.line = puzzle.line, .fault = puzzle.fault});
    if (!puzzle.givens.empty())
      entry.instance = std::make_shared<SudokuInstance>(puzzle.givens, puzzle.symbols, request);
  };
  read_puzzles(
      text, add,
      {request.notify, request.get<InputFormat>("input_format"), request.get<Symbols>("symbols")},
      request.label("symbols"));
  return entries;
}

InstancePointer from_value(const Json& value, const Request& request) {
  const auto cells = value.get<std::vector<int>>();
  const Grid puzzle(cells.begin(), cells.end());
  validate(puzzle);
  return std::make_shared<SudokuInstance>(
      puzzle, request.get<Symbols>("symbols").value_or(Symbols::from_1), request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {
      .name = "sudoku",
      .title = "Sudoku",
      .summary = "Fill in a Sudoku; count shows whether its solution is unique",
      .input = {.help = "Puzzles as rows or a line each, with . or 0 for an empty cell",
                .value_help = "the digits row by row, with 0 for an empty cell"},
      .settings = {input_format_setting(choices_of(kInputFormatNames)),
                   {.name = "symbols",
                    .kind = SettingInfo::Kind::choice,
                    .help = "How the digits are written (default: recognised from the file)",
                    .choices = choices_of(kSymbolsNames)}},
      .formats = {.choices = choices_of(kFormatNames),
                  .in_blocks = name_in(kFormatNames, Format::rows)},
      .solution = {.numbers_help = "the rows of digits", .group = kSize},
      .objective = {.refusal = "no solution of a Sudoku is better than another: ask for solve"},
      .strategies = choices_of(kStrategies),
      .example = {"53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n"
                  "...419..5\n....8..79\n"},
      .read = from_text,
      .make = from_value};
}

}  // namespace queens::classics::sudoku
