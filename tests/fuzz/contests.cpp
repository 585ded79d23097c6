// The input is read as each file that a coach gives a contest, and may only be refused with a message.
#include "base/files.hpp"
#include "contest/clics/feed_reader.hpp"
#include "contest/cluster/worker_config.hpp"
#include "contest/config/contest_config.hpp"
#include "contest/config/roster.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace xorjudge::testing {

void fuzz(const std::string& bytes) {
    const TemporaryFolder work;
    const auto attempt = [&](const char* name, const std::function<void(const fs::path&)>& read) {
        write_file(work.path() / name, bytes);
        Diagnostics errors;
        collect_errors(errors, [&] { read(work.path() / name); });
        for (const Diagnostic& error : errors) require_property(!error.position.file.empty(), "a refusal names a file");
    };
    for (const char* name : {"teams.csv", "teams.tsv", "teams.json", "problems.yaml", "accounts.yaml"})
        attempt(name, [](const fs::path& file) {
            Diagnostics warnings;
            require_property(!contest::read_roster(file, {}, warnings).empty(), "a list has someone");
        });
    attempt("contest.yaml", [](const fs::path& file) { contest::read_contest_config(file.parent_path()); });
    attempt("worker.yaml", contest::read_worker_config);
    attempt("feed.ndjson", [](const fs::path& file) {
        const contest::ScoreboardInput sheet = contest::read_feed(file);
        require_property(contest::rank_teams(sheet).size() == sheet.teams.size(), "each team has a row");
    });
}

}  // namespace xorjudge::testing
