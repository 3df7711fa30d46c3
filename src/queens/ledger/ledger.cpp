#include "queens/ledger/ledger.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "base/digest.hpp"
#include "queens/ledger/build.hpp"
#include "text/strings.hpp"

namespace queens::counting {
namespace {

constexpr int kVersion = 1;
constexpr std::string_view kMark = "NQue";  // The application id.

[[noreturn]] void refuse(const std::string& path, std::string_view cause) {
  throw std::invalid_argument(fmt::format("{}: {}", printable(path), cause));
}

/// Looks at the first bytes itself, so that SQLite never touches anything else.
std::string vetted(const std::string& path, bool may_be_new) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (path.empty() || path == "-") refuse(path, "a ledger must be a file with a name");
  if (!fs::exists(status)) {
    if (!may_be_new) refuse(path, "it can't be read: " + error.message());
    return path;
  }
  if (!fs::is_regular_file(status)) refuse(path, "this is not a regular file, so it is no ledger");
  std::ifstream file(path, std::ios::binary);
  if (!file) refuse(path, "it can't be read: " + std::generic_category().message(errno));
  std::string start(100, '\0');
  file.read(start.data(), std::ssize(start));
  if (file.gcount() == 0 && may_be_new) return path;
  if (!start.starts_with("SQLite format 3") || start.substr(68, 4) != kMark) {
    refuse(path, "this is not a ledger, or it is cut short; it is left as it is");
  }
  return path;
}

std::optional<Count> parse_count(std::string_view text) {
  if (!is_digits(text) || text.size() > 30) return std::nullopt;
  Count count = 0;
  for (const char digit : text) count = (10 * count) + (digit - '0');
  return count;
}

}  // namespace

Ledger::Ledger(const std::string& path) : path_(path), database_(vetted(path, false), false) {
  read_heading();
}

Ledger::Ledger(const std::string& path, const Plan& plan)
    : path_(path), database_(vetted(path, true), true) {
  const auto is_new = [&] { return database_.number("SELECT count(*) FROM sqlite_master") == 0; };
  if (is_new()) {
    database_.transaction([&] {
      if (is_new()) create(plan);  // Another process may have been quicker.
    });
  }
  read_heading();
  require_plan(plan);
}

void Ledger::create(const Plan& plan) {
  std::int64_t id = 0;
  for (const char byte : kMark) id = (id << 8) + byte;
  database_.run(fmt::format("PRAGMA application_id = {}", id));
  database_.run(fmt::format("PRAGMA user_version = {}", kVersion));
  for (const char* const table :
       {"board (n INTEGER NOT NULL, plan TEXT NOT NULL, units INTEGER NOT NULL, batch_size INTEGER "
        "NOT NULL)",
        "shards (part INTEGER, parts INTEGER, UNIQUE (part, parts))",
        "sources (id INTEGER PRIMARY KEY, build TEXT, device TEXT, UNIQUE (build, device))",
        "batches (batch INTEGER PRIMARY KEY, subtotal TEXT, witness TEXT, source INTEGER, checksum "
        "TEXT)",
        "damaged (batch, subtotal, witness, source, checksum)"}) {
    database_.run(fmt::format("CREATE TABLE {}", table));
  }
  database_.run("INSERT INTO board VALUES (?, ?, ?, ?)",
                {plan.n(), plan.identity(), static_cast<std::int64_t>(plan.units()),
                 static_cast<std::int64_t>(plan.batch_size())});
}

void Ledger::read_heading() {
  const std::int64_t version = database_.number("PRAGMA user_version");
  if (version > kVersion) {
    refuse(path_,
           fmt::format("this ledger has version {}, from a newer release; this one reads up to {}",
                       version, kVersion));
  }
  bool whole = version == kVersion;
  database_.run("PRAGMA quick_check(1)", {},
                [&](const Database::Row& row) { whole = whole && row.text(0) == "ok"; });
  database_.run("SELECT n, plan FROM board", {}, [&](const Database::Row& row) {
    whole = whole && n_ == 0 && row.number(0) >= 1 && row.number(0) <= kMaxSize;
    n_ = static_cast<int>(row.number(0));
    identity_ = row.text(1);
  });
  if (!whole || n_ == 0) refuse(path_, "the ledger is damaged or cut short, and is left as it is");
}

