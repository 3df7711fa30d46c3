// How the ranks on one host share its cores and its cards.
#pragma once

#include "queens/cluster/cluster.hpp"
#include "queens/count/team.hpp"

namespace queens::cluster {

/// This rank's cores, divided among the ranks on its host that may use the same ones. Every rank
/// must call it.
unsigned share_of_cores(Network& network);

/// Its threads, and its share of the cards that it can see: no card goes to two ranks. Every rank
/// must call it. Throws std::runtime_error if only GPUs were asked for and no rank has one.
counting::Team team_of_rank(Network& network, const counting::Plan& plan, Device device,
                            unsigned threads, const Notify& notify);

}  // namespace queens::cluster
