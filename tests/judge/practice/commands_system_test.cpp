#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using PracticeCommands = JudgeTest;

TEST_F(PracticeCommands, GoesFromAStarterToTheNextProblemWithNoArguments) {
    EXPECT_THAT(judge({"run"}).err, HasSubstr("judge start"));
    EXPECT_EQ(judge({"start", "--language", "c", "--json"}).json()["file"], "lonely-integer.c");
    EXPECT_THAT(judge({"show"}).out, HasSubstr("Lonely Integer"));
    EXPECT_EQ(judge({"run"}).code, 1);
    for (const std::size_t shown : {1U, 2U, 3U, 3U}) EXPECT_EQ(judge({"hint", "--json"}).json()["hints"].size(), shown);
    EXPECT_THAT(judge({"hint", "--editorial"}).out, HasSubstr("Proof"));

    const std::string solution = c_program(
        R"(long n, v, x = 0; scanf("%ld", &n); while (n--) { scanf("%ld", &v); x ^= v; } printf("%ld\n", x);)");
    files.write("lonely-integer.c", solution);
    EXPECT_EQ(judge({"start", "--json"}).json()["created"], false);
    EXPECT_EQ(read_file(files / "lonely-integer.c"), solution);
    EXPECT_EQ(judge({"run"}).code, 0);

    const Json progress = judge({"progress", "--json"}).json();
    EXPECT_EQ(progress["tracks"][0]["solved"], 1);
    EXPECT_EQ(progress["problems"][0]["attempts"], 2);
    EXPECT_GT(progress["problems"][0]["reference_cpu_ms"], 0);
    EXPECT_FALSE(progress["activity"].empty());
    EXPECT_EQ(judge({"list", "--solved", "--names"}).out, "lonely-integer\n");
    EXPECT_THAT(judge({"list", "--solved"}).out, HasSubstr("cancellation"));
    EXPECT_EQ(judge({"start", "--json"}).json()["file"], "xor-swap.c");
    EXPECT_EQ(judge({"show", "--json"}).json()["problem"], "xor-swap");
}

TEST_F(PracticeCommands, TheFirstProblemHasALessonWhoseProgramsPrintWhatItSays) {
    EXPECT_THAT(judge({"start"}).out, HasSubstr("`judge lesson`"));
    EXPECT_THAT(judge({"start", "nim"}).out, Not(HasSubstr("lesson")));
    EXPECT_THAT(judge({"lesson", "nim"}).err, HasSubstr("nim has no lesson"));
    EXPECT_THAT(judge({"lesson"}).out, ::testing::AllOf(HasSubstr("a | b"), Not(HasSubstr("\\|"))));

    const std::string lesson = judge({"lesson", "--json"}).json()["lesson"];
    const auto code_block = [&](const std::string& language) {
        const std::size_t start = lesson.find('\n', lesson.find("```" + language)) + 1;
        return lesson.substr(start, lesson.find("```", start) - start);
    };
    files.write("typed", "12 10\n");
    for (const auto& [file, language] : {std::pair{"bits.py", "python"}, {"bits.cpp", "cpp"}}) {
        files.write(file, code_block(language));
        const Json run = judge({"run", file, "--input", "typed", "--json"}).json();
        EXPECT_EQ(run["results"][0]["cases"][0]["stdout"], code_block("text")) << language;
    }
}

TEST_F(PracticeCommands, EveryStarterRunsAndTheUsersOwnComesFirst) {
    write_problem();
    for (const std::string& language : split_words("cpp c python java rust javascript")) {
        const std::string file = judge({"start", "problem", "-l", language, "--json"}).json()["file"];
        EXPECT_GT(fs::file_size(files / file), 0U);
        EXPECT_THAT(judge({"run", file, "--json"}).json()["results"][0], Gets("WA"));
    }
    files.write("config/xorjudge/starters/template.py", "mine\n");
    judge({"start", "nim", "-l", "python"});
    EXPECT_EQ(read_file(files / "nim.py"), "mine\n");
}

TEST_F(PracticeCommands, ATrackIsStartedByItsIdOrItsName) {
    EXPECT_EQ(judge({"start", "--track", "graphs", "--json"}).json()["problem"], "pond-census");
    EXPECT_EQ(judge({"start", "--track", "Bit tricks", "--json"}).json()["problem"], "lamp-panel");
    EXPECT_THAT(judge({"start", "graphs"}).err, HasSubstr("'graphs' is a track"));
    EXPECT_THAT(judge({"start", "--track", "graph"}).err, HasSubstr("did you mean 'graphs'"));
    EXPECT_THAT(judge({"start", "qqqqqqqq"}).err, ::testing::ContainsRegex(", or one of [0-9]+ more\n"));
}

