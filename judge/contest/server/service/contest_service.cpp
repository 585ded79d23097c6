#include "contest/server/service/contest_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "contest/storage/backup.hpp"

namespace xorjudge::contest {
namespace {

// An id that is edited makes a new problem or team, which may not be what was meant.
std::string orphans_in(const History& history) {
    std::set<std::string> owned;
    for (const auto& [username, account] : history.accounts) owned.insert(account.team);
    std::set<std::string> remarks;
    for (const Submission& one : history.submissions) {
        if (one.is_ignored || history.teams.at(one.team).is_disqualified) continue;
        if (history.find_task(one.task) == nullptr)
            remarks.insert(
                fmt::format("problems.yaml no longer lists '{}', so its submissions do not count.", one.task));
        if (!owned.contains(one.team))
            remarks.insert(fmt::format("The team with the id '{}' has submitted, and now has no account.", one.team));
    }
    return join({remarks.begin(), remarks.end()}, "\n");
}

void require_code_limit(const Problem& problem, const Files& files) {
    Bytes size;
    for (const File& file : files) size += file.content.size();
    if (size > problem.limits.code)
        throw Refusal(413, fmt::format("this has {}, and the problem allows {} of code", describe(size),
                                       describe(problem.limits.code)));
}

}  // namespace

Json language_list(const std::vector<Tongue>& languages) {
    Json list = Json::array();
    for (const Tongue& one : languages)
        list.push_back({{"id", one.id}, {"name", one.name}, {"extensions", one.extensions}});
    return list;
}

Office::Office(const fs::path& folder) : ledger_(folder) {
    bool is_backup = false;
    ledger_.replay([&](const Entry& entry) {
        is_backup = entry.kind == "backup";
        history_.apply(entry);
        feed_.note(history_, entry);
    });
    for (const Submission& submission : history_.submissions) enqueue(submission);
    if (!is_backup) return;
    tick();
    record({}, {restore_entry(history_, now_)});
}

std::shared_ptr<const SetProblem> Office::problem(const std::string& id) const {
    const auto found = problems_.find(id);
    return found != problems_.end() ? found->second : nullptr;
}

const Try* Office::try_of(const std::string& team) const {
    const auto found = tries_.find(team);
    return found != tries_.end() ? &found->second : nullptr;
}

void Office::watch_database() {
    if (is_rescued_ || (!database_loss_ && ledger_.is_in_place())) return;
    std::string advice =
        "All its data is saved in contest-rescued.sqlite. Stop the server, and serve the contest again.";
    try {
        ledger_.rescue();
        is_rescued_ = true;
    } catch (const std::exception& error) {
        advice = fmt::format("Do not stop the server, since its data could not be saved yet: {}", error.what());
    }
    const std::string text = "The file contest.sqlite was deleted or replaced, so submissions are refused. " + advice;
    if (database_loss_ != text) std::fputs((printable(text) + "\n").c_str(), stderr);
    database_loss_ = text;
    set_alert("database", text);
}

void Office::tick() {
    watch_database();
    // A clock that is set back must not put a submission before an earlier one.
    now_ = std::max(wall_clock(), history_.submissions.empty() ? Time() : history_.latest);
    if (history_.phases_at(now_) == history_.phases_at(history_.latest)) return;
    try {
        record({}, {{"clock"}});
    } catch (const Fault&) {
        return;  // the jury has its alert, and the rules go by the clock all the same
    }
}

void Office::store(const std::function<void()>& write) {
    if (database_loss_) throw Fault(*database_loss_);
    try {
        write();
        set_alert("disk", {});
    } catch (const Fault& fault) {
        set_alert("disk", fmt::format("Nothing can be saved, so submissions are refused: {}", fault.what()));
        throw;
    }
}

void Office::set_alert(const std::string& topic, const std::string& text) {
    const auto earlier = alerts_.extract(topic);
    if (!text.empty()) alerts_[topic] = text;
    activity_ += (earlier.empty() ? "" : earlier.mapped()) != text ? 1U : 0U;
}

void Office::touch(const std::string& team) {
    ++activity_;
    ++news_[team];
    touched_.insert(team);
}

std::size_t Office::news_for(const Viewer& viewer) const {
    if (viewer.is_jury()) return activity_;
    const auto found = news_.find(viewer.team);
    return found != news_.end() && !viewer.team.empty() ? found->second : 0;
}

void Office::enqueue(const Submission& submission) {
    if (submission.is_awaited) queue_.add({submission.result ? "" : submission.team, submission.id, submission.round});
}

void Office::apply(const Entry& entry) {
    const Phases before = history_.phases_at(history_.latest);
    history_.apply(entry);
    feed_.note(history_, entry);
    ++activity_;
    const std::string& kind = entry.kind;
    const auto numbered = [&](const Json& id) -> const Submission& {
        return history_.submission(id.get<std::size_t>());
    };
    const bool is_broadcast = kind == "clarification" && sees(history_.clarifications.back(), {});
    if (is_broadcast || before != history_.phases_at(entry.time) ||
        is_among(kind, {"settings", "problems", "languages", "pause"}))
        ++notices_;
    for (const char* key : {"team", "from", "to"}) {
        if (kind != "balloon" && !text_member(entry.data, key).empty()) touch(entry.data.at(key));
    }
    if (entry.data.contains("submission")) touch(numbered(entry.data.at("submission")).team);
    if (kind == "submission") enqueue(history_.submissions.back());
    for (const Json& id : member(entry.data, "submissions")) {
        if (kind == "rejudge") enqueue(numbered(id));
        if (kind == "apply-rejudge" || kind == "late") touch(numbered(id).team);
    }
}

void Office::record(const std::string& actor, std::vector<Entry> entries) {
    if (entries.empty()) return;
    for (Entry& entry : entries) entry = {entry.kind, entry.data, now_, actor};
    store([&] { ledger_.append(entries); });
    for (const Entry& entry : entries) apply(entry);
}

void Office::adopt(const Setup& setup, ProblemSet problems, const std::vector<Tongue>& languages) {
    std::vector<Task> tasks;
    tasks.reserve(problems.size());
    for (const Listing& listing : setup.listings) tasks.push_back(problems.at(listing.task.id)->task);
    std::vector<Entry> entries = entries_for(history_, setup, tasks, now_);
    if (language_list(languages) != language_list(history_.languages))
        entries.push_back({"languages", {{"list", language_list(languages)}}});
    record({}, std::move(entries));
    problems_ = std::move(problems);
    std::erase_if(tries_, [&](const auto& one) { return !problems_.contains(one.second.draft.task); });
    set_alert("orphans", orphans_in(history_));
    recorded_ = setup.recorded;
    submissions_per_minute_ = setup.submissions_per_minute;
    submitting_ = RateLimit(submissions_per_minute_);
    ++notices_;
    ++activity_;
}

void Office::replace_problem(const std::shared_ptr<const SetProblem>& set) {
    problems_.at(set->task.id) = set;
    ++activity_;
}

void Office::require_submission_rate(const std::string& team) {
    if (!submitting_.admits(team))
        throw Refusal(429, fmt::format("a team may submit {} times a minute; wait a little", submissions_per_minute_));
}

std::size_t Office::submit(const Viewer& viewer, Draft draft) {
    Entry entry = decide_submission(history_, viewer, draft, now_);
    if (database_loss_) throw Refusal(503, "the server cannot store submissions, so this was not taken; tell the jury");
    if (const Submission* first = repeated_submission(history_, entry, now_)) {
        const std::size_t id = first->id;
        const std::string key = text_member(entry.data, "key");
        if (key.empty() || history_.submission_keys.contains({viewer.team, key})) return id;
        // This reply may be lost too, and the client may then try again after the window.
        require_submission_rate(viewer.team);
        record(viewer.username, {{"repeat", {{"submission", id}, {"key", key}}}});
        return id;
    }
    entry.time = now_;
    entry.actor = viewer.username;
    require_code_limit(problems_.at(draft.task)->prepared.problem, draft.files);
    const auto is_waiting = [&](std::size_t id) {
        return !history_.submission(id).result && history_.submission(id).task == draft.task;
    };
    if (std::ranges::count_if(history_.teams.at(viewer.team).submissions, is_waiting) >=
        std::int64_t{2} * submissions_per_minute_)
        throw Refusal(429,
                      "too many of your submissions to this problem are waiting; send this when some have been judged");
    require_submission_rate(viewer.team);
    store([&] { ledger_.append_submission(entry, history_.next_submission_id(), draft.files); });
    apply(entry);
    return history_.submissions.back().id;
}

void Office::try_samples(const Viewer& viewer, Draft draft) {
    decide_submission(history_, viewer, draft, now_);
    require_code_limit(problems_.at(draft.task)->prepared.problem, draft.files);
    if (history_.paused.contains(draft.task))
        throw Refusal(403, "the jury has paused this problem; you can still submit");
    if (sample_count(problems_.at(draft.task)->prepared.problem) == 0)
        throw Refusal(400, "this problem has no samples to try it on");
    const Try* earlier = try_of(viewer.team);
    if ((earlier != nullptr && !earlier->report) || !submitting_.admits(viewer.team + " tries"))
        throw Refusal(429, "your last try is still running, or there were too many; wait a little");
    tries_[viewer.team] = {std::move(draft), std::nullopt, ++tries_made_};
    queue_.add({viewer.team, 0, tries_made_});
    touch(viewer.team);
}

std::size_t Office::write(const Viewer& viewer, const Json& clarification) {
    const Entry entry = decide_clarification(history_, viewer, clarification, now_);
    if (const Clarification* first = repeated_clarification(history_, entry, now_)) return first->id;
    if (!viewer.is_jury() && !asking_.admits(viewer.team)) throw Refusal(429, "a team may ask 10 questions a minute");
    record(viewer.username, {entry});
    return history_.clarifications.back().id;
}

bool Office::awaits_try(const Ticket& ticket) const {
    const Try* latest = try_of(ticket.lane);
    return ticket.submission == 0 && latest != nullptr && !latest->report && latest->number == ticket.round;
}

FairQueue::Readiness Office::readiness_of(const Ticket& ticket, const Ability& can_judge) const {
    using enum FairQueue::Readiness;
    if (awaits_try(ticket)) {
        const Draft& draft = tries_.at(ticket.lane).draft;
        return can_judge(ticket, draft.language, *problems_.at(draft.task)) ? ready : held;
    }
    if (ticket.submission == 0 || !history_.awaits(ticket.submission, ticket.round)) return stale;
    const Submission& one = history_.submission(ticket.submission);
    const auto set = problems_.find(one.task);
    const bool is_open = set != problems_.end() && !history_.paused.contains(one.task);
    return is_open && can_judge(ticket, one.language, *set->second) ? ready : held;
}

std::optional<Job> Office::take_job(const Ability& can_judge) {
    const auto ticket = queue_.take([&](const Ticket& one) { return readiness_of(one, can_judge); });
    if (!ticket) return std::nullopt;
    Draft draft;
    if (ticket->submission == 0) {
        draft = tries_.at(ticket->lane).draft;
    } else {
        const Submission& submission = history_.submission(ticket->submission);
        draft = {submission.task, submission.language, submission.entry_point, ledger_.files_of(submission.id)};
    }
    under_way_.push_back(*ticket);
    ++activity_;
    return Job{
        *ticket, problems_.at(draft.task), {draft.files.front().name, draft.files, draft.language, draft.entry_point}};
}

void Office::give_back(const Ticket& ticket) {
    if (std::erase(under_way_, ticket) > 0) queue_.put_back(ticket);
    ++activity_;
}

void Office::finish(const Ticket& ticket, const Report& report) {
    if (awaits_try(ticket)) {
        Try& finished = tries_.at(ticket.lane);
        finished = {{finished.draft.task}, report};
        touch(ticket.lane);
    } else if (ticket.submission != 0 && history_.awaits(ticket.submission, ticket.round)) {
        Entry entry{"result", stored(report.result), now_};
        entry.data["submission"] = ticket.submission;
        store([&] { ledger_.append_result(entry, report.details); });
        apply(entry);
    }
    if (std::erase(under_way_, ticket) > 0) queue_.finish(ticket);
    ++activity_;
}

}  // namespace xorjudge::contest
