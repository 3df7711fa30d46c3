// The file that a game is kept in, held by one game at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace queens::cli {

/// A save replaces the file, and a lock belongs to a file and not to its name. So each new version
/// is locked before it takes the old one's place. The system drops the lock if the program is
/// killed.
class SaveFile {
 public:
  /// Throws std::invalid_argument if another game has it.
  explicit SaveFile(std::string path);
  SaveFile(const SaveFile&) = delete;
  SaveFile& operator=(const SaveFile&) = delete;
  ~SaveFile();

  /// Nothing if there is no file yet.
  [[nodiscard]] std::optional<std::string> read() const;
  void write(std::string_view text);

 private:
  void claim(int flags);

  std::string path_;
  int locked_ = -1;  // A descriptor, once there is a file.
};

}  // namespace queens::cli
