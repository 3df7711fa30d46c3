// The N-Queens library: count, list, solve and check.
//
// Every function may be called from several threads at once, and none prints or exits. A request
// outside the stated limits throws std::invalid_argument. No answer depends on the number of
// threads or on the hardware.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include <queens/types.hpp>

namespace queens {

/// What a search may use, and when it must give up.
struct Limits {
  unsigned threads = 0;  ///< At most 4096; 0 means every core that the process may use.
  std::optional<std::chrono::duration<double>> time_limit{};
  std::stop_token stop{};
};

/// What a search cost. For people to read: these may change from one release to the next.
struct Statistics {
  std::string method{};
  std::uint64_t nodes = 0;  ///< Queens placed along the way.
  unsigned threads = 1;
  std::chrono::duration<double> elapsed{};
};

struct CountOptions {
  /// Count one solution of each symmetry class.
  bool distinct = false;
  /// Count only the solutions whose queens on black squares (row + column even) stand in exactly
  /// these rows (bit r is row r). Not together with `distinct`.
  std::optional<std::uint32_t> row_split{};
  Limits limits{};
  /// Called on the calling thread, about ten times a second, with the share of the work done.
  std::function<void(double)> progress{};
};

struct CountResult {
  bool finished = false;  ///< If not, `count` covers only part of the work and is no answer.
  Count count = 0;
  std::string warning{};  ///< Set if the count differs from a published but unconfirmed value.
  Statistics statistics{};
};

/// How many solutions a board of size 1 to 32 has.
/// Throws SelfCheckError if the count differs from a confirmed, published value.
CountResult count(const Board& board, const CountOptions& options = {});

struct ListOptions {
  bool distinct = false;                 ///< Visit only the first solution of each symmetry class.
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
  /// Called on the calling thread, about ten times a second, while more solutions are being sought:
  /// the moment to show those that are waiting in a buffer.
  std::function<void()> idle{};
};

struct ListResult {
  bool finished = false;    ///< Every solution was visited, or `limit` of them.
  std::uint64_t count = 0;  ///< How many were visited.
  Statistics statistics{};
};

/// Calls `visit`, on the calling thread, for each solution of a board of size 1 to 32, in
/// ascending order. Memory does not grow with their number. An exception from `visit` ends the
/// search and reaches the caller.
ListResult list(const Board& board, const std::function<void(const Solution&)>& visit,
                const ListOptions& options = {});

/// Every solution for n from 1 to 15, as rows of 'Q' and '.': the answer to LeetCode's problem 51.
std::vector<std::vector<std::string>> boards(int n);

struct SolveOptions {
  /// Choose the solution at random. A seed gives the same one on every platform.
  std::optional<std::uint64_t> seed{};
  Limits limits{};
};

struct SolveResult {
  bool finished = false;  ///< If so, and there is no `solution`, none exists.
  std::optional<Solution> solution{};
  Statistics statistics{};
};

/// One solution, in time and memory linear in the size. It has passed the checker.
SolveResult solve(const Board& board, const SolveOptions& options = {});

struct CheckResult {
  bool solved = false;  ///< There are no faults, and as many queens as rows.
  /// Where several queens share a line, each is paired with the one given before it.
  std::vector<Fault> faults{};
};

/// Judges a placement, in linear time. Every queen must be on the board.
CheckResult check(const Board& board, std::span<const Square> placement);

}  // namespace queens
