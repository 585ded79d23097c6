#include "contest/model/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {
namespace {

void require_request(bool holds, const std::string& message, unsigned status = 400) {
    if (!holds) throw ContestError(status, message);
}

void check_files(const Files& files) {
    require_request(!files.empty() && files.size() <= max_submitted_files, "send from 1 to 50 files");
    Bytes size;
    for (const File& file : files) {
        size += file.content.size();
        const Strings parts = split(file.name, '/');
        const auto is_odd = [](const std::string& part) { return part.empty() || part.starts_with('.'); };
        require_request(
            file.name.size() <= 200 && printable_line(file.name) == file.name && std::ranges::none_of(parts, is_odd),
            fmt::format("'{}' cannot be a file's name; rename it", printable_line(truncate_text(file.name, 100))));
        const auto clashes = [&](const File& other) { return &other != &file && is_within(other.name, file.name); };
        require_request(std::ranges::none_of(files, clashes),
                        fmt::format("two of the files are named '{}'", file.name));
    }
    require_request(size.count > 0, "the file is empty; has it been saved?");
    require_request(size <= max_submission_size, "a submission may have at most " + describe(max_submission_size), 413);
}

const ContestProblem& problem_by_id_or_label(const ContestState& state, const std::string& name) {
    const ContestProblem* problem = state.find_problem(name);
    Strings labels;
    for (const ContestProblem& contest_problem : state.problems) {
        if (problem == nullptr && lowercase(contest_problem.label) == lowercase(name)) problem = &contest_problem;
        labels.push_back(contest_problem.label);
    }
    require_request(problem != nullptr,
                    fmt::format("there is no problem '{}'; there are {}", truncate_text(name, 50), join(labels, ", ")));
    return *problem;
}

std::string submission_digest(const SubmissionRequest& request) {
    std::set<std::string> files;
    for (const File& file : request.files) files.insert(compute_digest(file.content) + file.name);
    return compute_digest(dump_json({request.problem, request.language, request.entry_point, files})).substr(0, 32);
}

// The team that the jury's message goes to; empty for everyone.
std::string clarification_recipient(const Json& request, const Clarification* earlier) {
    std::string named = text_member(request, "to_team_id");
    if (earlier == nullptr) return named;
    const std::string& party = earlier->from.empty() ? earlier->to : earlier->from;
    require_request(named.empty() || party.empty() || named == party,
                    "a reply goes to the team that asked, or to everyone; write to another team in a new message");
    const bool is_for_everyone = request.contains("to_team_id") && request.at("to_team_id").is_null();
    return named.empty() && !is_for_everyone ? party : named;
}

}  // namespace

Event decide_submission(const ContestState& state, const Viewer& viewer, SubmissionRequest& request, Time now) {
    require_request(viewer.role == Role::team, "only a team can submit", 403);
    require_request(!state.teams.at(viewer.team).is_disqualified, "this team is disqualified", 403);
    require_request(can_see_problems(state, viewer, now), "the contest has not started", 403);
    request.problem = problem_by_id_or_label(state, request.problem).id;
    request.language = lowercase(request.language);
    Strings languages;
    for (const ContestLanguage& language : state.languages) languages.push_back(language.id);
    require_request(is_one_of(request.language, languages),
                    fmt::format("there is no language '{}' here; there are {}", truncate_text(request.language, 50),
                                join(languages, ", ")));
    check_files(request.files);
    // One file's entry point is found by the judge, and C and C++ have none.
    if (request.files.size() == 1 || request.language == "c" || request.language.starts_with("cpp"))
        request.entry_point.clear();
    const std::string& entry_point = request.entry_point;
    const auto is_plain = [](char c) {
        return is_word_char(c) || std::string_view("./$-").find(c) != std::string_view::npos;
    };
    require_request(entry_point.empty() || (entry_point.size() <= 200 && is_word_char(entry_point.front()) &&
                                            std::ranges::all_of(entry_point, is_plain)),
                    "the entry point must be the name of a class or of a file");
    require_request(request.idempotency_key.size() <= 100, "an Idempotency-Key may have at most 100 characters");
    Json data{{"team", viewer.team},
              {"problem", request.problem},
              {"language", request.language},
              {"entry_point", entry_point},
              {"digest", submission_digest(request)}};
    if (!request.idempotency_key.empty()) data["key"] = compute_digest(request.idempotency_key).substr(0, 32);
    return {"submission", data};
}

