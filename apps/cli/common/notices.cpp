#include "cli/common/notices.hpp"

#include <fmt/format.h>

#include <string_view>

#include "cli/common/exit.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

std::string_view advice_on(Setting setting) {
  switch (setting) {
    case Setting::input_format:
      return "--input-format says how to read it";
    case Setting::size:
      return "--size gives the size";
    case Setting::base:
      return "--base says which";
    case Setting::diagonals:
      return "see --diagonals";
    case Setting::place:
      return "see --place";
    case Setting::block:
      return "see --block";
    case Setting::partial:
      return "--partial looks for attacks only";
    case Setting::saved_game:
      return "give only --save to resume it, or name another file";
    case Setting::decimal_mark:
      return "give --decimal point or --decimal comma";
    case Setting::column:
      return "--column chooses a column, and --column all takes every cell";
    case Setting::format:
      return "--format chooses another";
    case Setting::limit:
      return "--limit asks for fewer";
    case Setting::target:
      return "see --target";
    case Setting::tolerance:
      return "see --tolerance";
    case Setting::colours:
      return "give --colours M";
    case Setting::ignore_loops:
      return "--ignore-loops leaves loops out";
    case Setting::from:
      return "see --from";
    case Setting::to:
      return "see --to";
    case Setting::open:
      return "in a matrix, --open says which digit is an open square";
    case Setting::encoding:
      return "--encoding names the encoding";
    case Setting::totals:
      return "give --totals keep or --totals drop";
    case Setting::any_order:
      return "--any-order starts at a later one";
    case Setting::locks:
      return "--no-locks runs without them, which is safe if no other process uses this ledger";
  }
  return "see --help";
}

}  // namespace

std::string spell(const Notice& notice) {
  std::string text = notice.message;
  for (const Setting setting : notice.settings) text.append("; ").append(advice_on(setting));
  return text;
}

std::string spell(const Notice& notice, const std::string& path) {
  return fmt::format("{}{}: {}", file_name(path),
                     notice.line == 0 ? "" : fmt::format(", line {}", notice.line), spell(notice));
}

Notify notices() {
  return [](const Notice& notice) { tell(spell(notice)); };
}

Notify notices_about(const std::string& path) {
  return [path](const Notice& notice) { tell(spell(notice, path)); };
}

std::string file_name(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

}  // namespace queens::cli
