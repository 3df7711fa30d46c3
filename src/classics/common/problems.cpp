#include "classics/common/problems.hpp"

#include <algorithm>
#include <unordered_map>

namespace queens::classics {

Graph graph_of(int vertices, const std::vector<std::pair<int, int>>& edges) {
  Graph graph(vertices);
  for (const auto& [one, other] : edges) {
    if (one == other) continue;
    graph[one].push_back(other);
    graph[other].push_back(one);
  }
  for (std::vector<int>& neighbours : graph) {
    std::ranges::sort(neighbours);
    neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
  }
  return graph;
}

Graph subgraph(const Graph& graph, const std::vector<int>& vertices) {
  std::unordered_map<int, int> number_of;
  for (const int vertex : vertices) number_of.emplace(vertex, number_of.size());
  Graph part(vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    for (const int neighbour : graph[vertices[i]]) {
      if (const auto found = number_of.find(neighbour); found != number_of.end())
        part[i].push_back(found->second);
    }
    std::ranges::sort(part[i]);
  }
  return part;
}

}  // namespace queens::classics
