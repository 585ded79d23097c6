#include "base/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace xorjudge {

Database::Database(fs::path file, const Strings& migrations)
    : file_(std::move(file)), connection_(nullptr, sqlite3_close) {
    fs::create_directories(file_.parent_path());
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(file_.c_str(), &opened);
    connection_.reset(opened);
    if (status != SQLITE_OK) fail();
    sqlite3_busy_timeout(opened, 10'000);

    const auto version = [&] {
        return static_cast<std::size_t>(std::get<std::int64_t>(query("PRAGMA user_version").at(0).at(0)));
    };
    if (version() == migrations.size()) return;
    execute("BEGIN IMMEDIATE");  // and only then ask again: another process may be doing the same
    if (version() > migrations.size())
        throw UsageError(fmt::format("{} was written by a newer xorjudge; upgrade this one", file_.string()));
    for (std::size_t step = version(); step < migrations.size(); ++step) execute(migrations[step]);
    execute(fmt::format("PRAGMA user_version = {}; COMMIT", migrations.size()));
}

void Database::fail() const {
    const std::string message = fmt::format("cannot use {}: {}", file_.string(), sqlite3_errmsg(connection_.get()));
    // A quota or a limit on the size of files shows as a failed write.
    const int code = sqlite3_extended_errcode(connection_.get());
    if (code == SQLITE_FULL || code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE) throw DiskFull(message);
    throw InternalError(message);
}

void Database::transaction(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);  // SQLite may have done it already
        throw;
    }
}

void Database::execute(const std::string& script) {
    if (sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

std::vector<SqlRow> Database::query(const std::string& sql, const SqlRow& parameters) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) fail();
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    int index = 0;
    for (const SqlValue& parameter : parameters) {
        ++index;
        if (const auto* integer = std::get_if<std::int64_t>(&parameter)) sqlite3_bind_int64(statement, index, *integer);
        if (const auto* real = std::get_if<double>(&parameter)) sqlite3_bind_double(statement, index, *real);
        if (const auto* text = std::get_if<std::string>(&parameter))
            sqlite3_bind_text64(statement, index, text->data(), text->size(), nullptr, SQLITE_UTF8);
    }
    std::vector<SqlRow> rows;
    for (int status = 0; (status = sqlite3_step(statement)) != SQLITE_DONE;) {
        if (status != SQLITE_ROW) fail();
        SqlRow& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            switch (sqlite3_column_type(statement, column)) {
                case SQLITE_NULL: row.emplace_back(); break;
                case SQLITE_INTEGER: row.emplace_back(std::int64_t{sqlite3_column_int64(statement, column)}); break;
                case SQLITE_FLOAT: row.emplace_back(sqlite3_column_double(statement, column)); break;
                default: {
                    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
                    row.emplace_back(std::string(bytes, bytes + sqlite3_column_bytes(statement, column)));
                }
            }
        }
    }
    return rows;
}

}  // namespace xorjudge
