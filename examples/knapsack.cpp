// The knapsack problem: the most valuable load that fits, by branch and bound.
#include <array>
#include <iostream>
#include <vector>

#include <backtrack/backtrack.hpp>

struct Item {
  int weight;
  int worth;
};

struct Knapsack {
  std::vector<Item> items;
  int room = 0;
  int worth = 0;
  std::size_t next = 0;  // Each move takes this item 1 or 0 times.

  static std::array<int, 2> moves() { return {1, 0}; }
  bool valid(int taken) const { return taken * items[next].weight <= room; }
  void apply(int taken) { load(items[next++], taken); }
  void undo(int taken) { load(items[--next], -taken); }
  bool solved() const { return next == items.size(); }

  int value() const { return worth; }
  int bound() const {  // As if everything that is left would fit.
    int most = worth;
    for (std::size_t i = next; i < items.size(); ++i) most += items[i].worth;
    return most;
  }

  void load(Item item, int times) {
    room -= times * item.weight;
    worth += times * item.worth;
  }
};

int main() {
  const Knapsack sack{.items = {{12, 4}, {2, 2}, {1, 2}, {1, 1}, {4, 10}}, .room = 15};
  std::cout << "worth " << backtrack::maximise(sack).solution->worth << '\n';
}
