// Every rank counts, and asks for more before it runs out. Rank 0 also answers, and keeps the
// account.
#pragma once

#include <functional>

#include "cli/mpi/world.hpp"
#include "queens/ledger/account.hpp"

namespace queens::cli {

/// Returns, with the nodes that all the ranks searched, once every rank has ended.
std::uint64_t coordinate(const World& world, const counting::Plan& plan,
                         const counting::CounterMakers& makers, counting::Account& account,
                         Stop& stop, const std::function<void(double)>& progress);

void work(const counting::Plan& plan, const counting::CounterMakers& makers, Stop& stop);

}  // namespace queens::cli
