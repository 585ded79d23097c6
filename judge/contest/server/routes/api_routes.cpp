// The routes of the CLICS Contest API.

#include <algorithm>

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
bool reveals_real_results(const std::string& type, const ContestState& state, const Viewer& viewer,
                          const Feed::Text& text) {
    if (type != "submissions" && type != "judgements") return type == "awards";
    const std::string id = text_member(parse_json(*text), type == "submissions" ? "id" : "submission_id");
    return state.find_submission(id)->team != viewer.team;
}

// Returns the objects of the collection in the path that the user may see, or only the one with the id in the path.
std::vector<Feed::Text> visible_objects(const RequestContext& context) {
    const std::string& type = context.path_parameters[0];
    const Strings types = split_words(
        "judgement-types languages problems groups organizations teams accounts submissions judgements clarifications "
        "awards");
    refuse_unless(is_one_of(type, types), ErrorKind::not_found, "there is no such endpoint; 'access' lists them");
    refuse_unless(type != "accounts" || context.viewer.role != Role::visitor, ErrorKind::unauthenticated,
                  "sign in first");
    const Time now = context.read()->now();
    const LiveFeed::Reader reader = context.server.contest.read_feed();
    // A team in a virtual contest may see the problems before the public does.
    const bool sees_all =
        type == "problems" && !reader.state.rules.is_course() && can_see_problems(reader.state, context.viewer, now);
    const Viewer viewer = sees_all ? jury_viewer() : context.viewer;
    std::vector<Feed::Text> objects;
    if (context.path_parameters.size() > 1) {
        objects = {reader.feed.object(type, context.path_parameters[1], viewer)};
    } else if (type == "judgements" && context.request.query.contains("submission_id")) {
        objects = {reader.feed.find_judgement(context.request.query.at("submission_id"), viewer)};
    } else {
        objects = reader.feed.objects(type, viewer);
    }
    const bool is_virtual = is_in_virtual_contest(reader.state, context.viewer, now);
    std::erase_if(objects, [&](const Feed::Text& text) {
        return !text || (is_virtual && reveals_real_results(type, reader.state, context.viewer, text));
    });
    return objects;
}

// Whether the object has each property that the query names with a key such as `team_id`.
std::function<bool(std::string_view object)> make_query_filter(const http::Request& request) {
    Strings members;
    for (const auto& [key, value] : request.query) {
        if (key.ends_with("_id")) members.push_back(dump_json(key) + ":" + (value.empty() ? "null" : dump_json(value)));
    }
    // No JSON string contains an unescaped quote, so this can match only the member itself.
    return [members](std::string_view object) {
        return std::ranges::all_of(members, [&](const std::string& wanted) { return has_substring(object, wanted); });
    };
}

// A JSON array that is written while it is sent. `expand` gives the array's elements for each of `sources`.
http::Response array_response(const http::Request& request, std::vector<Feed::Text> sources,
                              std::function<Strings(const std::string&)> expand) {
    const auto pull = [sources = std::move(sources), expand = std::move(expand), matches = make_query_filter(request),
                       next = std::size_t{0}, is_empty = true]() mutable -> std::optional<std::string> {
        if (next > sources.size()) return std::nullopt;
        std::string chunk = next == 0 ? "[" : "";
        for (std::size_t seen = 0; next < sources.size() && seen < stream_chunk_size; ++next) {
            for (const std::string& element : expand(*sources[next])) {
                seen += element.size();
                if (matches(element)) chunk.append(std::exchange(is_empty, false) ? "" : ",").append(element);
            }
        }
        // An empty chunk would put the stream to sleep.
        if (next < sources.size()) return chunk.empty() ? " " : chunk;
        ++next;
        return chunk + "]";
    };
    return {.type = "application/json", .stream = http::Stream{{}, pull}};
}

http::Response get_collection(const RequestContext& context) {
    return array_response(context.request, visible_objects(context),
                          [](const std::string& text) { return Strings{text}; });
}

