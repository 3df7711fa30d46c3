// One instance of any problem, as the front ends see it. descriptor.hpp says how they get one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/replay.hpp>

namespace queens::classics {

/// A tree of typed values. It is built and taken apart in memory, and is never parsed.
using Json = nlohmann::json;

/// It lasts no longer than its instance, and one that is visited no longer than the visit.
struct AnySolution {
  std::function<void(const Output&)> write;   ///< In the format that was requested.
  std::function<std::vector<int>()> numbers;  ///< As Descriptor::Solution describes them.
};

struct Found {
  std::optional<AnySolution> solution{};
  int value = 0;  ///< These two are for best(), as in Best.
  int bound = 0;
  std::string verdict{};  ///< A sentence about the solution, if there is anything to say.
};

/// It never changes, so it may be asked from several threads at once.
class Instance {
 public:
  using Visit = std::function<void(const AnySolution&)>;
  using Limit = std::optional<std::uint64_t>;

  Instance() = default;
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  virtual ~Instance() = default;

  [[nodiscard]] virtual Result<Found> solve(const Limits& limits) const = 0;
  [[nodiscard]] virtual Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                                   const Limits& limits) const = 0;
  [[nodiscard]] virtual Result<std::string> count(const Limits& limits) const = 0;
  [[nodiscard]] virtual replay::Lesson lesson(Language language) const = 0;
  /// Why there is no solution, once a search has finished without one.
  [[nodiscard]] virtual Notice why_none(const Limits& limits) const = 0;
  /// What Descriptor::make turns back into this instance.
  [[nodiscard]] virtual Json value() const = 0;

  // A problem overrides the rest only if it has a use for them.

  [[nodiscard]] virtual Result<Found> best(const Limits& /*limits*/) const { lacks("best"); }
  /// One of the problem's own questions. It writes its reply, and says whether that is a yes.
  [[nodiscard]] virtual Result<bool> ask(std::string_view question, const Output& /*output*/,
                                         const Limits& /*limits*/) const {
    lacks(question);
  }
  /// For a person, who would rather wait a little for a verdict too.
  [[nodiscard]] virtual Result<Found> solve_with_verdict(const Limits& limits) const {
    return solve(limits);
  }
  /// A count of 0 needs no reason, unless it probably comes of a slip in the input.
  [[nodiscard]] virtual std::optional<Notice> likely_slip() const { return std::nullopt; }
  /// Throws InputError if it is too large for a picture. It is asked before a long search.
  virtual void require_drawable() const {}
  /// A text for people to edit, which reads back as the same instance.
  [[nodiscard]] virtual std::string text() const { lacks("text"); }

 private:
  [[noreturn]] static void lacks(std::string_view what) {
    throw std::invalid_argument("this problem has no " + std::string(what));
  }
};

/// The base of a problem whose solutions are of the type Solved. It hides that type.
template <class Solved>
class InstanceOf : public Instance {
 protected:
  /// For the problem's own list(). It copies nothing and allocates nothing.
  [[nodiscard]] std::function<void(const Solved&)> visitor(const Visit& visit) const {
    return [this, &visit](const Solved& solved) { visit(hidden(&solved)); };
  }

  [[nodiscard]] Result<Found> found(Result<std::optional<Solved>> result) const {
    Found answer;
    if (result.answer)
      answer.solution = hidden(std::make_shared<Solved>(*std::move(result.answer)));
    return {result.finished, std::move(answer), result.statistics};
  }

  [[nodiscard]] Result<Found> found(Result<Best<Solved, int>> best) const {
    Result<Found> result = found(Result<std::optional<Solved>>{
        best.finished, std::move(best.answer.solution), best.statistics});
    result.answer.value = best.answer.value;
    result.answer.bound = best.answer.bound;
    return result;
  }

 private:
  virtual void write(const Solved& solved, const Output& output) const = 0;
  [[nodiscard]] virtual std::vector<int> numbers(const Solved& solved) const = 0;

  template <class Pointer>
  [[nodiscard]] AnySolution hidden(const Pointer& solved) const {
    return {[this, solved](const Output& output) { write(*solved, output); },
            [this, solved] { return numbers(*solved); }};
  }
};

}  // namespace queens::classics
