// The pages lose nothing that was typed and show nothing to the wrong account, with several tabs and slips of the hand.
#include "tests/support/browser.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class Tabs : public ServedTest {
protected:
    void sign_in(const std::string& name) {
        if (!browser) browser.emplace(files.path());
        browser->open(url + "/sign-in");
        browser->type("//input[@name='username']", name);
        browser->type("//input[@name='password']", "pw-" + name + "\uE007");
        browser->see("Sign out");
    }
    void open_editor() {
        browser->open(url + "/problems/xor");
        browser->see("Your solution");
    }
    void type_code(const std::string& keys) { browser->type("//div[contains(@class, 'CodeMirror')]//textarea", keys); }
    std::string code() { return browser->run("return document.querySelector('.CodeMirror').CodeMirror.getValue()"); }
    std::string message() { return browser->run("return document.querySelector('textarea[name=text]').value"); }
    void TearDown() override { EXPECT_EQ(browser ? browser->errors() : "", ""); }

    std::optional<Browser> browser;
};

TEST_F(Tabs, ATeamsDraftsOutlastOtherTabsReloadsAndAChangeOfAccount) {
    found();
    serve();
    sign_in("one");
    browser->click("Messages");
    browser->type("//textarea[@name='text']", "Half a quest");
    act("start");
    browser->see("A. TITLE");
    EXPECT_EQ(message(), "Half a quest");
    browser->open(url + "/messages");
    browser->see("Ask the jury");
    EXPECT_EQ(message(), "Half a quest");

    open_editor();
    type_code("   int FIRST;\uE008\uE004");  // and Shift+Tab
    EXPECT_EQ(code(), "   int FIRST;");
    const std::string first = browser->tab();
    const std::string second = browser->open_tab();
    open_editor();
    type_code("int NEWER;");
    browser->show_tab(first);
    type_code("int THIRD;");
    EXPECT_THAT(code(), ::testing::AllOf(HasSubstr("FIRST"), HasSubstr("NEWER"), HasSubstr("THIRD")));
    const std::string typed = code();

    // The first tab is hidden now, and has no stream from the server.
    browser->run(
        "document.addEventListener('visibilitychange', () => { sessionStorage.hid ||= document.hidden && 'yes' || ''; "
        "})");
    browser->show_tab(second);
    browser->click("Sign out");
    browser->see("Password");
    sign_in("two");
    browser->show_tab(first);
    browser->see("=1+1");
    browser->see("Your solution");
    EXPECT_EQ(browser->run("return sessionStorage.hid"), "yes");
    EXPECT_EQ(code(), "");
    type_code("int RIVAL;");
    browser->click("Sign out");
    browser->see("Password");
    sign_in("one");
    open_editor();
    EXPECT_EQ(code(), typed);

    const std::string main = files.write("main.c", "#include \"xor.h\"\r\n");
    browser->type("//input[@type='file']", main + "\n" + files.write("xor.h", xor_solution()).string());
    browser->see("All of these are sent");
    open_editor();
    browser->click("xor.h");
    type_code("/* edited */");
    browser->click("Submit");
    browser->see("Submission 1 is taken");
    browser->click("Submit");
    browser->see("was not sent twice");
    EXPECT_EQ(verdict_of("1"), "AC");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);
    EXPECT_THAT(get("one", "/site/submissions/1").at("files").dump(), HasSubstr("edited"));
    browser->type("//input[@type='file']", main);
    browser->click("Bring back earlier work");
    EXPECT_EQ(code(), typed);
}

TEST_F(Tabs, TheJurysSlipsReachNobodyElse) {
    run_contest("scoreboard_freeze_duration: 1:00:00\n");
    sign_in("jury");
    browser->click("Messages");
    browser->see("No messages yet");
    const Json late = act("teams", {{"name", "Latecomers"}});
    http::Client latecomers({url, late.at("username"), late.at("password")});
    latecomers.send("POST", api + "/clarifications", R"({"text": "PRIVATE"})");
    browser->see("From Latecomers");
    browser->type("//textarea[@name='text']", "Lunch is");
    browser->click("Answer");
    browser->click("Yes.");
    browser->click("Send");
    browser->see("The jury to Latecomers");
    EXPECT_EQ(get("two", api + "/clarifications").size(), 0);
    EXPECT_THAT(latecomers.get(api + "/clarifications").body, HasSubstr("Yes."));
    EXPECT_TRUE(eventually([&] { return message() == "Lunch is"; }));
    browser->type("//select[@name='to']", "Everyone");
    browser->click("Send to everyone");
    browser->see("The jury to everyone");

    verdict_of(send("one", xor_solution()));
    verdict_of(send("two", xor_solution()));
    browser->click("Balloons");
    browser->see("team 2");
    browser->double_tap("(//button[.='Mark delivered'])[1]");
    browser->see("Delivered; undo");
    const Json balloons = get("jury", "/site/balloons");
    EXPECT_NE(balloons.at(0).at("delivered"), balloons.at(1).at("delivered"));

    browser->open(url + "/jury");
    browser->type("//input[@name='by']", "-4h\uE007");
    browser->see("The scoreboard freezes at once");
    browser->click("Cancel");
    EXPECT_EQ(get("jury", "/site/state").at("duration"), 18'000'000);

    act("freeze");
    act("pause", {{"problem", "xor"}, {"on", true}});
    send("three", xor_solution());
    act("end");
    browser->click("Finalize");
    browser->see("Problem A is paused");
    browser->click("Close");
    browser->click("Reveal");
    browser->see("Submission 3 has not been judged");
    act("pause", {{"problem", "xor"}, {"on", false}});
    browser->see("0 of 1");
}

}  // namespace
}  // namespace xorjudge::testing
