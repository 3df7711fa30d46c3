// Draws the board as large as its room allows, and scrolls it if even the smallest is too large.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <queens/dialogue.hpp>

#include "cli/queens/play/terminal.hpp"

namespace queens::cli {

struct Highlights {
  Square cursor{};
  bool shading = true;
  game::Reply reply{};
};

class BoardView {
 public:
  BoardView(Terminal& terminal, const game::Dialogue& dialogue)
      : terminal_(terminal), dialogue_(dialogue) {
    take_regions();
  }

  /// To be called when the dialogue has a new board.
  void take_regions();

  /// Chooses a scale, and the part to show. Returns the size that it takes.
  Point fit(Point corner, Point room, Square cursor);
  /// The least room in which all of the board is shown.
  [[nodiscard]] Point least_room() const;

  void draw(const Highlights& highlights);

  [[nodiscard]] std::optional<Square> square_at(Point point) const;

 private:
  /// With `ruled`, the first row and column of each square's pitch are a border.
  struct Scale {
    Point pitch;
    bool ruled = false;
  };

  [[nodiscard]] const Board& board() const { return dialogue_.game().board(); }
  [[nodiscard]] Point corner_of(Square square) const;
  [[nodiscard]] int region_at(Square square) const;
  [[nodiscard]] bool is_shaded(Square square, const Highlights& highlights) const;
  [[nodiscard]] bool is_looked_at(Square square, const Highlights& highlights) const;
  [[nodiscard]] int paper_of(Square square, bool shaded) const;
  [[nodiscard]] std::string face_of(Square square, const Highlights& highlights) const;
  [[nodiscard]] Style style_of(Square square, const Highlights& highlights, bool crowned) const;
  void draw_square(Square square, const Highlights& highlights);
  void draw_crown(Square square, Point centre, const Highlights& highlights);
  void draw_rules(Square square, const Highlights& highlights);
  void draw_labels(Square cursor);
  void draw_signs_of_more();

  Terminal& terminal_;
  const game::Dialogue& dialogue_;
  std::vector<int> colours_;  // Of the regions.
  std::vector<std::string> symbols_;
  Scale scale_{};
  Point origin_{};  // Of the first square shown.
  Square first_{};
  Point shown_{};  // How many rows and columns.
};

}  // namespace queens::cli
