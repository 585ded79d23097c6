// Judging packages of the other formats, and exporting them as ours.
#include "base/hash.hpp"
#include "formats/zip.hpp"
#include "tests/support/packages.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class OtherFormats : public JudgeTest {
protected:
    // The verdict and the score of each jury solution, in order of its file's name.
    static std::map<std::string, Json> outcomes(const Json& review) {
        std::map<std::string, Json> found;
        for (const Json& solution : review.at("submissions"))
            found[fs::path(solution.at("path").get<std::string>()).filename()] = {solution.at("verdict"),
                                                                                  solution.at("score")};
        return found;
    }

    void expect_same_after_export(const Json& review) const {
        for (const char* format : {"legacy", "2025-09"}) {
            const JudgeOutput exported = judge({"export", "problem", "--format", format, "-o", "out.zip"});
            ASSERT_EQ(exported.code, 0) << exported.err;
            const JudgeOutput again = judge({"verify", "out.zip", "--json"});
            EXPECT_EQ(again.code, 0) << again.out;
            EXPECT_EQ(outcomes(again.json()["problems"][0]), outcomes(review)) << format;
        }
    }

    void subtasks(const FileTexts& changes) const {
        write_folder(files, "problem",
                     {{"problem.yaml", "type: scoring\n"},
                      {".timelimit", "1"},
                      {"data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: always_accept"},
                      {"data/secret/a/testdata.yaml", "on_reject: break\naccept_score: 30\ngrader_flags: min"},
                      {"data/secret/a/1.in", "1 2\n"},
                      {"data/secret/a/1.ans", "3\n"},
                      {"data/secret/b/testdata.yaml", "on_reject: break\naccept_score: 70\ngrader_flags: min"},
                      {"data/secret/b/1.in", "12 10\n"},
                      {"data/secret/b/1.ans", "6\n"},
                      {"submissions/accepted/a.c", xor_solution()},
                      {"submissions/partially_accepted/sum.c", sum_solution()}},
                     changes);
    }

    // These take testlib's arguments and give its exit codes.
    static std::string testlib_checker() {
        return c_program(R"(long got, right;
            if (fscanf(fopen(argv[3], "r"), "%ld", &right) != 1) return 3;
            if (fscanf(fopen(argv[2], "r"), "%ld", &got) != 1) return 2;
            if (got != right) fputs("wrong answer not the XOR", stderr);
            return got != right;)");
    }
    static std::string testlib_validator() { return replace_all(two_numbers_validator(), "42 : 43", "0 : 3"); }

    void polygon(const std::string& testset, const std::string& assets, const FileTexts& changes = {}) const {
        write_folder(files, "problem",
                     {{"problem.xml", polygon_xml(testset, assets)},
                      {"tests/01", "1 2\r\n"},
                      {"files/gen.c", c_program(R"(printf("%s 10\n", argv[1]);)")},
                      {"files/check.c", testlib_checker()},
                      {"files/val.c", testlib_validator()},
                      {"solutions/main.c", xor_solution()},
                      {"solutions/sum.c", sum_solution()}},
                     changes);
    }
};

TEST_F(OtherFormats, LegacySubtasksAreScoredByTheDefaultGrader) {
    subtasks({});
    const FileTexts before = read_tree(files / "problem");
    const Json review = verify(0);
    EXPECT_EQ(find_jury_solution(review, "accepted/a.c")["score"], 100);
    EXPECT_EQ(find_jury_solution(review, "partially_accepted/sum.c")["score"], 30);
    expect_same_after_export(review);
    EXPECT_EQ(read_tree(files / "problem"), before);
}

