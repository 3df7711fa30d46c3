#include "queens/game/reasoner.hpp"

#include <algorithm>
#include <bit>

#include "queens/board/rules.hpp"

namespace queens::game {

using enum Deduction::Kind;

Difficulty Inference::difficulty() const {
  if (kind == dead_end || lines.size() > 2) return Difficulty::hard;
  return kind == attacks_all || lines.size() == 2 ? Difficulty::medium : Difficulty::easy;
}

/// Looks for some lines of one kind whose free squares lie in equally many of another.
class Reasoner::Confinement {
 public:
  Confinement(const Reasoner& reasoner, Line::Kind inner, Line::Kind outer)
      : free_(reasoner.free_) {
    for (const OpenLine& line : reasoner.open_) {
      if (line.line.kind == inner) inner_[inner_count_++] = &line;
      if (line.line.kind == outer) outer_[outer_count_++] = &line;
    }
    for (int i = 0; i < inner_count_; ++i) {
      const SquareSet left = inner_[i]->squares & free_;
      for (int j = 0; j < outer_count_; ++j) {
        if (!(left & outer_[j]->squares).empty()) meets_[i] |= 1U << j;
      }
    }
  }

  [[nodiscard]] std::optional<Inference> find(int wanted, int from = 0, unsigned chosen = 0,
                                              unsigned met = 0) const {
    if (std::popcount(met) > wanted) return std::nullopt;
    if (std::popcount(chosen) == wanted) return deduce(chosen, met);
    for (int i = from; i < inner_count_; ++i) {
      if (auto found = find(wanted, i + 1, chosen | 1U << i, met | meets_[i])) return found;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::optional<Inference> deduce(unsigned chosen, unsigned met) const {
    SquareSet inside;
    SquareSet around;
    for (const int i : backtrack::bits(chosen)) inside = inside | inner_[i]->squares;
    for (const int j : backtrack::bits(met)) around = around | outer_[j]->squares;
    const SquareSet ruled_out = (around - inside) & free_;
    if (ruled_out.empty()) return std::nullopt;
    Inference found{
        .kind = confined, .lines = {}, .squares = ruled_out, .premise = inside - around};
    for (const int i : backtrack::bits(chosen)) found.lines.push_back(inner_[i]->line);
    for (const int j : backtrack::bits(met)) found.within.push_back(outer_[j]->line);
    return found;
  }

  SquareSet free_;
  std::array<const OpenLine*, SquareSet::kMaxSize> inner_{};
  std::array<const OpenLine*, SquareSet::kMaxSize> outer_{};
  std::array<unsigned, SquareSet::kMaxSize> meets_{};
  int inner_count_ = 0;
  int outer_count_ = 0;
};

Reasoner::Reasoner(const Board& board) : size_(board.size), rows_and_columns_(2 * board.size) {
  const Rules rules(board);
  std::vector<SquareSet> regions(board.regions.empty() ? 0 : size_);
  for (int i = 0; i < size_ * size_; ++i) {
    const Square square{i / size_, i % size_};
    rows_and_columns_[square.row].line = {Line::Kind::row, square.row};
    rows_and_columns_[square.row].squares.insert(square);
    rows_and_columns_[size_ + square.column].line = {Line::Kind::column, square.column};
    rows_and_columns_[size_ + square.column].squares.insert(square);
    if (!regions.empty()) regions[board.regions[i]].insert(square);
    if (!rules.forbids(square)) free_.insert(square);
    for (int j = 0; j < size_ * size_; ++j) {
      const Square other{j / size_, j % size_};
      const std::optional<Fault> fault = attack(board, square, other);
      const bool touches =
          std::abs(square.row - other.row) + std::abs(square.column - other.column) <= 2;
      if (fault && (fault->kind != Fault::Kind::region || touches)) {
        attacks_but_for_regions_[SquareSet::index_of(square)].insert(other);
      }
    }
  }
  set_lines(regions);
  for (const Square queen : board.queens) place(queen);
}

void Reasoner::restart(const std::vector<SquareSet>& regions) {
  free_ = {};
  for (const SquareSet& region : regions) free_ = free_ | region;
  set_lines(regions);
}

void Reasoner::set_lines(const std::vector<SquareSet>& regions) {
  open_.clear();
  attacks_ = attacks_but_for_regions_;
  for (const SquareSet& region : regions) {
    open_.push_back({{Line::Kind::region, static_cast<int>(open_.size())}, region});
    region.for_each([&](Square square) {
      attacks_[SquareSet::index_of(square)] = attacked_from(square) | region;
    });
  }
  open_.insert(open_.end(), rows_and_columns_.begin(), rows_and_columns_.end());
}

void Reasoner::place(Square queen) {
  free_ = free_ - attacked_from(queen);
  std::erase_if(open_, [&](const OpenLine& line) { return line.squares.contains(queen); });
}

std::optional<Inference> Reasoner::step(Difficulty hardest) {
  std::optional<Inference> found = find_last_square();
  if (found) {
    place(found->squares.squares().front());
    return found;
  }
  found = find_confined(1);
  if (!found && hardest >= Difficulty::medium) found = find_attacks_all();
  if (!found && hardest >= Difficulty::medium) found = find_confined(2);
  constexpr int kMostLinesInMind = 4;
  for (int lines = 3; !found && hardest == Difficulty::hard && lines <= kMostLinesInMind; ++lines) {
    found = find_confined(lines);
  }
  if (!found && hardest == Difficulty::hard) found = find_dead_end();
  if (found) free_ = free_ - found->squares;
  return found;
}

std::optional<Inference> Reasoner::find_last_square() const {
  for (const auto& [line, squares] : open_) {
    if (!(squares & free_).is_single()) continue;
    return Inference{.kind = last_square,
                     .lines = {line},
                     .squares = squares & free_,
                     .premise = squares - free_};
  }
  return std::nullopt;
}

std::optional<Inference> Reasoner::find_confined(int lines) const {
  using enum Line::Kind;
  constexpr std::array<std::array<Line::Kind, 2>, 6> kPairs{{{region, row},
                                                             {region, column},
                                                             {row, region},
                                                             {column, region},
                                                             {row, column},
                                                             {column, row}}};
  for (const auto [inner, outer] : kPairs) {
    const bool regions = !open_.empty() && open_.front().line.kind == region;
    if (!regions && (inner == region || outer == region)) continue;
    if (auto found = Confinement(*this, inner, outer).find(lines)) return found;
  }
  return std::nullopt;
}

std::optional<Inference> Reasoner::find_attacks_all() const {
  for (const auto& [line, squares] : open_) {
    SquareSet attackers = free_ - squares;
    (squares & free_).for_each([&](Square square) {
      attackers = attackers & attacked_from(square);
    });
    if (attackers.empty()) continue;
    SquareSet reached = squares;
    attackers.for_each([&](Square square) { reached = reached & attacked_from(square); });
    return Inference{
        .kind = attacks_all, .lines = {line}, .squares = attackers, .premise = squares - reached};
  }
  return std::nullopt;
}

std::optional<Inference> Reasoner::find_dead_end() const {
  std::size_t most_forced = 3;  // A longer chain is guesswork, not reasoning.
  std::optional<Inference> shortest;
  for (const Square trial : free_.squares()) {
    if (std::optional<Inference> found = follow(trial, most_forced)) {
      shortest = std::move(found);
      if (shortest->forced.size() <= 1) break;
      most_forced = shortest->forced.size() - 1;
    }
  }
  return shortest;
}

std::optional<Inference> Reasoner::follow(Square trial, std::size_t most_forced) const {
  Inference chain{.kind = dead_end, .lines = {}, .squares = {}};
  chain.squares.insert(trial);
  SquareSet queens = chain.squares;
  SquareSet attacked = attacked_from(trial);
  while (true) {
    const SquareSet left = free_ - attacked;
    const OpenLine* forcing = nullptr;
    for (const OpenLine& line : open_) {
      if (!(line.squares & queens).empty()) continue;
      if ((line.squares & left).empty()) {
        chain.lines = {line.line};
        chain.premise = chain.premise | (line.squares - attacked);
        return chain;
      }
      if (forcing == nullptr && (line.squares & left).is_single()) forcing = &line;
    }
    if (forcing == nullptr || chain.forced.size() == most_forced) return std::nullopt;
    const Square queen = chain.forced.emplace_back((forcing->squares & left).squares().front());
    chain.premise = chain.premise | (forcing->squares - attacked - left);
    queens.insert(queen);
    attacked = attacked | attacked_from(queen);
  }
}

}  // namespace queens::game
