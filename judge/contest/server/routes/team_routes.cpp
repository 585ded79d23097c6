// The jury's list of accounts, and its changes to teams and passwords.
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

http::Response get_teams(const RequestContext& context) {
    const ContestState state = context.copy_state().state;
    Json list = Json::array();
    for (const auto& [username, account] : state.accounts) {
        Json& row = list.emplace_back(Json{{"username", username}, {"type", account.type}});
        if (const Team* team = state.find_team(account.team))
            row.update({{"team", team->id},
                        {"name", team->name},
                        {"organization", team->organization},
                        {"groups", team->groups},
                        {"seat", team->seat},
                        {"identifiers", team->identifiers},
                        {"extra_time", team->extension.count()},
                        {"hidden", team->is_hidden || team->was_added_after_end},
                        {"disqualified", team->is_disqualified},
                        {"submissions", team->submissions.size()}});
    }
    return json_response(list);
}

// Hashing a password is slow, so the contest's lock must not be held.
http::Response reset_password_response(const RequestContext& context, const std::string& username) {
    const std::string password = context.server.contest.auth().reset_password(username);
    return json_response({{"username", username}, {"password", password}});
}

http::Response post_team(const RequestContext& context) {
    const Json body = parse_json_body(context);
    // A removed account keeps its sessions, but the reset below ends them.
    const std::string username = context.write()->add_team(context.viewer, body);
    return reset_password_response(context, username);
}

http::Response post_team_edit(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->edit_team(context.viewer, body);
    return json_response();
}

http::Response post_team_removal(const RequestContext& context) {
    const Json body = parse_json_body(context);
    context.write()->remove_team(context.viewer, body);
    return json_response();
}

http::Response post_password(const RequestContext& context) {
    const std::string username = text_member(parse_json_body(context), "username", true);
    context.write()->log_password_reset(context.viewer, username);
    return reset_password_response(context, username);
}

}  // namespace

std::vector<Route> team_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/jury/teams", jury, get_teams, RequestQueue::reports},
            {"POST", "/site/jury/teams", jury, post_team},
            {"POST", "/site/jury/edit-team", jury, post_team_edit},
            {"POST", "/site/jury/remove-team", jury, post_team_removal},
            {"POST", "/site/jury/password", jury, post_password}};
}

}  // namespace xorjudge::contest
