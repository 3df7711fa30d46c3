#include "queens/formats/read/statements.hpp"

#include <algorithm>
#include <array>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

/// Words, numbers and single signs, without comments.
class Tokens {
 public:
  Tokens(std::string_view text, std::size_t line) : rest_(text), line_(line) { advance(); }

  [[nodiscard]] std::string_view peek() const { return token_; }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool is_any_of(std::string_view signs) const {
    return token_.size() == 1 && has(signs, token_.front());
  }

  std::string_view take() {
    const std::string_view taken = token_;
    advance();
    return taken;
  }

 private:
  void skip_to(std::size_t end) {
    line_ += std::ranges::count(rest_.substr(0, end), '\n');
    rest_.remove_prefix(std::min(end, rest_.size()));
  }

  void advance() {
    while (true) {
      skip_to(rest_.find_first_not_of(" \t\n\"'"));
      const bool comment = rest_.starts_with('%') || rest_.starts_with('$') ||
                           rest_.starts_with("//") || rest_.starts_with("# ");
      if (!comment && !rest_.starts_with("/*")) break;
      skip_to(comment ? rest_.find('\n') : std::min(rest_.find("*/", 2), rest_.size()) + 2);
    }
    const auto joins = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    std::size_t size = std::min<std::size_t>(rest_.size(), 1);
    if (size > 0 && (joins(rest_[0]) || rest_[0] == '-')) {
      const auto inner_point = [&] {
        return rest_[size] == '.' && size + 1 < rest_.size() && is_digit(rest_[size + 1]);
      };
      while (size < rest_.size() && (joins(rest_[size]) || inner_point())) ++size;
    }
    token_ = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }

  std::string_view rest_;
  std::string_view token_;
  std::size_t line_;
};

void read_number(Tokens& tokens, Statement& statement) {
  const std::size_t line = tokens.line();
  const std::string_view token = tokens.take();
  const std::optional<int> number = to_integer<int>(token);
  if (!number) {
    throw read_error(line, "{} is not a whole number",
                     token.empty() ? "the end of the file" : quote(token));
  }
  statement.numbers.push_back({*number, line});
}

void read_value(Tokens& tokens, Statement& statement) {
  const std::size_t first_line = tokens.line();
  std::size_t depth = 0;
  std::optional<std::size_t> innermost;  // How many numbers came before it.
  do {
    if (tokens.is_any_of("[({")) {
      ++depth;
      innermost = statement.numbers.size();
    } else if (depth > 0 && tokens.is_any_of("])}")) {
      --depth;
      const std::size_t held = statement.numbers.size() - innermost.value_or(0);
      const bool odd = innermost && held != 2 && held != 0;
      if (odd && statement.not_a_pair == 0) statement.not_a_pair = tokens.line();
      innermost.reset();
    } else if (depth > 0 && tokens.peek().empty()) {
      throw read_error(first_line, "a bracket is never closed");
    } else if (depth == 0 || !tokens.is_any_of(",.|")) {
      read_number(tokens, statement);
      continue;
    }
    tokens.take();
  } while (depth > 0);
}

}  // namespace

bool is_research(std::string_view text) {
  constexpr std::array kNames{"blocks", "init", "diags", "numdiags", "row", "num", "block"};
  constexpr std::size_t kFirstBytes = 1 << 16;
  for (Tokens tokens(text.substr(0, kFirstBytes), 1); !tokens.peek().empty();) {
    const std::string word = lower_case(tokens.take());
    if (word == "letting" && equal_ignoring_case(tokens.peek(), "n")) return true;
    const bool is_fact = word == "num" || word == "block";
    if (std::ranges::find(kNames, word) == kNames.end() || !tokens.is_any_of(is_fact ? "(" : "=")) {
      continue;
    }
    tokens.take();
    if (word != "row" || tokens.is_any_of("[")) return true;
  }
  return false;
}

Statements read_statements(std::string_view text, std::size_t line) {
  Statements statements;
  for (Tokens tokens(text, line); !tokens.peek().empty();) {
    const std::size_t at = tokens.line();
    const std::string_view word = tokens.take();
    // Outside a statement, a square would be a condition that is silently lost.
    if (!statements.empty() && (word == "[" || word == "]" || is_digits(word))) {
      throw read_error(at, "{} belongs to no statement", quote(word));
    }
    const bool is_fact = tokens.is_any_of("(") && tokens.peek().data() == word.data() + word.size();
    const bool assigns = tokens.is_any_of("=:") || equal_ignoring_case(tokens.peek(), "be");
    if (!is_letter(word.front()) || !(is_fact || assigns)) continue;
    if (assigns && tokens.take() == ":" && !tokens.is_any_of("[{") && !is_digits(tokens.peek())) {
      continue;  // A title, or a JSON member that holds no numbers.
    }
    const auto [entry, is_new] = statements.try_emplace(lower_case(word), Statement{at});
    if (!is_new && !is_fact) throw read_error(at, "{} is given twice", quote(word));
    read_value(tokens, entry->second);
  }
  return statements;
}

}  // namespace queens::formats
