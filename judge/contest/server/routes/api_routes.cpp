// The routes of the CLICS Contest API.

#include "contest/clics/objects.hpp"
#include "contest/server/routes/routes.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t stream_chunk_size = 32 << 10;

http::Response found_object(const Feed::Text& text) {
    if (!text) throw ContestError(ErrorKind::not_found, "there is no such object");
    return {200, "application/json", text};
}

http::Response created(const ContestState& state, const std::string& type, const Json& object) {
    http::Response response = json_response(object, 201);
    response.headers.emplace_back("Location",
                                  "/api/contests/" + state.rules.id + "/" + type + "/" + text_member(object, "id"));
    return response;
}

// Whether the object would tell a team in a virtual contest how the real contest went.
bool is_spoiler(const RequestContext& call, const ContestService& service, const Feed::Text& text) {
    const std::string& type = call.path_parameters[0];
    if (!is_in_virtual_contest(service.state(), call.viewer, service.now())) return false;
    if (type != "submissions" && type != "judgements") return type == "awards";
    const std::string id = text_member(parse_json(*text), type == "submissions" ? "id" : "submission_id");
    return service.state().find_submission(id)->team != call.viewer.team;
}

// Returns the objects of the collection in the path that the user may see, or only the one with the id in the path.
std::vector<Feed::Text> visible_objects(const RequestContext& call) {
    const std::string& type = call.path_parameters[0];
    const Strings types = split_words(
        "judgement-types languages problems organizations teams accounts submissions judgements clarifications awards");
    refuse_unless(is_one_of(type, types), ErrorKind::not_found, "there is no such endpoint; 'access' lists them");
    refuse_unless(type != "accounts" || call.viewer.role != Role::visitor, ErrorKind::unauthenticated, "sign in first");
    const auto service = call.read();
    // A team in a virtual contest may see the problems before the public does.
    const bool sees_all = type == "problems" && can_see_problems(service->state(), call.viewer, service->now());
    const Viewer viewer = sees_all ? jury_viewer() : call.viewer;
    std::vector<Feed::Text> objects;
    if (call.path_parameters.size() > 1) {
        objects = {service->feed().object(type, call.path_parameters[1], viewer)};
    } else if (type == "judgements" && call.request.query.contains("submission_id")) {
        objects = {service->feed().find_judgement(call.request.query.at("submission_id"), viewer)};
    } else {
        objects = service->feed().objects(type, viewer);
    }
    std::erase_if(objects, [&](const Feed::Text& text) { return !text || is_spoiler(call, *service, text); });
    return objects;
}

http::Response get_collection(const RequestContext& call) {
    std::vector<Feed::Text> objects = visible_objects(call);
    for (const auto& [key, value] : call.request.query) {
        if (!key.ends_with("_id")) continue;
        // No JSON string contains an unescaped quote, so this can match only the member itself.
        const std::string wanted = dump_json(key) + ":" + (value.empty() ? "null" : dump_json(value));
        std::erase_if(objects, [&](const Feed::Text& text) { return text->find(wanted) == std::string::npos; });
    }
    const auto pull = [objects = std::move(objects), next = std::size_t{0}]() mutable -> std::optional<std::string> {
        if (next > objects.size()) return std::nullopt;
        std::string chunk = next == 0 ? "[" : "";
        for (; next < objects.size() && chunk.size() < stream_chunk_size; ++next)
            chunk.append(next > 0 ? "," : "").append(*objects[next]);
        if (next < objects.size()) return chunk;
        ++next;
        return chunk + "]";
    };
    return {.type = "application/json", .stream = http::Stream{{}, pull}};
}

http::Response get_object(const RequestContext& call) {
    const std::vector<Feed::Text> objects = visible_objects(call);
    return found_object(objects.empty() ? nullptr : objects.front());
}

