// The local search of Minton, Johnston, Philips and Laird (1992), as courses teach it.
#pragma once

#include <queens/notation.hpp>
#include <queens/trace.hpp>

#include "replay/subject.hpp"

namespace queens::tracing {

replay::Strategy min_conflicts_strategy(Line::Kind by, Language language);

/// It ends at its first solution, or gives up.
Result<replay::Work> min_conflicts(const NamedBoard& named, const LessonOptions& options,
                                   const replay::Listener& listen, const replay::Extent& extent,
                                   Budget& budget);

}  // namespace queens::tracing
