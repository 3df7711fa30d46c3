// What the classic problems have in common. Each has a header of its own in this folder.
//
// Every problem answers four questions: solve(), list(), count() and best(). Every function may be
// called from several threads at once, and none prints or exits. An argument outside the stated
// limits throws std::invalid_argument. Each solution has passed a checker that shares no code with
// the search. Vertices, colours, items, rows and columns count from 0. An enumeration is followed
// by its names, in the same order.
#pragma once

#include <queens/limits.hpp>
#include <queens/notice.hpp>
#include <queens/result.hpp>
