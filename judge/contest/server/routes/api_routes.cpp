// The CLICS Contest API.
#include <algorithm>

#include "contest/clics/objects.hpp"
#include "formats/zip.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t piece_length = 32 << 10;

http::Response found_object(const Feed::Text& text) {
    if (!text) throw Refusal(404, "there is no such object");
    return {200, "application/json", text};
}

http::Response created(const History& history, const std::string& type, const Json& object) {
    http::Response response = json_response(object, 201);
    response.headers.emplace_back("Location",
                                  "/api/contests/" + history.rules.id + "/" + type + "/" + text_member(object, "id"));
    return response;
}

// Whether the object would tell a team on its own clock how the real contest went.
bool is_spoiler(const Call& call, const Office& office, const std::string& type, const Feed::Text& text) {
    if (!text || !is_on_own_clock(office.history(), call.viewer, office.now())) return false;
    if (type != "submissions" && type != "judgements") return type == "awards";
    const std::string id = text_member(parse_json(*text), type == "submissions" ? "id" : "submission_id");
    return office.history().find_submission(id)->team != call.viewer.team;
}

std::vector<Feed::Text> candidate_objects(const Call& call, const Office& office, const Viewer& reader) {
    const std::string& type = call.arguments[0];
    const auto submission = call.request.query.find("submission_id");
    if (type != "judgements" || submission == call.request.query.end()) return office.feed().objects(type, reader);
    const Feed::Text judgement = office.feed().judgement_of(submission->second, reader);
    return judgement ? std::vector{judgement} : std::vector<Feed::Text>{};
}

// A team with a clock of its own has the problems before the public does, and staff have no objects of their own.
Viewer reader_of(const Call& call, const Office& office, const std::string& type) {
    if (!is_among(type, split_words("judgement-types languages problems organizations teams accounts submissions "
                                    "judgements clarifications awards")))
        throw Refusal(404, "there is no such endpoint; see access");
    if (type == "accounts" && call.viewer.role == Role::visitor) throw Refusal(401, "sign in first");
    return type == "problems" && sees_tasks(office.history(), call.viewer, office.now()) ? the_jury() : call.viewer;
}

http::Response get_collection(const Call& call) {
    auto objects = [&] {
        const auto office = call.visit();
        auto found = candidate_objects(call, *office, reader_of(call, *office, call.arguments[0]));
        std::erase_if(found,
                      [&](const Feed::Text& text) { return is_spoiler(call, *office, call.arguments[0], text); });
        return found;
    }();
    for (const auto& [key, value] : call.request.query) {
        if (!key.ends_with("_id")) continue;
        // No string holds a bare quote, so this can match only the member itself.
        const std::string wanted = dumped(key) + ":" + (value.empty() ? "null" : dumped(value));
        std::erase_if(objects, [&](const Feed::Text& text) { return text->find(wanted) == std::string::npos; });
    }
    const auto pull = [objects = std::move(objects), next = std::size_t{0}]() mutable -> std::optional<std::string> {
        if (next > objects.size()) return std::nullopt;
        std::string piece = next == 0 ? "[" : "";
        for (; next < objects.size() && piece.size() < piece_length; ++next)
            piece.append(next > 0 ? "," : "").append(*objects[next]);
        if (next < objects.size()) return piece;
        ++next;
        return piece + "]";
    };
    return {.type = "application/json", .stream = http::Stream{{}, pull}};
}

http::Response get_object(const Call& call) {
    const auto office = call.visit();
    const std::string& type = call.arguments[0];
    const Feed::Text text = office->feed().object(type, call.arguments[1], reader_of(call, *office, type));
    return found_object(is_spoiler(call, *office, type, text) ? nullptr : text);
}

http::Response get_event_feed(const Call& call) {
    refuse_spoilers(call, *call.visit());
    const auto& query = call.request.query;
    std::optional<Feed::Cursor> start = Feed::Cursor();
    if (query.contains("since_token")) start = call.visit()->feed().after(query.at("since_token"), call.viewer);
    if (!start) throw Refusal(400, "this feed has no such token; start again without since_token");
    const bool waits = !query.contains("stream") || query.at("stream") != "false";
    const auto pull = [&hall = call.grounds.hall, viewer = call.viewer, still_holds = call.still_holds, cursor = *start,
                       waits, spoke_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!still_holds()) return std::nullopt;
        const auto office = hall.visit();
        std::string lines = office->feed().read(cursor, viewer, piece_length);
        if (lines.empty() && (!waits || office->feed().is_closed())) return std::nullopt;
        if (lines.empty() && since(spoke_at) > 15s) lines = "\n";
        if (!lines.empty()) spoke_at = Clock::now();
        return lines;
    };
    return {.type = "application/x-ndjson", .stream = http::Stream{"feed", pull}};
}

