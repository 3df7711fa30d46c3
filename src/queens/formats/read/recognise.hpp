// Tells the form of a text from its first lines.
#pragma once

#include <memory>

#include "queens/formats/read/form.hpp"
#include "text/lines.hpp"

namespace queens::formats {

/// The form that the options name, or else the one that the text looks most like.
std::unique_ptr<Form> choose_form(const Sample& sample, const Reading& reading);

}  // namespace queens::formats
