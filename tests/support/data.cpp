#include "tests/support/data.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace queens::tests {

std::string contents_of(const std::string& path) {
  const std::ifstream file(QUEENS_OWN_DATA "/" + path, std::ios::binary);
  EXPECT_TRUE(file.good()) << path;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::vector<std::string>> table_in(const std::string& path) {
  std::istringstream lines(contents_of(path));
  std::vector<std::vector<std::string>> rows;
  std::string line;
  std::getline(lines, line);
  while (std::getline(lines, line)) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
  }
  EXPECT_FALSE(rows.empty()) << path;
  return rows;
}

}  // namespace queens::tests
