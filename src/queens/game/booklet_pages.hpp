// A booklet as pages to print.
#pragma once

#include <string>

#include <queens/booklet.hpp>

namespace queens::game {

std::string booklet_to_html(const Booklet& booklet, const BookletOptions& options);

}  // namespace queens::game
