#include "practice/progress_store.hpp"

#include "base/files.hpp"
#include "base/hash.hpp"
#include "formats/package.hpp"
#include "problem/scoring/scoring.hpp"
#include "report/judgement_text.hpp"

namespace xorjudge::practice {
namespace {

// Never change a released schema: add a migration after it instead. Times are milliseconds since 1970.
constexpr const char* progress_schema_version_1 = R"(
        CREATE TABLE attempts (problem TEXT NOT NULL, at INTEGER NOT NULL, language TEXT NOT NULL,
                               verdict TEXT NOT NULL, solved INTEGER NOT NULL, score REAL, cpu_us INTEGER NOT NULL);
        CREATE TABLE hints (problem TEXT PRIMARY KEY, seen INTEGER NOT NULL);
        CREATE TABLE starts (file TEXT PRIMARY KEY, problem TEXT NOT NULL, language TEXT NOT NULL, at INTEGER NOT NULL);
    )";

// `solved` is set for any accepted attempt with full points, and `samples_only` says whether the package had only
// samples. Only the package can tell that of an older attempt, so it is NULL until classify_old_attempts() has looked.
constexpr const char* progress_schema_version_2 = R"(
        ALTER TABLE attempts ADD samples_only INTEGER;
        UPDATE attempts SET samples_only = 0 WHERE NOT solved OR problem NOT LIKE '/%';
        CREATE TABLE identities (problem TEXT PRIMARY KEY, name TEXT NOT NULL, tests TEXT NOT NULL);
    )";

// An older attempt at a package that is gone is taken to be on samples if the solution was started beside the package,
// which is what an import does.
constexpr const char* progress_by_problem_query = R"(
        WITH imported AS (SELECT problem FROM starts WHERE instr(file, problem || '.') = 1)
        SELECT problem, count(*), max(score), min(CASE WHEN solved AND NOT on_samples THEN cpu_us END),
               max(solved AND on_samples), coalesce(max(CASE WHEN solved THEN at END), 0)
        FROM (SELECT *, coalesce(samples_only, problem IN imported) AS on_samples FROM attempts) GROUP BY problem
    )";

// Nothing if the package is gone. A zip is taken to be a whole problem.
std::optional<bool> package_has_only_samples(const fs::path& package) try {
    if (file_exists(package)) return false;
    if (!folder_exists(package)) return std::nullopt;
    return has_only_samples(formats::read_package(package, {.keeps_unknown_checker = true}));
} catch (const std::runtime_error&) {
    const bool is_imported = path_exists(package / "data/sample") && !path_exists(package / "generators");
    return is_imported && !path_exists(package / "data/secret");
}

ProblemIdentity identity_from_row(const SqlRow& row) {
    return {.name = std::get<std::string>(row[0]), .tests = split_words(std::get<std::string>(row[1]))};
}

std::int64_t now_in_milliseconds() {
    return std::chrono::floor<Timestamp::duration>(std::chrono::system_clock::now()).time_since_epoch().count();
}

}  // namespace

std::string make_problem_key(const fs::path& package, const fs::path& bundled_folder) {
    const fs::path real = fs::canonical(package);
    std::error_code missing;
    return fs::equivalent(real.parent_path(), bundled_folder / "problems", missing) ? real.filename() : real;
}

std::string problem_file_name(const std::string& problem_key) {
    const std::string name = fs::path(problem_key).filename();
    return name == problem_key ? name : name.substr(0, 60) + "-" + compute_digest(problem_key).substr(0, 8);
}

ProgressStore::ProgressStore(const fs::path& data_folder)
    : database_(data_folder / "progress.sqlite", {progress_schema_version_1, progress_schema_version_2}) {
    classify_old_attempts();
}

void ProgressStore::classify_old_attempts() {
    for (const SqlRow& row : database_.query("SELECT DISTINCT problem FROM attempts WHERE samples_only IS NULL")) {
        if (const std::optional<bool> samples_only = package_has_only_samples(std::get<std::string>(row[0]))) {
            database_.query("UPDATE attempts SET samples_only = ? WHERE problem = ? AND samples_only IS NULL",
                            {std::int64_t{*samples_only}, row[0]});
        }
    }
}

