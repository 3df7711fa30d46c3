#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <iterator>

#include <queens/json.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/common.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/reports.hpp"

namespace queens {
namespace {

using Json = nlohmann::ordered_json;

/// To six digits, since the rest are noise.
Json json_of(const Interval& interval) {
  const auto rounded = [](double value) {
    return std::isfinite(value) ? Json::parse(fmt::format("{:.6g}", value)) : Json();
  };
  return {{"mean", rounded(interval.mean)},
          {"low", rounded(interval.low)},
          {"high", rounded(interval.high)}};
}

Json json_of(const Source& source) { return {{"device", source.device}, {"build", source.build}}; }

Json json_of(const HostWork& work) {
  const auto rounded = [](auto time) { return Json::parse(fmt::format("{:.6f}", time.count())); };
  return {{"batches", work.batches},
          {"runs", work.runs},
          {"core_seconds", rounded(work.core_time)},
          {"gpu_seconds", rounded(work.card_time)}};
}

Json json_of(Square square) { return {square.row + 1, square.column + 1}; }

Json squares_where(int size, const auto& test) {
  Json squares = Json::array();
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (test(Square{row, column})) squares.push_back(json_of(Square{row, column}));
    }
  }
  return squares;
}

Json json_of(const Fault& fault) {
  Json queens = Json::array({json_of(fault.first)});
  if (fault.second != fault.first) queens.push_back(json_of(fault.second));
  return {{"reason", formats::keyword(fault.kind)}, {"queens", queens}};
}

/// A file's name need not be UTF-8.
std::string dump_leniently(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string formats::position_to_json(const Board& board, const Diagram& diagram) {
  const int n = board.size;
  const auto marked = [&](char mark) {
    return squares_where(n, [&](Square square) { return diagram.at(square) == mark; });
  };
  Json object{{"n", n}};
  if (board.stars > 1) object["stars"] = board.stars;
  Solution columns;
  for (const auto [row, column] : diagram.queens) {
    if (row == std::ssize(columns) / board.stars) columns.push_back(column);
  }
  if (std::ssize(columns) == queens_needed(board) && columns.size() == diagram.queens.size())
    object["columns"] = Json::parse(columns_to_json(columns, board.stars));
  object["queens"] = marked(Diagram::kQueen);
  const Rules rules(board);
  object["blocked"] = squares_where(n, [&](Square square) { return rules.forbids(square); });
  for (int i = 0; i < std::ssize(board.regions); ++i)
    object["regions"][i / n].push_back(board.regions[i] + 1);
  if (diagram.shows_attacks) {
    object["attacked"] = marked(Diagram::kAttacked);
    object["clashes"] = Json::array();
    for (const Fault& fault : diagram.faults) object["clashes"].push_back(json_of(fault));
  }
  return object.dump();
}

std::string formats::mark_to_json(const Mark& mark, bool distinct) {
  const auto known = [&](auto number) { return mark.error ? Json() : Json(number); };
  const auto on_line = [](std::size_t line) { return line == 0 ? Json() : Json(line); };
  Json object{{"file", mark.name},
              {"placements", known(mark.placements)},
              {"valid", known(mark.valid)},
              {"repeated", known(mark.repeated)},
              {"missing", known(mark.missing)},
              {"verdict", keyword(mark.verdict)},
              {"n", known(mark.size)},
              {"solutions", known(mark.solutions)}};
  if (distinct) object["distinct"] = true;
  Json& findings = object["findings"] = Json::array();
  const auto add = [&](std::string_view kind, std::size_t line, const std::string& text) {
    findings.push_back({{"kind", kind}, {"line", on_line(line)}, {"text", text}});
  };
  if (mark.error) add("unreadable", mark.error->line, mark.error->message);
  for (const std::string& remark : mark.remarks) add("remark", 0, remark);
  for (const Finding& each : mark.findings) add(keyword(each.kind), each.line, each.text);
  return dump_leniently(object);
}

std::string count_to_json(int size, Count count, const CountOptions& options) {
  Json object{{"n", size}, {"count", to_string(count)}};
  if (options.distinct) object["distinct"] = true;
  if (options.row_split) object["row_split"] = fmt::format("{:x}", *options.row_split);
  if (options.symmetry) object["symmetry"] = kTurnNames.at(static_cast<int>(*options.symmetry));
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
              {"estimated_seconds", estimate.countable ? json_of(estimate.seconds) : Json()},
              {"samples", estimate.samples},
              {"seed", seed}}
      .dump();
}

std::string batch_entry_to_json(std::string_view file, const BatchEntry& entry) {
  constexpr std::array kStatuses{"solved", "none", "stopped", "unreadable"};
  std::string json = fmt::format(R"({{"file":{},"status":"{}","n":{},)", dump_leniently(file),
                                 kStatuses.at(static_cast<std::size_t>(entry.status)),
                                 entry.size ? std::to_string(*entry.size) : "null");
  const auto out = std::back_inserter(json);
  if (entry.stars > 1) fmt::format_to(out, R"("stars":{},)", entry.stars);
  json += R"("columns":)";
  json += entry.solution ? formats::columns_to_json(*entry.solution, entry.stars) : "null";
  fmt::format_to(out, R"(,"nodes":{},"seconds":{:.6f})", entry.statistics.nodes,
                 entry.statistics.elapsed.count());
  if (entry.error) {
    fmt::format_to(out, R"(,"message":{},"line":{})", dump_leniently(entry.error->message),
                   entry.error->line == 0 ? "null" : std::to_string(entry.error->line));
  }
  json += '}';
  return json;
}

std::string audit_to_json(const Audit& audit) {
  const MergedLedgers& merged = audit.merged;
  Json second_counts = Json::array();
  for (const SecondCount& each : merged.second_counts) {
    second_counts.push_back({{"first", json_of(each.first)},
                             {"second", json_of(each.second)},
                             {"batches", each.batches},
                             {"on_another_host", each.on_another_host}});
  }
  Json hosts = Json::object();
  for (const auto& [host, work] : merged.hosts) hosts[host] = json_of(work);
  return Json{{"passed", audit.passed()},
              {"n", merged.size},
              {"has_conditions", merged.board.has_conditions()},
              {"count", merged.total ? Json(to_string(*merged.total)) : Json()},
              {"checked_modulo_8", audit.checked_modulo_8},
              {"batches", merged.batches},
              {"recorded", merged.recorded},
              {"digest", fmt::format("{:016x}", merged.digest)},
              {"seed", std::to_string(audit.seed)},
              {"witnesses_recounted", audit.recounted},
              {"witnesses_by_device", audit.recounted_by_device},
              {"batches_recounted", audit.whole_batches},
              {"counted_twice", merged.counted_twice},
              {"second_counts", second_counts},
              {"hosts", hosts},
              {"untimed", merged.untimed}}
      .dump();
}

}  // namespace queens
