// Prefixes are cut, in order, into chunks. Any thread may finish any chunk, but the caller takes
// them in order, and the search stays a bounded number of chunks ahead of it.
#include "queens/search/list/lister.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "base/workers.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/search/list/prefixes.hpp"
#include "queens/search/list/tail_search.hpp"

namespace queens::listing {
namespace {

/// A chunk's solutions, n bytes each.
using Columns = std::vector<std::uint8_t>;

int tail_rows(int n) { return std::min(n - 1, TailSearch::kMaxRows); }

class Pipeline {
 public:
  Pipeline(int n, bool distinct, unsigned threads, const Stop& stop)
      : n_(n),
        distinct_(distinct),
        window_(std::size_t{2} * threads),
        // On larger boards the prefixes attack more squares, so each leaves less to search.
        prefixes_per_chunk_(
            std::min(std::size_t{1} << std::max(n - 15, 0), TailSearch::kMaxPrefixes)),
        stop_(stop),
        // The first of a class is not beaten by its mirror image, so it starts in the left half.
        prefixes_(n, n - tail_rows(n), low_bits(distinct ? (n + 1) / 2 : n)) {}

  /// What each extra thread does.
  void help() {
    TailSearch search(n_, tail_rows(n_));
    std::unique_lock lock(mutex_);
    while (!closed_ && !exhausted_) {
      if (chunks_.size() < window_) {
        search_chunk(search, lock);
      } else {
        changed_.wait(lock);
      }
    }
  }

  /// The next chunk, or nothing at the end or if stopped. Searches rather than wait for it.
  std::optional<Columns> take(TailSearch& search) {
    std::unique_lock lock(mutex_);
    while (!closed_ && !(exhausted_ && chunks_.empty())) {
      if (!chunks_.empty() && chunks_.front()) {
        std::optional<Columns> chunk = std::move(chunks_.front());
        chunks_.pop_front();
        changed_.notify_all();
        return chunk;
      }
      if (!exhausted_ && chunks_.size() < window_) {
        search_chunk(search, lock);
      } else {
        changed_.wait(lock);
      }
    }
    complete_ = exhausted_ && chunks_.empty();
    return std::nullopt;
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

  /// Whether take() has handed over every chunk. For its caller's thread.
  [[nodiscard]] bool complete() const { return complete_; }
  /// Only once the other threads have ended.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  void search_chunk(TailSearch& search, std::unique_lock<std::mutex>& lock) {
    std::vector<Prefix> prefixes;
    while (!exhausted_ && prefixes.size() < prefixes_per_chunk_) {
      const std::optional<Prefix> prefix = prefixes_.next();
      exhausted_ = !prefix;
      if (prefix) prefixes.push_back(*prefix);
    }
    // A deque's elements stay where they are, and this one is not taken until it is filled.
    std::optional<Columns>& slot = chunks_.emplace_back();
    lock.unlock();

    const std::uint64_t nodes_before = search.nodes();
    Columns columns;
    const bool searched = !stop_.requested() && search.run(prefixes, columns, stop_);
    if (distinct_) keep_first_of_each_class(columns);

    lock.lock();
    nodes_ += search.nodes() - nodes_before;
    if (searched) slot = std::move(columns);
    closed_ = closed_ || !searched;
    changed_.notify_all();
  }

  void keep_first_of_each_class(Columns& columns) const {
    Solution solution(n_);
    auto kept = columns.begin();
    for (auto from = columns.begin(); from != columns.end(); from += n_) {
      std::copy_n(from, n_, solution.begin());
      if (is_first_of_class(solution, kSymmetries)) kept = std::ranges::copy(solution, kept).out;
    }
    columns.erase(kept, columns.end());
  }

  int n_;
  bool distinct_;
  std::size_t window_;
  std::size_t prefixes_per_chunk_;
  const Stop& stop_;

  std::mutex mutex_;
  std::condition_variable changed_;
  Prefixes prefixes_;
  std::deque<std::optional<Columns>> chunks_;
  bool exhausted_ = false;  // No prefixes are left.
  bool closed_ = false;     // No more chunks are wanted, or one can't be had.
  bool complete_ = false;
  std::uint64_t nodes_ = 0;
};

/// Returns whether the listing finished.
bool visit_all(int n, Pipeline& pipeline, const Stop& stop,
               const std::function<bool(const Solution&)>& visit,
               const std::function<void()>& poll) {
  constexpr unsigned kSolutionsPerPoll = 64;  // A visitor may be slow.
  TailSearch search(n, tail_rows(n));
  Solution solution(n);
  unsigned visited = 0;
  while (const std::optional<Columns> chunk = pipeline.take(search)) {
    for (auto from = chunk->begin(); from != chunk->end(); from += n) {
      if (++visited % kSolutionsPerPoll == 0 && stop.requested()) return false;
      std::copy_n(from, n, solution.begin());
      if (!visit(solution)) return true;
    }
    poll();
  }
  return pipeline.complete();
}

}  // namespace

Outcome list_solutions(int n, bool distinct, unsigned threads, Stop& stop,
                       const std::function<bool(const Solution&)>& visit,
                       const std::function<void()>& poll) {
  // One thread visits all the solutions, and cannot keep up with more searchers than this.
  constexpr unsigned kMostUsefulThreads = 32;
  constexpr int kLargestForOneThread = 11;
  Outcome outcome;
  if (n > kLargestForOneThread) outcome.threads = std::min(threads, kMostUsefulThreads);

  Pipeline pipeline(n, distinct, outcome.threads, stop);
  // Whichever thread ends the listing, by an exception too, those that are waiting must wake.
  const std::stop_callback wake(stop.cancellation(), [&] { pipeline.close(); });
  Workers helpers(outcome.threads - 1, stop, [&] { pipeline.help(); });
  outcome.finished = visit_all(n, pipeline, stop, visit, poll);
  stop.request();
  helpers.wait();
  outcome.nodes = pipeline.nodes();
  return outcome;
}

}  // namespace queens::listing
