#include "text/chess_square.hpp"

#include "text/strings.hpp"

namespace queens::formats {

std::optional<FileAndRank> parse_chess(std::string_view text) {
  if (text.size() > 2 && to_lower(text[0]) == 'q' && is_letter(text[1])) text.remove_prefix(1);
  if (text.size() < 2 || !is_letter(text[0]) || text[1] == '0') return std::nullopt;
  const std::optional<int> rank = to_integer<int>(text.substr(1));
  if (!rank || *rank < 1) return std::nullopt;
  return FileAndRank{to_lower(text[0]) - 'a', *rank - 1};
}

}  // namespace queens::formats
