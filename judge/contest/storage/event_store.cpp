#include "contest/storage/event_store.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include "contest/storage/event_format.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* schema_version_1 = R"(
CREATE TABLE log (place INTEGER PRIMARY KEY, time INTEGER NOT NULL, actor TEXT NOT NULL, kind TEXT NOT NULL, data TEXT NOT NULL);
CREATE TRIGGER log_is_not_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TRIGGER log_is_not_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TABLE sources (submission INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL, UNIQUE (submission, name));
CREATE TABLE reports (submission INTEGER NOT NULL, round INTEGER NOT NULL, report TEXT NOT NULL, UNIQUE (submission, round));
CREATE TABLE passwords (username TEXT PRIMARY KEY, hash TEXT NOT NULL, filed_hash TEXT NOT NULL, file_digest TEXT NOT NULL);
CREATE TABLE sessions (digest TEXT PRIMARY KEY, username TEXT NOT NULL);
)";

// Version 1 did not add up the subtasks of results from before a problem's points were edited. Scoreboards that were
// finalized that way must not change, so each such result gets a subtasks digest ("layout") that no other result has.
constexpr const char* migration_to_version_2 = R"(
DROP TRIGGER log_is_not_changed;
WITH finalized AS (SELECT max(place) AS place FROM log WHERE kind = 'finalize'),
     problems AS (SELECT data FROM log WHERE kind = 'problems' AND place < (SELECT place FROM finalized)
                  ORDER BY place DESC LIMIT 1),
     layouts AS (SELECT json_extract(value, '$.id') AS problem, json_extract(value, '$.layout') AS layout
                 FROM problems, json_each(problems.data, '$.list')),
     submitted AS (SELECT row_number() OVER (ORDER BY place) AS id, json_extract(data, '$.problem') AS problem
                   FROM log WHERE kind = 'submission')
UPDATE log SET data = json_set(data, '$.layout', json_extract(data, '$.layout') || '-' || place)
WHERE place IN (SELECT place FROM log CROSS JOIN submitted ON id = json_extract(data, '$.submission') JOIN layouts USING (problem)
                WHERE kind = 'result' AND place < (SELECT place FROM finalized) AND json_extract(data, '$.layout') != layout);
CREATE TRIGGER log_is_not_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
)";

constexpr const char* migration_to_version_3 = "CREATE TABLE printouts (job INTEGER PRIMARY KEY, text TEXT NOT NULL)";

// An explanation can be found again, so a new one replaces the submission's earlier one.
constexpr const char* migration_to_version_4 = R"(
CREATE TABLE explanations (submission INTEGER NOT NULL UNIQUE, round INTEGER NOT NULL, version TEXT NOT NULL, report TEXT NOT NULL);
CREATE TABLE counterexamples (problem TEXT NOT NULL, version TEXT NOT NULL, input TEXT NOT NULL, settings_from TEXT NOT NULL, UNIQUE (problem, version, input));
)";

const std::string& text_column(const SqlRow& row, std::size_t column) {
    return std::get<std::string>(row.at(column));
}

LogRow to_log_row(const SqlRow& row) {
    return {text_column(row, 0), text_column(row, 1), Time(Millis(std::get<std::int64_t>(row.at(2)))),
            text_column(row, 3)};
}

LoggedEvent parse_log_row(const LogRow& row) try {
    return {from_stored({row.kind, Json::parse(row.data)}), row.time, row.actor};
} catch (const std::exception& error) {
    throw InternalError(fmt::format("the contest's event '{}' cannot be read: {}", row.kind, error.what()));
}

std::int64_t sql_integer(std::size_t id) {
    return static_cast<std::int64_t>(id);
}

}  // namespace

fs::path database_path(const fs::path& folder) {
    return folder / "contest.sqlite";
}

fs::path rescued_database_path(const fs::path& folder) {
    return folder / "contest-rescued.sqlite";
}

bool has_database(const fs::path& folder) {
    return fs::exists(database_path(folder)) || fs::exists(rescued_database_path(folder));
}

Database open_database(const fs::path& folder) {
    if (const fs::path rescued = rescued_database_path(folder); fs::exists(rescued)) {
        if (fs::exists(database_path(folder)))
            throw UsageError(fmt::format(
                "contest.sqlite was replaced or damaged while it was served, and the server saved its data. To use "
                "that data, run `judge contest restore {} {}`; otherwise move that file away",
                folder.string(), rescued.string()));
        for (const char* suffix : {"-wal", "-shm"}) fs::remove(database_path(folder) += suffix);
        fs::rename(rescued, database_path(folder));
    }
    create_file(database_path(folder), "", 0600);
    Database database(database_path(folder),
                      {schema_version_1, migration_to_version_2, migration_to_version_3, migration_to_version_4});
    database.query("PRAGMA journal_mode = WAL");
    database.query("PRAGMA synchronous = FULL");
    return database;
}

