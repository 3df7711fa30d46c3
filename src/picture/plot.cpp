#include "picture/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace queens::picture {
namespace {

constexpr Frame kPlotArea{150, 100, 770, 360};

/// `10,000`.
std::string power_of_ten(int power, Language language) {
  std::string digits = "1" + std::string(power % 3, '0');
  for (int thousands = 0; thousands < power / 3; ++thousands)
    digits = language.say("caption.plot.thousands", {{"number", digits}});
  return digits;
}

/// Each series has its own shape as well as its colour, for a print in grey.
Shape marker(std::size_t series, Point at, std::string_view colour) {
  if (series == 0) return circle(at, 6, {.fill = colour});
  if (series == 1) return box({at.x - 5.5, at.y - 5.5, 11, 11}, {.fill = colour});
  return path(fmt::format("M{} {}l7 13h-14z", number(at.x), number(at.y - 8)), {.fill = colour});
}

}  // namespace

std::string draw_plot(const Plot& plot) {
  const double first = plot.series.front().points.front().x;
  const double last = plot.series.front().points.back().x;
  int powers = 1;
  for (const Series& series : plot.series) {
    for (const Point point : series.points)
      powers = std::max(powers, static_cast<int>(std::ceil(std::log10(point.y))));
  }
  const auto [left, top, width, height] = kPlotArea;
  const auto x_of = [&](double x) {
    return kPlotArea.left + (kPlotArea.width * (x - first + 0.5) / (last - first + 1));
  };
  const auto y_of = [&](double power) {
    return kPlotArea.top + (kPlotArea.height * (1 - (power / powers)));
  };

  std::string svg = open_document({0, 0, 960, 540}, plot.title, 1);
  svg += text({left, 32}, plot.language.say("caption.plot.logarithmic", {{"title", plot.title}}),
              {.size = 24, .bold = true, .anchor = Lettering::Anchor::start});
  for (int power = 0; power <= powers; ++power) {
    svg += line({left, y_of(power)}, {left + width, y_of(power)},
                {.stroke = power == 0 ? kInk : "#d8d8de", .width = 1.2});
    svg += text({left - 10, y_of(power)}, power_of_ten(power, plot.language),
                {.size = 18, .colour = kQuiet, .anchor = Lettering::Anchor::end});
  }
  const int interval = last - first < 24 ? 1 : 5;
  for (int x = static_cast<int>(first); x <= last; ++x) {
    if (x % interval == 0)
      svg += text({x_of(x), top + height + 22}, number(x), {.size = 18, .colour = kQuiet});
  }
  svg += text({left + (width / 2), top + height + 54}, plot.across, {.size = 20}) + '\n';

  constexpr std::array<std::string_view, 3> kColours{kBad, kFocus, kGood};
  Point key{left + 8, 70};
  for (std::size_t each = 0; each < plot.series.size(); ++each) {
    const std::string_view colour = kColours.at(each);
    std::string steps;
    for (const Point point : plot.series[each].points) {
      const Point at{x_of(point.x), y_of(std::log10(point.y))};
      steps += fmt::format("{}{} {}", steps.empty() ? 'M' : 'L', number(at.x), number(at.y));
      svg += marker(each, at, colour);
    }
    const Lettering lettering{.size = 20, .colour = colour, .anchor = Lettering::Anchor::start};
    svg += path(steps, {.stroke = colour, .width = 3}) + marker(each, key, colour) +
           text({key.x + 14, key.y}, plot.series[each].name, lettering) + '\n';
    key.x += text_width(plot.series[each].name, lettering) + 44;
  }
  return svg + std::string(kCloseDocument);
}

}  // namespace queens::picture
