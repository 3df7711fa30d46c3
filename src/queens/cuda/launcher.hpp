// Finding cards, and running the kernel on one. Every failure of a card throws std::runtime_error.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <queens/devices.hpp>

#include "base/budget.hpp"
#include "queens/cuda/job.hpp"

namespace queens::counting::gpu {

struct Survey {
  std::vector<Card> cards{};  ///< Those that can run the kernel.
  std::string trouble{};      ///< Why there are none, or why some are left out.
};

/// It does not throw. Without a driver it is quick; with one it starts CUDA.
Survey find_cards();

/// A Job's lists, on the host.
struct Work {
  Job job{};  ///< Without its pointers.
  std::span<const Unit> units{};
  std::span<const Task> tasks{};
  std::span<const std::uint16_t> places{};
};

class Launcher {
 public:
  Launcher() = default;
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  virtual ~Launcher() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  /// How many blocks can run at once with this layout; 0 if it does not fit.
  virtual std::size_t blocks(const Layout& layout) = 0;
  /// A result for each unit, or nothing if stopped.
  virtual std::optional<std::vector<UnitResult>> launch(const Work& work, Budget& budget) = 0;
};

/// For use on the calling thread alone.
std::unique_ptr<Launcher> open_card(const Card& card);

}  // namespace queens::counting::gpu
