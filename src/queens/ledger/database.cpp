#include "queens/ledger/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cerrno>
#include <stdexcept>
#include <system_error>

#include "text/strings.hpp"

namespace queens::counting {

std::int64_t Database::Row::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
  const unsigned char* const bytes = sqlite3_column_text(statement_, column);
  return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::string& path, bool create) : path_(path) {
  // SQLite gives a meaning of its own to names such as ":memory:".
  const std::string plain = path.starts_with('/') ? path : "./" + path;
  sqlite3* connection = nullptr;
  // Even a reader may have to roll back the write of a process that was killed.
  const int code =
      sqlite3_open_v2(plain.c_str(), &connection,
                      SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
  connection_.reset(connection);
  check(code);
  constexpr int kPatience = 60'000;  // Milliseconds, for another process's write to end.
  sqlite3_busy_timeout(connection, kPatience);
  run("PRAGMA trusted_schema = OFF");
}

void Database::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  const int cause = sqlite3_system_errno(connection_.get());
  const std::string file = printable(path_);
  const std::string said = printable(sqlite3_errmsg(connection_.get()));
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
    throw std::invalid_argument(fmt::format(
        "{}: the ledger is damaged or cut short, and is left as it is: {}", file, said));
  }
  if (code == SQLITE_READONLY)
    throw std::invalid_argument(file + ": the ledger or its folder is read-only");
  if (code == SQLITE_CANTOPEN && cause != ENOSPC && cause != EDQUOT) {
    throw std::invalid_argument(fmt::format("{}: the ledger can't be opened or written: {}", file,
                                            std::generic_category().message(cause)));
  }
  throw std::runtime_error(
      fmt::format("{}: {}{}; the batches already recorded are safe", file, said,
                  cause == 0 ? "" : " (" + std::generic_category().message(cause) + ")"));
}

int Database::run(const std::string& sql, const std::vector<Value>& values,
                  const std::function<void(const Row&)>& each) {
  std::unique_ptr<sqlite3_stmt, Close>& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    statement.reset(prepared);
  }
  // Until it is reset, a statement holds its lock.
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> running(statement.get(),
                                                                      sqlite3_reset);
  for (int place = 1; const Value& value : values) {
    const auto* const text = std::get_if<std::string>(&value);
    check(text != nullptr
              ? sqlite3_bind_text(running.get(), place, text->data(),
                                  static_cast<int>(text->size()), nullptr)
              : sqlite3_bind_int64(running.get(), place, std::get<std::int64_t>(value)));
    ++place;
  }
  int code = SQLITE_ROW;
  while ((code = sqlite3_step(running.get())) == SQLITE_ROW) {
    if (each) each(Row(running.get()));
  }
  check(code);
  return sqlite3_changes(connection_.get());
}

std::int64_t Database::number(const std::string& sql, const std::vector<Value>& values) {
  std::int64_t found = 0;
  run(sql, values, [&](const Row& row) { found = row.number(0); });
  return found;
}

void Database::transaction(const std::function<void()>& body) {
  run("BEGIN IMMEDIATE");
  try {
    body();
    run("COMMIT");
  } catch (...) {
    // This fails only if SQLite has rolled back already, or the next to open the file will.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace queens::counting
