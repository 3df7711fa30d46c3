// A position that need not be a solution, in each format. Nothing is left out: a format that can't
// hold all of the board refuses it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <queens/draw.hpp>
#include <queens/read.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/address.hpp"
#include "queens/formats/read/labels.hpp"
#include "queens/formats/write/common.hpp"
#include "queens/formats/write/diagram.hpp"
#include "queens/formats/write/regions.hpp"
#include "queens/formats/write/reports.hpp"
#include "queens/formats/write/svg.hpp"
#include "text/phrase.hpp"
#include "text/sink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

[[noreturn]] void refuse_format(Format format, std::string_view key) {
  throw input_error(Setting::format, phrase(key, {{"format", info_on(format).name}}));
}

bool has_labels(Format format) {
  return format == Format::board || format == Format::grid || format == Format::regions;
}

class PositionWriter {
 public:
  PositionWriter(const NamedBoard& named, const DrawOptions& options, Sink& sink)
      : named_(named),
        board_(named.board),
        options_(options),
        diagram_(named.board, options.attacks),
        sink_(sink) {
    for (int region = 0; !board_.regions.empty() && region < board_.size; ++region) {
      labels_.push_back(printable(named.notation.label({Line::Kind::region, region})));
      label_width_ = std::max(label_width_, width_of(labels_.back()));
    }
    for (std::string& label : labels_) label.append(label_width_ - width_of(label), ' ');
  }

  void write() {
    if (board_.stars > 1 && has_labels(options_.format))
      sink_.put(fmt::format("{} stars\n", board_.stars));
    switch (options_.format) {
      case Format::svg:
        return write_svg(named_, diagram_, sink_);
      case Format::json:
        return sink_.put(position_to_json(board_, diagram_) + '\n');
      case Format::board:
        return write_board();
      case Format::regions:
        return labels_.empty() || has_forbidden_squares(board_) ? write_board() : write_regions();
      case Format::grid:
        return write_grid();
      case Format::matrix:
        return write_matrix();
      case Format::leetcode:
        return sink_.put(fmt::format("[[\"{}\"]]\n", fmt::join(diagram_.rows, R"(",")")));
      case Format::columns:
      case Format::rows:
        return write_list();
      case Format::coords:
      case Format::chess:
        return write_squares();
      case Format::fen:
        return write_fen();
      case Format::letters:
        return write_letters();
      case Format::puzzlink:
        refuse_attacks();
        return sink_.put(address_of(board_) + '\n');
    }
  }

 private:
  void refuse_attacks() const {
    if (options_.attacks) refuse_format(options_.format, "refusal.format.attacks");
  }

  /// Regions that have these letters keep them. Others get them as they are first met.
  void write_letters() {
    refuse_attacks();
    Board lettered = board_;
    if (labels_ != letters_for(board_.size)) lettered.regions = in_reading_order(board_.regions);
    sink_.put(regions_to_text(lettered));
  }

  void write_regions() {
    refuse_attacks();
    write_on_regions(named_, [&](Square at) { return diagram_.at(at) == Diagram::kQueen; }, sink_);
  }

  /// The regions stand beside the marks, or alone if no square is marked.
  void write_board() {
    const bool has_marks =
        labels_.empty() || !diagram_.queens.empty() || has_forbidden_squares(board_);
    const bool spaced = std::ranges::any_of(labels_, [](const auto& it) { return it.size() > 1; });
    for (int row = 0; row < board_.size; ++row) {
      std::string line = has_marks ? diagram_.rows[row] + "   " : "";
      for (int column = 0; !labels_.empty() && column < board_.size; ++column)
        line += labels_[region_of(board_, {row, column})] + (spaced ? " " : "");
      sink_.put(trim(line));
      sink_.put('\n');
    }
  }

  void write_grid() {
    // With little else between the rules, the rows' numbers would pass for a list.
    const auto is_bare = [](std::string_view row) { return has_only(row, "."); };
    const auto bare_rows = std::ranges::count_if(diagram_.rows, is_bare);
    const bool dotted =
        labels_.empty() && (board_.size > kMaxChessSize ? bare_rows > 0 : bare_rows == board_.size);
    const auto text = [&](Square square) {
      const char mark =
          diagram_.at(square) == Diagram::kEmpty && !dotted ? ' ' : diagram_.at(square);
      return (labels_.empty() ? "" : labels_[region_of(board_, square)] + ' ') + mark;
    };
    const std::size_t width = labels_.empty() ? 1 : label_width_ + 2;
    write_ruled_grid({board_.size, text, width}, named_.notation.base, sink_);
  }

