// A message is a list of 64-bit words, so ranks need not agree on the layout of any struct.
#include "cli/mpi/world.hpp"

#include <mpi.h>
#include <sched.h>

#include <algorithm>
#include <cstdlib>

#include "base/digest.hpp"
#include "base/workers.hpp"

namespace queens::cli {
namespace {

using Words = std::vector<std::uint64_t>;

void send_words(int rank, const Words& words) {
  MPI_Send(words.data(), static_cast<int>(words.size()), MPI_UINT64_T, rank, 0, MPI_COMM_WORLD);
}

std::optional<std::pair<int, Words>> poll_words() {
  int waiting = 0;
  MPI_Status status;
  // A probe may only start to fetch a message, which the next one then sees.
  for (int i = 0; i < 2 && waiting == 0; ++i)
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &waiting, &status);
  if (waiting == 0) return std::nullopt;
  int size = 0;
  MPI_Get_count(&status, MPI_UINT64_T, &size);
  Words words(size);
  MPI_Recv(words.data(), size, MPI_UINT64_T, status.MPI_SOURCE, 0, MPI_COMM_WORLD,
           MPI_STATUS_IGNORE);
  return std::pair(status.MPI_SOURCE, std::move(words));
}

/// The same for two processes that may use the same cores.
std::uint64_t name_of_cores() {
  Digest digest;
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    for (int core = 0; core < CPU_SETSIZE; ++core) digest.add(CPU_ISSET(core, &allowed) ? 1 : 0);
  }
#endif
  return digest.value();
}

}  // namespace

World::World() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);

  MPI_Comm host = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank_, MPI_INFO_NULL, &host);
  int index = 0;
  int neighbours = 0;
  MPI_Comm_rank(host, &index);
  MPI_Comm_size(host, &neighbours);
  const std::uint64_t own = name_of_cores();
  Words names(neighbours);
  MPI_Allgather(&own, 1, MPI_UINT64_T, names.data(), 1, MPI_UINT64_T, host);
  MPI_Comm_free(&host);
  seat_ = {static_cast<unsigned>(index), static_cast<unsigned>(neighbours)};
  const auto later = static_cast<unsigned>(std::count(names.begin() + index + 1, names.end(), own));
  share_of_cores_ = std::max(
      (available_cores() + later) / static_cast<unsigned>(std::ranges::count(names, own)), 1U);
}

World::~World() { MPI_Finalize(); }

std::string World::from_coordinator(std::string text) {
  std::uint64_t size = text.size();
  MPI_Bcast(&size, 1, MPI_UINT64_T, 0, MPI_COMM_WORLD);
  text.resize(size);
  MPI_Bcast(text.data(), static_cast<int>(size), MPI_CHAR, 0, MPI_COMM_WORLD);
  return text;
}

std::uint64_t World::sum(std::uint64_t own) {
  std::uint64_t all = 0;
  MPI_Allreduce(&own, &all, 1, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
  return all;
}

void World::abort(int exit_code) {
  MPI_Abort(MPI_COMM_WORLD, exit_code);
  std::_Exit(exit_code);
}

void World::send(const Report& report) {
  Words words{report.wanted, report.last ? 1U : 0U, report.nodes};
  for (const counting::BatchResult& result : report.results) {
    words.push_back(result.batch);
    for (const Count count : {result.subtotal, result.witness}) {
      words.insert(words.end(),
                   {static_cast<std::uint64_t>(count >> 64), static_cast<std::uint64_t>(count)});
    }
    words.push_back(result.device.size());
    words.insert(words.end(), result.device.begin(), result.device.end());
  }
  send_words(0, words);
}

std::optional<std::pair<int, Report>> World::poll_report() {
  const auto message = poll_words();
  if (!message) return std::nullopt;
  const Words& words = message->second;
  std::size_t next = 0;
  const auto take = [&] { return words.at(next++); };
  const auto take_count = [&] {
    const Count high = take();
    return high << 64 | take();
  };
  Report report{.wanted = take(), .last = take() != 0, .nodes = take()};
  while (next < words.size()) {
    counting::BatchResult result{take(), take_count(), take_count()};
    for (std::uint64_t left = take(); left > 0; --left) result.device += static_cast<char>(take());
    report.results.push_back(std::move(result));
  }
  return std::pair(message->first, std::move(report));
}

void World::send(int rank, const Order& order) {
  Words words{order.no_more ? 1U : 0U, order.stop ? 1U : 0U};
  words.insert(words.end(), order.batches.begin(), order.batches.end());
  send_words(rank, words);
}

std::optional<Order> World::poll_order() {
  const auto message = poll_words();
  if (!message) return std::nullopt;
  const Words& words = message->second;
  return Order{{words.begin() + 2, words.end()}, words[0] != 0, words[1] != 0};
}

}  // namespace queens::cli
