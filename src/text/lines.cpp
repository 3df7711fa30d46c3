#include "text/lines.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {

Sample::Sample(std::string_view text) {
  constexpr std::size_t kMostLines = 2000;
  constexpr std::size_t kLongestLine = 1 << 16;
  constexpr std::size_t kMostBytes = 1 << 18;
  std::size_t bytes = 0;
  for (Lines all(text); auto line = all.next();) {
    if (lines.size() == kMostLines || bytes > kMostBytes) {
      whole = false;
      return;
    }
    if (line->text.size() > kLongestLine) {
      line->text = line->text.substr(
          0, std::min(line->text.find_last_of(" ,;\t", kLongestLine), kLongestLine));
      whole = false;
    }
    if (trim_spaces(line->text).empty()) continue;
    bytes += line->text.size();
    lines.push_back(*line);
  }
}

}  // namespace queens::formats
