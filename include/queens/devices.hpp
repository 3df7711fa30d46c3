// What a count can run on.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// An NVIDIA GPU.
struct Card {
  int number = 0;
  std::string name{};
  std::string details{};
};

struct Devices {
  unsigned cores = 1;             ///< That this process may use.
  std::string instruction_set{};  ///< The vector instructions that the searches will use.
  std::vector<Card> cards{};      ///< Those that can run the counter.
  std::string trouble{};          ///< Why there are no cards, or why some are left out.
};

/// Quick if there is no NVIDIA driver. With one, it starts CUDA.
Devices find_devices();

/// Takes a device's name, such as "CPU" or "GPU 0", and what it has just got right.
using OnPassed = std::function<void(const std::string& device, const std::string& test)>;

/// Checks that the CPU and each card count rightly, in a few seconds each, and answers with the
/// devices that it tried. Throws SelfCheckError at the first wrong number.
Result<Devices> self_test(const OnPassed& on_passed, const Limits& limits = {});

}  // namespace queens
#pragma GCC visibility pop
