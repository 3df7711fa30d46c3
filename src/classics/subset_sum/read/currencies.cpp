// A column of words beside the amounts may hold their currencies, or just their labels: nothing but
// the words tells `100 dollars` from `100 stamps`. So it takes a heading, or words that are known.
#include <algorithm>
#include <vector>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/total_words.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

constexpr std::string_view kHeadings =
    "currency ccy cur curr währung devise moneda moeda valuta waluta pénznem deviza валюта 货币 "
    "币种";

/// In the singular. Some are other words too, so one alone shows nothing.
constexpr std::string_view kNames =
    "afghani baht birr bitcoin cedi cent crown dinar dirham dollar dong euro forint franc hryvnia "
    "kip koruna krona krone kroner kronor kwacha kyat lari leu lev lira naira pence peso pound "
    "real reais rand rial riel ringgit riyal rouble ruble rupee rupiah shekel shilling sol taka "
    "tenge won yen yuan zloty";

/// Those of ISO 4217 that is_currency() does not know. They count only in capitals.
constexpr std::string_view kCodes =
    "AED AFN ALL AMD AOA ARS AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BSD BTN BWP BYN BZD CDF CLP "
    "COP CRC CUP CVE DJF DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD GNF GTQ GYD HNL HTG IQD IRR "
    "ISK JMD JOD KES KGS KHR KMF KPW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT "
    "MOP MRU MUR MVR MWK MZN NAD NGN NIO NPR OMR PAB PEN PGK PHP PKR PYG QAR RSD RWF SAR SBD SCR "
    "SDG SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TTD TWD TZS UGX UYU UZS VES VND VUV "
    "WST XAF XCD XOF XPF YER ZMW";

std::string singular(std::string_view word) {
  std::string plain = caseless(folded(word));
  if (plain.ends_with('s') && is_among(plain.substr(0, plain.size() - 1), kNames)) plain.pop_back();
  return plain;
}

bool names_currency(std::string_view word) {
  return is_currency(word) || is_among(word, kCodes) || is_among(singular(word), kNames);
}

bool is_total(const Row& row) {
  return std::ranges::any_of(row.cells, [](auto& cell) { return total_name(cell).mentioned; });
}

/// The column's cells if they are currencies, and otherwise none. A total need not repeat its own.
std::vector<Cell> currencies_in(const Sheet& sheet, std::size_t column) {
  const bool headed = is_among(caseless(sheet.header.cell(column)), kHeadings);
  std::vector<Cell> cells;
  for (const Row& row : sheet.rows) {
    const std::string_view text = row.cell(column);
    if (text.empty() && (headed || is_total(row))) continue;
    if (!headed && !may_be_currency(text) && !names_currency(text)) return {};
    cells.push_back({text, row.line});
  }
  if (headed || cells.empty() || is_currency(cells[0].text)) return cells;
  const auto known = std::ranges::count_if(cells, names_currency, &Cell::text);
  return known > 1 && 2 * known >= std::ssize(cells) ? cells : std::vector<Cell>();
}

}  // namespace

void require_one_currency(const Sheet& sheet) {
  for (std::size_t column = 0; column < sheet.rows[0].cells.size(); ++column) {
    const std::vector<Cell> cells = currencies_in(sheet, column);
    for (const auto& [text, line] : cells) {
      const std::string_view first = cells[0].text;
      if (same_currency(text, first) || singular(text) == singular(first)) continue;
      throw read_error(
          line, phrase("read.amounts.unlike", {{"one", quote(first)}, {"other", quote(text)}}));
    }
  }
}

}  // namespace queens::classics::subset_sum
