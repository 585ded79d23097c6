// The commands of teams: submitting, asking for a clarification, and starting a virtual contest.
#include "contest/model/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/hash.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "contest/model/course/marks.hpp"
#include "problem/source.hpp"

namespace xorjudge::contest {
namespace {

void require_valid(bool condition, const std::string& message) {
    refuse_unless(condition, ErrorKind::invalid, message);
}

void check_files(const Files& files, const ContestProblem& problem) {
    const std::string advice = problem.is_output_only ? "; put the outputs in a zip" : "";
    require_valid(!files.empty() && files.size() <= max_submitted_files,
                  "a submission must have from 1 to 50 files" + advice);
    for (const File& file : files) {
        const Strings parts = split(file.name, '/');
        const auto is_bad_part = [](const std::string& part) { return part.empty() || part.starts_with('.'); };
        require_valid(file.name.size() <= 200 && printable_line(file.name) == file.name &&
                          std::ranges::none_of(parts, is_bad_part),
                      fmt::format("'{}' cannot be a file's name; rename the file",
                                  printable_line(truncate_text(file.name, 100))));
        const auto clashes = [&](const File& other) { return &other != &file && is_within(other.name, file.name); };
        require_valid(std::ranges::none_of(files, clashes), fmt::format("two of the files are named '{}'", file.name));
    }
    const Bytes size = total_size(files);
    require_valid(size.count > 0, "the file is empty; has it been saved?");
    const Bytes limit = problem.is_output_only ? max_outputs_upload_size : max_submission_size;
    refuse_unless(size <= limit, ErrorKind::too_large, "a submission may have at most " + describe(limit) + advice);
}

void check_language(const ContestState& state, const ContestProblem& problem, const std::string& name) {
    if (problem.is_output_only) {
        return require_valid(name == outputs_language,
                             fmt::format("problem {} takes output files and no program; send them in the language '{}'",
                                         problem.label, outputs_language));
    }
    require_valid(name != outputs_language, fmt::format("problem {} takes a program, not output files", problem.label));
    Strings languages;
    for (const ContestLanguage& language : state.languages) languages.push_back(language.id);
    require_valid(is_one_of(name, languages), fmt::format("there is no language '{}' here; the languages are {}",
                                                          truncate_text(name, 50), join(languages, ", ")));
}

bool is_valid_entry_point(const std::string& name) {
    const auto is_allowed = [](char c) { return is_word_char(c) || c == '.' || c == '/' || c == '$' || c == '-'; };
    return name.empty() || (name.size() <= 200 && is_word_char(name.front()) && std::ranges::all_of(name, is_allowed));
}

const ContestProblem& problem_by_id_or_label(const ContestState& state, const Viewer& viewer, const std::string& name,
                                             Time now) {
    const auto is_visible = [&](const ContestProblem& problem) { return can_see_problem(state, viewer, problem, now); };
    if (const ContestProblem* problem = state.find_problem(name); problem != nullptr && is_visible(*problem))
        return *problem;
    Strings labels;
    Strings ids;
    for (const ContestProblem& problem : state.problems | std::views::filter(is_visible)) {
        if (lowercase(problem.label) == lowercase(name)) return problem;
        labels.push_back(problem.label);
        ids.push_back(problem.id);
    }
    forbid_unless(!labels.empty(), "no problem has opened yet");
    const auto close = name.size() > 2 && name.size() <= 100 ? closest_match(name, ids) : std::nullopt;
    if (close)
        throw ContestError(ErrorKind::invalid,
                           fmt::format("there is no problem '{}'; did you mean '{}'?", name, *close));
    throw ContestError(ErrorKind::invalid, fmt::format("there is no problem '{}'; the problems are {}",
                                                       truncate_text(name, 50), join(labels, ", ")));
}

std::string submission_digest(const SubmissionRequest& request) {
    std::set<std::string> files;
    for (const File& file : request.files) files.insert(compute_digest(file.content) + file.name);
    return compute_digest(dump_json({request.problem, request.language, request.entry_point, files})).substr(0, 32);
}

void check_clarification_keys(const Json& request) {
    for (const char* key : {"id", "time", "contest_time"})
        require_valid(member(request, key).is_null(), fmt::format("the server sets '{}'; leave it out", key));
    // A message whose recipient is misspelt must not go to everyone.
    for (const auto& item : request.items()) {
        const std::string key = lowercase(item.key());
        const bool names_recipient = key.starts_with("to") || key.starts_with("team") || key.starts_with("reply");
        require_valid(
            !names_recipient || item.value().is_null() || is_one_of(item.key(), {"to_team_id", "reply_to_id"}),
            fmt::format("a clarification has no '{}'; write to_team_id or reply_to_id", truncate_text(item.key(), 50)));
    }
}

// Returns the team that the jury's message goes to, or nothing for everyone.
std::string clarification_recipient(const Json& request, const Clarification* earlier) {
    std::string named = text_member(request, "to_team_id");
    if (earlier == nullptr) return named;
    require_valid(named.empty() || earlier->team().empty() || named == earlier->team(),
                  "a reply goes to the team that asked, or to everyone; write to another team in a new clarification");
    const bool is_for_everyone = request.contains("to_team_id") && request.at("to_team_id").is_null();
    return named.empty() && !is_for_everyone ? earlier->team() : named;
}

}  // namespace

SubmissionReceived decide_submission(const ContestState& state, const Viewer& viewer, SubmissionRequest& request,
                                     Time now) {
    forbid_unless(viewer.role == Role::team, "only a team can submit");
    forbid_unless(!state.teams.at(viewer.team).is_disqualified, "this team is disqualified");
    forbid_unless(can_see_problems(state, viewer, now), "the contest has not started");
    const ContestProblem& problem = problem_by_id_or_label(state, viewer, request.problem, now);
    request.problem = problem.id;
    request.language = lowercase(request.language);
    check_language(state, problem, request.language);
    check_files(request.files, problem);
    // The judge finds the entry point of a single file by itself, and C and C++ have none.
    if (request.files.size() == 1 || request.language == "c" || request.language.starts_with("cpp"))
        request.entry_point.clear();
    require_valid(is_valid_entry_point(request.entry_point), "the entry point must name a class or a file");
    require_valid(request.idempotency_key.size() <= 100, "an Idempotency-Key may have at most 100 characters");
    return {.team = viewer.team,
            .problem = request.problem,
            .language = request.language,
            .entry_point = request.entry_point,
            .digest = submission_digest(request),
            .key = request.idempotency_key.empty() ? "" : compute_digest(request.idempotency_key).substr(0, 32)};
}

std::optional<std::size_t> count_capped_submissions(const ContestState& state, const Team& team,
                                                    const std::string& problem, Time now) {
    if (state.is_practice({.team = team.id, .time = now})) return std::nullopt;
    const ContestProblem* assigned = state.find_problem(problem);
    if (assigned != nullptr && late_percent(team, *assigned, now) >= 100) return std::nullopt;
    return std::ranges::count_if(team.submissions, [&](std::size_t id) {
        const Submission& sent = state.submission(id);
        const bool is_free =
            sent.result && (sent.result->verdict == Verdict::CE || sent.result->verdict == Verdict::JE);
        return sent.problem == problem && !is_free && !sent.is_ignored && !state.is_practice(sent);
    });
}

const Submission* find_repeated_submission(const ContestState& state, const SubmissionReceived& event, Time now) {
    for (const std::size_t id : state.teams.at(event.team).submissions) {
        const Submission& first = state.submission(id);
        if (!is_one_of(event.key, first.keys)) continue;
        refuse_unless(first.digest == event.digest, ErrorKind::key_reused,
                      "this Idempotency-Key was used for another submission");
        return &first;
    }
    // A submission that would count is never treated as a repeat of one that does not count.
    const bool would_count = !state.is_practice({.team = event.team, .time = now});
    for (const std::size_t id : state.teams.at(event.team).submissions | std::views::reverse) {
        const Submission& earlier = state.submission(id);
        if (now - earlier.time > repeated_submission_window) break;
        if (earlier.is_ignored || (would_count && state.is_practice(earlier))) continue;
        if (earlier.digest == event.digest) return &earlier;
    }
    return nullptr;
}

ClarificationPosted decide_clarification(const ContestState& state, const Viewer& viewer, const Json& request,
                                         Time now) {
    forbid_unless(viewer.is_jury() || viewer.role == Role::team, "only teams and the jury can send clarifications");
    check_clarification_keys(request);
    const std::string text = printable(normalize_newlines(trimmed(text_member(request, "text", true))));
    require_valid(!trimmed(text).empty() && text.size() <= max_clarification_length,
                  "a clarification must have from 1 to 8,000 bytes");
    const std::string from = text_member(request, "from_team_id");
    const std::string to = text_member(request, "to_team_id");
    forbid_unless(from.empty() || from == viewer.team, "you can write only in your own name");
    forbid_unless(to.empty() || viewer.is_jury(), "a team can write only to the jury");
    require_valid(to.empty() || state.find_team(to) != nullptr, "there is no such team");

    ClarificationPosted event{.from = viewer.team, .text = std::string(trimmed(text))};
    if (const std::string problem = text_member(request, "problem_id"); !problem.empty()) {
        forbid_unless(can_see_problems(state, viewer, now), "you cannot ask about a problem before the contest starts");
        event.problem = problem_by_id_or_label(state, viewer, problem, now).id;
    }
    const std::string reply_to = text_member(request, "reply_to_id");
    const Clarification* earlier = state.find_clarification(reply_to);
    require_valid(reply_to.empty() || (earlier != nullptr && can_see_clarification(*earlier, viewer)),
                  "there is no such clarification to reply to");
    if (earlier != nullptr) event.reply_to = earlier->id;
    if (viewer.is_jury()) event.to = clarification_recipient(request, earlier);
    return event;
}

const Clarification* find_repeated_clarification(const ContestState& state, const ClarificationPosted& event,
                                                 Time now) {
    for (const Clarification& earlier : state.clarifications | std::views::reverse) {
        if (now - earlier.time > repeated_clarification_window) break;
        if (event == earlier) return &earlier;
    }
    return nullptr;
}

void require_sign_up_key(const ContestState& state, const std::string& key) {
    forbid_unless(state.sign_up.mode != SignUpMode::closed,
                  fmt::format("the sign-up is closed; ask {} for an account", state.rules.jury_noun()));
    forbid_unless(secrets_equal(key, state.sign_up.key),
                  fmt::format("this sign-up link is old or incomplete; ask {} for the link", state.rules.jury_noun()));
}

VirtualContestStarted decide_virtual_start(const ContestState& state, const Viewer& viewer, Time now) {
    forbid_unless(viewer.role == Role::team, "only a team can start a virtual contest");
    forbid_unless(state.rules.is_virtual, "this contest cannot be taken virtually");
    forbid_unless(!state.rules.start || state.phases_at(now).ended, "wait until the contest itself has ended");
    forbid_unless(state.rules.start || !state.phases_at(now).finalized, "the results are final");
    const Team& team = state.teams.at(viewer.team);
    forbid_unless(!team.virtual_start && team.submissions.empty(), "this team has taken part already");
    forbid_unless(state.end_for(team) <= now, "your extra time in the contest itself has not ended");
    return {viewer.team};
}

}  // namespace xorjudge::contest
