// Chess positions in Forsyth-Edwards notation, one on a line.
#include <algorithm>

#include <queens/notation.hpp>
#include <queens/write.hpp>

#include "queens/formats/read/form.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

void read_rank(std::string_view rank, int row, Position& position) {
  const int size = position.board.size;
  long long column = 0;
  while (!rank.empty()) {
    const std::size_t digits = std::min(rank.find_first_not_of("0123456789"), rank.size());
    if (digits > 0) {
      column += to_integer<int>(rank.substr(0, digits)).value_or(size + 1);
    } else if (to_lower(rank.front()) != 'q') {
      throw read_error(position.line, "{} is a piece other than a queen", quote(rank.substr(0, 1)));
    } else if (column++ < size) {
      position.queens.push_back({row, static_cast<int>(column - 1)});
    }
    rank.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  if (column != size) {
    throw read_error(position.line, "rank {} has {}, but the position has {}", size - row,
                     plural(column, "square"), plural(size, "rank"));
  }
}

class Fen : public Form {
 public:
  using Form::Form;

  [[nodiscard]] std::string_view name() const override { return "a chess position"; }

  Fit parse(std::string_view line) override {
    ranks_ = take_token(line, kListPunctuation);
    if (ranks_.empty()) return {};
    const bool is_position = has(ranks_, '/') || trim(line).starts_with("w -") ||
                             (reading().options.format && has_only(ranks_, "Qq1"));
    if (!is_position || !has_any(ranks_, "123456789Qq") || has_any(ranks_, "#!:.") ||
        is_date(ranks_) || (std::ranges::count(ranks_, '/') < 3 && is_prose(ranks_))) {
      return {.fault = quote(ranks_) + " is not a position such as 1Q2/3Q/Q3/2Q1"};
    }
    const auto size = static_cast<std::size_t>(std::ranges::count(ranks_, '/')) + 1;
    return {.items = size * size, .typical = size != 2 || has_any(ranks_, "Qq") || ranks_ == "2/2"};
  }

  void take(std::size_t line) override {
    if (ranks_.empty()) return;
    const auto size = std::ranges::count(ranks_, '/') + 1;
    reading().require_size(size, kMaxDrawnSize, line);
    Position position{.board = static_cast<int>(size), .line = line, .format = InputFormat::fen};
    if (size <= kMaxChessSize) position.numbering = Numbering::chess;
    for (int row = 0; row < size; ++row) read_rank(take_token(ranks_, "/"), row, position);
    reading().visit(position);
  }

 private:
  std::string_view ranks_;
};

}  // namespace

std::unique_ptr<Form> fen_form(const Reading& reading) { return std::make_unique<Fen>(reading); }

}  // namespace queens::formats
