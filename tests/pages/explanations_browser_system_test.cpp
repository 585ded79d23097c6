// A team asks why its submission fails, and the jury sees the mistakes in groups.
#include "tests/support/explained_problem.hpp"
#include "tests/support/with_browser.hpp"

namespace xorjudge::testing {
namespace {

using ExplanationPages = BrowserTest;

TEST_F(ExplanationPages, ATeamGetsACounterexampleAndTheJuryGetsGroups) {
    write_contest("", explained_problem());
    serve();
    jury_action("start");
    // The second program would get the input 256 by itself, but it fails the first one's input too.
    for (const auto& [team, code] : {std::pair{"one", wrong_from(512)},
                                     {"two", wrong_from(1)},
                                     {"two", wrong_from(256)},
                                     {"three", array_solution("if (n == 3) x = 0;")}})
        EXPECT_EQ(wait_for_verdict(submit_code(team, code)), "WA");
    sign_in("one");
    open("/submissions/1");
    browser().wait_for_text("Wrong answer");
    EXPECT_EQ(get("one", "/site/submissions/1/explanation")["status"], "none");
    jury_action("end");
    browser().click("Explain this failure");
    check_page("explanation", "on this small input");
    EXPECT_EQ(value_of("[...document.querySelectorAll('.card:nth-child(2) pre')].map((one) => one.textContent)"),
              Json::array({"1\n512\n", "512\n", "513\n"}));

    EXPECT_EQ(client_for("one").get("/site/mistakes/xor").status, 403);
    sign_in("jury");
    open("/problems/xor");
    browser().click("Common mistakes");
    browser().click("Explain the unexplained (2)");
    browser().wait_for_text("2 submissions fail this input");
    ASSERT_TRUE(holds("!document.body.innerText.includes('being explained')"));
    check_page("mistakes", "1 submission fails this input");
    EXPECT_EQ(value_of(R"([...document.querySelectorAll('.card')].map((card) =>
                  [...card.querySelectorAll('pre, a')].map((one) => one.textContent).join('|')))"),
              Json::array({"1\n512\n|512\n|<b>x</b> (1)|=1+1 (3)", "3\n1 1 1\n|1\n|a,\"b (4)"}));

    EXPECT_EQ(wait_for_verdict(submit_code("three", array_solution())), "AC");
    EXPECT_EQ(get("jury", "/site/mistakes/xor")["groups"].size(), 1);
}

}  // namespace
}  // namespace xorjudge::testing
