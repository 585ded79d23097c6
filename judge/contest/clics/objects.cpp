#include "contest/clics/objects.hpp"

#include <algorithm>

#include "base/assertion.hpp"
#include "base/hash.hpp"
#include "contest/clics/json_object.hpp"
#include "contest/model/groups.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

Json time_or_null(const std::optional<Time>& time, const Rules& rules) {
    return time ? Json(format_clics_time(*time, rules.zone)) : Json();
}

// Adds the properties "time" and "contest_time", with `prefix` before their names.
void add_times(Json& object, const std::string& prefix, const ContestState& state, Time time, const std::string& team) {
    object[prefix + "time"] = format_clics_time(time, state.rules.zone);
    object[prefix + "contest_time"] = format_clics_duration(state.contest_time(time, team));
}

Json id_or_null(const std::string& id) {
    return id.empty() ? Json() : Json(id);
}

std::string organization_id(const std::string& name) {
    return name.empty() ? "" : compute_digest(name).substr(0, 12);
}

// Returns the sum of the team's best score on each subtask if this submission raises that sum, and otherwise 0.
double improved_subtask_total(const ContestState& state, const Submission& submission) {
    if (!state.rules.ranking->adds_best_subtasks) return 0;
    SubtaskScores best;
    for (const std::size_t id : state.teams.at(submission.team).submissions) {
        if (id == submission.id) break;
        const Submission& earlier = state.submission(id);
        const bool adds_up = earlier.problem == submission.problem && earlier.result && !earlier.is_ignored &&
                             earlier.result->subtasks_digest == submission.result->subtasks_digest &&
                             state.participation(earlier) == state.participation(submission);
        if (adds_up) add_best_subtasks(best, earlier.result->subtasks);
    }
    const auto is_better = [&](const auto& subtask) { return subtask.second > best[subtask.first]; };
    const SubtaskScores& subtasks = submission.result->subtasks;
    return std::ranges::any_of(subtasks, is_better) ? add_best_subtasks(best, subtasks) : 0;
}

Json clics_scoreboard_cell(const ContestProblem& problem, const ScoreboardCell& cell, bool shows_scores) {
    Json object = json_object({}, 12);
    object["problem_id"] = problem.id;
    object["num_judged"] = cell.judged;
    object["num_pending"] = cell.pending;
    object[shows_scores ? "score" : "solved"] = shows_scores ? Json(cell.score) : Json(cell.solved);
    if (cell.score > 0) object["time"] = cell.time.count();
    return object;
}

}  // namespace

bool is_clics_id(std::string_view text) {
    return !text.empty() && text.size() <= 36 && is_word_char(text.front()) && text.back() != '.' &&
           std::ranges::all_of(text, [](char c) { return is_word_char(c) || c == '.' || c == '-'; });
}

Json clics_api() {
    return {{"version", "2023-06"},
            {"version_url", "https://ccs-specs.icpc.io/2023-06/contest_api"},
            {"provider", {{"name", "xorjudge"}, {"version", XORJUDGE_VERSION}}}};
}

Json clics_access(const Viewer& viewer, const Rules& rules) {
    Json endpoints = Json::array();
    const auto offer = [&](const char* type, const std::string& properties) {
        endpoints.push_back({{"type", type}, {"properties", split_words(properties)}});
    };
    offer("contest",
          std::string("id name formal_name shortname start_time duration scoreboard_freeze_duration scoreboard_type") +
              (rules.ranking->shows_scores ? "" : " penalty_time"));
    offer("judgement-types", "id name penalty solved");
    offer("languages", "id name entry_point_required extensions");
    offer("problems", "id label name ordinal rgb color time_limit test_data_count max_score");
    offer("groups", "id name");
    offer("organizations", "id name");
    offer("teams", "id name label organization_id group_ids hidden");
    if (viewer.role != Role::visitor) offer("accounts", "id username type team_id");
    offer("state", "started frozen ended thawed finalized end_of_updates");
    offer("submissions", "id language_id problem_id team_id time contest_time entry_point files");
    offer("judgements",
          "id submission_id judgement_type_id score start_time start_contest_time end_time end_contest_time");
    if (viewer.is_jury()) offer("runs", "id judgement_id ordinal judgement_type_id time contest_time run_time");
    offer("clarifications", "id from_team_id to_team_id reply_to_id problem_id text time contest_time");
    offer("awards", "id citation team_ids");
    offer("scoreboard", "time contest_time state rows");
    offer("event-feed", "type id data token");
    const char* capabilities = viewer.is_jury()            ? "contest_start contest_thaw admin_clar"
                               : viewer.role == Role::team ? "team_submit team_clar"
                                                           : "";
    return {{"capabilities", split_words(capabilities)}, {"endpoints", endpoints}};
}

