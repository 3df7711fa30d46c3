// Drives the fuzz target without libFuzzer, so that any compiler's sanitizers can watch it: each
// seed is read as it is, and then with a few seeded slips.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <span>
#include <string>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace {

/// The arguments are folders of seeds.
std::vector<std::string> read_seeds(std::span<char*> folders) {
  std::vector<std::string> seeds;
  for (const char* folder : folders) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      constexpr std::size_t kLongest = 300;
      std::ifstream file(entry.path(), std::ios::binary);
      const std::string text(std::istreambuf_iterator<char>(file), {});
      if (!text.empty()) seeds.push_back(text.substr(0, kLongest));
    }
  }
  std::ranges::sort(seeds);
  return seeds;
}

}  // namespace

int main(int count, char** arguments) {
  constexpr int kRounds = 25;
  const std::vector<std::string> seeds = read_seeds(std::span(arguments, count).subspan(1));
  std::mt19937 random(1850);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (const std::string& seed : seeds) {
    for (int round = 0; round < kRounds; ++round) {
      std::string text = seed;
      // A slip puts a piece of any seed in place of a piece of this one.
      for (int slips = round == 0 ? 0 : 1 + (round % 4); slips > 0; --slips) {
        const std::string& other = seeds[random() % seeds.size()];
        const std::size_t from = random() % other.size();
        const std::string piece = other.substr(from, random() % 6);
        const std::size_t at = random() % (text.size() + 1);
        text.replace(at, random() % (round % 5 == 0 ? text.size() + 1 : 4), piece);
      }
      const std::vector<std::uint8_t> bytes(text.begin(), text.end());
      LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
  }
  std::cout << seeds.size() << " seeds\n";
  return seeds.empty() ? 1 : 0;
}
