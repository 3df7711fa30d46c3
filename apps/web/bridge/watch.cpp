// The Watch screen: an instance of any problem as a replay or a tree, and the problems' readers.
// The type Posed in src/watch/calls.ts describes a request's instance.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <queens/queens.hpp>
#include <queens/reasons.hpp>
#include <queens/replay.hpp>
#include <queens/screenshot.hpp>
#include <queens/trace.hpp>

#include "classics/common/descriptor.hpp"
#include "replay/page.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "web/bridge/calls.hpp"
#include "web/bridge/reading.hpp"

namespace queens::web {
namespace watch {
namespace {

replay::Lesson queens_lesson(const Request& request) {
  const Request value(request.get<Json>("value"), request.language());
  const NamedBoard named = value.board(LessonOptions::kMaxPictureSize);
  if (named.board.stars > 1)
    throw std::invalid_argument(request.language().say("web.watch.noStars"));
  if (const std::optional<Fault> fault = find_broken_rule(named.board)) {
    throw std::invalid_argument(
        request.language().say("web.watch.clash", {{"fault", describe(*fault, named.notation)}}));
  }
  return lesson(named, {.by = value.get<bool>("byRows") ? Line::Kind::row : Line::Kind::column});
}

/// The settings that are typed have a name in each language. The page offers no wrong value for
/// the others.
std::string in_words(std::string_view setting, Language language) {
  if (setting == "piece") return language.say("subject.kind_of_piece");
  if (setting == "pieces") return language.say("subject.pieces");
  if (language != Language() && is_among(setting, "target tolerance colours from to base"))
    return language.say("subject." + std::string(setting));
  std::string words = "the " + std::string(setting);
  std::ranges::replace(words, '_', ' ');
  return words;
}

classics::Request settings_in(Request& request) {
  classics::Request chosen{
      classics::problem_named(request.get<std::string>("problem")),
      [language = request.language()](std::string_view name) { return in_words(name, language); },
      request.notify()};
  const Json settings = request.has("settings") ? request.get<Json>("settings") : Json::object();
  for (const auto& [name, value] : settings.items()) chosen.set(name, value);
  for (const SettingInfo& setting : chosen.problem.settings) {
    if (!setting.settles) continue;
    if (const auto typed = field_in(request, *setting.settles)) chosen.set(setting.name, *typed);
  }
  return chosen;
}

classics::InstancePointer instance_in(const Request& request, const classics::Request& chosen) {
  if (request.has("value")) return chosen.make(request.get<Json>("value"));
  return only_instance(chosen.problem.read(request.get<std::string>("text"), chosen));
}

replay::Lesson lesson_in(Request& request) {
  if (request.get<std::string>("problem") == "queens") return queens_lesson(request);
  const classics::Request chosen = settings_in(request);
  if (const SettingInfo* const missing = chosen.missing_for("trace")) {
    const std::string name = chosen.label(missing->name);
    // A problem's own request for it is in English.
    throw input_error(request.language() == Language()
                          ? std::string(missing->if_missing) + ' ' + name
                          : phrase("refusal.setting_missing", {{"setting", name}}));
  }
  return instance_in(request, chosen)->lesson(request.language());
}

replay::Options options_in(const Request& request) {
  replay::Options options{.strategy = request.get<std::string>("strategy")};
  if (request.has("limit")) options.limit = request.get<std::uint64_t>("limit");
  return options;
}

Json record(Request& request) {
  return replay::record_every_strategy(lesson_in(request), options_in(request)).answer.html;
}

Json draw_tree(Request& request) {
  std::string svg;
  const replay::TreeOptions tree{.pictures = request.get<bool>("pictures"),
                                 .rejected = request.get<bool>("rejected")};
  static_cast<void>(replay::write_tree(
      lesson_in(request), tree, [&](std::string_view piece) { svg += piece; },
      options_in(request)));
  return svg;
}

/// The value is for an editor, which will draw it.
Json read_instance(Request& request) {
  const classics::InstancePointer instance = instance_in(request, settings_in(request));
  instance->require_drawable();
  return instance->value();
}

Json write_instance(Request& request) { return instance_in(request, settings_in(request))->text(); }

/// Those of the settings that say how to read a text, each with the page's name for it.
Json fields_among(const std::vector<SettingInfo>& settings) {
  Json fields = Json::array();
  for (const SettingInfo& setting : settings) {
    if (!setting.settles) continue;
    fields.push_back(classics::description_of(setting));
    fields.back()["name"] = field_for(*setting.settles);
  }
  return fields;
}

/// As the type of LIBRARY in src/build.d.ts.
Json describe_library(Request& /*request*/) {
  Json problems = Json::array();
  for (const classics::Descriptor& problem : classics::problems()) {
    classics::Request chosen{problem};
    for (const auto& [name, value] : problem.example.settings.items()) chosen.set(name, value);
    Json described = description_of(problem);
    described["example"]["value"] =
        only_instance(problem.read(problem.example.text, chosen))->value();
    described["fields"] = fields_among(problem.settings);
    problems.push_back(described);
  }
  return {{"problems", problems},
          {"limit", classics::description_of(limit_setting())},
          {"mostPixels", Pixels::kMaxCount},
          {"queens",
           {{"fields", fields_among(board_settings())},
            {"largestCounted", CountOptions::kMaxEmptySize},
            {"strategies", lesson(NamedBoard{{1}, {.size = 1}}).strategies()}}}};
}

}  // namespace
}  // namespace watch

void add_watch_calls(Calls& calls) {
  calls["recordReplay"] = watch::record;
  calls["drawTree"] = watch::draw_tree;
  calls["readInstance"] = watch::read_instance;
  calls["writeInstance"] = watch::write_instance;
  calls["describe"] = watch::describe_library;
}

}  // namespace queens::web
