// Inputs with known answers.
#pragma once

#include <string>
#include <vector>

namespace queens::tests {

/// A file in tests/data.
std::string contents_of(const std::string& path);

/// The rows of a tab-separated file in tests/data, without its header.
std::vector<std::vector<std::string>> table_in(const std::string& path);

}  // namespace queens::tests
