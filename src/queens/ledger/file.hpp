// What must be true of a ledger's file, and of the names beside it, before SQLite may touch them.
#pragma once

#include <string>
#include <string_view>

namespace queens::counting {

/// SQLite's application id, in a ledger's header.
inline constexpr std::string_view kLedgerMark = "NQue";

/// Throws std::invalid_argument, with the file's name before the cause.
[[noreturn]] void refuse_ledger(const std::string& path, std::string_view cause);

/// Returns the path. Refuses a file that is neither a ledger nor empty, one that is missing unless
/// it `may_be_new`, and one beside which SQLite would delete somebody's file.
std::string safe_ledger_path(const std::string& path, bool may_be_new);

}  // namespace queens::counting