TEST_F(PracticeCommands, ValidOutputsThatLosePointsAreListedAndAreNotSolved) {
    const std::string partial =
        fs::path(SOURCE_FOLDER) / "problems/gate-golf/submissions/partially_accepted/each_row_alone.py";
    const std::string text = judge({"run", "gate-golf", partial}).out;
    EXPECT_THAT(text, HasSubstr("partly right: every output is accepted, but some points are missing"));
    EXPECT_THAT(text, HasSubstr("PP"));
    EXPECT_THAT(text, ::testing::ContainsRegex("0 of 10 points on secret/02-staircase: Your chip has [0-9]+ gates"));
    EXPECT_THAT(text, Not(HasSubstr("judge solution")));
    const Json result = judge({"run", "gate-golf", partial, "--json"}).json()["results"][0];
    EXPECT_EQ(result["partial"], true);
    double total = 0;
    for (const Json& test : result["cases"]) total += test.value("score", 0.0);
    EXPECT_NEAR(total, result["score"].get<double>(), 1e-6);
    EXPECT_EQ(judge({"list", "--solved", "--names"}).out, "");
}

TEST_F(PracticeCommands, AFunctionThatReadsTheInputIsToldNotTo) {
    const std::string source =
        files.write("reads.py", "def plan(n, k, d): pass\ndef identify(p, b): pass\nn = int(input())\n");
    EXPECT_THAT(judge({"run", "spoiled-barrel", source}).out, HasSubstr("Do not call input()"));
}

TEST_F(PracticeCommands, TheListIsFiltered) {
    EXPECT_EQ(judge({"list", "--names", "--track", "Tries", "--difficulty", "5-7", "--tag", "order statistics"}).out,
              "kth-pair\n");
    EXPECT_THAT(judge({"list", "--track", "game"}).err, HasSubstr("did you mean 'games'"));
    EXPECT_EQ(judge({"list", "--difficulty", "hard"}).code, 2);
}

TEST_F(PracticeCommands, TheTagsOfAnUnsolvedProblemAreShownOnlyOnRequest) {
    const std::string tag = "greedy";
    EXPECT_THAT(judge({"list", "--track", "tries", "--json"}).out, HasSubstr(tag));
    EXPECT_THAT(judge({"list", "--track", "tries"}).out, Not(HasSubstr(tag)));
    EXPECT_THAT(judge({"list", "--track", "tries", "--tags"}).out, HasSubstr(tag));
}

TEST_F(PracticeCommands, DamagedProgressStillGivesAVerdictAndIsNotChanged) {
    write_problem();
    const fs::path database = files.write("user-data/xorjudge/progress.sqlite", "this is not a database at all");
    const JudgeOutput reply = judge({"run", "problem", files.write("a.c", xor_solution())});
    EXPECT_EQ(reply.code, 0);
    EXPECT_THAT(reply.err, HasSubstr("progress.sqlite"));
    EXPECT_EQ(read_file(database), "this is not a database at all");
}

TEST_F(PracticeCommands, ABundleCompilesAloneAndMeansTheSame) {
    files.write("lib/once.hpp",
                std::string(byte_order_mark) + "#pragma once\r\n#include \"guarded.hpp\"\r\nconst int one = 1;");
    files.write("lib/guarded.hpp", "#ifndef G\n#define G\n#include \"once.hpp\"\nconst int two = 2;\n#endif\n");
    files.write("main.cpp", R"cpp(#include <cstdio>
#ifdef LOCAL
#include "lib/once.hpp"
#include "missing.hpp"
#endif
                                  /*
                                  #include "main.cpp"
                                  */
                                  const char* text = R"(
        #include "main.cpp"
        )";
#include "lib/../lib/once.hpp"
#include "lib/once.hpp"  // a comment
#include "solutions/gray_code.hpp"
                                  int main() {
                                      std::printf("%d\n", (one + two) * int(xorjudge::gray_encode(3)));
                                  })cpp");
    const JudgeOutput reply = judge({"bundle", "main.cpp"});
    EXPECT_THAT(reply.err, HasSubstr("main.cpp:4: warning: the header missing.hpp was not found"));
    EXPECT_THAT(submit("alone/a.cpp", reply.out), Gets("AC"));

    EXPECT_THAT(judge({"bundle", files.write("loop.cpp", "#include \"loop.cpp\"\n")}).err, HasSubstr("levels deep"));
    EXPECT_THAT(judge({"bundle", files.write("binary.cpp", std::string(9, '\0'))}).err, HasSubstr("not text"));
    EXPECT_THAT(judge({"bundle", files.write("a.py", "")}).err, HasSubstr("not C or C++"));
}

TEST_F(PracticeCommands, BashCompletesCommandsProblemsOptionsAndFiles) {
    files.write("my file.cpp", "");
    const auto completed = [&](const std::string& words) {
        const std::string script =
            R"(source <("$0" completion bash); COMP_WORDS=("$0" )" + words +
            R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _judge "$0" "${COMP_WORDS[-1]}"; printf '%s|' "${COMPREPLY[@]}")";
        return Subprocess({"bash", "-c", script, judge_binary()}, environment(),
                          [&] { fs::current_path(files.path()); })
            .wait()
            .out;
    };
    EXPECT_EQ(completed("st"), "start|stress|");
    EXPECT_EQ(completed("run -j 2 nim-m"), "nim-move|");
    EXPECT_EQ(completed("run nim m"), "my file.cpp|");
    EXPECT_EQ(completed("stress --se"), "--seconds|--seed|");
    EXPECT_EQ(completed("run --j"), "--json|--jobs|");
    EXPECT_EQ(completed("watch --j"), "--jobs|");
    EXPECT_EQ(completed("run --sandbox ''"), "namespaces|landlock|none|");
}

}  // namespace
}  // namespace xorjudge::testing