Descriptor lock_contest(const fs::path& folder) {
    Descriptor lock = open_file(folder, O_RDONLY | O_DIRECTORY);
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) throw_system_error("lock " + folder.string());
    throw UsageError(fmt::format("another server is already running on {}; stop it first", folder.string()));
}

EventStore::EventStore(const fs::path& folder)
    : folder_(folder),
      database_(open_database(folder)),
      read_connection_(open_database(folder)),
      open_folder_(open_file(folder, O_RDONLY | O_DIRECTORY)) {
    // SQLite opens its other two files at the first read.
    for (Database* connection : {&database_, &read_connection_}) connection->query("SELECT 1 FROM log LIMIT 1");
    opened_inodes_ = file_inodes();
}

std::vector<std::uint64_t> EventStore::file_inodes() const {
    std::vector<std::uint64_t> ids;
    for (const char* name : {"contest.sqlite", "contest.sqlite-wal", "contest.sqlite-shm"}) {
        struct stat status {};
        ids.push_back(::fstatat(open_folder_.get(), name, &status, 0) == 0 ? status.st_ino : 0);
    }
    return ids;
}

void EventStore::rescue() {
    fs::create_directories(folder_);
    const TemporaryFolder scratch(folder_);
    copy_to(scratch.path() / "copy");
    fs::rename(scratch.path() / "copy", rescued_database_path(folder_));
}

void EventStore::mark_as_backup() {
    database_.transaction([&] {
        database_.query("DELETE FROM sessions");
        insert({BackupMade{}, wall_clock()});
    });
}

void EventStore::check_integrity() {
    const std::string finding = text_column(database_.query("PRAGMA quick_check(1)").at(0), 0);
    if (finding != "ok") throw InternalError(finding);
}

void EventStore::replay(const std::function<void(const LoggedEvent&)>& callback) const {
    for (std::int64_t last_place = 0;;) {
        const std::vector<LoggedEvent> events = read_events(last_place, 1000);
        if (events.empty()) return;
        std::ranges::for_each(events, callback);
    }
}

std::vector<LoggedEvent> EventStore::read_events(std::int64_t& last_place, std::size_t max_count) const {
    const std::vector<SqlRow> rows =
        read("SELECT kind, data, time, actor, place FROM log WHERE place > ? ORDER BY place LIMIT ?",
             {last_place, sql_integer(max_count)});
    std::vector<LoggedEvent> events;
    events.reserve(rows.size());
    for (const SqlRow& row : rows) events.push_back(parse_log_row(to_log_row(row)));
    if (!rows.empty()) last_place = std::get<std::int64_t>(rows.back().back());
    return events;
}

std::vector<SqlRow> EventStore::read(const std::string& sql, const SqlRow& parameters) const {
    const std::lock_guard lock(read_mutex_);
    return read_connection_.query(sql, parameters);
}

std::vector<LogRow> EventStore::recent_actions(std::size_t max_count) const {
    // The log is searched a part at a time, so that other readers need not wait long for the connection.
    constexpr std::int64_t part_size = 5000;
    std::vector<LogRow> actions;
    auto last = std::get<std::int64_t>(read("SELECT coalesce(max(place), 0) FROM log", {}).at(0).at(0));
    for (; last > 0 && actions.size() < max_count; last -= part_size) {
        for (const SqlRow& row :
             read("SELECT kind, data, time, actor FROM log WHERE place > ? AND place <= ? AND kind "
                  "NOT IN (?, ?, ?, ?, ?, ?) ORDER BY place DESC LIMIT ?",
                  {last - part_size, last, to_stored(SubmissionReceived{}).kind, to_stored(SubmissionJudged{}).kind,
                   to_stored(SubmissionRepeated{}).kind, to_stored(ClockTicked{}).kind, to_stored(HintRevealed{}).kind,
                   to_stored(EditorialRead{}).kind, sql_integer(max_count - actions.size())}))
            actions.push_back(to_log_row(row));
    }
    return actions;
}

void EventStore::insert(const LoggedEvent& logged) {
    const StoredEvent stored = to_stored(logged.event);
    const LogRow row{stored.kind, dump_json(stored.data), logged.time, logged.actor};
    parse_log_row(row);  // An event that cannot be read back, such as a score that is not a number, must not be stored.
    database_.query("INSERT INTO log (kind, data, time, actor) VALUES (?, ?, ?, ?)",
                    {row.kind, row.data, to_stored(row.time), row.actor});
}

void EventStore::append(const std::vector<LoggedEvent>& events) {
    database_.transaction([&] {
        for (const LoggedEvent& logged : events) insert(logged);
    });
}

