// One count on many machines, over any network.
//
// queens-mpi gives it MPI as its network. It is private because the ranks' protocol may change with
// any release.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <queens/long_count.hpp>

namespace queens::cluster {

/// Numbers alone, so that ranks need not agree on the layout of any struct.
using Message = std::vector<std::uint64_t>;

/// The processes of one job, each with a rank from 0. Only the calling thread uses it.
class Network {
 public:
  Network() = default;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  virtual ~Network() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;

  // Every rank must call these three together.
  virtual std::string from_rank_0(std::string text) = 0;
  virtual std::uint64_t sum(std::uint64_t own) = 0;
  /// The messages of all the ranks on this host, and where among them this rank's own is.
  virtual std::pair<std::vector<Message>, unsigned> gather_on_host(const Message& own) = 0;

  virtual void send(int rank, const Message& message) = 0;
  /// A message and its sender, if one is waiting. It never waits, since that could spin on a core
  /// that is needed for counting.
  virtual std::optional<std::pair<int, Message>> poll() = 0;
};

/// Every rank calls this with the same board. Only rank 0 keeps the ledger, if there is one, hears
/// the progress, and gets a result. Each rank's notices are about its own cards.
std::optional<CountResult> count_together(Network& network, const Board& board,
                                          const std::optional<std::string>& ledger,
                                          const LedgerOptions& options);

}  // namespace queens::cluster
