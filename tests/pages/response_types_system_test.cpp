// The types in pages/api/responses.ts fit what a real server sends. The responses are written as constants of those
// types, so the compiler finds each key that is missing, unknown or of another type.
#include <fmt/core.h>

#include <set>

#include "tests/support/with_course.hpp"
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

class ResponseTypes : public WorkersTest {
protected:
    void add(const std::string& table, const std::string& pattern, const std::string& body) {
        if (!bodies_.insert(pattern + body).second) return;
        constants_ += fmt::format("export const r{}: {}[\"{}\"] = {};\n", bodies_.size(), table, pattern, body);
    }

    // Asks as everyone, for each route that the types name.
    void collect() {
        const std::string types = read_file(fs::path(SOURCE_FOLDER) / "pages/api/responses.ts");
        const std::size_t start = types.find("interface GetResponses");
        for (const std::string& line : split(types.substr(start, types.find("\n}", start) - start), '\n')) {
            if (!has_substring(line, "\"/")) continue;
            const std::string pattern = split(line, '"').at(1);
            for (const char* name : {"", "one", "runner", "jury"}) {
                for (const char* parameter : {"cup", "xor", "1", "2", "3"})
                    ask(name, pattern, replace_all(pattern, "{}", parameter));
            }
        }
    }

    ProcessResult compile(const std::string& more) const {
        std::string covered;
        for (const std::string& pattern : answered_) covered += fmt::format("\"{}\": 1, ", pattern);
        const fs::path source = files.write(
            "check.ts", fmt::format("import {{GetResponses, PostResponses}} from \"{}/pages/api/responses\";\n{}{}\n"
                                    "export const covered: Record<keyof GetResponses, 1> = {{{}}};\n",
                                    SOURCE_FOLDER, constants_, more, covered));
        return Subprocess({"tsc", "--strict", "--noEmit", "--skipLibCheck", "--lib", "es5", source}).wait();
    }

    void ask(const std::string& name, const std::string& pattern, const std::string& path) {
        const http::ClientResponse response = client_for(name).get(path);
        if (response.status != 200) return;
        answered_.insert(pattern);
        add("GetResponses", pattern, response.body);
    }

private:
    std::set<std::string> bodies_;
    std::set<std::string> answered_;
    std::string constants_;
};

TEST_F(ResponseTypes, FitEveryRoleInEveryPhase) {
    write_contest(
        "scoreboard_type: score\nmedals: {gold: 1}\nprinting: true\nmax_submissions: 9\nfeedback: "
        "first-failure\nlanguage_time: {c: {time_factor: 2}}\n",
        {{"data/secret/a/1.in", "4 1\n"},
         {"data/secret/a/1.ans", "5\n"},
         {"data/secret/a/test_group.yaml", "max_score: 30\n"},
         {"data/secret/b/1.in", "3 1\n"},
         {"data/secret/b/1.ans", "2\n"},
         {"data/secret/b/test_group.yaml", "max_score: 70\n"},
         {"submissions/accepted/a.c", xor_solution()}},
        "type: scoring\n");
    serve_for_workers();
    start_worker("far");
    jury_action("sign-ups", {{"mode", "approval"}});
    const std::string key = get("jury", "/site/jury/sign-ups").at("key");
    ask("", "/site/sign-up", "/site/sign-up?key=" + key);
    const Json sign_up{{"key", key}, {"name", "New"}, {"username", "new"}, {"password", "long enough"}};
    add("PostResponses", "/site/sign-up", client_for("").send("POST", "/site/sign-up", sign_up.dump()).body);
    add("PostResponses", "/site/printing",
        client_for("one").post_form("/site/printing", {{"file", "a.c", "text"}}).body);
    collect();
    add("PostResponses", "/site/jury/teams",
        jury_action("teams", {{"name", "Late"}, {"groups", Json::array({"G"})}}).dump());
    jury_action("start");
    const std::string tag = get("", "/site/board").at("tag");
    wait_for_verdict(submit_code("one", sum_solution()));
    ask("", "/site/board", "/site/board?since=" + tag);
    jury_action("freeze");
    wait_for_verdict(submit_code("one", xor_solution()));
    client_for("two").post_form(
        "/site/try",
        {{"problem", {}, "xor"}, {"language", {}, "c"}, {"code[]", "a.c", xor_solution()}, {"input", {}, "9 3"}});
    ASSERT_TRUE(eventually([&] { return get("two", "/site/try").contains("report"); }));
    EXPECT_EQ(get("two", "/site/try")["report"]["cases"][0]["output"], "10\n");
    post_code("one", c_program(R"(puts("0");)"), "/site/try");
    ASSERT_TRUE(eventually([&] { return get("one", "/site/try").contains("report"); }));
    client_for("one").send("POST", api + "/clarifications", R"({"text": "?", "problem_id": "xor"})");
    jury_action("rejudge");
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/jury/rejudging")["waiting"] == 0; }));
    jury_action("pause", {{"problem", "xor"}, {"on", true}});
    add("PostResponses", "/api/contests/{}/submissions", post_code("two", "int main").body);
    add("PostResponses", "/site/jury/preview/{}",
        jury_action("preview/disqualify", {{"team", "1"}, {"on", true}}).dump());
    jury_action("end");
    client_for("one").send("POST", "/site/submissions/1/explanation", "{}");
    ASSERT_TRUE(eventually([&] { return get("one", "/site/submissions/1/explanation")["status"] == "done"; }));
    collect();
    jury_action("pause", {{"problem", "xor"}, {"on", false}});
    wait_for_verdict("3");
    jury_action("apply-rejudge");
    jury_action("finalize");
    collect();

    server.reset();
    for (const char* name : {"contest.sqlite", "contest.sqlite-wal", "contest.sqlite-shm"})
        fs::remove(files / "cup" / name);
    make_course(files, "due: 2020-01-01, late_penalty: 5%");
    serve();
    wait_for_verdict(submit_code("one", xor_solution()));
    collect();
    add("PostResponses", "/site/jury/marks",
        client_for("jury").post_form("/site/jury/marks", {{"set", {}, "Week 1"}}).body);

    // The one mistake shows that the check can fail.
    const ProcessResult checked =
        compile(R"(export const wrong: GetResponses["/site/try"] = {problem: "a", extra: 1};)");
    EXPECT_THAT(checked.out, HasSubstr("'extra' does not exist"));
    EXPECT_EQ(checked.out.find("error TS"), checked.out.rfind("error TS")) << checked.out.substr(0, 4000);
}

}  // namespace
}  // namespace xorjudge::testing
