// Checks that a device counts rightly, in a few seconds.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "queens/cuda/launcher.hpp"

namespace queens::counting {

/// It tells `passed` what it has checked, and throws SelfCheckError at the first wrong number.
/// False if stopped. `largest` is the largest board from which units are taken.
bool test_card(const std::function<std::unique_ptr<gpu::Launcher>()>& open, int largest,
               Budget& budget, const std::function<void(const std::string&)>& passed);

}  // namespace queens::counting
