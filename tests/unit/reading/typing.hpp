// Whatever is written, in any form and with any noise around it, reads back or is refused. It never
// reads as something else. Most must read back, so that refusing everything would not pass.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include <queens/notice.hpp>

#include "tests/support/property.hpp"

namespace queens::tests {

using Texts = std::vector<std::string>;

inline std::string one_of(const Texts& texts) {
  return texts[pick(0, static_cast<int>(texts.size()) - 1)];
}

inline std::string joined(const Texts& texts, const std::string& between) {
  return fmt::format("{}", fmt::join(texts, between));
}

Texts each(int count, const auto& make) {
  Texts texts(count);
  for (int i = 0; i < count; ++i) texts[i] = make(i);
  return texts;
}

/// As a person would save it.
inline std::string saved(Texts lines) {
  if (pick(0, 1) == 1) {
    lines.insert(lines.begin(), one_of({"# made by a script", "Notes on the second week", "```",
                                        "// 第二周", "Übung zu Kapitel 3", ""}));
  }
  if (pick(0, 2) == 0) lines.emplace_back();
  return one_of({"", "\xef\xbb\xbf"}) + joined(lines, one_of({"\n", "\r\n"})) + one_of({"", "\n"});
}

/// `round_trip` writes a text into its argument, reads it, and says whether it got the same back.
void expect_round_trips(const auto& round_trip) {
  int tried = 0;
  int refused = 0;
  std::string example;
  expect_property([&] {
    std::string text;
    ++tried;
    try {
      const bool same = round_trip(text);
      RC_LOG() << text;
      RC_ASSERT(same);
    } catch (const ReadError& error) {
      if (++refused <= 10) example += fmt::format("{}\n{}\n\n", text, error.what());
    }
  });
  // A sanitized build tries too few cases to measure the share.
  if (kSanitized) return;
  EXPECT_LT(20 * refused, tried) << example;
}

void expect_refused_at(const auto& read, const std::string& text, std::size_t line,
                       const std::string& cause) {
  try {
    read(text);
    ADD_FAILURE() << "accepted: " << text;
  } catch (const ReadError& error) {
    EXPECT_EQ(error.notice().line, line) << text;
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << text << error.what();
  }
}

/// A grid in one of the layouts that any grid may have.
Texts laid_out(int rows, int columns, const auto& cell, bool may_touch) {
  const int layout = pick(0, 3);
  std::string between = layout == 1 ? ", " : one_of({" ", ",", ";", "\t"});
  if (layout == 0 && may_touch) between = "";
  if (layout == 2) between = " | ";
  return each(rows, [&](int row) {
    const std::string cells =
        joined(each(columns, [&](int column) { return cell(row, column); }), between);
    if (layout == 1)
      return fmt::format("{}[{}]{}", row == 0 ? '[' : ' ', cells, row + 1 == rows ? ']' : ',');
    return layout == 2 ? "| " + cells + " |" : cells;
  });
}

}  // namespace queens::tests
