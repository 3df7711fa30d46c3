// Sudoku, as the front ends see it.
#include "classics/common/descriptor.hpp"

#include "classics/sudoku/rules.hpp"

namespace queens::classics::sudoku {
namespace {

class SudokuInstance final : public InstanceOf<Grid> {
 public:
  SudokuInstance(const Grid& puzzle, const Request& request)
      : puzzle_(puzzle), format_(static_cast<Format>(request.format)) {}

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(sudoku::solve(puzzle_, {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return sudoku::list(puzzle_, visitor(visit), {limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return sudoku::count(puzzle_, {limits});
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return sudoku::lesson(puzzle_, language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    const std::string none = "there is no solution";
    if (const std::optional<Notice> clash = clashes(puzzle_))
      return {none + ", because " + clash->message};
    for (int cell = 0; cell < kCells; ++cell) {
      int digit = 1;
      while (digit <= kSize && rival_of(puzzle_, cell, digit)) ++digit;
      if (puzzle_[cell] == 0 && digit > kSize)
        return {none + ", because the givens leave no digit for " + cell_name(cell)};
    }
    return {none + ", though no two givens clash"};
  }
  [[nodiscard]] std::optional<Notice> likely_slip() const override { return clashes(puzzle_); }
  [[nodiscard]] Json value() const override { return puzzle_; }

 private:
  void write(const Grid& solution, const Output& output) const override {
    sudoku::write(puzzle_, solution, format_, output);
  }
  [[nodiscard]] std::vector<int> numbers(const Grid& solution) const override {
    return {solution.begin(), solution.end()};
  }

  Grid puzzle_;
  Format format_;
};

std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  const ReadOptions options{request.notify, request.get<InputFormat>("input_format")};
  return {{std::make_shared<SudokuInstance>(read(text, options), request)}};
}

InstancePointer from_value(const Json& value, const Request& request) {
  return std::make_shared<SudokuInstance>(value.get<Grid>(), request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {
      .name = "sudoku",
      .title = "Sudoku",
      .summary = "Fill in a Sudoku; count shows whether its solution is unique",
      .input = {.help = "Nine rows or a line of 81, with . or 0 for an empty cell",
                .value_help = "81 digits, with 0 for an empty cell"},
      .settings = {input_format_setting(choices_of(kInputFormatNames))},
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