  void write_matrix() {
    for (std::string row : diagram_.rows) {
      std::ranges::replace(row, Diagram::kQueen, '1');
      std::ranges::replace(row, Diagram::kEmpty, '0');
      sink_.put(fmt::format("{}\n", fmt::join(row, " ")));
    }
  }

  void write_list() {
    const bool by_rows = options_.format == Format::columns;
    std::vector<int> list(board_.size);
    std::vector<int> queens_on(board_.size);
    for (const auto [row, column] : diagram_.queens) {
      list[by_rows ? row : column] = (by_rows ? column : row) + named_.notation.base;
      ++queens_on[by_rows ? row : column];
    }
    if (std::ranges::count(queens_on, 1) != board_.size) {
      refuse_format(options_.format,
                    by_rows ? "refusal.format.one_per_row" : "refusal.format.one_per_column");
    }
    refuse_attacks();
    const int base = named_.notation.base;
    if (std::ranges::count(list, base == 0 ? 0 : board_.size) == 0)
      sink_.put(fmt::format("base = {}\n", base));
    sink_.put(by_rows ? fmt::format("{}\n", fmt::join(list, " "))
                      : fmt::format("[{}]\n", fmt::join(list, ",")));
  }

  void write_squares() {
    refuse_attacks();
    const Notation notation{board_.size, named_.notation.base, options_.format == Format::chess};
    std::vector<std::string> names;
    names.reserve(diagram_.queens.size());
    for (const Square queen : diagram_.queens) names.push_back(notation.name(queen));
    // Named squares show their board's size only if there is one for each row.
    const int last = board_.size - 1;
    const auto shows_size = [&](Square queen) {
      return queen.column == last || queen.row == (notation.chess ? 0 : last);
    };
    const auto shows_base = [&](Square queen) {
      return notation.chess ||
             (notation.base == 0 ? std::min(queen.row, queen.column) == 0 : shows_size(queen));
    };
    const bool base_shown = names.empty() || std::ranges::any_of(diagram_.queens, shows_base);
    if (!base_shown || std::ssize(names) != board_.size ||
        std::ranges::none_of(diagram_.queens, shows_size))
      sink_.put(fmt::format("n = {}\n", board_.size));
    if (!base_shown) sink_.put(fmt::format("base = {}\n", notation.base));
    if (!names.empty()) sink_.put(fmt::format("{}\n", fmt::join(names, " ")));
  }

  void write_fen() {
    refuse_attacks();
    for (int row = 0; row < board_.size; ++row) {
      if (row > 0) sink_.put('/');
      for (std::string_view rest = diagram_.rows[row]; !rest.empty();) {
        const std::size_t empty = std::min(rest.find(Diagram::kQueen), rest.size());
        empty > 0 ? sink_.put(static_cast<int>(empty)) : sink_.put('Q');
        rest.remove_prefix(std::max<std::size_t>(empty, 1));
      }
    }
    sink_.put(kFenEnding);
    sink_.put('\n');
  }

  const NamedBoard& named_;
  const Board& board_;
  const DrawOptions& options_;
  Diagram diagram_;
  Sink& sink_;
  std::vector<std::string> labels_;  // Of the regions, all padded to one width.
  int label_width_ = 0;
};

std::string text_of(const NamedBoard& named, const DrawOptions& options) {
  std::string text;
  Sink sink([&](std::string_view piece) { text += piece; });
  PositionWriter(named, options, sink).write();
  sink.flush();
  return text;
}

void require_place_for_conditions(const Board& board, Format format) {
  const bool has_marks =
      has_labels(format) || format == Format::matrix || format == Format::leetcode;
  if (!has_labels(format) && !board.regions.empty())
    refuse_format(format, "refusal.format.regions");
  if (!has_forbidden_squares(board)) return;
  const Rules rules(board);
  const auto hides_block = [&](Square queen) { return rules.forbids(queen); };
  if (!has_marks || std::ranges::any_of(board.queens, hides_block))
    refuse_format(format, "refusal.format.blocks");
}

