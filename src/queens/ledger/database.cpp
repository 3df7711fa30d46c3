#include "queens/ledger/database.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "text/strings.hpp"

namespace queens::counting {
namespace {

/// For another process's write to end, before anything is said.
constexpr std::chrono::milliseconds kQuietWait{3000};

/// The error that a lock on this file meets, or 0. SQLite would report it as a fault of the disk,
/// or take it for another process's lock and wait. It never locks the first byte, so this disturbs
/// none.
int why_no_locks(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  struct flock lock{};
  lock.l_type = F_RDLCK;
  lock.l_len = 1;
  const int cause = fcntl(file, F_SETLK, &lock) == 0 ? 0 : errno;
  close(file);
  return cause == EAGAIN || cause == EACCES ? 0 : cause;  // Those two mean that locks do work.
}

}  // namespace

std::int64_t Database::Row::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
  const unsigned char* const bytes = sqlite3_column_text(statement_, column);
  return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::string& path, Use use, Notify notify)
    : path_(path), notify_(std::move(notify)) {
  // Even a reader may have to roll back the write of a process that was killed.
  open(SQLITE_OPEN_READWRITE | (use == Use::read ? 0 : SQLITE_OPEN_CREATE),
       use != Use::write_without_locks);
  const int cause = use == Use::write_without_locks ? 0 : why_no_locks(path);
  if (cause != 0 && use == Use::write) {
    throw InputError({.message = fmt::format(
                          "{}: this file system has no working locks ({}), as is common on Lustre "
                          "and NFS",
                          printable(path), std::generic_category().message(cause)),
                      .settings = {Setting::locks}});
  }
  // Without locks, a write that is under way looks like one that was killed, and must be left
  // alone.
  if (cause != 0) open(SQLITE_OPEN_READONLY, /*with_locks=*/false);
  run("PRAGMA trusted_schema = OFF");
}

void Database::open(int flags, bool with_locks) {
  // SQLite gives a meaning of its own to names such as ":memory:".
  const std::string plain = path_.starts_with('/') ? path_ : "./" + path_;
  sqlite3* connection = nullptr;
  const int code =
      sqlite3_open_v2(plain.c_str(), &connection, flags, with_locks ? nullptr : "unix-none");
  connection_.reset(connection);
  check(code);
  sqlite3_busy_timeout(connection, static_cast<int>(kQuietWait.count()));
}

/// Tries again while another process holds the file's lock. Returns the last try's code.
int Database::patiently(const std::function<int()>& attempt) {
  const auto start = std::chrono::steady_clock::now();
  int code = attempt();
  if (code == SQLITE_BUSY && notify_)
    notify_(
        {printable(path_) + ": waiting for another process to unlock it, for a minute at most"});
  while (code == SQLITE_BUSY && std::chrono::steady_clock::now() - start < std::chrono::minutes(1))
    code = attempt();
  return code;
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
  if (sqlite3_extended_errcode(connection_.get()) == SQLITE_READONLY_ROLLBACK) {
    throw std::invalid_argument(file +
                                ": a write to this ledger is under way or was cut short; let its "
                                "count end, or run that again");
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
    check(patiently([&] {
      return sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr);
    }));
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
  // A statement takes its locks in its first step.
  int code = patiently([&] { return sqlite3_step(running.get()); });
  for (; code == SQLITE_ROW; code = sqlite3_step(running.get())) {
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
