#include "queens/ledger/file.hpp"

#include <fmt/format.h>

#include <bit>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "text/strings.hpp"

namespace queens::counting {
namespace {

namespace fs = std::filesystem;

/// Up to 100 bytes, which is the length of a database's header.
std::string start_of(std::istream& file) {
  std::string start(100, '\0');
  file.read(start.data(), std::ssize(start));
  start.resize(file.gcount());
  return start;
}

/// A journal is empty at first. Then it has a header, whose first eight bytes stay zero until the
/// rest is on the disk, and which gives the size of a page at byte 24.
bool looks_like_journal(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  const std::string start = start_of(file);
  if (start.empty() || start.starts_with("\xd9\xd5\x05\xf9\x20\xa1\x63\xd7")) return true;
  if (start.size() < 28 || !start.starts_with(std::string(8, '\0'))) return false;
  std::uint32_t page_size = 0;
  for (const unsigned char byte : start.substr(24, 4)) page_size = page_size << 8 | byte;
  return std::has_single_bit(page_size);
}

/// SQLite takes any file with one of these names for its own, and deletes it.
void refuse_neighbours(const std::string& path, bool keeps_log) {
  std::error_code error;
  const std::string own =
      (fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : fs::path(path)).string();
  const auto refuse = [&](const std::string& name) {
    refuse_ledger(path, fmt::format("a ledger of this name needs the name {} too, but another file "
                                    "has it; rename one of them",
                                    printable(name)));
  };
  const std::string journal = own + "-journal";
  const fs::file_status status = fs::symlink_status(journal, error);
  if (fs::exists(status) &&
      !(fs::is_regular_file(status) && fs::exists(path, error) && looks_like_journal(journal)))
    refuse(journal);
  if (!keeps_log && fs::exists(fs::symlink_status(own + "-wal", error))) refuse(own + "-wal");
}

}  // namespace

void refuse_ledger(const std::string& path, std::string_view cause) {
  throw std::invalid_argument(fmt::format("{}: {}", printable(path), cause));
}

std::string safe_ledger_path(const std::string& path, bool may_be_new) {
  if (path.empty() || path == "-") refuse_ledger(path, "a ledger must be a file with a name");
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  std::string start;
  if (fs::exists(status)) {
    if (!fs::is_regular_file(status))
      refuse_ledger(path, "this is not a regular file, so it is no ledger");
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_ledger(path, "it can't be read: " + std::generic_category().message(errno));
    start = start_of(file);
  } else if (!may_be_new) {
    refuse_ledger(path, "it can't be read: " + error.message());
  }
  if (!start.empty() && (start.size() < 72 || !start.starts_with("SQLite format 3") ||
                         start.substr(68, 4) != kLedgerMark)) {
    refuse_ledger(path, "this is not a ledger, or it is cut short; it is left as it is");
  }
  // Another program may have switched the ledger to a write-ahead log, which byte 18 then shows.
  refuse_neighbours(path, !start.empty() && start[18] == 2);
  return path;
}

}  // namespace queens::counting
