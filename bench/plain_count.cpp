// The benchmarks' yardstick: prints Q(N) by the textbook bitmask search.
#include <iostream>

#include "queens/count/plain.hpp"
#include "text/strings.hpp"

int main(int argc, char** argv) {
  const int n = argc == 2 ? queens::to_integer<int>(argv[1]).value_or(0) : 0;
  if (n < 1 || n > 24) {
    std::cerr << "usage: queens-plain-count N (from 1 to 24)\n";
    return 2;
  }
  std::cout << queens::counting::count_plainly(n) << '\n';
}
