#include <fmt/format.h>

#include <memory>
#include <utility>

#include <queens/queens.hpp>

#include "formats/read/reader.hpp"
#include "formats/write/faults.hpp"
#include "formats/write/sink.hpp"
#include "programs/common/interrupt.hpp"
#include "programs/common/streams.hpp"
#include "programs/queens/board_options.hpp"
#include "programs/queens/commands.hpp"
#include "support/text.hpp"

namespace queens::programs {
namespace {

using formats::Numbering;
using formats::Position;

struct CheckArguments {
  std::string file;
  formats::ReadOptions reading;
  bool partial = false;
};

std::string queens_on_board(const Position& position) {
  return fmt::format("{0} on the {1} x {1} board", plural(position.queens.size(), "queen"),
                     position.board.size);
}

/// Names each placement that is not valid as it comes, and ends with one verdict on them all.
class Verdict {
 public:
  explicit Verdict(const CheckArguments& arguments) : arguments_(arguments) {}

  void judge(const Position& position) {
    if (position.numbering == Numbering::assumed_from_1 && !std::exchange(warned_, true)) {
      tell(
          fmt::format("{}, line {}: the list could count from 0 or from 1. It is read as from 1; "
                      "--base says which",
                      file_name(arguments_.file), position.line));
    }
    if (++placements_ == 1) first_ = queens_on_board(position);
    const CheckResult result = check(position.board, position.queens);
    if (arguments_.partial ? result.faults.empty() : result.solved) return;
    ++invalid_;
    explain(position, result.faults);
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
  void explain(const Position& position, const std::vector<Fault>& faults) {
    const formats::Notation notation{position.board.size, arguments_.reading.base.value_or(1),
                                     position.numbering == Numbering::chess};
    const bool renumbered = position.numbering == Numbering::from_0 && notation.base == 1;
    sink_.put(fmt::format("not valid: placement {} (line {}), {}{}\n", placements_, position.line,
                          queens_on_board(position),
                          renumbered ? " (it counts from 0, and these lines from 1)" : ""));
    for (const Fault& fault : faults) sink_.put("  " + describe(fault, notation) + '\n');
    const auto missing = position.board.size - std::ssize(position.queens);
    if (missing > 0 && !arguments_.partial) {
      sink_.put(
          fmt::format("  a solution needs {} more (--partial looks for attacks only)\n", missing));
    }
  }

  const CheckArguments& arguments_;
  formats::Sink sink_{print};
  std::uint64_t placements_ = 0;
  std::uint64_t invalid_ = 0;
  std::string first_;
  bool warned_ = false;
};

Exit run_check(const CheckArguments& arguments) {
  const Interrupt interrupt;
  Verdict verdict(arguments);
  read_file(arguments.file, [&](std::string bytes) {
    read_positions(std::move(bytes), arguments.reading,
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
  add_reading_options(command, arguments->reading);
}

}  // namespace queens::programs
