#include "queens/formats/read/marks.hpp"

#include <algorithm>
#include <array>

#include "queens/board/checker.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

using namespace mark;

struct Spellings {
  char mark;
  std::string_view all;
};

constexpr auto kSpellings = std::to_array<Spellings>({
    {kQueen, "Q q R r 1 ♛ ♕ 👑 true True TRUE"},
    {kEmpty, ". _ - 0 · • ∙ ⋅ false False FALSE"},
    {kBlocked, "#"},
    {'X', "X x × ✕ ✖ ✗ ❌"},
    {'O', "O o ○ □ ◻ ⬜ ░"},
    {'*', "* ★ ⭐"},
    {'@', "@ ● ■ ◼ ⬛ █ ▓"},
});

constexpr auto kMarkOfByte = [] {
  std::array<char, 128> marks{};
  for (const auto& [mark, all] : kSpellings) {
    for (std::size_t c = '!'; c < marks.size(); ++c) {
      const auto character = static_cast<char>(c);
      if (is_among({&character, 1}, all)) marks[c] = mark;
    }
  }
  return marks;
}();

bool is_blank(const MarkedRow& row) { return has_only(row.marks, " "); }

void drop_row_labels(MarkedRows& rows) {
  for (const bool left : {true, false}) {
    const auto edge = [&](const MarkedRow& row) {
      return left ? row.marks.find_first_not_of(kBlank) : row.marks.find_last_not_of(kBlank);
    };
    const auto labelled = [&](const MarkedRow& row) {
      return !is_blank(row) && row.marks[edge(row)] == kLabel;
    };
    // Labels such as 0 and 1 look like marks, but a lone label among marks is a slip.
    const auto labels = static_cast<std::size_t>(std::ranges::count_if(rows, labelled));
    if (labels == 0) continue;
    MarkedRows kept = rows;
    std::erase_if(kept, is_blank);
    if (labels + 2 < kept.size() && 2 * labels <= kept.size()) return;
    for (MarkedRow& row : kept)
      row.marks.erase(left ? 0 : edge(row), left ? edge(row) + 1 : row.marks.size());
    rows = std::move(kept);
  }
}

MarkedRows without_margins(MarkedRows rows) {
  std::erase_if(rows, is_blank);
  std::vector<bool> used;
  for (const MarkedRow& row : rows) {
    used.resize(std::max(used.size(), row.marks.size()));
    for (std::size_t i = 0; i < row.marks.size(); ++i) used[i] = used[i] || row.marks[i] != kBlank;
  }
  for (MarkedRow& row : rows) {
    std::string kept;
    for (std::size_t i = 0; i < row.marks.size(); ++i) {
      if (used[i]) kept += row.marks[i];
    }
    row.marks = std::move(kept);
  }
  return rows;
}

/// The evidence about one board's unsettled marks, and the decisions so far.
class Legend {
 public:
  Legend(std::span<MarkedRow> board, int stars) : board_(board), stars_(stars) {
    for (const char mark : kUnsettled) {
      if (count(mark) > 0) unsettled_ += mark;
    }
  }

  /// Some mark must be the empty square: a ring beside queens, or else the commonest.
  void find_empty() {
    const bool has_queens = count(kQueen) > 0;
    if (has_queens && has(unsettled_, 'O')) settle('O', kEmpty);
    if (!unsettled_.empty() && count(kEmpty) + count(kBlank) == 0) {
      const char commonest = std::ranges::max(std::string(unsettled_.rbegin(), unsettled_.rend()),
                                              {}, [&](char mark) { return count(mark); });
      const bool fills_it = commonest == 'O' && count('O') > board_.size();
      if (has_queens || unsettled_.size() > 1 || fills_it) {
        settle(commonest, kEmpty);
        if (commonest != 'O') empty_by_number_ = commonest;
      }
    }
    if (has(unsettled_, '@') && is_chequered()) settle('@', kEmpty);
  }

  /// If no mark is surely a queen, it is the one that is left, or the one that no row has too
  /// often.
  void find_queen(Purpose purpose) {
    if (count(kQueen) > 0) {
      const auto is_full = [&](const MarkedRow& row) {
        return std::ranges::count(row.marks, kQueen) + std::ranges::count(row.marks, 'X') == stars_;
      };
      if (purpose == Purpose::placements && std::ranges::all_of(board_, is_full))
        settle('X', kQueen);
      return;
    }
    std::string candidates = unsettled_;
    if (purpose == Purpose::board) std::erase_if(candidates, [](char c) { return has("*@", c); });
    // An answer with no queens, and a # for each row, has drawn its queens so.
    if (purpose == Purpose::placements && candidates.empty() &&
        count(kBlocked) == board_.size() * stars_)
      settle(kBlocked, kQueen);
    if (candidates.empty()) return;
    if (candidates.size() > 1) std::erase_if(candidates, [&](char c) { return shares_a_row(c); });
    if (candidates.size() != 1) {
      throw read_error(board_.front().line,
                       phrase("read.which_mark", {{"one", std::string(1, unsettled_[0])},
                                                  {"other", std::string(1, unsettled_[1])}}));
    }
    if (purpose == Purpose::board && !is_solution(candidates[0])) {
      throw read_error(board_.front().line, phrase("read.queen_or_block", {{"mark", candidates}}));
    }
    settle(candidates[0], kQueen);
  }

