#include "queens/search/conditions/enumerate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <backtrack/backtrack.hpp>

#include "base/engine_options.hpp"
#include "base/ticker.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/search/conditions/models.hpp"
#include "queens/search/conditions/obstacles.hpp"

namespace queens::conditions {
namespace {

/// Nothing if there is plainly no solution.
std::optional<Cover> cover_to_search(const Board& board) {
  if (find_broken_rule(board)) return std::nullopt;
  std::optional<Cover> cover = cover_of(board);
  if (!cover) {
    throw std::invalid_argument(fmt::format(
        "this board is too open to count or list: the limits are {} rows without a queen and {} "
        "free squares",
        kMaxOpenRows, kMaxFreeSquares));
  }
  return find_crowding(*cover) ? std::nullopt : std::move(cover);
}

std::vector<Symmetry> symmetries_for(const Board& board, const Request& request) {
  return request.distinct ? symmetries_of(board) : std::vector<Symmetry>();
}

/// A search that is over in a moment is not worth threads, or an estimate.
constexpr std::uint64_t kQuickNodes = 1 << 18;

template <class Model>
backtrack::Enumeration count_with(const Model& model, const Cover& cover,
                                  const std::vector<Symmetry>& symmetries, const Request& request,
                                  const Stop& stop) {
  const auto count = [&](const backtrack::Options& options) {
    if (symmetries.empty()) return backtrack::count(model, options);
    std::uint64_t classes = 0;
    const auto tally = [&](const Model& solved) {
      classes += is_first_of_class(cover.solution(solved.chosen()), symmetries) ? 1 : 0;
    };
    backtrack::Enumeration all = backtrack::for_each(model, tally, options);
    all.count = classes;
    return all;
  };
  const backtrack::Enumeration quick = count(engine_options(stop, kQuickNodes));
  if (quick.finished || stop.requested()) return quick;

  const double tree =
      request.progress ? backtrack::estimate(model, 1 + (20'000 / cover.missing)).nodes : 0;
  backtrack::Options options = engine_options(stop);
  // Handing solutions between threads costs more than finding them, unless they are rare.
  options.threads = symmetries.empty() || quick.count < kQuickNodes / 4096 ? request.threads : 1;
  if (request.progress) {
    options.progress = [&](std::uint64_t nodes) {
      request.progress(std::min(static_cast<double>(nodes) / tree, 0.99));
    };
  }
  return count(options);
}

/// Filling the rows in order gives solutions in order, but can take astronomically longer than
/// filling the tightest line first. So the fast search collects a branch's solutions, to be sorted,
/// and only a branch with too many for that is split by its first open row.
template <class Model>
class OrderedLister {
 public:
  OrderedLister(Model model, const Cover& cover, const Request& request, const Stop& stop,
                std::function<void(const Solution&, std::uint64_t& visited)> visit)
      : model_(std::move(model)),
        cover_(cover),
        request_(request),
        stop_(stop),
        visit_(std::move(visit)),
        ticker_([&request] {
          if (request.progress) request.progress(0);
        }) {}

  backtrack::Enumeration run(std::uint64_t limit) {
    limit_ = limit;
    result_.finished = list_below(0) || result_.count == limit;
    return result_;
  }

 private:
  /// False once it has visited enough, or is stopped.
  bool list_below(int row) {
    constexpr std::uint64_t kMostSquaresHeld = 1 << 18;
    const std::uint64_t room =
        std::min(limit_ - result_.count, 1 + (kMostSquaresHeld / (cover_.missing + 1)));
    std::vector<std::vector<int>> found;
    if (!collect(room + 1, found)) return false;
    if (found.size() <= room) return visit_sorted(found);

    found = {};
    return std::ranges::all_of(model_.free_squares(row), [&](int square) {
      model_.place(square);
      const bool more = list_below(row + 1);
      model_.lift();
      return more;
    });
  }

  bool collect(std::uint64_t most, std::vector<std::vector<int>>& found) {
    for (const bool alone : {true, false}) {
      backtrack::Options options = engine_options(stop_);
      options.limit = most;
      options.progress = [&](std::uint64_t /*nodes*/) { ticker_.poll(); };
      if (alone && request_.threads > 1) options.node_limit = 64 * kQuickNodes;
      if (!alone) options.threads = request_.threads;
      found.clear();
      const auto keep = [&](const Model& solved) {
        std::ranges::sort(found.emplace_back(solved.chosen().begin(), solved.chosen().end()));
      };
      const backtrack::Enumeration search = backtrack::for_each(model_, keep, options);
      result_.statistics.nodes += search.statistics.nodes;
      ticker_.poll();
      if (search.finished) return true;
    }
    return false;
  }

  // Squares are numbered in ascending order, so their sorted lists compare as the solutions do.
  bool visit_sorted(std::vector<std::vector<int>>& found) {
    std::ranges::sort(found);
    return std::ranges::all_of(found, [&](const std::vector<int>& chosen) {
      if (stop_.requested()) return false;
      visit_(cover_.solution(chosen), result_.count);
      return result_.count < limit_;
    });
  }

  Model model_;
  const Cover& cover_;
  const Request& request_;
  const Stop& stop_;
  std::function<void(const Solution&, std::uint64_t&)> visit_;
  Ticker ticker_;
  std::uint64_t limit_ = 0;
  backtrack::Enumeration result_;
};

}  // namespace

backtrack::Enumeration count_solutions(const Board& board, const Request& request,
                                       const Stop& stop) {
  const std::optional<Cover> cover = cover_to_search(board);
  if (!cover) return {.finished = true};
  return with_model(*cover, [&](const auto& model) {
    return count_with(model, *cover, symmetries_for(board, request), request, stop);
  });
}

backtrack::Enumeration list_solutions(const Board& board, const Request& request,
                                      std::uint64_t limit, const Stop& stop,
                                      const std::function<void(const Solution&)>& visit) {
  const std::optional<Cover> cover = cover_to_search(board);
  if (!cover) return {.finished = true};
  const std::vector<Symmetry> symmetries = symmetries_for(board, request);
  const auto visit_wanted = [&](const Solution& solution, std::uint64_t& visited) {
    if (!is_first_of_class(solution, symmetries)) return;
    visit(solution);
    ++visited;
  };
  return with_model(*cover, [&](auto model) {
    return OrderedLister(std::move(model), *cover, request, stop, visit_wanted).run(limit);
  });
}

}  // namespace queens::conditions
