// The scoreboard, the projector and the resolver, as an audience sees them: on the server and in an exported site.
#include <fmt/core.h>

#include "contest/server/service/contest_service.hpp"
#include "tests/support/with_browser.hpp"

namespace xorjudge::testing {
namespace {

class ScoreboardPages : public BrowserTest {
protected:
    // With 11 problems, and more teams than a page draws at once.
    void serve_large_contest() {
        write_contest("medals: {gold: 1, silver: 1}\n");
        std::string problems = read_file(files / "cup/problems.yaml");
        for (const char label : std::string("BCDEFGHIJK")) {
            for (const char* name : {"1.in", "1.out"})
                files.write(fmt::format("cup/problems/p{}/{}", label, name), "1\n");
            problems += fmt::format("- {{id: p{0}, label: {0}}}\n", label);
        }
        files.write("cup/problems.yaml", problems);
        serve();
        server.reset();
        add_teams_without_passwords();
        serve();
        jury_action("start");
    }
    // Hashing their passwords would take long.
    void add_teams_without_passwords() const {
        contest::ContestService service(files / "cup", {}, [](const auto& work) { work(); });
        service.tick();
        for (int number = 1; number <= 300; ++number)
            service.add_team({.role = contest::Role::jury, .username = "jury"},
                             {{"name", fmt::format("Team {}", number)}});
    }

    // Whether the first element that the selector finds is wholly inside the scoreboard's frame.
    bool is_in_view(const std::string& selector) {
        return holds(fmt::format(R"((() => {{
            const box = document.querySelector("{}")?.getBoundingClientRect();
            const frame = document.querySelector('.board-frame').getBoundingClientRect();
            return box !== undefined && box.top >= frame.top && box.bottom <= Math.min(frame.bottom, innerHeight) &&
                box.right <= frame.right;
        }})())",
                                 selector));
    }
    void press(const std::string& key) { browser().type("//main", key); }
};

TEST_F(ScoreboardPages, AVisitorScrollsSearchesAndWatchesTheProjector) {
    serve_large_contest();
    wait_for_verdict(submit_code("two", xor_solution()));
    open("/board");
    check_page("scoreboard", "=1+1, in minute");
    EXPECT_THAT(value_of("document.querySelector('canvas').textContent").get<std::string>(),
                ::testing::StartsWith("=1+1: 1 in minute "));
    EXPECT_EQ(value_of("[...document.querySelectorAll('tr[data-team]')].slice(11, 14).map((row) => row.dataset.team)"),
              Json::array({"late9", "late10", "late11"}));
    EXPECT_LT(value_of("document.querySelectorAll('tr[data-team]').length"), 100);

    browser().run_script("document.querySelector('.board-frame').scrollTop = 1e6");
    EXPECT_TRUE(is_in_view("tr[data-team='late300']"));
    EXPECT_TRUE(is_in_view("thead th:last-child"));
    browser().type("//input[@type='search']", "m 123");
    EXPECT_TRUE(is_in_view("tr[data-team='late123']"));
    EXPECT_EQ(value_of("document.querySelectorAll('tr[data-team]').length"), 1);

    open("/board?projector=1");
    check_page("projector", "Team 4");
    EXPECT_TRUE(holds("document.querySelector('.board-frame').scrollTop > innerHeight"));
    browser().run_script("document.querySelector('.board-frame').scrollTop = 1e6");
    EXPECT_TRUE(is_in_view("tr[data-team='2']"));
}

TEST_F(ScoreboardPages, TheResolverShowsEachVerdictInPlaceAndResumesAndIsExported) {
    serve_large_contest();
    wait_for_verdict(submit_code("one", sum_solution()));
    jury_action("freeze");
    for (const char* team : {"three", "one"}) wait_for_verdict(submit_code(team, xor_solution()));
    jury_action("end");
    sign_in("jury");
    browser().click("Resolver");
    browser().wait_for_text("0 of 2");
    EXPECT_TRUE(is_in_view("tr[data-team='late300']"));
    press("\uE010");  // End
    press(" ");
    EXPECT_TRUE(is_in_view("tr.current[data-team='3'] td.current .open"));
    check_page("resolver-pending", "0 of 2");

    const std::string place = "document.querySelector('tr.current').sectionRowIndex";
    ASSERT_TRUE(is_in_view("tr.current"));
    const Json before = value_of(place);
    press(" ");
    browser().wait_for_text("First to solve problem A");
    EXPECT_TRUE(is_in_view("tr.current[data-team='3'] td.current .first"));
    EXPECT_EQ(value_of(place), before);

    press("+");
    EXPECT_TRUE(holds("JSON.parse(sessionStorage.resolver).speed === 2"));
    open("/reveal");
    browser().wait_for_text("First to solve problem A");
    EXPECT_EQ(value_of("document.querySelector('.controls select').value"), "2");
    press("p");
    check_page("resolver-medal", "Silver medal");
    EXPECT_TRUE(is_in_view("tr.silver[data-team='1']"));
    EXPECT_FALSE(shows("Gold medal"));
    press(" ");
    check_page("resolver-winner", "Gold medal");
    press("\uE012");  // the left arrow
    browser().wait_for_text("Silver medal");

    browser().type("//input[@name='rank']", std::string("999") + enter_key);
    browser().wait_for_text("0 of 2");
    EXPECT_TRUE(is_in_view("tr[data-team='late300']"));
    press("s");
    browser().wait_for_text("First to solve problem A");
    browser().type("//input[@name='rank']", std::string("1") + enter_key);
    browser().wait_for_text("Gold medal");

    const std::string site = "file://" + (files / "cup/export/site/index.html").string();
    ASSERT_EQ(judge({"contest", "export", "cup"}).code, 0);
    browser().open(site);
    browser().wait_for_text("1 + 1");
    EXPECT_FALSE(shows("Resolver"));
    jury_action("finalize");
    ASSERT_EQ(judge({"contest", "export", "cup"}).code, 0);
    browser().open(site);
    check_page("exported", "The leaders over time");
    EXPECT_TRUE(shows("<b>x</b>"));
    EXPECT_TRUE(is_in_view("thead th:nth-child(14)"));
    browser().click("Resolver");
    browser().click("Play");
    browser().wait_for_text("First to solve problem A");
    browser().click("Scoreboard");
    browser().click("ATITLE");
    browser().wait_for_text("says the STATEMENT");
}

}  // namespace
}  // namespace xorjudge::testing
