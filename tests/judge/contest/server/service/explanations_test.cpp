// Who may ask why a submission fails, in which order the requests are served, and how long an explanation is kept.
#include "tests/support/with_service.hpp"

namespace xorjudge::contest {
namespace {

class ExplanationService : public ServiceTest {
protected:
    std::size_t failed(const std::string& from, const std::string& problem = "a", Verdict verdict = Verdict::WA) {
        const std::size_t id = submit(from, problem);
        judge_next(verdict);
        return id;
    }
    std::optional<ErrorKind> ask(const Viewer& viewer, std::size_t id) {
        return error_from([&] { shared->write()->request_explanation(viewer, id); });
    }
    std::optional<ExplanationJob> take() {
        return shared->write()->take_explanation([](const auto&...) { return true; });
    }
    void finish(std::size_t id, const std::string& input) {
        const ExplanationReport found{.outcome = "counterexample", .input = input, .settings_from = "sample/1"};
        shared->write()->finish_explanation(id, {.report = found});
    }
    // The input of the explanation that the submission has now.
    std::string stored(std::size_t id) {
        const auto service = shared->read();
        const auto key = service->explanation_key(service->state().submission(id));
        const auto found = service->event_store().read_explanation(key.value());
        return found ? text_member(*found, "input") : "none";
    }
};

TEST_F(ExplanationService, TeamsMayAskOnlyOnceTheContestHasEndedForEveryone) {
    go_to(Minutes(1));
    const std::size_t id = failed("1");
    EXPECT_EQ(ask(team("1"), id), ErrorKind::forbidden);
    EXPECT_EQ(ask(jury, failed("2")), std::nullopt);
    EXPECT_EQ(ask(jury, failed("2", "a", Verdict::CE)), ErrorKind::invalid);
    jury_action("extend-team", {{"team", "3"}, {"extra", "0:30:00"}});
    go_to(Minutes(310));
    EXPECT_EQ(ask(team("1"), id), ErrorKind::forbidden);
    go_to(Minutes(331));
    EXPECT_EQ(ask(team("1"), id), std::nullopt);

    write_settings("start_time: 2026-03-28T10:00:00Z\nscoreboard_freeze_duration: 1:00:00\nexplanations: false\n");
    apply_files();
    EXPECT_EQ(ask(team("1"), id), ErrorKind::forbidden);
    EXPECT_EQ(ask(jury, id), std::nullopt);
}

TEST_F(ExplanationService, ATeamMayNotAskDuringItsVirtualContest) {
    write_settings("start_time: 2026-03-28T10:00:00Z\nvirtual: true\n");
    apply_files();
    go_to(Minutes(400));
    shared->write()->start_virtual_contest(team("1"));
    const std::size_t id = failed("1");
    EXPECT_EQ(ask(team("1"), id), ErrorKind::forbidden);
    go_to(Minutes(701));
    EXPECT_EQ(ask(team("1"), id), std::nullopt);
}

TEST_F(ExplanationService, EachTeamHasItsOwnLimits) {
    go_to(Minutes(301));
    for (int i = 0; i < 4; ++i) failed("1");
    EXPECT_EQ(ask(team("1"), 1), std::nullopt);
    EXPECT_EQ(ask(team("1"), 1), std::nullopt);
    EXPECT_EQ(ask(team("1"), 2), std::nullopt);
    EXPECT_EQ(ask(team("1"), 3), ErrorKind::rate_limited);
    finish(take().value().submission, "x");
    EXPECT_EQ(ask(team("1"), 3), std::nullopt);
    finish(take().value().submission, "x");
    EXPECT_EQ(ask(team("1"), 4), ErrorKind::rate_limited);
    EXPECT_EQ(ask(team("2"), failed("2")), std::nullopt);
    advance(Minutes(1));
    EXPECT_EQ(ask(team("1"), 4), std::nullopt);
}

TEST_F(ExplanationService, TeamsGoFirstAndTheJurysBulkRequestsLearnFromEachOther) {
    go_to(Minutes(301));
    const std::vector<std::size_t> ids{failed("1"), failed("2"), failed("3"), failed("1", "b")};
    shared->write()->request_explanations(ids);
    EXPECT_EQ(ask(team("3"), 3), std::nullopt);
    EXPECT_EQ(take().value().submission, 3);
    EXPECT_EQ(take().value().submission, 4);
    EXPECT_FALSE(take());
    finish(3, "long input");
    finish(4, "for b");
    finish(take().value().submission, "short");
    const ExplanationJob last = take().value();
    ASSERT_EQ(last.request.known_inputs.size(), 2);
    EXPECT_EQ(last.request.known_inputs[0].text + "|" + last.request.known_inputs[1].text, "long input|short");
}

TEST_F(ExplanationService, AJobIsTriedThreeTimesAndMayThenBeAskedForAgain) {
    go_to(Minutes(1));
    const std::size_t id = failed("1");
    ask(jury, id);
    for (int i = 0; i < 3; ++i) {
        EXPECT_TRUE(take());
        shared->write()->finish_explanation(id, {.error = "the disk is full", .is_internal_error = true});
    }
    EXPECT_FALSE(take());
    ask(jury, id);
    EXPECT_TRUE(take());
}

TEST_F(ExplanationService, AnExplanationIsNoEventAndLastsUntilARejudgingOrAChangedProblem) {
    go_to(Minutes(1));
    const std::size_t id = failed("1");
    const std::size_t events = state().event_count;
    ask(jury, id);
    finish(take().value().submission, "first");
    EXPECT_EQ(state().event_count, events);
    restart();
    EXPECT_EQ(stored(id), "first");

    jury_action("rejudge");
    judge_next(Verdict::RTE);
    EXPECT_EQ(stored(id), "first");
    jury_action("apply-rejudge");
    EXPECT_EQ(stored(id), "none");
    ask(jury, id);
    finish(take().value().submission, "second");
    EXPECT_EQ(stored(id), "second");

    const std::size_t other = failed("2");
    ask(jury, other);
    take();
    auto changed = std::make_shared<LoadedProblem>(*shared->read()->problem("a"));
    changed->explanation_digest = "another generator";
    shared->write()->replace_problem(changed);
    finish(other, "late");
    EXPECT_EQ(stored(id) + stored(other), "nonenone");
    ask(jury, other);
    EXPECT_TRUE(take().value().request.known_inputs.empty());
}

TEST(ExplanationStorage, ADatabaseOfVersion1GetsTheTables) {
    const testing::TestFolder files;
    fs::copy(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1/cup", files.path(), fs::copy_options::recursive);
    const ExplanationKey key{.submission = 1, .round = 1, .version = "v"};
    EventStore(files.path()).store_explanation(key, {{"input", "7"}}, StoredCounterexample{"a", "v", "7", "sample/1"});
    const EventStore store(files.path());
    EXPECT_EQ(store.read_explanation(key).value().at("input"), "7");
    EXPECT_EQ(store.read_counterexamples("a", "v", 5).at(0).input, "7");
    EXPECT_FALSE(store.read_sources(1).empty());
}

}  // namespace
}  // namespace xorjudge::contest
