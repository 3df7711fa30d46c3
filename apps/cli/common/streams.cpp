#include "cli/common/streams.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <vector>

#include "cli/common/exit.hpp"
#include "common/safe_file.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

void require_small_enough(std::size_t size) {
  if (size > kMaxFileSize)
    throw ReadError({fmt::format("it is larger than {} GiB", kMaxFileSize >> 30)});
}

[[noreturn]] void refuse_file() {
  throw ReadError({"it can't be read: " + std::generic_category().message(errno)});
}

/// Looks at a file's start, so that a device such as /dev/zero is not read to the limit.
void require_text(std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xd0\xcf\x11\xe0"))
    throw ReadError({"this is a spreadsheet or an archive, not text; save it as CSV"});
  constexpr std::size_t kMoreZerosThanText = 8;
  if (start.find(std::string(kMoreZerosThanText, '\0')) != std::string_view::npos)
    throw ReadError({"this is not a text file"});
}

std::string read_all(std::FILE* file) {
  std::string bytes;
  struct stat status{};
  if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
    require_small_enough(status.st_size);
    bytes.reserve(status.st_size);
  }
  std::vector<char> block(std::size_t{1} << 16);
  for (std::size_t size = block.size(); size == block.size();) {
    size = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) refuse_file();
    if (bytes.empty()) require_text({block.data(), size});
    require_small_enough(bytes.size() + size);
    bytes.append(block.data(), size);
  }
  return bytes;
}

}  // namespace

void print(std::string_view text) {
  const int error = apps::write_all(STDOUT_FILENO, text);
  if (error == EPIPE) throw PipeClosed();
  if (error != 0) throw std::system_error(error, std::generic_category(), "can't write the output");
}

void print_error(std::string_view text) { apps::write_all(STDERR_FILENO, text); }

std::string read_bytes(const std::string& path) {
  if (path == "-") return read_all(stdin);
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"), close);
  if (!file) refuse_file();
  return read_all(file.get());
}

void write_file(const std::string& path, std::string_view text,
                const std::function<void(int)>& before_replacing) {
  try {
    apps::replace_file(path, text, before_replacing);
  } catch (const std::system_error& error) {
    const std::system_error failure(error.code(), "can't write " + printable(path));
    const int cause = error.code().value();
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG || cause == EIO || cause == EPIPE)
      throw std::system_error(failure);
    throw std::invalid_argument(failure.what());
  }
}

}  // namespace queens::cli
