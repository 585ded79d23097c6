// The main jobs of a student and of a teacher in a course.
#include "tests/support/with_browser.hpp"
#include "tests/support/with_course.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;
using CoursePages = BrowserTest;

TEST_F(CoursePages, AStudentSeesWhatIsDueTakesHintsSolvesAndChangesThePassword) {
    write_contest();
    make_course(files, "due: '" + from_now(75h) + "', late_penalty: 10%/day");
    serve();
    open("/");
    browser().wait_for_text("Username");
    EXPECT_FALSE(shows("TITLE"));
    sign_in("one");
    check_page("course", "in 3 days");
    EXPECT_TRUE(shows("Late work loses 10% of its points for each day that has begun."));
    EXPECT_TRUE(shows("Week 2") && shows("Opens") && !shows("LATERTITLE") && !shows("Leaderboard"));

    browser().click_on("//a[contains(., 'TITLE')]");
    browser().click_on("//summary[contains(., 'Read the lesson')]");
    browser().wait_for_text("The LESSON explains");
    browser().click("Show hint 1 of 2");
    check_page("course-problem", "FIRSTHINT");
    EXPECT_TRUE(shows("You can read it when you have solved") && !shows("SECONDHINT"));
    browser().run_script("document.querySelector('.CodeMirror').CodeMirror.setValue(" + dump_json(xor_solution()) +
                         ")");
    browser().click("Submit");
    browser().wait_for_text("Your mark: 10 / 10");
    browser().click("Read the editorial");
    browser().wait_for_text("The EDITORIAL says");
    jury_action("comment", {{"team", "1"}, {"problem", "xor"}, {"text", "<i>Neat</i>"}});
    browser().wait_for_text("<i>Neat</i>");
    browser().click("Problems");
    browser().wait_for_text("1 of 1 solved");
    EXPECT_TRUE(shows("Nothing is due."));

    browser().click("Password");
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"old_password", "pw-one"}, {"password", "a new one"}, {"again", "a new one"}})
        browser().type("//input[@name='" + name + "']", text);
    browser().click("Change the password");
    check_page("course-password", "Your password has been changed");
    EXPECT_EQ(client_for("one").get("/site/course").status, 401);
    EXPECT_EQ(http::Client({url, "one", "a new one"}).get("/site/course").status, 200);
    browser().click("Problems");
    browser().wait_for_text("1 of 1 solved");
}

TEST_F(CoursePages, ATeacherSeesWhoIsStuckExtendsCommentsOverridesAndReturnsTheMarks) {
    write_contest();
    make_course(files, "due: '" + from_now(-1h) + "', late_penalty: 20%");
    serve();
    submit_code("one", xor_solution());
    for (const char* wrong : {"a", "b", "c"}) submit_code("two", wrong);
    sign_in("jury");
    check_page("course-marks", "Who is stuck");
    EXPECT_TRUE(holds("document.querySelector('.grid td.good')?.textContent === '8L'"));

    browser().click_on("//td[@class='good']/a");
    browser().click("Extend the set");
    browser().type("//dialog//input", std::string("2/3/2099") + enter_key);
    browser().wait_for_text("may have the day or the month first");
    browser().run_script("document.querySelector('dialog input').value = ''");
    browser().type("//dialog//input", std::string("2099-03-02") + enter_key);
    check_page("course-student", "extended");
    EXPECT_TRUE(shows("10 / 10"));

    browser().click("Marks");
    browser().click_on("//span[@class='names']/a[. = '=1+1']");
    browser().click_on("//section[h2 = 'TITLE']//button[. = 'Comment']");
    browser().type("//dialog//textarea", "Come and see me.");
    browser().click("Save");
    browser().wait_for_text("Come and see me.");
    browser().click_on("//section[h2 = 'TITLE']//button[. = 'Override']");
    browser().type("//dialog//input", std::string("2.5") + enter_key);
    browser().wait_for_text("2.5 / 10");
    browser().click("Manage");
    check_page("course-manage", "Reload files");
    browser().click("Log");
    browser().wait_for_text("Set the mark of student “=1+1” for problem A to 2.5.");

    browser().click("Marks");
    browser().click("Return marks");
    browser().type("//input[@name='roster']", files.write("class.csv", "name,login\nAnn,one\nBo,two\nCy,three\n"));
    browser().click("Prepare the files");
    check_page("course-return-marks", "Marks for 3 of 3 students, out of 10");
    browser().run_script("URL.createObjectURL = (blob) => (blob.text().then((text) => (window.saved = text)), '#')");
    browser().click("roster.csv");
    EXPECT_TRUE(holds("window.saved?.includes('Bo,two,2.5') ?? false"));
}

}  // namespace
}  // namespace xorjudge::testing
