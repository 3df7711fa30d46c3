#include "cli/common/supervisor.hpp"

#include <fmt/format.h>

#include "cli/common/streams.hpp"

namespace queens::cli {

Supervisor::Supervisor(const SearchOptions& options, Deadline deadline) : options_(options) {
  catch_signals();
  if (options.time_limit && deadline == Deadline::firm) enforce_time_limit(*options.time_limit);
}

Limits Supervisor::limits(const std::function<void()>& chores) const {
  // NOLINTNEXTLINE(misc-const-correctness): request_stop() is const only in some libraries.
  std::stop_source source;
  if (interrupted()) source.request_stop();
  Limits limits{.threads = options_.threads, .stop = source.get_token()};
  if (options_.time_limit)
    limits.time_limit = *options_.time_limit - (std::chrono::steady_clock::now() - start_);
  limits.poll = [source, chores]() mutable {
    if (interrupted()) source.request_stop();
    if (chores) chores();
  };
  return limits;
}

Limits Supervisor::limits(ProgressBar& bar) const {
  Limits shown = limits();
  if (bar.is_shown()) shown.progress = [&bar](double share) { bar.update(share); };
  return shown;
}

void Supervisor::report(const Statistics& statistics) const {
  if (!options_.stats) return;
  print_error(fmt::format("method: {}\nthreads: {}\nnodes: {}\ntime: {}\n", statistics.method,
                          statistics.threads, statistics.nodes, describe(statistics.elapsed)));
  if (statistics.gpu.units == 0) return;
  print_error(fmt::format("GPU units: {}\nGPU retries: {}\n", statistics.gpu.units,
                          statistics.gpu.retries));
}

Exit Supervisor::stopped(const std::string& so_far) {
  tell(fmt::format("{} {}", interrupted() ? "interrupted" : "stopped by the time limit", so_far));
  return Exit::stopped;
}

}  // namespace queens::cli
