// Submissions and sample runs, as their team and the jury read them.
#include <ranges>

#include "contest/clics/json_object.hpp"
#include "contest/model/course/marks.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/server/routes/routes.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t submissions_per_page = 100;

SubmissionRequest parse_form_submission(const RequestContext& context) {
    if (context.request.parts.empty()) throw UsageError("this form is malformed, or has over 200 parts");
    SubmissionRequest request;
    for (const auto& [name, filename, bytes] : context.request.parts) {
        if (name == "problem" || name == "problem_id") request.problem = bytes;
        if (name == "language" || name == "language_id") request.language = bytes;
        if (name == "entry_point") request.entry_point = bytes;
        if (name == "input") request.own_input = Content::from_string(normalize_newlines(bytes));
        if (name == "team_id") forbid_unless(bytes == context.viewer.team, "you can submit only for your own team");
        if (name == "code" || name.starts_with("code["))
            request.files.push_back({filename.substr(filename.find_last_of("/\\") + 1), Content::from_string(bytes)});
    }
    return request;
}

SubmissionRequest parse_clics_submission(const RequestContext& context) {
    const Json body = parse_json_body(context);
    const std::string team = text_member(body, "team_id");
    forbid_unless(team.empty() || team == context.viewer.team, "you can submit only for your own team");
    for (const char* key : {"id", "time", "contest_time"}) {
        if (!member(body, key).is_null()) throw UsageError(std::string("the server sets '") + key + "'; leave it out");
    }
    const Json& files = member(body, "files");
    const auto zip =
        files.is_array() && files.size() == 1 ? from_base64(text_member(files[0], "data", true)) : std::nullopt;
    if (!zip) throw UsageError("'files' must hold one object, whose 'data' is a zip in base64");
    SubmissionRequest request{.problem = text_member(body, "problem_id", true),
                              .language = text_member(body, "language_id", true),
                              .entry_point = text_member(body, "entry_point")};
    try {
        // Outputs may be large, so they stay packed until they are judged.
        request.files = lowercase(request.language) == outputs_language
                            ? Files{{"outputs.zip", Content::from_string(*zip)}}
                            : formats::unzip_in_memory(*zip, max_submission_size);
    } catch (const BadInput& error) {
        throw UsageError(error.diagnostics().front().message);
    }
    return request;
}

// Under ICPC rules a score would tell a team which secret test cases it passed.
Json result_summary(const JudgingResult* result, bool with_score) {
    if (result == nullptr) return {};
    Json outcome = json_object({{"verdict", to_string(result->verdict)}, {"partial", result->is_partial}}, 2);
    if (with_score) outcome.update({{"score", result->score}, {"subtasks", result->subtasks}});
    return outcome;
}

const JudgingResult* result_of(const Submission& submission) {
    return submission.result ? &*submission.result : nullptr;
}

bool can_read(const Viewer& viewer, const Submission& submission) {
    return viewer.is_jury() || submission.team == viewer.team;
}

// `candidates` are those that the viewer may read, from the newest.
http::Response submission_list_response(const RequestContext& context, const ContestState& state,
                                        const auto& candidates) {
    Json filter = Json::object();
    for (const auto& [key, value] : context.request.query) filter[key] = value;
    const auto before = static_cast<std::size_t>(parse_integer(text_member(filter, "before")).value_or(-1));
    filter.erase("before");
    const auto matches = make_submission_filter(state, filter);
    Json list = Json::array();
    std::size_t total = 0;
    for (const Submission& submission : candidates) {
        if (!matches(submission)) continue;
        ++total;
        if (submission.id < before && list.size() < submissions_per_page)
            list.push_back(submission_to_json(state, submission, context.viewer));
    }
    Json response = json_object({{"total", total}, {"page", submissions_per_page}}, 1);
    response["submissions"] = std::move(list);
    return json_response(response);
}

http::Response list_all_submissions(const RequestContext& context) {
    const ContestState state = context.copy_state().state;
    return submission_list_response(context, state, state.submissions | std::views::reverse);
}

