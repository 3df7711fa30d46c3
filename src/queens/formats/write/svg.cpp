#include "queens/formats/write/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "picture/shapes.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/position.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

using picture::number;
using picture::Shape;

/// A line of the key: a sample that fills the square at the origin, and what it means.
struct KeyEntry {
  Shape sample;
  std::string meaning;
};
using Key = std::vector<KeyEntry>;

Shape translucent(const Shape& shape) { return fmt::format(R"(<g opacity=".4">{}</g>)", shape); }

Key key_to_conditions(const NamedBoard& named, bool has_given) {
  const Language language = named.notation.language;
  Key key;
  if (const int stars = named.board.stars; stars > 1)
    key.push_back({draw_queen({0, 0}), language.say("caption.stars", {{"stars", stars}})});
  if (has_given) key.push_back({draw_disc({0, 0}), language.say("caption.given")});
  if (has_forbidden_squares(named.board))
    key.push_back(
        {draw_blocked(named, 1, [](Square) { return true; }), language.say("caption.blocked")});
  return key;
}

/// The key in lines that start at the origin, with samples one unit high.
struct KeyLines {
  static constexpr double kLineHeight = 1.6;
  static constexpr double kMostWidth = 26;  ///< A longer line would be shrunk too far to read.

  explicit KeyLines(const Key& key) {
    const picture::Lettering lettering{
        .size = 0.85, .colour = picture::kQuiet, .anchor = picture::Lettering::Anchor::start};
    picture::Point at{0, 0};
    for (const auto& [sample, meaning] : key) {
      const double room = 2.1 + picture::text_width(meaning, lettering);
      if (at.x > 0 && at.x + room > kMostWidth) at = {0, at.y + kLineHeight};
      shapes += fmt::format(R"svg(<g transform="translate({} {})">{}{}</g>)svg", number(at.x),
                            number(at.y), sample, picture::text({1.3, 0.5}, meaning, lettering));
      at.x += room;
      width = std::max(width, at.x);
    }
    height = at.y + kLineHeight;
  }

  Shape shapes;
  double width = 0;
  double height = 0;
};

/// `count` copies of the board in rows, with `pieces(index)` on each, and the key below them.
void write_sheet(const NamedBoard& named, int count, const std::function<Shape(int)>& pieces,
                 const Key& key, std::string_view caption, Sink& sink) {
  const int n = named.board.size;
  const Language language = named.notation.language;
  const picture::Ground ground = draw_ground(named);
  const picture::Frame& frame = ground.frame;
  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  const int down = (count + across - 1) / across;
  picture::Lettering heading{.size = n / 13.0, .bold = true};
  heading.size *= n / std::max<double>(n, picture::text_width(caption, heading));
  const double headroom = count > 1 || !caption.empty() ? 1.5 * heading.size : 0;
  const double gap = n / 16.0;
  const picture::Point pitch{frame.width + gap, frame.height + headroom + gap};
  const double width = (across * pitch.x) + gap;
  const double boards_height = (down * pitch.y) + gap;
  const KeyLines key_lines(key);
  const double key_left = gap - frame.left;
  const double key_scale =
      key.empty() ? 0 : std::min(width / 22, (width - key_left) / key_lines.width);

  // Small boards get 48 pixels to a square, and no picture is too large or too small to open.
  const double pixels = std::clamp(48 * width, 360.0, 2400.0) / width;
  sink.put(picture::open_document(
      {0, 0, width, boards_height + (key_lines.height * key_scale)},
      language.say(named.board.stars > 1 ? "caption.star_battle" : "caption.queens", {{"size", n}}),
      pixels));
  sink.put(R"(<defs><g id="board">)");
  sink.put(ground.shapes);
  sink.put(fmt::format("</g>\n<g id=\"labels\">{}</g></defs>\n", ground.captions));
  for (int index = 0; index < count; ++index) {
    const auto [row, column] = std::div(index, across);
    sink.put(fmt::format(R"svg(<g transform="translate({} {})"><use xlink:href="#board"/>)svg",
                         number(gap + (column * pitch.x) - frame.left),
                         number(gap + (row * pitch.y) + headroom - frame.top)));
    sink.put(pieces(index));
    if (headroom > 0) {
      sink.put(picture::text(
          {n / 2.0, frame.top - (headroom / 2.5)},
          count > 1 ? language.say("caption.solution", {{"number", index + 1}}) : caption,
          heading));
    }
    sink.put("<use xlink:href=\"#labels\"/></g>\n");
  }
  if (!key.empty()) {
    sink.put(fmt::format("<g transform=\"translate({} {}) scale({})\">{}</g>\n", number(key_left),
                         number(boards_height), number(key_scale), key_lines.shapes));
  }
  sink.put(picture::kCloseDocument);
}

