#include <fmt/format.h>

#include <memory>
#include <utility>

#include <queens/queens.hpp>

#include "cli/common/interrupt.hpp"
#include "cli/common/streams.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "queens/board/checker.hpp"
#include "queens/formats/read/reader.hpp"
#include "queens/formats/write/faults.hpp"
#include "text/sink.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

using formats::Numbering;
using formats::Position;

struct CheckArguments {
  std::string file;
  BoardOptions board;
  bool partial = false;
};

std::string queens_on_board(const Position& position) {
  return fmt::format("{0} on the {1} x {1} board", plural(position.queens.size(), "queen"),
                     position.board.size);
}

/// Names each placement that is not valid as it comes, and ends with one verdict on them all.
class Verdict {
 public:
  Verdict(const CheckArguments& arguments, std::optional<NamedBoard> stated)
      : arguments_(arguments), stated_(std::move(stated)) {}

  void judge(const Position& position) {
    if (position.numbering == Numbering::assumed_from_1 && !std::exchange(warned_, true)) {
      warn_of_base(arguments_.file, position.line);
    }
    if (++placements_ == 1) first_ = queens_on_board(position);
    const NamedBoard named = board_of(position);
    const CheckResult result = check(named.board, position.queens);
    if (arguments_.partial ? result.faults.empty() : result.solved) return;
    ++invalid_;
    explain(position, named, result.faults);
  }

  Exit conclude() {
    const std::string_view valid = arguments_.partial ? "free of attacks" : "solutions";
    if (invalid_ > 0 && placements_ > 1) {
      sink_.put(fmt::format("not valid: {} of the {} placements\n", invalid_, placements_));
    } else if (placements_ > 1) {
      sink_.put(fmt::format("valid: all {} placements are {}\n", placements_, valid));
    } else if (invalid_ == 0) {
      sink_.put(fmt::format("valid: {}, {}\n", first_, arguments_.partial ? valid : "a solution"));
    }
    sink_.flush();
    return invalid_ == 0 ? Exit::answered : Exit::none;
  }

 private:
  /// With the conditions of the position's own file and of the options.
  [[nodiscard]] NamedBoard board_of(const Position& position) const {
    const auto append = [](auto& to, const auto& from) {
      to.insert(to.end(), from.begin(), from.end());
    };
    const int size = position.board.size;
    NamedBoard named = stated_.value_or(NamedBoard{size, {size, arguments_.board.base()}});
    if (!stated_) add_squares(arguments_.board, named);
    append(named.board.blocked, position.board.blocked);
    append(named.board.excluded_rising, position.board.excluded_rising);
    append(named.board.excluded_falling, position.board.excluded_falling);
    named.notation.chess = position.numbering == Numbering::chess;
    return named;
  }

  void explain(const Position& position, const NamedBoard& named,
               const std::vector<Fault>& faults) {
    const formats::Notation& notation = named.notation;
    const bool renumbered = position.numbering == Numbering::from_0 && notation.base == 1;
    sink_.put(fmt::format("not valid: placement {} (line {}), {}{}\n", placements_, position.line,
                          queens_on_board(position),
                          renumbered ? " (it counts from 0, and these lines from 1)" : ""));
    for (const Fault& fault : faults) sink_.put("  " + describe(fault, notation) + '\n');
    const auto missing =
        position.board.size - std::ssize(with_given_queens(named.board, position.queens));
    if (missing > 0 && !arguments_.partial) {
      sink_.put(
          fmt::format("  a solution needs {} more (--partial looks for attacks only)\n", missing));
    }
  }

  const CheckArguments& arguments_;
  std::optional<NamedBoard> stated_;
  formats::Sink sink_{print};
  std::uint64_t placements_ = 0;
  std::uint64_t invalid_ = 0;
  std::string first_;
  bool warned_ = false;
};

Exit run_check(const CheckArguments& arguments) {
  const Interrupt interrupt;
  formats::ReadOptions reading = arguments.board.reading;
  std::optional<NamedBoard> stated;
  if (arguments.board.board) {
    BoardOptions options = arguments.board;
    options.reading.form.reset();  // That option is about the placements.
    reading.size = stated.emplace(load_board(options)).board.size;
  }
  Verdict verdict(arguments, std::move(stated));
  read_file(arguments.file, [&](std::string bytes) {
    read_positions(std::move(bytes), reading,
                   [&](const Position& position) { verdict.judge(position); });
  });
  return verdict.conclude();
}

}  // namespace

void add_check(CommandLine& line) {
  const auto arguments = std::make_shared<CheckArguments>();
  const Command command = line.add("check", "Say whether each placement in a file is a solution",
                                   [=] { return run_check(*arguments); });
  command.argument("FILE", "Placements in any format but svg; - for standard input",
                   arguments->file);
  command.flag("--partial", "Ask only that no queens attack each other", arguments->partial);
  add_extra_board_options(command, arguments->board);
}

}  // namespace queens::cli
