#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <queens/json.hpp>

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
  return object.dump();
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
