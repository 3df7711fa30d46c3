// An explanation as a web page: a card for each step, with the board as it stands then.
#pragma once

#include <string>

#include <queens/explain.hpp>

namespace queens::game {

std::string explanation_as_page(NamedBoard named, const Explanation& explanation);

}  // namespace queens::game
