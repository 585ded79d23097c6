// The pages lose nothing that was typed and show nothing to the wrong account, with several tabs and mistaken clicks.
#include "tests/support/with_browser.hpp"

namespace xorjudge::testing {
namespace {

class BrowserTabs : public BrowserTest {
protected:
    BrowserTabs() { browser_kind = BrowserKind::whole; }

    void open_editor() {
        open("/problems/xor");
        browser().wait_for_text("Your solution");
    }
    std::string message() { return value_of("document.querySelector('textarea[name=text]').value"); }
};

TEST_F(BrowserTabs, ATeamsDraftsSurviveOtherTabsReloadsAndAChangeOfAccount) {
    write_contest();
    serve();
    sign_in("one");
    browser().click("Clarifications");
    browser().type("//textarea[@name='text']", "Half a quest");
    jury_action("start");
    browser().wait_for_text("A. TITLE");
    EXPECT_EQ(message(), "Half a quest");
    open("/messages");
    browser().wait_for_text("Ask the jury");
    EXPECT_EQ(message(), "Half a quest");

    open_editor();
    type_code("   int FIRST;\uE008\uE004");  // and Shift+Tab
    EXPECT_EQ(code(), "   int FIRST;");
    const std::string first = browser().current_tab();
    const std::string second = browser().open_tab();
    open_editor();
    type_code("int NEWER;");
    browser().show_tab(first);
    type_code("int THIRD;");
    EXPECT_THAT(code(), ::testing::AllOf(HasSubstr("FIRST"), HasSubstr("NEWER"), HasSubstr("THIRD")));
    const std::string typed = code();

    // The first tab is hidden now, and has no stream from the server.
    browser().run_script(
        "document.addEventListener('visibilitychange', () => { sessionStorage.hid ||= document.hidden && 'yes' || ''; "
        "})");
    browser().show_tab(second);
    browser().click("Sign out");
    browser().wait_for_text("Password");
    sign_in("two");
    browser().show_tab(first);
    browser().wait_for_text("=1+1");
    browser().wait_for_text("Your solution");
    EXPECT_EQ(browser().run_script("return sessionStorage.hid"), "yes");
    EXPECT_EQ(code(), "");
    type_code("int RIVAL;");
    browser().click("Sign out");
    browser().wait_for_text("Password");
    sign_in("one");
    open_editor();
    EXPECT_EQ(code(), typed);

    const std::string main = files.write("main.c", "#include \"xor.h\"\r\n");
    browser().type("//input[@type='file']", main + "\n" + files.write("xor.h", xor_solution()).string());
    browser().wait_for_text("All of these files will be submitted");
    open_editor();
    browser().click("xor.h");
    type_code("/* edited */");
    browser().click("Submit");
    browser().wait_for_text("Submission 1 was received");
    browser().click("Submit");
    browser().wait_for_text("You have already submitted this");
    EXPECT_EQ(wait_for_verdict("1"), "AC");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);
    EXPECT_THAT(get("one", "/site/submissions/1").at("files").dump(), HasSubstr("edited"));
    browser().type("//input[@type='file']", main);
    browser().click("Restore earlier code");
    EXPECT_EQ(code(), typed);
}

TEST_F(BrowserTabs, TheJurysMistakesReachNobodyElse) {
    serve_and_start("scoreboard_freeze_duration: 1:00:00\n");
    sign_in("jury");
    browser().click("Clarifications");
    browser().wait_for_text("No clarifications yet");
    const Json late = jury_action("teams", {{"name", "Latecomers"}});
    http::Client latecomers({url, late.at("username"), late.at("password")});
    latecomers.send("POST", api + "/clarifications", R"({"text": "PRIVATE"})");
    browser().wait_for_text("From Latecomers");
    browser().type("//textarea[@name='text']", "Lunch is");
    browser().click("Answer");
    browser().click("Yes.");
    browser().click("Send");
    browser().wait_for_text("The jury to Latecomers");
    EXPECT_EQ(get("two", api + "/clarifications").size(), 0);
    EXPECT_THAT(latecomers.get(api + "/clarifications").body, HasSubstr("Yes."));
    EXPECT_TRUE(eventually([&] { return message() == "Lunch is"; }));
    browser().type("//select[@name='to']", "Everyone");
    browser().click("Send to everyone");
    browser().wait_for_text("The jury to everyone");

    wait_for_verdict(submit_code("one", xor_solution()));
    wait_for_verdict(submit_code("two", xor_solution()));
    browser().click("Balloons");
    browser().wait_for_text("team 2");
    browser().double_tap("(//button[.='Mark delivered'])[1]");
    browser().wait_for_text("Delivered; undo");
    const Json balloons = get("jury", "/site/balloons");
    EXPECT_NE(balloons.at(0).at("delivered"), balloons.at(1).at("delivered"));

    open("/jury");
    browser().type("//input[@name='by']", "-4h\uE007");
    browser().wait_for_text("The scoreboard freezes at once");
    browser().click("Cancel");
    EXPECT_EQ(get("jury", "/site/state").at("duration"), 18'000'000);

    jury_action("freeze");
    jury_action("pause", {{"problem", "xor"}, {"on", true}});
    submit_code("three", xor_solution());
    jury_action("end");
    browser().click("Finalize");
    browser().wait_for_text("Problem A is paused");
    browser().click("Close");
    browser().click("Resolver");
    browser().wait_for_text("Submission 3 has not been judged");
    jury_action("pause", {{"problem", "xor"}, {"on", false}});
    browser().wait_for_text("0 of 1");
}

}  // namespace
}  // namespace xorjudge::testing
