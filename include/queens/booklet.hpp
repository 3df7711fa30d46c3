// Many region puzzles at once, as text, as JSON, or as pages to print.
#pragma once

#include <string>
#include <vector>

#include <queens/language.hpp>
#include <queens/puzzle.hpp>
#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens::game {

struct Booklet {
  static constexpr int kMaxCount = 1000;

  std::vector<Puzzle> puzzles;
};

/// No two of its puzzles are alike, even when turned or mirrored. The first is the one that
/// make_puzzle() gives for these options, and each has the seed with which make_puzzle() gives it.
/// The limits are for them all; if it is stopped, it has those that were made by then.
///
/// Throws std::invalid_argument for a count that is not from 1 to kMaxCount, or if new puzzles run
/// out, as small symmetric ones do.
Result<Booklet> make_booklet(int size, int count, const PuzzleOptions& options = {});

enum class BookletFormat {
  text,  ///< Grids of letters with a blank line between them, and then any solutions.
  json,  ///< An object on a line for each puzzle.
  html,  ///< One file, with the rules, that prints on A4 or Letter. Solutions are at the back.
};

struct BookletOptions {
  BookletFormat format = BookletFormat::html;
  bool solutions = false;
  bool colour = true;   ///< Of the pages. Without it, thick borders alone show the regions.
  Language language{};  ///< Of the pages.
};

/// The puzzles may be from several booklets, and differ in size and difficulty. Throws
/// std::invalid_argument if one lacks its regions, or a solution that is to be written.
std::string write_booklet(const Booklet& booklet, const BookletOptions& options = {});

}  // namespace queens::game
#pragma GCC visibility pop