/// The text of a tiny board may fit another form: `0` is a list, and `(0,0) (0,1)` a matrix.
bool is_misread(std::string_view text, const Board& board) {
  try {
    const Board read = read_board(text).board;
    return read.size != board.size || given_queens(read) != given_queens(board);
  } catch (const ReadError&) {
    return false;
  }
}

/// Regions alone must read back, with their stars. With marks on them they are a picture, which
/// must be refused.
bool reads_as_it_should(std::string_view text, const Board& board) {
  const bool is_picture = !board.queens.empty() || has_forbidden_squares(board);
  try {
    const Board read = read_board(text).board;
    return !is_picture && read.size == board.size && read.stars == board.stars &&
           in_reading_order(read.regions) == in_reading_order(board.regions);
  } catch (const ReadError&) {
    return is_picture;
  }
}

/// The regions' names are the user's, and may hold spaces, brackets or marks. Only reading the text
/// shows whether they do harm.
std::string text_with_regions(NamedBoard named, const DrawOptions& options) {
  std::string text = text_of(named, options);
  if (reads_as_it_should(text, named.board)) return text;
  named.notation.region_names.clear();
  text = text_of(named, options);
  if (!reads_as_it_should(text, named.board))
    refuse_format(options.format, "refusal.format.regions");
  if (options.notify) options.notify({phrase("refusal.format.new_names")});
  return text;
}

/// In a format that has no place for queens or blocks.
std::string text_of_puzzle(const NamedBoard& named, const DrawOptions& options) {
  const Board& board = named.board;
  const bool is_address = options.format == Format::puzzlink;
  if (board.regions.empty()) refuse_format(options.format, "refusal.format.needs_regions");
  if (is_address && !board.queens.empty()) refuse_format(options.format, "refusal.format.queens");
  if (is_address && has_forbidden_squares(board))
    refuse_format(options.format, "refusal.format.blocks");
  Board puzzle(board.size);
  puzzle.regions = board.regions;
  if (is_address) puzzle.stars = board.stars;
  std::string text = text_of(named, options);
  if (puzzle.stars != board.stars && options.notify) {
    options.notify({.message = phrase("refusal.format.no_stars", {{"stars", board.stars}}),
                    .settings = {Setting::stars}});
  }
  if ((!board.queens.empty() || has_forbidden_squares(board)) && options.notify)
    options.notify({phrase("refusal.format.only_regions")});
  if (board.size == 1 || reads_as_it_should(text, puzzle)) return text;
  if (is_address) refuse_format(options.format, "refusal.format.pieces");
  refuse_format(options.format, "refusal.format.regions");
}

}  // namespace
}  // namespace queens::formats

namespace queens {

std::string draw(const NamedBoard& named, const DrawOptions& options) {
  validate(named.board, kMaxDrawnSize, "task.drawing");
  if (options.attacks) validate(named.board, DrawOptions::kMaxAttacksSize, "task.attacks");
  formats::validate_notation(named);
  formats::require_room(options.format, named.board.size);
  // Nothing reads a picture, and JSON holds any board.
  if (options.format == Format::svg || options.format == Format::json)
    return formats::text_of(named, options);
  if (!formats::holds_solutions(options.format)) return formats::text_of_puzzle(named, options);
  // A board of one square has no regions worth the name.
  if (named.board.size == 1 && !named.board.regions.empty()) {
    NamedBoard plain = named;
    plain.board.regions.clear();
    return draw(plain, options);
  }
  formats::require_place_for_conditions(named.board, options.format);
  if (named.board.size <= 2 && named.board.regions.empty() &&
      formats::is_misread(formats::text_of(named, {options.format}), named.board))
    formats::refuse_format(options.format, "refusal.format.queens");
  const bool may_be_read = !named.board.regions.empty() &&
                           std::cmp_less_equal(named.board.size, formats::kMaxRegionsSize);
  return may_be_read ? formats::text_with_regions(named, options)
                     : formats::text_of(named, options);
}

}  // namespace queens
