// Reading folders of inputs and answers.
#include "formats/plain/reader.hpp"

#include "formats/zip.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class PlainTests : public PackageReaderTest {
protected:
    // Replaces the folder's files. Each file holds its own name.
    void write_named(const std::string& names, const FileTexts& others = {}) const {
        fs::remove_all(files / "problem");
        for (const std::string& name : split_words(names)) files.write("problem/" + name, name);
        write_folder(files, "problem", others);
    }

    // The input and the answer of each test case, in order. A sample has a star in front.
    std::string pairs() const {
        Strings words;
        for (const TestCase& test : open().cases) {
            words.push_back((is_sample(test) ? "*" : "") + test.input->text());
            words.push_back(test.answer->text());
        }
        return join(words, " ");
    }

    std::string notes() const { return join(open().notes, "\n"); }
};

TEST_F(PlainTests, ReadsTheNamingsOfRealArchivesInNaturalOrder) {
    for (const std::string expected : {
             "1.in 1.out 2.in 2.out 10.in 10.out",                                          // USACO, CSES
             "I.1 O.1 I.2 O.2 I.10 O.10",                                                   // old USACO
             "paint.in paint.out paint.2.in paint.2.out",                                   //
             "*test/sample-1.in test/sample-1.out test/random-000.in test/random-000.out",  // oj
             "*in/sample_01.txt out/sample_01.txt in/hand_1.txt out/hand_1.txt in/star.txt out/star.txt",  // AtCoder
             "in/a01 out/a01 in/b01 out/b01 in/in01.txt out/in01.txt",
             "in/01.in out/01.in",
             "in/all_in.txt out/all_in.txt in/all_out.txt out/all_out.txt",
             "input/input0.txt output/output0.txt input/input10.txt output/output10.txt",  // CMS, HackerRank
             "input00.txt output00.txt input01.txt output01.txt",
             "*ok.dummy.in.1 ok.dummy.out.1 ok.in.1a ok.out.1a ok.in.1i ok.out.1i ok.in.2a ok.out.2a",  // COCI
             "*in/abc0.in out/abc0.out *in/abc1ocen.in out/abc1ocen.out in/abc1a.in out/abc1a.out",     // Poland
             "sum0.in sum0.out sum1.in sum1.out",
             "*in/sample-01.txt out/sample-01.txt in/01-01.txt out/01-01.txt in/01-02.txt out/01-02.txt",  // JOI
             "*s1.sample.in s1.sample.out s1.1-01.in s1.1-01.out s1.2-01.in s1.2-01.out",                  // CCC
             "cop.g1-1.in cop.g1-1.sol cop.s1-1.in cop.s1-1.sol",                                          // BOI
             "tests/01 tests/01.a tests/02 tests/02.a",                                                    // Russia
             "001.dat 001.ans 002.dat 002.ans",                                                            // ejudge
             "0-sir.in 0-sir.ok 1-sir.in 1-sir.ok",                                                        // Romania
             "Test01/SUM.INP Test01/SUM.OUT Test02/SUM.INP Test02/SUM.OUT",                                // Themis
             "SUM.IN1 SUM.OU1 sum.in2 SUM.OU2",
             "sum.i01 sum.o01",
             "1/input.txt 1/output.txt 1000/input.txt 1000/output.txt",
             "1_in.txt 1_out.txt input2.in output2.out",
             "1.in.txt 1.out.txt 2.in 2.in.ans",
             "tests/1.in answers/1.ans",
             "*x/data/sample/1.in x/data/sample/1.ans x/data/secret/1.in x/data/secret/1.ans",
             "subtask2/1.in subtask2/1.out subtask10/1.in subtask10/1.out",
             "secret/path1.in secret/path1.out secret/star1.in secret/star1.out",
             "counterexample1.in counterexample1.out",
         }) {
        write_named(replace_all(expected, "*", ""));
        EXPECT_EQ(open_error(), "none") << expected;
        if (open_error() != "none") continue;
        EXPECT_EQ(pairs(), expected);
        EXPECT_TRUE(formats::holds_plain_tests(files / "problem")) << expected;
    }
}

TEST_F(PlainTests, NamesEachTestCaseOnce) {
    write_named("t/sample/1.in t/sample/1.out t/1.in t/1.out t/secret/1.in t/secret/1.out t/sub1/I.2 t/sub1/O.2");
    EXPECT_EQ(case_names(open()), (Strings{"sample/1", "secret/1", "secret/sub1/2", "secret/t/secret/1.in"}));
}

