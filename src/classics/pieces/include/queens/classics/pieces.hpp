// Chess pieces that don't attack each other, or that dominate a board. See also common.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/notation.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::pieces {

/// A superqueen moves as a queen or as a knight.
enum class Piece { queen, rook, bishop, knight, king, superqueen };
inline constexpr std::array kPieceNames{"queen", "rook", "bishop", "knight", "king", "superqueen"};
/// In a drawing.
inline constexpr std::string_view kPieceLetters = "QRBNKS";

/// The squares that hold a piece. A solution's are in reading order.
using Placement = std::vector<Square>;

/// A rectangle, and what is wanted on it.
struct Board {
  static constexpr int kMaxSide = 32;

  int rows = 0;
  int columns = 0;
  /// They hold no piece and need no attack. They stop a slide, but not a knight's leap.
  std::vector<Square> walls{};
  Placement placed{};  ///< Every solution has these.
  Piece piece = Piece::queen;
  /// How many in all, from 0 to the number of open squares. By default, the shorter side.
  std::optional<int> pieces{};
  /// Opposite edges are joined. A slide goes on until it meets a wall or is back at its start, and
  /// no piece attacks its own square.
  bool torus = false;
  /// The pieces may attack each other, and must hold or attack every open square.
  bool dominate = false;
  bool independent = false;  ///< Even with `dominate`, they may not attack each other.
  /// Solutions are the same if one is a turn, a reflection or, on a torus, a shift of the other.
  /// Only those count that leave the walls and the placed pieces as they are.
  bool distinct = false;
};

struct Options {
  Limits limits{};
};

struct ListOptions {
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

Result<std::optional<Placement>> solve(const Board& board, const Options& options = {});

/// The most pieces, or with `dominate` the fewest. `pieces` and `distinct` play no part.
Result<Best<Placement, int>> best(const Board& board, const Options& options = {});

/// Calls `visit`, on the calling thread, for each solution, and says how many it visited.
Result<std::uint64_t> list(const Board& board, const std::function<void(const Placement&)>& visit,
                           const ListOptions& options = {});

/// How many solutions list() would visit, in decimal. Empty unless it finished.
Result<std::string> count(const Board& board, const Options& options = {});

/// What is wrong with a placement, if anything. Its size matters only if `pieces` is set. `base` is
/// the number of the first row and column.
std::optional<Message> check(const Board& board, const Placement& placement, int base = 1);

/// A size, such as `8` or `8x10`, or one or more drawings. A drawing's letters set `piece`.
std::vector<Board> read(std::string_view text, const Notify& notify = {});

enum class Format {
  board,   ///< A drawing: `.` is an empty square, `#` a wall, and a piece has its letter.
  coords,  ///< `(1,1) (2,3)`.
  json,    ///< `{"squares":[[1,1],[2,3]]}`, always from 1.
  svg,
};
inline constexpr std::array kFormatNames{"board", "coords", "json", "svg"};

/// Writes any open squares, whether or not they are a solution, and a last line break.
void write(const Board& board, const Placement& placement, Format format, const Output& output,
           int base = 1, Language language = {});

struct LessonOptions {
  int base = 1;  ///< 0 or 1: the number of the first row and column, except in JSON.
};

/// Searches to watch, which find the solutions that list() does. Both place pieces in reading
/// order. `forward` also rejects a square after which the rest can't succeed.
replay::Lesson lesson(const Board& board, const LessonOptions& options = {},
                      Language language = {});
inline constexpr std::array kStrategies{"textbook", "forward"};

}  // namespace queens::classics::pieces
#pragma GCC visibility pop
