#include "contest/model/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace xorjudge::contest {
namespace {

void require_fitting(bool holds, const std::string& why, unsigned status = 400) {
    if (!holds) throw Refusal(status, why);
}

void check_files(const Files& files) {
    require_fitting(!files.empty() && files.size() <= most_submitted_files, "send from 1 to 50 files");
    Bytes size;
    for (const File& file : files) {
        size += file.content.size();
        const Words parts = split(file.name, '/');
        const auto is_odd = [](const std::string& part) { return part.empty() || part.starts_with('.'); };
        require_fitting(
            file.name.size() <= 200 && printable_line(file.name) == file.name && std::ranges::none_of(parts, is_odd),
            fmt::format("'{}' cannot be a file's name; rename it", printable_line(clipped(file.name, 100))));
        const auto clashes = [&](const File& other) { return &other != &file && is_within(other.name, file.name); };
        require_fitting(std::ranges::none_of(files, clashes),
                        fmt::format("two of the files are named '{}'", file.name));
    }
    require_fitting(size.count > 0, "the file is empty; has it been saved?");
    require_fitting(size <= largest_submission, "a submission may have at most " + describe(largest_submission), 413);
}

const Task& task_named(const History& history, const std::string& name) {
    const Task* task = history.find_task(name);
    Words labels;
    for (const Task& one : history.tasks) {
        if (task == nullptr && lowercase(one.label) == lowercase(name)) task = &one;
        labels.push_back(one.label);
    }
    require_fitting(task != nullptr,
                    fmt::format("there is no problem '{}'; there are {}", clipped(name, 50), join(labels, ", ")));
    return *task;
}

std::string digest_of_draft(const Draft& draft) {
    std::set<std::string> files;
    for (const File& file : draft.files) files.insert(digest_of(file.content) + file.name);
    return digest_of(dumped({draft.task, draft.language, draft.entry_point, files})).substr(0, 32);
}

// The team that the jury's message goes to; empty for everyone.
std::string recipient_of(const Json& request, const Clarification* earlier) {
    std::string named = text_member(request, "to_team_id");
    if (earlier == nullptr) return named;
    const std::string& party = earlier->from.empty() ? earlier->to : earlier->from;
    require_fitting(named.empty() || party.empty() || named == party,
                    "a reply goes to the team that asked, or to everyone; write to another team in a new message");
    const bool is_for_everyone = request.contains("to_team_id") && request.at("to_team_id").is_null();
    return named.empty() && !is_for_everyone ? party : named;
}

}  // namespace

Entry decide_submission(const History& history, const Viewer& viewer, Draft& draft, Time now) {
    require_fitting(viewer.role == Role::team, "only a team can submit", 403);
    require_fitting(!history.teams.at(viewer.team).is_disqualified, "this team is disqualified", 403);
    require_fitting(sees_tasks(history, viewer, now), "the contest has not started", 403);
    draft.task = task_named(history, draft.task).id;
    draft.language = lowercase(draft.language);
    Words languages;
    for (const Tongue& language : history.languages) languages.push_back(language.id);
    require_fitting(is_among(draft.language, languages),
                    fmt::format("there is no language '{}' here; there are {}", clipped(draft.language, 50),
                                join(languages, ", ")));
    check_files(draft.files);
    // One file's entry point is found by the judge, and C and C++ have none.
    if (draft.files.size() == 1 || draft.language == "c" || draft.language.starts_with("cpp"))
        draft.entry_point.clear();
    const std::string& entry = draft.entry_point;
    const auto is_plain = [](char c) {
        return is_word(c) || std::string_view("./$-").find(c) != std::string_view::npos;
    };
    require_fitting(
        entry.empty() || (entry.size() <= 200 && is_word(entry.front()) && std::ranges::all_of(entry, is_plain)),
        "the entry point must be the name of a class or of a file");
    require_fitting(draft.key.size() <= 100, "an Idempotency-Key may have at most 100 characters");
    Json data{{"team", viewer.team},
              {"problem", draft.task},
              {"language", draft.language},
              {"entry_point", entry},
              {"digest", digest_of_draft(draft)}};
    if (!draft.key.empty()) data["key"] = digest_of(draft.key).substr(0, 32);
    return {"submission", data};
}