TEST_F(OtherFormats, ACustomGraderWithScriptsGivesTheScoreAndCannotBecomeGroups) {
    subtasks({{"data/secret/testdata.yaml", "grading: custom\ngrader_flags: 7"},
              {"data/secret/a/testdata.yaml", "grading: default\ngrader_flags: min"},
              {"data/secret/b/testdata.yaml", "grading: default\ngrader_flags: min"},
              {"graders/count/build", "#!/bin/sh\ncp count.sh run\nchmod +x run\n"},
              {"graders/count/count.sh", "#!/bin/sh\necho AC $(( $(grep -c AC) * $1 ))\n"}});
    EXPECT_EQ(submit("a.c", xor_solution())["score"], 14);
    EXPECT_EQ(submit("b.c", sum_solution())["score"], 7);
    EXPECT_THAT(judge({"export", "problem"}).err, HasSubstr("DOMjudge does not support a custom grader"));
    const JudgeOutput refused = judge({"export", "problem", "--format", "2025-09", "-o", "out.zip"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr("cannot express the way that data/secret is graded"));
    EXPECT_FALSE(fs::exists(files / "out.zip"));
}

TEST_F(OtherFormats, ItsOwnProgramsMayBeInAnOlderDialectButASubmissionMayNot) {
    const std::string dated = "#include <cstdio>\nint main() { int concept = 6; printf(\"%d\\n\", concept); }\n";
    write_folder(files, "problem", legacy_package(), {{".timelimit", "1"}, {"submissions/accepted/a.cpp", dated}});
    EXPECT_THAT(find_jury_solution(verify(0), "accepted/a.cpp"), Gets("AC"));
    EXPECT_THAT(submit("mine.cpp", dated), Gets("CE"));
}

TEST_F(OtherFormats, AGeneratorCanNameItsOwnFolder) {
    write_folder(files, "problem",
                 {{"problem.yaml", "limits: {time_limit: 2}"},
                  {"generators/generators.yaml", "data: {secret: {data: {a: {generate: g.py, ans: '0'}}}}"},
                  {"generators/g.py", "import pathlib, sys\nprint(pathlib.Path(sys.argv[0]).parts[-2])\n"}});
    const JudgeOutput reply = judge({"generate", "problem"});
    EXPECT_EQ(reply.code, 0) << reply.err;
}

TEST_F(OtherFormats, AZipIsJudgedAndStressedLikeItsFolder) {
    Files entries{{"xor/.timelimit", Content::from_string("1")},
                  {"xor/input_format_validators/v.c", Content::from_string(two_numbers_validator())},
                  {"xor/submissions/accepted/a.c", Content::from_string(xor_solution())}};
    for (const auto& [name, text] : legacy_package()) entries.push_back({"xor/" + name, Content::from_string(text)});
    formats::write_zip(files / "xor.zip", entries);
    const Json found = judge({"stress", "xor.zip", files.write("sum.c", sum_solution()), "--json"}).json();
    EXPECT_EQ(found["verdict"], "WA") << found;
    EXPECT_THAT(judge({"show", "xor.zip"}).out, HasSubstr("a ⊕ b"));
}

TEST_F(OtherFormats, PolygonGroupsAreGeneratedValidatedAndScored) {
    polygon(R"(<tests><test group="a" points="30"/><test cmd="gen 12" group="b" points="70"/></tests>
        <groups><group name="a" points-policy="complete-group"/><group name="b" points-policy="complete-group"/></groups>)",
            R"(<validators><validator><source path="files/val.c"/></validator></validators>)");
    const Json review = verify(0);
    EXPECT_EQ(find_jury_solution(review, "solutions/sum.c")["score"], 30);
    EXPECT_THAT(submit("b.c", sum_solution()), GetsSaying("WA", "not the XOR"));
    expect_same_after_export(review);
}

