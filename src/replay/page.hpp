// A self-contained web page that replays searches. Its player is in the folder page/.
#pragma once

#include <string>
#include <string_view>

namespace queens::replay {

/// The page, playing `recording`: JSON in the form that page/history.js describes.
std::string page_for(std::string_view recording);

/// The page without a recording. The build makes it from the files in page/.
std::string_view page_template();

}  // namespace queens::replay