const Submission* repeated_submission(const History& history, const Entry& entry, Time now) {
    const std::string team = entry.data.at("team");
    const std::string digest = entry.data.at("digest");
    const auto keyed = history.submission_keys.find({team, text_member(entry.data, "key")});
    if (keyed != history.submission_keys.end()) {
        const Submission& first = history.submission(keyed->second);
        require_fitting(first.digest == digest, "this Idempotency-Key was used for another submission", 422);
        return &first;
    }
    const bool counts = history.footing_of({.team = team, .time = now}) != Footing::practice;
    for (const std::size_t id : history.teams.at(team).submissions | std::views::reverse) {
        const Submission& earlier = history.submission(id);
        if (now - earlier.time > repeated_submission_window) break;
        const bool stands = !earlier.is_ignored && (!counts || history.footing_of(earlier) != Footing::practice);
        if (earlier.digest == digest && stands) return &earlier;
    }
    return nullptr;
}

Entry decide_clarification(const History& history, const Viewer& viewer, const Json& request, Time now) {
    require_fitting(viewer.is_jury() || viewer.role == Role::team, "only teams and the jury can write here", 403);
    for (const char* key : {"id", "time", "contest_time"})
        require_fitting(member(request, key).is_null(), fmt::format("the server sets '{}'; leave it out", key));
    // A message whose recipient is misspelt must not go to everyone.
    for (const auto& item : request.items()) {
        const std::string key = lowercase(item.key());
        const bool names_recipient = key.starts_with("to") || key.starts_with("team") || key.starts_with("reply");
        require_fitting(
            !names_recipient || item.value().is_null() || is_among(item.key(), {"to_team_id", "reply_to_id"}),
            fmt::format("a clarification has no '{}'; write to_team_id or reply_to_id", clipped(item.key(), 50)));
    }
    const std::string text = printable(with_plain_lines(trimmed(text_member(request, "text", true))));
    require_fitting(!trimmed(text).empty() && text.size() <= longest_clarification, "write from 1 to 8,000 bytes");
    const std::string from = text_member(request, "from_team_id");
    const std::string to = text_member(request, "to_team_id");
    require_fitting(from.empty() || from == viewer.team, "you can write only in your own name", 403);
    require_fitting(to.empty() || viewer.is_jury(), "a team can write only to the jury", 403);
    require_fitting(to.empty() || history.find_team(to) != nullptr, "there is no such team");

    std::string task = text_member(request, "problem_id");
    require_fitting(task.empty() || sees_tasks(history, viewer, now), "the contest has not started, so name no problem",
                    403);
    if (!task.empty()) task = task_named(history, task).id;
    const std::string reply_to = text_member(request, "reply_to_id");
    const Clarification* earlier = history.find_clarification(reply_to);
    require_fitting(reply_to.empty() || (earlier != nullptr && sees(*earlier, viewer)),
                    "there is no such message to reply to");
    return {"clarification",
            {{"from", viewer.team},
             {"to", viewer.is_jury() ? recipient_of(request, earlier) : ""},
             {"reply_to", earlier != nullptr ? earlier->id : 0},
             {"problem", task},
             {"text", trimmed(text)}}};
}

const Clarification* repeated_clarification(const History& history, const Entry& entry, Time now) {
    for (const Clarification& earlier : history.clarifications | std::views::reverse) {
        if (now - earlier.time > repeated_message_window) break;
        const Json said{{"from", earlier.from},
                        {"to", earlier.to},
                        {"reply_to", earlier.reply_to},
                        {"problem", earlier.task},
                        {"text", earlier.text}};
        if (said == entry.data) return &earlier;
    }
    return nullptr;
}

Entry decide_own_start(const History& history, const Viewer& viewer, Time now) {
    require_fitting(viewer.role == Role::team, "only a team can start its clock", 403);
    require_fitting(history.rules.is_virtual, "this contest cannot be taken virtually", 403);
    require_fitting(!history.rules.start || history.phases_at(now).ended, "wait until the contest itself has ended",
                    403);
    require_fitting(history.rules.start || !history.phases_at(now).finalized, "the results are final", 403);
    const Team& team = history.teams.at(viewer.team);
    require_fitting(!team.own_start && team.submissions.empty(), "this team has taken part already", 403);
    return {"own-start", {{"team", viewer.team}}};
}

Entry team_entry(const Team& team) {
    return {"team",
            {{"team", team.id}, {"name", team.name}, {"organization", team.organization}, {"hidden", team.is_hidden}}};
}

Entry account_entry(const Account& account) {
    return {"account",
            {{"id", account.id}, {"username", account.username}, {"type", account.type}, {"team", account.team}}};
}

}  // namespace xorjudge::contest
