// The engine's check of undo(), for a model that is written in Python.
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <backtrack/check_undo.hpp>

#include "python/bindings/convert.hpp"

namespace queens::python {
namespace {

/// As a str may hold what UTF-8 can't.
std::string utf8_of(nb::handle text) {
  const nb::bytes bytes(text.attr("encode")("utf-8", "backslashreplace"));
  return {bytes.c_str(), bytes.size()};
}

/// A move, a bound or a value.
struct ModelAnswer {
  nb::object object;

  bool operator==(const ModelAnswer& other) const {
    return object.is(other.object) ||
           nb::cast<bool>(call_python(imported("queens._guards", "same"), object, other.object));
  }
  friend std::ostream& operator<<(std::ostream& stream, const ModelAnswer& answer) {
    return stream << utf8_of(call_python(imported("builtins", "repr"), answer.object));
  }
};

/// A queens._guards.Inspected, as one of the engine's problems.
struct InspectedModel {
  nb::handle model;

  nb::object call(const char* method, const auto&... arguments) const {
    return call_python(model.attr(method), arguments...);
  }

  [[nodiscard]] std::vector<ModelAnswer> moves() const {
    std::vector<ModelAnswer> all;
    for (const nb::handle move : call("moves")) all.push_back({nb::borrow(move)});
    return all;
  }
  [[nodiscard]] bool valid(const ModelAnswer& move) const {
    return nb::cast<bool>(call("valid", move.object));
  }
  void apply(const ModelAnswer& move) const { call("apply", move.object); }
  void undo(const ModelAnswer& move) const { call("undo", move.object); }
  [[nodiscard]] bool solved() const { return nb::cast<bool>(call("solved")); }
  [[nodiscard]] std::string describe() const { return utf8_of(call("describe")); }
  [[nodiscard]] std::string label(const ModelAnswer& move) const {
    return utf8_of(call("label", move.object));
  }
};

}  // namespace
}  // namespace queens::python

template <>
struct backtrack::detail::Inspector<queens::python::InspectedModel> {
  using Model = queens::python::InspectedModel;
  using Answer = queens::python::ModelAnswer;

  static nanobind::object copy(const Model& model) { return model.call("copy"); }
  static bool equals_copy(const Model& model, nanobind::handle copy) {
    return nanobind::cast<bool>(model.call("equals_copy", copy));
  }
  static Answer bound(const Model& model) { return {model.call("bound")}; }
  static std::optional<Answer> value(const Model& model) {
    const nanobind::object value = model.call("value");
    return value.is_none() ? std::nullopt : std::optional(Answer{value});
  }
  static bool is_set_with(const Model& model, const std::vector<Answer>& moves) {
    nanobind::list objects;
    for (const Answer& move : moves) objects.append(move.object);
    return nanobind::cast<bool>(model.call("is_set_with", objects));
  }
};

namespace queens::python {

/// The guard is given the model at each call. If it held it, they would form a cycle that Python's
/// collector can't see.
void bind_undo_guard(nb::module_& module) {
  using Guard = backtrack::detail::UndoGuard<InspectedModel>;
  const auto bound = [](auto step) {
    return [step](Guard& guard, nb::handle inspected, nb::handle move) {
      InspectedModel model{inspected};  // NOLINT(misc-const-correctness): the guard plays on it.
      (guard.*step)(model, {nb::borrow(move)});
    };
  };
  const auto any = nb::arg().none();
  nb::class_<Guard>(module, "UndoGuard")
      .def(nb::init())
      .def("apply", bound(&Guard::apply), any, any)
      .def("undo", bound(&Guard::undo), any, any);
}

}  // namespace queens::python
