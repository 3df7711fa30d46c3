// A replay's picture is only ever added to: each move lays its shapes over those before, and taking
// it back lifts them off. So a card and the gauge are opaque, and are drawn whole each time.
#include "classics/subset_sum/cards.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using picture::Frame;
using picture::Lettering;
using picture::Shape;

constexpr double kCardHeight = 0.9;
constexpr double kCardGap = 0.2;
constexpr double kCorner = 0.12;
constexpr double kLeastWidth = 4;
constexpr Lettering kAmountLettering{.size = 0.52, .bold = true};
constexpr picture::Style kReachStyle{.fill = "#e0a800"};

Shape card_shape(Frame frame, std::string_view amount, Cards::Look look) {
  picture::Style style{.fill = "#fbf6ea", .stroke = picture::kQuiet, .width = 0.03};
  Lettering lettering = kAmountLettering;
  if (look == Cards::Look::taken) {
    style.fill = style.stroke = picture::kFocus;
    lettering.colour = picture::kPaper;
  } else if (look == Cards::Look::left_out) {
    style.fill = style.stroke = "#d9d9de";
    lettering.colour = "#6c6c78";
    lettering.bold = false;
  }
  const picture::Point middle{frame.left + (frame.width / 2), frame.top + (frame.height / 2)};
  Shape shape = picture::box(frame, style, kCorner) + picture::text(middle, amount, lettering);
  if (look != Cards::Look::left_out) return shape;
  return shape + picture::line({frame.left, frame.top + frame.height},
                               {frame.left + frame.width, frame.top},
                               {.stroke = lettering.colour, .width = 0.03}, 0.12);
}

/// As much of a label as fits.
std::string shortened(std::string_view label, const Lettering& lettering, double room) {
  constexpr std::size_t kMostCharacters = 100;
  const std::string whole = printable(label);
  std::string shown;
  for (const std::string& character : graphemes_of(whole, kMostCharacters)) {
    if (picture::text_width(shown + character, lettering) > room) break;
    shown += character;
  }
  return shown == whole ? shown : shown + "…";
}

}  // namespace

std::string target_figure(const Problem& problem, Language language) {
  const std::string lowest = figure(problem, problem.lowest);
  return problem.lowest == problem.highest
             ? lowest
             : language.say("lesson.subset.range",
                            {{"least", lowest}, {"most", figure(problem, problem.highest)}});
}

Cards::Cards(const Problem& problem, const std::vector<std::string>& labels, Language language)
    : problem_(problem), labels_(labels), language_(language) {
  const bool labelled = !std::ranges::all_of(labels, &std::string::empty);
  row_height_ = kCardHeight + kCardGap + (labelled ? 0.3 : 0);
  double pitch = labelled ? 2 : 1.3;
  double negative = 0;
  double positive = 0;
  for (const Wide amount : problem.amounts) {
    pitch = std::max(pitch, picture::text_width(figure(problem, amount), kAmountLettering) + 0.45);
    (amount < 0 ? negative : positive) += static_cast<double>(amount);
  }
  // With the gauge below them, the cards should about fill a square.
  const int items = std::max(1, static_cast<int>(problem.amounts.size()));
  const int rows = std::max(1, static_cast<int>(std::sqrt(0.8 * items * pitch / row_height_)));
  columns_ = (items + rows - 1) / rows;
  width_ = std::max(kLeastWidth, (columns_ * pitch) - kCardGap);
  card_width_ = ((width_ + kCardGap) / columns_) - kCardGap;
  zoom_ = std::sqrt(width_ / kLeastWidth);

  // The scale holds zero, the target and the sums that are not far beyond it.
  const auto lowest = static_cast<double>(problem.lowest);
  const auto highest = static_cast<double>(problem.highest);
  const double target = std::max(std::abs(lowest), std::abs(highest));
  const double far = target > 0 ? (negative < 0 && positive > 0 ? 3 : 1.5) * target : HUGE_VAL;
  scale_from_ = std::min(lowest, std::max(negative, -far));
  scale_to_ = std::max(highest, std::min(positive, far));
  const double margin = scale_to_ > scale_from_ ? (scale_to_ - scale_from_) / 20 : 1;
  if (scale_from_ < 0) scale_from_ -= margin;
  scale_to_ += margin;
}

Frame Cards::frame_of(int item) const {
  const int row = item / columns_;
  return {(item % columns_) * (card_width_ + kCardGap), row * row_height_, card_width_,
          kCardHeight};
}

Frame Cards::panel() const {
  const int rows = (static_cast<int>(problem_.amounts.size()) + columns_ - 1) / columns_;
  return {0, (rows * row_height_) + 0.05, width_, 1.75 * zoom_};
}

