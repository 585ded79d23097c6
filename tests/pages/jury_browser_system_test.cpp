// The jobs of the jury and of a balloon runner.
#include "tests/support/with_browser.hpp"

namespace xorjudge::testing {
namespace {

class JuryPages : public BrowserTest {
protected:
    void click_in_row(const std::string& row_text, const std::string& button) {
        browser().click_on("//tr[contains(., '" + row_text + "')]//button[. = '" + button + "']");
    }
};

TEST_F(JuryPages, FindsComparesAndRejudgesSubmissions) {
    serve_and_start();
    for (const char* team : {"one", "two"}) wait_for_verdict(submit_code(team, sum_solution()));
    wait_for_verdict(submit_code("one", xor_solution()));
    sign_in("jury");
    browser().click("Submissions");
    check_page("jury-submissions", "=1+1");
    browser().type("//input[@name='search']", "X</B");
    ASSERT_TRUE(eventually([&] { return !shows("=1+1"); }));
    browser().click("Accepted");
    check_page("jury-submission", "secret/SECRETNAME");
    browser().click("Compare with submission 1");
    check_page("jury-changes", "@@ line");
    EXPECT_THAT(value_of("document.querySelector('.added').textContent").get<std::string>(), HasSubstr("a ^ b"));
    browser().run_script("history.back()");
    browser().wait_for_text("Wrong answer");
    EXPECT_TRUE(holds("document.querySelector('[name=search]')?.value === 'X</B'"));

    browser().click("Jury");
    browser().click("Pause");
    files.write("cup/problems/xor/data/secret/SECRETNAME.ans", "15308641\n");
    browser().click("Reload files");
    check_page("jury-overview", "The files were reloaded");
    browser().click("3 judged before a change");
    browser().wait_for_text("Matching submissions: 3");
    EXPECT_EQ(
        value_of("document.querySelector('[name=problem]').value + document.querySelector('[type=checkbox]').checked"),
        "xortrue");
    browser().click("Preview");
    browser().wait_for_text("Problem A is paused, so its submissions wait");
    browser().click("Resume it");
    check_page("jury-rejudge", "3 of 3 rejudged; 3 would change");
    browser().click("Apply");
    browser().click("Log");
    check_page("jury-log", "Applied the rejudging of 3 submissions.");
    EXPECT_TRUE(shows("Paused problem A."));
    browser().click("Workers");
    check_page("jury-workers", "the server");
    browser().click("Time limits");
    check_page("jury-time-limits", "stated");
}

TEST_F(JuryPages, ManagesTeamsAndAStaffMemberDeliversBalloons) {
    serve_and_start();
    wait_for_verdict(submit_code("one", xor_solution()));
    const std::string long_name(120, 'W');
    sign_in("jury");
    browser().click("Teams");
    browser().type("//input[@name='name']", std::string("=1+1") + enter_key);
    browser().wait_for_text("Team 2 has this name already");
    click_in_row("<b>x</b>", "Edit");
    browser().type("//dialog//input[@name='name']", long_name + enter_key);
    browser().wait_for_text(long_name);
    click_in_row("three", "Remove");
    browser().wait_for_text("Remove the team?");
    browser().click("Remove");
    ASSERT_TRUE(eventually([&] { return !shows("three"); }));
    check_page("jury-teams", "This is your account");
    EXPECT_EQ(client_for("jury").send("POST", "/site/jury/password", R"({"username": "jury"})").status, 403);
    EXPECT_EQ(client_for("three").get("/site/submissions").status, 401);

    browser().click("Sign out");
    check_page("sign-in", "Password");
    sign_in("runner");
    check_page("balloons", "Mark delivered");
    browser().use_phone(true);
    browser().click("Mark delivered");
    browser().wait_for_text("Delivered; undo");
    open("/jury");
    browser().wait_for_text("Only the jury can see this");
}

}  // namespace
}  // namespace xorjudge::testing