http::Response list_submissions(const RequestContext& context) {
    if (context.viewer.is_jury()) return defer_request(context, RequestQueue::reports, list_all_submissions);
    if (context.request.query.contains("search")) throw UsageError("only the jury can search by a team's name");
    const auto service = context.read();
    const ContestState& state = service->state();
    std::vector<std::reference_wrapper<const Submission>> own;
    if (const Team* team = state.find_team(context.viewer.team)) {
        for (const std::size_t id : team->submissions | std::views::reverse) own.emplace_back(state.submission(id));
    }
    return submission_list_response(context, state, own);
}

// The id of the same team's previous submission to the same problem, or null.
Json previous_submission(const ContestState& state, const Submission& submission) {
    for (const std::size_t id : state.teams.at(submission.team).submissions | std::views::reverse) {
        if (id < submission.id && state.submission(id).problem == submission.problem) return std::to_string(id);
    }
    return {};
}

// Of the submissions that count on the team's scoreboard, and were judged with the problem's present subtasks.
http::Response get_best_subtasks(const RequestContext& context) {
    const auto service = context.read();
    const ContestState& state = service->state();
    const ContestProblem* problem = state.find_problem(context.path_parameters[0]);
    Json list = Json::array();
    if (problem == nullptr || !state.rules.ranking->adds_best_subtasks) return json_response(list);
    SubtaskScores best;
    const Submission* latest = nullptr;
    for (const std::size_t id : state.teams.at(context.viewer.team).submissions) {
        const Submission& submission = state.submission(id);
        if (submission.problem != problem->id || submission.is_ignored || state.is_practice(submission)) continue;
        const auto& result = submission.result;
        if (!result || result->subtasks.empty() || result->subtasks_digest != problem->subtasks_digest) continue;
        add_best_subtasks(best, result->subtasks);
        latest = &submission;
    }
    if (latest == nullptr) return json_response(list);
    const Json report = service->event_store().read_report(latest->id, latest->result.value().round);
    for (const Json& subtask : member(report, "subtasks")) {
        const std::string name = text_member(subtask, "name");
        list.push_back({{"name", name}, {"score", best[name]}, {"max_score", member(subtask, "max_score")}});
    }
    return json_response(list);
}

http::Response get_submission(const RequestContext& context) {
    const auto service = context.read();
    const Submission& submission = readable_submission(service->state(), context.viewer, context.path_parameters[0]);
    Json json = submission_to_json(service->state(), submission, context.viewer);
    json["previous"] = previous_submission(service->state(), submission);
    if (submission.language == outputs_language) {
        for (const auto& [name, size] : service->event_store().read_source_sizes(submission.id))
            json["files"].push_back({{"name", name}, {"size", describe(size)}});
    } else {
        for (const auto& [name, content] : service->event_store().read_sources(submission.id))
            json["files"].push_back({{"name", name}, {"text", printable(normalize_newlines(content.text()))}});
    }
    const FeedbackLevel feedback = service->config().feedback;
    const auto add_report = [&](const char* key, const JudgingResult* result) {
        if (result == nullptr) return;
        const Json details = service->event_store().read_report(submission.id, result->round);
        json[key] = context.viewer.is_jury() ? details : details_for_team(details, result->verdict, feedback);
        if (context.viewer.is_jury() || !service->state().rules.ranking->shows_scores || !details.contains("subtasks"))
            return;
        for (Json& subtask : json[key]["subtasks"] = details.at("subtasks")) {
            if (feedback != FeedbackLevel::verdict) break;
            for (const char* detail : {"verdict", "partial", "message"}) subtask.erase(detail);
        }
    };
    add_report("report", result_of(submission));
    if (context.viewer.is_jury()) add_report("proposed_report", submission.proposed.get());
    return json_response(json);
}

