#include <array>

#include <queens/explain.hpp>

namespace queens::game {

std::string describe(const Deduction& step, const Notation& notation) {
  std::vector<std::string> names;
  for (const Square square : step.squares) names.push_back(notation.name(square));
  return notation.name(step.lines) + (step.placed() ? " has only " : " rules out ") +
         notation.language.list(names) + ".";
}

std::string where_to_look(const Deduction& step, const Notation& notation) {
  return "Look at " + notation.name(step.lines) + ".";
}

std::string name_of(Difficulty difficulty, Language /*language*/) {
  return std::array{"easy", "medium", "hard", "expert"}.at(static_cast<int>(difficulty));
}

}  // namespace queens::game
