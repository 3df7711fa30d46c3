#include <fmt/format.h>

#include <queens/reasons.hpp>

namespace queens {

std::string why_no_solution(const NamedBoard& named, const Limits& limits) {
  if (!named.board.has_conditions())
    return fmt::format("there is no solution on the {0} x {0} board", named.board.size);
  const std::optional<Obstacle> obstacle = find_obstacle(named.board, limits);
  return "there is no solution: " +
         (obstacle ? describe(*obstacle, named.notation) : "the search ruled out every placement");
}

}  // namespace queens
