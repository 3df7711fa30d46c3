#include <fmt/format.h>

#include <queens/types.hpp>

namespace queens {

std::string to_string(Count count) { return fmt::format("{}", count); }

}  // namespace queens
