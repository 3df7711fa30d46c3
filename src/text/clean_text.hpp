// A user's text, without the traces of the program that saved it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace queens::formats {

/// Its lines end in "\n", and it has no byte-order marks, colour codes or invisible spaces. Text
/// that is already so is not copied, so the original must outlive this.
class CleanText {
 public:
  /// Throws ReadError unless it is UTF-8.
  explicit CleanText(std::string_view original);

  /// For reading labels.
  [[nodiscard]] std::string_view as_typed() const { return cleaned_ ? *cleaned_ : original_; }

  /// For reading marks and numbers: the same lines, folded().
  [[nodiscard]] std::string_view plain() const;

 private:
  std::string_view original_;
  std::optional<std::string> cleaned_;
  bool ascii_ = true;
  mutable std::optional<std::string> folded_;
};

}  // namespace queens::formats
