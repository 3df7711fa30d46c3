#include "picture/shapes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::picture {
namespace {

std::string attributes_of(const Style& style) {
  std::string attributes = fmt::format(R"(fill="{}")", style.fill);
  if (!style.stroke.empty()) {
    attributes +=
        fmt::format(R"( stroke="{}" stroke-width="{}")", style.stroke, number(style.width));
  }
  if (style.dashed) {
    attributes += fmt::format(R"( stroke-dasharray="{} {}")", number(2 * style.width),
                              number(2.2 * style.width));
  }
  if (style.opacity < 1) attributes += fmt::format(R"( opacity="{}")", number(style.opacity));
  return attributes;
}

}  // namespace

std::string number(double value) {
  // Adding zero turns -0 into 0.
  return fmt::format("{}", (std::round(value * 1000) / 1000) + 0.0);
}

Shape box(Frame frame, const Style& style, double corner_radius) {
  return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}"{} {}/>)", number(frame.left),
                     number(frame.top), number(frame.width), number(frame.height),
                     corner_radius > 0 ? fmt::format(R"( rx="{}")", number(corner_radius)) : "",
                     attributes_of(style));
}

Shape circle(Point centre, double radius, const Style& style) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", number(centre.x), number(centre.y),
                     number(radius), attributes_of(style));
}

Shape line(Point from, Point to, const Style& style, double gap) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length <= 2 * gap) return {};
  const Point shorter{(to.x - from.x) * gap / length, (to.y - from.y) * gap / length};
  return path(fmt::format("M{} {}L{} {}", number(from.x + shorter.x), number(from.y + shorter.y),
                          number(to.x - shorter.x), number(to.y - shorter.y)),
              style);
}

Shape path(std::string_view steps, const Style& style) {
  return fmt::format(
      R"(<path d="{}" {}{}/>)", steps, attributes_of(style),
      style.stroke.empty() ? "" : R"( stroke-linecap="round" stroke-linejoin="round")");
}

Shape cross(Point centre, double radius, const Style& style) {
  return path(fmt::format("M{0} {1}l{2} {2}m0 -{2}l-{2} {2}", number(centre.x - radius),
                          number(centre.y - radius), number(2 * radius)),
              style);
}

Shape text(Point at, std::string_view words, const Lettering& lettering) {
  // Renderers round or raise a font size below one pixel, so the text is set large and scaled down.
  // Few of them can centre it vertically, so its baseline is put a third of its size lower.
  constexpr double kFontSize = 20;
  constexpr std::array kAnchors{"start", "middle", "end"};
  return fmt::format(
      R"svg(<text transform="translate({} {}) scale({:.4g})" y="7" font-size="20" text-anchor="{}")svg"
      R"( fill="{}"{}{}>{}</text>)",
      number(at.x), number(at.y), lettering.size / kFontSize,
      kAnchors[static_cast<int>(lettering.anchor)], lettering.colour,
      lettering.bold ? R"( font-weight="bold")" : "",
      lettering.monospace ? R"( font-family="monospace" xml:space="preserve")" : "", escape(words));
}

double text_width(std::string_view words, const Lettering& lettering) {
  const std::string shown = printable(words);
  double ems = 0.61 * width_of(shown);
  if (lettering.monospace) return ems * lettering.size;
  for (const char c : shown) {
    if (std::string_view(" ().,:;'!|fijlrt").find(c) != std::string_view::npos) ems -= 0.25;
    if (c >= 'A' && c <= 'Z') ems += 0.1;
    if (c == 'M' || c == 'W' || c == 'm' || c == 'w') ems += 0.24;
  }
  return ems * lettering.size * (lettering.bold ? 1.06 : 1);
}

std::string escape(std::string_view words) {
  std::string escaped;
  const std::string shown = printable(words);
  for (std::string_view rest = shown; !rest.empty();) {
    const char32_t c = take_code_point(rest).value_or(U'\ufffd');
    if (c == '&' || c == '<' || c == '>' || c == '"') {
      escaped += fmt::format("&#{};", static_cast<int>(c));
    } else {
      append_utf8(escaped, c == 0xfffe || c == 0xffff ? U'\ufffd' : c);  // XML forbids those two.
    }
  }
  return escaped;
}

std::string open_document(Frame frame, std::string_view title, double pixels) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
      R"( width="{:.0f}" height="{:.0f}" viewBox="{} {} {} {}" role="img")"
      R"( font-family="Helvetica, Arial, sans-serif">)"
      "\n<title>{}</title>\n{}\n",
      std::ceil(frame.width * pixels), std::ceil(frame.height * pixels), number(frame.left),
      number(frame.top), number(frame.width), number(frame.height), escape(title),
      box(frame, {.fill = kPaper}));
}

}  // namespace queens::picture