void ProgressStore::record_attempt(const std::string& problem, const engine::JudgedSubmission& judged) {
    const Judgement& judgement = judged.judgement;
    const bool solved = has_full_points(judged.prepared.problem, judgement);
    database_.query(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {problem, now_in_milliseconds(), judged.language.id, std::string(to_string(judgement.verdict)),
         std::int64_t{solved}, judgement.score ? SqlValue(*judgement.score) : SqlValue(),
         report::peak_usage(judgement.cases).cpu.count(), std::int64_t{has_only_samples(judged.prepared.problem)}});
}

ProgressByProblem ProgressStore::by_problem() {
    ProgressByProblem by_problem;
    for (const SqlRow& row : database_.query(progress_by_problem_query)) {
        ProblemProgress& entry = by_problem[std::get<std::string>(row[0])];
        entry.attempts = std::get<std::int64_t>(row[1]);
        if (const auto* score = std::get_if<double>(&row[2])) entry.best_score = *score;
        if (const auto* time = std::get_if<std::int64_t>(&row[3])) entry.best_time = Duration(*time);
        entry.solved = entry.best_time.has_value();
        entry.has_passed_samples = std::get<std::int64_t>(row[4]) != 0;
        entry.last_solved = Timestamp(Timestamp::duration(std::get<std::int64_t>(row[5])));
    }
    for (const SqlRow& row : database_.query("SELECT problem, seen FROM hints"))
        by_problem[std::get<std::string>(row[0])].hints_seen = std::get<std::int64_t>(row[1]);
    return by_problem;
}

AttemptsByDate ProgressStore::attempts_by_date() {
    AttemptsByDate days;
    for (const SqlRow& row :
         database_.query("SELECT date(at / 1000, 'unixepoch', 'localtime'), count(*) FROM attempts GROUP BY 1"))
        days[std::get<std::string>(row[0])] = std::get<std::int64_t>(row[1]);
    return days;
}

std::string ProgressStore::last_language(const std::string& problem) {
    const auto rows = database_.query(
        "SELECT language FROM (SELECT problem, language, at FROM attempts UNION ALL "
        "SELECT problem, language, at FROM starts) ORDER BY problem = ? DESC, at DESC LIMIT 1",
        {problem});
    return rows.empty() ? "" : std::get<std::string>(rows.front().at(0));
}

std::size_t ProgressStore::reveal_hint(const std::string& problem, std::size_t count) {
    const auto rows = database_.query(
        "INSERT INTO hints VALUES (?, 1) ON CONFLICT DO UPDATE SET seen = min(seen + 1, ?) RETURNING seen",
        {problem, static_cast<std::int64_t>(count)});
    return static_cast<std::size_t>(std::get<std::int64_t>(rows.at(0).at(0)));
}

void ProgressStore::record_start(const SolutionFile& solution) {
    const fs::path path = fs::canonical(fs::absolute(solution.file).parent_path()) / solution.file.filename();
    database_.query("REPLACE INTO starts VALUES (?, ?, ?, ?)",
                    {path.string(), solution.problem_key, solution.language, now_in_milliseconds()});
}

std::vector<SolutionFile> ProgressStore::started_files() {
    std::vector<SolutionFile> files;
    for (const SqlRow& row : database_.query("SELECT file, problem, language, at FROM starts ORDER BY at DESC")) {
        files.push_back({std::get<std::string>(row[0]), std::get<std::string>(row[1]), std::get<std::string>(row[2]),
                         Timestamp(Timestamp::duration(std::get<std::int64_t>(row[3])))});
    }
    return files;
}

std::map<std::string, ProblemIdentity> ProgressStore::identities() {
    std::map<std::string, ProblemIdentity> all;
    for (const SqlRow& row : database_.query("SELECT name, tests, problem FROM identities"))
        all[std::get<std::string>(row[2])] = identity_from_row(row);
    return all;
}

std::optional<ProblemIdentity> ProgressStore::identity(const std::string& problem) {
    const auto rows = database_.query("SELECT name, tests FROM identities WHERE problem = ?", {problem});
    return rows.empty() ? std::nullopt : std::optional(identity_from_row(rows.front()));
}

void ProgressStore::record_identity(const std::string& problem, const ProblemIdentity& identity) {
    database_.query("REPLACE INTO identities VALUES (?, ?, ?)", {problem, identity.name, join(identity.tests, " ")});
}

void ProgressStore::change_key(const std::string& from, const std::string& to) {
    for (const std::string table : {"identities", "attempts", "hints"})
        database_.query("UPDATE OR REPLACE " + table + " SET problem = ? WHERE problem = ?", {to, from});
}

}  // namespace xorjudge::practice
