#include "base/cores.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace queens {
namespace {

/// The quota of the one control group in this folder, in cores.
std::optional<double> quota_in(const std::string& folder) {
  double quota = 0;
  double period = 0;
  // Version 2 has both numbers in one file, and says "max" for no quota. Version 1 says -1.
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

}  // namespace

// Each line of /proc/self/cgroup is NUMBER:CONTROLLERS:GROUP, and version 2 names no controllers. A
// group is bound by the quotas of all those above it too. Climbing to the top also covers a
// container, which sees its own group there, and not under the name that the line gives.
std::optional<unsigned> cpu_quota(const std::string& root) {
  std::optional<double> least;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    const bool version_1 = !controllers.empty();
    if (version_1 && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    const std::string top = root + (version_1 ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup");
    for (std::size_t end = group.size(); end != std::string::npos; end = group.rfind('/')) {
      group.resize(end);
      const std::optional<double> quota = quota_in(top + group);
      if (quota && (!least || quota < least)) least = quota;
    }
  }
  if (!least) return std::nullopt;
  return static_cast<unsigned>(std::ceil(*least));
}

unsigned available_cores() {
  if (!kHasThreads) return 1;
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
  // Reading the files takes longer than a small search, and a quota rarely changes.
  static const std::optional<unsigned> quota = cpu_quota();
  cores = std::min(cores, quota.value_or(cores));
#endif
  return std::max(cores, 1U);
}

}  // namespace queens
