// The standings, for the pages and for the API.
#include <algorithm>

#include "contest/clics/objects.hpp"
#include "contest/model/outstanding.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t charted_teams = 8;

// A cell is [tries, pending, score, minute, mark], where the mark is 1 if it is solved and 2 if first; or 0 if
// untouched.
Json row_of(const Sheet& sheet, const Standing& standing) {
    Json cells = Json::array();
    for (const Tally& tally : standing.tallies) {
        cells.push_back(tally.tries + tally.pending == 0
                            ? Json(0)
                            : Json::array({tally.tries, tally.pending, tally.score, tally.time.count(),
                                           tally.is_first ? 2
                                           : tally.solved ? 1
                                                          : 0}));
    }
    const Contestant& team = sheet.teams[standing.team];
    Json row = Json::object();
    row["id"] = team.id;
    row["name"] = team.name;
    row["organization"] = team.organization;
    row["rank"] = standing.rank;
    row["score"] = standing.score;
    row["penalty"] = standing.penalty / Minutes(1);
    row["last"] = sheet.rules.scoring ? 0 : standing.last.count();
    row["cells"] = std::move(cells);
    return row;
}

Json board_of(const Sheet& sheet) {
    Json problems = Json::array();
    for (const Task& task : sheet.tasks)
        problems.push_back({{"id", task.id}, {"label", task.label}, {"name", task.name}, {"rgb", task.rgb}});
    Json rows = Json::array();
    for (const Standing& standing : standings_of(sheet)) {
        Json& row = rows.emplace_back(row_of(sheet, standing));
        if (rows.size() > charted_teams) continue;
        for (const auto& [time, gain] : standing.gains) row["gains"].push_back({time.count(), gain});
    }
    Json board{{"scoring", sheet.rules.scoring}, {"frozen", sheet.phases.is_frozen()}, {"problems", problems}};
    board["rows"] = std::move(rows);
    return board;
}

http::Response shared_board(const Call& call, http::FollowingDocument& document, bool for_jury,
                            Json (*render)(const Sheet&)) {
    const std::size_t version = call.look()->feed().changes(for_jury).count;
    const auto make = [&hall = call.grounds.hall, for_jury, render] {
        const Sheet sheet = [&] {
            const auto office = hall.look();
            return sheet_of(office->history(), for_jury, office->feed().changes(for_jury).last);
        }();
        return http::Document("application/json", dumped(render(sheet)));
    };
    return document.at(version, make)->answer(call.request);
}

http::Response get_board(const Call& call) {
    std::optional<Sheet> own;
    if (call.viewer.role == Role::team) {
        const auto office = call.look();
        const Team& team = office->history().teams.at(call.viewer.team);
        if (team.own_start) own = virtual_sheet(office->history(), team, office->recorded(), office->now());
    }
    if (own) return json_response(board_of(*own));
    // The jury too gets the public board unless it asks, since its screen may be on the projector.
    const bool for_jury = call.viewer.is_jury() && call.request.query.contains("jury");
    return shared_board(call, call.grounds.boards.at(for_jury ? 1 : 0), for_jury, board_of);
}

http::Response get_scoreboard(const Call& call) {
    std::optional<Sheet> own;
    if (const auto office = call.look(); is_on_own_clock(office->history(), call.viewer, office->now()))
        own = virtual_sheet(office->history(), office->history().teams.at(call.viewer.team), {}, office->now());
    if (own) return json_response(scoreboard_object(*own));
    const bool for_jury = call.viewer.is_jury();
    return shared_board(call, call.grounds.scoreboards.at(for_jury ? 1 : 0), for_jury, scoreboard_object);
}

Json revealing_of(const Sheet& sheet) {
    Json board = board_of(frozen(sheet));
    Json& steps = board["steps"] = Json::array();
    for (const Revelation& step : reveal(sheet))
        steps.push_back(
            {{"problem", step.task}, {"from", step.from}, {"to", step.to}, {"row", row_of(sheet, step.after)}});
    return board;
}

http::Response get_reveal(const Call& call) {
    std::optional<Sheet> secret;
    {
        const auto office = call.visit();
        const Phases phases = office->history().phases_at(office->now());
        if (!phases.ended || (phases.is_frozen() && !call.viewer.is_jury()))
            throw Refusal(403, phases.ended ? "the board is still frozen" : "the contest has not ended");
        refuse_spoilers(call, *office);
        Outstanding outstanding = outstanding_in(office->history(), office->now(), true);
        if (!call.viewer.is_jury()) outstanding.has_open_rejudging = false;
        outstanding.outdated.clear();  // they have verdicts, which the jury may keep
        Words awaited = outstanding_sentences(office->history(), outstanding);
        if (!awaited.empty() && !call.viewer.is_jury()) awaited = {"The jury has not finished judging."};
        if (!awaited.empty()) return json_response({{"waiting", awaited}});
        // Never the shared document, which may lag behind the last verdict.
        if (call.viewer.is_jury()) secret = sheet_of(office->history(), true, office->now());
    }
    return secret ? json_response(revealing_of(*secret))
                  : shared_board(call, call.grounds.revealing, false, revealing_of);
}

// From the public board: a balloon in the frozen hour would tell the room.
http::Response get_balloons(const Call& call) {
    const auto office = call.visit();
    const Sheet sheet = sheet_of(office->history(), false, office->now());
    std::multimap<std::pair<bool, Minutes>, Json> balloons;
    for (const Standing& standing : standings_of(sheet)) {
        for (std::size_t i = 0; i < sheet.tasks.size(); ++i) {
            const Tally& tally = standing.tallies[i];
            if (!tally.solved) continue;
            const Contestant& team = sheet.teams[standing.team];
            const bool is_delivered = office->history().delivered.contains({team.id, sheet.tasks[i].id});
            balloons.emplace(std::pair(is_delivered, is_delivered ? -tally.time : tally.time),
                             Json{{"team", team.id},
                                  {"name", team.name},
                                  {"problem", sheet.tasks[i].id},
                                  {"minute", tally.time.count()},
                                  {"first", tally.is_first},
                                  {"delivered", is_delivered}});
        }
    }
    Json list = Json::array();
    for (auto one = balloons.begin(); one != balloons.end() && list.size() < 500; ++one)
        list.push_back(std::move(one->second));
    return json_response(list);
}

http::Response post_balloon(const Call& call) {
    const auto office = call.visit();
    if (!sees_tasks(office->history(), call.viewer, office->now())) throw Refusal(403, "the contest has not started");
    office->record(call.viewer.username, {decide_balloon(office->history(), body_of(call))});
    return json_response(Json::object());
}

}  // namespace

void refuse_spoilers(const Call& call, const Office& office) {
    if (is_on_own_clock(office.history(), call.viewer, office.now()))
        throw Refusal(403, "this shows the real results, so it waits until your own clock has ended");
}

std::vector<Route> board_routes() {
    using enum Audience;
    return {{"GET", "/site/board", anyone, get_board},
            {"GET", "/api/contests/{}/scoreboard", anyone, get_scoreboard},
            {"GET", "/site/reveal", anyone, get_reveal},
            {"GET", "/site/balloons", staff, get_balloons},
            {"POST", "/site/balloons", staff, post_balloon}};
}

}  // namespace xorjudge::contest