Frame Cards::stretch(Wide one, Wide other) const {
  const double inset = 0.2 * zoom_;
  const auto place = [&](Wide sum) {
    const double share = (static_cast<double>(sum) - scale_from_) / (scale_to_ - scale_from_);
    return inset + (std::clamp(share, 0.0, 1.0) * (width_ - (2 * inset)));
  };
  const double left = place(std::min(one, other));
  return {left, panel().top + (0.75 * zoom_), place(std::max(one, other)) - left, 0.36 * zoom_};
}

Shape Cards::target_mark() const {
  const Frame band = stretch(problem_.lowest, problem_.highest);
  return picture::box(
      {band.left, band.top - (0.08 * zoom_), std::max(band.width, 0.01), 0.52 * zoom_},
      {.stroke = picture::kGood, .width = 0.07 * zoom_});
}

Shape Cards::card(int item, Look look) const {
  return card_shape(frame_of(item), figure(problem_, problem_.amounts[item]), look);
}

picture::Shapes Cards::gauge(Wide sum) const {
  const auto line_of_text = [&](double x, double down, const std::string& words,
                                Lettering lettering) {
    const double room = width_ - (0.3 * zoom_);
    lettering.size *= std::min(zoom_, room / picture::text_width(words, lettering));
    const double half = (picture::text_width(words, lettering) + width_ - room) / 2;
    return picture::text({std::max(half, std::min(x, width_ - half)), panel().top + (down * zoom_)},
                         words, lettering);
  };
  constexpr Wide kOffScale = power_of_ten(kMaxDigits + 7);
  const Frame band = stretch(problem_.lowest, problem_.highest);
  return {picture::box(panel(), {.fill = "#f1f1f5"}, kCorner) +
              picture::box(stretch(-kOffScale, kOffScale),
                           {.fill = picture::kPaper, .stroke = picture::kQuiet, .width = 0.02}) +
              line_of_text(band.left + (band.width / 2), 1.47,
                           language_.say("lesson.subset.target",
                                         {{"target", target_figure(problem_, language_)}}),
                           {.size = 0.36, .colour = picture::kGood, .bold = true}),
          picture::box(stretch(0, sum), {.fill = picture::kFocus}) +
              line_of_text(width_ / 2, 0.36,
                           language_.say("lesson.subset.sum", {{"sum", figure(problem_, sum)}}),
                           kAmountLettering),
          target_mark()};
}

picture::Ground Cards::ground() const {
  constexpr double kEdge = 0.14;
  const Frame whole{-kEdge, -kEdge, width_ + (2 * kEdge),
                    panel().top + panel().height + (2 * kEdge)};
  picture::Ground ground{.frame = whole,
                         .shapes = picture::box(whole, {.fill = picture::kPaper}),
                         .bare_frame = whole};
  const Lettering lettering{.size = 0.25, .colour = picture::kQuiet};
  for (int item = 0; item < std::ssize(problem_.amounts); ++item) {
    ground.shapes += card(item, Look::undecided);
    if (labels_.empty()) continue;
    const Frame frame = frame_of(item);
    ground.captions +=
        picture::text({frame.left + (frame.width / 2), frame.top + frame.height + 0.24},
                      shortened(labels_[item], lettering, frame.width - 0.1), lettering);
  }
  for (const Shape& shape : gauge(0)) ground.shapes += shape;
  return ground;
}

std::vector<replay::KeyEntry> Cards::key(Language language) {
  using replay::sample;
  const Frame card{0.05, 0.05, 0.9, 0.9};
  return {
      {sample(card_shape(card, "", Look::undecided)), language.say("lesson.subset.key.undecided")},
      {sample(card_shape(card, "", Look::taken)), language.say("lesson.subset.key.in")},
      {sample(card_shape(card, "", Look::left_out)), language.say("lesson.subset.key.out")},
      {sample(picture::box({0, 0.35, 1, 0.3}, kReachStyle)),
       language.say("lesson.subset.key.reach")}};
}

Shape Cards::outline(int item, std::string_view colour) const {
  const Frame frame = frame_of(item);
  constexpr double kOut = 0.07;
  return picture::box(
      {frame.left - kOut, frame.top - kOut, frame.width + (2 * kOut), frame.height + (2 * kOut)},
      {.stroke = colour, .width = 0.08}, kCorner + kOut);
}

Shape Cards::gauge_outline(std::string_view colour) const {
  return picture::box(panel(), {.stroke = colour, .width = 0.08}, kCorner);
}

Shape Cards::addition(Wide from, Wide to, std::string_view colour) const {
  return picture::box(stretch(from, to), {.fill = colour, .opacity = 0.45});
}

Shape Cards::reach(Wide least, Wide most) const {
  Frame frame = stretch(least, most);
  frame.top += frame.height / 3;
  frame.height /= 3;
  return picture::box(frame, kReachStyle);
}

}  // namespace queens::classics::subset_sum
