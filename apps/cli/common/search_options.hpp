// The options that every search takes, and how a search reports on itself.
#pragma once

#include <optional>
#include <string>

#include <queens/queens.hpp>

#include "cli/common/command_line.hpp"
#include "cli/common/interrupt.hpp"
#include "text/amounts.hpp"

namespace queens::cli {

struct SearchOptions {
  unsigned threads = 0;
  std::optional<std::chrono::duration<double>> time_limit{};
  bool stats = false;
};

void add_search_options(const Command& command, SearchOptions& options);

void add_threads_option(const Command& command, unsigned& threads);

void add_progress_option(const Command& command, std::optional<bool>& progress);

void add_base_option(const Command& command, const std::function<void(int)>& set);

void add_limit_option(const Command& command, std::optional<std::uint64_t>& limit);

/// `--format text|json`.
void add_json_option(const Command& command, const std::string& help, bool& json);

void add_decimal_option(const Command& command, std::optional<formats::DecimalMark>& mark);

/// A search as a program runs it: stoppable by a signal or the time limit.
class Search {
 public:
  explicit Search(const SearchOptions& options) : options_(options) {}

  [[nodiscard]] Limits limits() const {
    return {options_.threads, options_.time_limit, interrupt_.token()};
  }

  [[nodiscard]] bool interrupted() const { return interrupt_.token().stop_requested(); }

  /// Prints them on standard error, if they were asked for.
  void report(const Statistics& statistics) const;

  /// Says why the search ended early, and what it had by then.
  [[nodiscard]] Exit stopped(const std::string& so_far) const;

 private:
  SearchOptions options_;
  Interrupt interrupt_;
};

}  // namespace queens::cli
