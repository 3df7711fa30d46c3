// A 64-bit checksum, against accidents. Files store it, so it must never change.
#pragma once

#include <cstdint>
#include <string_view>

namespace queens {

/// FNV-1a, with a number taken in one step.
class Digest {
 public:
  Digest& add(std::uint64_t number) {
    value_ = (value_ ^ number) * 0x100000001b3U;
    return *this;
  }

  Digest& add(std::string_view text) {
    for (const unsigned char byte : text) add(byte);
    return *this;
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325U;
};

}  // namespace queens
