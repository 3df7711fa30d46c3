// The engine, on a model that is written in Python. It holds the GIL throughout, and Python hands
// that to other threads as it does in any of its own code.
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <backtrack/backtrack.hpp>
#include <queens/recorder.hpp>

#include "python/bindings/convert.hpp"

namespace queens::python {
namespace {

bool truth_of(nb::handle object) {
  const int truth = PyObject_IsTrue(object.ptr());
  if (truth < 0) throw nb::python_error();
  return truth != 0;
}

/// A move, a value or a bound. The bound of a model that has none is empty, and so that it never
/// cuts the search short, it is both below and above every value.
struct Item {
  nb::object object;

  bool operator<(const Item& other) const {
    return !object || !other.object || object < other.object;
  }
  bool operator>(const Item& other) const { return other < *this; }
  bool operator<=(const Item& other) const { return !(other < *this); }
  bool operator>=(const Item& other) const { return !(*this < other); }
  /// Objects of a class without `==` may be made afresh each time, so they count as equal.
  bool operator==(const Item& other) const {
    if (!object || !other.object) return true;
    return Py_TYPE(object.ptr())->tp_richcompare == PyBaseObject_Type.tp_richcompare ||
           object.equal(other.object);
  }
};

/// Calls the functions of a queens.backtrack._Methods. It can't be copied, so the engine keeps it
/// on the calling thread.
class Model {
 public:
  explicit Model(nb::handle methods)
      : methods_(methods),
        moves_(methods.attr("moves")),
        valid_(methods.attr("valid")),
        apply_(methods.attr("apply")),
        undo_(methods.attr("undo")),
        solved_(methods.attr("solved")),
        bound_(methods.attr("bound")) {}
  Model(Model&&) = default;

  [[nodiscard]] std::vector<Item> moves() const {
    std::vector<Item> items;
    for (const nb::handle move : moves_()) {
      check_signals();  // They may never end.
      items.push_back({nb::borrow(move)});
    }
    return items;
  }
  [[nodiscard]] bool valid(const Item& move) const { return truth_of(valid_(move.object)); }
  [[nodiscard]] bool solved() const { return truth_of(solved_()); }
  [[nodiscard]] Item value() const { return {call("value")}; }
  [[nodiscard]] Item bound() const { return bound_.is_none() ? Item{} : Item{bound_()}; }
  [[nodiscard]] std::string label(const Item& move) const {
    return nb::str(methods_.attr("label")(move.object)).c_str();
  }
  [[nodiscard]] std::string describe() const { return nb::str(call("show")).c_str(); }
  void apply(const Item& move) { apply_(move.object); }
  void undo(const Item& move) { undo_(move.object); }

 private:
  [[nodiscard]] nb::object call(const char* name) const { return methods_.attr(name)(); }

  nb::handle methods_;
  nb::object moves_, valid_, apply_, undo_, solved_, bound_;
};

backtrack::Options engine_options(nb::handle limits, std::optional<std::uint64_t> limit = {}) {
  const auto report = [limits](std::uint64_t nodes) {
    check_signals();
    if (!limits.attr("progress").is_none()) limits.attr("progress")(nodes);
  };
  return {.limit = limit, .time_limit = limits_of(limits).time_limit, .progress = report};
}

/// Calls `visit()`, unless it is None, whenever the model is solved.
std::uint64_t search_all(nb::handle methods, nb::handle visit, std::optional<std::uint64_t> limit,
                         nb::handle limits) {
  const auto visitor = [&](const Model& /*model*/) {
    if (!visit.is_none()) visit();
  };
  const auto result = backtrack::for_each(Model(methods), visitor, engine_options(limits, limit));
  require_finished(result.finished);
  return result.count;
}

/// Whether it finished, and whether it has left the model solved.
nb::tuple search_one(nb::handle methods, const std::string& goal, nb::handle limits) {
  const backtrack::Options options = engine_options(limits);
  const auto answer = [&] {
    if (goal == "maximise") return backtrack::maximise(Model(methods), options);
    if (goal == "minimise") return backtrack::minimise(Model(methods), options);
    return backtrack::find_one(Model(methods), options);
  }();
  return nb::make_tuple(answer.finished, answer.solution.has_value());
}

/// The page, the work, and the tree or else why there is none.
nb::tuple record_search(nb::handle methods, const std::string& title, const std::string& language,
                        std::optional<std::uint64_t> limit, nb::handle limits) {
  replay::Recorder recorder(title, language_of(language));
  require_finished(
      backtrack::count(Model(methods), engine_options(limits, limit), recorder).finished);
  std::string tree;
  std::string refusal;
  try {
    tree = recorder.tree();
  } catch (const InputError& error) {
    refusal = error.what();
  }
  const replay::Work work = recorder.work();
  return nb::make_tuple(recorder.html(), work.tried, work.placed, work.solutions, tree, refusal);
}

}  // namespace

void bind_engine(nb::module_& module) {
  const auto any = nb::arg().none();
  module.def("search_all", search_all, any, any, any, any);
  module.def("search_one", search_one);
  module.def("record_search", record_search, any, any, any, any, any);
}

}  // namespace queens::python
