// A backtracking search of a board, with the words and pictures for each of its steps.
#pragma once

#include <memory>

#include <queens/notation.hpp>

#include "queens/trace/placer.hpp"
#include "replay/subject.hpp"

namespace queens::tracing {

/// The board must outlive it.
std::unique_ptr<replay::Model> make_model(const NamedBoard& named, Strategy strategy,
                                          Line::Kind by);

}  // namespace queens::tracing