TEST_F(PlainTests, StatesTheDefaultsThatAreNotOverridden) {
    write_named("1.in 1.out");
    EXPECT_EQ(open().limits.time, std::chrono::seconds(2));
    EXPECT_THAT(notes(), HasSubstr("the time limit is 2 s and the memory limit is 1024 MiB"));
    const Problem problem =
        formats::read_package(files / "problem", {.overrides = {.time_limit = Duration(5), .memory_limit = mib(7)}});
    EXPECT_EQ(problem.limits.time, Duration(5));
    EXPECT_EQ(problem.limits.memory, mib(7));
    EXPECT_EQ(problem.notes, Strings{});
}

TEST_F(PlainTests, NamesEachFileWithNoPartnerOrWithTwo) {
    for (const auto& [names, message] : std::map<std::string, std::string>{
             {"1.in 1.out 2.in", "2.in: this input has no answer"},
             {"1.in 1.out big.in", "big.in: this input has no answer"},
             {"1.in 1.out 2.out", "2.out: this answer has no input"},
             {"1.in 2.in", "1.in: this input has no answer"},
             {"01 01.a 02", "02: this input has no answer"},
             {"in/1.txt in/b.txt out/1.txt", "in/b.txt: this input has no answer"},
             {"subtask1/1.in subtask2/1.out", "subtask1/1.in: this input has no answer"},
             {"1.in 1.out 1.ans", "both 1.ans and 1.out could be the answer to 1.in"},
             {"1.in 1.IN 1.out", "both 1.IN and 1.in could be the input for 1.out"},
             {"1.in 1.out 2.in.gz 2.out.gz", "2.in.gz: this test data is compressed"},
         }) {
        write_named(names);
        EXPECT_THAT(open_error(), HasSubstr(message)) << names;
    }
}

TEST_F(PlainTests, RefusesTheTestsOfSeveralProblems) {
    for (const char* names : {"a.1.in a.1.out b.1.in b.1.out", "abc1a.in abc1a.out xyz1a.in xyz1a.out",
                              "a.in.1 a.out.1 b.dummy.in.1 b.dummy.out.1", "s1.1.in s1.1.out s2.1.in s2.1.out",
                              "A/1.in A/1.out B/1.in B/1.out", "1.in 1.out old/1.in old/1.out",
                              "1068/1.in 1068/1.out 1083/1.in 1083/1.out"}) {
        write_named(names);
        EXPECT_THAT(open_error(), HasSubstr("seem to belong to different problems")) << names;
    }
}

TEST_F(PlainTests, SaysWhatItAssumesOrLeavesOut) {
    for (const auto& [names, message] : std::map<std::string, std::string>{
             {"paint.in paint.out fence.in fence.out", "fence.in and paint.in are judged together"},
             {"1/1.in 1/1.out 2/1.in 2/1.out", "the tests in 1/ and 2/ are judged together"},
             {"1.in 1.out paint.cpp paint.in paint.out", "leaves out paint.in and paint.out"},
             {"tests/1.in tests/1.out input.txt", "leaves out input.txt"},
             {"1.in 1.out 2.txt", "leaves out 2.txt"},
             {"1.in 1.out subtask2.zip", "does not use subtask2.zip"},
             {"1.in 1.out init.yml", "does not use init.yml"},
             {"1.in 1.out made/problem.yaml made/data/secret/2.in", "leaves out made"},
             {"1.in 1.out a.pdf b.pdf", "does not show a.pdf and b.pdf"},
             {"1.in 1.out Разбор.md", "with a name such as statement.md"},
             {"1.in 1.out statement.md README.md notes.txt a.docx", "does not show a.docx, notes.txt and README.md"},
             {"1.in 1.out 3.inn 3.otu", "leaves out 3.inn and 3.otu"},
             {"1.in 1.out large.inn large.outt", "leaves out large.inn and large.outt"},
             {"input1.txt output1.txt inptu2.txt", "leaves out inptu2.txt"},
             {"a.in.1 a.out.1 a.inn.2", "leaves out a.inn.2"},
             {"Test1/a.inp Test1/a.out Test2/a.bak", "leaves out Test2/a.bak"},
         }) {
        write_named(names);
        EXPECT_THAT(notes(), HasSubstr(message)) << names;
    }
}

