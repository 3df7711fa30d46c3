// Chooses what a count runs on.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <queens/queens.hpp>

#include "queens/count/team.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::counting {

/// The cards that are worth starting for this plan. A driver or a card that is there but can't be
/// used gets a notice. Throws std::invalid_argument for a GPU on a board with conditions.
gpu::Survey cards_for(const Plan& plan, Device device, unsigned threads, const Notify& notify);

/// These cards, and the CPU's threads unless only GPUs were asked for.
Team team_with(const std::vector<Card>& cards, const Plan& plan, Device device, unsigned threads);

/// Both of those. Throws std::runtime_error if a GPU is asked for and there is none.
Team team_for(const Plan& plan, Device device, unsigned threads, const Notify& notify);

/// Gives each of a host's cards to one of the processes that can see it, as evenly as it can.
/// `seen` has each process's Survey::serials. Returns the places in its own list that `own` gets.
std::vector<std::size_t> share_of_cards(std::span<const std::vector<std::uint64_t>> seen,
                                        std::size_t own);

}  // namespace queens::counting
