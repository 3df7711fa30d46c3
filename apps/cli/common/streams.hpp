// Files and the standard streams, with every failure noticed.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace queens::cli {

inline constexpr std::size_t kMaxFileSize = std::size_t{2} << 30;

/// Writes to standard output at once. Throws PipeClosed, or std::system_error for a full disk.
void print(std::string_view text);

/// Writes to standard error, where a failure has no one to be reported to.
void print_error(std::string_view text);

/// All of a file, or of standard input for "-". Throws ReadError if it can't be read, is not text,
/// or is larger than kMaxFileSize.
std::string read_bytes(const std::string& path);

/// Replaces a file all at once, so that a failure leaves the old one whole. Throws
/// std::invalid_argument if the path is at fault, and std::system_error if the disk is.
void write_file(const std::string& path, std::string_view text);

/// `path` as a message shows it.
std::string file_name(const std::string& path);

/// Returns `parse(bytes of the file)`, adding the file's name and the line to any ReadError.
template <class Parse>
auto read_file(const std::string& path, Parse parse) {
  try {
    return parse(read_bytes(path));
  } catch (const formats::ReadError& error) {
    const std::string line = error.line() == 0 ? "" : ", line " + std::to_string(error.line());
    throw std::invalid_argument(file_name(path) + line + ": " + error.what());
  }
}

}  // namespace queens::cli
