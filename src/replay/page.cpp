#include "replay/page.hpp"

namespace queens::replay {

std::string page_for(std::string_view recording) {
  constexpr std::string_view kSlot = R"(<script id="recording" type="application/json">)";
  std::string page(page_template());
  return page.insert(page.find(kSlot) + kSlot.size(), recording);
}

}  // namespace queens::replay
