#include "queens/formats/read/list_form.hpp"

#include <algorithm>
#include <utility>

#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/remarks.hpp"

namespace queens::formats {
namespace {

/// All that stands between two separators, around the place where `rest` starts in `line`.
std::string_view piece_around(std::string_view line, std::string_view rest) {
  const std::size_t at = line.size() - rest.size();
  const std::size_t start = at == 0 ? 0 : line.find_last_of(kListPunctuation, at - 1) + 1;
  return line.substr(start, std::max(line.find_first_of(kListPunctuation, at), at + 1) - start);
}

}  // namespace

bool ListForm::parse_item(Tokens& tokens) {
  if (tokens.peek().kind != Token::Kind::number) return false;
  const std::optional<int> number = to_whole_number(tokens.peek().text);
  if (!number || *number > Board::kMaxSize) return false;
  parsed_.push_back(*number);
  tokens.take();
  return true;
}

std::string ListForm::expected() const {
  return fmt::format("a row or column number (0 to {})", Board::kMaxSize);
}

Fit ListForm::parse(std::string_view line) {
  parsed_.clear();
  Fit fit;
  char last = ' ';  // The token before, or its first character.
  for (Tokens tokens(line); !tokens.at_end();) {
    const Token next = tokens.peek();
    const std::size_t before = parsed_.size();
    if (next.kind != Token::Kind::sign && parse_item(tokens)) {
      fit.items += std::count_if(parsed_.begin() + static_cast<std::ptrdiff_t>(before),
                                 parsed_.end(), [](int code) { return code >= 0; });
      last = '0';
      continue;
    }
    const std::string_view rest = tokens.rest();
    if (last == '0' && rest.starts_with("->")) {
      tokens.take();
      last = tokens.take().text.front();
      continue;
    }
    // `3.` is a number, and Prolog ends an answer with a full stop.
    const bool stop = next.is('.') &&
                      ((last == '0' && !next.spaced) || (has("0])", last) && has_only(rest, ". ")));
    // The bracket of `array([...])` was opened by the words in front.
    const bool ends_call = next.is(')') && last == ']' && has_only(rest, ") ;.");
    if (!stop && !next.is_any_of(kListPunctuation)) {
      fit.fault = fmt::format("{} is not {}", quote(piece_around(line, rest)), expected());
      return fit;
    }
    if (ends_call && !has(line, '(')) break;
    if (next.is_any_of(kOpeningBrackets)) parsed_.push_back(kOpens);
    if (next.is_any_of(kClosingBrackets)) parsed_.push_back(kCloses);
    last = tokens.take().text.front();
  }
  return fit;
}

void ListForm::take(std::size_t line) {
  const auto numbers = std::ranges::count_if(parsed_, [](int code) { return code >= 0; });
  const bool is_whole_list = std::cmp_greater(numbers, numbers_per_item_);
  if (is_whole_list) pause(Gap::blank_line);
  for (const int code : parsed_) {
    if (code == kOpens) {
      open(line);
    } else if (code == kCloses) {
      close(line);
    } else {
      if (list_.numbers.empty()) list_.line = line;
      if (list_.numbers.empty()) list_.in_brackets = !open_.empty();
      list_.numbers.push_back(code);
      ++numbers_taken_;
    }
  }
  if (is_whole_list) pause(Gap::blank_line);
}

void ListForm::pause(Gap /*gap*/) {
  if (open_.empty()) end_list();
}

void ListForm::finish() {
  if (!open_.empty()) throw read_error(open_.back().line, "a bracket is never closed");
  end_list();
}

void ListForm::open(std::size_t line) {
  constexpr std::size_t kDeepest = 16;
  if (open_.size() == kDeepest) throw read_error(line, "brackets are nested too deeply");
  if (!open_.empty()) open_.back().holds_brackets = true;
  open_.push_back({line, numbers_taken_});
}

void ListForm::close(std::size_t line) {
  if (open_.empty()) throw read_error(line, "a bracket is closed that was never opened");
  const Bracket bracket = open_.back();
  open_.pop_back();
  const std::size_t held = numbers_taken_ - bracket.numbers_before;
  const bool is_item = numbers_per_item_ > 1 && !bracket.holds_brackets;
  if (is_item && held != numbers_per_item_ && held != 0) {
    throw read_error(line, "a square is a row and a column, but this one has {}",
                     plural(held, "number"));
  }
  if (!is_item) end_list();
}

void ListForm::end_list() {
  if (list_.numbers.empty()) return;
  reading().visit_or_misfit([&] { return position_of(list_); });
  list_.numbers.clear();
}

// A list counts from 0 if it holds a 0, and from 1 if it holds the board's size. A solution always
// holds exactly one of the two, so only a partial or faulty list can be in doubt.
Position ListForm::numbered(const List& list, long long size) {
  const ReadOptions& options = reading().options;
  reading().require_size(size, Board::kMaxSize, list.line);
  const auto [smallest, largest] = std::ranges::minmax(list.numbers);
  const int base = smallest == 0 ? 0 : 1;
  if (largest - base >= size) {
    Notice off{fmt::format("{0} is off the {1} x {1} board{2}", largest, size,
                           base == 0 ? " (the list holds a 0, so it counts from 0)" : ""),
               list.line};
    if (!options.size) off.settings = {Setting::size};
    throw ReadError(off);
  }
  Position position{.board = static_cast<int>(size), .line = list.line};
  const auto from = [](int first) { return first == 0 ? Numbering::from_0 : Numbering::from_1; };
  if (smallest > 0 && largest < size) {
    // The list before it surely counted the same way.
    position.numbering =
        options.base ? from(*options.base) : last_numbering_.value_or(Numbering::assumed_from_1);
    return position;
  }
  last_numbering_ = position.numbering = from(base);
  if (options.base.value_or(base) != base && !std::exchange(told_of_base_, true)) {
    reading().notify({fmt::format("the list holds {}, so it is read as counting from {}, not {}",
                                  base == 0 ? 0 : largest, base, *options.base),
                      list.line});
  }
  return position;
}

}  // namespace queens::formats
