// What the classic problems have in common. Each has a header of its own in this folder.
//
// Every problem answers four questions: solve(), list(), count() and best(). Every function may be
// called from several threads at once, and none prints or exits. An argument outside the stated
// limits throws std::invalid_argument. Each solution has passed a checker that shares no code with
// the search. Vertices, colours, items, rows and columns count from 0.
#pragma once

#include <string_view>

#include <queens/limits.hpp>
#include <queens/notice.hpp>
#include <queens/result.hpp>
#include <queens/text.hpp>

#pragma GCC visibility push(default)
namespace queens::classics {

enum class CountFormat {
  text,  ///< The digits alone.
  json,  ///< `{"count":"12"}`: a string, since a count has no upper limit.
};

/// Writes the answer of a count(), which must be all digits, and a line break.
void write_count(std::string_view count, CountFormat format, const Output& output);

}  // namespace queens::classics
#pragma GCC visibility pop
