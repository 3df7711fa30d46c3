// A search tree in the language of Graphviz.
#include <fmt/format.h>

#include <string>
#include <string_view>

#include "replay/tree.hpp"
#include "text/strings.hpp"

namespace queens::replay {
namespace {

/// Graphviz reads backslashes and HTML's entities even within quotes.
std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
    if (c == '&') quoted += "amp;";
  }
  return quoted + '"';
}

}  // namespace

std::string tree_as_dot(const Tree& tree) {
  std::string dot = R"(digraph search {
  graph [ordering=out, nodesep=0.08, ranksep=0.45];
  node [shape=box, style="rounded,filled", fillcolor="#e2edfc", fontname=Helvetica, height=0.35, width=0];
  edge [arrowhead=none];
)";
  for (int number = 0; number < std::ssize(tree); ++number) {
    const Node& node = tree[number];
    const bool rejected = node.kind == Node::Kind::rejected;
    if (rejected) {
      dot += fmt::format(
          R"(  n{} [label={}, tooltip={}, shape=plain, style="", fontcolor="{}", fontsize=11];)",
          number, dot_string("× " + node.label), dot_string(node.remark), picture::kBad);
    } else if (node.kind == Node::Kind::solution) {
      dot += fmt::format(R"(  n{} [label={}, fillcolor="{}", fontcolor=white, peripheries=2];)",
                         number, dot_string(node.label), picture::kGood);
    } else {
      dot += fmt::format("  n{} [label={}];", number, dot_string(node.label));
    }
    dot += '\n';
    if (number > 0)
      dot += fmt::format("  n{} -> n{}{};\n", node.parent, number,
                         rejected ? " [style=dashed, color=gray]" : "");
  }
  return dot + "}\n";
}

}  // namespace queens::replay
