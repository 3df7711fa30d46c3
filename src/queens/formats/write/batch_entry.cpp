#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include <queens/batch.hpp>

#include "queens/formats/write/reports.hpp"

namespace queens {

std::string batch_entry_to_json(std::string_view file, const BatchEntry& entry) {
  constexpr std::array kStatuses{"solved", "none", "stopped", "unreadable"};
  const auto in_quotes = [](std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  };
  std::string json = fmt::format(R"({{"file":{},"status":"{}","n":{},"columns":)", in_quotes(file),
                                 kStatuses.at(static_cast<std::size_t>(entry.status)),
                                 entry.size ? std::to_string(*entry.size) : "null");
  const auto out = std::back_inserter(json);
  if (entry.solution) {
    json += '[';
    for (const int column : *entry.solution)
      json.append(json.back() == '[' ? "" : ",").append(std::to_string(column + 1));
    json += ']';
  } else {
    json += "null";
  }
  fmt::format_to(out, R"(,"nodes":{},"seconds":{:.6f})", entry.statistics.nodes,
                 entry.statistics.elapsed.count());
  if (entry.error) {
    fmt::format_to(out, R"(,"message":{},"line":{})", in_quotes(entry.error->message),
                   entry.error->line == 0 ? "null" : std::to_string(entry.error->line));
  }
  json += '}';
  return json;
}

}  // namespace queens
