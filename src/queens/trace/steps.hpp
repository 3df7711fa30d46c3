// A search's steps, a line each.
#pragma once

#include <cstdint>

#include "queens/board/step.hpp"
#include "text/notation.hpp"
#include "text/sink.hpp"

namespace queens::formats {

class StepWriter {
 public:
  StepWriter(const Notation& notation, Sink& sink) : notation_(notation), sink_(sink) {}

  /// Indented by depth. A try shares its line with its outcome.
  void write_text(const Step& step);
  void write_json(const Step& step);

 private:
  const Notation& notation_;
  Sink& sink_;
  std::uint64_t solutions_ = 0;
};

}  // namespace queens::formats
