// Who gets a reply, and what counts as sending the same thing again.
#include <gmock/gmock.h>

#include "contest/storage/backup.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using testing::InMemoryContest;

// The id that the team is given.
std::size_t submit_code(InMemoryContest& cup, const std::string& team, const std::string& code,
                        const std::string& key = {}, const std::string& problem = "a") {
    SubmissionRequest request{problem, "c", {}, {{"a.c", Content::from_string(code)}}, key};
    const SubmissionReceived event = decide_submission(cup.state, InMemoryContest::team(team), request, cup.now);
    if (const Submission* first = find_repeated_submission(cup.state, event, cup.now)) return first->id;
    cup.record(event);
    return cup.state.submissions.back().id;
}

TEST(Repeats, AnIdenticalSubmissionWithinSecondsIsTheEarlierOne) {
    InMemoryContest cup;
    EXPECT_EQ(submit_code(cup.at(1), "1", "x"), 1);
    EXPECT_EQ(submit_code(cup, "1", "y"), 2);
    EXPECT_EQ(submit_code(cup, "2", "x"), 3);
    EXPECT_EQ(submit_code(cup, "1", "x", {}, "b"), 4);
    EXPECT_EQ(submit_code(cup.at(1.1), "1", "x", "a new key", "A"), 1);
    EXPECT_EQ(submit_code(cup.at(1.2), "1", "x"), 5);
}

TEST(Repeats, AKeyIdentifiesItsSubmissionAtAnyLaterTime) {
    InMemoryContest cup;
    EXPECT_EQ(submit_code(cup.at(299), "1", "x", "key"), 1);
    EXPECT_EQ(submit_code(cup.at(310), "1", "x", "key"), 1);
    EXPECT_THROW(submit_code(cup, "1", "y", "key"), ContestError);
    EXPECT_EQ(submit_code(cup, "2", "y", "key"), 2);
}

TEST(Repeats, WhatDidNotCountCanBeSentAgainOnceTheContestReopens) {
    InMemoryContest cup;
    EXPECT_EQ(submit_code(cup.at(301), "1", "x"), 1);
    cup.jury_action("extend", {{"by", "10m"}});
    EXPECT_EQ(submit_code(cup, "1", "x"), 2);
}

TEST(Replies, GoToTheTeamThatAskedUnlessEveryoneIsChosen) {
    InMemoryContest cup;
    const auto write = [&](const Viewer& viewer, Json message) {
        message["text"] = "words";
        cup.record(decide_clarification(cup.state, viewer, message, cup.now));
        return cup.state.clarifications.back().to;
    };
    write(InMemoryContest::team("3"), Json::object());
    EXPECT_EQ(write(jury_viewer(), {{"reply_to_id", "1"}}), "3");
    EXPECT_EQ(write(jury_viewer(), {{"reply_to_id", "1"}, {"to_team_id", ""}}), "3");
    EXPECT_EQ(write(jury_viewer(), {{"reply_to_id", "2"}}), "3");
    EXPECT_THROW(write(jury_viewer(), {{"reply_to_id", "1"}, {"to_team_id", "2"}}), ContestError);
    EXPECT_THROW(write(jury_viewer(), {{"to_team", "3"}}), ContestError);
    EXPECT_TRUE(cup.feed.objects("clarifications", InMemoryContest::team("2")).empty());
    EXPECT_EQ(write(jury_viewer(), {{"reply_to_id", "1"}, {"to_team_id", nullptr}}), "");
    EXPECT_EQ(cup.feed.objects("clarifications", InMemoryContest::team("2")).size(), 1);
}

TEST(Restoring, UsesNoIdOrTokenFromAfterTheBackupAgain) {
    InMemoryContest lost;
    lost.at(1).submit_and_judge("1", "a", Verdict::WA);
    InMemoryContest restored;
    restored.at(1).submit_and_judge("1", "a", Verdict::WA);
    const std::string token = parse_json(split(trimmed(lost.feed_lines({})), '\n').back()).at("token");
    ASSERT_TRUE(restored.feed.cursor_after(token, {}));
    const std::size_t lost_id = lost.at(2).submit("2", "a");

    restored.at(3).record(restore_event(restored.state, restored.now));
    restored.submit_and_judge("3", "a", Verdict::AC);
    EXPECT_GT(restored.state.submissions.back().id, lost_id);
    EXPECT_FALSE(restored.state.is_awaiting_result(lost_id, 1));
    EXPECT_FALSE(restored.feed.cursor_after(token, {}));
    EXPECT_EQ(restored.scoreboard(false), "3:1/3");
}

}  // namespace
}  // namespace xorjudge::contest
