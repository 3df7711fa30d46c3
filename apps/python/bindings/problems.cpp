// Every problem that can be listed and watched, behind one class.
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <queens/queens.hpp>
#include <queens/replay.hpp>
#include <queens/trace.hpp>

#include "classics/common/descriptor.hpp"
#include "python/bindings/convert.hpp"
#include "python/bindings/stream.hpp"
#include "text/amount.hpp"

namespace queens::python {
namespace {

using classics::Json;
using Limit = classics::Instance::Limit;

/// The queens' own questions are bound elsewhere, so they have no `instance`.
struct Problem {
  std::function<bool(const Visit&, Limit, const Limits&)> list{};
  std::function<replay::Lesson(Language)> lesson{};
  classics::InstancePointer instance{};
};

/// From None, a bool, an int of up to 30 digits, a str, bytes, or a dict, list or tuple of those.
Json tree_of(nb::handle value) {
  if (value.is_none()) return {};
  if (nb::isinstance<nb::bool_>(value)) return nb::cast<bool>(value);
  if (std::int64_t small = 0; nb::try_cast(value, small, false)) return small;
  if (nb::isinstance<nb::int_>(value)) return classics::wide_value(units_of(value));
  if (nb::isinstance<nb::str>(value)) return nb::cast<std::string>(value);
  if (nb::bytes bytes; nb::try_cast(value, bytes))
    return Json::binary({bytes.c_str(), bytes.c_str() + bytes.size()});
  Json tree = nb::isinstance<nb::dict>(value) ? Json::object() : Json::array();
  for (const nb::handle item : value) {
    if (tree.is_array()) {
      tree.push_back(tree_of(item));
    } else {
      tree[nb::cast<std::string>(item)] = tree_of(value[item]);
    }
  }
  return tree;
}

nb::object object_of(const Json& tree) {
  if (tree.is_null()) return nb::none();
  if (tree.is_boolean()) return nb::bool_(tree.get<bool>());
  if (tree.is_string()) return nb::cast(tree.get<std::string>());
  if (const auto whole = classics::wide_in(tree)) return int_of(*whole);
  if (tree.is_object()) {
    nb::dict members;
    for (const auto& [name, member] : tree.items()) members[name.c_str()] = object_of(member);
    return members;
  }
  nb::list items;
  for (const Json& item : tree) items.append(object_of(item));
  return items;
}

Problem queens_problem(nb::handle board, bool distinct, bool any_order, bool by_rows,
                       std::uint64_t seed) {
  const NamedBoard named = board_of(board);
  return {.list =
              [=](const Visit& visit, Limit limit, const Limits& limits) {
                return list(named.board, visit,
                            {.distinct = distinct,
                             .limit = limit,
                             .limits = limits,
                             .any_order = any_order})
                    .finished;
              },
          .lesson =
              [=](Language language) {
                NamedBoard spoken = named;
                spoken.notation.language = language;
                return lesson(spoken, {by_rows ? Line::Kind::row : Line::Kind::column, seed});
              }};
}

Problem problem_of(const classics::InstancePointer& instance) {
  return {[=](const Visit& visit, Limit limit, const Limits& limits) {
            const auto pass_on = [&](const auto& solution) { visit(solution.numbers()); };
            return instance->list(pass_on, limit, limits).finished;
          },
          [=](Language language) { return instance->lesson(language); }, instance};
}

classics::Request request_for(const std::string& name, nb::handle settings, int format) {
  classics::Request request{.problem = classics::problem_named(name), .format = format};
  const Json given = tree_of(settings);
  for (const auto& [setting, value] : given.items()) request.set(setting, value);
  return request;
}

Problem make_problem(const std::string& name, nb::handle value, nb::handle settings, int format) {
  return problem_of(request_for(name, settings, format).make(tree_of(value)));
}

/// Each instance in a text. A bad one among several is None, and `notify` hears why.
std::vector<std::optional<Problem>> read_problems(const std::string& name, const std::string& text,
                                                  nb::handle settings, int format,
                                                  nb::handle notify) {
  classics::Request request = request_for(name, settings, format);
  request.notify = notify_of(notify);
  std::vector<std::optional<Problem>> problems;
  for (const classics::TextEntry& entry : request.problem.read(text, request)) {
    if (!entry.instance) request.notify(entry.fault);
    problems.push_back(entry.instance ? std::optional(problem_of(entry.instance)) : std::nullopt);
  }
  return problems;
}

nb::tuple parse_number(const std::string& text, int mark) {
  const Decimal number = parse_amount("a number", text, static_cast<DecimalMark>(mark));
  return nb::make_tuple(int_of(number.units), number.places);
}

const classics::Instance& instance_of(const Problem& problem) {
  if (!problem.instance) throw std::invalid_argument("this is not one of the classic problems");
  return *problem.instance;
}

nb::tuple find_solution(const Problem& problem, bool best, nb::handle limits) {
  const Limits within = limits_of(limits);
  const classics::Instance& instance = instance_of(problem);
  const auto [finished, found, statistics] =
      without_gil([&] { return best ? instance.best(within) : instance.solve(within); });
  const nb::object solution = found.solution ? packed(found.solution->numbers()) : nb::none();
  return nb::make_tuple(finished, solution, found.bound);
}

nb::object count_problem(const Problem& problem, nb::handle limits) {
  const Limits within = limits_of(limits);
  return whole_number(answer_of([&] { return instance_of(problem).count(within); }));
}

nb::tuple ask_problem(const Problem& problem, const std::string& question, nb::handle limits) {
  const Limits within = limits_of(limits);
  std::string reply;
  const Output append = [&](std::string_view text) { reply += text; };
  const bool yes = answer_of([&] { return instance_of(problem).ask(question, append, within); });
  return nb::make_tuple(yes, reply);
}

void open_stream(ForkSafeStream* stream, const Problem& problem, Limit limit, nb::handle limits) {
  const auto listing = [list = problem.list, limit](const Visit& visit, const Limits& within) {
    return list(visit, limit, within);
  };
  new (stream) ForkSafeStream(listing, limits);
}

nb::tuple record_page(const Problem& problem, const std::string& language,
                      const std::string& strategy, Limit limit, nb::handle limits) {
  const replay::Lesson lesson = problem.lesson(language_of(language));
  const replay::Options options{strategy, limit, limits_of(limits)};
  const replay::Page page = answer_of([&] { return replay::record(lesson, options); });
  const replay::Work& work = page.effort.whole;
  return nb::make_tuple(page.html, work.tried, work.placed, work.solutions, page.effort.counted);
}

std::string draw_tree(const Problem& problem, const std::string& language,
                      const std::string& strategy, Limit limit, nb::handle limits) {
  const replay::Lesson lesson = problem.lesson(language_of(language));
  const replay::Options options{strategy, limit, limits_of(limits)};
  std::string svg;
  const Output append = [&](std::string_view text) { svg += text; };
  answer_of([&] { return replay::write_tree(lesson, {}, append, options); });
  return svg;
}

}  // namespace

void bind_problems(nb::module_& module) {
  const auto any = nb::arg().none();
  nb::class_<Problem>(module, "Problem")
      .def("find", find_solution)
      .def("count", count_problem)
      .def("ask", ask_problem)
      .def("value", [](const Problem& problem) { return object_of(instance_of(problem).value()); })
      .def("record", record_page, any, any, any, any)
      .def("tree", draw_tree, any, any, any, any);
  nb::class_<ForkSafeStream>(module, "Stream")
      .def("__init__", open_stream, any, any, any)
      .def("take", &ForkSafeStream::take);
  module.def("queens", queens_problem);
  module.def("make_problem", make_problem, any, any, any, any);
  module.def("read_problems", read_problems);
  module.def("parse_number", parse_number);

  Json problems = Json::object();
  for (const classics::Descriptor& problem : classics::problems())
    problems[problem.folder] = description_of(problem);
  module.attr("PROBLEMS") = object_of(problems);
  Json settings = Json::object();
  for (const SettingInfo& setting : {limit_setting(), decimal_setting(), totals_setting()})
    settings[setting.name] = classics::description_of(setting);
  module.attr("SETTINGS") = object_of(settings);
}

}  // namespace queens::python
