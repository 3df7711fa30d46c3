// The fields of the page that say how to read a text.
//
// A request's `reading` has a string for each field that is filled in. The page learns of the
// fields and their choices from the call `describe`, when it is built.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/notice.hpp>
#include <queens/read.hpp>

#include "text/settings.hpp"
#include "web/bridge/calls.hpp"

namespace queens::web {

/// The page's name for a setting. It is empty if the page has nothing to say about it.
std::string_view field_for(Setting setting);

/// What the page's field for a setting holds, if it is filled in.
std::optional<std::string> field_in(const Request& request, Setting setting);

/// The settings of a board's reader.
std::vector<SettingInfo> board_settings();

/// Its notices go to the request. Throws std::invalid_argument for a value that a field can't have.
ReadOptions board_reading(Request& request, int largest);

}  // namespace queens::web
