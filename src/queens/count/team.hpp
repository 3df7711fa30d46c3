// The workers of one count: threads that count on the CPU, and threads that feed cards.
//
// A card is not trusted until it has matched the CPU on a few units. One that fails, then or later,
// is dropped for the rest of the count, and the others go on without it.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <queens/devices.hpp>
#include <queens/notice.hpp>

#include "queens/count/counter.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::counting {

/// The workers are numbered from 0, those on the CPU first. Any thread may call any function, but
/// for tell_of_losses().
class Team {
 public:
  /// For each card: one's launch runs while the other's ends and its next is prepared.
  static constexpr unsigned kFeeders = 2;

  using OpenCard = std::function<std::unique_ptr<gpu::Launcher>(const Card&)>;

  explicit Team(unsigned cores, const std::vector<Card>& cards = {},
                OpenCard open = gpu::open_card);

  [[nodiscard]] unsigned cores() const { return cores_; }
  [[nodiscard]] std::vector<Card> cards() const;
  [[nodiscard]] unsigned size() const { return cores_ + (kFeeders * cards_.size()); }
  [[nodiscard]] bool feeds_card(unsigned worker) const { return worker >= cores_; }
  [[nodiscard]] bool is_dropped(unsigned worker) const;
  [[nodiscard]] unsigned cards_left() const;
  /// Whether nobody is left to count.
  [[nodiscard]] bool is_lost() const { return cores_ == 0 && cards_left() == 0; }

  /// Makes the worker's counter on this thread, and gives it the job. If its card fails, the card
  /// is dropped, and this returns with the job undone. Every worker must call it at the same time.
  void employ(unsigned worker, const Plan& plan, Budget& budget,
              const std::function<void(Counter&)>& job);

  /// Says why each card was dropped, since the last call. It is for the caller's thread.
  void tell_of_losses(const Notify& notify);
  /// What a count that has no card left should throw.
  [[nodiscard]] std::runtime_error no_card_left() const;

 private:
  enum class Standing { untested, trusted, dropped };

  struct Member {
    explicit Member(Card own) : card(std::move(own)) {}

    Card card;
    std::atomic<Standing> standing = Standing::untested;
  };

  unsigned cores_;
  OpenCard open_;
  std::deque<Member> cards_;
  mutable std::mutex mutex_;
  std::vector<std::string> losses_;
  std::size_t losses_told_ = 0;
};

}  // namespace queens::counting
