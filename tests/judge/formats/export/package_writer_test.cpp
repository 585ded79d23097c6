// What an export must hold for DOMjudge (8.3, 9.0 and its main branch) and problemtools to import it rightly.
#include "formats/export/package_writer.hpp"
#include "formats/package.hpp"
#include "formats/zip.hpp"
#include "problem/scoring/scoring.hpp"
#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class DefaultExport : public PackageReaderTest {
protected:
    // Of a 2025-09 package with one sample. Its test cases are named by `cases`.
    FileTexts exported(const std::string& settings, const Strings& cases, FileTexts texts = {},
                       const formats::ExportTarget& target = {}) {
        fs::remove_all(files / "problem");
        texts.emplace("problem.yaml", "problem_format_version: 2025-09\nname: Xor\n" + settings +
                                          "\nlimits: {time_limit: 2.5, time_resolution: 0.5, memory: 64}\n");
        texts.emplace("statement/problem.en.md", "Print $a \\oplus b$.\n");
        texts.insert({{"data/sample/1.in", "1 2\n"}, {"data/sample/1.ans", "3\n"}});
        for (const std::string& name : cases)
            texts.insert({{"data/secret/" + name + ".in", "12 10\n"}, {"data/secret/" + name + ".ans", "6\n"}});
        write_folder(files, "problem", texts);
        Problem problem = open();
        problem.checker_gives_scores = texts.contains("output_validator/scores.c");
        package = formats::write_package(problem, formats::JuryJudgements(problem.jury_solutions.size()), target);
        FileTexts written;
        for (const File& file : package.files) written[file.name] = file.content.text();
        return written;
    }

    // By the legacy rules, when exactly the cases whose names end in `failed` are wrong.
    double score_if_wrong(const FileTexts& written, const std::string& failed) const {
        const Problem problem = formats::read_package(write_folder(files, "written", written));
        TestResults results;
        for (const TestCase& test : problem.cases)
            results.emplace_back(TestResult{.verdict = test.name.ends_with(failed) ? Verdict::WA : Verdict::AC});
        return make_judgement(problem, results, false).score.value();
    }

    formats::ExportedPackage package;
};

TEST_F(DefaultExport, IsLegacyWithTheLimitsWhereDomjudgeLooks) {
    const FileTexts written = exported("", {"a"});
    EXPECT_THAT(written.at("problem.yaml"), Not(HasSubstr("problem_format_version")));
    EXPECT_THAT(written.at("problem.yaml"), HasSubstr("type: pass-fail\n"));
    EXPECT_THAT(written.at("problem.yaml"), HasSubstr("  memory: 64\n"));
    EXPECT_EQ(written.at("domjudge-problem.ini"), "timelimit = '2.5'\n");
    EXPECT_EQ(written.at("data/sample/1.ans"), "3\n");
}

TEST_F(DefaultExport, HasOneToleranceInProblemYamlOrIsRefused) {
    const std::string tolerance = "output_validator_args: [float_tolerance, '1e-6']\n";
    const FileTexts written = exported("", {"a"}, {{"data/secret/test_group.yaml", tolerance}});
    EXPECT_THAT(written.at("problem.yaml"), HasSubstr("validator_flags: \"float_tolerance 1e-6\"\n"));
    EXPECT_FALSE(written.contains("data/secret/testdata.yaml"));
    EXPECT_THROW(exported("", {"a", "b"}, {{"data/secret/a.yaml", tolerance}}), UsageError);
    const FileTexts for_kattis = exported("", {"a", "b"}, {{"data/secret/a.yaml", tolerance}}, {.kattis_only = true});
    EXPECT_EQ(for_kattis.at("data/secret/a/testdata.yaml"), "output_validator_flags: \"float_tolerance 1e-6\"\n");
}

