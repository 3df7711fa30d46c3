// Lists of squares: `(1,2) (2,4)`, `1,2 2,4`, `queen(1,2)`, `{0: 1, 1: 3}`, or `b4 d3` as in chess.
#include <fmt/format.h>

#include <algorithm>

#include <queens/notation.hpp>

#include "queens/formats/read/list_form.hpp"
#include "text/chess_square.hpp"
#include "text/error.hpp"

namespace queens::formats {
namespace {

/// `1,2 2,4`
bool is_bare_squares(std::string_view line) {
  const auto is_square = [](std::string_view piece) {
    return std::ranges::count(piece, ',') == 1 && is_digit(piece.front()) && is_digit(piece.back());
  };
  const std::string_view first = take_token(line, " \t;");
  const std::string_view second = take_token(line, " \t;");
  return !second.empty() && is_square(first) && is_square(second);
}

/// `1 2 2 4 3 1 4 3`. As a list of columns it would have each number twice.
bool counts_its_rows(std::span<const int> numbers) {
  const int rows = static_cast<int>(numbers.size() / 2);
  if (numbers.size() < 2 * kFewestInAnAnswer || numbers[0] < 0 || numbers[0] > 1) return false;
  for (int row = 0; row < rows; ++row) {
    if (numbers[2 * row] != numbers[0] + row || numbers[(2 * row) + 1] >= numbers[0] + rows)
      return false;
  }
  return numbers.size() % 2 == 0;
}

/// A few squares of a board to be solved don't show its size, on which the answer depends.
void require_size(const Position& position, const Reading& reading) {
  const int size = position.board.size;
  if (reading.purpose == Purpose::board && !reading.options.size &&
      std::ssize(position.queens) < size)
    throw read_error(Setting::size, position.line, phrase("read.which_size", {{"size", size}}));
}

class Coordinates : public ListForm {
 public:
  explicit Coordinates(const Reading& reading) : ListForm(reading, "read.form.squares", 2) {}

  Fit parse(std::string_view line) override {
    predicate_ = {};
    Fit fit = parse_numbers(line);
    const std::vector<int>& codes = parsed();
    const auto first = std::ranges::find_if(codes, [](int code) { return code >= 0; });
    const bool bracketed_pair =
        first != codes.begin() && codes.end() - first > 2 && first[1] >= 0 && first[2] == kCloses;
    fit.typical = bracketed_pair || (fit.items == 2 && codes.size() == 2) ||
                  is_bare_squares(line) || counts_its_rows(codes);
    return fit;
  }

 protected:
  bool parse_item(Tokens& tokens) override {
    if (tokens.peek().kind == Token::Kind::word)
      return parse_in_words(tokens) || parse_fact(tokens);
    if (!ListForm::parse_item(tokens)) return false;
    Tokens entry = tokens;
    const bool in_braces = parsed().front() == kOpens;
    // Python writes `{0: 1}`, Java `{0=1}`, and Prolog `[1/2]` or `[1-2]`.
    const bool joined =
        entry.peek().is_any_of(":=") || (entry.peek().is_any_of("/-") && !entry.peek().spaced);
    if (in_braces && joined && entry.take_if(entry.peek().text[0]) && ListForm::parse_item(entry)) {
      parsed().insert(parsed().end() - 2, kOpens);
      parsed().push_back(kCloses);
      tokens = entry;
    }
    return true;
  }

  Position position_of(const List& list) override {
    const std::vector<int>& numbers = list.numbers;
    if (numbers.size() % 2 == 1) throw read_error(list.line, phrase("read.no_column"));
    const auto fitting = std::max<long long>(rows_filled(list), lines_reached(list));
    refuse_pairs_of_columns(list);
    Position position = numbered(list, reading().options.size.value_or(fitting));
    position.format = InputFormat::coords;
    position.queens.reserve(numbers.size() / 2);
    const int base = base_of(position);
    for (std::size_t i = 0; i < numbers.size(); i += 2)
      place(position, {numbers[i] - base, numbers[i + 1] - base});
    require_size(position, reading());
    return position;
  }

  [[nodiscard]] bool names_squares() const override { return true; }

