#include "queens/cluster/host_share.hpp"

#include <algorithm>
#include <stdexcept>

#ifdef __linux__
#include <sched.h>
#endif

#include "base/cores.hpp"
#include "base/digest.hpp"
#include "queens/count/devices.hpp"

namespace queens::cluster {
namespace {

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

unsigned share_of_cores(Network& network) {
  const auto [names, own] = network.gather_on_host({name_of_cores()});
  const auto later =
      static_cast<unsigned>(std::count(names.begin() + own + 1, names.end(), names[own]));
  const auto sharing = static_cast<unsigned>(std::ranges::count(names, names[own]));
  return std::max((available_cores() + later) / sharing, 1U);
}

counting::Team team_of_rank(Network& network, const counting::Plan& plan, Device device,
                            unsigned threads, const Notify& notify) {
  const counting::gpu::Survey survey = cards_for(plan, device, threads, notify);
  const auto [seen, own] = network.gather_on_host(survey.serials);
  std::vector<Card> cards;
  for (const std::size_t place : counting::share_of_cards(seen, own))
    cards.push_back(survey.cards[place]);
  const bool none_has_one = network.sum(cards.size()) == 0;
  if (device == Device::gpu && survey.cards.empty()) {
    const std::string message = "there is no GPU to count on: " + survey.trouble;
    if (none_has_one) throw std::runtime_error(message);
    if (notify) notify({message});
  }
  return team_with(cards, plan, device, threads);
}

}  // namespace queens::cluster
