// Reading Library Checker's info.toml.
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class LibraryChecker : public PackageReaderTest {
protected:
    void write(const std::string& text) const {
        write_folder(files, "problem", {{"info.toml", text}, {"gen/example_00.in", "1 2\n"}});
        for (const char* name : {"checker.cpp", "verifier.cpp", "sol/correct.cpp", "sol/slow.cpp", "gen/random.cpp"})
            files.write(fs::path("problem") / name, "");
        files.write("common/random.h", "");
        fs::create_directory(files / ".git");
    }

    const std::string info = R"(title = 'Xor'
timelimit = 2.0
[[tests]]
name = "example.in"
number = 1
[[tests]]
name = "random.cpp"
number = 2
[[solutions]]
name = "slow.cpp"
allow_tle = true
[params]
N_MAX = 500_000
)";
};

TEST_F(LibraryChecker, AMisspeltKeyIsAnErrorAndAnUnknownOneAWarning) {
    write("chekcer = 'other.cpp'\n" + info);
    EXPECT_THAT(open_error(), HasSubstr("info.toml:1: unknown key 'chekcer'; did you mean 'checker'?"));
    write("interactive = true\n" + info);
    EXPECT_THAT(warning_messages(open()), HasSubstr("unknown key 'interactive'"));
}

TEST_F(LibraryChecker, ALargeInfoFileIsRefusedBeforeItIsParsed) {
    write(info + "#" + std::string(kib(33).count, 'x'));
    EXPECT_THAT(open_error(), HasSubstr("at most 32 KiB"));
}

TEST_F(LibraryChecker, NumbersItsCasesAndSeedsFromZeroAndDefinesItsParameters) {
    for (const std::string& text : {info, "\xEF\xBB\xBF" + replace_all(info, "\n", "\r\n")}) {
        write(text);
        const Problem problem = open();
        ASSERT_THAT(case_names(problem), ElementsAre("sample/example_00", "secret/random_00", "secret/random_01"));
        EXPECT_THAT(problem.cases[2].generator_call->arguments_for(0), ElementsAre("1"));
        EXPECT_EQ(find_file(problem.shared_headers, "params.h")->content.text(), "#define N_MAX (long long)500000\n");
        EXPECT_EQ(problem.jury_solutions.at(1).expectations.at(0).permitted, (Verdicts{Verdict::AC, Verdict::TLE}));
    }
}

TEST_F(LibraryChecker, AMistakeGetsItsLine) {
    for (const auto& [from, to, message] :
         {std::tuple{"2.0", "nan", "info.toml:2: 'timelimit' must be"},
          {"number = 1", "number = 2", "info.toml:3: there is no gen/example_01.in"},
          {"number = 2", "number = 999999999", "info.toml:6: there may be 0 to 100,000 test cases"},
          {"slow.cpp", "../../slow.cpp", "is not a path inside the problem"},
          {"500_000", "", "info.toml:13: this is not valid TOML"}}) {
        write(replace_all(info, from, to));
        EXPECT_THAT(open_error(), HasSubstr(message));
    }
}

TEST_F(LibraryChecker, OutsideItsRepositorySaysWhatIsMissing) {
    write(info);
    fs::remove(files / ".git");
    EXPECT_THAT(open_error(), HasSubstr("the folder common/ of Library Checker is not above this problem"));
}

}  // namespace
}  // namespace xorjudge::testing
