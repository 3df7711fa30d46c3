#include "replay/page.hpp"

namespace queens::replay {

std::string page_for(Json scene, std::span<const Recording> recordings, std::string_view first) {
  scene["first"] = first;
  for (const Recording& each : recordings) {
    scene["searches"].push_back({{"strategy", each.strategy},
                                 {"tried", each.tried},
                                 {"placed", each.placed},
                                 {"solutions", each.solutions},
                                 {"counted", each.counted},
                                 {"cut", each.steps > Recording::kMaxSteps || !each.counted},
                                 {"events", each.events}});
  }
  constexpr std::string_view kSlot = R"(<script id="recording" type="application/json">)";
  std::string page(page_template());
  return page.insert(page.find(kSlot) + kSlot.size(), scene.dump());
}

}  // namespace queens::replay
