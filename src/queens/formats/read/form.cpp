#include "queens/formats/read/form.hpp"

#include "text/error.hpp"
#include "text/remarks.hpp"
#include "text/tokens.hpp"

namespace queens::formats {

void Reading::require_size(long long size, int max_size, std::size_t line) const {
  if (size < 1 || size > max_size) {
    throw read_error(line, "this form holds boards from size 1 to {}, not {}", max_size, size);
  }
  if (options.size && size != *options.size && !misfit) {
    throw read_error(line, "this board has size {}, but the stated size is {}", size,
                     *options.size);
  }
}

void Reading::visit_or_misfit(const std::function<Position()>& make) const {
  std::optional<Position> position;
  try {
    position = make();
  } catch (const ReadError& error) {
    if (!misfit) throw;
    return misfit(error.notice());
  }
  visit(*position);
}

Data find_data(Form& form, std::string_view line) {
  // A counter comes off first, since `1. 2 4 1 3` would also fit as five numbers.
  const std::string_view whole = after_counter(line).value_or(line);
  Data best{whole, form.parse(whole)};
  if (best.fit.fault.empty()) return best;

  const auto fits = [&](std::string_view part, std::size_t fewest_items) {
    Fit fit = form.parse(part);
    const bool enough = fit.items >= fewest_items;
    const bool good = fit.fault.empty() && enough;
    if (good || (!fit.fault.empty() && fit.items >= best.fit.items)) best = {part, std::move(fit)};
    return good;
  };
  const std::string_view bare = without_comment(whole);
  if (bare.size() < whole.size() && fits(bare, 1)) return best;
  if (is_comment(whole)) return best;
  const std::string_view body = without_tail(bare);
  if (body.size() < bare.size() && fits(body, 1)) return best;
  // No board from size 2 to 3 has a solution, so `Total: 92` and `Sizes: 4, 5` are not answers.
  constexpr std::size_t kFewestInAnAnswer = 4;
  for (const std::string_view each : {bare, body}) {
    for (const auto& [data, announced] : lead_ins_of(each)) {
      if (has_only(data, ".-_*#=")) continue;  // `Loading: ....` holds no row.
      if (fits(data, announced ? 0 : kFewestInAnAnswer)) return best;
    }
  }
  return best;
}

std::optional<int> stated_size(std::string_view line) {
  constexpr std::size_t kLongest = 40;
  if (line.size() > kLongest) return std::nullopt;
  const std::string text = lower_case(trim(line, " \t,;\""));
  if (const std::size_t by = text.find('x'); by != kNowhere) {
    const auto rows = to_integer<int>(trim(std::string_view(text).substr(0, by)));
    const auto columns = to_integer<int>(trim(std::string_view(text).substr(by + 1)));
    return rows > 1 && rows == columns && text[0] != '0' ? rows : std::nullopt;
  }
  Tokens tokens(text);
  if (!tokens.take().is('n') || !tokens.take().is_any_of("=:")) return std::nullopt;
  return to_integer<int>(trim(tokens.rest(), " :"));
}

}  // namespace queens::formats
