#include "practice/progress_store.hpp"

#include "report/style.hpp"

namespace xorjudge {
namespace {

// Append to this list, and never change what is in it. Moments are milliseconds since 1970.
Words journal_migrations() {
    return {R"(
        CREATE TABLE attempts (problem TEXT NOT NULL, at INTEGER NOT NULL, language TEXT NOT NULL,
                               verdict TEXT NOT NULL, solved INTEGER NOT NULL, score REAL, cpu_us INTEGER NOT NULL);
        CREATE TABLE hints (problem TEXT PRIMARY KEY, seen INTEGER NOT NULL);
        CREATE TABLE starts (file TEXT PRIMARY KEY, problem TEXT NOT NULL, language TEXT NOT NULL, at INTEGER NOT NULL);
    )"};
}

std::int64_t this_moment() {
    return std::chrono::floor<Moment::duration>(std::chrono::system_clock::now()).time_since_epoch().count();
}

}  // namespace

std::string key_of(const fs::path& package, const fs::path& bundled_folder) {
    const fs::path real = fs::canonical(package);
    std::error_code missing;
    return fs::equivalent(real.parent_path(), bundled_folder / "problems", missing) ? real.filename() : real;
}

Journal::Journal(const fs::path& data_folder) : database_(data_folder / "progress.sqlite", journal_migrations()) {}

void Journal::note_attempt(const std::string& problem, const JudgedSubmission& judged) {
    const Judgement& judgement = judged.judgement;
    const auto& most = judged.prepared.problem.groups.at(secret_group).max_score;
    const bool solved =
        judgement.verdict == Verdict::AC && (!judgement.score || !most || *judgement.score >= *most - 1e-9);
    database_.query(
        "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
        {problem, this_moment(), judged.language.id, std::string(name_of(judgement.verdict)), std::int64_t{solved},
         judgement.score ? Field(*judgement.score) : Field(), peak_of(judgement.cases).cpu.count()});
}

std::map<std::string, Standing> Journal::standings() {
    std::map<std::string, Standing> standings;
    for (const Row& row : database_.query("SELECT problem, count(*), max(score), min(CASE WHEN solved THEN cpu_us END) "
                                          "FROM attempts GROUP BY problem")) {
        Standing& standing = standings[std::get<std::string>(row[0])];
        standing.attempts = std::get<std::int64_t>(row[1]);
        if (const auto* score = std::get_if<double>(&row[2])) standing.best_score = *score;
        if (const auto* time = std::get_if<std::int64_t>(&row[3])) standing.best_time = Duration(*time);
        standing.solved = standing.best_time.has_value();
    }
    for (const Row& row : database_.query("SELECT problem, seen FROM hints"))
        standings[std::get<std::string>(row[0])].hints_seen = std::get<std::int64_t>(row[1]);
    return standings;
}

std::map<std::string, std::int64_t> Journal::activity() {
    std::map<std::string, std::int64_t> days;
    for (const Row& row :
         database_.query("SELECT date(at / 1000, 'unixepoch', 'localtime'), count(*) FROM attempts GROUP BY 1"))
        days[std::get<std::string>(row[0])] = std::get<std::int64_t>(row[1]);
    return days;
}

std::size_t Journal::reveal_hint(const std::string& problem, std::size_t count) {
    const auto rows = database_.query(
        "INSERT INTO hints VALUES (?, 1) ON CONFLICT DO UPDATE SET seen = min(seen + 1, ?) RETURNING seen",
        {problem, static_cast<std::int64_t>(count)});
    return static_cast<std::size_t>(std::get<std::int64_t>(rows.at(0).at(0)));
}

void Journal::note_start(const fs::path& file, const std::string& problem, const std::string& language) {
    const fs::path whole = fs::canonical(fs::absolute(file).parent_path()) / file.filename();
    database_.query("REPLACE INTO starts VALUES (?, ?, ?, ?)", {whole.string(), problem, language, this_moment()});
}

std::vector<StartedFile> Journal::started_files() {
    std::vector<StartedFile> files;
    for (const Row& row : database_.query("SELECT file, problem, language, at FROM starts ORDER BY at DESC")) {
        files.push_back({std::get<std::string>(row[0]), std::get<std::string>(row[1]), std::get<std::string>(row[2]),
                         Moment(Moment::duration(std::get<std::int64_t>(row[3])))});
    }
    return files;
}

}  // namespace xorjudge