http::Response get_shared_file(const RequestContext& context) {
    const auto service = context.read();
    const Submission& submission = readable_submission(service->state(), context.viewer, context.path_parameters[0]);
    const auto problem = service->problem(submission.problem);
    const std::string& name = context.path_parameters[1];
    if (const auto& result = submission.result; result && problem) {
        const Json report = service->event_store().read_report(submission.id, result->round);
        const Json shown = details_for_team(report, result->verdict, service->config().feedback);
        if (auto file = find_shared_file(problem->prepared.problem, shown, name)) return download_response(name, *file);
    }
    throw ContestError(ErrorKind::not_found, "the problem does not share this file");
}

http::Response post_sample_run(const RequestContext& context) {
    SubmissionRequest request = parse_submission_request(context);
    context.write()->start_sample_run(context.viewer, std::move(request));
    return json_response(Json::object(), 202);
}

http::Response get_sample_run(const RequestContext& context) {
    const auto service = context.read();
    const SampleRun* latest = service->sample_runs().latest(context.viewer.team);
    if (latest == nullptr) return json_response(nullptr);
    Json json{{"problem", latest->request.problem}, {"own_input", latest->request.own_input.has_value()}};
    if (const auto& report = latest->report) {
        json["result"] = result_summary(&report->result, false);
        json["report"] = details_for_team(report->details(), report->result.verdict, FeedbackLevel::samples);
    }
    return json_response(json);
}

}  // namespace

SubmissionRequest parse_submission_request(const RequestContext& context) {
    const bool is_form = context.request.media_type() == "multipart/form-data";
    return is_form ? parse_form_submission(context) : parse_clics_submission(context);
}

const Submission& readable_submission(const ContestState& state, const Viewer& viewer, const std::string& id) {
    const Submission* submission = state.find_submission(id);
    if (submission != nullptr && can_read(viewer, *submission)) return *submission;
    throw ContestError(ErrorKind::not_found, "you have no such submission");
}

Json submission_to_json(const ContestState& state, const Submission& submission, const Viewer& viewer) {
    const Team& team = state.teams.at(submission.team);
    const Participation participation = state.participation(submission);
    const Millis time = participation == Participation::virtual_contest ? submission.time - *team.virtual_start
                                                                        : state.contest_time(submission.time, team.id);
    Json row = json_object(
        {{"id", std::to_string(submission.id)},
         {"team", team.id},
         {"team_name", viewer.is_jury() ? distinct_name(state, team) : team.name},
         {"problem", submission.problem},
         {"language", submission.language},
         {"time", to_stored(submission.time)},
         {"contest_time", time.count()},
         {"practice", participation == Participation::practice},
         {"ignored", submission.is_ignored},
         {"result", result_summary(result_of(submission), state.rules.ranking->shows_scores || viewer.is_jury())}},
        5);
    if (const ContestProblem* problem = state.find_problem(submission.problem)) {
        const std::optional<Time> due = due_time(team, *problem);
        if (student_record(team, problem->id).is_after_giving_up(submission.time)) {
            row["after_editorial"] = true;
        } else if (due && submission.time > *due)
            row["late_percent"] = late_percent(team, *problem, submission.time);
    }
    // A team may send only some of the outputs, and those are not wrong because the others are missing.
    if (submission.language == outputs_language && state.rules.ranking->shows_scores && submission.result &&
        submission.result->verdict == Verdict::WA && submission.result->score > 0)
        row["result"]["partial"] = true;
    if (!viewer.is_jury()) return row;
    row.update(
        {{"proposed", result_summary(submission.proposed.get(), true)}, {"outdated", is_outdated(state, submission)}});
    return row;
}

std::vector<Route> submission_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/submissions", account, list_submissions},
            {"GET", "/site/submissions/{}", account, get_submission},
            {"GET", "/site/submissions/{}/cases/{*}", account, get_shared_file},
            {"GET", "/site/best/{}", team, get_best_subtasks},
            {"POST", "/site/try", team, post_sample_run},
            {"GET", "/site/try", team, get_sample_run}};
}

}  // namespace xorjudge::contest