 private:
  /// With two stars, a pair for each row would be only half of the squares.
  void refuse_pairs_of_columns(const List& list) const {
    const ReadOptions& options = reading().options;
    if (reading().stars() != 2 || options.format || std::ssize(list.numbers) / 2 != options.size)
      return;
    for (std::size_t i = 0; i < list.numbers.size(); i += 2) {
      if (list.numbers[i] >= list.numbers[i + 1]) return;
    }
    throw read_error(Setting::input_format, list.line, phrase("read.columns_or_coords"));
  }

  /// `Row 1: Column 2`, or `row=1, col=2`.
  bool parse_in_words(Tokens& tokens) {
    Tokens ahead = tokens;
    std::vector<int> pair;
    for (const std::string_view words : {"row", "column col"}) {
      if (!is_among(lower_case(ahead.take().text), words)) return false;
      if (ahead.peek().is_any_of(":=")) ahead.take();
      const std::optional<int> number = to_integer<int>(ahead.take().text);
      if (!number || *number > Board::kMaxSize) return false;
      pair.push_back(*number);
      while (pair.size() == 1 && ahead.peek().is_any_of(":,->")) ahead.take();
    }
    parsed().insert(parsed().end(), pair.begin(), pair.end());
    tokens = ahead;
    return true;
  }

  /// `queen(1,2)`, if its name is the same as any before it on the line.
  bool parse_fact(Tokens& tokens) {
    Tokens ahead = tokens;
    const std::string_view name = ahead.take().text;
    if (!predicate_.empty() && name != predicate_) return false;
    if (ahead.peek().spaced || !ahead.take_if('(')) return false;
    parsed().push_back(kOpens);
    for (const char after : {',', ')'}) {
      if (!ListForm::parse_item(ahead) || !ahead.take_if(after)) return false;
    }
    parsed().push_back(kCloses);
    ahead.take_if('.');
    predicate_ = name;
    tokens = ahead;
    return true;
  }

  std::string_view predicate_;
};

/// A square is held as one number, until the board's size shows which row its rank is.
class ChessSquares : public ListForm {
 public:
  explicit ChessSquares(const Reading& reading)
      : ListForm(reading, "read.form.chess", 1, "read.not_chess") {}

 protected:
  bool parse_item(Tokens& tokens) override {
    Tokens ahead = tokens;
    if (is_among(ahead.peek().text, "♛ ♕")) ahead.take();
    const std::optional<FileAndRank> square = parse_chess(ahead.take().text);
    if (!square || square->rank >= kHighestRank) return false;
    parsed().push_back((square->rank * kMaxChessSize) + square->file);
    tokens = ahead;
    return true;
  }

  [[nodiscard]] bool names_squares() const override { return true; }

  [[nodiscard]] int lines_reached(const List& list) const override {
    return (std::ranges::max(list.numbers) / kMaxChessSize) + 1;
  }

  Position position_of(const List& list) override {
    const std::optional<int> stated = reading().options.size;
    const int largest = stated.value_or(kMaxChessSize);
    if (largest > kMaxChessSize) {
      throw read_error(list.line,
                       phrase("read.chess_size", {{"most", kMaxChessSize}, {"size", largest}}));
    }
    int size = stated.value_or(std::min<long long>(rows_filled(list), largest));
    std::vector<FileAndRank> squares;
    for (const int code : list.numbers) {
      const auto [file, rank] = squares.emplace_back(code % kMaxChessSize, code / kMaxChessSize);
      if (std::max(file, rank) >= largest) {
        throw read_error(
            list.line,
            phrase("read.off_board",
                   {{"number", fmt::format("'{:c}{}'", 'a' + file, rank + 1)}, {"size", largest}}));
      }
      size = std::max({size, file + 1, rank + 1});
    }
    Position position{{.board = size,
                       .line = list.line,
                       .numbering = Numbering::chess,
                       .format = InputFormat::chess}};
    for (const FileAndRank square : squares) position.queens.push_back(square.on(size));
    require_size(position, reading());
    return position;
  }

 private:
  static constexpr int kHighestRank = 1'000'000;
};

}  // namespace

std::unique_ptr<Form> coords_form(const Reading& reading) {
  return std::make_unique<Coordinates>(reading);
}

std::unique_ptr<Form> chess_form(const Reading& reading) {
  return std::make_unique<ChessSquares>(reading);
}

}  // namespace queens::formats
