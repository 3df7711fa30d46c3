// Whatever is written, in any form and with any noise around it, reads back or is refused. It never
// reads as something else. Most must read back, so that refusing everything would not pass.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <queens/classics/colouring.hpp>
#include <queens/classics/maze.hpp>
#include <queens/classics/subset_sum.hpp>
#include <queens/read.hpp>
#include <queens/weights.hpp>

#include "tests/support/property.hpp"

namespace queens::tests {
namespace {

using Texts = std::vector<std::string>;

std::string one_of(const Texts& texts) {
  return texts[pick(0, static_cast<int>(texts.size()) - 1)];
}

std::string joined(const Texts& texts, const std::string& between) {
  return fmt::format("{}", fmt::join(texts, between));
}

Texts each(int count, const auto& make) {
  Texts texts(count);
  for (int i = 0; i < count; ++i) texts[i] = make(i);
  return texts;
}

/// As a person would save it.
std::string saved(Texts lines) {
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
  expect_property([&] {
    std::string text;
    ++tried;
    try {
      const bool same = round_trip(text);
      RC_LOG() << text;
      RC_ASSERT(same);
    } catch (const ReadError&) {
      ++refused;
    }
  });
  EXPECT_LT(20 * refused, tried);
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

Texts placement_lines(const std::vector<int>& columns) {
  const int n = static_cast<int>(columns.size());
  const int base = pick(0, 1);
  const auto number = [&](int row) { return std::to_string(columns[row] + base); };
  const auto square = [&](int row) {
    return fmt::format("({},{})", row + base, columns[row] + base);
  };
  const auto row_of = [&](int column) {
    return std::to_string(std::ranges::find(columns, column) - columns.begin() + base);
  };
  const std::string lead_in = one_of({"", "Solution 1: ", "q = ", "1. ", "解："});
  const Texts marks =
      std::vector<Texts>{{"Q", "."}, {"1", "0"}, {"Q", "X"}, {"*", "."},
                         {"O", "."}, {"X", "O"}, {"♛", "·"}, {"true", "false"}}[pick(0, 7)];
  switch (pick(0, 6)) {
    case 0:
      return {lead_in + joined(each(n, number), one_of({" ", ",", "; ", "\t"}))};
    case 1:
      return {lead_in + "[" + joined(each(n, row_of), ", ") + "]" + one_of({"", ";", " ."})};
    case 2:
      return {lead_in + joined(each(n, square), " ")};
    case 3:
      return {joined(each(n, [&](int row) { return "queen" + square(row); }), " ")};
    case 4:
      return {lead_in + joined(each(n, number), "")};
    default:
      return laid_out(
          n, n, [&](int row, int column) { return marks[columns[row] == column ? 0 : 1]; },
          marks[0] != "true");
  }
}

TEST(Reading, Placements) {
  expect_round_trips([](std::string& text) {
    std::vector<int> columns(pick(4, 9));
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::shuffle(columns, std::mt19937(pick(0, 1'000'000)));
    text = saved(placement_lines(columns));
    std::vector<std::vector<int>> found;
    read_placements(text, [&](const Placement& placement) {
      std::vector<int>& read = found.emplace_back(placement.board.size, -1);
      for (const Square queen : placement.queens) read[queen.row] = queen.column;
    });
    return found == std::vector<std::vector<int>>{columns};
  });
}

TEST(Reading, Regions) {
  expect_round_trips([](std::string& text) {
    const int n = pick(4, 6);
    const int alphabet = pick(0, 3);
    const Texts labels =
        std::vector<Texts>{{"A", "B", "C", "D", "E", "F"},
                           {"0", "1", "2", "3", "4", "5"},
                           {"🇫🇷", "🇩🇪", "🇮🇹", "🟥", "👩‍🔬", "❤️"},
                           {"red", "grün", "blue", "青", "rose", "teal"}}[alphabet];
    std::vector<int> regions(n * n);
    for (int i = 0; i < n * n; ++i) regions[i] = i % n == 1 || i % n == 2 ? i / n : pick(0, n - 1);
    text = saved(laid_out(
        n, n, [&](int row, int column) { return labels[regions[(row * n) + column]]; },
        alphabet < 3));
    const auto [board, notation] = read_board(text);
    const auto as_written = [&](int read, int written) {
      return notation.region_names[read] == labels[written];
    };
    return std::ranges::equal(board.regions, regions, as_written);
  });
}

TEST(Reading, Weights) {
  expect_round_trips([](std::string& text) {
    const int n = pick(2, 6);
    const int margin = pick(0, 1);           // For labels,
    const int totals = margin * pick(0, 1);  // and for totals.
    std::vector<Decimal::Units> weights(n * n);
    std::vector<int> sums((n + 1) * (n + 1));
    for (int i = 0; i < n * n; ++i) {
      const int weight = pick(-50, 99);
      weights[i] = weight;
      for (const int row : {i / n, n}) {
        for (const int column : {i % n, n}) sums[(row * (n + 1)) + column] += weight;
      }
    }
    const std::string total = one_of({"Total", "Összesen", "Kokku"});
    const auto cell = [&](int row, int column) {
      if (row >= margin && column >= margin)
        return std::to_string(sums[((row - margin) * (n + 1)) + column - margin]);
      return row + column > n ? total
                              : Texts{"Who", "Ann", "Bo", "Cy", "Di", "Ed", "Flo"}[row + column];
    };
    text = saved(laid_out(n + margin + totals, n + margin + totals, cell, false));
    return read_weights(text).units == weights;
  });
}

using Edges = std::set<std::pair<int, int>>;

Texts graph_lines(const Edges& edges, const Texts& names, bool numbered) {
  const int n = static_cast<int>(names.size());
  const auto every_edge = [&](const std::string& pattern) {
    Texts texts;
    for (const auto& [one, other] : edges)
      texts.push_back(fmt::format(fmt::runtime(pattern), names[one], names[other]));
    return texts;
  };
  const auto joins = [&](int one, int other) { return edges.contains(std::minmax(one, other)); };
  const auto neighbours = [&](int vertex) {
    Texts around = each(n, [&](int other) { return joins(vertex, other) ? names[other] : ""; });
    std::erase(around, "");
    return joined(around, ", ");
  };
  switch (pick(0, numbered ? 6 : 5)) {
    case 0:
      return every_edge(one_of({"{} {}", "{},{}", "{};{}", "{}\t{}", R"("{}","{}")"}));
    case 1:
      return every_edge(
          one_of({"{}-{}", "{} - {}", "{}->{}", "{} -- {}", "({}, {})", "edge({},{})."}));
    case 2:
      return {one_of({"[", "edges = ["}) + joined(every_edge("('{}', '{}')"), ", ") + "]"};
    case 3:
      return {"graph g {", joined(every_edge("{} -- {};"), " "), "}"};
    case 4:
      return each(n, [&](int vertex) { return names[vertex] + ": " + neighbours(vertex); });
    case 5:
      return {
          "{" +
          joined(
              each(n, [&](int vertex) { return names[vertex] + ": [" + neighbours(vertex) + "]"; }),
              ", ") +
          "}"};
    default:
      return laid_out(
          n, n, [&](int one, int other) { return joins(one, other) ? "1" : "0"; }, true);
  }
}

TEST(Reading, Graphs) {
  expect_round_trips([](std::string& text) {
    const int alphabet = pick(0, 2);
    Texts names = std::vector<Texts>{{"1", "2", "3", "4", "5", "6"},
                                     {"A", "B", "C", "D", "E", "F"},
                                     {"Pécs", "Győr", "Ulm", "東京", "Oslo", "Lyon"}}[alphabet];
    names.resize(pick(4, 6));
    Edges edges;
    for (int one = 0; one < std::ssize(names); ++one) {
      for (int other = one + 1; other < std::ssize(names); ++other) {
        if (other == one + 1 || pick(0, 1) == 1) edges.emplace(one, other);
      }
    }
    text = saved(graph_lines(edges, names, alphabet == 0));
    const classics::colouring::Graph graph = classics::colouring::read(text);
    const auto as_written = [&](int vertex) {
      return graph.names.empty()
                 ? vertex
                 : static_cast<int>(std::ranges::find(names, graph.names[vertex]) - names.begin());
    };
    Edges found;
    for (const auto& [one, other] : graph.edges)
      found.insert(std::minmax({as_written(one), as_written(other)}));
    return found == edges && graph.vertices == std::ssize(names);
  });
}

TEST(Reading, Mazes) {
  expect_round_trips([](std::string& text) {
    namespace maze = classics::maze;
    maze::Maze written{.rows = pick(2, 6), .columns = pick(3, 6)};
    written.to = {written.rows - 1, written.columns - 1};
    const bool thin = pick(0, 2) == 0;
    for (int i = 0; i < written.rows * written.columns; ++i) {
      written.open.push_back(thin || i == 0 || pick(0, 2) > 0);
      if (!thin) continue;
      written.wall_below.push_back(i / written.columns < written.rows - 1 && pick(0, 1) == 1);
      written.wall_to_right.push_back(i % written.columns < written.columns - 1 && pick(0, 1) == 1);
    }
    const std::string marks = one_of({"10", ".#", ".X"});
    const auto cell = [&](int row, int column) {
      return marks.substr(written.open[(row * written.columns) + column] ? 0 : 1, 1);
    };
    if (thin)
      maze::write(written, "", maze::Format::drawing,
                  [&](std::string_view piece) { text += piece; });
    Texts lines = thin ? Texts{text} : laid_out(written.rows, written.columns, cell, true);
    if (lines[0].starts_with('|') && marks != "10") return true;  // In a drawing a bar is a wall.
    text = saved(lines);
    const maze::Maze found = maze::read(text);
    return found.columns == written.columns && found.open == written.open &&
           found.to == written.to && found.wall_below == written.wall_below &&
           found.wall_to_right == written.wall_to_right;
  });
}

TEST(Reading, Amounts) {
  expect_round_trips([](std::string& text) {
    std::vector<Decimal::Units> cents(pick(2, 6));
    for (Decimal::Units& each : cents) each = (100 * pick(1, 3000)) + pick(1, 9);
    const std::string between = one_of({",", ";", "\t"});
    const std::string pattern =
        one_of({"{}.{:02}", "${}.{:02}", "{},{:02} Ft", "{},{:02} €", "{}.{:02} kip"});
    const int layout = pick(0, 2);  // Amounts alone, with labels, or with invoice numbers too.
    const auto row = [&](const std::string& label, int invoice, Decimal::Units units) {
      std::string amount = fmt::format(fmt::runtime(pattern), units / 100, units % 100);
      if (layout == 0) return amount;
      if (between == ",") amount = '"' + amount + '"';
      return label + between +
             (layout == 2 ? (invoice > 0 ? std::to_string(invoice) : "") + between : "") + amount;
    };
    Texts lines = each(static_cast<int>(cents.size()), [&](int i) {
      return row(one_of({"Bakery", "Grand Hotel", R"("Art; Law, Ltd")", "Büro", "本"}),
                 pick(1, 9999), cents[i]);
    });
    if (layout > 0 && pick(0, 1) == 1)
      lines.push_back(row(one_of({"Total", "Kokku"}), 0,
                          std::accumulate(cents.begin(), cents.end(), Decimal::Units{0})));
    if (layout > 0 && pick(0, 1) == 1)
      lines.insert(lines.begin(),
                   "Nimi" + between + (layout == 2 ? "Arve" + between : "") + "Hind");
    text = saved(lines);
    return classics::subset_sum::read(text).units == cents;
  });
}

}  // namespace
}  // namespace queens::tests
