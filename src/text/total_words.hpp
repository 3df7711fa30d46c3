// A total is known by adding up. Its name only settles what the sums leave in doubt.
#pragma once

#include <string>
#include <string_view>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {

inline bool is_word_for_total(std::string_view word) {
  return is_among(caseless(word),
                  "total totals sum subtotal sub-total summe gesamt gesamtsumme zwischensumme "
                  "insgesamt totale totaal totalt summa suma somme soma razem celkem összesen "
                  "yhteensä toplam итого всего σύνολο 合計 合计 总计 總計 小計 小计 합계");
}

/// `Total` or `Grand total:`, but not `Total Energies`.
inline bool is_named_total(std::string_view label) {
  label = trim(label, " :*");
  if (equal_ignoring_case(label.substr(0, 6), "grand ")) label.remove_prefix(6);
  return is_word_for_total(label);
}

/// `Total due`, and `Total Energies` too.
inline bool mentions_total(std::string_view label) {
  for (std::string_view word; !(word = take_token(label, " :*(),_")).empty();) {
    if (is_word_for_total(word)) return true;
  }
  return false;
}

}  // namespace queens::formats
