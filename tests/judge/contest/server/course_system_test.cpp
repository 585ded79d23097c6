// A course on the real server: who sees what, and how the marks go back.
#include "base/hash.hpp"
#include "contest/server/routes/routes.hpp"
#include "formats/zip.hpp"
#include "tests/support/explained_problem.hpp"
#include "tests/support/with_course.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;

class CourseServer : public ServerTest {
protected:
    void serve_course(const std::string& week_1, const std::string& settings = "") {
        write_contest();
        make_course(files, week_1, settings);
        serve();
    }
    Json work(const std::string& name) const { return get(name, "/site/course/xor"); }

    // All that the user can read through GET, with each kind of id in the paths.
    std::string read_everything(const std::string& name) const {
        std::string all;
        std::set<std::string> paths;
        const Strings parameters = split_words(
            "cup xor later 1 2 1-1 teams problems accounts submissions judgements clarifications groups organizations "
            "awards samples.zip");
        for (const contest::Route& route : contest::all_routes()) {
            if (route.method != "GET" || is_one_of(route.pattern, {"/site/live", "/site/booklet.pdf"})) continue;
            const std::string pattern = replace_all(replace_all(route.pattern, "/api/contests/{}", api), "{*}", "{}");
            const std::size_t first = pattern.find("{}");
            for (const std::string& parameter : parameters) {
                const std::string filled =
                    first == std::string::npos ? pattern : std::string(pattern).replace(first, 2, parameter);
                for (const char* second : {"1", "2", "later", "samples.zip"})
                    paths.insert(replace_all(filled, "{}", second));
            }
        }
        http::Client client = client_for(name);
        for (const std::string& path : paths) all += client.get(path + "?stream=false&jury=1&team=2").body + "\n";
        return all;
    }
};

TEST_F(CourseServer, ShowsAStudentNothingOfOthersOrOfWhatHasNotOpened) {
    write_contest();
    make_course(files, "due: '" + from_now(1h) + "'");
    files.write("cup/accounts.yaml", R"(
- {username: jury, password: pw-jury, type: admin}
- {username: runner, password: pw-runner, type: staff}
- {username: one, password: pw-one, type: team, team_id: 1, name: OWNNAME}
- {username: OTHERUSER, password: pw-OTHERUSER, type: team, team_id: 2, name: OTHERNAME, organization: OTHERSCHOOL,
   group: OTHERGROUP}
)");
    serve();
    EXPECT_EQ(wait_for_verdict(submit_code("OTHERUSER", xor_solution() + "// OTHERCODE\n")), "AC");
    jury_action("comment", {{"team", "2"}, {"problem", "xor"}, {"text", "OTHERCOMMENT"}});
    jury_action("override-mark", {{"team", "2"}, {"problem", "xor"}, {"mark", 7.77}});
    client_for("jury").send("POST", api + "/clarifications", R"({"text": "ANNOUNCEMENT", "problem_id": "later"})");
    client_for("one").send("POST", "/site/course/xor/hint", R"({"number": 1})");

    const Strings secrets = split_words(
        "OTHERUSER OTHERNAME OTHERSCHOOL OTHERGROUP OTHERCODE OTHERCOMMENT :7.77 \"submission_id\": LATERLABEL "
        "LATERTITLE "
        "LATERSTATEMENT \"later\" SECONDHINT EDITORIAL");
    const Strings for_student = split_words("OWNNAME FIRSTHINT ANNOUNCEMENT STATEMENT");
    const std::string teacher = read_everything("jury");
    const std::string student = read_everything("one");
    const std::string staff = read_everything("runner");
    const std::string visitor = read_everything("");
    for (const std::string& secret : secrets) {
        EXPECT_TRUE(has_substring(teacher, secret)) << secret;
        for (const std::string* reader : {&student, &staff, &visitor})
            EXPECT_FALSE(has_substring(*reader, secret)) << secret;
    }
    for (const std::string& text : for_student) {
        EXPECT_TRUE(has_substring(student, text)) << text;
        EXPECT_FALSE(has_substring(visitor, text)) << text;
    }
    const http::ClientResponse refusal = client_for("one").post_form(
        api + "/submissions", {{"problem", {}, "later"}, {"language", {}, "c"}, {"code[]", "a.c", "x"}});
    EXPECT_THAT(refusal.body, HasSubstr("the problems are A\""));
    const auto answer_to = [&](const std::string& problem) {
        return client_for("one")
            .post_form(api + "/submissions", {{"problem", {}, problem}, {"language", {}, "c"}, {"code[]", "a.c", "x"}})
            .body;
    };
    EXPECT_THAT(answer_to("latter"), HasSubstr("the problems are A\""));
    EXPECT_THAT(answer_to("xorr"), HasSubstr("did you mean 'xor'"));

    make_course(files, "due: '" + from_now(1h) + "'", "leaderboard: true\n");
    jury_action("reload");
    ASSERT_TRUE(eventually([&] { return has_substring(client_for("one").get("/site/board").body, "OTHERNAME"); }));
    EXPECT_EQ(get("one", api + "/scoreboard")["rows"][0]["score"]["score"], 7.77);
    EXPECT_THAT(get("one", "/site/board").dump(), ::testing::Not(HasSubstr("LATER")));
    EXPECT_EQ(client_for("").get("/site/board").status, 401);
}

