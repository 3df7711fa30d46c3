// The ranks of an MPI job, as a network for the library to count on.
#pragma once

#include "queens/cluster/cluster.hpp"

namespace queens::cli {

/// MPI lasts as long as this does. An error in MPI ends the whole job.
class World final : public cluster::Network {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World() override;

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }
  std::string from_rank_0(std::string text) override;
  std::uint64_t sum(std::uint64_t own) override;
  std::pair<std::vector<cluster::Message>, unsigned> gather_on_host(
      const cluster::Message& own) override;
  void send(int rank, const cluster::Message& message) override;
  std::optional<std::pair<int, cluster::Message>> poll() override;

  /// Ends every rank.
  [[noreturn]] static void abort(int exit_code);

 private:
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace queens::cli
