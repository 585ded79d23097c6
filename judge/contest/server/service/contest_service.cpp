// The service's log, clock, configuration and queue. Its commands are in service_commands.cpp.
#include "contest/server/service/contest_service.hpp"

#include <fmt/core.h>

#include "base/assertion.hpp"
#include "contest/model/fitting.hpp"
#include "contest/storage/backup.hpp"

namespace xorjudge::contest {
namespace {

// Editing an id makes a new problem or a new team, which the organiser may not have meant.
std::string describe_orphaned_submissions(const ContestState& state) {
    std::set<std::string> teams_with_accounts;
    for (const auto& [username, account] : state.accounts) teams_with_accounts.insert(account.team);
    std::set<std::string> warnings;
    for (const Submission& submission : state.submissions) {
        if (submission.is_ignored || state.teams.at(submission.team).is_disqualified) continue;
        if (state.find_problem(submission.problem) == nullptr)
            warnings.insert("problems.yaml no longer lists '" + submission.problem +
                            "', so its submissions do not count.");
        if (!teams_with_accounts.contains(submission.team))
            warnings.insert("The team with the id '" + submission.team + "' has submitted, and now has no account.");
    }
    constexpr std::size_t max_lines = 5;
    Strings lines(warnings.begin(), warnings.end());
    if (lines.size() > max_lines) {
        lines.resize(max_lines - 1);
        lines.push_back(fmt::format("There are {} more such warnings.", warnings.size() - lines.size()));
    }
    return join(lines, "\n");
}

}  // namespace

ContestService::ContestService(const fs::path& folder, Clocks clocks, BesideReaders beside_readers)
    : clocks_(std::move(clocks)), beside_readers_(std::move(beside_readers)), event_store_(folder) {
    bool is_backup = false;
    event_store_.replay([&](const LoggedEvent& logged) {
        is_backup = std::holds_alternative<BackupMade>(logged.event);
        state_.apply(logged);
    });
    for (const Submission& submission : state_.submissions) enqueue(submission);
    tick();
    if (is_backup) record({}, {restore_event(state_, now_)});
}

std::shared_ptr<const LoadedProblem> ContestService::problem(const std::string& id) const {
    const auto found = problems_.find(id);
    return found != problems_.end() ? found->second : nullptr;
}

// If the computer's clock is set back, a submission must still not come before an earlier one.
Time ContestService::read_clock() const {
    return std::max(clocks_.wall(), state_.submissions.empty() ? Time() : state_.last_event_at);
}

void ContestService::tick() {
    check_database_file();
    now_ = read_clock();
    try {
        if (state_.phases_at(now_) != state_.phases_at(state_.last_event_at)) record({}, {ClockTicked{}});
    } catch (const InternalError&) {
        return;  // The jury has been alerted. The rules follow the clock even without this event.
    }
}

void ContestService::check_database_file() {
    if (is_rescued_ || (!database_error_ && event_store_.is_in_place())) return;
    std::string text = "The file contest.sqlite was deleted or replaced, so submissions are refused. ";
    try {
        event_store_.rescue();
        is_rescued_ = true;
        text += "All its data is saved in contest-rescued.sqlite. Stop the server, and serve the contest again.";
    } catch (const std::exception& error) {
        text += fmt::format("Do not stop the server, because its data could not be saved yet: {}", error.what());
    }
    if (std::exchange(database_error_, text) != text) std::fputs((printable(text) + "\n").c_str(), stderr);
    set_alert("database", text);
}

void ContestService::record(const std::string& actor, const Events& events, const StoreFunction& store) {
    if (events.empty()) return;
    if (database_error_) throw InternalError(*database_error_);
    std::vector<LoggedEvent> batch;
    for (const Event& event : events) batch.push_back({.event = event, .time = now_, .actor = actor});
    try {
        beside_readers_([&] {
            state_.check(events, now_);
            if (store) return store(batch);
            event_store_.append(batch);
        });
    } catch (const InternalError& error) {
        set_alert("disk", fmt::format("Nothing can be saved, so submissions are refused: {}", error.what()));
        throw;
    }
    set_alert("disk", {});
    for (const LoggedEvent& logged : batch) apply(logged);
}

void ContestService::decide_and_record(const std::string& actor, const std::function<Events()>& decide) {
    Events events;
    beside_readers_([&] { events = decide(); });
    record(actor, events);
}

void ContestService::apply(const LoggedEvent& logged) {
    const Phases before = state_.phases_at(state_.last_event_at);
    state_.apply(logged);
    notifier_.on_event(state_, logged.event);
    if (before != state_.phases_at(logged.time)) notifier_.notify_phase_changed();
    if (std::holds_alternative<SubmissionReceived>(logged.event)) enqueue(state_.submissions.back());
    if (!std::holds_alternative<RejudgingStarted>(logged.event)) return;
    for (const std::size_t id : state_.rejudging) enqueue(state_.submission(id));
}

void ContestService::apply_config(const ContestConfig& config, LoadedProblems problems,
                                  const std::vector<ContestLanguage>& languages) {
    std::vector<ContestProblem> in_order;
    in_order.reserve(problems.size());
    for (const ProblemConfig& listed : config.problems) in_order.push_back(problems.at(listed.problem.id)->info);
    Events events;
    beside_readers_([&] { events = config_change_events(state_, config, in_order, now_); });
    for (const ContestProblem& problem : in_order) {
        const ContestProblem* known = state_.find_problem(problem.id);
        const bool has_new_limit = known != nullptr && known->time_limit != problem.time_limit;
        if (has_new_limit && state_.has_begun(now_) && !state_.phases_at(now_).ended && known->assignment.opens <= now_)
            events.emplace_back(announce_time_limit(*known, problem.time_limit));
    }
    if (languages != state_.languages) events.emplace_back(LanguagesChanged{languages});
    record({}, events);
    config_ = config;
    config_.accounts.clear();
    problems_ = std::move(problems);
    sample_runs_.keep_only(problems_);
    submission_limit_ = sample_run_limit_ = RateLimit(config.submissions_per_minute);
    set_alert("fit", {});
    std::string orphans;
    beside_readers_([&] { orphans = describe_orphaned_submissions(state_); });
    set_alert("orphans", orphans);
    notifier_.notify_everyone();
}

void ContestService::finish_reload(unsigned requests, const Strings& errors) {
    XORJUDGE_ASSERT(requests <= reload_requests_);
    reload_requests_ -= requests;
    const std::string alert = "The reload failed, so nothing has changed:\n" + printable(join(errors, "\n"));
    set_alert("reload", errors.empty() ? "" : alert);
    notify_changed();
}

void ContestService::enqueue(const Submission& submission) {
    if (!submission.awaits_result) return;
    const JobKind kind = submission.result ? JobKind::rejudge : JobKind::submission;
    queue_.add({submission.result ? "" : submission.team, submission.id, submission.round, kind});
}

FairQueue::Readiness ContestService::check_readiness(const QueueEntry& entry, const CanJudge& can_judge) const {
    using enum FairQueue::Readiness;
    const SampleRun* run = sample_runs_.find_waiting(entry);
    if (entry.is_sample_run() ? run == nullptr : !state_.is_awaiting_result(entry.submission, entry.round))
        return stale;
    // A rejudge waits for the whole of a reload. Other jobs wait only for its first second, in which most reloads end.
    if (reload_requests_ > 0 &&
        (entry.is_rejudge() || clocks_.steady() < reload_requested_at_ + std::chrono::seconds(1)))
        return held;
    if (run != nullptr)
        return can_judge(entry, run->request.language, *problems_.at(run->request.problem)) ? ready : held;
    const Submission& submission = state_.submission(entry.submission);
    const auto loaded = problems_.find(submission.problem);
    if (loaded == problems_.end() || state_.paused_problems.contains(submission.problem)) return held;
    return can_judge(entry, submission.language, *loaded->second) ? ready : held;
}

std::optional<Job> ContestService::take_job(const CanJudge& can_judge) {
    const auto entry = queue_.take([&](const QueueEntry& queued) { return check_readiness(queued, can_judge); });
    if (!entry) return std::nullopt;
    notify_changed();
    // A submission and a sample run's request have these three members in common.
    const auto make_job = [&](const auto& sent, const Files& files) {
        const Source source{files.empty() ? "" : files.front().name, files, sent.language, sent.entry_point};
        return Job{.queue_entry = *entry, .problem = problems_.at(sent.problem), .request = {source}};
    };
    if (const SampleRun* run = sample_runs_.find_waiting(*entry)) {
        Job job = make_job(run->request, run->request.files);
        job.request.own_input = run->request.own_input;
        return job;
    }
    Job job = make_job(state_.submission(entry->submission), event_store_.read_sources(entry->submission));
    job.request.runs_all_tests = config_.feedback == FeedbackLevel::all_tests;
    return job;
}

void ContestService::requeue(const QueueEntry& entry) {
    queue_.put_back(entry);
    notify_changed();
}

void ContestService::report_result(const QueueEntry& entry, const JudgeReport& report) {
    if (sample_runs_.find_waiting(entry) != nullptr) {
        sample_runs_.finish(entry.team_id, report);
        notifier_.notify_team(entry.team_id);
    } else if (!entry.is_sample_run() && state_.is_awaiting_result(entry.submission, entry.round)) {
        const auto store = [&](const auto& batch) { event_store_.append_result(batch.front(), report.details()); };
        record({}, {SubmissionJudged{entry.submission, report.result}}, store);
    }
    queue_.finish(entry);
    notify_changed();
}

}  // namespace xorjudge::contest
