// The files of a course, and the accounts that come from a roster.
#include <gmock/gmock.h>

#include "contest/config/contest_config.hpp"
#include "contest/config/student_accounts.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

struct CourseConfig : ::testing::Test {
    ContestConfig read(const std::string& settings, const std::string& problems) const {
        files.write("contest.yaml", "time_zone: Europe/Berlin\n" + settings);
        files.write("problems.yaml", problems);
        files.write("accounts.yaml", "- {username: jury, password: x, type: admin}\n");
        return read_contest_config(files.path());
    }
    std::string mistake(const std::string& settings, const std::string& problems) const try {
        read(settings, problems);
        return "";
    } catch (const BadInput& error) {
        return error.diagnostics().front().message;
    }
    static Strings usernames(const std::string& roster) {
        Strings names;
        for (const AccountConfig& made :
             student_accounts(classroom::parse_roster(roster, "roster.csv", {.wants_only_students = true})))
            names.push_back(made.account.username);
        return names;
    }

    xorjudge::testing::TestFolder files;
};

TEST_F(CourseConfig, AProblemsOwnKeysReplaceThoseOfItsSet) {
    const ContestConfig config = read(
        "rules: Course\ncount: last\nsets:\n- {name: Week 1, opens: 2027-01-10, due: 2027-01-17, late_penalty: 5%}\n",
        "- {id: a, set: week 1}\n- {id: b, set: Week 1, due: 2027-01-20 12:00:00, points: 3, hints: no}\n- c\n");
    const Time opens = parse_time("2027-01-09T23:00Z");
    EXPECT_EQ(config.problems.at(0).problem.assignment,
              (Assignment{"Week 1", opens, parse_time("2027-01-17T22:59:59.999Z"), {5}}));
    EXPECT_EQ(config.problems.at(1).problem.assignment,
              (Assignment{"Week 1", opens, parse_time("2027-01-20T11:00Z"), {5}, 3, false}));
    EXPECT_EQ(config.problems.at(2).problem.assignment, Assignment{});
    EXPECT_TRUE(config.settings.counts_last_submission);
    EXPECT_FALSE(config.settings.has_leaderboard);
}

TEST_F(CourseConfig, AMistakeThatWouldOpenAProblemEarlyIsAnError) {
    using ::testing::HasSubstr;
    const std::string course = "rules: course\nsets:\n- {name: Week 1, opens: 2027-01-10}\n";
    EXPECT_THAT(mistake(course, "- {id: a, set: Week1}"), HasSubstr("its sets are Week 1"));
    EXPECT_THAT(mistake(course, "- {id: a, open: 2027-01-10}"), HasSubstr("'opens'"));
    EXPECT_THAT(mistake(course, "- {id: a, set: Week 1, due: 2027-01-09}"), HasSubstr("after the opening time"));
    EXPECT_THAT(mistake(course + "opens: 2027-01-10\n", "- a"), HasSubstr("one of the 'sets'"));
    EXPECT_THAT(mistake("rules: course\nsets: [{name: W, problems: [a]}]", "- a"), HasSubstr("'set: W'"));
    EXPECT_THAT(mistake("duration: 5:00:00\n", "- {id: a, opens: 2027-01-10}"), HasSubstr("rules: course"));
}

TEST_F(CourseConfig, AServedContestCannotBecomeACourse) {
    ContestState state;
    for (const Event& event : config_change_events(state, read("duration: 5:00:00\n", "- a"), {})) state.apply({event});
    EXPECT_THROW(config_change_events(state, read("rules: course\n", "- a"), {}), BadInput);
}

TEST_F(CourseConfig, AUsernameIsTheStudentsOwnIdentifierOrComesFromTheName) {
    EXPECT_EQ(usernames("name,id,email\nAda King,1815,ak@example.edu\nBo Li,77,\nJosé Ruiz,,\nJose Ruiz,,\n李伟,,\n"),
              (Strings{"ak@example.edu", "77", "jose-ruiz", "jose-ruiz.2", "student5"}));
    EXPECT_EQ(usernames("Student,ID,SIS User ID,SIS Login ID,Section,One (1),Two (2)\n"
                        "    Points Possible,,,,,10.00,10.00\n\"King, Ada\",5,1815,aking,S,,\n"),
              Strings{"aking"});
}

}  // namespace
}  // namespace xorjudge::contest
