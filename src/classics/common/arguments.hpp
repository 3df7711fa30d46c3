// Refusing a caller's bad arguments.
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include <queens/types.hpp>

namespace queens::classics {

template <class... Values>
void require(bool holds, fmt::format_string<Values...> message, Values&&... values) {
  if (!holds) throw std::invalid_argument(fmt::format(message, std::forward<Values>(values)...));
}

/// For the writers. `last` is the last of the formats that there are.
template <class Format>
void require_writable(Format format, Format last, const Output& output) {
  require(format >= Format() && format <= last, "there is no format {}", static_cast<int>(format));
  require(static_cast<bool>(output), "there is no output to write to");
}

}  // namespace queens::classics
