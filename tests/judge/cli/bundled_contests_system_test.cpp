#include <set>

#include "contest/config/contest_config.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using BundledContests = JudgeTest;

TEST_F(BundledContests, EachHasItsOwnProblemsAndRulesAndABookletInTheSameOrder) {
    std::set<std::string> used;
    for (const std::string& name : split_words("beginner olympiad icpc xor")) {
        SCOPED_TRACE(name);
        const JudgeOutput made = judge({"contest", "new", "cup-" + name, "--problems", name});
        ASSERT_EQ(made.code, 0) << made.err;
        EXPECT_EQ(made.err, "");
        EXPECT_THAT(read_file(files / ("cup-" + name) / "contest.yaml"),
                    HasSubstr(name == "olympiad" ? "scoreboard_type: score" : "scoreboard_type: pass-fail"));
        const contest::ContestConfig config = contest::read_contest_config(files / ("cup-" + name));
        EXPECT_GE(config.problems.size(), 4U);
        for (const contest::ProblemConfig& entry : config.problems)
            EXPECT_TRUE(used.insert(entry.problem.id).second) << entry.problem.id;
    }
    const Json by_name = judge({"booklet", "olympiad", "--out", "a.html", "--json"}).json();
    const Json by_folder = judge({"booklet", "cup-olympiad", "--out", "b.html", "--json"}).json();
    EXPECT_EQ(by_name["problems"], by_folder["problems"]);
    EXPECT_TRUE(by_name["diagnostics"].empty());
    EXPECT_THAT(read_file(files / "a.html"), HasSubstr("School Olympiad"));
}

TEST_F(BundledContests, AFolderOfTheSameNameWinsOnlyIfItHoldsProblems) {
    const auto problems_of = [&](const std::string& folder) {
        return judge({"contest", "new", folder, "--problems", "xor", "--json"}).json()["problems"];
    };
    files.write("xor/nim.cpp", "int main() {}\n");
    EXPECT_GT(problems_of("first").size(), 1U);
    files.write("xor/1.in", "1\n");
    files.write("xor/1.out", "1\n");
    EXPECT_EQ(problems_of("second"), Json::array({"xor"}));
}

TEST_F(BundledContests, AnAddedProblemKeepsTheSettingsOfTheSet) {
    judge({"contest", "new", "cup", "--problems", "olympiad,subarray-xor"});
    EXPECT_THAT(read_file(files / "cup/contest.yaml"), HasSubstr("scoreboard_type: score"));
    EXPECT_THAT(read_file(files / "cup/contest.yaml"), HasSubstr("School Olympiad"));
}

TEST_F(BundledContests, AMisspeltNameGetsASuggestion) {
    EXPECT_THAT(judge({"contest", "new", "cup", "--problems", "beginners"}).err, HasSubstr("did you mean 'beginner'"));
}

}  // namespace
}  // namespace xorjudge::testing
