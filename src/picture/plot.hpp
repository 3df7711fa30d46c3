// A plot of how some quantities grow, fit for a slide.
#pragma once

#include <string>
#include <vector>

#include <queens/language.hpp>

#include "picture/shapes.hpp"

namespace queens::picture {

struct Series {
  std::string name{};
  std::vector<Point> points{};  ///< At least one. Each x is whole and each y at least 1.
};

struct Plot {
  std::string title{};
  std::string across{};          ///< What x is.
  std::vector<Series> series{};  ///< From one to three, with the same xs.
  Language language{};
};

/// A whole SVG file. The scale of y is logarithmic.
std::string draw_plot(const Plot& plot);

}  // namespace queens::picture
