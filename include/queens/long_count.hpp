// Counts that take hours or years: estimating one, keeping its work in a ledger, sharing it among
// machines, and checking it afterwards. All are for an empty board.
//
// A ledger is a SQLite file. One that is no ledger, is cut short or is for another count throws
// std::invalid_argument, and is never written to. A failing disk throws std::runtime_error, as does
// any ledger in a build without SQLite.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <queens/notice.hpp>
#include <queens/queens.hpp>
#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// About how long count() would take, to within a factor of three or so, without any measuring.
/// It is for every solution of an empty board, or of one of its row splits.
std::chrono::duration<double> rough_time(const Board& board, const CountOptions& options = {});

struct EstimateOptions {
  static constexpr int kMaxSize = 100;  ///< Of a board with conditions. An empty one goes to 32.

  /// Four times as many halve the intervals. The default takes some seconds.
  std::optional<std::size_t> samples{};
  std::uint64_t seed = 0;
  Limits limits{};
  Device device = Device::automatic;
};

/// With 95% confidence, by the normal approximation. It allows for sampling error alone.
struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;
};

struct Estimate {
  /// The normal approximation needs about this many. With fewer, the intervals are left at 0.
  static constexpr std::size_t kFewestSamples = 30;
  static constexpr std::size_t kMostSamples = 10'000'000;

  std::size_t samples = 0;  ///< Fewer than were wanted, if it was stopped.
  Interval count{};
  Interval seconds{};  ///< On all the threads together.
  std::string device{};
  std::uint64_t units = 0;  ///< Of work, in the whole count; 0 if it is a plain search.
};

/// What a count would come to, and cost, from a random sample of its work. The count's interval
/// depends only on the seed, the number of samples and the kind of device. Solutions that are very
/// rare may be missed, and then it is 0 to 0.
Result<Estimate> estimate_count(const Board& board, const EstimateOptions& options = {});

/// Part `index` of a count that is cut into `of` parts, which cost about the same.
struct Shard {
  static constexpr std::uint32_t kMostParts = 1'000'000;

  std::uint32_t index = 1;  ///< From 1.
  std::uint32_t of = 1;
};

struct LedgerOptions {
  Shard shard{};
  Limits limits{};
  Device device = Device::automatic;
  Notify notify{};  ///< Hears of resuming, and of records that had to be counted again.
};

/// As count(), but it keeps its work in the file `ledger`, and resumes from what is there. For a
/// shard, `count` is that shard's subtotal. Several processes may use one file.
CountResult count_with_ledger(const Board& board, const std::string& ledger,
                              const LedgerOptions& options = {});

/// A shard that is not finished.
struct Gap {
  Shard shard{};
  std::optional<std::string> ledger{};  ///< In which it was started, if it was.
  std::uint64_t batches = 0;            ///< How many are missing.
};

/// The ledgers of one count, taken together.
struct MergedLedgers {
  int size = 0;
  std::uint64_t batches = 0;   ///< In the whole count,
  std::uint64_t recorded = 0;  ///< and in these ledgers.
  std::vector<Gap> gaps{};
  std::optional<Count> total{};  ///< If there are no gaps.
  std::string warning{};         ///< As in CountResult.
};

/// Throws SelfCheckError if a record fails its checksum, two disagree, or the total differs from a
/// confirmed, published value.
MergedLedgers merge_ledgers(std::span<const std::string> ledgers);

struct AuditOptions {
  std::optional<std::uint64_t> seed{};  ///< Chooses the order of the recounts. Random by default.
  Limits limits{};                      ///< An audit of a large count goes on until the time limit.
};

struct Audit {
  MergedLedgers merged{};
  std::uint64_t seed = 0;
  std::uint64_t batch_size = 0;  ///< In units, of which one is the batch's witness.
  std::uint64_t recounted = 0;   ///< Witnesses,
  std::map<std::string, std::uint64_t> recounted_by_device{};  ///< by what first counted them.
  bool checked_modulo_8 = false;

  /// A fault throws, so an audit passes unless it was stopped before it could recount anything.
  [[nodiscard]] bool passed() const { return recounted > 0 || merged.recorded == 0; }
};

/// Merges the ledgers, recounts their witness units by a search that shares no code with the
/// counters, and tests the total modulo 8. Throws SelfCheckError for anything that is wrong.
Result<Audit> audit_ledgers(std::span<const std::string> ledgers, const AuditOptions& options = {});

/// For an audit that passed: what it checked and what that does not prove, in several lines.
std::string describe(const Audit& audit);

}  // namespace queens
#pragma GCC visibility pop
