// An SQLite database that several processes may use at once. Every failure is an InternalError that names the
// file.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "base/errors.hpp"
#include "base/text.hpp"

struct sqlite3;

namespace xorjudge {

using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string>;
using SqlRow = std::vector<SqlValue>;

struct DiskFull : InternalError {
    using InternalError::InternalError;
};

// One connection to a database. One thread at a time may use it.
class Database {
public:
    // `migrations[v]` takes the schema from version v to v + 1. A newer database is refused, and left as it is.
    Database(fs::path file, const Strings& migrations);

    // A string may hold any bytes.
    std::vector<SqlRow> query(const std::string& sql, const SqlRow& parameters = {});
    // All of `work` takes effect, or none.
    void transaction(const std::function<void()>& work);

private:
    void execute(const std::string& script);
    [[noreturn]] void fail() const;

    fs::path file_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace xorjudge
