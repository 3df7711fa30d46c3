// Packs a tree tightly, after Reingold and Tilford (1981).
//
// Each subtree is laid out on its own, and remembered only by its outline: how far it reaches to
// the left and right of its root on each level. Siblings are then pushed together until their
// outlines meet, and their parent is centred over them. So a rejected move, which has no subtree,
// takes room only on its own level.
#include <algorithm>
#include <deque>
#include <vector>

#include "replay/tree.hpp"

namespace queens::replay {
namespace {

struct Reach {
  double left = 0;
  double right = 0;
};

/// A subtree's reach on each level, from its root's down.
using Outline = std::deque<Reach>;

/// Sets `next` against the right of `row`, adds it to that outline, and returns where its root
/// went.
double append(Outline& row, const Outline& next) {
  double shift = row.empty() ? 0 : row[0].right - next[0].left;
  for (std::size_t level = 1; level < std::min(row.size(), next.size()); ++level)
    shift = std::max(shift, row[level].right - next[level].left);
  for (std::size_t level = 0; level < next.size(); ++level) {
    if (level == row.size()) row.push_back({next[level].left + shift});
    row[level].right = next[level].right + shift;
  }
  return shift;
}

}  // namespace

std::vector<double> lay_out(const Tree& tree, const std::vector<double>& widths) {
  std::vector<std::vector<int>> children(tree.size());
  for (int node = 1; node < std::ssize(tree); ++node) children[tree[node].parent].push_back(node);

  std::vector<double> x(tree.size());  // At first, from the node's parent.
  std::vector<Outline> outlines(tree.size());
  for (std::size_t node = tree.size(); node-- > 0;) {
    Outline& outline = outlines[node];
    for (const int child : children[node]) {
      x[child] = append(outline, outlines[child]);
      outlines[child].clear();
    }
    const double middle = children[node].empty() ? 0 : x[children[node].back()] / 2;
    for (const int child : children[node]) x[child] -= middle;
    for (Reach& reach : outline) reach = {reach.left - middle, reach.right - middle};
    outline.push_front({-widths[node] / 2, widths[node] / 2});
  }

  x[0] = -std::ranges::min(outlines[0], {}, &Reach::left).left;
  for (int node = 1; node < std::ssize(tree); ++node) x[node] += x[tree[node].parent];
  return x;
}

}  // namespace queens::replay
