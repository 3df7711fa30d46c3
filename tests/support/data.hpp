// Real inputs with known answers, which live outside the project.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace queens::tests {

/// Skips where the data is absent.
class DataTest : public testing::Test {
 protected:
  void SetUp() override;

  static std::string contents(const std::string& path);
  /// The rows of a tab-separated file, without its header.
  static std::vector<std::vector<std::string>> table(const std::string& path);
};

}  // namespace queens::tests
