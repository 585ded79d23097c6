// Reading the folders of other tools' contests, and mere folders of problems.
#include "formats/contest/contest_folder.hpp"

#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;

class OtherContests : public ::testing::Test {
protected:
    std::optional<formats::ContestFolder> read(const FileTexts& texts) const {
        fs::remove_all(files / "cup");
        return formats::read_contest_folder(write_folder(files, "cup", texts), {});
    }

    std::string error(const FileTexts& texts) const {
        Diagnostics errors;
        collect_errors(errors, [&] { read(texts); });
        return errors.empty() ? "none" : BadInput(errors).what();
    }

    static Strings listed(const formats::ContestFolder& contest) {
        Strings lines;
        for (const formats::ListedProblem& problem : contest.problems)
            lines.push_back(problem.label + ":" + problem.package.filename().string() + problem.rgb + problem.color);
        return lines;
    }

    TestFolder files;
};

TEST_F(OtherContests, BapctoolsGivesOrderLabelsColoursAndTimes) {
    const formats::ContestFolder contest =
        read({{"contest.yaml",
               "\xEF\xBB\xBFname: Cup\r\nstart_time: 2024-03-23T10:00:00Z\r\nduration: 3:00:00\r\n"
               "scoreboard_freeze_duration: 1800\r\npenalty_time: 10\r\nyear: 2024\r\n"},
              {"problems.yaml",
               "- {id: b, label: X, name: {en: B}, rgb: '#AABBCC', time_limit: 1.5}\n"
               "- {id: a, label: Y, color: red}\n"},
              {"a/problem.yaml", ""},
              {"b/problem.yaml", ""},
              {"spare/problem.yaml", ""}})
            .value();
    EXPECT_EQ(listed(contest), (Strings{"X:b#aabbcc", "Y:ared"}));
    EXPECT_EQ((Strings{contest.name, contest.date, contest.duration, contest.freeze, contest.penalty}),
              (Strings{"Cup", "2024-03-23", "3:00:00", "1800s", "10m"}));
    EXPECT_EQ(contest.problems[0].time_limit, std::chrono::milliseconds(1500));
    EXPECT_FALSE(contest.uses_scores);
    ASSERT_EQ(contest.warnings.size(), 1U);
    EXPECT_EQ(contest.warnings[0].position.file.filename(), "spare");
}

TEST_F(OtherContests, CmsIsReadInEnglishAndInItalian) {
    for (const char* yaml : {"name: x\ndescription: Gara\nstart: 1411110000.0\nstop: 1411128000.0\ntasks: [b, a]\n",
                             "nome_breve: x\nnome: Gara\ninizio: 0\nfine: 18000\nproblemi: [b, a]\n"}) {
        const auto contest = read({{"contest.yaml", yaml}, {"a/task.yaml", ""}, {"b/task.yaml", ""}}).value();
        EXPECT_EQ(listed(contest), (Strings{":b", ":a"}));
        EXPECT_EQ(contest.name + " " + contest.duration, "Gara 18000s");
        EXPECT_TRUE(contest.uses_scores);
    }
}

TEST_F(OtherContests, PolygonFindsAProblemByItsAddressOrItsIndex) {
    const char* xml = R"(<contest><names><name language="russian" value="Кубок"/><name language="english" value="Cup"/>
        </names><problems><problem index="a" url="https://polygon.example/p/me/zoo"/>
        <problem index="b1" url="https://polygon.example/p/me/ant"/></problems></contest>)";
    const auto contest =
        read({{"contest.xml", xml}, {"problems/zoo/problem.xml", ""}, {"problems/B1/problem.xml", ""}});
    EXPECT_EQ(listed(contest.value()), (Strings{"A:zoo", "B1:B1"}));
    EXPECT_EQ(contest.value().name, "Cup");
    EXPECT_THAT(error({{"contest.xml", xml}, {"problems/zoo/problem.xml", ""}}),
                HasSubstr("contest.xml:3: the contest's folder has no problem 'ant'"));
}

TEST_F(OtherContests, AMereFolderIsInNaturalOrder) {
    const FileTexts texts{{"p10/problem.yaml", ""}, {"p2/tests/1.in", ""}, {"p1.zip", ""}, {"docs/a.pdf", ""}};
    EXPECT_EQ(listed(read(texts).value()), (Strings{":p1.zip", ":p2", ":p10"}));
    EXPECT_EQ(formats::list_problems(files / "cup", {}).size(), 3U);
    EXPECT_EQ(listed(read({{"B/1.in", ""}, {"a/I.1", ""}}).value()), (Strings{":a", ":B"}));
}

TEST_F(OtherContests, OneProblemIsNoContest) {
    EXPECT_FALSE(read({{"problem.yaml", ""}, {"a/problem.yaml", ""}}));
    EXPECT_FALSE(read({{"subtask1/1.in", ""}, {"subtask2/1.in", ""}, {"tests.zip", ""}}));
    EXPECT_FALSE(read({{"data/secret/1.in", ""}, {"submissions/accepted/a.c", ""}, {"exported.zip", ""}}));
}

TEST_F(OtherContests, AMistakeGetsItsLine) {
    for (const auto& [yaml, message] : std::map<std::string, std::string>{
             {"- a\n- c\n", ":2: the contest's folder has no problem 'c'"},
             {"- a\n- ../cup/b\n", ":2: the contest's folder has no problem '../cup/b'"},
             {"- a\n- a\n", ":2: this problem is listed twice"},
             {"- {id: a, label: A}\n- {id: b, label: a}\n", ":2: two problems have the label"},
             {"- {id: a, rgb: red}\n", ":1: write a colour"},
             {"- {label: A}\n", ":1: the key 'id' is missing"}}) {
        EXPECT_THAT(error({{"problems.yaml", yaml}, {"a/problem.yaml", ""}, {"b/problem.yaml", ""}}),
                    HasSubstr("problems.yaml" + message));
    }
    EXPECT_THAT(error({{"contest.xml", "<contest>\n<problems></contest>"}}),
                HasSubstr("contest.xml:2: this is not valid"));
}

}  // namespace
}  // namespace xorjudge::testing
