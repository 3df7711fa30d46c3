// JSON objects, one after another or in an array. Each is parsed alone, so that memory does not
// grow with their number and a fault has a line.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "queens/formats/read/readers.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"
#include "text/tokens.hpp"

namespace queens::formats {
namespace {

using Json = nlohmann::json;

std::size_t lines_in(std::string_view text) { return std::ranges::count(text, '\n'); }

/// The object that `text` starts with, found by its braces; all of `text` if it never ends.
std::string_view leading_object(std::string_view text, std::size_t line) {
  constexpr int kDeepest = 16;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') in_string = !in_string;
    if (c == '\\') ++i;
    if (in_string) continue;
    if ((c == '{' || c == '[') && ++depth > kDeepest) {
      throw read_error(line, "the JSON is nested too deeply");
    }
    if ((c == '}' || c == ']') && --depth == 0) return text.substr(0, i + 1);
  }
  return text;
}

Json parse(std::string_view text, std::size_t line) {
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte, text.size() + 1) - 1;
    const std::string_view found = text.substr(at, text.find('\n', at) - at);
    throw read_error(line + lines_in(text.substr(0, at)), "the JSON is malformed at {}",
                     found.empty() ? "the end of the line" : quote(found));
  } catch (const Json::out_of_range&) {
    throw read_error(line, "a number in the JSON is too large");
  }
}

const Json* member(const Json& object, std::string_view name) {
  for (const auto& [key, value] : object.items()) {
    if (equal_ignoring_case(key, name)) return &value;
  }
  return nullptr;
}

int number_in(const Json& value, int lowest, int highest, std::string_view what, std::size_t line) {
  std::optional<int> number;
  if (value.is_number_unsigned() && value <= highest) {
    number = value.get<int>();
  } else if (value.is_string() || value.is_number()) {
    number = to_whole_number(trim(value.dump(), "\" "));
  }
  if (!number || *number < lowest || *number > highest) {
    throw read_error(line, "{} must be a whole number from {} to {}, not {}", what, lowest, highest,
                     quote(value.dump()));
  }
  return *number;
}

bool is_instance(const Json& object) {
  const bool only_size = object.size() == 1 && member(object, "n") != nullptr;
  return only_size ||
         std::ranges::any_of(std::array{"blocks", "init", "diags"},
                             [&](const char* name) { return member(object, name) != nullptr; });
}

/// Whether it is as draw() writes a position.
bool lists_squares(const Json& object) {
  return std::ranges::all_of(std::array{"n", "queens", "blocked"},
                             [&](const char* name) { return member(object, name) != nullptr; });
}

/// The numbers, from 0, in an array of rows that each hold `width` numbers from 1 to `size`.
std::vector<int> table_in(const Json& object, std::string_view name, int width, int size,
                          std::size_t line) {
  const Json& rows = *member(object, name);
  const auto fits = [&](const Json& row) { return row.is_array() && std::ssize(row) == width; };
  if (!rows.is_array() || !std::ranges::all_of(rows, fits))
    throw read_error(line, R"("{}" must be an array of arrays of {})", name,
                     plural(width, "number"));
  const std::string what = fmt::format(R"(each number in "{}")", name);
  std::vector<int> numbers;
  for (const Json& row : rows) {
    for (const Json& value : row) numbers.push_back(number_in(value, 1, size, what, line) - 1);
  }
  return numbers;
}

Position position_of_squares(const Json& object, const Reading& reading, std::size_t line) {
  const int size = number_in(*member(object, "n"), 1, Board::kMaxSize, R"("n")", line);
  reading.require_size(size, Board::kMaxSize, line);
  const auto squares_in = [&](std::string_view name) {
    const std::vector<int> numbers = table_in(object, name, 2, size, line);
    std::vector<Square> squares;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
      squares.push_back({numbers[i], numbers[i + 1]});
    return squares;
  };
  Position position{size, squares_in("queens"), line, Numbering::from_1, InputFormat::coords};
  position.board.blocked = squares_in("blocked");
  if (const Json* const regions = member(object, "regions")) {
    position.board.regions = table_in(object, "regions", size, size, line);
    if (std::ssize(*regions) != size)
      throw read_error(line, R"("regions" has {}, but n is {})", plural(regions->size(), "row"),
                       size);
  }
  return position;
}

Position position_of(const Json& object, const Reading& reading, std::size_t line) {
  if (lists_squares(object)) return position_of_squares(object, reading, line);
  const Json* const n = member(object, "n");
  const Json* const columns = member(object, "columns");
  if (columns == nullptr || !columns->is_array()) {
    throw read_error(line,
                     R"(the JSON object has no "columns" or "blocks", nor a grid of regions)");
  }
  const long long size = n != nullptr ? number_in(*n, 1, Board::kMaxSize, R"("n")", line)
                                      : reading.options.size.value_or(columns->size());
  reading.require_size(size, Board::kMaxSize, line);
  if (std::ssize(*columns) > size) {
    throw read_error(line, "there are {} columns, but n is {}", columns->size(), size);
  }
  Position position{.board = static_cast<int>(size),
                    .line = line,
                    .numbering = Numbering::from_1,
                    .format = InputFormat::json};
  for (const Json& column : *columns) {
    position.queens.push_back({static_cast<int>(position.queens.size()),
                               number_in(column, 1, position.board.size, "a column", line) - 1});
  }
  return position;
}

}  // namespace

bool is_json(std::string_view text) {
  constexpr std::size_t kEnoughToTell = 1 << 16;
  const std::size_t brace = text.substr(0, kEnoughToTell).find('{');
  if (brace == kNowhere) return false;
  Tokens tokens(text.substr(brace + 1, kEnoughToTell));
  return tokens.peek().is('"') && tokens.take_string() && tokens.peek().is(':');
}

void read_json(std::string_view text, const Reading& reading) {
  std::size_t line = 1;
  const auto skip = [&](std::size_t size) {
    line += lines_in(text.substr(0, size));
    text.remove_prefix(std::min(size, text.size()));
  };
  for (skip(text.find_first_not_of(" \t\n,[]")); !text.empty();
       skip(text.find_first_not_of(" \t\n,[]"))) {
    if (text.front() == '{') {
      const std::string_view object = leading_object(text, line);
      const Json parsed = parse(object, line);
      reading.visit_or_misfit([&] {
        return is_instance(parsed) ? read_research(object, line, /*json=*/true, reading)
                                   : position_of(parsed, reading, line);
      });
      skip(object.size());
      continue;
    }
    const std::string_view other = text.substr(0, text.find('\n'));
    if (has(other, '}') || !(is_comment(other) || is_rule(other) || is_prose(other))) {
      throw read_error(line, "{} is not a JSON object", quote(other));
    }
    skip(other.size());
  }
}

}  // namespace queens::formats