TEST_F(OtherFormats, APolygonInteractorsNotesGoToTheChecker) {
    polygon(R"(<tests><test/><test cmd="gen 12"/></tests>)",
            R"(<interactor><source path="files/talk.c"/></interactor>)", {{"files/talk.c", c_program(R"(long a, b;
                if (fscanf(fopen(argv[1], "r"), "%ld %ld", &a, &b) != 2) return 3;
                printf("%ld %ld\n", a, b);
                fflush(stdout);
                if (scanf("%ld", &a) != 1) return 2;
                fprintf(fopen(argv[2], "w"), "%ld\n", a);)")}});
    const Json review = verify(0);
    EXPECT_THAT(find_jury_solution(review, "solutions/sum.c"), Gets("WA"));
    expect_same_after_export(review);
}

TEST_F(OtherFormats, APolygonCheckerThatFailsGivesJe) {
    polygon("<tests><test/></tests>", "", {{"tests/01.a", "junk\n"}});
    EXPECT_THAT(submit("a.c", xor_solution()), Gets("JE"));
}

TEST_F(OtherFormats, LibraryCheckerDataMustHaveItsPublishedHashes) {
    const auto hashes = [](const std::string& input) {
        return Json{{"random_00.in", sha256_hex(Content::from_string(input))},
                    {"random_00.out", sha256_hex(Content::from_string("9\n"))}}
            .dump();
    };
    const auto as_cpp = [](const std::string& text) { return replace_all(text, "= malloc", "= (char*)malloc"); };
    write_folder(files, "problem",
                 {{"info.toml", "timelimit = 1.0\n[[tests]]\nname = 'random.cpp'\nnumber = 1\n[params]\nMOST = 9\n"},
                  {"gen/random.cpp",
                   "#include \"shared.h\"\n#include \"../params.h\"\n"
                   "int main(int, char** v) { printf(\"%s %lld\\n\", v[1], MOST); }"},
                  {"common/shared.h", "#include <cstdio>\n"},
                  {"checker.cpp", as_cpp(testlib_checker())},
                  {"verifier.cpp", as_cpp(testlib_validator())},
                  {"sol/correct.cpp", as_cpp(xor_solution())},
                  {"hash.json", hashes("0 9\n")}});
    EXPECT_THAT(find_jury_solution(verify(0), "sol/correct.cpp"), Gets("AC"));
    files.write("problem/hash.json", hashes("1 9\n"));
    EXPECT_THAT(diagnostics_text(verify(1), "error"),
                HasSubstr("differs from the published data in 1 file, starting with secret/random_00.in"));
}

TEST_F(OtherFormats, AnEndlessPrinterThatMustBeTooSlowRunsPastTheOutputLimit) {
    write_folder(files, "problem", legacy_package(),
                 {{"problem.yaml", "limits: {time_limit: 0.2, output: 1}"},
                  {"submissions/time_limit_exceeded/endless.c",
                   c_program(R"(while (clock() < 5 * CLOCKS_PER_SEC) printf("%1000d", 6);)")},
                  {"submissions/time_limit_exceeded/long.c", c_program(R"(printf("%2000000d", 6);)")}});
    const Json review = verify(1);
    EXPECT_THAT(find_jury_solution(review, "time_limit_exceeded/endless.c"), Gets("TLE"));
    EXPECT_THAT(find_jury_solution(review, "time_limit_exceeded/long.c"), Gets("OLE"));
    EXPECT_THAT(submit("problem/submissions/time_limit_exceeded/endless.c", ""), Gets("OLE"));
}

TEST_F(OtherFormats, APolygonSolutionThatWasWrittenOnWindowsMeansWhatItDidThere) {
    polygon(R"(<tests><test/><test cmd="gen 99999999999"/></tests>)", "",
            {{"solutions/sum.cpp",
              "#include <cmath>\n#include <cstdio>\nlong long y0, y1;\n"
              R"(int main() { scanf("%I64d %I64d", &y0, &y1); printf("%I64d", y0 ^ y1); })"}});
    files.write("problem/problem.xml",
                replace_all(replace_all(read_file(files / "problem/problem.xml"), "sum.c", "sum.cpp"), "wrong-answer",
                            "accepted"));
    EXPECT_THAT(find_jury_solution(verify(0), "solutions/sum.cpp"), Gets("AC"));
}

TEST_F(OtherFormats, AnExportLosesNoCaseToItsNameAndWritesNoPackageThatCannotBeRead) {
    write_folder(files, "problem", legacy_package(),
                 {{".timelimit", "1"}, {"data/secret/größe (2).in", "1 1\n"}, {"data/secret/größe (2).ans", "0\n"}});
    ASSERT_EQ(judge({"export", "problem"}).code, 0);
    EXPECT_EQ(judge({"generate", "problem.zip", "--json"}).json()["cases"].size(), 2U);
    subtasks({});
    EXPECT_THAT(judge({"export", "problem", "--format", "2025-09"}).err,
                HasSubstr("cannot express the way that data/secret is graded"));
}

TEST_F(OtherFormats, AValidatorThatExceedsALimitLeavesItsCaseUnvalidatedAndThePackageUsable) {
    write_folder(
        files, "problem", legacy_package(),
        {{"input_validators/loud.c",
          c_program("static char row[1 << 20]; for (int i = 0; i < 70; i++) fwrite(row, 1, sizeof row, stdout);")},
         {"submissions/accepted/a.c", xor_solution()}});
    const Json review = verify(0);
    EXPECT_THAT(diagnostics_text(review, "warning"), HasSubstr("secret/1 was not validated, since"));
    EXPECT_EQ(find_jury_solution(review, "accepted/a.c")["verdict"], "AC");
}

}  // namespace
}  // namespace xorjudge::testing