void EventStore::append_submission(const LoggedEvent& logged, std::size_t id, const Files& files) {
    database_.transaction([&] {
        insert(logged);
        for (const File& file : files)
            database_.query("INSERT INTO sources VALUES (?, ?, CAST(? AS BLOB))",
                            {sql_integer(id), file.name, file.content.text()});
    });
}

void EventStore::append_result(const LoggedEvent& logged, const Json& report) {
    database_.transaction([&] {
        insert(logged);
        const auto& judged = std::get<SubmissionJudged>(logged.event);
        database_.query("INSERT INTO reports VALUES (?, ?, ?)",
                        {sql_integer(judged.submission), std::int64_t{judged.result.round}, dump_json(report)});
    });
}

void EventStore::append_print_job(const LoggedEvent& logged, std::size_t id, const std::string& text) {
    database_.transaction([&] {
        insert(logged);
        database_.query("INSERT INTO printouts VALUES (?, ?)", {sql_integer(id), text});
    });
}

std::string EventStore::read_printout(std::size_t job) const {
    return text_column(read("SELECT text FROM printouts WHERE job = ?", {sql_integer(job)}).at(0), 0);
}

void EventStore::store_explanation(const ExplanationKey& key, const Json& report,
                                   const std::optional<StoredCounterexample>& counterexample) {
    database_.transaction([&] {
        database_.query("INSERT OR REPLACE INTO explanations VALUES (?, ?, ?, ?)",
                        {sql_integer(key.submission), std::int64_t{key.round}, key.version, dump_json(report)});
        if (!counterexample) return;
        const auto& [problem, version, input, settings_from] = *counterexample;
        database_.query("DELETE FROM counterexamples WHERE problem = ? AND version != ?", {problem, version});
        database_.query("INSERT OR IGNORE INTO counterexamples VALUES (?, ?, ?, ?)",
                        {problem, version, input, settings_from});
    });
}

std::optional<Json> EventStore::read_explanation(const ExplanationKey& key) const {
    const auto rows = read("SELECT report FROM explanations WHERE submission = ? AND round = ? AND version = ?",
                           {sql_integer(key.submission), std::int64_t{key.round}, key.version});
    if (rows.empty()) return std::nullopt;
    return Json::parse(text_column(rows.front(), 0));
}

std::optional<Json> EventStore::read_explanation_by_problem_version(const ExplanationKey& key) const {
    const auto rows =
        read("SELECT report FROM explanations WHERE submission = ? AND round = ? AND instr(version, ?) = 1",
             {sql_integer(key.submission), std::int64_t{key.round}, key.version + "/"});
    if (rows.empty()) return std::nullopt;
    return Json::parse(text_column(rows.front(), 0));
}

std::vector<StoredCounterexample> EventStore::read_counterexamples(const std::string& problem,
                                                                   const std::string& version,
                                                                   std::size_t max_count) const {
    std::vector<StoredCounterexample> found;
    for (const SqlRow& row : read("SELECT input, settings_from FROM counterexamples WHERE problem = ? AND version = ? "
                                  "ORDER BY rowid LIMIT ?",
                                  {problem, version, sql_integer(max_count)}))
        found.push_back({problem, version, text_column(row, 0), text_column(row, 1)});
    return found;
}

Files EventStore::read_sources(std::size_t submission) const {
    Files files;
    for (const SqlRow& row :
         read("SELECT name, bytes FROM sources WHERE submission = ? ORDER BY rowid", {sql_integer(submission)}))
        files.push_back({text_column(row, 0), Content::from_string(text_column(row, 1))});
    return files;
}

std::map<std::string, Bytes> EventStore::read_source_sizes(std::size_t submission) const {
    std::map<std::string, Bytes> sizes;
    for (const SqlRow& row :
         read("SELECT name, length(bytes) FROM sources WHERE submission = ?", {sql_integer(submission)}))
        sizes[text_column(row, 0)] = Bytes{static_cast<std::uint64_t>(std::get<std::int64_t>(row.at(1)))};
    return sizes;
}

Json EventStore::read_report(std::size_t submission, int round) const {
    const auto rows = read("SELECT report FROM reports WHERE submission = ? AND round = ?",
                           {sql_integer(submission), std::int64_t{round}});
    return Json::parse(text_column(rows.at(0), 0));
}

void EventStore::copy_to(const fs::path& file) const {
    if (!create_file(file, "", 0600)) throw UsageError(file.string() + " exists; name a new file");
    try {
        read("VACUUM INTO ?", {fs::absolute(file).string()});
        check_syscall(::fsync(open_file(file).get()), "write " + file.string());
    } catch (const InternalError&) {
        fs::remove(file);
        throw;
    }
}

}  // namespace xorjudge::contest