Json clics_contest(const Rules& rules) {
    Json contest{{"id", rules.id},
                 {"name", rules.name},
                 {"formal_name", rules.formal_name},
                 {"shortname", rules.id},  // Not part of CLICS, but DOMjudge's submit script needs it.
                 {"start_time", time_or_null(rules.start, rules)},
                 {"duration", format_clics_duration(rules.duration)},
                 {"scoreboard_freeze_duration",
                  rules.freezes_at ? Json(format_clics_duration(rules.duration - *rules.freezes_at)) : Json()},
                 {"scoreboard_type", rules.ranking->clics_type()}};
    if (!rules.ranking->shows_scores) contest["penalty_time"] = rules.penalty / Minutes(1);
    return contest;
}

Json clics_state(const Rules& rules, const Phases& phases) {
    const auto last =
        phases.finalized && !phases.is_frozen() ? std::max(phases.finalized, phases.thawed) : std::nullopt;
    return {{"started", time_or_null(phases.started, rules)},     {"frozen", time_or_null(phases.frozen, rules)},
            {"ended", time_or_null(phases.ended, rules)},         {"thawed", time_or_null(phases.thawed, rules)},
            {"finalized", time_or_null(phases.finalized, rules)}, {"end_of_updates", time_or_null(last, rules)}};
}

std::string clics_scoreboard_text(const ScoreboardInput& input) {
    const Rules& rules = input.rules;
    Json scoreboard{{"time", format_clics_time(input.as_of, rules.zone)},
                    {"contest_time", format_clics_duration(input.as_of - rules.start.value_or(input.as_of))},
                    {"state", clics_state(rules, input.phases)}};
    // As one JSON value, a large scoreboard would take ten times the memory of its text.
    Strings rows;
    for (const ScoreboardRow& ranked_row : rank_teams(input)) {
        Json score = rules.ranking->shows_scores ? Json{{"score", ranked_row.score}}
                                                 : Json{{"num_solved", static_cast<int>(ranked_row.score)},
                                                        {"total_time", ranked_row.penalty / Minutes(1)}};
        if (ranked_row.score > 0) score["time"] = ranked_row.last_improvement.count();
        Json row{{"rank", ranked_row.rank}, {"team_id", input.teams[ranked_row.team].id}, {"score", std::move(score)}};
        Json& cells = row["problems"] = Json::array();
        for (std::size_t i = 0; i < input.problems.size(); ++i)
            cells.push_back(clics_scoreboard_cell(input.problems[i], ranked_row.cells[i], rules.ranking->shows_scores));
        rows.push_back(dump_json(row));
    }
    std::string text = dump_json(scoreboard);
    return text.insert(text.size() - 1, R"(,"rows":[)" + join(rows, ",") + "]");
}

std::vector<Json> clics_judgement_types() {
    const auto type = [](const char* id, const char* name, bool has_penalty, bool solves = false) {
        return Json{{"id", id}, {"name", name}, {"penalty", has_penalty}, {"solved", solves}};
    };
    return {type("AC", "Accepted", false, true),        type("WA", "Wrong Answer", true),
            type("TLE", "Time Limit Exceeded", true),   type("MLE", "Memory Limit Exceeded", true),
            type("OLE", "Output Limit Exceeded", true), type("RTE", "Run-Time Error", true),
            type("CE", "Compile Error", false),         type("JE", "Judging Error", false)};
}

Json clics_language(const ContestLanguage& language) {
    Json object{{"id", language.id},
                {"name", language.name},
                {"entry_point_required", false},
                {"extensions", language.extensions}};
    // These two properties are not part of CLICS. DOMjudge has the first.
    const auto& [factor, added] = language.extra_time;
    if (factor != 1) object["time_factor"] = factor;
    if (added != Duration::zero()) object["extra_seconds"] = to_seconds(added);
    return object;
}

Json clics_problem(const ContestState& state, const ContestProblem& problem) {
    Json object{{"id", problem.id},
                {"label", problem.label},
                {"name", problem.name},
                {"ordinal", &problem - state.problems.data() + 1},
                {"time_limit", static_cast<double>(problem.time_limit.count()) / 1000},
                {"test_data_count", problem.test_case_count}};
    if (!problem.rgb.empty()) object["rgb"] = problem.rgb;
    if (!problem.color.empty()) object["color"] = problem.color;
    if (state.rules.ranking->shows_scores && problem.max_score) object["max_score"] = *problem.max_score;
    if (problem.is_output_only) object["output_only"] = true;  // This property is not part of CLICS.
    return object;
}

Json clics_organization(const std::string& name) {
    return {{"id", organization_id(name)}, {"name", name}};
}

Json clics_group(const std::string& name) {
    return {{"id", group_id(name)}, {"name", name}};
}

Json clics_team(const Team& team) {
    Json object{{"id", team.id},
                {"name", team.name},
                {"label", team.id},
                {"organization_id", id_or_null(organization_id(team.organization))},
                {"hidden", !is_ranked(team)}};
    for (const std::string& group : team.groups) object["group_ids"].push_back(group_id(group));
    return object;
}

