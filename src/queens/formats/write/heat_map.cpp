// Counts by square, as an SVG picture. A square is one unit.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <stdexcept>
#include <string>

#include <queens/by_square.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/svg.hpp"
#include "text/sink.hpp"

namespace queens::formats {
namespace {

/// From few to many. They only get darker, so the order survives grey print and colour blindness.
constexpr std::array kHeatScale{0xe4eff9, 0xb0d2ea, 0x6baed6, 0x2b76b6, 0x08306b};

/// The colour that is `heat` of the way along the scale, from 0 to 1.
int heat_colour(double heat) {
  const double along = heat * (kHeatScale.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), kHeatScale.size() - 2);
  int colour = 0;
  for (const int shift : {0, 8, 16}) {
    const double from = kHeatScale[below] >> shift & 0xff;
    const double to = kHeatScale[below + 1] >> shift & 0xff;
    colour |= static_cast<int>(std::lround(std::lerp(from, to, along - below))) << shift;
  }
  return colour;
}

class HeatMap {
 public:
  HeatMap(const SquareCounts& counts, const NamedBoard& named, Sink& sink)
      : counts_(counts),
        named_(named),
        n_(counts.size),
        rules_(named.board),
        given_(named.board.queens.begin(), named.board.queens.end()),
        sink_(sink) {
    // The scale spans the open squares that some solution uses. A given queen would dwarf them.
    for (int i = 0; i < n_ * n_; ++i) {
      const Count count = counts.counts[i];
      if (count == 0 || given_.contains({i / n_, i % n_})) continue;
      least_ = least_ == 0 ? count : std::min(least_, count);
      most_ = std::max(most_, count);
    }
  }

  void draw() {
    constexpr double kDigitWidth = 0.64;  // Of the font's size, in the widest of the usual fonts.
    constexpr double kSmallestFont = 11;  // In pixels. Long numbers make the squares larger.
    const auto digits = static_cast<double>(to_string(most_).size());
    const double font = std::min(0.36, 0.86 / (kDigitWidth * digits));
    const double scale = std::max(48.0, kSmallestFont / font);
    const int across = std::max(n_, kLegendWidth);
    const double width = across + 1.5;
    const double height = n_ + 2.9;

    sink_.put(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
        R"( width="{0:.0f}" height="{1:.0f}" viewBox="-1 -1 {2:g} {3:g}" role="img")"
        R"( font-family="sans-serif" font-size=".3" text-anchor="middle" fill="#1d1d28">)"
        "\n<title>Solutions with a queen on each square of a {4} by {4} board</title>\n"
        R"(<rect x="-1" y="-1" width="{2:g}" height="{3:g}" fill="#fff"/>)"
        "\n<defs>\n{5}</defs>\n"
        R"(<text x="0" y="-.35" text-anchor="start">{6} solution{7}, by square</text>)"
        "\n<g font-size=\"{8:.3f}\">\n",
        width * scale, height * scale, width, height, n_, kQueen, to_string(counts_.total),
        counts_.total == 1 ? "" : "s", font));
    for (int i = 0; i < n_ * n_; ++i) draw_square({i / n_, i % n_});
    sink_.put("</g>\n");
    draw_region_borders(named_.board, sink_);
    sink_.put(fmt::format(
        R"(<rect width="{0}" height="{0}" fill="none" stroke="#1d1d28" stroke-width=".04"/>)"
        "\n",
        n_));
    draw_coordinates();
    if (most_ > least_) draw_legend();
    sink_.put("</svg>\n");
  }

 private:
  static constexpr int kLegendWidth = 4;

  void draw_square(Square square) {
    const auto [row, column] = square;
    const auto fill = [&](int colour) {
      sink_.put(fmt::format(R"(<rect x="{}" y="{}" width="1" height="1" fill="#{:06x}")"
                            R"( stroke="#d5d9e0" stroke-width=".02"/>)",
                            square.column, square.row, colour));
    };
    const Count count = counts_.at(square);
    if (given_.contains(square)) {
      fill(0xffd787);
      sink_.put(fmt::format(R"(<use xlink:href="#queen" x="{}" y="{}"/>)", column, row));
    } else if (rules_.forbids(square)) {
      fill(0x55555f);
      sink_.put(fmt::format(
          R"(<path d="M{}.3 {}.3l.4 .4m0 -.4l-.4 .4" stroke="#fff" stroke-width=".05"/>)", column,
          row));
    } else if (count == 0) {
      fill(0xffffff);
      draw_number(square, "#767680");
    } else {
      constexpr double kTooDarkForBlack = 0.69;
      const double heat = most_ == least_ ? 0.5
                                          : static_cast<double>(count - least_) /
                                                static_cast<double>(most_ - least_);
      fill(heat_colour(heat));
      draw_number(square, heat > kTooDarkForBlack ? "#fff" : "#000");
    }
    sink_.put('\n');
  }

  void draw_number(Square square, std::string_view colour) {
    sink_.put(fmt::format(R"(<text x="{}.5" y="{}.5" dy=".35em" fill="{}">{}</text>)",
                          square.column, square.row, colour, to_string(counts_.at(square))));
  }

  /// These labels are only letters and digits, so they need no escaping.
  void draw_coordinates() {
    for (int line = 0; line < n_; ++line) {
      sink_.put(fmt::format(R"(<text x="-.15" y="{0}.6" text-anchor="end">{1}</text>)"
                            R"(<text x="{0}.5" y="{2}.42">{3}</text>)"
                            "\n",
                            line, named_.notation.label({Line::Kind::row, line}), n_,
                            named_.notation.label({Line::Kind::column, line})));
    }
  }

  void draw_legend() {
    sink_.put(R"(<linearGradient id="heat">)");
    for (std::size_t stop = 0; stop < kHeatScale.size(); ++stop) {
      sink_.put(fmt::format(R"(<stop offset="{}%" stop-color="#{:06x}"/>)",
                            100 * stop / (kHeatScale.size() - 1), kHeatScale[stop]));
    }
    sink_.put(fmt::format(
        R"svg(</linearGradient><rect y="{0}.8" width="{1}" height=".3" fill="url(#heat)"/>)svg"
        R"(<text x="0" y="{2}.5" text-anchor="start">{3}</text>)"
        R"(<text x="{1}" y="{2}.5" text-anchor="end">{4}</text>)"
        "\n",
        n_, std::max(kLegendWidth, n_ / 2), n_ + 1, to_string(least_), to_string(most_)));
  }

  const SquareCounts& counts_;
  const NamedBoard& named_;
  int n_;
  Rules rules_;
  std::set<Square> given_;
  Sink& sink_;
  Count least_ = 0;
  Count most_ = 0;
};

}  // namespace
}  // namespace queens::formats

namespace queens {

std::string square_counts_to_svg(const SquareCounts& counts, const NamedBoard& named) {
  validate(counts);
  validate(named.board, BySquareOptions::kMaxSize, "a heat map");
  const Notation& notation = named.notation;
  if (named.board.size != counts.size || notation.size != counts.size) {
    throw std::invalid_argument(
        fmt::format("the counts are for a size of {}, but the board has {} and its notation {}",
                    counts.size, named.board.size, notation.size));
  }
  if (notation.chess) validate(named.board, kMaxChessSize, "chess notation");
  std::string picture;
  formats::Sink sink([&](std::string_view text) { picture += text; });
  formats::HeatMap(counts, named, sink).draw();
  sink.flush();
  return picture;
}

}  // namespace queens
