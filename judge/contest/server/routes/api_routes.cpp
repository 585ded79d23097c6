// The routes of the CLICS Contest API.

#include "contest/clics/objects.hpp"
#include "contest/server/routes/routes.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t stream_chunk_size = 32 << 10;

http::Response object_response(const Feed::Text& text) {
    if (!text) throw ContestError(ErrorKind::not_found, "there is no such object");
    return {200, "application/json", text};
}

http::Response created_response(const ContestState& state, const std::string& type, const Json& object) {
    http::Response response = json_response(object, 201);
    response.headers.emplace_back("Location",
                                  "/api/contests/" + state.rules.id + "/" + type + "/" + text_member(object, "id"));
    return response;
}

// Whether the object would tell a team in a virtual contest how the real contest went.
bool reveals_real_results(const RequestContext& context, const ContestService& service, const Feed::Text& text) {
    const std::string& type = context.path_parameters[0];
    if (!is_in_virtual_contest(service.state(), context.viewer, service.now())) return false;
    if (type != "submissions" && type != "judgements") return type == "awards";
    const std::string id = text_member(parse_json(*text), type == "submissions" ? "id" : "submission_id");
    return service.state().find_submission(id)->team != context.viewer.team;
}

// Returns the objects of the collection in the path that the user may see, or only the one with the id in the path.
std::vector<Feed::Text> visible_objects(const RequestContext& context) {
    const std::string& type = context.path_parameters[0];
    const Strings types = split_words(
        "judgement-types languages problems organizations teams accounts submissions judgements clarifications awards");
    refuse_unless(is_one_of(type, types), ErrorKind::not_found, "there is no such endpoint; 'access' lists them");
    refuse_unless(type != "accounts" || context.viewer.role != Role::visitor, ErrorKind::unauthenticated,
                  "sign in first");
    const auto service = context.read();
    // A team in a virtual contest may see the problems before the public does.
    const bool sees_all = type == "problems" && can_see_problems(service->state(), context.viewer, service->now());
    const Viewer viewer = sees_all ? jury_viewer() : context.viewer;
    std::vector<Feed::Text> objects;
    if (context.path_parameters.size() > 1) {
        objects = {service->feed().object(type, context.path_parameters[1], viewer)};
    } else if (type == "judgements" && context.request.query.contains("submission_id")) {
        objects = {service->feed().find_judgement(context.request.query.at("submission_id"), viewer)};
    } else {
        objects = service->feed().objects(type, viewer);
    }
    std::erase_if(objects,
                  [&](const Feed::Text& text) { return !text || reveals_real_results(context, *service, text); });
    return objects;
}

http::Response get_collection(const RequestContext& context) {
    std::vector<Feed::Text> objects = visible_objects(context);
    for (const auto& [key, value] : context.request.query) {
        if (!key.ends_with("_id")) continue;
        // No JSON string contains an unescaped quote, so this can match only the member itself.
        const std::string wanted = dump_json(key) + ":" + (value.empty() ? "null" : dump_json(value));
        std::erase_if(objects, [&](const Feed::Text& text) { return !has_substring(*text, wanted); });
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

http::Response get_object(const RequestContext& context) {
    const std::vector<Feed::Text> objects = visible_objects(context);
    return object_response(objects.empty() ? nullptr : objects.front());
}

http::Response get_event_feed(const RequestContext& context) {
    require_not_in_virtual_contest(context, *context.read());
    const auto& query = context.request.query;
    std::optional<Feed::Cursor> start = Feed::Cursor();
    if (query.contains("since_token"))
        start = context.read()->feed().cursor_after(query.at("since_token"), context.viewer);
    if (!start) throw ContestError(ErrorKind::invalid, "this feed has no such token; start again without since_token");
    const bool waits = !query.contains("stream") || query.at("stream") != "false";
    const auto pull = [&contest = context.server.contest, viewer = context.viewer,
                       is_still_valid = context.is_still_valid, cursor = *start, waits,
                       last_sent_at = Clock::now()]() mutable -> std::optional<std::string> {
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

http::Response patch_contest(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const auto service = context.write();
    service->patch_contest(context.viewer, body);
    return object_response(service->feed().object("contest", {}, context.viewer));
}

http::Response post_submission(const RequestContext& context) {
    SubmissionRequest submission_request = parse_submission_request(context);
    submission_request.idempotency_key = context.request.header("idempotency-key");
    const auto service = context.write();
    const ContestState& state = service->state();
    const Submission& submission = state.submission(service->submit(context.viewer, std::move(submission_request)));
    return created_response(state, "submissions", clics_submission(state, submission, true));
}

http::Response post_clarification(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const auto service = context.write();
    const ContestState& state = service->state();
    const Clarification& message = state.clarification(service->post_clarification(context.viewer, body));
    return created_response(state, "clarifications",
                            clics_clarification(state, message, context.viewer, service->now()));
}

http::Response get_files(const RequestContext& context) {
    const std::size_t id = readable_submission(context.read()->state(), context.viewer, context.path_parameters[0]).id;
    const Files files = context.read()->event_store().read_sources(id);
    return download_response("files.zip", Content::from_string(formats::zip_to_bytes(files)), "application/zip");
}

http::Response get_account(const RequestContext& context) {
    return json_response(clics_account(context.read()->state().accounts.at(context.viewer.username)));
}

}  // namespace

std::vector<Route> api_routes() {
    using enum RequiredRole;
    return {{"GET", "/api", anyone, [](auto&) { return json_response(clics_api()); }},
            {"GET", "/api/contests", anyone,
             [](auto& context) { return json_response(Json::array({clics_contest(context.read()->state().rules)})); }},
            {"GET", "/api/contests/{}", anyone,
             [](auto& context) { return json_response(clics_contest(context.read()->state().rules)); }},
            {"PATCH", "/api/contests/{}", jury, patch_contest},
            {"GET", "/api/contests/{}/access", anyone,
             [](auto& context) { return json_response(clics_access(context.viewer, context.read()->state().rules)); }},
            {"GET", "/api/contests/{}/account", account, get_account},
            {"GET", "/api/contests/{}/state", anyone,
             [](auto& context) { return object_response(context.read()->feed().object("state", {}, context.viewer)); }},
            {"GET", "/api/contests/{}/event-feed", anyone, get_event_feed},
            {"POST", "/api/contests/{}/submissions", team, post_submission},
            {"GET", "/api/contests/{}/submissions/{}/files", account, get_files},
            {"POST", "/api/contests/{}/clarifications", account, post_clarification},
            {"GET", "/api/contests/{}/{}", anyone, get_collection},
            {"GET", "/api/contests/{}/{}/{}", anyone, get_object}};
}

}  // namespace xorjudge::contest