TEST_F(DefaultExport, OfAMultiPassProblemIsTheDraftWithATypeThatIsNoList) {
    const FileTexts checker{{"output_validator/check.c", ""}};
    const FileTexts written = exported("type: multi-pass", {"a"}, checker);
    EXPECT_THAT(written.at("problem.yaml"), HasSubstr("problem_format_version: 2023-07-draft\ntype: multi-pass\n"));
    EXPECT_THAT(written.at("problem.yaml"), Not(HasSubstr("validation:")));
    EXPECT_TRUE(written.contains("domjudge-problem.ini"));
    EXPECT_THAT(exported("type: [multi-pass, interactive]", {"a"}, checker).at("problem.yaml"),
                HasSubstr("type: interactive multi-pass\n"));
    EXPECT_THAT(exported("type: [multi-pass, interactive]", {"a"}, checker, {.kattis_only = true}).at("problem.yaml"),
                HasSubstr("type: [interactive, multi-pass]\n"));
}

TEST_F(DefaultExport, GivesAnInteractorItsArgumentsWithoutDomjudgesHelp) {
    const std::string arguments = "output_validator_args: [queries, '7']\n";
    const FileTexts common = exported("type: interactive", {"a"},
                                      {{"output_validator/talk.c", ""},
                                       {"data/sample/test_group.yaml", arguments},
                                       {"data/secret/test_group.yaml", arguments}});
    EXPECT_THAT(common.at("problem.yaml"), HasSubstr("validation: \"custom interactive\"\n"));
    EXPECT_THAT(common.at("output_validators/checker/run"), HasSubstr("set -- queries 7\n"));
    const FileTexts scoring = exported("type: [scoring, interactive]", {"a"},
                                       {{"output_validator/scores.c", ""}, {"data/secret/a.yaml", arguments}});
    EXPECT_THAT(scoring.at("problem.yaml"), HasSubstr("validation: \"custom interactive\"\n"));
    EXPECT_EQ(scoring.at("data/secret/a.ans"), "--case-worth=100 queries 7\n6\n");
}

TEST_F(DefaultExport, ScoresAlikeWhereAFolderGivesItsScoreOnceAndInheritsNothing) {
    const FileTexts written = exported(
        "type: scoring", {"a/x", "a/y", "b/p", "b/q", "b/r"},
        {{"data/secret/a/test_group.yaml", "max_score: 40\n"},
         {"data/secret/b/test_group.yaml", "max_score: 60\nscore_aggregation: sum\nrequire_pass: secret/a\n"}});
    for (const auto& [name, text] : written) {
        if (name.ends_with("testdata.yaml")) {
            EXPECT_THAT(text, Not(HasSubstr("inf"))) << name;
        }
        if (!name.ends_with(".in")) continue;
        for (fs::path folder = fs::path(name).parent_path(); !folder.empty(); folder = folder.parent_path())
            EXPECT_TRUE(written.contains(folder / "testdata.yaml")) << folder;
    }
    EXPECT_THAT(written.at("data/secret/b/2-own/p/testdata.yaml"), HasSubstr("accept_score: 60\n"));
    EXPECT_THAT(written.at("data/secret/b/2-own/testdata.yaml"), HasSubstr(" avg "));
    // DOMjudge may have judged the group's own cases already when a required one fails.
    EXPECT_THAT(written.at("data/secret/b/testdata.yaml"), HasSubstr(" min\n"));
    EXPECT_EQ(score_if_wrong(written, "none"), 100);
    EXPECT_EQ(score_if_wrong(written, "/q"), 80);
    EXPECT_EQ(score_if_wrong(written, "/y"), 0);
}

TEST_F(DefaultExport, KeepsASamplesHiddenFilesOutOfTheFolderThatIsPublished) {
    const FileTexts written = exported("", {"a"}, {{"output_validator/check.c", ""}, {"data/sample/1.out", "shown\n"}});
    EXPECT_FALSE(written.contains("data/sample/1.ans"));
    EXPECT_EQ(written.at("data/secret/0-samples/1.ans"), "3\n");
}

