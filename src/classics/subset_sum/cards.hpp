// The picture of a search for a subset: a card for each amount, above a gauge of their sum.
#pragma once

#include <string>
#include <vector>

#include "classics/subset_sum/problem.hpp"
#include "replay/subject.hpp"

namespace queens::classics::subset_sum {

/// A sum or an amount, with all the problem's decimal places.
inline std::string figure(const Problem& problem, Wide units) {
  return to_string(Decimal{units, problem.places});
}

/// `15`, or `14 to 16`.
std::string target_figure(const Problem& problem, Language language);

class Cards {
 public:
  enum class Look { undecided, taken, left_out };

  /// There is a label for each amount, or none.
  Cards(const Problem& problem, const std::vector<std::string>& labels, Language language);

  [[nodiscard]] picture::Ground ground() const;
  [[nodiscard]] static std::vector<replay::KeyEntry> key(Language language);

  /// These two cover what was there.
  [[nodiscard]] picture::Shape card(int item, Look look) const;
  [[nodiscard]] picture::Shapes gauge(Wide sum) const;

  [[nodiscard]] picture::Shape outline(int item, std::string_view colour) const;
  [[nodiscard]] picture::Shape gauge_outline(std::string_view colour) const;
  /// On the gauge: what an amount would add, and what the rest could.
  [[nodiscard]] picture::Shape addition(Wide from, Wide to, std::string_view colour) const;
  [[nodiscard]] picture::Shape reach(Wide least, Wide most) const;

 private:
  [[nodiscard]] picture::Frame frame_of(int item) const;
  [[nodiscard]] picture::Frame panel() const;
  /// The part of the gauge between two sums. One that is off the scale is at its end.
  [[nodiscard]] picture::Frame stretch(Wide one, Wide other) const;
  [[nodiscard]] picture::Shape target_mark() const;

  const Problem& problem_;
  const std::vector<std::string>& labels_;
  Language language_;
  int columns_ = 1;
  double card_width_ = 0;
  double row_height_ = 0;
  double width_ = 0;
  double zoom_ = 1;        // Of the gauge, which grows with the picture.
  double scale_from_ = 0;  // The sums at the gauge's ends.
  double scale_to_ = 0;
};

}  // namespace queens::classics::subset_sum
