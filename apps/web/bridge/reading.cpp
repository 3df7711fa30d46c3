#include "web/bridge/reading.hpp"

#include "text/strings.hpp"

namespace queens::web {

std::string_view field_for(Setting setting) {
  switch (setting) {
    case Setting::input_format:
      return "format";
    case Setting::size:
      return "size";
    case Setting::base:
      return "base";
    case Setting::decimal_mark:
      return "mark";
    case Setting::column:
      return "column";
    case Setting::totals:
      return "totals";
    case Setting::open:
      return "open";
    case Setting::encoding:
      return "encoding";
    case Setting::from:
    case Setting::to:
      return "ends";
    default:
      return {};
  }
}

std::optional<std::string> field_in(const Request& request, Setting setting) {
  if (!request.has("reading")) return {};
  std::string value = request.get<Json>("reading").value(field_for(setting), "");
  if (value.empty()) return {};
  return value;
}

std::vector<SettingInfo> board_settings() {
  std::vector<Choice> formats;
  formats.reserve(kInputFormats.size());
  for (const auto& [name, format] : kInputFormats)
    formats.push_back({name, static_cast<int>(format)});
  SettingInfo base = base_setting();
  base.settles = Setting::base;
  return {input_format_setting(formats),
          {.name = "size", .kind = SettingInfo::Kind::text, .settles = Setting::size},
          base};
}

ReadOptions board_reading(Request& request, int largest) {
  ReadOptions reading{.notify = request.notify()};
  if (const auto base = field_in(request, Setting::base))
    reading.base = static_cast<int>(parse_whole("the base", *base, 0, base_setting().highest));
  if (const auto size = field_in(request, Setting::size))
    reading.size = static_cast<int>(parse_whole("the size", *size, 1, largest));
  if (const auto name = field_in(request, Setting::input_format)) {
    reading.format = static_cast<InputFormat>(
        choice_named("the format", *name, board_settings().front().choices).value);
  }
  return reading;
}

}  // namespace queens::web
