// Blocked squares as programming judges give them: the size and the number of holes, then each
// hole's row and column from 0, and perhaps `0 0` to end the input.
#include <algorithm>
#include <vector>

#include "queens/formats/read/readers.hpp"
#include "text/error.hpp"
#include "text/lines.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

struct NumberPair {
  int first = 0;
  int second = 0;
  std::size_t line = 0;
};

/// Up to the first line that is neither two numbers nor a remark, which becomes `misfit`.
std::vector<NumberPair> pairs_in(std::string_view text, std::optional<TextLine>& misfit) {
  std::vector<NumberPair> pairs;
  for (Lines lines(text); const std::optional<TextLine> line = lines.next();) {
    std::string_view rest = line->text;
    const auto first = to_integer<unsigned short>(take_token(rest, " \t,;"));
    const auto second = to_integer<unsigned short>(take_token(rest, " \t,;"));
    if (first && second && has_only(rest, " \t,;")) {
      pairs.push_back({*first, *second, line->number});
    } else if (first || (!has_only(line->text, " \t,;") && !is_comment(line->text) &&
                         !is_prose(line->text.substr(0, 1000)))) {
      misfit = line;
      break;
    }
  }
  return pairs;
}

}  // namespace

std::optional<Position> read_holes(std::string_view text, const Reading& reading) {
  const bool named = reading.options.format.has_value();
  std::optional<TextLine> misfit;
  const std::vector<NumberPair> pairs = pairs_in(text, misfit);
  const auto refuse = [&](const ReadError& error) -> std::optional<Position> {
    if (named) throw ReadError(error);
    return std::nullopt;
  };
  if (misfit)
    return refuse(read_error(misfit->number, "{} is not two numbers", quote(misfit->text)));
  if (pairs.empty()) return refuse(read_error(0, "there is no board in it"));

  const auto [size, holes, first_line] = pairs.front();
  if (!named && reading.options.size.value_or(size) != size) return std::nullopt;
  Position position{.board = size, .line = first_line, .numbering = Numbering::from_0};
  const std::size_t end = holes + 1;
  if (pairs.size() < end)
    return refuse(read_error(first_line, "this promises {}", plural(holes, "hole")));
  for (const auto& [row, column, line] : std::span(pairs).subspan(1, holes)) {
    if (std::max(row, column) >= size)
      return refuse(read_error(line, "this hole is off the board, which counts from 0"));
    position.board.blocked.push_back({row, column});
  }
  const bool closed = pairs.size() > end && pairs.back().first + pairs.back().second == 0;
  if (pairs.size() > end + (closed ? 1 : 0)) {
    if (!named && (!closed || size < 3)) return std::nullopt;
    throw read_error(pairs[end].line, "a second board starts here, but one is wanted");
  }
  if (!named && !closed) {
    if (size < 4 || pairs.size() == 1) return std::nullopt;
    throw read_error(Setting::input_format, first_line,
                     "this could be a size and a number of holes (holes), or the first of some "
                     "queens' squares (coords)");
  }
  reading.require_size(size, Board::kMaxSize, first_line);
  if (!named) {
    reading.notify({"this is read as a size and a number of holes, which count from 0",
                    first_line,
                    {Setting::input_format}});
  }
  return position;
}

}  // namespace queens::formats
