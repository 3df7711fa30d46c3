// Published counts. They check a finished count, and never leave this file as an answer.
#pragma once

#include <optional>
#include <string>

#include <queens/types.hpp>

namespace queens::counting {

/// Up to this size, two programs have found the same count.
inline constexpr int kLargestConfirmed = 28;

enum class Counted { solutions, classes };

/// Throws SelfCheckError, naming both numbers, if `ours` differs from a confirmed value. Returns a
/// warning if it differs from an unconfirmed one, and otherwise nothing.
std::string compare_with_published(int n, Counted counted, Count ours);

/// How many solutions a half turn leaves unchanged, where that is published and slow to count.
std::optional<Count> published_half_turns(int n);

}  // namespace queens::counting
