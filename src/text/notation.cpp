#include <fmt/format.h>

#include <array>
#include <stdexcept>
#include <utility>

#include <queens/notation.hpp>

#include "text/chess_square.hpp"
#include "text/colours.hpp"
#include "text/strings.hpp"

namespace queens {
namespace {

/// The message with this key, about a list of labels that is cut short if it is long.
std::string name_group(std::string_view key, std::vector<std::string> labels, Line::Kind kind,
                       Language language) {
  constexpr std::size_t kMostNamed = 12;
  const std::size_t count = labels.size();
  if (count > kMostNamed) {
    labels.resize(kMostNamed);
    labels.push_back(language.say(kind == Line::Kind::region ? "list.more" : "list.more_lines",
                                  {{"count", count - kMostNamed}}));
  }
  // Spanish has another word for "and" before the sound of an i.
  if (count > 1 && equal_ignoring_case(labels.back(), "i")) {
    std::string others = labels.front();
    for (std::size_t i = 1; i + 1 < labels.size(); ++i)
      others = language.say("list.middle", {{"items", others}, {"item", labels[i]}});
    labels = {language.say("list.end_before_i", {{"items", others}, {"item", labels.back()}})};
  }
  return language.say(key, {{"count", count}, {"labels", language.list(labels)}});
}

}  // namespace

std::string Notation::name(Square square) const {
  return chess ? fmt::format("{:c}{}", 'a' + square.column, size - square.row)
               : fmt::format("({},{})", square.row + base, square.column + base);
}

std::string Notation::name(Line line) const { return name(std::span(&line, 1)); }

std::string Notation::name(std::span<const Line> lines) const {
  const Line::Kind kind = lines.front().kind;
  const bool numbered = kind == Line::Kind::row || (kind == Line::Kind::column && !chess);
  std::vector<std::string> colours;
  std::vector<std::string> labels;
  for (const Line line : lines) {
    if (auto colour = kind == Line::Kind::region ? colour_word(*this, line.index) : std::nullopt) {
      colours.push_back(std::move(*colour));
    } else {
      labels.push_back(numbered ? language.say("line.number", {{"number", label(line)}})
                                : label(line));
    }
  }
  const bool ranks = chess && !on_display;
  const char* const files = ranks ? "line.file" : "line.lettered";
  const std::array keys{ranks ? "line.rank" : "line.row", chess ? files : "line.column",
                        "line.region"};
  std::vector<std::string> groups;
  if (!colours.empty()) groups.push_back(name_group("line.coloured", colours, kind, language));
  if (!labels.empty())
    groups.push_back(name_group(keys.at(static_cast<int>(kind)), labels, kind, language));
  return language.list(groups);
}

std::string Notation::label(Line line) const {
  constexpr int kLetters = 26;
  if (line.kind == Line::Kind::region) {
    if (!region_names.empty()) return region_names[line.index];
    return size <= kLetters ? fmt::format("{:c}", 'A' + line.index)
                            : std::to_string(line.index + 1);
  }
  if (!chess) return std::to_string(line.index + base);
  return line.kind == Line::Kind::row ? std::to_string(size - line.index)
                                      : fmt::format("{:c}", 'a' + line.index);
}

std::string Notation::region_at(Square square) const {
  return name(Line{Line::Kind::region, regions[(square.row * size) + square.column]});
}

std::vector<Square> Notation::squares_in(std::string_view text) const {
  constexpr std::string_view kPunctuation = " \t,;()[]";
  const auto refuse = [](const std::string& cause) { throw std::invalid_argument(cause); };
  const int columns = width.value_or(size);
  std::vector<Square> squares;
  std::string_view rest = text;
  do {
    const std::string_view token = take_token(rest, kPunctuation);
    if (const auto named = formats::parse_chess(token)) {
      if (columns > kMaxChessSize) {
        refuse(
            fmt::format("chess squares name boards up to size {}; write ROW,COL", kMaxChessSize));
      }
      if (named->file >= columns || named->rank >= size) {
        refuse(fmt::format("{} is off the {} x {} board", quote(token), size, columns));
      }
      squares.push_back(named->on(size));
      continue;
    }
    const auto row = to_integer<long long>(token);
    const auto column = to_integer<long long>(take_token(rest, kPunctuation));
    if (!row || !column) refuse(quote(text) + " is not a square such as b4 or 5,2");
    if (std::min(*row, *column) < base || *row - base >= size || *column - base >= columns) {
      refuse(fmt::format(
          "{0},{1} is off the board, whose rows count from {2} to {3} and columns from {2} to {4}",
          *row, *column, base, size - 1 + base, columns - 1 + base));
    }
    squares.push_back({static_cast<int>(*row - base), static_cast<int>(*column - base)});
  } while (!has_only(rest, kPunctuation));
  return squares;
}

}  // namespace queens
