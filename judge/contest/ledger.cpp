#include "contest/ledger.hpp"

#include <unistd.h>
#include "base/files.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* first_schema = R"(
CREATE TABLE log (place INTEGER PRIMARY KEY, time INTEGER NOT NULL, actor TEXT NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL);
CREATE TRIGGER log_is_not_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_is_not_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TABLE sources (submission INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL, UNIQUE (submission, name));
CREATE TABLE reports (submission INTEGER NOT NULL, round INTEGER NOT NULL, report TEXT NOT NULL, UNIQUE (submission, round));
CREATE TABLE passwords (username TEXT PRIMARY KEY, hash TEXT NOT NULL, filed_hash TEXT NOT NULL, file_digest TEXT NOT NULL);
CREATE TABLE sessions (digest TEXT PRIMARY KEY, username TEXT NOT NULL);
)";

const std::string& text_in(const Row& row, std::size_t column) {
    return std::get<std::string>(row.at(column));
}

Entry entry_in(const Row& row) {
    return {text_in(row, 0), Json::parse(text_in(row, 1)), Time(Span(std::get<std::int64_t>(row.at(2)))),
            text_in(row, 3)};
}

std::int64_t key_of(std::size_t id) {
    return static_cast<std::int64_t>(id);
}

}  // namespace

fs::path database_in(const fs::path& folder) {
    return folder / "contest.sqlite";
}

Database open_database(const fs::path& folder) {
    create_file(database_in(folder), "", 0600);
    Database database(database_in(folder), {first_schema});
    database.query("PRAGMA journal_mode = WAL");
    database.query("PRAGMA synchronous = FULL");
    return database;
}

void Ledger::replay(const std::function<void(const Entry&)>& take) {
    for (Field last = std::int64_t{0};;) {
        const std::vector<Row> rows = database_.query(
            "SELECT kind, data, time, actor, place FROM log WHERE place > ? ORDER BY place LIMIT 1000", {last});
        if (rows.empty()) return;
        for (const Row& row : rows) take(entry_in(row));
        last = rows.back().back();
    }
}

std::vector<Entry> Ledger::actions(std::size_t most) {
    std::vector<Entry> entries;
    for (const Row& row : database_.query("SELECT kind, data, time, actor FROM log WHERE kind NOT IN ('submission', "
                                          "'result', 'clock') ORDER BY place DESC LIMIT ?",
                                          {key_of(most)}))
        entries.push_back(entry_in(row));
    return entries;
}

void Ledger::insert(const Entry& entry) {
    database_.query("INSERT INTO log (kind, data, time, actor) VALUES (?, ?, ?, ?)",
                    {entry.kind, dumped(entry.data), stored(entry.time), entry.actor});
}

void Ledger::append(const std::vector<Entry>& entries) {
    database_.transact([&] {
        for (const Entry& entry : entries) insert(entry);
    });
}

void Ledger::append_submission(const Entry& entry, std::size_t id, const Files& files) {
    database_.transact([&] {
        insert(entry);
        for (const File& file : files)
            database_.query("INSERT INTO sources VALUES (?, ?, CAST(? AS BLOB))",
                            {key_of(id), file.name, file.content.text()});
    });
}

void Ledger::append_result(const Entry& entry, const Json& report) {
    database_.transact([&] {
        insert(entry);
        database_.query("INSERT INTO reports VALUES (?, ?, ?)",
                        {entry.data.at("submission").get<std::int64_t>(), entry.data.at("round").get<std::int64_t>(),
                         dumped(report)});
    });
}

Files Ledger::files_of(std::size_t submission) {
    Files files;
    for (const Row& row :
         database_.query("SELECT name, bytes FROM sources WHERE submission = ? ORDER BY rowid", {key_of(submission)}))
        files.push_back({text_in(row, 0), Content::of(text_in(row, 1))});
    return files;
}

Json Ledger::report_on(std::size_t submission, int round) {
    const auto rows = database_.query("SELECT report FROM reports WHERE submission = ? AND round = ?",
                                      {key_of(submission), std::int64_t{round}});
    return Json::parse(text_in(rows.at(0), 0));
}

void Ledger::copy_to(const fs::path& file) {
    if (!create_file(file, "", 0600)) throw UsageError(file.string() + " exists; name a new file");
    try {
        database_.query("VACUUM INTO ?", {fs::absolute(file).string()});
        checked(::fsync(open_file(file).get()), "write " + file.string());
    } catch (const Fault&) {
        fs::remove(file);
        throw;
    }
}

}  // namespace xorjudge::contest