http::Response get_event_feed(const RequestContext& call) {
    require_not_in_virtual_contest(call, *call.read());
    const auto& query = call.request.query;
    std::optional<Feed::Cursor> start = Feed::Cursor();
    if (query.contains("since_token")) start = call.read()->feed().cursor_after(query.at("since_token"), call.viewer);
    if (!start) throw ContestError(ErrorKind::invalid, "this feed has no such token; start again without since_token");
    const bool waits = !query.contains("stream") || query.at("stream") != "false";
    const auto pull = [&contest = call.server.contest, viewer = call.viewer, is_still_valid = call.is_still_valid,
                       cursor = *start, waits, last_sent_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!is_still_valid()) return std::nullopt;
        const auto service = contest.read();
        std::string lines = service->feed().read(cursor, viewer, stream_chunk_size);
        if (lines.empty() && (!waits || service->feed().is_closed())) return std::nullopt;
        if (lines.empty() && elapsed_since(last_sent_at) > 15s) lines = "\n";
        if (!lines.empty()) last_sent_at = Clock::now();
        return lines;
    };
    return {.type = "application/x-ndjson", .stream = http::Stream{"feed", pull}};
}

http::Response patch_contest(const RequestContext& call) {
    const Json body = parse_json_body(call);
    const auto service = call.write();
    service->patch_contest(call.viewer, body);
    return found_object(service->feed().object("contest", {}, call.viewer));
}

http::Response post_submission(const RequestContext& call) {
    SubmissionRequest submission_request = parse_submission_request(call);
    submission_request.idempotency_key = call.request.header("idempotency-key");
    const auto service = call.write();
    const ContestState& state = service->state();
    const Submission& submission = state.submission(service->submit(call.viewer, std::move(submission_request)));
    return created(state, "submissions", clics_submission(state, submission, true));
}

http::Response post_clarification(const RequestContext& call) {
    const Json body = parse_json_body(call);
    const auto service = call.write();
    const ContestState& state = service->state();
    const Clarification& message = state.clarification(service->post_clarification(call.viewer, body));
    return created(state, "clarifications", clics_clarification(state, message, call.viewer, service->now()));
}

http::Response get_files(const RequestContext& call) {
    const std::size_t id = readable_submission(call.read()->state(), call.viewer, call.path_parameters[0]).id;
    const Files files = call.read()->event_store().read_sources(id);
    return download_response("files.zip", Content::from_string(formats::zip_to_bytes(files)), "application/zip");
}

http::Response get_account(const RequestContext& call) {
    return json_response(clics_account(call.read()->state().accounts.at(call.viewer.username)));
}

}  // namespace

std::vector<Route> api_routes() {
    using enum RequiredRole;
    return {{"GET", "/api", anyone, [](auto&) { return json_response(clics_api()); }},
            {"GET", "/api/contests", anyone,
             [](auto& call) { return json_response(Json::array({clics_contest(call.read()->state().rules)})); }},
            {"GET", "/api/contests/{}", anyone,
             [](auto& call) { return json_response(clics_contest(call.read()->state().rules)); }},
            {"PATCH", "/api/contests/{}", jury, patch_contest},
            {"GET", "/api/contests/{}/access", anyone,
             [](auto& call) { return json_response(clics_access(call.viewer, call.read()->state().rules)); }},
            {"GET", "/api/contests/{}/account", account, get_account},
            {"GET", "/api/contests/{}/state", anyone,
             [](auto& call) { return found_object(call.read()->feed().object("state", {}, call.viewer)); }},
            {"GET", "/api/contests/{}/event-feed", anyone, get_event_feed},
            {"POST", "/api/contests/{}/submissions", team, post_submission},
            {"GET", "/api/contests/{}/submissions/{}/files", account, get_files},
            {"POST", "/api/contests/{}/clarifications", account, post_clarification},
            {"GET", "/api/contests/{}/{}", anyone, get_collection},
            {"GET", "/api/contests/{}/{}/{}", anyone, get_object}};
}

}  // namespace xorjudge::contest
