// A whole search tree, gathered so that it can be drawn.
#pragma once

#include <string>
#include <vector>

#include "replay/subject.hpp"

namespace queens::replay {

/// A move that was tried, or the root.
struct Node {
  enum class Kind { placed, rejected, solution };

  Kind kind = Kind::placed;
  int parent = -1;
  int depth = 0;
  int order = 0;  ///< Among the moves that were made, from 1.
  std::string label{};
  std::string remark{};  ///< Why it was rejected.
  Piece piece{};         ///< Only if the tree has pictures.
};

/// The nodes in the order of the search, so the root is first and a parent precedes its children.
using Tree = std::vector<Node>;

class TreeGatherer {
 public:
  TreeGatherer(const TreeOptions& options, Language language);

  /// Throws InputError once the tree is too large.
  void add(const StepDescriber& describer, const Step& step);

  /// Only a tree with pictures needs the scene.
  [[nodiscard]] std::string draw(const Scene* scene) const;

 private:
  TreeOptions options_;
  Language language_;
  Tree tree_{{.label = language_.say("replay.tree.root")}};
  int current_ = 0;
  int placed_ = 0;
};

/// The x of each node's centre, given each one's width. No two overlap, and the least left edge is
/// 0.
std::vector<double> lay_out(const Tree& tree, const std::vector<double>& widths);

/// With a scene, the nodes are pictures.
std::string tree_as_svg(const Tree& tree, const Scene* scene, Language language);

}  // namespace queens::replay
