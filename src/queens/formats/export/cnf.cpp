// DIMACS CNF.
//
// A clause for each pair of squares on a line would make n^3 clauses in all. Instead four literals
// at a time, of which at most one may be true, are replaced by a new variable that is their "or",
// until few are left. That takes under four clauses a square for each line, and unit propagation
// still clears a line as soon as it has a queen. Each new variable is defined in both directions,
// so the squares fix its value, and the models are one to one with the solutions.
#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "queens/board/rules.hpp"
#include "queens/formats/export/constraints.hpp"
#include "queens/formats/export/forms.hpp"

namespace queens::formats {
namespace {

class CnfEncoder {
 public:
  /// Without a sink it only counts.
  CnfEncoder(const Board& board, const RuledOut& ruled_out, Sink* out)
      : size_(board.size), out_(out), variables_(size_ * size_) {
    for (const Square queen : given_queens(board)) add({variable_of(queen)});
    for (int i = 0; i < size_ * size_; ++i) {
      if (ruled_out.has({i / size_, i % size_})) add({-(i + 1)});
    }
    for_each_clique(board, [&](const Clique& clique) {
      const std::vector<Square> open = ruled_out.open_among(clique.squares);
      if (clique.needs_queen) add_at_least_one(open.empty() ? clique.squares : open);
      clique.kind == "touching" ? keep_corners_apart(open) : add_at_most_one(variables_of(open));
    });
  }

  [[nodiscard]] int variables() const { return variables_; }
  [[nodiscard]] std::uint64_t clauses() const { return clauses_; }

 private:
  [[nodiscard]] int variable_of(Square square) const {
    return (square.row * size_) + square.column + 1;
  }

  [[nodiscard]] std::vector<int> variables_of(std::span<const Square> squares) const {
    std::vector<int> variables;
    for (const Square square : squares) variables.push_back(variable_of(square));
    return variables;
  }

  void add_clause(std::span<const int> literals) {
    ++clauses_;
    if (out_ == nullptr) return;
    for (const int literal : literals) {
      out_->put(literal);
      out_->put(' ');
    }
    out_->put("0\n");
  }

  void add(std::initializer_list<int> literals) { add_clause({literals.begin(), literals.end()}); }

  void add_at_least_one(std::span<const Square> squares) {
    if (!squares.empty()) return add_clause(variables_of(squares));
    // Not every solver reads an empty clause.
    add({1});
    add({-1});
  }

  void exclude_pairs(std::span<const int> variables) {
    for (std::size_t second = 1; second < variables.size(); ++second) {
      for (const int first : variables.first(second)) add({-first, -variables[second]});
    }
  }

  void add_at_most_one(std::vector<int> queue) {
    constexpr std::size_t kGroup = 4;
    constexpr std::size_t kFew = 5;  // Up to here, all the pairs are the fewer clauses.
    std::size_t next = 0;
    for (; queue.size() - next > kFew; next += kGroup) {
      const auto group = std::span(queue).subspan(next, kGroup);
      const int any = ++variables_;
      exclude_pairs(group);
      for (const int member : group) add({-member, any});
      add({-any, group[0], group[1], group[2], group[3]});
      queue.push_back(any);
    }
    exclude_pairs(std::span(queue).subspan(next));
  }

  /// The rows and the columns already keep the other pairs apart.
  void keep_corners_apart(std::span<const Square> squares) {
    for (const Square upper : squares) {
      for (const Square lower : squares) {
        if (upper.row < lower.row && upper.column != lower.column)
          add({-variable_of(upper), -variable_of(lower)});
      }
    }
  }

  int size_;
  Sink* out_;
  int variables_;
  std::uint64_t clauses_ = 0;
};

}  // namespace

void write_cnf(const Board& board, Sink& out) {
  const RuledOut ruled_out(board);
  const CnfEncoder counted(board, ruled_out, nullptr);
  out.put(fmt::format(
      "c Exported by queens: the {0} x {0} board.\n"
      "c Variable (row - 1) * {0} + column is a queen on that square. The squares fix any others.\n"
      "p cnf {1} {2}\n",
      board.size, counted.variables(), counted.clauses()));
  const CnfEncoder written(board, ruled_out, &out);
}

}  // namespace queens::formats
