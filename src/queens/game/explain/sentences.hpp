// The words of an explanation, which its formats share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <queens/explain.hpp>

namespace queens::game {

/// The word that JSON uses, and the name that people are told.
std::string_view keyword_of(Deduction::Kind rule);
std::string_view keyword_of(Difficulty difficulty);
std::string title_of(Deduction::Kind rule, Language language);

/// Whether the step is told link by link. The others take one sentence, even with a chain.
inline bool is_told_in_parts(const Deduction& step) {
  return step.kind == Deduction::Kind::suppose;
}

/// The supposition, and then a part for each link of the chain. The last draws the conclusion.
std::vector<std::string> parts_of(const Deduction& step, const Notation& notation);

/// A step's reason, for lines of their own: a supposition's parts, and any other step whole.
std::vector<std::string> reason_in_lines(const Deduction& step, const Notation& notation);

/// How many solutions there are, the difficulty and the hardest step.
std::string ending_of(const Explanation& explanation, const Notation& notation);

}  // namespace queens::game
