// The shapes that every picture is made of, each as a piece of SVG.
//
// A square of a board is one unit. A shape carries its whole style as attributes, because slide
// programs and converters ignore style sheets.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <queens/types.hpp>

namespace queens::picture {

using Shape = std::string;
using Shapes = std::vector<Shape>;

struct Point {
  double x = 0;
  double y = 0;
};

struct Frame {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

inline constexpr std::string_view kPaper = "#fff";
inline constexpr std::string_view kInk = "#1d1d28";
inline constexpr std::string_view kQuiet = "#5c5c68";  ///< Coordinates and captions.
inline constexpr std::string_view kWall = "#55555f";   ///< Where nothing may go.
inline constexpr std::string_view kFocus = "#0b57c2";  ///< What a search is looking at.
inline constexpr std::string_view kBad = "#b3261e";    ///< A rejection or a clash.
inline constexpr std::string_view kGood = "#156b36";   ///< A solution.

struct Style {
  std::string_view fill = "none";
  std::string_view stroke{};
  double width = 0.07;  ///< Of the stroke.
  bool dashed = false;
  double opacity = 1;
};

struct Lettering {
  enum class Anchor { start, middle, end };

  double size = 0.4;
  std::string_view colour = kInk;
  bool bold = false;
  Anchor anchor = Anchor::middle;
  bool monospace = false;  ///< It also keeps runs of spaces.
};

constexpr Point centre_of(Square square) { return {square.column + 0.5, square.row + 0.5}; }

/// A square's frame, drawn in by `inset` on every side.
constexpr Frame frame_of(Square square, double inset = 0) {
  return {square.column + inset, square.row + inset, 1 - (2 * inset), 1 - (2 * inset)};
}

/// With at most three decimals, and no needless digit.
std::string number(double value);

Shape box(Frame frame, const Style& style, double corner_radius = 0);
Shape circle(Point centre, double radius, const Style& style);
/// It stops `gap` short of each end.
Shape line(Point from, Point to, const Style& style, double gap = 0);
/// `steps` is the path data of SVG.
Shape path(std::string_view steps, const Style& style);
Shape cross(Point centre, double radius, const Style& style = {.stroke = kBad});

/// One line of anybody's text, which is safe whatever it holds. `at` is level with its middle.
Shape text(Point at, std::string_view words, const Lettering& lettering = {});

/// About how wide text() will be. No font is at hand, so this errs on the wide side.
double text_width(std::string_view words, const Lettering& lettering = {});

/// Anybody's text, as the content of an element or an attribute.
std::string escape(std::string_view words);

/// The start of an SVG file that shows `frame` on white paper, `pixels` to a unit.
std::string open_document(Frame frame, std::string_view title, double pixels = 48);
inline constexpr std::string_view kCloseDocument = "</svg>\n";

}  // namespace queens::picture