void Ledger::require_plan(const Plan& plan) const {
  if (n_ != plan.n())
    refuse(path_, fmt::format("this ledger is for n = {}, not n = {}", n_, plan.n()));
  if (identity_ != plan.identity()) {
    refuse(path_,
           fmt::format("this ledger follows the work plan {}, which this release does not know",
                       quote(identity_)));
  }
}

std::string Ledger::checksum(std::int64_t batch, const std::string& subtotal,
                             const std::string& witness, const std::string& build,
                             const std::string& device) const {
  const std::string line =
      fmt::format("{}|{}|{}|{}|{}|{}", identity_, batch, subtotal, witness, build, device);
  return fmt::format("{:016x}", Digest().add(line).value());
}

Ledger::Contents Ledger::read(const Plan& plan) {
  Contents contents;
  database_.run(
      "SELECT batch, subtotal, witness, build, device, checksum FROM batches "
      "LEFT JOIN sources ON source = id ORDER BY batch",
      {}, [&](const Database::Row& row) {
        const std::int64_t batch = row.number(0);
        const std::optional<Count> subtotal = parse_count(row.text(1));
        const std::optional<Count> witness = parse_count(row.text(2));
        if (batch < 0 || std::cmp_greater_equal(batch, plan.batches()) || !subtotal || !witness ||
            row.text(5) != checksum(batch, row.text(1), row.text(2), row.text(3), row.text(4))) {
          contents.damaged.push_back(batch);
        } else {
          contents.sound.push_back(
              {static_cast<std::uint64_t>(batch), *subtotal, *witness, printable(row.text(4))});
        }
      });
  return contents;
}

std::vector<Shard> Ledger::shards() {
  std::vector<Shard> found;
  database_.run(
      "SELECT part, parts FROM shards WHERE part BETWEEN 1 AND parts AND parts <= 1000000", {},
      [&](const Database::Row& row) {
        found.push_back(
            {static_cast<std::uint32_t>(row.number(0)), static_cast<std::uint32_t>(row.number(1))});
      });
  return found;
}

void Ledger::begin(Shard shard, std::span<const std::int64_t> damaged) {
  database_.transaction([&] {
    database_.run("INSERT OR REPLACE INTO shards VALUES (?, ?)",
                  {std::int64_t{shard.index}, std::int64_t{shard.of}});
    for (const std::int64_t batch : damaged) {
      database_.run("INSERT INTO damaged SELECT * FROM batches WHERE batch = ?", {batch});
      database_.run("DELETE FROM batches WHERE batch = ?", {batch});
    }
  });
}

std::size_t Ledger::record(std::span<const BatchResult> results) {
  const std::string build = build_name();
  std::size_t repeats = 0;
  database_.transaction([&] {
    for (const BatchResult& result : results) {
      const auto batch = static_cast<std::int64_t>(result.batch);
      const std::string subtotal = to_string(result.subtotal);
      const std::string witness = to_string(result.witness);
      database_.run("INSERT OR IGNORE INTO sources (build, device) VALUES (?, ?)",
                    {build, result.device});
      if (database_.run(
              "INSERT OR IGNORE INTO batches SELECT ?, ?, ?, id, ? FROM sources WHERE build = ? "
              "AND device = ?",
              {batch, subtotal, witness, checksum(batch, subtotal, witness, build, result.device),
               build, result.device}) == 1) {
        continue;
      }
      ++repeats;
      if (database_.number("SELECT subtotal = ? AND witness = ? FROM batches WHERE batch = ?",
                           {subtotal, witness, batch}) != 1) {
        throw SelfCheckError(
            fmt::format("{}: batch {} came to {} here, but another process recorded something else",
                        printable(path_), batch, subtotal));
      }
    }
  });
  return repeats;
}

}  // namespace queens::counting
