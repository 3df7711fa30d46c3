#include "cli/queens/solve_batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <future>
#include <map>
#include <stdexcept>
#include <thread>
#include <utility>

#include <queens/batch.hpp>

#include "cli/common/streams.hpp"
#include "queens/formats/write/reports.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

/// As load_board(), but for any thread, and with errors that do not yet name the file.
Board load_for_batch(const std::string& file, BoardOptions options, const Notify& notify) {
  options.board = file;
  if (looks_like_number(file)) return load_board(options).board;
  const std::string text = decode(read_bytes(file), options.encoding);
  options.reading.notify = notify;
  NamedBoard named = read_board(text, options.reading);
  place_queens(named, options.place);
  block_squares(named, options.block);
  return std::move(named.board);
}

/// Reading may wait for ever on a pipe, and can't be stopped halfway. So it gets a thread of its
/// own, which is left behind when the time is up, and which therefore shares nothing with the rest.
Board load_within(Seconds limit, const std::string& file, const BoardOptions& options,
                  const Notify& notify) {
  std::packaged_task load([file, options] {
    std::vector<Notice> notices;
    Board board = load_for_batch(file, options, [&](const Notice& one) { notices.push_back(one); });
    return std::pair(std::move(board), std::move(notices));
  });
  auto loaded = load.get_future();
  std::thread(std::move(load)).detach();
  constexpr Seconds kLongestWait{1e8};  // More would overflow the clock.
  if (loaded.wait_for(std::min(limit, kLongestWait)) == std::future_status::timeout)
    throw std::invalid_argument("the time is up");
  auto [board, notices] = loaded.get();
  for (const Notice& notice : notices) notify(notice);
  return std::move(board);
}

}  // namespace

Exit solve_files(const std::vector<std::string>& files, const BoardOptions& board,
                 const SearchOptions& search, std::optional<std::uint64_t> seed) {
  using enum BatchEntry::Status;
  if (std::ranges::count(files, "-") > 1)
    throw std::invalid_argument("standard input can be read only once");
  const Supervisor supervisor({.threads = search.threads});
  const auto load = [&](std::size_t index, const Notify& notify) {
    return search.time_limit ? load_within(*search.time_limit, files[index], board, notify)
                             : load_for_batch(files[index], board, notify);
  };
  std::size_t printed = 0;
  std::map<BatchEntry::Status, std::size_t> tally;
  const auto print_line = [&](BatchEntry entry) {
    const std::string& file = files[entry.index];
    for (const Notice& doubt : entry.notices) tell(spell(doubt, file));
    if (entry.error) {
      tell(spell(*entry.error, file));
      entry.error->message = spell(*entry.error);
    }
    print(batch_entry_to_json(file, entry) + '\n');
    ++printed;
    ++tally[entry.status];
  };
  const bool finished =
      solve_batch(files.size(), load, print_line, {seed, search.time_limit, supervisor.limits()});

  if (search.stats) {
    print_error(fmt::format("solved: {}\nnone: {}\nstopped: {}\nunreadable: {}\n", tally[solved],
                            tally[none], tally[stopped], tally[unreadable]));
    if (seed) print_error(fmt::format("seed: {}\n", *seed));
  }
  const std::string all = plural(files.size(), "file");
  Exit exit = tally[unreadable] > 0 ? Exit::bad_input : Exit::answered;
  if (!finished) {
    exit = Supervisor::stopped(fmt::format("after {} of {}", printed, all));
  } else if (tally[stopped] > 0) {
    tell(fmt::format("the time limit stopped {} of {}", tally[stopped], all));
    if (exit == Exit::answered) exit = Exit::stopped;
  }
  // A reader that was left behind may still be using what an orderly exit would destroy.
  if (tally[stopped] > 0) std::_Exit(static_cast<int>(exit));
  return exit;
}

}  // namespace queens::cli
