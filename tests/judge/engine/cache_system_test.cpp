// What runs again and why, and the cache under stress.
#include <list>
#include <set>
#include <thread>

#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class Caching : public JudgeTest {
protected:
    void SetUp() override {
        use_private_cache();
        write_problem(
            {{"generators/generators.yaml", "data: {secret: {data: {a: {generate: 'pair.c {count}', count: 3}}}}\n"},
             {"generators/pair.c", c_program(R"(printf("%s %d\n", argv[1], SECOND);)", "#include \"shared.h\"")},
             {"generators/shared.h", "#define SECOND 10\n"},
             {"input_validators/check.c", c_program("return 42;")},
             {"output_validator/check.c",
              c_checker(R"(int a, b; return fscanf(answer, "%d", &a) + scanf("%d", &b) == 2 && a == b ? 42 : 43;)")},
             {"submissions/accepted/a.c", xor_solution()},
             {"submissions/wrong_answer/b.c", c_program(R"(puts("8");)")}});
    }

    // The first words of the tasks that `verify` could not take from the cache; `why` gets the whole of what it said.
    std::set<std::string> rerun_steps(const Strings& options = {}) {
        Strings arguments{"verify", "problem", "--why"};
        arguments.insert(arguments.end(), options.begin(), options.end());
        const JudgeOutput reply = judge(arguments);
        EXPECT_EQ(reply.code, 0) << reply.out;
        why = reply.err;
        std::set<std::string> verbs;
        for (const std::string& line : split(trimmed(why), '\n')) {
            if (!line.empty()) verbs.insert(split_words(line).front());
        }
        return verbs;
    }

    static Json without_times(Json report) {
        for (Json& solution : report["submissions"]) {
            for (Json& result : solution["cases"]) result = {result["name"], result["verdict"], result["message"]};
        }
        return report;
    }

    using Verbs = std::set<std::string>;
    std::string why;
};

TEST_F(Caching, AWarmCommandReportsTheSameAndRunsNothing) {
    const Json cold = verify(0);
    EXPECT_EQ(verify(0), cold);
    EXPECT_EQ(rerun_steps(), Verbs{});
    EXPECT_EQ(rerun_steps({"--fresh"}), (Verbs{"compile", "run"}));
    EXPECT_THAT(why, HasSubstr("--fresh was given"));
    EXPECT_EQ(without_times(verify(0, {"--fresh", "-j", "1"})), without_times(cold));
}

TEST_F(Caching, AnEditedHeaderRebuildsItsUsersEvenAtTheSameSizeAndTime) {
    rerun_steps();
    const fs::path header = files / "problem/generators/shared.h";
    const auto time = fs::last_write_time(header);
    write_file(header, "#define SECOND 11\n");
    fs::last_write_time(header, time);
    EXPECT_EQ(rerun_steps(), (Verbs{"compile", "generate", "regenerate", "validate", "answer", "check", "run"}));
    EXPECT_THAT(why, HasSubstr("compile problem/generators/pair.c: shared.h changed"));
    EXPECT_THAT(why, Not(HasSubstr("compile problem/submissions")));
}

TEST_F(Caching, AnEditThatLeavesTheDataAloneStopsThere) {
    rerun_steps();
    files.write("problem/generators/shared.h", "#define SECOND (5 + 5)\n");
    EXPECT_EQ(rerun_steps(), (Verbs{"compile", "generate", "regenerate"}));
}

TEST_F(Caching, ANewLimitOrADeletedCheckerRerunsOnlyTheRuns) {
    rerun_steps();
    files.write_package("limits: {time_limit: 3, memory: 64}\n", {});
    EXPECT_EQ(rerun_steps(), Verbs{"run"});
    EXPECT_THAT(why, HasSubstr("run accepted/a.c on problem/secret/a-1: the time limit changed"));
    fs::remove_all(files / "problem/output_validator");
    EXPECT_EQ(rerun_steps(), Verbs{"run"});
    EXPECT_THAT(why, HasSubstr("the checker changed"));
}

TEST_F(Caching, ANewFlagOrCompilerRebuilds) {
    const std::string compiler = files.write_script("tools/cc", "exec /usr/bin/gcc \"$@\"\n");
    files.write("config/xorjudge/languages.yaml", "languages: {c: {tool: " + compiler + "}}");
    rerun_steps();
    files.write("config/xorjudge/languages.yaml", "languages: {c: {tool: " + compiler + ", flags: [-O1]}}");
    rerun_steps();
    EXPECT_THAT(why, HasSubstr("accepted/a.c: the command changed"));
    files.write_script("tools/cc", "exec /usr/bin/gcc -g \"$@\"\n");
    rerun_steps();
    EXPECT_THAT(why, HasSubstr("accepted/a.c: the compiler changed"));
}

TEST_F(Caching, DamagedEntriesAreMadeAgain) {
    const Json sound = without_times(verify(0));
    for (const std::string subfolder : {"blobs", "records", "notes"}) {
        const fs::path folder = files / "cache/xorjudge/v1" / subfolder;
        for (auto [name, bytes] : read_tree(folder)) {
            bytes[bytes.size() / 2] ^= 1;
            write_file(folder / name, bytes);
        }
        EXPECT_EQ(without_times(verify(0)), sound) << subfolder;
    }
}

TEST_F(Caching, ServesSeveralJudgesAtOnceEvenWhileItIsOverItsCap) {
    files.write("config/xorjudge/settings.yaml", "cache_size_mib: 1\n");
    std::list<Subprocess> judges;
    for (int i = 0; i < 4; ++i)
        judges.emplace_back(command_line({"verify", files / "problem", "-j", "4"}), environment());
    for (Subprocess& subprocess : judges) {
        const ProcessResult finished = subprocess.wait();
        EXPECT_EQ(finished.code, 0) << finished.out << finished.err;
    }
    verify(0);
    EXPECT_LE(judge({"cache", "--json"}).json()["size_bytes"], mib(1).count);
}

TEST_F(Caching, SurvivesKillsAtAnyPoint) {
    for (int delay = 10; delay < 400; delay += 30) {
        const Subprocess victim(command_line({"verify", files / "problem", "--fresh"}), environment());
        std::this_thread::sleep_for(std::chrono::milliseconds(delay));
    }
    EXPECT_EQ(verify(0)["submissions"].size(), 2U);
    EXPECT_TRUE(fs::is_empty(files / "cache/xorjudge/v1/scratch"));
}

TEST_F(Caching, AFullDiskIsAnInternalErrorAndNeverAVerdict) {
    SKIP_IF_UNAVAILABLE(why_unavailable(sandbox::SandboxLevel::namespaces));
    fs::create_directory(files / "cache");
    // The small disk is mounted in a namespace of this command's own.
    const ProcessResult finished =
        Subprocess({"unshare", "-Urm", "sh", "-c", R"(mount -t tmpfs -o size=256k none "$XDG_CACHE_HOME" && exec "$@")",
                    "sh", judge_binary(), "verify", files / "problem"},
                   environment())
            .wait();
    EXPECT_EQ(finished.code, 3);
    EXPECT_THAT(finished.err, ::testing::AllOf(HasSubstr("No space left"), HasSubstr("judge cache clean")));
}

TEST_F(Caching, CanBeMeasuredAndEmptied) {
    rerun_steps();
    EXPECT_GT(judge({"cache", "--json"}).json()["records"], 10);
    EXPECT_EQ(judge({"cache", "clean", "--json"}).json()["size_bytes"], 0);
    EXPECT_TRUE(rerun_steps().contains("compile"));
}

}  // namespace
}  // namespace xorjudge::testing
