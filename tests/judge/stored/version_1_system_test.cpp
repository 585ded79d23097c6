// What commit 39830f7 stored opens whole. tests/fixtures/README.md describes the files.
#include "contest/cluster/worker_config.hpp"
#include "contest/export/snapshot.hpp"
#include "practice/progress_store.hpp"
#include "practice/saved_cases.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class StoredVersion1 : public ServerTest {
protected:
    void SetUp() override {
        fs::copy(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1", files.path(), fs::copy_options::recursive);
    }

    // The last version of each object of that type in the release's event feed.
    Json released_objects(const std::string& type) const {
        Json objects = Json::object();
        for (const std::string& line : split(read_file(files / "expected/event-feed.ndjson"), '\n')) {
            const Json event = Json::parse(line.empty() ? "{}" : line);
            if (event.value("type", "") != type) continue;
            objects[event.at("id")] = event.at("data");
            if (event.at("data").is_null()) objects.erase(event.at("id").get<std::string>());
        }
        return objects;
    }
    Json served_objects(const std::string& type) const {
        Json objects = Json::object();
        for (const Json& object : get("jury", fmt::format("{}/{}", api, type))) objects[object.at("id")] = object;
        if (type == "submissions") objects.erase("9");  // a virtual team's, sent after the feed had ended
        return objects;
    }
};

TEST_F(StoredVersion1, AContestKeepsItsResultsSourcesMessagesAndPasswords) {
    serve();
    EXPECT_EQ(get("jury", api + "/scoreboard").at("rows"),
              Json::parse(read_file(files / "expected/scoreboard.json")).at("rows"));
    for (const char* type : {"teams", "accounts", "submissions", "clarifications", "awards"})
        EXPECT_EQ(served_objects(type), released_objects(type)) << type;
    const Json released = released_objects("judgements");
    const Json served = served_objects("judgements");
    EXPECT_EQ(served.size(), 8U);
    for (const auto& judgement : released.items())
        EXPECT_EQ(served.at(judgement.key()).at("score"), judgement.value().at("score"));

    const Json first = get("one", "/site/submissions/1");
    EXPECT_THAT(first.at("files").at(0).at("text").get<std::string>(), HasSubstr("a < 10 ? a ^ b : 0"));
    EXPECT_EQ(first.at("result").at("subtasks").at("secret/small"), 30);
    EXPECT_EQ(first.at("report").at("cases").at(0).at("name"), "sample/1");
    EXPECT_EQ(client_for("four").get(api + "/account").status, 401);
    EXPECT_EQ(wait_for_verdict(submit_code("two", xor_solution())), "AC");
}

TEST_F(StoredVersion1, TheUpgradeAloneDoesNotMakeAProblemCountAsChanged) {
    const auto stored_problem = [&] { return contest::read_snapshot(files / "cup", false).state.problems.at(0); };
    const std::string version = stored_problem().version();
    serve();
    EXPECT_EQ(stored_problem().version(), version);
    files.write("cup/problems/xor/data/secret/small/1.in", "1 3\n");
    jury_action("reload");
    EXPECT_TRUE(eventually([&] { return stored_problem().version() != version; }));
}

TEST_F(StoredVersion1, AWorkersFileKeepsItsServerAndToken) {
    const contest::WorkerConfig worker_config = contest::read_worker_config(files / "cup/worker.yaml");
    EXPECT_EQ(worker_config.server, "http://127.0.0.1:48080");
    EXPECT_EQ(worker_config.nats.url(), "nats://127.0.0.1:42229");
    EXPECT_EQ(worker_config.token, "a69062cd97e772f409c9098dae7442a683c30216832bd57de537aaaa0a2bbb4e");
}

TEST_F(StoredVersion1, AStudentKeepsAttemptsHintsStartedFilesAndSavedCases) {
    practice::ProgressStore journal(files / "data/xorjudge");
    const practice::ProblemProgress standing = journal.by_problem().at("lonely-integer");
    EXPECT_EQ(standing.attempts, 2);
    EXPECT_TRUE(standing.solved);
    EXPECT_EQ(standing.hints_seen, 1);
    EXPECT_EQ(journal.started_files().at(0).problem_key, "nim");
    EXPECT_EQ(practice::SavedCases(files / "data/xorjudge", "lonely-integer").load().at(0).input.text(), "1\n1\n");
}

TEST_F(StoredVersion1, SettingsAndAnAddedLanguageStillWork) {
    write_problem();
    EXPECT_THAT(submit("a.pl", R"(my ($a, $b) = split " ", <STDIN>; print int($a) ^ int($b);)"), Gets("AC"));
}

}  // namespace
}  // namespace xorjudge::testing
