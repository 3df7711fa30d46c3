#include "queens/formats/read/statements.hpp"

#include <algorithm>
#include <utility>

#include "queens/formats/read/readers.hpp"
#include "text/error.hpp"
#include "text/tokens.hpp"

namespace queens::formats {
namespace {

/// No file that lists them one by one could hold more.
constexpr long long kMostNumbers = 50'000'000;

class StatementReader {
 public:
  StatementReader(std::string_view text, std::size_t line)
      : tokens_(text, Tokens::Comments::skipped, line) {}

  Statements read() {
    while (!tokens_.at_end()) {
      const Token name = take();
      // Outside a statement, a square would be a condition that is silently lost.
      if (!statements_.empty() && (name.is_any_of("[]") || name.kind == Token::Kind::number))
        throw read_error(name.line, "{} belongs to no statement", quote(name.text));
      if (name.kind != Token::Kind::word) continue;
      if (peek().is('(') && !peek().spaced) {
        read_fact(name);
      } else if (peek().is_any_of("=:") || equal_ignoring_case(peek().text, "be")) {
        read_assignment(name);
      }
    }
    return std::move(statements_);
  }

 private:
  struct Range {
    int first = 0;
    int last = 0;
    std::size_t line = 0;
  };

  /// Quotes mean nothing here: `"n": "8"` is `n: 8`.
  const Token& peek() {
    while (tokens_.peek().is_any_of("\"'")) tokens_.take();
    return tokens_.peek();
  }
  Token take() {
    peek();
    return tokens_.take();
  }

  /// Digits, or a name that was given one number.
  int read_number() {
    const bool negative = tokens_.take_if('-');
    const Token token = take();
    std::optional<int> number = to_integer<int>(token.text);
    const auto constant = statements_.find(lower_case(token.text));
    if (constant != statements_.end() && constant->second.numbers.size() == 1)
      number = constant->second.numbers.front().value;
    if (!number) throw read_error(token.line, "{} is not a whole number", describe(token));
    return negative ? -*number : *number;
  }

  /// `3` or `1..3`.
  Range read_range() {
    Range range{.line = peek().line};
    range.first = range.last = read_number();
    if (tokens_.rest().starts_with("..")) {
      take();
      take();
      range.last = read_number();
    }
    return range;
  }

  void add(Statement& statement, int value, std::size_t line) {
    if (++numbers_ > kMostNumbers)
      throw read_error(line, "there are more than {} numbers", kMostNumbers);
    statement.numbers.push_back({value, line});
  }

  void add(Statement& statement, const Range& range) {
    for (long long value = range.first; value <= range.last; ++value)
      add(statement, static_cast<int>(value), range.line);
  }

  /// `block(1..2,3;4,1)` is three squares. Of `num(1..8)` only the end matters.
  void read_fact(const Token& name) {
    Statement& statement =
        statements_.try_emplace(lower_case(name.text), Statement{name.line}).first->second;
    take();
    do {
      const Range rows = read_range();
      if (!tokens_.take_if(',')) {
        add(statement, rows.last, rows.line);
        if (statement.not_a_pair == 0) statement.not_a_pair = rows.line;
        continue;
      }
      const Range columns = read_range();
      for (long long row = rows.first; row <= rows.last && columns.first <= columns.last; ++row) {
        for (long long column = columns.first; column <= columns.last; ++column) {
          add(statement, static_cast<int>(row), rows.line);
          add(statement, static_cast<int>(column), rows.line);
        }
      }
    } while (tokens_.take_if(';'));
    if (!tokens_.take_if(')'))
      throw read_error(name.line, "each entry of {} must be a pair of numbers", name.text);
  }

  void read_assignment(const Token& name) {
    const bool colon = take().is(':');
    // A title, or a JSON member that holds no numbers.
    if (colon && !peek().is_any_of("[{") && peek().kind != Token::Kind::number) return;
    if (statements_.contains(lower_case(name.text)))
      throw read_error(name.line, "{} is given twice", quote(name.text));
    Statement statement{name.line};
    read_value(statement);
    statements_.emplace(lower_case(name.text), std::move(statement));
  }

  void read_value(Statement& statement) {
    std::size_t depth = 0;
    bool innermost = false;
    std::size_t numbers_before = 0;  // The last bracket that opened.
    do {
      if (peek().is_any_of(kOpeningBrackets)) {
        ++depth;
        innermost = true;
        numbers_before = statement.numbers.size();
      } else if (depth > 0 && peek().is_any_of(kClosingBrackets)) {
        --depth;
        const std::size_t held = statement.numbers.size() - numbers_before;
        if (innermost && held != 2 && held != 0 && statement.not_a_pair == 0)
          statement.not_a_pair = peek().line;
        innermost = false;
      } else if (depth > 0 && tokens_.at_end()) {
        throw read_error(statement.line, "a bracket is never closed");
      } else if (depth == 0 || !peek().is_any_of(",|")) {
        add(statement, read_range());
        continue;
      }
      take();
    } while (depth > 0);
  }

  Tokens tokens_;
  Statements statements_;
  long long numbers_ = 0;
};

}  // namespace

bool is_research(std::string_view text) {
  constexpr std::size_t kEnoughToTell = 1 << 16;
  bool has_rows = false;
  for (Tokens tokens(text.substr(0, kEnoughToTell), Tokens::Comments::skipped); !tokens.at_end();) {
    const std::string word = lower_case(tokens.take().text);
    const Token& next = tokens.peek();
    if (word == "letting" && equal_ignoring_case(next.text, "n")) return true;
    if (is_among(word, "num block") && next.is('(') && !next.spaced) return true;
    if (is_among(word, "blocks init diags numdiags") && next.is('=')) return true;
    if (word == "row" && tokens.take_if('=') && tokens.peek().is('[')) has_rows = true;
  }
  // A solver's answer may be called `row` too, but has no `col` or `m` beside it.
  if (!has_rows) return false;
  for (Tokens tokens(text, Tokens::Comments::skipped); !tokens.at_end();) {
    if (is_among(lower_case(tokens.take().text), "col m") && tokens.peek().is('=')) return true;
  }
  return false;
}

Statements read_statements(std::string_view text, std::size_t line) {
  return StatementReader(text, line).read();
}

}  // namespace queens::formats
