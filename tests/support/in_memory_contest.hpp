// A contest played out in memory, on a clock that the test moves.
#pragma once

#include "base/text.hpp"
#include "contest/clics/objects.hpp"
#include "contest/model/commands.hpp"
#include "contest/clics/feed.hpp"

namespace xorjudge::testing {

// Five hours with the last frozen, problems a, b and c, and teams 1 to 4. The clock is at the start.
struct Played {
    explicit Played(const xorjudge::Json& settings = xorjudge::Json::object()) {
        xorjudge::Json all{{"id", "cup"},         {"name", "Cup"},          {"formal_name", "Cup"},
                           {"zone", ""},          {"start", stored(start)}, {"duration", 18'000'000},
                           {"freeze", 3'600'000}, {"penalty", 1'200'000},   {"scoring", false},
                           {"virtual", false}};
        all.update(settings);
        now -= std::chrono::hours(1);
        log({"settings", all});
        xorjudge::Json tasks;
        for (const char* id : {"a", "b", "c"})
            tasks.push_back(stored(contest::Task{id, id, std::string("Problem ") + id}));
        log({"problems", {{"list", tasks}}});
        log({"languages", {{"list", {{{"id", "c"}, {"name", "C"}, {"extensions", {"c"}}}}}}});
        for (const char* id : {"1", "2", "3", "4"}) log(contest::team_entry({{id, std::string("Team ") + id}}));
        at(0);
    }

    static std::int64_t stored(contest::Time time) { return contest::stored(time); }
    static xorjudge::Json stored(const contest::Task& task) { return contest::stored(task); }
    static contest::Viewer team(const std::string& id) { return {contest::Role::team, "team" + id, id}; }

    void log(contest::Entry entry, const std::string& actor = {}) {
        entry.time = now;
        entry.actor = actor;
        history.apply(entry);
        feed.note(history, entry);
    }
    Played& at(double minute) {
        now = start + contest::Span(static_cast<std::int64_t>(minute * 60'000));
        log({"clock"});
        return *this;
    }
    void jury(const std::string& action, const xorjudge::Json& request = xorjudge::Json::object()) {
        for (const contest::Entry& entry : decide_action(history, action, request, now)) log(entry, "jury");
    }
    std::size_t send(const std::string& from, const std::string& task) {
        contest::Draft draft{task, "c", {}, {{"a.c", Content::of("x")}}};
        log(decide_submission(history, team(from), draft, now));
        return history.submissions.back().id;
    }
    void judge(std::size_t id, Verdict verdict, int round = 1, const contest::Subtasks& subtasks = {}) {
        contest::Result result{round, verdict, 0, subtasks, false, now};
        if (const contest::Task* task = history.find_task(history.submission(id).task)) {
            result.edition = task->edition();
            result.layout = task->layout;
        }
        for (const auto& [name, score] : subtasks) result.score += score;
        xorjudge::Json data = contest::stored(result);
        data["submission"] = id;
        log({"result", data});
    }
    void play(const std::string& from, const std::string& task, Verdict verdict,
              const contest::Subtasks& subtasks = {}) {
        judge(send(from, task), verdict, 1, subtasks);
    }

    // "team:score/penalty" from the top, for those that have scored.
    static std::string summary(const contest::Sheet& sheet) {
        Words rows;
        for (const contest::Standing& row : standings_of(sheet)) {
            if (row.score > 0)
                rows.push_back(sheet.teams[row.team].id + ":" + std::to_string(static_cast<int>(row.score)) + "/" +
                               std::to_string(row.penalty / contest::Minutes(1)));
        }
        return join(rows, " ");
    }
    std::string board(bool for_jury = true) const { return summary(sheet_of(history, for_jury, now)); }
    std::string events(const contest::Viewer& viewer, contest::Feed::Cursor cursor = {}) const {
        return feed.read(cursor, viewer, SIZE_MAX);
    }

    contest::Time start = contest::parse_time("2026-03-28T10:00Z");
    contest::Time now = start;
    contest::History history;
    contest::Feed feed;
};

}  // namespace xorjudge::testing
