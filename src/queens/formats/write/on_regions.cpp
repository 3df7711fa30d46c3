#include "queens/formats/write/on_regions.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "queens/board/rules.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {

void write_on_regions(const NamedBoard& named, const std::function<bool(Square)>& has_queen,
                      Sink& sink) {
  const int n = named.board.size;
  std::vector<std::string> labels;
  int widest = 0;
  for (int region = 0; region < n; ++region) {
    labels.push_back(printable(named.notation.label({Line::Kind::region, region})));
    widest = std::max(widest, width_of(labels.back()));
  }
  for (int row = 0; row < n; ++row) {
    std::string line;
    for (int column = 0; column < n; ++column) {
      const std::string& label = labels[region_of(named.board, {row, column})];
      const bool queen = has_queen({row, column});
      line.append(queen ? "[" : " ").append(label).append(queen ? "]" : " ");
      line.append(widest - width_of(label), ' ');
    }
    sink.put(line.substr(0, line.find_last_not_of(' ') + 1));
    sink.put('\n');
  }
}

}  // namespace queens::formats
