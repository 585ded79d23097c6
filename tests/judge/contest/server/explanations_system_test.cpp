// Explanations of failures on a real server and on workers: what they find, and what they never show.
#include "contest/judging/problem_bundle.hpp"
#include "tests/support/explained_problem.hpp"
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

class Explanations : public WorkersTest {
protected:
    void write(const FileTexts& package) const { write_contest("", package); }
    std::string judged(const std::string& team, const std::string& code, const std::string& verdict) const {
        std::string id = submit_code(team, code);
        EXPECT_EQ(wait_for_verdict(id), verdict);
        return id;
    }
    static std::string path_of(const std::string& id) { return "/site/submissions/" + id + "/explanation"; }
    long ask(const std::string& name, const std::string& id) const {
        return client_for(name).send("POST", path_of(id), "{}").status;
    }
    Json wait_for_explanation(const std::string& name, const std::string& id) const {
        Json found;
        EXPECT_TRUE(eventually([&] { return (found = get(name, path_of(id))).at("status") != "waiting"; }));
        return found;
    }
    Json explain(const std::string& id) const {
        EXPECT_EQ(ask("jury", id), 202);
        const Json found = wait_for_explanation("jury", id);
        EXPECT_EQ(found.at("status"), "done") << found;
        return found.value("report", Json::object());
    }
};

TEST_F(Explanations, ShowACrashingLineAndTheGrowthButNoLargeInput) {
    write(explained_problem());
    serve({}, 4);  // so that both searches run at once
    jury_action("start");
    const std::string small_array = c_program(R"(int n; long x = 0; scanf("%d", &n); fprintf(stderr, "n=%d\n", n);
        long* a = malloc(2000 * sizeof(long));
        for (int i = 0; i < n; ++i) { long v; scanf("%ld", &v);
            a[i] = v;
        }
        for (int i = 0; i < n; ++i) x ^= a[i];
        printf("%ld\n", x);)");
    const std::string quadratic = array_solution(
        "for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) { static volatile long sink; sink = j; }");
    const std::string crashing = judged("one", small_array, "RTE");
    const std::string slow = judged("two", quadratic, "TLE");

    EXPECT_EQ(ask("jury", slow), 202);
    const Json crash = explain(crashing);
    EXPECT_EQ(crash["outcome"], "large_input");
    EXPECT_EQ(crash["crash"]["code"], "a[i] = v;");
    EXPECT_EQ(crash["crash"]["message"], "an index is outside its vector, array or string");
    EXPECT_EQ(crash["input"], "");
    EXPECT_EQ(crash["expected"], nullptr);
    EXPECT_EQ(crash["errors"], "");

    const Json growth = explain(slow);
    ASSERT_EQ(growth["outcome"], "slow");
    EXPECT_EQ(std::ranges::max(growth["timings"], {}, [](const Json& one) { return one["tokens"]; })["cut_off"], true);
    EXPECT_THAT(growth.dump(), Not(HasSubstr("12345")));
}

TEST_F(Explanations, NameTheLineThatOverwritesAnArrayWhenTheProgramThenHangs) {
    write(explained_problem());
    serve();
    jury_action("start");
    const std::string hanging = c_program(R"(static struct { long a[2000]; volatile long busy; } s; int n; long x = 0;
        scanf("%d", &n);
        for (int i = 0; i < n && i <= 2000; ++i) { long v; scanf("%ld", &v); x ^= v;
            s.a[i] = v;
        }
        while (s.busy) {}
        printf("%ld\n", x);)");
    const Json found = explain(judged("one", hanging, "TLE"));
    EXPECT_EQ(found["crash"]["code"], "s.a[i] = v;") << found;
    EXPECT_EQ(found["timings"], Json::array());
}