http::Response get_object(const RequestContext& context) {
    const std::vector<Feed::Text> objects = visible_objects(context);
    return object_response(objects.empty() ? nullptr : objects.front());
}

http::Response get_runs(const RequestContext& context) {
    SharedContest& contest = context.server.contest;
    const auto chosen = context.request.query.find("judgement_id");
    std::vector<Feed::Text> judgements =
        chosen == context.request.query.end()
            ? contest.read_feed().feed.objects("judgements", context.viewer)
            : std::vector{contest.read_feed().feed.object("judgements", chosen->second, context.viewer)};
    std::erase(judgements, nullptr);
    return array_response(context.request, std::move(judgements), [&contest](const std::string& judgement) {
        Strings runs;
        for (const Json& run : Feed::runs_of(Json::parse(judgement), contest.event_store().report_reader()))
            runs.push_back(dump_json(run));
        return runs;
    });
}

http::Response get_run(const RequestContext& context) {
    SharedContest& contest = context.server.contest;
    const std::string& id = context.path_parameters[0];
    if (const Feed::Text judgement =
            contest.read_feed().feed.object("judgements", id.substr(0, id.rfind('-')), context.viewer)) {
        for (const Json& run : Feed::runs_of(Json::parse(*judgement), contest.event_store().report_reader())) {
            if (run.at("id") == id) return json_response(run);
        }
    }
    return object_response(nullptr);
}

http::Response get_event_feed(const RequestContext& context) {
    require_not_in_virtual_contest(context);
    const auto& query = context.request.query;
    std::optional<Feed::Cursor> start = Feed::Cursor();
    if (const LiveFeed::Reader reader = context.server.contest.read_feed(); query.contains("since_token"))
        start = reader.feed.cursor_after(query.at("since_token"), context.viewer);
    if (!start) throw ContestError(ErrorKind::invalid, "this feed has no such token; start again without since_token");
    const bool waits = !query.contains("stream") || query.at("stream") != "false";
    const auto pull = [&contest = context.server.contest, viewer = context.viewer,
                       is_still_valid = context.is_still_valid, cursor = *start, waits,
                       last_sent_at = Clock::now()]() mutable -> std::optional<std::string> {
        if (!is_still_valid()) return std::nullopt;
        const auto reader = contest.feed().try_read();
        if (!reader) return "";  // The feed's thread wakes this stream when the events have been applied.
        std::string lines = reader->feed.read(cursor, viewer, stream_chunk_size, contest.event_store().report_reader());
        if (lines.empty() && (!waits || reader->feed.is_closed())) return std::nullopt;
        if (lines.empty() && elapsed_since(last_sent_at) > 15s) lines = "\n";
        if (!lines.empty()) last_sent_at = Clock::now();
        return lines;
    };
    return {.type = "application/x-ndjson", .stream = http::Stream{"feed", pull}};
}

http::Response get_state(const RequestContext& context) {
    return object_response(context.server.contest.read_feed().feed.object("state", {}, context.viewer));
}

http::Response patch_contest(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const auto service = context.write();
    service->patch_contest(context.viewer, body);
    return json_response(clics_contest(service->state().rules));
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
    const Files files = context.server.contest.event_store().read_sources(id);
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
            {"GET", "/api/contests/{}/state", anyone, get_state, RequestQueue::api},
            {"GET", "/api/contests/{}/event-feed", audience, get_event_feed, RequestQueue::api},
            {"GET", "/api/contests/{}/runs", jury, get_runs, RequestQueue::api},
            {"GET", "/api/contests/{}/runs/{}", jury, get_run, RequestQueue::api},
            {"POST", "/api/contests/{}/submissions", team, post_submission},
            {"GET", "/api/contests/{}/submissions/{}/files", account, get_files, RequestQueue::api},
            {"POST", "/api/contests/{}/clarifications", account, post_clarification},
            {"GET", "/api/contests/{}/{}", audience, get_collection, RequestQueue::api},
            {"GET", "/api/contests/{}/{}/{}", audience, get_object, RequestQueue::api}};
}

}  // namespace xorjudge::contest