const Submission* find_repeated_submission(const ContestState& state, const Event& event, Time now) {
    const std::string team = event.data.at("team");
    const std::string digest = event.data.at("digest");
    const auto keyed = state.submission_keys.find({team, text_member(event.data, "key")});
    if (keyed != state.submission_keys.end()) {
        const Submission& first = state.submission(keyed->second);
        require_request(first.digest == digest, "this Idempotency-Key was used for another submission", 422);
        return &first;
    }
    const bool counts = state.participation({.team = team, .time = now}) != Participation::practice;
    for (const std::size_t id : state.teams.at(team).submissions | std::views::reverse) {
        const Submission& earlier = state.submission(id);
        if (now - earlier.time > repeated_submission_window) break;
        const bool is_valid =
            !earlier.is_ignored && (!counts || state.participation(earlier) != Participation::practice);
        if (earlier.digest == digest && is_valid) return &earlier;
    }
    return nullptr;
}

Event decide_clarification(const ContestState& state, const Viewer& viewer, const Json& request, Time now) {
    require_request(viewer.is_jury() || viewer.role == Role::team, "only teams and the jury can write here", 403);
    for (const char* key : {"id", "time", "contest_time"})
        require_request(member(request, key).is_null(), fmt::format("the server sets '{}'; leave it out", key));
    // A message whose recipient is misspelt must not go to everyone.
    for (const auto& item : request.items()) {
        const std::string key = lowercase(item.key());
        const bool names_recipient = key.starts_with("to") || key.starts_with("team") || key.starts_with("reply");
        require_request(
            !names_recipient || item.value().is_null() || is_one_of(item.key(), {"to_team_id", "reply_to_id"}),
            fmt::format("a clarification has no '{}'; write to_team_id or reply_to_id", truncate_text(item.key(), 50)));
    }
    const std::string text = printable(normalize_newlines(trimmed(text_member(request, "text", true))));
    require_request(!trimmed(text).empty() && text.size() <= max_clarification_length, "write from 1 to 8,000 bytes");
    const std::string from = text_member(request, "from_team_id");
    const std::string to = text_member(request, "to_team_id");
    require_request(from.empty() || from == viewer.team, "you can write only in your own name", 403);
    require_request(to.empty() || viewer.is_jury(), "a team can write only to the jury", 403);
    require_request(to.empty() || state.find_team(to) != nullptr, "there is no such team");

    std::string problem = text_member(request, "problem_id");
    require_request(problem.empty() || can_see_problems(state, viewer, now),
                    "the contest has not started, so name no problem", 403);
    if (!problem.empty()) problem = problem_by_id_or_label(state, problem).id;
    const std::string reply_to = text_member(request, "reply_to_id");
    const Clarification* earlier = state.find_clarification(reply_to);
    require_request(reply_to.empty() || (earlier != nullptr && can_see_clarification(*earlier, viewer)),
                    "there is no such message to reply to");
    return {"clarification",
            {{"from", viewer.team},
             {"to", viewer.is_jury() ? clarification_recipient(request, earlier) : ""},
             {"reply_to", earlier != nullptr ? earlier->id : 0},
             {"problem", problem},
             {"text", trimmed(text)}}};
}

const Clarification* find_repeated_clarification(const ContestState& state, const Event& event, Time now) {
    for (const Clarification& earlier : state.clarifications | std::views::reverse) {
        if (now - earlier.time > repeated_clarification_window) break;
        const Json said{{"from", earlier.from},
                        {"to", earlier.to},
                        {"reply_to", earlier.reply_to},
                        {"problem", earlier.problem},
                        {"text", earlier.text}};
        if (said == event.data) return &earlier;
    }
    return nullptr;
}

Event decide_virtual_start(const ContestState& state, const Viewer& viewer, Time now) {
    require_request(viewer.role == Role::team, "only a team can start its clock", 403);
    require_request(state.rules.is_virtual, "this contest cannot be taken virtually", 403);
    require_request(!state.rules.start || state.phases_at(now).ended, "wait until the contest itself has ended", 403);
    require_request(state.rules.start || !state.phases_at(now).finalized, "the results are final", 403);
    const Team& team = state.teams.at(viewer.team);
    require_request(!team.virtual_start && team.submissions.empty(), "this team has taken part already", 403);
    return {"own-start", {{"team", viewer.team}}};
}

Event team_event(const Team& team) {
    return {"team",
            {{"team", team.id}, {"name", team.name}, {"organization", team.organization}, {"hidden", team.is_hidden}}};
}

Event account_event(const Account& account) {
    return {"account",
            {{"id", account.id}, {"username", account.username}, {"type", account.type}, {"team", account.team}}};
}

}  // namespace xorjudge::contest
