// A contest's files as DOMjudge writes and reads them.
#include <gmock/gmock.h>

#include "contest/config/contest_config.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

class DomjudgeFiles : public ::testing::Test {
protected:
    static ContestConfig read(testing::FileTexts texts) {
        const testing::TestFolder files;
        texts.insert({"accounts.yaml", "- {username: one, password: p, type: team}\n"});
        for (const auto& [name, text] : texts) files.write(name, text);
        return read_contest_config(files.path());
    }
    static ContestConfig with_settings(const std::string& text) {
        return read({{"contest.yaml", text}, {"problems.yaml", "- id: a\n"}});
    }

    static auto refused(const std::string& words) {
        return ::testing::ThrowsMessage<BadInput>(::testing::HasSubstr(words));
    }
};

TEST_F(DomjudgeFiles, AnExportLoadsWithItsProblemsAndOneWarning) {
    const ContestConfig config = read({{"contest.yaml", R"(id: cup
name: cup
start_time: '2030-03-28T10:00:00+01:00'
end_time: '+5:00'
duration: '5:00:00.000'
activate_time: '-1:00:00'
medals: { enabled: true, gold: 4 }
scoreboard_freeze_time: '+4:00:00'
scoreboard_freeze_duration: '1:00:00'
finalize_time: '2030-03-28T16:00:00+01:00'
process_balloons: false
problems:
    - { id: ab, label: helloworld-2, letter: helloworld-2, name: Sum, color: null, rgb: null }
)"}});
    EXPECT_EQ(config.settings.duration, Minutes(300));
    EXPECT_EQ(config.settings.freeze_duration, Minutes(60));
    EXPECT_EQ(config.problems.at(0).problem.id + config.problems[0].problem.name, "abSum");
    ASSERT_EQ(config.warnings.size(), 1U);
    EXPECT_EQ(config.warnings[0].position.line, 6);
    EXPECT_THAT(config.warnings[0].message,
                ::testing::HasSubstr("'activate_time', 'finalize_time', 'process_balloons'"));
}

TEST_F(DomjudgeFiles, EachWayToGiveTheEndAndTheFreezeMeansTheSame) {
    const char* with_dates =
        "start-time: 2030-03-28 10:00:00 Europe/Berlin\nend_time: 2030-03-28T12:00:00Z\nduration: '3:00:00.400'\n"
        "scoreboard_freeze_time: 2030-03-28T11:30:00Z";
    for (const char* times :
         {"end_time: '+3:00:00'\nscoreboard_freeze_time: '+2:30'", "end_time: 3:00:00\nscoreboard-freeze: 2:30:00",
          "duration: 3h\nscoreboard-freeze-length: 0:30:00", "duration: 3h\nshort-name: a\nfreeze: 2:30:00",
          with_dates}) {
        const ContestConfig config = with_settings(times);
        EXPECT_EQ(config.settings.duration, Minutes(180)) << times;
        EXPECT_EQ(config.settings.freeze_duration, Minutes(30)) << times;
    }
}

TEST_F(DomjudgeFiles, TheOlderSpellingsTakeEffect) {
    const ContestConfig config =
        read({{"contest.yaml", "duration: 5:00:00\npenalty-time: 7\nscoreboard-type: score\nshort-name: demo\n"},
              {"problemset.yaml", "problems:\n- {letter: Q, short-name: hello}\n"}});
    EXPECT_EQ(config.settings.penalty, Minutes(7));
    EXPECT_EQ(config.settings.ranking->name, "ioi");
    EXPECT_EQ(config.settings.id, "demo");
    EXPECT_EQ(config.problems.at(0).problem.label + config.problems[0].problem.id, "Qhello");
}

TEST_F(DomjudgeFiles, AMisspellingOrAContradictionIsStillAnError) {
    for (const auto& [line, said] :
         testing::FileTexts{{"penalty_tme: 5", "did you mean 'penalty_time'"},
                            {"Virtual: true", "did you mean 'virtual'"},
                            {"rules: ioi\nscoreboard_type: pass-fail", "the same setting"},
                            {"freeze: 1h", "unknown key 'freeze'"},
                            {"time-zone: UTC", "did you mean 'time_zone'"},
                            {"end_time: '+4:00:00'", "not the 'duration'"},
                            {"penalty: 5\npenalty_time: 6", "the same setting"},
                            {"scoreboard_freeze_time: '+6:00'", "between the start and the end"},
                            {"scoreboard_freeze_time: '+4:00'\nscoreboard_freeze_duration: 2h", "keep one"}}) {
        const std::string text = "duration: 5h\n" + line;
        EXPECT_THAT([&] { with_settings(text); }, refused(said));
    }
    const testing::FileTexts misspelt{{"contest.yaml", "duration: 5h\nproblems: [{id: a, timelimit: 2}]"}};
    EXPECT_THAT([&] { read(misspelt); }, refused("did you mean 'time_limit'"));
}

TEST_F(DomjudgeFiles, AccountsGetNoMoreRightsThanTheyHad) {
    const ContestConfig config = read({{"contest.yaml", "duration: 5h\nproblems: [a]"}, {"accounts.yaml", R"(
- {username: a, password: p, type: jury, externalid: a}
- {username: b, password: p, type: balloon}
- {username: c, password: p, type: api_reader}
- {username: d, password: p, type: admin, enabled: false}
- {username: e, password: p, type: team, ip: 10.0.0.1}
)"}});
    Strings accounts;
    for (const AccountConfig& account : config.accounts)
        accounts.push_back(account.account.username + ":" + account.account.type);
    EXPECT_EQ(accounts, (Strings{"a:judge", "b:staff", "e:team"}));
    EXPECT_EQ(config.warnings.size(), 2U);
}

}  // namespace
}  // namespace xorjudge::contest
