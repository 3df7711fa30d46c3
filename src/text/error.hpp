#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <utility>

#include <queens/notice.hpp>

namespace queens {

/// For the readers to throw. `line` counts from 1, and is 0 if the fault is the whole text's.
template <class... Values>
ReadError read_error(std::size_t line, fmt::format_string<Values...> message, Values&&... values) {
  return ReadError({fmt::format(message, std::forward<Values>(values)...), line});
}

/// The same, where a setting would mend it.
template <class... Values>
ReadError read_error(Setting setting, std::size_t line, fmt::format_string<Values...> message,
                     Values&&... values) {
  return ReadError({fmt::format(message, std::forward<Values>(values)...), line, {setting}});
}

}  // namespace queens