  /// In a question, either of two marks may be the blocked one, however common each is.
  void block_the_rest(Purpose purpose) {
    if (purpose == Purpose::board && empty_by_number_ && !unsettled_.empty()) {
      throw read_error(board_.front().line,
                       phrase("read.which_empty", {{"one", std::string(1, *empty_by_number_)},
                                                   {"other", unsettled_.substr(0, 1)}}));
    }
    while (!unsettled_.empty()) settle(unsettled_.front(), kBlocked);
  }

 private:
  [[nodiscard]] std::size_t count(char mark) const {
    std::size_t found = 0;
    for (const MarkedRow& row : board_) found += std::ranges::count(row.marks, mark);
    return found;
  }

  [[nodiscard]] bool shares_a_row(char mark) const {
    return std::ranges::any_of(
        board_, [&](const MarkedRow& row) { return std::ranges::count(row.marks, mark) > stars_; });
  }

  /// Anything less could as well be blocked squares.
  [[nodiscard]] bool is_solution(char mark) const {
    const int size = static_cast<int>(board_.size());
    std::vector<Square> queens;
    for (int row = 0; row < size; ++row) {
      const std::size_t column = board_[row].marks.find(mark);
      if (column != kNowhere) queens.push_back({row, static_cast<int>(column)});
    }
    return !shares_a_row(mark) && std::ssize(queens) == size && find_faults(size, queens).empty();
  }

  /// Whether the dark marks are the dark squares of a chessboard. If any square of their colour is
  /// empty, they are blocked squares that happen to share it.
  [[nodiscard]] bool is_chequered() const {
    std::array<bool, 2> on_colour{};
    std::array<bool, 2> has_empty{};
    for (std::size_t row = 0; row < board_.size(); ++row) {
      for (std::size_t column = 0; column < board_.size(); ++column) {
        const char mark = board_[row].marks[column];
        if (mark == '@') on_colour[(row + column) % 2] = true;
        if (mark == kEmpty || mark == kBlank) has_empty[(row + column) % 2] = true;
      }
    }
    return on_colour[0] != on_colour[1] && !has_empty[on_colour[0] ? 0 : 1] &&
           4 * count('@') >= board_.size() * board_.size() && board_.size() > 2;
  }

  void settle(char mark, char meaning) {
    for (MarkedRow& row : board_) std::ranges::replace(row.marks, mark, meaning);
    std::erase(unsettled_, mark);
  }

  std::span<MarkedRow> board_;
  int stars_;  // How many queens a row may have.
  std::string unsettled_;
  std::optional<char> empty_by_number_;  // The mark that is empty only because it is the commonest.
};

}  // namespace

std::optional<char> mark_of(std::string_view text) {
  if (text.empty()) return kBlank;
  if (text.size() == 1 && is_ascii(text[0])) {
    const char mark = kMarkOfByte[text[0]];
    return mark == 0 ? std::nullopt : std::optional(mark);
  }
  for (const auto& [mark, all] : kSpellings) {
    if (is_among(text, all)) return mark;
  }
  // Numeric programs print `1.0`. But `10` and `0100` are rows.
  const std::optional<int> number = has_only(text, "01") ? std::nullopt : to_whole_number(text);
  if (!number || *number < 0 || *number > 1) return std::nullopt;
  return *number == 1 ? kQueen : kEmpty;
}

bool is_stack_of_squares(const MarkedRows& rows) {
  const std::size_t width = rows.empty() ? 0 : rows.front().marks.size();
  return width > 0 && rows.size() % width == 0 &&
         std::ranges::all_of(rows, [&](const MarkedRow& row) { return row.marks.size() == width; });
}

MarkedRows trimmed(MarkedRows rows) {
  drop_row_labels(rows);
  MarkedRows bare = without_margins(rows);
  const auto any_has = [&](char mark) {
    return std::ranges::any_of(bare, [&](const MarkedRow& row) { return has(row.marks, mark); });
  };
  if (any_has(kEmpty) || (bare.size() > 3 && !any_has(kBlank))) return bare;
  // Here a blank cell is an empty square, and a blank row may be part of the board.
  if (is_stack_of_squares(rows)) return rows;
  if (rows.size() > 1 && is_blank(rows.front()) && !is_blank(rows.back()) &&
      rows.size() == rows.back().marks.size() + 1) {
    rows.erase(rows.begin());  // A gap under a title.
    return rows;
  }
  // With a queen in every row, blank rows are gaps, and one blank column is a stray separator.
  const auto has_queen = [](const MarkedRow& row) { return has_any(row.marks, "QXO*@"); };
  const bool complete = is_stack_of_squares(bare) && bare.size() > 3 &&
                        bare.front().marks.size() + 1 >= rows.front().marks.size() &&
                        std::ranges::all_of(bare, has_queen);
  return complete ? bare : rows;
}

void settle_marks(std::span<MarkedRow> board, const Reading& reading) {
  const auto is_settled = [](const MarkedRow& row) {
    return std::ranges::all_of(row.marks, [](char c) { return c == kQueen || c == kEmpty; });
  };
  if (std::ranges::all_of(board, is_settled)) return;
  Legend legend(board, reading.stars());
  legend.find_empty();
  legend.find_queen(reading.purpose);
  legend.block_the_rest(reading.purpose);
}

}  // namespace queens::formats
