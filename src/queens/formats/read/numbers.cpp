// A list counts from 0 if it holds a 0, and from 1 if it holds the board's size. A solution always
// holds exactly one of the two, so only a partial or faulty list can be in doubt.
#include <algorithm>
#include <vector>

#include "queens/formats/read/forms.hpp"
#include "queens/formats/read/lists.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

class NumbersReader {
 public:
  NumbersReader(InputFormat form, const ReadOptions& options) : form_(form), options_(options) {
    if (options.base) in_doubt_ = options.base == 0 ? Numbering::from_0 : Numbering::from_1;
  }

  void add(std::string_view token, std::size_t line) {
    const std::optional<int> number = to_whole_number(token);
    if (!number || *number < 0 || *number > Board::kMaxSize) {
      throw read_error(line, "{} is not a row or column number (0 to {})", quote(token),
                       Board::kMaxSize);
    }
    if (numbers_.empty() || *number > largest_) {
      largest_ = *number;
      line_of_largest_ = line;
    }
    has_zero_ = (has_zero_ && !numbers_.empty()) || *number == 0;
    numbers_.push_back(*number);
  }

  Position take(std::size_t line) {
    const int size = size_of_board(line);
    Position position{.board = size, .line = line, .numbering = numbering_on(size)};
    const int base = position.numbering == Numbering::from_0 ? 0 : 1;
    if (largest_ - base >= size) {
      Notice off{fmt::format("{0} is off the {1} x {1} board{2}", largest_, size,
                             has_zero_ ? " (the list holds a 0, so it counts from 0)" : ""),
                 line_of_largest_};
      if (!options_.size) off.settings = {Setting::size};
      throw ReadError(off);
    }
    position.queens.reserve(queens());
    for (std::size_t i = 0; i < queens(); ++i) position.queens.push_back(queen(i, base));
    numbers_.clear();
    return position;
  }

 private:
  [[nodiscard]] std::size_t queens() const {
    return numbers_.size() / (form_ == InputFormat::coords ? 2 : 1);
  }

  [[nodiscard]] Square queen(std::size_t i, int base) const {
    if (form_ == InputFormat::coords) return {numbers_[2 * i] - base, numbers_[(2 * i) + 1] - base};
    const Square in_row{static_cast<int>(i), numbers_[i] - base};
    return form_ == InputFormat::columns ? in_row : Square{in_row.column, in_row.row};
  }

  [[nodiscard]] int size_of_board(std::size_t line) const {
    auto size = static_cast<long long>(queens());
    if (form_ == InputFormat::coords) {
      if (numbers_.size() % 2 == 1) throw read_error(line, "the last square lacks its column");
      size = std::max<long long>(size, largest_ + (has_zero_ ? 1 : 0));
    } else if (options_.size && size > *options_.size) {
      throw read_error(line, "the list has {} numbers, but the board has only {}", size,
                       plural(*options_.size, form_ == InputFormat::rows ? "column" : "row"));
    }
    if (options_.size) return *options_.size;
    require_size(size, Board::kMaxSize, options_, line);
    return static_cast<int>(size);
  }

  Numbering numbering_on(int size) {
    if (!has_zero_ && largest_ < size) return in_doubt_;
    const Numbering shown = has_zero_ ? Numbering::from_0 : Numbering::from_1;
    if (!options_.base) in_doubt_ = shown;  // The next list surely counts the same way.
    return shown;
  }

  InputFormat form_;
  const ReadOptions& options_;
  Numbering in_doubt_ = Numbering::assumed_from_1;
  std::vector<int> numbers_;
  int largest_ = 0;
  std::size_t line_of_largest_ = 0;
  bool has_zero_ = false;
};

}  // namespace

void read_numbers(Lines lines, InputFormat form, const ReadOptions& options,
                  const PositionVisitor& visit) {
  NumbersReader reader(form, options);
  ListScanner{
      .tokens_per_item = form == InputFormat::coords ? 2U : 1U,
      .on_token = [&](std::string_view token, std::size_t line) { reader.add(token, line); },
      .on_end =
          [&](std::size_t line) {
            Position position = reader.take(line);
            visit(position);
          },
  }
      .scan(lines);
}

}  // namespace queens::formats
