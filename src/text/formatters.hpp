// What a catalogue may ask to have done to a placeholder, as in `{{line, az, capitalise}}`.
#pragma once

#include <string>
#include <string_view>

namespace queens {

/// `capitalise` raises the first letter. `az` puts the Hungarian article in front: `az 1. sor`, but
/// `a 2. sor`. Throws std::out_of_range for any other formatter.
std::string formatted_by(std::string_view formatter, std::string_view words);

}  // namespace queens
