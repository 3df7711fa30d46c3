#pragma once

#include <span>
#include <string_view>

namespace queens {

struct CatalogueFile {
  std::string_view code;
  std::string_view json;
};

/// English first. The build makes this from the files in languages/.
std::span<const CatalogueFile> catalogue_files();

}  // namespace queens
