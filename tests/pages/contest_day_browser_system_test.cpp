// Signing up, groups, extra time, the checklist, printing, and a run on the team's own input.
#include "tests/support/with_browser.hpp"

namespace xorjudge::testing {
namespace {

using ContestDayPages = BrowserTest;

TEST_F(ContestDayPages, ATeamSignsUpAndGetsAGroupAndExtraTime) {
    write_contest("", {{"submissions/accepted/wrong.c", sum_solution()}});
    serve();
    sign_in("jury");
    browser().click("Checklist");
    browser().wait_for_text("A: an accepted solution fails.");
    check_page("jury-checklist", "A small program compiles and runs in C");
    browser().click("Teams");
    browser().click_on("//option[@value='approval']");
    ASSERT_TRUE(holds("document.querySelector('[name=link]') !== null"));
    const std::string link = value_of("document.querySelector('[name=link]').value");

    browser().click("Sign out");
    browser().wait_for_text("Password");
    browser().open(link);
    check_page("sign-up", "The password again");
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"name", "<i>Owls</i>"}, {"username", "the-owls"}, {"password", "pw-the-owls"}, {"again", "pw-the-owls"}})
        browser().type("//input[@name='" + name + "']", text);
    browser().click("Ask to take part");
    browser().wait_for_text("The jury must approve your sign-up");
    EXPECT_THAT(
        client_for("").send("POST", "/site/sign-in", R"({"username": "the-owls", "password": "pw-the-owls"})").body,
        HasSubstr("has not been approved"));

    sign_in("jury");
    browser().click("Teams");
    check_page("jury-sign-ups", "<i>Owls</i>");
    browser().click("Approve");
    browser().click_on("//tr[contains(., 'signup1')]//button[. = 'Edit']");
    browser().type("//dialog//input[@name='groups']", std::string("Juniors") + enter_key);
    browser().wait_for_text("Juniors");
    browser().click_on("//tr[contains(., 'signup1')]//button[. = 'Extra time']");
    browser().type("//dialog//input[@name='extra']", std::string("1h") + enter_key);
    browser().wait_for_text("<i>Owls</i> has 1 hour of extra time.");
    browser().click("Set the extra time");
    browser().wait_for_text("1:00:00 of extra time");
    jury_action("start");

    sign_in("the-owls");
    browser().wait_for_text("The jury has given your team 1:00:00 of extra time");
    EXPECT_TRUE(holds("document.querySelector('.clock b').textContent > '5:30:00'"));
    browser().click("Scoreboard");
    browser().wait_for_text("=1+1");
    wait_for_verdict(submit_code("two", xor_solution()));
    const std::string top =
        "[...document.querySelectorAll('tr[data-team]')].slice(0, 2).map((row) => row.dataset.team + '#' + "
        "row.cells[0].textContent).join()";
    EXPECT_TRUE(holds(top + " === '2#1,1#2'"));
    browser().click_on("//option[@value='Juniors']");
    check_page("scoreboard-group", "Scoreboard: Juniors");
    EXPECT_EQ(value_of(top), "signup1#1");
}

TEST_F(ContestDayPages, ATeamRunsItsOwnInputAndPrintsAndTheStaffDeliver) {
    write_contest("max_submissions: 3\n");
    files.write("cup/accounts.yaml",
                replace_all(read_file(files / "cup/accounts.yaml"), "team_id: 1,", "team_id: 1, seat: $(B12),"));
    const std::string paper = shell_quote((files / "paper").string());
    serve({"--print-command", "test -e " + paper + " && cat >" + paper + " || { echo no paper; false; }"});
    jury_action("start");
    sign_in("one");
    open("/problems/xor");
    browser().wait_for_text("Submissions left for this problem: 3");
    browser().type("//input[@type='file']", files.write("a.c", xor_solution()));
    browser().click_on("//summary[. = 'Use your own input']");
    browser().type("//textarea[@name='input']", "1000000 77");
    browser().click("Run on this input");
    check_page("own-input", "999949");
    browser().click("Print");
    browser().wait_for_text("a.c is print job 1");
    browser().click("Printing");
    check_page("team-printing", "Printing failed");
    EXPECT_EQ(client_for("two").get("/site/printing/1").status, 404);
    EXPECT_TRUE(get("two", "/site/printing").at("jobs").empty());

    sign_in("runner");
    browser().click("Printing");
    check_page("staff-printing", "no paper");
    files.write("paper", "");
    browser().click("Print again");
    browser().wait_for_text("Printed");
    EXPECT_THAT(read_file(files / "paper"),
                ::testing::AllOf(HasSubstr("Team 1: <b>x</b>"), HasSubstr("Seat $(B12)"), HasSubstr("a ^ b")));
    browser().click("Mark delivered");
    browser().wait_for_text("Delivered");
    browser().click("a.c");
    check_page("printout", "Page 1 of 1");
}

}  // namespace
}  // namespace xorjudge::testing
