#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <queens/json.hpp>

#include "queens/board/request.hpp"

namespace queens {
namespace {

using Json = nlohmann::ordered_json;

/// To six digits, since the rest are noise.
Json json_of(const Interval& interval) {
  const auto rounded = [](double value) { return Json::parse(fmt::format("{:.6g}", value)); };
  return {{"mean", rounded(interval.mean)},
          {"low", rounded(interval.low)},
          {"high", rounded(interval.high)}};
}

}  // namespace

std::string count_to_json(int size, Count count, const CountOptions& options) {
  Json object{{"n", size}, {"count", to_string(count)}};
  if (options.distinct) object["distinct"] = true;
  if (options.row_split) object["row_split"] = fmt::format("{:x}", *options.row_split);
  if (options.symmetry) object["symmetry"] = options.symmetry == Turn::half ? "half" : "quarter";
  return object.dump();
}

std::string square_counts_to_json(const SquareCounts& counts) {
  validate(counts);
  Json rows = Json::array();
  for (int row = 0; row < counts.size; ++row) {
    Json& numbers = rows.emplace_back(Json::array());
    for (int column = 0; column < counts.size; ++column)
      numbers.push_back(to_string(counts.at({row, column})));
  }
  return Json{{"n", counts.size}, {"count", to_string(counts.total)}, {"by_square", rows}}.dump();
}

std::string subtotal_to_json(int size, Shard shard, Count subtotal) {
  return Json{{"n", size},
              {"shard", fmt::format("{}/{}", shard.index, shard.of)},
              {"subtotal", to_string(subtotal)}}
      .dump();
}

std::string estimate_to_json(int size, const Estimate& estimate, std::uint64_t seed) {
  return Json{{"n", size},
              {"estimated_count", json_of(estimate.count)},
              {"estimated_seconds", json_of(estimate.seconds)},
              {"samples", estimate.samples},
              {"seed", seed}}
      .dump();
}

}  // namespace queens
