#include <nlohmann/json.hpp>

#include <queens/classics/common.hpp>

#include "classics/common/arguments.hpp"
#include "text/strings.hpp"

namespace queens::classics {

void write_count(std::string_view count, CountFormat format, const Output& output) {
  require_writable(format, CountFormat::json, output);
  require(is_digits(count), "a count must be all digits");
  output(format == CountFormat::json ? nlohmann::json{{"count", count}}.dump() : count);
  output("\n");
}

}  // namespace queens::classics
