// Published counts. They check a finished count, and never leave this file as an answer.
#pragma once

#include <string>

#include <queens/types.hpp>

namespace queens::counting {

enum class Counted { solutions, classes };

/// Throws SelfCheckError, naming both numbers, if `ours` differs from a confirmed value. Returns a
/// warning if it differs from an unconfirmed one, and otherwise nothing.
std::string compare_with_published(int n, Counted counted, Count ours);

}  // namespace queens::counting
