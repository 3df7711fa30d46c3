#include "queens/count/cpu/tallies.hpp"

namespace queens::counting {

Tallies::Tallies(int n, bool second)
    : n_(n), second_(second), number_of_(std::size_t{1} << ((n + 1) / 2), -1) {}

void Tallies::set_strip(const Strip& strip) {
  const int evens = (n_ + 1) / 2;
  has_ahead_ = false;
  sets_.clear();
  sources_.clear();
  for (const Mask first_set : strip.even_columns) {
    const Mask own = second_ ? first_set ^ low_bits(evens) : first_set;
    const int twin = n_ % 2 == 0 && own % 2 == 0 ? number_of_[reversed(own >> 1, evens)] : -1;
    if (twin >= 0) {
      sources_.push_back({static_cast<std::size_t>(twin), true});
      continue;
    }
    sources_.push_back({sets_.size(), false});
    number_of_[own] = static_cast<int>(sets_.size());
    sets_.push_back(own);
  }
  for (const Mask own : sets_) number_of_[own] = -1;

  if (n_ % 2 == 1 || strip.odd_columns.data() == odd_columns_.data()) return;
  odd_columns_ = strip.odd_columns;
  reversal_.clear();
  for (std::size_t i = 0; i < odd_columns_.size(); ++i)
    number_of_[odd_columns_[i]] = static_cast<int>(i);
  for (const Mask set : odd_columns_) reversal_.push_back(number_of_[reversed(set, evens)]);
  for (const Mask set : odd_columns_) number_of_[set] = -1;
}

void Tallies::lay_out(std::size_t stride, std::span<const std::uint16_t> places) {
  stride_ = stride;
  entries_.resize(stride * sets_.size());
  places_[0].assign(places.begin(), places.end());
  places_[1].resize(reversal_.size());
  for (std::size_t i = 0; i < reversal_.size(); ++i) places_[1][i] = places[reversal_[i]];
}

}  // namespace queens::counting
