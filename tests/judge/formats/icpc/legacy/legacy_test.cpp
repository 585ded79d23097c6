// The legacy and the draft versions of the ICPC format, as real packages bend them.
#include "formats/package.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class LegacyPackage : public PackageReaderTest {
protected:
    Problem read_with(const FileTexts& changes) const {
        write(changes);
        return open();
    }

    void write(const FileTexts& changes) const {
        fs::remove_all(files / "problem");
        write_folder(files, "problem", legacy_package(), changes);
    }

    Verdicts allowed(const std::string& name, const std::string& text = {}) const {
        return *read_with({{"submissions/" + name, text}}).jury_solutions.at(0).expectations.at(0).sufficient_verdicts;
    }
};

TEST_F(LegacyPackage, IsTheVersionOfAPackageThatNamesNone) {
    EXPECT_EQ(read_with({}).format_name, "legacy");
    EXPECT_EQ(read_with({}).limits.accepted_margin, 5);
    EXPECT_EQ(read_with({{"problem.yaml", ""}}).cases.size(), 1U);
    EXPECT_EQ(read_with({{"problem.yaml", "problem_format_version: 2023-07-draft"}}).format_name, "2023-07-draft");
}

TEST_F(LegacyPackage, TakesItsTimeLimitFromEitherSideFileHoweverItWasSaved) {
    for (const char* text : {"2.5", "2,5\n", "\xEF\xBB\xBF 2.5\r\n\r\n"})
        EXPECT_EQ(read_with({{".timelimit", text}}).limits.time, 2500ms) << text;
    for (const char* text :
         {"name=a\rtimelimit=2.5", "\xEF\xBB\xBFTimeLimit = '2.5'\r\n", "[x]\n;timelimit=9\ntimelimit=2.5 ; s"})
        EXPECT_EQ(read_with({{"domjudge-problem.ini", text}}).limits.time, 2500ms) << text;
    for (const char* text : {"0", "-1", "nan", "1e99", "fast"}) {
        write({{"domjudge-problem.ini", std::string("name=a\ntimelimit=") + text}});
        EXPECT_THAT(open_error(), HasSubstr("domjudge-problem.ini:2: the time limit must be")) << text;
    }
}

TEST_F(LegacyPackage, WarnsOfWhatChangesNoVerdict) {
    const Problem problem = read_with({{"problem.yaml", "name: A\nname: B\nautor: me\n"}, {"submissions/old/a.c", ""}});
    EXPECT_THAT(warning_messages(problem),
                ::testing::AllOf(HasSubstr("repeated"), HasSubstr("'autor'"), HasSubstr("add an input validator")));
}

TEST_F(LegacyPackage, UsesACheckerOnlyWhereItIsAskedFor) {
    const FileTexts::value_type checker{"output_validators/a/a.c", ""};
    EXPECT_TRUE(read_with({checker, {"problem.yaml", "validation: custom"}}).checker);
    EXPECT_TRUE(is_interactive(read_with({checker, {"problem.yaml", "validation: custom interactive"}})));
    EXPECT_FALSE(read_with({checker}).checker);
    EXPECT_THAT(warning_messages(read_with({checker})), HasSubstr("does not say 'validation: custom'"));
    write({{"problem.yaml", "validation: custom"}});
    EXPECT_THAT(open_error(), HasSubstr("asks for a checker of its own, but has none"));
    write({checker, {"problem.yaml", "\nvalidation: costum"}});
    EXPECT_THAT(open_error(), HasSubstr("problem.yaml:2: 'validation' cannot be 'costum'"));
}

TEST_F(LegacyPackage, AddsAGroupsCheckerFlagsToThoseOfTheProblem) {
    const Problem problem =
        read_with({{"problem.yaml", "validator_flags: case_sensitive"},
                   {"data/secret/testdata.yaml", "output_validator_flags: space_change_sensitive"}});
    EXPECT_THAT(problem.cases[0].settings->checker_arguments, ElementsAre("case_sensitive", "space_change_sensitive"));
}

