// Solutions and boards as text and as pictures.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/notation.hpp>
#include <queens/notice.hpp>
#include <queens/text.hpp>

#pragma GCC visibility push(default)
namespace queens {

enum class Format {
  board,
  columns,
  rows,
  coords,
  chess,
  matrix,
  leetcode,
  json,
  grid,
  svg,
  fen,
  regions
};

/// The largest board that is written or read square by square.
inline constexpr int kMaxDrawnSize = 5000;

struct FormatInfo {
  Format format;
  std::string_view name;
  int max_size;  ///< Of a board.
};

inline constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::board, "board", kMaxDrawnSize},
    {Format::columns, "columns", Board::kMaxSize},
    {Format::rows, "rows", Board::kMaxSize},
    {Format::coords, "coords", Board::kMaxSize},
    {Format::chess, "chess", kMaxChessSize},
    {Format::matrix, "matrix", kMaxDrawnSize},
    {Format::leetcode, "leetcode", kMaxDrawnSize},
    {Format::json, "json", Board::kMaxSize},
    {Format::grid, "grid", kMaxDrawnSize},
    {Format::svg, "svg", kMaxDrawnSize},
    {Format::fen, "fen", kMaxDrawnSize},
    {Format::regions, "regions", kMaxDrawnSize},
});

/// A board while it fits a terminal, and then a line of numbers.
constexpr Format default_format(int size) { return size <= 64 ? Format::board : Format::columns; }

struct WriteOptions {
  std::optional<Format> format{};  ///< Otherwise default_format().
  int base = 1;  ///< Rows and columns count from this, 0 or 1. JSON's count from 1.
  /// For a picture's coordinates and the names of its regions. Otherwise they count from `base`.
  std::optional<Notation> notation{};
  /// The sum of one solution's weights, in decimal. It goes inside a picture or a JSON object, and
  /// on a line before any other format.
  std::optional<std::string> value{};
  bool json_array = false;  ///< In JSON, write one array of the solutions, not a line for each.
};

/// Writes a run of solutions in one format. What it holds does not grow with their number.
class SolutionWriter {
 public:
  /// The most solutions in one SVG picture.
  static constexpr std::size_t kMaxPictures = 1000;

  /// Throws InputError if the format can't hold the board.
  SolutionWriter(const Board& board, Output output, const WriteOptions& options = {});
  SolutionWriter(SolutionWriter&& other) noexcept;
  SolutionWriter& operator=(SolutionWriter&& other) noexcept;
  ~SolutionWriter();

  /// It must have a column of the board for each row, but may break the rules. Throws InputError if
  /// there are more than one picture can hold.
  void write(const Solution& solution);
  /// Hands on the text that is waiting in a buffer.
  void flush();
  /// Closes whatever the format leaves open, and flushes. The destructor does neither.
  void finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// One solution, ending with a line break.
std::string to_text(const Board& board, const Solution& solution, const WriteOptions& options = {});

/// The regions of a board of size up to 26, as a grid of letters that read_board() reads.
std::string regions_to_text(const Board& board);

/// The colour of a region with a plain letter, as 0xRRGGBB. They are pale, so that a black queen
/// stands out on each. They repeat after fourteen.
constexpr int region_colour(int region) {
  constexpr std::array kColours{0xafd7ff, 0xffd787, 0xafffaf, 0xd7afff, 0xff8787,
                                0xffffaf, 0xd7d7d7, 0x5fd7d7, 0xffafd7, 0xafd75f,
                                0xd7af87, 0x87afff, 0xffaf5f, 0xd7ffff};
  return kColours[region % kColours.size()];
}

/// Each region's colour in every picture. A name that means a colour gives that one, which may be
/// dark: see ink_on(). The other regions get pale colours that are unlike those.
std::vector<int> region_colours(const Notation& notation);
/// One of those. It takes as long as all of them.
int region_colour(const Notation& notation, int region);

/// Black or white, whichever makes a queen, a cross or a letter stand out on this colour.
int ink_on(int colour);

/// For each region, a character that fills one cell of a terminal, and that no other has: its own
/// label if that fits, and otherwise a letter of its name if one is free.
std::vector<std::string> region_symbols(const Notation& notation);

/// An SVG picture of a board with no queens: its squares or regions, and what is blocked. See
/// <queens/draw.hpp> for any other position.
std::string draw_empty(const Board& board);

}  // namespace queens
#pragma GCC visibility pop
