// The jury's view of a problem's wrong submissions, grouped by the small input that they fail.
#include <algorithm>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

// The latest wrong submission of each team that has not solved the problem, in the order of the ids.
std::vector<std::size_t> latest_wrong_submissions(const ContestState& state, const std::string& problem) {
    refuse_unless(state.find_problem(problem) != nullptr, ErrorKind::not_found, "there is no such problem");
    std::map<std::string, std::size_t> latest;
    std::set<std::string> solvers;
    for (const Submission& submission : state.submissions) {
        if (submission.problem != problem || submission.is_ignored || !submission.result) continue;
        const JudgingResult& result = *submission.result;
        if (result.verdict == Verdict::AC && !result.is_partial) solvers.insert(submission.team);
        if (is_explainable(result.verdict)) latest[submission.team] = submission.id;
    }
    std::vector<std::size_t> ids;
    for (const auto& [team, id] : latest) {
        if (!solvers.contains(team) && !state.teams.at(team).is_disqualified) ids.push_back(id);
    }
    std::ranges::sort(ids);
    return ids;
}

// What the service knows of a submission's explanation, apart from the database.
struct MistakeStatus {
    std::optional<ExplanationKey> key;
    std::string kind = "unexplained";
};

MistakeStatus mistake_status(const ContestService& service, const Submission& submission) {
    MistakeStatus status{.key = service.explanation_key(submission)};
    if (status.key && service.explanation_queue().find_failure(*status.key) != nullptr) status.kind = "failed";
    if (service.explanation_queue().find(submission.id) != nullptr) status.kind = "waiting";
    return status;
}

// What the submissions of one group have in common. Slow programs are grouped by their growth, and not by an input.
Json group_heading(const Json& report) {
    if (!report.at("timings").empty()) return {{"kind", "slow"}, {"growth", report.at("growth")}};
    if (report.at("outcome") != "counterexample") return {{"kind", report.at("outcome")}};
    return {{"kind", "counterexample"}, {"input", report.at("input")}, {"expected", report.at("expected")}};
}

// The groups that show a cause come first. Among those, and among the others, the largest comes first.
Json sorted_groups(std::map<std::string, Json> by_heading) {
    std::vector<Json> groups;
    groups.reserve(by_heading.size());
    for (auto& [heading, group] : by_heading) groups.push_back(std::move(group));
    std::ranges::stable_sort(groups, std::greater(), [](const Json& group) {
        const bool is_explained = is_one_of(text_member(group, "kind"), {"counterexample", "slow", "large_input"});
        return std::pair(is_explained, group.at("submissions").size());
    });
    return groups;
}

http::Response get_mistakes(const RequestContext& context) {
    const std::string& problem = context.path_parameters[0];
    const ContestState state = context.copy_state().state;
    std::map<std::string, Json> groups;
    for (const std::size_t id : latest_wrong_submissions(state, problem)) {
        const Submission& submission = state.submission(id);
        const MistakeStatus status = mistake_status(*context.read(), submission);
        const auto report =
            status.key ? context.server.contest.event_store().read_explanation(*status.key) : std::nullopt;
        const Json heading = report ? group_heading(*report) : Json{{"kind", status.kind}};
        const std::string found_verdict = report ? text_member(*report, "verdict") : "";
        Json& group = groups.try_emplace(dump_json(heading), heading).first->second;
        group["submissions"].push_back(
            {{"id", std::to_string(id)},
             {"team_name", distinct_name(state, state.teams.at(submission.team))},
             {"verdict",
              found_verdict.empty() ? std::string(to_string(submission.result.value().verdict)) : found_verdict},
             {"output", report ? truncate_text(text_member(*report, "output"), 200) : ""}});
    }
    const auto loaded = context.read()->problem(problem);
    return json_response({{"supported", loaded && can_be_explained(loaded->prepared.problem)},
                          {"groups", sorted_groups(std::move(groups))}});
}

http::Response post_explain_all(const RequestContext& context) {
    const auto ids = latest_wrong_submissions(context.copy_state().state, context.path_parameters[0]);
    context.write()->request_explanations(ids);
    return json_response(Json::object(), 202);
}

}  // namespace

std::vector<Route> mistake_routes() {
    using enum RequiredRole;
    return {{"GET", "/site/mistakes/{}", jury, get_mistakes, RequestQueue::reports},
            {"POST", "/site/mistakes/{}", jury, post_explain_all}};
}

}  // namespace xorjudge::contest