TEST_F(LegacyPackage, ExpectedVerdictsComeFromAnySpellingOfAFolderOrAComment) {
    using enum Verdict;
    EXPECT_EQ(allowed("time_limit/a.c"), Verdicts{TLE});
    EXPECT_EQ(allowed("runtime_error/a.c"), Verdicts{RTE});
    EXPECT_EQ(allowed("Wrong-Answer/a.c"), Verdicts{WA});
    EXPECT_EQ(allowed("mixed/a.c"), (Verdicts{AC, WA, TLE, RTE}));
    EXPECT_EQ(allowed("mixed/a.c", "/* @EXPECTED_RESULTS@: CORRECT, TIMELIMIT */\r\n"), (Verdicts{AC, TLE}));
}

TEST_F(LegacyPackage, GradingSettingsAreInheritedByTheFoldersBelow) {
    const Problem problem =
        read_with({{"problem.yaml", "type: scoring"},
                   {"data/testdata.yaml", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample"},
                   {"data/secret/a/testdata.yaml", "accept_score: 40\ngrader_flags: min"},
                   {"data/secret/a/1.in", ""},
                   {"data/secret/a/1.ans", ""}});
    const std::vector<GradedFolder>& folders = problem.legacy_grading->folders;
    ASSERT_EQ(folders.size(), 3U);
    EXPECT_THAT(folders[1].flags, ElementsAre());
    EXPECT_FALSE(folders[2].stops_on_reject);
    EXPECT_EQ(folders[2].accept_score, 40);
    EXPECT_EQ(folders[2].max_score, 100);
}

TEST_F(LegacyPackage, FilesInDataAreKeptAndRulesSupplyOnlyWhatIsMissing) {
    const auto with_rules = [&](const std::string& rules) {
        return read_with({{"generators/generators.yaml", "data: {secret: {data: " + rules + "}}"},
                          {"generators/g.py", ""},
                          {"submissions/accepted/a.py", ""}});
    };
    EXPECT_THAT(case_names(with_rules("{other: g.py}")), ElementsAre("secret/1"));
    EXPECT_THAT(case_names(with_rules("{'1': g.py, '2': g.py 2}")), ElementsAre("secret/1", "secret/2"));
    EXPECT_THAT(warning_messages(with_rules("{a: gone.py}")), HasSubstr("only the test cases in data/ are judged"));
}

TEST_F(LegacyPackage, LinksAreFollowedWithinTheRepositoryOrTheNamedRoot) {
    write({{"data/secret/2.ans", "0\n"}});
    files.write("shared.in", "5 5\n");
    fs::create_symlink("../../../shared.in", files / "problem/data/secret/2.in");
    EXPECT_THAT(open_error(), ::testing::AllOf(HasSubstr("2.in: this leads out of"), HasSubstr("--root")));
    EXPECT_EQ(formats::read_package(files / "problem", {.root = files.path()}).cases.at(1).input->text(), "5 5\n");
    fs::create_directory(files / ".git");
    EXPECT_EQ(open().cases.size(), 2U);
    EXPECT_THROW(formats::read_package(files / "problem", {.root = files / "problem"}), BadInput);
}

TEST_F(LegacyPackage, APackageThatNames202509WithTheDraftsSpellingsIsADraft) {
    const Problem problem =
        read_with({{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nsource_url: x"},
                   {"data/secret/testdata.yaml", "scoring: {score: 30}"}});
    EXPECT_EQ(problem.format_name, "2023-07-draft");
    EXPECT_EQ(problem.groups[secret_group].max_score, 30);
    EXPECT_THAT(warning_messages(problem), HasSubstr("read as 2023-07-draft"));
}

TEST_F(LegacyPackage, TakesCheckerFlagsFromDomjudgesFile) {
    EXPECT_THAT(read_with({{"domjudge-problem.ini", "special_compare_args = 'case_sensitive'"}})
                    .cases[0]
                    .settings->checker_arguments,
                ElementsAre("case_sensitive"));
}

}  // namespace
}  // namespace xorjudge::testing
