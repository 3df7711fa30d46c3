#include "queens/formats/read/lists.hpp"

#include <array>
#include <vector>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

constexpr auto kIsPunctuation = [] {
  std::array<bool, 256> table{};
  for (const unsigned char c : kListPunctuation) table[c] = true;
  return table;
}();

bool is_punctuation(char c) { return kIsPunctuation[static_cast<unsigned char>(c)]; }

class Scan {
 public:
  explicit Scan(const ListScanner& scanner) : scanner_(scanner) {}

  void read_line(std::string_view text, std::size_t line) {
    const std::size_t before = tokens_in_file_;
    for (std::size_t i = 0; i < text.size();) {
      if (is_punctuation(text[i])) {
        read_punctuation(text[i++], line);
        continue;
      }
      const std::size_t start = i;
      while (i < text.size() && !is_punctuation(text[i])) ++i;
      if (tokens_in_list_++ == 0) first_line_ = line;
      ++tokens_in_file_;
      scanner_.on_token(text.substr(start, i - start), line);
    }
    if (tokens_in_file_ - before > scanner_.tokens_per_item) break_outside_brackets();
  }

  void break_outside_brackets() {
    if (open_.empty()) end_list();
  }

  void finish() {
    if (!open_.empty()) throw read_error(open_.back().line, "a bracket is never closed");
    end_list();
  }

 private:
  struct Bracket {
    std::size_t line;
    std::size_t tokens_before;
    bool holds_brackets = false;
  };

  void read_punctuation(char c, std::size_t line) {
    if (c == '[' || c == '(' || c == '{') {
      constexpr std::size_t kDeepest = 16;
      if (open_.size() == kDeepest) throw read_error(line, "brackets are nested too deeply");
      if (!open_.empty()) open_.back().holds_brackets = true;
      open_.push_back({line, tokens_in_file_});
    } else if (c == ']' || c == ')' || c == '}') {
      if (open_.empty()) throw read_error(line, "'{}' closes no bracket", c);
      const Bracket bracket = open_.back();
      open_.pop_back();
      const std::size_t held = tokens_in_file_ - bracket.tokens_before;
      const bool is_item = scanner_.tokens_per_item > 1 && !bracket.holds_brackets;
      if (is_item && held != scanner_.tokens_per_item && held != 0) {
        throw read_error(line, "a square is a row and a column, but this one has {}",
                         plural(held, "number"));
      }
      if (!is_item) end_list();
    }
  }

  void end_list() {
    if (tokens_in_list_ > 0) scanner_.on_end(first_line_);
    tokens_in_list_ = 0;
  }

  const ListScanner& scanner_;
  std::vector<Bracket> open_;
  std::size_t tokens_in_file_ = 0;
  std::size_t tokens_in_list_ = 0;
  std::size_t first_line_ = 0;
};

}  // namespace

void ListScanner::scan(Lines lines) const {
  Scan scan(*this);
  while (const std::optional<TextLine> line = lines.next()) {
    if (line->kind == TextLine::Kind::data) {
      scan.read_line(line->text, line->number);
    } else if (line->kind != TextLine::Kind::rule) {
      scan.break_outside_brackets();
    }
  }
  scan.finish();
}

}  // namespace queens::formats