// Each secret test case has a mark, and the program fails only if it reads one. So it would fail on any part or variant
// of a secret test case that keeps the mark.
TEST_F(Explanations, NeverRunTheProgramOnAnythingFromASecretTestCase) {
    FileTexts package = explained_problem(
        "      - SECRETNAME-literal: marked.c 7 50\n"
        "      - SECRETNAME-named: marked.c seed=7 60\n"
        "      - SECRETNAME-seeded: marked.c {seed} 40\n"
        "      - SECRETNAME-constant: constant.c {seed} 30\n");
    const std::string print = R"(int n = atoi(argv[2]); printf("%d\n", n);
        for (int i = 1; i <= n; ++i) printf("%ld%c", i == 1 ? first : 1L, i < n ? ' ' : '\n');)";
    package["generators/marked.c"] =
        c_program("long first = 3000000000L + atol(argv[1] + (argv[1][0] == 's' ? 5 : 0));" + print);
    package["generators/constant.c"] = c_program("long first = 7654321;" + print);
    write(package);
    serve();
    jury_action("start");
    const std::string seeded = client_for("jury").get("/site/jury/cases/xor/secret/4-SECRETNAME-seeded.in").body;
    const std::string mark = split_words(seeded).at(1);
    ASSERT_TRUE(parse_integer(mark)) << seeded;
    const std::string id = judged("one",
                                  array_solution(fmt::format(R"(for (int i = 0; i < n; ++i)
            if (a[i] == 7654321 || a[i] == 3000000007L || a[i] == {}L) {{ fprintf(stderr, "%ld", a[i]); return 1; }})",
                                                             mark)),
                                  "RTE");
    jury_action("end");
    EXPECT_EQ(ask("two", id), 404);
    EXPECT_EQ(ask("one", id), 202);
    const Json found = wait_for_explanation("one", id);
    EXPECT_EQ(found["report"]["outcome"], "nothing") << found;
    EXPECT_EQ(found["report"]["notes"][0], "The program passed the samples and every new input that was tried.");
    for (const std::string& secret : Strings{"7654321", "3000000007", mark, "SECRETNAME", "JURY CODE"})
        EXPECT_THAT(found.dump(), Not(HasSubstr(secret)));
}

TEST_F(Explanations, WithoutAGeneratorOnlyTheSamplesAreTried) {
    serve_and_start();
    const Json nothing = explain(judged("one", sum_solution(), "WA"));
    EXPECT_EQ(nothing["outcome"], "nothing");
    EXPECT_THAT(nothing["notes"].dump(), HasSubstr("cannot make new inputs"));
    const Json sample = explain(judged("two", c_program(R"(puts("4");)"), "WA"));
    EXPECT_EQ(Json::array({sample["is_sample"], sample["input"], sample["expected"], sample["output"]}),
              Json::array({true, "1 2\n", "3\n", "4\n"}));
}

TEST_F(Explanations, AnotherWorkerFinishesWhatADeadOneTookAndNeitherGetsASecretForIt) {
    write(explained_problem());
    extra_environment.emplace_back(short_timeouts);
    serve_for_workers();
    jury_action("start");
    FakeWorker dying = fake_worker("dying");
    const std::string id = submit_code("one", wrong_from(512));
    dying.report(dying.next_job(), Verdict::WA);
    EXPECT_EQ(ask("jury", id), 202);
    dying.send_heartbeat();
    EXPECT_TRUE(dying.reply.has_explanations);
    const contest::ExplanationLease lease = dying.client.take_explanation().value();

    cache::Cache cache(files / "dying", mib(64));
    std::string downloaded;
    contest::open_explanation_bundle(lease.package, [&](const Digest& name) {
        Content content = dying.client.download(cache, name, [] { return true; });
        downloaded += content.text();
        return content;
    });
    EXPECT_THAT(downloaded, HasSubstr("JURY CODE"));
    EXPECT_THAT(downloaded, ::testing::AllOf(Not(HasSubstr("7654321")), Not(HasSubstr("SECRETNAME"))));

    fs::rename(files / "cup/problems", files / "elsewhere");  // as on another computer
    start_worker("far");
    const Json report = wait_for_explanation("jury", id)["report"];
    EXPECT_EQ(Json::array({report["input"], report["expected"], report["output"]}),
              Json::array({"1\n512\n", "512\n", "513\n"}));
    dying.client.report_explanation(lease.id, {.report = contest::ExplanationReport{}});
    EXPECT_EQ(get("jury", path_of(id))["report"], report);
}

}  // namespace
}  // namespace xorjudge::testing
