#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <utility>

namespace queens::formats {

/// What is wrong with a file. Whoever knows the file's name adds it.
class ReadError : public std::invalid_argument {
 public:
  /// `line` counts from 1, and is 0 if the fault is the whole file's.
  template <class... Values>
  ReadError(std::size_t line, fmt::format_string<Values...> message, Values&&... values)
      : std::invalid_argument(fmt::format(message, std::forward<Values>(values)...)), line_(line) {}

  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_;
};

}  // namespace queens::formats