Json clics_account(const Account& account) {
    return {{"id", account.id},
            {"username", account.username},
            {"type", account.type},
            {"team_id", id_or_null(account.team)}};
}

Json clics_submission(const ContestState& state, const Submission& submission, bool with_files) {
    const std::string id = std::to_string(submission.id);
    Json object = json_object({}, 12);
    object["id"] = id;
    object["language_id"] = submission.language;
    object["problem_id"] = submission.problem;
    object["team_id"] = submission.team;
    const bool counts = state.participation(submission) == state.ranked_participation();
    object["time"] = format_clics_time(submission.time, state.rules.zone);
    object["contest_time"] = format_clics_duration(counts ? state.counted_time(submission)
                                                          : state.contest_time(submission.time, submission.team));
    object["entry_point"] = id_or_null(with_files ? submission.entry_point : "");
    Json& files = object["files"] = Json::array();
    if (!with_files) return object;
    Json& file = files.emplace_back(json_object({}, 3));
    file["href"] = "contests/" + state.rules.id + "/submissions/" + id + "/files";
    file["filename"] = "files.zip";
    file["mime"] = "application/zip";
    return object;
}

Json clics_judgement(const ContestState& state, const Submission& submission) {
    XORJUDGE_ASSERT(submission.result);
    const JudgingResult& result = *submission.result;
    const bool shows_scores = state.rules.ranking->shows_scores;
    Json object = json_object({}, 12);
    object["id"] = std::to_string(submission.id) + "-" + std::to_string(result.round);
    object["submission_id"] = std::to_string(submission.id);
    // On a pass-fail scoreboard a partial score does not solve the problem, and a reader of the feed sees only the
    // verdict.
    object["judgement_type_id"] = to_string(result.is_partial && !shows_scores ? Verdict::WA : result.verdict);
    if (shows_scores) {
        object["score"] = result.score;
        // These two properties are not part of CLICS. The scoreboard cannot be computed without them.
        if (state.rules.ranking->adds_best_subtasks && !result.subtasks.empty())
            object.update({{"subtasks", result.subtasks}, {"subtasks_version", result.subtasks_digest}});
    }
    add_times(object, "start_", state, result.started, submission.team);
    add_times(object, "end_", state, result.ended, submission.team);
    return object;
}

Json clics_cumulative_judgement(const ContestState& state, const Submission& submission) {
    Json object = clics_judgement(state, submission);
    const JudgingResult& result = *submission.result;
    const double score = std::max(result.score, improved_subtask_total(state, submission));
    const bool is_full_solve = result.verdict == Verdict::AC && !result.is_partial;
    if (is_full_solve || (score <= 0 && !result.is_partial)) return object;
    object["judgement_type_id"] = to_string(Verdict::AC);
    object["score"] = score;
    object["submission_result"] = {{"verdict", to_string(result.verdict)}, {"score", result.score}};
    return object;
}

std::vector<Json> clics_runs(const Json& judgement, const Json& report) {
    const std::string judgement_id = text_member(judgement, "id");
    std::vector<Json> runs;
    for (const Json& test_case : report.at("cases")) {
        // A report of version 0.1 has no ordinals.
        const std::size_t ordinal = test_case.value("ordinal", runs.size() + 1);
        runs.push_back({{"id", judgement_id + "-" + std::to_string(ordinal)},
                        {"judgement_id", judgement_id},
                        {"ordinal", ordinal},
                        {"judgement_type_id", test_case.at("verdict")},
                        {"time", member(judgement, "end_time")},
                        {"contest_time", member(judgement, "end_contest_time")},
                        {"run_time", test_case.value("cpu_ms", 0.0) / 1000}});
    }
    return runs;
}

Json clics_clarification(const ContestState& state, const Clarification& clarification, const Viewer& viewer,
                         Time now) {
    if (!can_see_clarification(clarification, viewer)) return {};
    const bool sees_question =
        clarification.reply_to && can_see_clarification(state.clarification(*clarification.reply_to), viewer);
    const ContestProblem* problem = state.find_problem(clarification.problem);
    const bool sees_problem = problem != nullptr && can_see_problem(state, viewer, *problem, now);
    return {{"id", std::to_string(clarification.id)},
            {"from_team_id", id_or_null(clarification.from)},
            {"to_team_id", id_or_null(clarification.to)},
            {"reply_to_id", id_or_null(sees_question ? std::to_string(*clarification.reply_to) : "")},
            {"problem_id", id_or_null(sees_problem ? clarification.problem : "")},
            {"text", clarification.text},
            {"time", format_clics_time(clarification.time, state.rules.zone)},
            {"contest_time", format_clics_duration(state.contest_time(clarification.time))}};
}

}  // namespace xorjudge::contest