TEST_F(CourseServer, KeepsEverythingAfterAKillAndReturnsTheMarksToMoodle) {
    serve_course("due: '" + from_now(-1h) + "', late_penalty: 20%");
    wait_for_verdict(submit_code("one", xor_solution()));
    wait_for_verdict(submit_code("two", c_program(R"(puts("WRONGOUTPUT");)")));
    jury_action("comment", {{"team", "2"}, {"problem", "xor"}, {"text", "Read the\r\ninput."}});
    jury_action("override-mark", {{"team", "2"}, {"problem", "xor"}, {"mark", 1.5}});
    jury_action("extend-due", {{"team", "3"}, {"set", "Week 1"}, {"due", from_now(1h)}});
    client_for("three").send("POST", "/site/course/xor/hint", R"({"number": 1})");
    client_for("two").send("POST", "/site/course/xor/editorial", "{}");
    const auto all_work = [&] { return Json::array({work("one"), work("two"), work("three")}); };
    const Json before = all_work();
    EXPECT_EQ(before[0]["mark"], 8);
    EXPECT_THAT(before[1]["editorial_html"].get<std::string>(), HasSubstr("EDITORIAL"));
    EXPECT_EQ(before[2]["editorial"], "locked");
    ::kill(server->pid(), SIGKILL);
    server->wait();
    serve();
    EXPECT_EQ(all_work(), before);
    EXPECT_THAT(get("jury", "/site/jury/log").dump(), HasSubstr("for problem A to 1.5."));

    jury_action("edit-team", {{"team", "1"}, {"name", "Ann One"}});
    jury_action("edit-team", {{"team", "2"}, {"name", "=1+1"}, {"identifiers", "two@example.edu"}});
    const fs::path sheet = files.write(
        "sheet.csv",
        "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)\n"
        "Participant 11,Ann One,one@example.edu,,,50.00,Yes,-\nParticipant 12,Bo Two,two@example.edu,,,50.00,Yes,-\n"
        "Participant 13,Cy Four,four@example.edu,,,50.00,Yes,-\n");
    const ProcessResult marked = judge({"contest", "marks", files / "cup", "--set", "week 1", "--roster", sheet});
    EXPECT_THAT(marked.out, HasSubstr("check  Cy Four: no mark was written"));
    EXPECT_THAT(marked.out, HasSubstr("check  Bo Two (two): the account has the name '=1+1'"));
    EXPECT_THAT(marked.out, HasSubstr("unmatched  a,\"b (three): no row"));
    const std::string filled = read_file(files / "cup/marks/roster.csv");
    EXPECT_THAT(filled, HasSubstr("one@example.edu,,40,"));
    EXPECT_THAT(filled, HasSubstr("two@example.edu,,7.5,"));
    EXPECT_THAT(filled, HasSubstr("four@example.edu,,,"));
    EXPECT_THAT(read_file(files / "cup/marks/gradebook.csv"), HasSubstr("'=1+1,two,,1.5,1.5,"));
    const Files feedback = formats::unzip_in_memory(read_file(files / "cup/marks/feedback.zip"), mib(1));
    ASSERT_EQ(feedback.size(), 2);
    const std::string text = find_file(feedback, "Bo Two_12_assignsubmission_file_/feedback.txt")->content.text();
    for (const char* part : {"1.5 of 10 points (set by your teacher)", "Read the\n    input.", "WRONGOUTPUT"})
        EXPECT_THAT(text, HasSubstr(part));
    EXPECT_THAT(text, ::testing::Not(HasSubstr("LATER")));

    make_course(files, "due: 2020-01-01");
    for (const char* command : {"marks", "export"})
        EXPECT_THAT(judge({"contest", command, files / "cup"}).err, HasSubstr("first press Reload files"));
}

