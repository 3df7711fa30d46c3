// Finding cards, and running the kernel on one.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <queens/devices.hpp>

#include "base/budget.hpp"
#include "queens/cuda/job.hpp"

namespace queens::counting::gpu {

/// What every failure of a card throws.
class CardFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Survey {
  std::vector<Card> cards{};  ///< Those that the kernel was compiled for.
  /// For each, a number that is the same in every process, whichever cards that one can see.
  std::vector<std::uint64_t> serials{};
  std::string trouble{};       ///< Why there are none, or why some are left out.
  bool is_surprising = false;  ///< The trouble is more than having no card, driver or CUDA.
};

/// It does not throw, and opens no card. Without a driver it is quick; with one it starts CUDA.
Survey find_cards();

/// A Job's lists, on the host.
struct Work {
  Job job{};  ///< Without its pointers.
  std::span<const Unit> units{};
  std::span<const Task> tasks{};
  std::span<const Ranks> ranks{};
  std::span<const std::uint16_t> places{};
};

/// How a launch is cut up.
struct Shape {
  unsigned warps = 0;      ///< In a block.
  std::size_t blocks = 0;  ///< That can run at once; 0 if the layout does not fit.
};

class Launcher {
 public:
  Launcher() = default;
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  virtual ~Launcher() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  virtual Shape shape_for(const Layout& layout) = 0;
  /// A result for each unit, or nothing if stopped.
  virtual std::optional<std::vector<UnitResult>> launch(const Work& work, Budget& budget) = 0;
};

/// For use on the calling thread alone.
std::unique_ptr<Launcher> open_card(const Card& card);

}  // namespace queens::counting::gpu
