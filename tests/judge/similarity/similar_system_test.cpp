// `judge similar` as a teacher and a jury run it.
#include "contest/config/contest_config.hpp"
#include "contest/storage/event_store.hpp"
#include "tests/judge/similarity/example_programs.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using SimilarCommand = JudgeTest;

TEST_F(SimilarCommand, ReportsACopyInADownloadAndKeepsStudentsTextAsText) {
    const std::string& original = example_programs::prefix_sums;
    files.write("class/Ada King_11_assignsubmission_file/sums.cpp", original);
    files.write("class/<i>Bob_12_assignsubmission_file/sums.cpp", "// <script>{{title}}\n" + original);
    files.write("class/Cy Twombly_13_assignsubmission_file/sums.cpp", example_programs::graph_search);
    const JudgeOutput listed = judge({"similar", "class", "--json"});
    EXPECT_EQ(listed.json(),
              Json::parse(R"({"pairs": [{"problem": "sums", "a": "<i>Bob", "b": "Ada King", "similarity": 1}]})"));
    EXPECT_EQ(judge({"similar", "class", "--all", "--json"}).json().at("pairs").size(), 3U);
    EXPECT_EQ(judge({"similar", "class", "sums=q1", "q2", "--json"}).json().at("pairs").at(0).at("problem"), "q1");
    EXPECT_FALSE(path_exists(files / "similar.html"));

    EXPECT_THAT(judge({"similar", "class"}).out, HasSubstr("100%  sums     <i>Bob  Ada King\n"));
    const std::string page = read_file(files / "similar.html");
    for (const char* part : {"evidence for a person to judge", "&lt;script&gt;{{title}}", "&lt;i&gt;Bob", "<mark"})
        EXPECT_THAT(page, HasSubstr(part));
    for (const char* markup : {"<script", "<i>"}) EXPECT_THAT(page, Not(HasSubstr(markup)));

    files.write("given/start.cpp", original);
    EXPECT_THAT(judge({"similar", "class", "--starter", "given"}).out, HasSubstr("No pair is at least 60% similar."));
    files.write("similar.html", "my notes");
    EXPECT_THAT(judge({"similar", "class"}).err, HasSubstr("--force"));
    EXPECT_EQ(read_file(files / "similar.html"), "my notes");
    EXPECT_EQ(judge({"similar", "class", "--force"}).code, 0);
    EXPECT_THAT(judge({"similar", "given"}).err, HasSubstr("does not have programs of two students"));
}

TEST_F(SimilarCommand, ComparesTheBestAndLastSubmissionsOfAContestWithoutItsTemplates) {
    const std::string& start = example_programs::graph_search;
    const std::string& copied = example_programs::prefix_sums;
    files.write_package(
        "limits: {time_limit: 1}\n",
        {{"data/secret/a.in", "1\n"}, {"data/secret/a.ans", "1\n"}, {"attachments/templates/a.cpp", start}},
        "cup/problems/sums");
    files.write("cup/problems.yaml", "- id: sums\n");
    files.write("cup/contest.yaml", "id: cup\nduration: 5h\nstart_time: 2020-01-01T00:00:00Z\n");
    std::string accounts;
    for (const std::string team : {"a", "b", "c", "d"})
        accounts += "- {username: " + team + ", password: p, type: team}\n";
    files.write("cup/accounts.yaml", accounts);
    EXPECT_THAT(judge({"similar", "cup"}).err, HasSubstr("no submissions yet"));

    const contest::ContestConfig config = contest::read_contest_config(files / "cup");
    const contest::Time now = *config.settings.start;
    contest::EventStore store(files / "cup");
    for (const contest::Event& event : contest::config_change_events({}, config, now)) store.append({{event, now}});
    store.append({{contest::LanguagesChanged{{{.id = "cpp", .name = "C++", .extensions = {"cpp", "cc"}}}}, now}});
    std::size_t id = 0;
    const auto submit_as = [&](const char* team, const std::string& text, Verdict verdict) {
        const contest::SubmissionReceived received{.team = team, .problem = "sums", .language = "cpp"};
        const char* file_name = received.team == "b" ? "a.txt" : "a.cpp";
        store.append_submission({received, now}, ++id, {{file_name, Content::from_string(text)}});
        store.append_result({contest::SubmissionJudged{id, {.round = 1, .verdict = verdict}}, now}, {});
    };
    submit_as("a", example_programs::binary_search, Verdict::WA);
    submit_as("a", copied, Verdict::AC);
    submit_as("a", "int main() {}", Verdict::AC);
    submit_as("b", "int main() {}", Verdict::AC);
    submit_as("b", copied, Verdict::WA);
    submit_as("c", start, Verdict::WA);
    submit_as("d", start, Verdict::WA);
    EXPECT_EQ(judge({"similar", "cup", "--json"}).json(),
              Json::parse(R"({"pairs": [{"problem": "sums", "a": "a", "b": "b", "similarity": 1}]})"));
    EXPECT_THAT(judge({"similar", "cup", "sum"}).err, HasSubstr("did you mean 'sums'"));
}

}  // namespace
}  // namespace xorjudge::testing
