// A program that uses every public name of <queens/queens.hpp>. Users' programs look like this, so
// a line that is changed or removed here needs an upgrade step in the changelog.
#include <chrono>
#include <cstdint>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <type_traits>
#include <vector>

#include <queens/queens.hpp>

namespace {

using queens::Fault;
using queens::Solution;
using queens::Square;
using Seconds = std::chrono::duration<double>;

static_assert(sizeof(queens::Count) == 16);
static_assert(std::is_same_v<Solution, std::vector<int>>);
static_assert(std::is_same_v<queens::Weights, std::vector<std::int64_t>>);
static_assert(std::is_base_of_v<std::runtime_error, queens::SelfCheckError>);
static_assert(queens::Board::kMaxSize >= 100'000'000);
static_assert(Square{.row = 0, .column = 1} < Square{1, 0});
static_assert(queens::Device::automatic != queens::Device::gpu);
static_assert(Fault::Kind::row != Fault::Kind::column &&
              Fault::Kind::region != Fault::Kind::touching &&
              Fault::Kind::blocked != Fault::Kind::missing);

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

queens::Limits generous() {
  return {.threads = 2, .time_limit = Seconds(600), .stop = std::stop_token()};
}

void use_count() {
  const queens::CountResult all = queens::count(13);
  require(all.finished && queens::to_string(all.count) == "73712", "count");
  const queens::Statistics& cost = all.statistics;
  require(!cost.method.empty() && cost.nodes > 0 && cost.threads > 0 && cost.elapsed > Seconds(),
          "statistics");
  const queens::CountOptions options{.distinct = true,
                                     .row_split = std::optional<std::uint32_t>(),
                                     .limits = generous(),
                                     .device = queens::Device::cpu};
  require(queens::count(8, options).count == 12, "count's options");
}

void use_turns() {
  static_assert(queens::CountOptions::kMaxQuarterTurnSize >= 64);
  require(queens::count(12, {.symmetry = queens::Turn::half}).count == 80, "a half turn");
  require(queens::count(12, {.symmetry = queens::Turn::quarter}).count == 8, "a quarter turn");
}

void use_board() {
  queens::Board board(6);
  board.queens = {{0, 1}};
  board.blocked = {{0, 0}};
  board.excluded_rising = {10};
  board.excluded_falling = {5};
  board.regions = std::vector<int>();
  require(board.size == 6 && queens::solve(board).solution == Solution{1, 3, 5, 0, 2, 4}, "board");
}

void use_list() {
  Solution last;
  const auto keep = [&](const Solution& solution) { last = solution; };
  require(queens::list(4, keep).count == 2 && last == Solution{2, 0, 3, 1}, "list");
  const queens::ListResult some =
      queens::list(8, keep, {.distinct = true, .limit = 3, .limits = generous()});
  require(some.finished && some.count == 3 && some.statistics.threads > 0, "list's options");
  static_assert(queens::ListOptions::kMaxLimitedSize >= 100'000);
  require(queens::list(50, keep, {.limit = 2, .any_order = true}).count == 2 && last.size() == 50,
          "a large list");
  require(queens::boards(1) == std::vector<std::vector<std::string>>{{"Q"}}, "boards");
}

void use_solve() {
  const queens::SolveResult found = queens::solve(12, {.seed = 42, .limits = generous()});
  require(found.finished && found.statistics.threads == 1, "solve");
  require(found.solution == Solution{6, 10, 2, 11, 9, 3, 1, 8, 4, 0, 7, 5}, "a seed's solution");
}

void use_best() {
  queens::Weights weights(16);
  weights[1] = 7;
  require(queens::best(4, weights).sum == 7, "best");
  const queens::BestResult least =
      queens::best(4, weights, {.minimise = true, .limits = generous()});
  require(least.finished && least.solution == Solution{2, 0, 3, 1} && least.bound == 0 &&
              least.statistics.threads == 1,
          "best's options");
}

void use_check() {
  const queens::CheckResult verdict = queens::check(4, std::vector<Square>{{0, 0}, {1, 1}});
  const Fault attack{.kind = Fault::Kind::diagonal, .first = {0, 0}, .second = {1, 1}};
  require(!verdict.solved && verdict.faults == std::vector{attack}, "check");
}

bool refuses_a_large_board() try {
  return !queens::count(33).finished;
} catch (const std::invalid_argument&) {
  return true;
}

}  // namespace

int main() try {
  use_count();
  use_turns();
  use_board();
  use_list();
  use_solve();
  use_best();
  use_check();
  require(refuses_a_large_board(), "a refusal");
  std::cout << "as promised\n";
} catch (const std::exception& error) {
  std::cerr << "broken: " << error.what() << '\n';
  return 1;
}
