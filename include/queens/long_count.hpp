// Counts that take hours or years: estimating one, keeping its work in a ledger, sharing it among
// machines, and checking it afterwards. A ledger takes a board of a size up to 32, with any
// conditions but regions.
//
// A ledger is a SQLite file. One that is no ledger, is cut short or is for another count throws
// std::invalid_argument, and is never written to. A failing disk throws std::runtime_error, as does
// any ledger in a build without SQLite.
#pragma once

#include <chrono>
#include <compare>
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
#include <queens/shard.hpp>

#pragma GCC visibility push(default)
namespace queens {

struct EstimateOptions {
  static constexpr int kMaxSize = 100;

  /// Four times as many halve the intervals. The default takes some seconds.
  std::optional<std::size_t> samples{};
  std::uint64_t seed = 0;
  Limits limits{};
  Device device = Device::automatic;
  Notify notify{};  ///< As in CountOptions.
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
  /// If not, more than 32 rows lack a queen. The samples are then runs of annealing, and there is
  /// no time, since no count would end.
  bool countable = true;
};

/// What a count would come to, and cost, from a random sample of its work. The count's interval
/// depends only on the seed, the number of samples and the kind of device. If solutions are too
/// rare for the sample to bound them, its `high` is infinite.
Result<Estimate> estimate_count(const Board& board, const EstimateOptions& options = {});

struct LedgerOptions {
  Shard shard{};
  Limits limits{};
  Device device = Device::automatic;
  Notify notify{};  ///< Hears of resuming, of records counted again, and as in CountOptions.
  /// False is for a file system without locks. Then no other process may use the ledger meanwhile.
  bool locks = true;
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

/// What counted a batch.
struct Source {
  std::string device{};
  std::string build{};  ///< The release, its commit and its compiler.

  friend auto operator<=>(const Source&, const Source&) = default;
};

/// The batches that these two both counted, with the same result.
struct SecondCount {
  Source first{};
  Source second{};
  std::uint64_t batches = 0;
  std::uint64_t on_another_host = 0;  ///< How many of them are known to come from two hosts.
};

/// What one host did. Work that was lost to a kill is not in it.
struct HostWork {
  std::uint64_t batches = 0;
  std::uint64_t runs = 0;
  std::chrono::duration<double> core_time{};
  std::chrono::duration<double> card_time{};
};

/// The ledgers of one count, taken together.
struct MergedLedgers {
  int size = 0;
  std::uint64_t batches = 0;   ///< In the whole count,
  std::uint64_t recorded = 0;  ///< and in these ledgers.
  std::vector<Gap> gaps{};
  std::optional<Count> total{};  ///< If there are no gaps.
  Board board = 0;               ///< With its conditions.
  /// Whether the total was tested modulo 8, which is done for an empty board unless it is stopped.
  bool checked_modulo_8 = false;
  std::uint64_t digest = 0;  ///< Of the batches' numbers alone, however they lie in the files.
  /// The batches that two runs, devices or builds counted. A copy of a record is no second count.
  std::uint64_t counted_twice = 0;
  std::vector<SecondCount> second_counts{};
  std::map<std::string, HostWork> hosts{};
  std::uint64_t untimed = 0;  ///< Batches that a version 1 ledger recorded, with no host or time.

  /// Their sum. A run on several hosts counts once for each.
  [[nodiscard]] HostWork all_hosts() const;
};

struct MergeOptions {
  Limits limits{};  ///< For the test modulo 8, which can take a minute for a size of 31 or 32.
  Notify notify{};  ///< Hears of empty files, which are left out, and as in CountOptions.
};

/// Throws SelfCheckError if a record fails its checksum, two disagree, or the total fails the test
/// modulo 8 or differs from a confirmed, published value.
MergedLedgers merge_ledgers(std::span<const std::string> ledgers, const MergeOptions& options = {});

/// How many batches were counted twice and on what, and what the work cost, in several lines.
std::string describe(const MergedLedgers& merged);

struct AuditOptions {
  static constexpr std::uint64_t kUsualBatches = 8;

  /// Chooses what is recounted. By default it is random, or with `batches` the ledgers' digest.
  std::optional<std::uint64_t> seed{};
  Limits limits{};  ///< Without `batches`, an audit of a large count goes on until the time limit.
  /// Recount this many whole batches, or all if there are fewer, and nothing else. Without it, an
  /// audit recounts every witness and kUsualBatches whole batches, as far as its time allows.
  std::optional<std::uint64_t> batches{};
  Notify notify{};  ///< As in MergeOptions.
};

struct Audit {
  MergedLedgers merged{};
  std::uint64_t seed = 0;
  std::uint64_t batch_size = 0;  ///< In units, of which one is the batch's witness.
  std::uint64_t recounted = 0;   ///< Witnesses,
  std::map<std::string, std::uint64_t> recounted_by_device{};  ///< by what first counted them.
  bool checked_modulo_8 = false;
  std::uint64_t batches_wanted = 0;            ///< Whole ones, if the options asked for any.
  std::vector<std::uint64_t> whole_batches{};  ///< The numbers of those that were recounted.

  /// A fault throws, so an audit passes unless it checked nothing, or less than it was asked to.
  [[nodiscard]] bool passed() const {
    return recounted > 0 && whole_batches.size() >= batches_wanted;
  }
};

/// Merges the ledgers, and recounts a sample of their work by a search that shares no code with the
/// counters. Throws SelfCheckError for anything that is wrong.
Result<Audit> audit_ledgers(std::span<const std::string> ledgers, const AuditOptions& options = {});

/// For an audit that passed: what it checked and what that does not prove, in several lines.
std::string describe(const Audit& audit);

}  // namespace queens
#pragma GCC visibility pop
