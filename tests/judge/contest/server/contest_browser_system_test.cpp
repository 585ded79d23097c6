// A whole small contest, by its pages.
#include "tests/support/browser.hpp"
#include "tests/support/with_workers.hpp"

namespace xorjudge::testing {
namespace {

using ContestPages = CrewedTest;

TEST_F(ContestPages, ATeamAndTheJuryGoFromTheStartToTheReveal) {
    found();
    serve({"--nats", nats.url()});
    Browser team(files.path());
    Browser jury(files.path());
    const std::string enter = "\uE007";
    const auto sign_in = [&](Browser& browser, const std::string& name) {
        browser.open(url + "/sign-in");
        browser.type("//input[@name='username']", name);
        browser.type("//input[@name='password']", "pw-" + name + enter);
    };
    const auto confirm = [&](const std::string& words) {
        jury.click(words);
        jury.see(words + "?");
        jury.click(words);
    };
    sign_in(team, "one");
    team.see("The contest has not started");
    sign_in(jury, "jury");
    confirm("Start now");

    team.click("ATITLE");
    team.see("says the STATEMENT");
    EXPECT_EQ(team.run("return document.querySelector('.katex mo').textContent"), "⊕");
    team.type("//div[contains(@class, 'CodeMirror')]//textarea", "int main() { return 3; }");
    team.click("Try on the samples");
    team.see("exit");
    team.type("//input[@type='file']", files.write("sum.c", sum_solution()));
    team.see("scanf");
    team.click("Submit");
    team.see("A: Wrong answer");

    team.click("Messages");
    team.type("//textarea[@name='text']", "Is <i>b</i> odd?");
    team.click("Send");
    jury.click("Messages");
    jury.click("Answer");
    jury.see("Only <b>x</b>");
    jury.click("No comment");
    jury.click("Send");
    team.see("No comment; read the statement.");
    team.see("Is <i>b</i> odd?");

    team.click("Board");
    team.see("<b>x</b>");
    send("two", xor_solution());
    team.see("★");
    team.see("The leaders over time");
    jury.click("Balloons");
    jury.click("Mark delivered");
    jury.see("Delivered; undo");
    jury.click("Submissions");
    jury.click("Wrong answer");
    jury.see("secret/SECRETNAME");
    jury.see("15308641");
    jury.click("Rejudge");
    jury.see("No verdict would change");
    jury.click("Apply");
    jury.click("Teams");
    jury.type("//input[@name='name']", "Latecomers" + enter);
    jury.see("Username late1");
    jury.click("Close");

    jury.click("Workers");
    jury.see("the server");
    start_worker("<i>far</i>");
    jury.see("<i>far</i>");
    jury.click("Control");
    confirm("Freeze now");
    team.see("The board is frozen");
    send("one", xor_solution());
    team.see("A: Accepted");
    team.see("1 + 1");
    confirm("End now");
    jury.click("Reveal");
    jury.see("0 of 1");
    jury.type("//main", " ");
    jury.see("All is revealed");
    jury.see("2 tries");
    jury.click("Jury");
    confirm("Thaw");
    team.see("2 tries");
    confirm("Finalize");
    team.click("Problems");
    team.see("You can go on solving");
    EXPECT_EQ(team.errors() + jury.errors(), "");
}

}  // namespace
}  // namespace xorjudge::testing
