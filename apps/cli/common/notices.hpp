// The library's notices and errors, in the words of the command line.
#pragma once

#include <string>

#include <queens/notice.hpp>

namespace queens::cli {

/// The message, followed by the flags that would settle it.
std::string spell(const Notice& notice);

/// The same, after the name of the file and the line that it is about.
std::string spell(const Notice& notice, const std::string& path);

/// Tells each notice on standard error.
Notify notices();
Notify notices_about(const std::string& path);

/// `path` as a message shows it.
std::string file_name(const std::string& path);

}  // namespace queens::cli
