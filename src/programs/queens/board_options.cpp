#include "programs/queens/board_options.hpp"

#include <fmt/format.h>

#include <array>

#include "programs/common/values.hpp"

namespace queens::programs {
namespace {

using formats::InputForm;

struct NamedForm {
  std::string_view name;
  InputForm form;
};

constexpr auto kInputForms = std::to_array<NamedForm>({
    {"board", InputForm::board},
    {"columns", InputForm::columns},
    {"rows", InputForm::rows},
    {"coords", InputForm::coords},
    {"chess", InputForm::chess},
    {"matrix", InputForm::board},
    {"leetcode", InputForm::board},
    {"json", InputForm::json},
    {"grid", InputForm::board},
    {"fen", InputForm::fen},
});

void add_base_option(const Command& command, std::optional<int>& base) {
  command.option("--base", "0|1", "Count rows and columns from this (default: 1)",
                 [&base](const auto& name, const auto& text) {
                   base = static_cast<int>(parse_whole(name, text, 0, 1));
                 });
}

}  // namespace

void add_reading_options(const Command& command, formats::ReadOptions& options) {
  command.option("--size", "N", "The board's size, where the input has none",
                 [&options](const auto& name, const auto& text) {
                   options.size = static_cast<int>(parse_whole(name, text, 1, Board::kMaxSize));
                 });
  command.option("--input-format", "FORM", "Read the file as: " + names_of(kInputForms),
                 [&options](const auto& name, const auto& text) {
                   options.form = parse_choice(name, text, kInputForms).form;
                 });
  add_base_option(command, options.base);
}

void add_board_options(const Command& command, BoardOptions& options) {
  command.argument("BOARD", "The board's size", options.board);
  add_base_option(command, options.reading.base);
}

void add_format_option(const Command& command, std::optional<formats::Format>& format) {
  command.option("--format", "F",
                 names_of(formats::kFormats) + " (default: board up to size 64, then columns)",
                 [&format](const auto& name, const auto& text) {
                   format = parse_choice(name, text, formats::kFormats).format;
                 });
}

Board load_board(const BoardOptions& options, int max_size) {
  return static_cast<int>(parse_whole("the board's size", options.board, 1, max_size));
}

Exit report_no_solution(const Board& board) {
  tell(fmt::format("there is no solution on the {0} x {0} board", board.size));
  return Exit::none;
}

}  // namespace queens::programs