TEST_F(CourseServer, TheFeedbackGetsACounterexampleAndARunningExtensionGetsNoMark) {
    write_contest("", explained_problem());
    make_course(files, "due: '" + from_now(-1h) + "'");
    serve();
    ASSERT_EQ(wait_for_verdict(submit_code("one", wrong_from(800))), "WA");
    jury_action("extend-due", {{"team", "2"}, {"problem", "xor"}, {"due", from_now(1h)}});
    const auto prepare = [&](const char* key) {
        return Json::parse(client_for("jury").post_form("/site/jury/marks", {{key, {}, ""}}).body);
    };
    const Json first = prepare("column");
    EXPECT_EQ(first["unexplained"], 1);
    EXPECT_EQ(first["students"][1]["note"], "no mark was written, because the student's extension has not ended");
    EXPECT_EQ(first["students"][2]["mark"], 0);
    ASSERT_TRUE(eventually([&] { return prepare("explain")["unexplained"] == 0; }));
    const Files feedback = formats::unzip_in_memory(
        from_base64(prepare("column")["files"][1]["base64"].get<std::string>()).value(), mib(1));
    EXPECT_THAT(find_file(feedback, "b x b (one).txt")->content.text(),
                HasSubstr("fails on this input: wrong answer.\n  Input:\n    1\n    800\n"));
}

TEST_F(CourseServer, OneCommandMakesACourseOfAllTheTracks) {
    const fs::path roster =
        files.write("class.csv", "First name;Last name;Email address\r\nAda;King;ak@example.edu\r\n");
    const ProcessResult made = judge({"contest", "new", files / "club", "--rules", "course", "--roster", roster});
    EXPECT_THAT(made.out, HasSubstr("and 1 student."));
    EXPECT_THAT(read_file(files / "club/contest.yaml"), HasSubstr("rules: course\n"));
    const contest::ContestConfig club = contest::read_contest_config(files / "club");
    EXPECT_GE(club.problems.size(), 100);
    EXPECT_EQ(club.problems.back().problem.assignment.due, std::nullopt);
    EXPECT_GT(club.sets.size(), 3);
    EXPECT_EQ(club.accounts.back().account.username, "ak@example.edu");

    judge({"contest", "new", files / "class", "--rules", "course", "--problems", "nim", "--due", "2030-01-17T12:00Z",
           "--late-penalty", "10% per day"});
    const contest::Assignment terms = contest::read_contest_config(files / "class").problems.at(0).problem.assignment;
    EXPECT_EQ(terms.due, contest::parse_time("2030-01-17T12:00:59.999Z"));
    EXPECT_EQ(terms.late_penalty, classroom::parse_late_penalty("10%/day"));
}

}  // namespace
}  // namespace xorjudge::testing
