// Cuts a search into tasks, and deals them to the threads.
//
// Before the threads start, the top of the tree is cut a level at a time, until there are enough
// branches to even out their sizes. Most branches become one task each. But a state with very many
// moves is not cut in advance, since its branches could fill the memory. Its moves are dealt in
// runs instead, each made when a thread asks for it.
//
// Tasks are dealt in the order in which one thread would reach them, and that order is what keeps
// every answer the same.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include <backtrack/detail/tasks.hpp>

namespace backtrack::detail {

/// Whether a search can run on threads other than the caller's. If not, the code that starts them
/// is never instantiated.
template <class P, class Watcher>
constexpr bool kCanShare =
#ifdef BACKTRACK_NO_THREADS
    false;
#else
    std::copy_constructible<P> && std::same_as<Watcher, Observer>;
#endif

inline unsigned threads_of(const Options& options) {
  return options.threads > 0 ? options.threads : std::max(std::thread::hardware_concurrency(), 1U);
}

template <class P>
class Dealer {
 public:
  explicit Dealer(unsigned threads) : threads_(threads), enough_(kTasksPerThread * threads) {}

  /// Cuts the top of the tree. Call it once, before dealing. Returns false if the meter ran out.
  bool cut(P& problem, Meter& meter) {
    branches_.push_back({{}, problem.solved() ? Kind::solution : Kind::whole});
    for (std::size_t depth = 0; depth < kDeepest && branches_.size() < enough_; ++depth) {
      std::vector<Branch> finer;
      for (std::size_t i = 0; i < branches_.size(); ++i) {
        if (branches_[i].kind != Kind::whole || finer.size() + branches_.size() - i >= enough_) {
          finer.push_back(std::move(branches_[i]));
        } else if (!cut_branch(problem, branches_[i].path, meter, finer)) {
          return false;
        }
      }
      branches_ = std::move(finer);
    }
    if (std::ranges::count(branches_, Kind::wide, &Branch::kind) > 0) problem_.emplace(problem);
    return true;
  }

  /// How many threads there is work for.
  [[nodiscard]] unsigned threads() const {
    return problem_ || branches_.size() > threads_ ? threads_
                                                   : static_cast<unsigned>(branches_.size());
  }

  /// The next task, if there is one. Any thread may ask.
  std::optional<Task<P>> deal() {
    const std::scoped_lock lock(mutex_);
    while (next_ < branches_.size()) {
      // next_ stays at the end while the model runs. So if it throws, which leaves our copy in an
      // unknown state, no other thread is dealt anything from that copy.
      const std::size_t at = std::exchange(next_, branches_.size());
      const Branch& branch = branches_[at];
      std::vector<Move<P>> run;
      if (branch.kind == Kind::wide) run = next_run(branch.path);
      next_ = run.empty() ? at + 1 : at;
      if (branch.kind != Kind::wide || !run.empty()) {
        return Task<P>{branch.path, std::move(run), dealt_++};
      }
    }
    return std::nullopt;
  }

 private:
  /// Subtrees differ greatly in size. With this many each, the threads still end close together.
  static constexpr std::size_t kTasksPerThread = 256;
  /// Cutting a long, thin tree any deeper would only delay the start.
  static constexpr std::size_t kDeepest = 64;
  /// The most moves that are held at once, as branches or in a run. They need about a megabyte.
  static constexpr std::size_t kWidest = 1 << 14;

  enum class Kind { whole, solution, wide };

  struct Branch {
    Path<P> path;
    Kind kind;
  };

  static std::vector<Move<P>> take(Candidates<P>& candidates, std::size_t most) {
    std::vector<Move<P>> moves;
    while (moves.size() < most && !candidates.empty()) moves.push_back(candidates.take());
    return moves;
  }

  /// Adds to `finer` a branch for each valid move at the end of `path`, or else one wide branch.
  static bool cut_branch(P& problem, const Path<P>& path, Meter& meter,
                         std::vector<Branch>& finer) {
    if (!meter.carry_on()) return false;
    const auto keep = [&](const P& /*state*/, bool solved, const auto& path_here) {
      finer.push_back({path_here(), solved ? Kind::solution : Kind::whole});
      return Next::back_up;
    };
    follow(problem, path);
    Candidates<P> candidates(problem);
    const std::vector<Move<P>> moves = take(candidates, kWidest);
    Ending ending = Ending::exhausted;
    if (candidates.empty()) {
      Allowance allowance(meter);
      ending = search_run(problem, path, moves, allowance, keep);
    } else {
      finer.push_back({path, Kind::wide});
    }
    retrace(problem, path);
    return ending != Ending::gave_up;
  }

  /// The next moves of a wide state, or none after its last. The width is unknown, so runs start at
  /// one move and grow, each a small share of what has been dealt before it.
  std::vector<Move<P>> next_run(const Path<P>& path) {
    if (!moves_left_) {
      follow(*problem_, path);
      moves_left_.emplace(*problem_);
      moves_dealt_ = 0;
    }
    std::vector<Move<P>> run = take(*moves_left_, std::min(1 + (moves_dealt_ / enough_), kWidest));
    moves_dealt_ += run.size();
    if (run.empty()) {
      moves_left_.reset();
      retrace(*problem_, path);
    }
    return run;
  }

  unsigned threads_;
  std::size_t enough_;
  std::vector<Branch> branches_;

  std::mutex mutex_;
  std::size_t next_ = 0;   // The branch to deal from.
  std::size_t dealt_ = 0;  // Tasks.

  // For wide branches only. The moves may be a view of the state, so a copy of the problem stays in
  // that state until all of them are dealt.
  std::optional<P> problem_;
  std::optional<Candidates<P>> moves_left_;
  std::size_t moves_dealt_ = 0;
};

}  // namespace backtrack::detail
