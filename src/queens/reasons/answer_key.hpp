// The right answer to the homework. It holds no solutions, but lists them again when it is asked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include <queens/notation.hpp>

#include "base/budget.hpp"
#include "queens/board/symmetry.hpp"

namespace queens::marking {

class AnswerKey {
 public:
  /// Throws std::invalid_argument beyond the limits in MarkingOptions. This and absent() throw
  /// Budget::Exhausted.
  AnswerKey(NamedBoard named, bool distinct, Budget& budget);

  [[nodiscard]] const NamedBoard& named() const { return named_; }

  /// How many solutions, or classes, a perfect list has.
  [[nodiscard]] std::uint64_t total() const { return total_; }

  /// What a solution is filed under: the first of its class, or else itself.
  [[nodiscard]] Solution entry_for(const Solution& solution) const;

  /// The first `wanted` entries that a student lacks. There must be that many.
  [[nodiscard]] std::vector<Solution> absent(const std::function<bool(const Solution&)>& is_present,
                                             std::size_t wanted) const;

 private:
  /// Visits the entries in order, until `visit` returns false.
  void for_each_entry(const std::function<bool(const Solution&)>& visit) const;

  NamedBoard named_;
  bool distinct_;
  Budget& budget_;
  std::vector<Symmetry> symmetries_;
  std::uint64_t total_ = 0;
};

}  // namespace queens::marking
