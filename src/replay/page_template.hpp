#pragma once

#include <string_view>

namespace queens::replay {

/// The replay's page without a recording. The build makes it from the files in page/.
std::string_view page_template();

}  // namespace queens::replay