/// Queens that only share a region are on no one line, so theirs is dashed.
Shape draw_clash(const Fault& fault) {
  constexpr double kClearOfTheQueen = 0.42;
  return picture::line(
      picture::centre_of(fault.first), picture::centre_of(fault.second),
      {.stroke = picture::kBad, .width = 0.09, .dashed = fault.kind == Fault::Kind::region},
      kClearOfTheQueen);
}

/// For a queen on a blocked square, who would not be seen against the dark.
Shape draw_backing(Square square) {
  return picture::box(picture::frame_of(square, 0.09), {.fill = "#c9c9d0"});
}

/// Where a given queen should be.
Shape draw_missing(Square square) {
  return picture::circle(picture::centre_of(square), 0.44,
                         {.fill = picture::kPaper, .stroke = picture::kBad, .dashed = true}) +
         translucent(draw_queen(square, picture::kBad));
}

}  // namespace

void write_svg(const NamedBoard& named, std::span<const Solution> solutions,
               std::string_view caption, Sink& sink) {
  const std::vector<Square> given = given_queens(named.board);
  const auto queens_of = [&](int index) {
    Shape queens;
    for (const Square queen : squares_of(named.board, solutions[index])) {
      queens +=
          std::ranges::binary_search(given, queen) ? draw_given_queen(queen) : draw_queen(queen);
    }
    return queens;
  };
  write_sheet(named, static_cast<int>(solutions.size()), queens_of,
              key_to_conditions(named, !given.empty()), caption, sink);
}

void write_svg(const NamedBoard& named, const Diagram& diagram, Sink& sink) {
  const Board& board = named.board;
  const Language language = named.notation.language;
  const auto is_given = [&](Square at) { return std::ranges::binary_search(diagram.given, at); };
  Key key = key_to_conditions(named, std::ranges::any_of(diagram.queens, is_given));
  Shape pieces;
  if (std::ranges::any_of(diagram.rows,
                          [](const std::string& row) { return has(row, Diagram::kAttacked); })) {
    pieces += translucent(draw_hatching(
        board.size, [&](Square square) { return diagram.at(square) == Diagram::kAttacked; }));
    key.push_back({translucent(draw_hatching(1, [](Square) { return true; })),
                   language.say("caption.attacked")});
  }
  const auto ring = [](Square square) {
    return picture::box(picture::frame_of(square, 0.1), {.stroke = picture::kFocus}, 0.2);
  };
  for (const Square square : diagram.moved) pieces += ring(square);
  if (!diagram.moved.empty()) key.push_back({ring({0, 0}), language.say("caption.moved")});
  std::set<Square> clashing;
  std::set<Square> on_blocked;
  for (const Fault& fault : diagram.faults) {
    if (fault.kind == Fault::Kind::blocked) {
      on_blocked.insert(fault.first);
      continue;
    }
    pieces += draw_clash(fault);
    clashing.insert({fault.first, fault.second});
  }
  if (!clashing.empty()) {
    key.push_back({picture::line({0.1, 0.5}, {0.9, 0.5}, {.stroke = picture::kBad, .width = 0.2}),
                   language.say("caption.clash")});
  }
  if (!on_blocked.empty()) {
    key.push_back({draw_blocked(named, 1, [](Square) { return true; }) + draw_backing({0, 0}) +
                       draw_queen({0, 0}, picture::kBad),
                   language.say("caption.on_blocked")});
  }
  Shape missing;
  for (const Square square : diagram.given) {
    if (diagram.at(square) != Diagram::kQueen) missing += draw_missing(square);
  }
  if (!missing.empty()) key.push_back({draw_missing({0, 0}), language.say("caption.missing")});
  pieces += missing;
  const Rules rules(board);
  for (const Square queen : diagram.queens) {
    if (is_given(queen)) {
      pieces += draw_disc(queen);
    } else if (rules.forbids(queen)) {
      pieces += draw_backing(queen);
    }
    const bool at_fault = clashing.contains(queen) || on_blocked.contains(queen);
    pieces += draw_queen(queen, at_fault ? picture::kBad : picture::kInk);
  }
  write_sheet(named, 1, [&](int /*index*/) { return pieces; }, key, "", sink);
}

}  // namespace queens::formats
