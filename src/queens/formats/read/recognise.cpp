// Each line speaks for the narrowest form of which it is typical, and the form with the most behind
// it must then fit the whole text. No other form is tried if it does not: a matrix with a 2 in it
// would fit as lists of numbers, and that would answer another question.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "queens/formats/read/form.hpp"
#include "text/grid.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

/// From the narrowest grammar to the widest.
enum Candidate { fen, chess, drawn, coords, digits, lists };
constexpr std::array kMakers{fen_form,    chess_form,  drawn_form,
                             coords_form, digits_form, lists_form};
/// Those that name a candidate, in the same order. Any other names the last, a list.
constexpr std::array kFormats{InputFormat::fen, InputFormat::chess, InputFormat::board,
                              InputFormat::coords, InputFormat::digits};

struct Support {
  std::size_t typical = 0;  ///< Items on the lines that speak for the form.
  std::size_t fitting = 0;  ///< Items that fit, typical or not, and those before a fault.

  friend auto operator<=>(const Support&, const Support&) = default;
};

Candidate best_supported(const Sample& sample, const Forms& forms) {
  std::array<Support, kMakers.size()> support{};
  for (const TextLine& line : sample.lines) {
    bool claimed = false;
    for (std::size_t i = 0; i < forms.size(); ++i) {
      const Fit fit = find_data(*forms[i], line.text).fit;
      if (fit.fault.empty() || fit.items > 1) support[i].fitting += fit.items;
      if (claimed || !fit.fault.empty() || !fit.typical) continue;
      // A lone number may be a size or a count in any form.
      if (i != lists || fit.items > 1 || sample.lines.size() > 2) support[i].typical += fit.items;
      claimed = fit.items > 0;
    }
  }
  Candidate best = lists;  // Of equals, the widest.
  for (const Candidate other : {digits, coords, drawn, chess, fen}) {
    if (support[other] > support[best]) best = other;
  }
  return best;
}

/// The rows or bracketed groups on the lines that fit, if there are only a few.
std::vector<Cells> few_groups(const Sample& sample, Form& form) {
  constexpr std::size_t kFew = 3;
  std::vector<Cells> groups;
  for (const TextLine& line : sample.lines) {
    const Data data = find_data(form, line.text);
    if (!data.fit.fault.empty() || data.fit.items < 2) continue;
    for (Cells& cells : rows_on(data.text, Content::marks, kFew))
      groups.push_back(std::move(cells));
    if (groups.size() >= kFew) return {};
  }
  return groups;
}

/// The conventions for a text so short that it fits two forms.
Candidate settle_short_text(Candidate likeliest, const Sample& sample, const Forms& forms,
                            std::optional<int> size) {
  if (likeliest != drawn && likeliest != coords) return likeliest;
  const std::vector<Cells> groups = few_groups(sample, *forms[lists]);
  const auto is_bits = [](const Cells& cells) {
    return cells.size() == 2 && has_only(cells[0] + cells[1], "01") && cells[0].size() == 1 &&
           cells[1].size() == 1;
  };
  const auto has_tuple = [](const TextLine& line) {
    return has(line.text, '(') || has(line.text, "[[");
  };
  if (likeliest == coords && groups.size() == 2 && size.value_or(2) == 2 &&
      std::ranges::all_of(groups, is_bits)) {
    return drawn;  // `0 1` above `1 0`.
  }
  // `0 1 0 0` alone is no board, and `1 3` alone is a list unless it is written `(1, 3)`.
  const bool one_row = groups.size() == 1 && std::ranges::all_of(groups[0], is_digits);
  if (likeliest == drawn) {
    const auto is_drawn_only = [&](const TextLine& line) {
      return find_data(*forms[drawn], line.text).fit.fault.empty() &&
             !find_data(*forms[lists], line.text).fit.fault.empty();
    };
    const bool is_that_row = one_row && has_only(fmt::to_string(fmt::join(groups[0], "")), "01");
    return is_that_row && std::ranges::none_of(sample.lines, is_drawn_only) ? lists : drawn;
  }
  return one_row && groups[0].size() == 2 && std::ranges::none_of(sample.lines, has_tuple) ? lists
                                                                                           : coords;
}

Candidate candidate_for(InputFormat format) {
  return static_cast<Candidate>(std::ranges::find(kFormats, format) - kFormats.begin());
}

}  // namespace

Forms forms_for(const Sample& sample, const Reading& reading) {
  Forms forms;
  for (const auto make : kMakers) forms.push_back(make(reading));
  const ReadOptions& options = reading.options;
  const Candidate own = options.format ? candidate_for(*options.format)
                                       : settle_short_text(best_supported(sample, forms), sample,
                                                           forms, options.size);
  std::rotate(forms.begin(), forms.begin() + own, forms.begin() + own + 1);
  return forms;
}

}  // namespace queens::formats
