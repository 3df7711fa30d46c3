#include "queens/ledger/build.hpp"

namespace queens {

std::string build_name() { return QUEENS_BUILD; }

}  // namespace queens
