// What a recursion would keep on the call stack, kept on the heap so that any depth is safe.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include <backtrack/detail/candidates.hpp>
#include <backtrack/problem.hpp>

namespace backtrack::detail {

/// One level: the move being explored, and those still to try.
template <class P>
struct Frame {
  Move<P> move;
  Candidates<P> rest;
};

/// A view of a vector whose frames are reused. Unlike the vector's own end, its top can stay in a
/// register.
template <class P>
class Stack {
 public:
  explicit Stack(std::vector<Frame<P>>& storage) : storage_(storage) {}

  [[nodiscard]] bool empty() const { return top_ == storage_.data(); }
  [[nodiscard]] std::span<const Frame<P>> frames() const { return {storage_.data(), top_}; }

  void push(Frame<P> frame) {
    if (top_ == end_) [[unlikely]] {
      top_ = end_ = grow(storage_, std::move(frame));
    } else {
      *top_++ = std::move(frame);
    }
  }

  /// The frame stays valid until the next push.
  Frame<P>& pop() { return *--top_; }

 private:
  [[gnu::cold, gnu::noinline]] static Frame<P>* grow(std::vector<Frame<P>>& storage,
                                                     Frame<P> frame) {
    storage.push_back(std::move(frame));
    return storage.data() + storage.size();
  }

  std::vector<Frame<P>>& storage_;
  Frame<P>* top_ = nullptr;
  Frame<P>* end_ = nullptr;
};

}  // namespace backtrack::detail