TEST_F(DefaultExport, KeepsThemOutForAMultiPassSampleThatHasAnInteraction) {
    const FileTexts written = exported("type: multi-pass", {"a"},
                                       {{"output_validator/check.c", ""}, {"data/sample/1.interaction", "<1\n>2\n"}});
    EXPECT_FALSE(written.contains("data/sample/1.in"));
    EXPECT_FALSE(written.contains("data/sample/1.ans"));
    EXPECT_FALSE(written.contains("attachments/sample-1.ans"));
    EXPECT_EQ(written.at("data/sample/1.interaction"), "<1\n>2\n");
    EXPECT_EQ(written.at("data/secret/0-samples/1.ans"), "3\n");
    EXPECT_EQ(formats::read_package(write_folder(files, "written", written)).cases.size(), 2U);
}

TEST_F(DefaultExport, KeepsThemOutOfALegacyPackageUnlessTheScoreWouldChange) {
    const auto with = [&](const std::string& type, const std::string& flags) {
        return exported("", {"a"},
                        {{"problem.yaml", "name: Xor\nlimits: {time_limit: 1}\ntype: " + type + "\n"},
                         {"data/testdata.yaml", flags},
                         {"data/sample/1.ans.statement", "shown\n"}});
    };
    EXPECT_FALSE(with("pass-fail", "").contains("data/sample/1.ans"));
    EXPECT_FALSE(with("scoring", "grader_flags: ignore_sample\n").contains("data/sample/1.ans"));
    EXPECT_THROW(with("scoring", ""), UsageError);
}

TEST_F(DefaultExport, AttachesTheDownloadsOfEveryKindOfSample) {
    for (const std::string type : {"pass-fail", "interactive", "multi-pass", "scoring"}) {
        FileTexts texts{{"output_validator/check.c", ""},
                        {"data/sample/1.in.download", "first\n"},
                        {"data/sample/2.in.statement", "shown\n"},
                        {"data/sample/2.in.download", "second\n"},
                        {"attachments/sample-2.in", "own\n"}};
        if (type == "interactive") texts["data/sample/1.interaction"] = "<1\n>2\n";
        const FileTexts written = exported("type: " + type, {"a"}, texts);
        EXPECT_EQ(written.at("attachments/sample-1.in"), "first\n") << type;
        EXPECT_EQ(written.contains("attachments/sample-1.ans"), type != "interactive") << type;
        EXPECT_EQ(written.at("attachments/sample-2.in"), "own\n") << type;
        EXPECT_EQ(written.at("attachments/data-sample-2.in"), "second\n") << type;
    }
    EXPECT_FALSE(exported("", {"a"}).contains("attachments/sample-1.in"));
}

TEST_F(DefaultExport, RefusesIncludedFilesWhichDomjudgeWouldIgnore) {
    const FileTexts included{{"include/c/driver.c", ""}};
    EXPECT_THROW(exported("", {"a"}, included), UsageError);
    EXPECT_TRUE(exported("", {"a"}, included, {.kattis_only = true}).contains("include/c/driver.c"));
}

TEST_F(DefaultExport, RenamesATestCaseTogetherWithItsFiles) {
    const FileTexts written = exported(
        "", {"a b"}, {{"problem.yaml", "name: Xor\nlimits: {time_limit: 1}\n"}, {"data/secret/a b.files/x y", ""}},
        {.version = formats::IcpcVersion::v2025_09});
    EXPECT_TRUE(written.contains("data/secret/a_b.in"));
    EXPECT_TRUE(written.contains("data/secret/a_b.files/x y"));
}

TEST(ExportedZip, HasAnEntryForEachFolder) {
    const std::string zip = formats::zip_to_bytes({{"submissions/accepted/two/a.c", Content::from_string("")}});
    std::size_t entries = 0;
    for (std::size_t at = 0; (at = zip.find("PK\1\2", at)) != std::string::npos; ++at) ++entries;
    EXPECT_EQ(entries, 4U);
    EXPECT_EQ(formats::unzip_in_memory(zip, kib(1)).size(), 1U);
}

}  // namespace
}  // namespace xorjudge::testing
