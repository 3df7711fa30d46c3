// Takes the place of cuda_launcher.cpp in a build without CUDA.
#include "queens/cuda/launcher.hpp"

namespace queens::counting::gpu {

Survey find_cards() { return {.trouble = "this program was built without CUDA"}; }

std::unique_ptr<Launcher> open_card(const Card& /*card*/) {
  throw CardFailure(find_cards().trouble);
}

}  // namespace queens::counting::gpu
