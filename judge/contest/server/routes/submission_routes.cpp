// Submissions and tries, as their team and the jury read them.
#include <algorithm>
#include <ranges>

#include "formats/zip.hpp"
#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t submissions_a_page = 100;

Draft draft_in_form(const Call& call) {
    if (call.request.parts.empty()) throw UsageError("this form is malformed, or has over 200 parts");
    Draft draft;
    for (const auto& [name, filename, bytes] : call.request.parts) {
        if (name == "problem" || name == "problem_id") draft.task = bytes;
        if (name == "language" || name == "language_id") draft.language = bytes;
        if (name == "entry_point") draft.entry_point = bytes;
        if (name == "team_id" && bytes != call.viewer.team) throw Refusal(403, "you can submit only in your own name");
        if (name == "code" || name.starts_with("code["))
            draft.files.push_back({filename.substr(filename.find_last_of("/\\") + 1), Content::of(bytes)});
    }
    return draft;
}

Draft draft_in_object(const Call& call) {
    const Json body = body_of(call);
    const std::string team = text_member(body, "team_id");
    if (!team.empty() && team != call.viewer.team) throw Refusal(403, "you can submit only in your own name");
    for (const char* key : {"id", "time", "contest_time"}) {
        if (!member(body, key).is_null()) throw UsageError(std::string("the server sets '") + key + "'; leave it out");
    }
    const Json& files = member(body, "files");
    const auto zip =
        files.is_array() && files.size() == 1 ? from_base64(text_member(files[0], "data", true)) : std::nullopt;
    if (!zip) throw UsageError("'files' must hold one object, whose 'data' is a zip in base64");
    try {
        return {text_member(body, "problem_id", true), text_member(body, "language_id", true),
                text_member(body, "entry_point"), files_in_zip(*zip, largest_submission)};
    } catch (const BadInput& error) {
        throw UsageError(error.diagnostics().front().message);
    }
}

// Under ICPC rules a score would tell a team which secret cases it passed.
Json outcome_object(const std::optional<Result>& result, bool with_score) {
    if (!result) return {};
    Json outcome{{"verdict", name_of(result->verdict)}, {"partial", result->is_partial}};
    if (with_score) outcome.update({{"score", result->score}, {"subtasks", result->subtasks}});
    return outcome;
}

Json report_for(const Viewer& viewer, const Json& details, Verdict verdict) {
    return viewer.is_jury() ? details : details_for_team(details, verdict);
}

http::Response list_submissions(const Call& call) {
    Json filter = Json::object();
    for (const auto& [key, value] : call.request.query) filter[key] = value;
    const auto before = static_cast<std::size_t>(parse_integer(text_member(filter, "before")).value_or(-1));
    filter.erase("before");
    const auto office = call.look();
    const History& history = office->history();
    Json list = Json::array();
    std::size_t total = 0;
    for (const Submission& one : history.submissions | std::views::reverse) {
        if ((!call.viewer.is_jury() && one.team != call.viewer.team) || !matches_filter(history, one, filter)) continue;
        ++total;
        if (one.id < before && list.size() < submissions_a_page)
            list.push_back(submission_row(history, one, call.viewer));
    }
    return json_response({{"total", total}, {"page", submissions_a_page}, {"submissions", list}});
}

http::Response get_submission(const Call& call) {
    const auto office = call.visit();
    const Submission& submission = readable_submission(office->history(), call.viewer, call.arguments[0]);
    Json shown = submission_row(office->history(), submission, call.viewer);
    for (const File& file : office->ledger().files_of(submission.id))
        shown["files"].push_back({{"name", file.name}, {"text", printable(with_plain_lines(file.content.text()))}});
    const auto add_report = [&](const char* key, const std::optional<Result>& result) {
        if (result)
            shown[key] =
                report_for(call.viewer, office->ledger().report_on(submission.id, result->round), result->verdict);
    };
    add_report("report", submission.result);
    if (call.viewer.is_jury()) add_report("proposed_report", submission.proposed);
    return json_response(shown);
}

http::Response get_shared_file(const Call& call) {
    const auto office = call.visit();
    const Submission& submission = readable_submission(office->history(), call.viewer, call.arguments[0]);
    const auto problem = office->problem(submission.task);
    std::optional<Content> file;
    if (const auto& result = submission.result; result && problem) {
        const Json report = office->ledger().report_on(submission.id, result->round);
        file = shared_file(problem->prepared.problem, details_for_team(report, result->verdict), call.arguments[1]);
    }
    if (!file) throw Refusal(404, "the problem does not share this file");
    return download(call.arguments[1], *file);
}

http::Response post_try(const Call& call) {
    Draft draft = draft_in(call);
    call.visit()->try_samples(call.viewer, std::move(draft));
    return json_response(Json::object(), 202);
}

http::Response get_try(const Call& call) {
    const auto office = call.visit();
    const Try* latest = office->try_of(call.viewer.team);
    if (latest == nullptr) return json_response(nullptr);
    Json shown{{"problem", latest->draft.task}};
    if (const auto& report = latest->report) {
        shown["result"] = outcome_object(report->result, false);
        shown["report"] = report_for(call.viewer, report->details, report->result.verdict);
    }
    return json_response(shown);
}

}  // namespace

Draft draft_in(const Call& call) {
    return call.request.media_type() == "multipart/form-data" ? draft_in_form(call) : draft_in_object(call);
}

const Submission& readable_submission(const History& history, const Viewer& viewer, const std::string& id) {
    const Submission* submission = history.find_submission(id);
    if (submission == nullptr || (!viewer.is_jury() && submission->team != viewer.team))
        throw Refusal(404, "you have no such submission");
    return *submission;
}

Json submission_row(const History& history, const Submission& submission, const Viewer& viewer) {
    const Team& team = history.teams.at(submission.team);
    const Footing footing = history.footing_of(submission);
    const Span time = footing == Footing::own_clock ? submission.time - *team.own_start
                                                    : history.contest_time(submission.time, team.id);
    Json row{{"id", std::to_string(submission.id)},
             {"team", team.id},
             {"team_name", team.name},
             {"problem", submission.task},
             {"language", submission.language},
             {"time", stored(submission.time)},
             {"contest_time", time.count()},
             {"practice", footing == Footing::practice},
             {"ignored", submission.is_ignored},
             {"result", outcome_object(submission.result, history.rules.scoring || viewer.is_jury())}};
    if (viewer.is_jury())
        row.update(
            {{"proposed", outcome_object(submission.proposed, true)}, {"outdated", is_outdated(history, submission)}});
    return row;
}

std::vector<Route> submission_routes() {
    using enum Audience;
    return {{"GET", "/site/submissions", accounts, list_submissions},
            {"GET", "/site/submissions/{}", accounts, get_submission},
            {"GET", "/site/submissions/{}/cases/{*}", accounts, get_shared_file},
            {"POST", "/site/try", teams, post_try},
            {"GET", "/site/try", teams, get_try}};
}

}  // namespace xorjudge::contest
