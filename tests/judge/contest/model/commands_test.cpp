// Who gets a reply, and what counts as sending the same thing again.
#include <gmock/gmock.h>

#include "contest/storage/backup.hpp"
#include "tests/support/in_memory_contest.hpp"

namespace xorjudge::contest {
namespace {

using testing::Played;

// The id that the team is given.
std::size_t offer(Played& cup, const std::string& team, const std::string& code, const std::string& key = {},
                  const std::string& task = "a") {
    Draft draft{task, "c", {}, {{"a.c", Content::of(code)}}, key};
    const Entry entry = decide_submission(cup.history, Played::team(team), draft, cup.now);
    if (const Submission* first = repeated_submission(cup.history, entry, cup.now)) return first->id;
    cup.log(entry);
    return cup.history.submissions.back().id;
}

TEST(Repeats, AnIdenticalSubmissionWithinSecondsIsTheEarlierOne) {
    Played cup;
    EXPECT_EQ(offer(cup.at(1), "1", "x"), 1);
    EXPECT_EQ(offer(cup, "1", "y"), 2);
    EXPECT_EQ(offer(cup, "2", "x"), 3);
    EXPECT_EQ(offer(cup, "1", "x", {}, "b"), 4);
    EXPECT_EQ(offer(cup.at(1.1), "1", "x", "a new key", "A"), 1);
    EXPECT_EQ(offer(cup.at(1.2), "1", "x"), 5);
}

TEST(Repeats, AKeyStandsForItsSubmissionAtAnyLaterTime) {
    Played cup;
    EXPECT_EQ(offer(cup.at(299), "1", "x", "key"), 1);
    EXPECT_EQ(offer(cup.at(310), "1", "x", "key"), 1);
    EXPECT_THROW(offer(cup, "1", "y", "key"), Refusal);
    EXPECT_EQ(offer(cup, "2", "y", "key"), 2);
}

TEST(Repeats, WhatDidNotCountCanBeSentAgainOnceTheContestReopens) {
    Played cup;
    EXPECT_EQ(offer(cup.at(301), "1", "x"), 1);
    cup.jury("extend", {{"by", "10m"}});
    EXPECT_EQ(offer(cup, "1", "x"), 2);
}

TEST(Replies, GoToTheTeamThatAskedUnlessEveryoneIsChosen) {
    Played cup;
    const auto write = [&](const Viewer& viewer, Json message) {
        message["text"] = "words";
        cup.log(decide_clarification(cup.history, viewer, message, cup.now));
        return cup.history.clarifications.back().to;
    };
    write(Played::team("3"), Json::object());
    EXPECT_EQ(write(the_jury(), {{"reply_to_id", "1"}}), "3");
    EXPECT_EQ(write(the_jury(), {{"reply_to_id", "1"}, {"to_team_id", ""}}), "3");
    EXPECT_EQ(write(the_jury(), {{"reply_to_id", "2"}}), "3");
    EXPECT_THROW(write(the_jury(), {{"reply_to_id", "1"}, {"to_team_id", "2"}}), Refusal);
    EXPECT_THROW(write(the_jury(), {{"to_team", "3"}}), Refusal);
    EXPECT_TRUE(cup.feed.objects("clarifications", Played::team("2")).empty());
    EXPECT_EQ(write(the_jury(), {{"reply_to_id", "1"}, {"to_team_id", nullptr}}), "");
    EXPECT_EQ(cup.feed.objects("clarifications", Played::team("2")).size(), 1);
}

TEST(Restoring, UsesNoIdOrTokenFromAfterTheBackupAgain) {
    Played lost;
    lost.at(1).play("1", "a", Verdict::WA);
    Played restored;
    restored.at(1).play("1", "a", Verdict::WA);
    const std::string token = parse_json(split(trimmed(lost.events({})), '\n').back()).at("token");
    ASSERT_TRUE(restored.feed.after(token, {}));
    const std::size_t lost_id = lost.at(2).send("2", "a");

    restored.at(3).log(restore_entry(restored.history, restored.now));
    restored.play("3", "a", Verdict::AC);
    EXPECT_GT(restored.history.submissions.back().id, lost_id);
    EXPECT_FALSE(restored.history.awaits(lost_id, 1));
    EXPECT_FALSE(restored.feed.after(token, {}));
    EXPECT_EQ(restored.board(false), "3:1/3");
}

}  // namespace
}  // namespace xorjudge::contest
