// Takes the place of database.cpp in a build without SQLite. No database can be opened, so the
// other functions are never reached.
#include <stdexcept>

#include "queens/ledger/database.hpp"

namespace queens::counting {
namespace {

[[noreturn]] void refuse_ledgers() {
  throw std::runtime_error("this program was built without SQLite, which ledgers need");
}

}  // namespace

Database::Database(const std::string& /*path*/, Use /*use*/, Notify /*notify*/) {
  refuse_ledgers();
}

int Database::run(const std::string& /*sql*/, const std::vector<Value>& /*values*/,
                  const std::function<void(const Row&)>& /*each*/) {
  refuse_ledgers();
}

std::int64_t Database::number(const std::string& sql, const std::vector<Value>& values) {
  return run(sql, values);
}

void Database::transaction(const std::function<void()>& /*body*/) { refuse_ledgers(); }
void Database::Close::operator()(sqlite3* /*connection*/) const {}
void Database::Close::operator()(sqlite3_stmt* /*statement*/) const {}
std::int64_t Database::Row::number(int /*column*/) const { refuse_ledgers(); }
std::string Database::Row::text(int /*column*/) const { refuse_ledgers(); }

}  // namespace queens::counting
