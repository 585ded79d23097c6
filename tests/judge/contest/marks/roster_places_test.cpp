// Which row of a roster gets a student's mark.
#include "contest/marks/roster_places.hpp"

#include <gmock/gmock.h>

#include <deque>

#include "contest/config/student_accounts.hpp"

namespace xorjudge::contest {
namespace {

struct RosterPlaces : ::testing::Test {
    static classroom::Roster worksheet(const Strings& rows) {
        std::string text =
            "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)\n";
        for (const std::string& row : rows) text += "Participant " + row + ",,,50.00,Yes,-\n";
        return classroom::parse_roster(text, "a.csv", {});
    }
    static classroom::Roster list(const std::string& rows) {
        return classroom::parse_roster("name,email\n" + rows, "a.csv", {});
    }
    void enrol(const classroom::Roster& roster) {
        for (const AccountConfig& made : student_accounts(roster)) {
            Team& team = teams.emplace_back(made.team);
            team.as_in_config = made.team;
            students.push_back({&team, made.account.username});
        }
    }
    void sign_up(const std::string& name, const std::string& username) {
        students.push_back({&teams.emplace_back(Team{{.name = name}}), username});
    }
    // Each student's row, or "-".
    std::string rows_in(const classroom::Roster& roster) const {
        Strings rows;
        for (const RosterPlace& place : place_in_roster(students, roster)) {
            rows.push_back(place.row ? std::to_string(*place.row) : "-");
            EXPECT_TRUE(place.row || !place.note.empty());
        }
        return join(rows, " ");
    }

    std::deque<Team> teams;
    std::vector<StudentMarks> students;
};

TEST_F(RosterPlaces, NamesakesAreToldApartOnlyByAnIdentifier) {
    enrol(worksheet({"503,Wei Wang", "504,Wei Wang", "505,Bob Lee", "506,Lee Bob"}));
    EXPECT_EQ(rows_in(worksheet({"504,Wei Wang", "503,Wei Wang", "505,Bob Lee", "506,Lee Bob"})), "1 0 2 3");
    EXPECT_EQ(rows_in(worksheet({"504,Wei Wang"})), "- 0 - -");
    // Another assignment's worksheet has other ids.
    EXPECT_EQ(rows_in(worksheet({"604,Wei Wang", "606,Lee Bob", "605,Bob Lee"})), "- - 2 1");
}

TEST_F(RosterPlaces, ANameMayBeSpeltInAnotherWayButNotHaveAnotherEmailAddress) {
    enrol(list("José García,\nAda King,ak@example.edu\nBo Li,bo@example.edu\n"));
    EXPECT_EQ(rows_in(list("Ada King,other@example.edu\n\"GARCIA, Jose\",\nBo Smith,BO@example.edu\n")), "1 - 2");
}

TEST_F(RosterPlaces, AChosenUsernameNeverTakesTheRowOfSomeoneElse) {
    enrol(list("Cy Roe,cy@example.edu\n"));
    sign_up("Alan Kay", "ak");
    sign_up("Anna Berg", "ada@example.edu");
    sign_up("Cy Roe", "cy");
    sign_up("Di", "di@example.edu");
    EXPECT_EQ(rows_in(list("Ada Knight,ak@example.edu\nAlan Kay,akay@example.edu\nAnna Berg,ab@example.edu\n"
                           "Ada Lind,ada@example.edu\nCy Roe,cy@example.edu\nDiana Fox,di@example.edu\n")),
              "4 1 - - 5");
}

}  // namespace
}  // namespace xorjudge::contest