http::Response patch_contest(const Call& call) {
    const Json body = body_of(call);
    const auto office = call.visit();
    const History& history = office->history();
    if (text_member(body, "id", true) != history.rules.id) throw Refusal(409, "the id is not this contest's");
    if (body.contains("start_time")) {
        const std::string text = text_member(body, "start_time");
        const auto is_near = [&](std::optional<Time> start) { return start && *start < office->now() + 30s; };
        if (is_near(history.rules.start) || (!text.empty() && is_near(parse_time(text))))
            throw Refusal(403, "the start cannot be moved from or to within 30 seconds of now");
        if (!member(body, "countdown_pause_time").is_null())
            throw Refusal(400, "a countdown cannot be paused; set start_time to null alone");
        office->record(call.viewer.username, decide_action(history, "schedule", body, office->now()));
    } else {
        if (parse_time(text_member(body, "scoreboard_thaw_time", true)) > office->now() ||
            !history.phases_at(office->now()).ended)
            throw Refusal(403, "the board thaws only after the end, and at once; send a time that has passed");
        office->record(call.viewer.username, decide_action(history, "thaw", body, office->now()));
    }
    return found_object(office->feed().object("contest", {}, call.viewer));
}

http::Response post_submission(const Call& call) {
    Draft draft = draft_in(call);
    draft.key = call.request.header("idempotency-key");
    const auto office = call.visit();
    const History& history = office->history();
    const Submission& submission = history.submission(office->submit(call.viewer, std::move(draft)));
    return created(history, "submissions", submission_object(history, submission, true));
}

http::Response post_clarification(const Call& call) {
    const Json body = body_of(call);
    const auto office = call.visit();
    const History& history = office->history();
    const Clarification& message = history.clarification(office->write(call.viewer, body));
    return created(history, "clarifications", clarification_object(history, message, call.viewer, office->now()));
}

http::Response get_files(const Call& call) {
    const Files files = [&] {
        const auto office = call.visit();
        return office->ledger().files_of(readable_submission(office->history(), call.viewer, call.arguments[0]).id);
    }();
    return download("files.zip", Content::of(zip_of(files)), "application/zip");
}

http::Response get_account(const Call& call) {
    return json_response(account_object(call.visit()->history().accounts.at(call.viewer.username)));
}

}  // namespace

std::vector<Route> api_routes() {
    using enum Audience;
    return {
        {"GET", "/api", anyone, [](const Call&) { return json_response(api_object()); }},
        {"GET", "/api/contests", anyone,
         [](const Call& call) { return json_response(Json::array({contest_object(call.visit()->history().rules)})); }},
        {"GET", "/api/contests/{}", anyone,
         [](const Call& call) { return json_response(contest_object(call.visit()->history().rules)); }},
        {"PATCH", "/api/contests/{}", jury, patch_contest},
        {"GET", "/api/contests/{}/access", anyone,
         [](const Call& call) { return json_response(access_object(call.viewer, call.visit()->history().rules)); }},
        {"GET", "/api/contests/{}/account", accounts, get_account},
        {"GET", "/api/contests/{}/state", anyone,
         [](const Call& call) { return found_object(call.visit()->feed().object("state", {}, call.viewer)); }},
        {"GET", "/api/contests/{}/event-feed", anyone, get_event_feed},
        {"POST", "/api/contests/{}/submissions", teams, post_submission},
        {"GET", "/api/contests/{}/submissions/{}/files", accounts, get_files},
        {"POST", "/api/contests/{}/clarifications", accounts, post_clarification},
        {"GET", "/api/contests/{}/{}", anyone, get_collection},
        {"GET", "/api/contests/{}/{}/{}", anyone, get_object}};
}

}  // namespace xorjudge::contest
