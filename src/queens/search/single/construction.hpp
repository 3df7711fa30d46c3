#pragma once

#include <queens/types.hpp>

namespace queens::single {

/// A solution for any n but 2 and 3, written down without search.
Solution construct(int n);

}  // namespace queens::single
