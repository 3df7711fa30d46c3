// Text on its way out, handed on in blocks so that no output is ever held whole.
#pragma once

#include <charconv>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include <queens/types.hpp>

namespace queens::formats {

class Sink {
 public:
  explicit Sink(Output consume) : consume_(std::move(consume)), block_(kBlockSize) {}

  void put(char c) {
    make_room(1);
    block_[used_++] = c;
  }

  void put(std::string_view text) {
    while (!text.empty()) {
      make_room(1);
      const std::size_t copied = text.copy(&block_[used_], kBlockSize - used_);
      used_ += copied;
      text.remove_prefix(copied);
    }
  }

  void put(int number) {
    constexpr std::size_t kLongest = 11;
    make_room(kLongest);
    char* const at = &block_[used_];
    if (number >= 0 && number < 100) {
      // Listings are all small numbers, and a branch on their length would be a coin toss.
      const int tens = number >= 10 ? 1 : 0;
      at[0] = static_cast<char>('0' + (number / 10));
      at[tens] = static_cast<char>('0' + (number % 10));
      used_ += 1 + tens;
    } else {
      used_ += std::to_chars(at, at + kLongest, number).ptr - at;
    }
  }

  void repeat(std::string_view text, int times) {
    for (int i = 0; i < times; ++i) put(text);
  }

  /// Hands on what is left. The destructor does not, because the consumer may throw.
  void flush() {
    if (used_ > 0) consume_({block_.data(), std::exchange(used_, 0)});
  }

 private:
  static constexpr std::size_t kBlockSize = std::size_t{1} << 16;

  void make_room(std::size_t size) {
    if (used_ + size > kBlockSize) flush();
  }

  Output consume_;
  std::vector<char> block_;
  std::size_t used_ = 0;
};

}  // namespace queens::formats