TEST_F(PlainTests, IgnoresOtherFiles) {
    write_named("1.in 1.out Makefile CMakeLists.txt p1.cpp p1 main.exe 1.png out/Main.class __MACOSX/1.in .2.in",
                {{"a.out", "\177ELF"}, {"sol1", "\177ELF"}});
    fs::create_symlink("nowhere", files / "problem/link");
    EXPECT_EQ(pairs(), "1.in 1.out");
    EXPECT_EQ(open().notes.size(), 1U);
}

TEST_F(PlainTests, ATestFileCannotLeadOutOfTheFolder) {
    write_named("1.in");
    fs::create_symlink(files.write("secret.txt", "6"), files / "problem/1.ans");
    EXPECT_THAT(open_error(), HasSubstr("1.ans: this leads out of"));
}

TEST_F(PlainTests, TakesOnlyAFileThatIsNamedAsAStatement) {
    const auto is_taken = [&](const std::string& folder, const std::string& document) {
        fs::remove_all(files / folder);
        const FileTexts texts{{"abc1.in", "1"}, {"abc1.out", "1"}, {document, "text"}};
        const Problem problem = formats::read_package(write_folder(files, folder, texts));
        EXPECT_EQ(has_substring(join(problem.notes, " "), document), problem.statements.empty()) << document;
        return !problem.statements.empty();
    };
    for (const std::string& name :
         split_words("statement.md Problem_Statement.ru.tex УСЛОВИЕ.pdf E\u0301nonce\u0301.md "
                     "题面.md task.txt Xor_Swap.pdf xor-swap-statement.md abc.pdf "
                     "doc/abczad.pdf statement/problem.pdf"))
        EXPECT_TRUE(is_taken("xor-swap", name)) << name;
    for (const std::string& name : split_words("Разбор.md 解説.md 题解.md Lösung.md ratkaisu.pdf other.pdf README.md "
                                               "xor-swap-ideas.md problem_solution.md xor.md abc.txt _.md "
                                               "solutions/problem.md ideas/statement.md"))
        EXPECT_FALSE(is_taken("xor-swap", name)) << name;
    for (const std::string& name : split_words("solution sol hints Lösung Разбор 解説 omowienie tests"))
        EXPECT_FALSE(is_taken(name, name + ".md")) << name;
    EXPECT_TRUE(is_taken("solitaire", "solitaire.md"));
}

TEST_F(PlainTests, UsesATestlibCheckerAndRefusesAnyOther) {
    const FileTexts checker{{"wcmp.cpp", "#include \"testlib.h\"\nregisterTestlibCmd(argc, argv);"}};
    write_named("1.in 1.out testlib.h check.exe", checker);
    ASSERT_TRUE(open().checker);
    EXPECT_TRUE(std::holds_alternative<TestlibProtocol>(open().protocol));
    write_named("1.in 1.out", checker);
    EXPECT_THAT(open_error(), HasSubstr("wcmp.cpp: this checker needs testlib.h"));
    for (const std::string name : {"checker.py", "check.dpr", "prog/abcchk.cpp", "checker/main.c", "interactor.cpp"}) {
        write_named("1.in 1.out " + name);
        EXPECT_THAT(open_error(), HasSubstr(name + ": this looks like a"));
    }
}

TEST_F(PlainTests, PackagesAreNotPlainTests) {
    write_named("data/secret/1.in data/secret/1.ans submissions/a.cpp");
    EXPECT_THAT(open_error(), HasSubstr("there is no problem.yaml"));
    EXPECT_THAT(open_error(), Not(HasSubstr("1.out")));
    write_named("a/problem.yaml a/data/secret/1.in a/data/secret/1.ans b/problem.xml");
    EXPECT_THAT(open_error(), HasSubstr("holds 2 packages: a and b"));
}

TEST_F(PlainTests, AZipGivesItsNameToTheProblemAndToMessages) {
    Files entries{{"tests/1.in", Content::from_string("1")}, {"tests/1.out", Content::from_string("2")}};
    formats::write_zip(files / "paint.zip", entries);
    EXPECT_EQ(formats::read_package(files / "paint.zip", {.unzip_dir = files / "cache"}).id, "paint");
    entries.pop_back();
    formats::write_zip(files / "half.zip", entries);
    const auto read = [&] { formats::read_package(files / "half.zip", {.unzip_dir = files / "cache"}); };
    EXPECT_THAT(read, ::testing::ThrowsMessage<BadInput>(HasSubstr("half.zip/1.in: this input has no answer")));
}

}  // namespace
}  // namespace xorjudge::testing
