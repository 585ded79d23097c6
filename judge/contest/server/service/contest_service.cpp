#include "contest/server/service/contest_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "contest/storage/backup.hpp"

namespace xorjudge::contest {
namespace {

// An id that is edited makes a new problem or team, which may not be what was meant.
std::string describe_orphaned_submissions(const ContestState& state) {
    std::set<std::string> teams_with_accounts;
    for (const auto& [username, account] : state.accounts) teams_with_accounts.insert(account.team);
    std::set<std::string> warnings;
    for (const Submission& submission : state.submissions) {
        if (submission.is_ignored || state.teams.at(submission.team).is_disqualified) continue;
        if (state.find_problem(submission.problem) == nullptr)
            warnings.insert(fmt::format("problems.yaml no longer lists '{}', so its submissions do not count.",
                                        submission.problem));
        if (!teams_with_accounts.contains(submission.team))
            warnings.insert(
                fmt::format("The team with the id '{}' has submitted, and now has no account.", submission.team));
    }
    return join({warnings.begin(), warnings.end()}, "\n");
}

void require_code_limit(const Problem& problem, const Files& files) {
    Bytes size;
    for (const File& file : files) size += file.content.size();
    if (size > problem.limits.code)
        throw ContestError(ErrorKind::too_large, fmt::format("this has {}, and the problem allows {} of code",
                                                             describe(size), describe(problem.limits.code)));
}

}  // namespace

Json languages_to_json(const std::vector<ContestLanguage>& languages) {
    Json list = Json::array();
    for (const ContestLanguage& language : languages)
        list.push_back({{"id", language.id}, {"name", language.name}, {"extensions", language.extensions}});
    return list;
}

ContestService::ContestService(const fs::path& folder) : event_store_(folder) {
    bool is_backup = false;
    event_store_.replay([&](const LoggedEvent& logged) {
        is_backup = std::holds_alternative<BackupMade>(logged.event);
        state_.apply(logged);
        feed_.on_event(state_, logged);
    });
    for (const Submission& submission : state_.submissions) enqueue(submission);
    if (!is_backup) return;
    tick();
    record({}, {restore_event(state_, now_)});
}

std::shared_ptr<const LoadedProblem> ContestService::problem(const std::string& id) const {
    const auto found = problems_.find(id);
    return found != problems_.end() ? found->second : nullptr;
}

const SampleRun* ContestService::latest_sample_run(const std::string& team) const {
    const auto found = sample_runs_.find(team);
    return found != sample_runs_.end() ? &found->second : nullptr;
}

void ContestService::check_database_file() {
    if (is_rescued_ || (!database_error_ && event_store_.is_in_place())) return;
    std::string advice =
        "All its data is saved in contest-rescued.sqlite. Stop the server, and serve the contest again.";
    try {
        event_store_.rescue();
        is_rescued_ = true;
    } catch (const std::exception& error) {
        advice = fmt::format("Do not stop the server, since its data could not be saved yet: {}", error.what());
    }
    const std::string text = "The file contest.sqlite was deleted or replaced, so submissions are refused. " + advice;
    if (database_error_ != text) std::fputs((printable(text) + "\n").c_str(), stderr);
    database_error_ = text;
    set_alert("database", text);
}

void ContestService::tick() {
    check_database_file();
    // A clock that is set back must not put a submission before an earlier one.
    now_ = std::max(wall_clock(), state_.submissions.empty() ? Time() : state_.last_event_at);
    if (state_.phases_at(now_) == state_.phases_at(state_.last_event_at)) return;
    try {
        record({}, {ClockTicked{}});
    } catch (const InternalError&) {
        return;  // the jury has its alert, and the rules go by the clock all the same
    }
}

void ContestService::write_to_store(const std::function<void()>& post_clarification) {
    if (database_error_) throw InternalError(*database_error_);
    try {
        post_clarification();
        set_alert("disk", {});
    } catch (const InternalError& fault) {
        set_alert("disk", fmt::format("Nothing can be saved, so submissions are refused: {}", fault.what()));
        throw;
    }
}

void ContestService::set_alert(const std::string& topic, const std::string& text) {
    const auto earlier = alerts_.extract(topic);
    if (!text.empty()) alerts_[topic] = text;
    version_ += (earlier.empty() ? "" : earlier.mapped()) != text ? 1U : 0U;
}

void ContestService::notify_team(const std::string& team) {
    ++version_;
    ++team_versions_[team];
    notified_teams_.insert(team);
}

std::size_t ContestService::version_for(const Viewer& viewer) const {
    if (viewer.is_jury()) return version_;
    const auto found = team_versions_.find(viewer.team);
    return found != team_versions_.end() && !viewer.team.empty() ? found->second : 0;
}

void ContestService::enqueue(const Submission& submission) {
    if (submission.awaits_result)
        queue_.add({submission.result ? "" : submission.team, submission.id, submission.round,
                    submission.result ? JobKind::rejudge : JobKind::submission});
}

void ContestService::apply(const LoggedEvent& logged) {
    const Phases before = state_.phases_at(state_.last_event_at);
    state_.apply(logged);
    feed_.on_event(state_, logged);
    ++version_;
    if (before != state_.phases_at(logged.time)) ++public_version_;
    const Overloaded notify{
        [&](const OneOf<SettingsChanged, ProblemsChanged, LanguagesChanged, ProblemPaused> auto&) {
            ++public_version_;
        },
        [&](const TeamUpdated& event) { notify_team(event.team.id); },
        [&](const AccountUpdated& event) {
            if (!event.account.team.empty()) notify_team(event.account.team);
        },
        [&](const OneOf<TeamRemoved, TeamDisqualified, VirtualContestStarted> auto& event) { notify_team(event.team); },
        [&](const SubmissionReceived& event) {
            notify_team(event.team);
            enqueue(state_.submissions.back());
        },
        [&](const OneOf<SubmissionRepeated, SubmissionJudged, SubmissionIgnored> auto& event) {
            notify_team(state_.submission(event.submission).team);
        },
        [&](const ClarificationPosted& event) {
            if (event.team().empty()) {
                ++public_version_;
            } else {
                notify_team(event.team());
            }
        },
        [&](const RejudgingStarted& event) {
            for (const std::size_t id : event.submissions) enqueue(state_.submission(id));
        },
        [&](const OneOf<RejudgingApplied, SubmissionsMarkedLate> auto& event) {
            for (const std::size_t id : event.submissions) notify_team(state_.submission(id).team);
        },
        [](const OneOf<AccountRemoved, RejudgingCancelled, BalloonDelivered, ScoreboardFrozen, FreezeCancelled,
                       ScoreboardThawed, ContestFinalized, PasswordReset, ReloadRequested, ClockTicked, BackupMade,
                       BackupRestored> auto&) {}};
    std::visit(notify, logged.event);
}

void ContestService::record(const std::string& actor, const Events& events) {
    if (events.empty()) return;
    state_.check(events, now_);
    std::vector<LoggedEvent> batch;
    for (const Event& event : events) batch.push_back({event, now_, actor});
    write_to_store([&] { event_store_.append(batch); });
    for (const LoggedEvent& logged : batch) apply(logged);
}

void ContestService::apply_config(const ContestConfig& config, LoadedProblems problems,
                                  const std::vector<ContestLanguage>& languages) {
    std::vector<ContestProblem> contest_problems;
    contest_problems.reserve(problems.size());
    for (const ProblemConfig& problem_config : config.problems)
        contest_problems.push_back(problems.at(problem_config.problem.id)->info);
    std::vector<Event> events = config_change_events(state_, config, contest_problems, now_);
    if (languages != state_.languages) events.emplace_back(LanguagesChanged{languages});
    record({}, events);
    problems_ = std::move(problems);
    std::erase_if(sample_runs_, [&](const auto& one) { return !problems_.contains(one.second.request.problem); });
    set_alert("orphans", describe_orphaned_submissions(state_));
    recorded_contest_ = config.recorded;
    submissions_per_minute_ = config.submissions_per_minute;
    submission_limit_ = RateLimit(submissions_per_minute_);
    ++public_version_;
    ++version_;
}

void ContestService::replace_problem(const std::shared_ptr<const LoadedProblem>& set) {
    problems_.at(set->info.id) = set;
    ++version_;
}

void ContestService::require_submission_rate(const std::string& team) {
    if (!submission_limit_.try_acquire(team))
        throw ContestError(ErrorKind::rate_limited,
                           fmt::format("a team may submit {} times a minute; wait a little", submissions_per_minute_));
}

std::size_t ContestService::submit(const Viewer& viewer, SubmissionRequest request) {
    const SubmissionReceived event = decide_submission(state_, viewer, request, now_);
    if (database_error_)
        throw ContestError(ErrorKind::unavailable,
                           "the server cannot store submissions, so this was not taken; tell the jury");
    if (const Submission* first = find_repeated_submission(state_, event, now_)) {
        const std::size_t id = first->id;
        const std::string& key = event.key;
        if (key.empty() || state_.submission_keys.contains({viewer.team, key})) return id;
        // This reply may be lost too, and the client may then try again after the window.
        require_submission_rate(viewer.team);
        record(viewer.username, {SubmissionRepeated{id, key}});
        return id;
    }

    require_code_limit(problems_.at(request.problem)->prepared.problem, request.files);
    const auto is_waiting = [&](std::size_t id) {
        return !state_.submission(id).result && state_.submission(id).problem == request.problem;
    };
    if (std::ranges::count_if(state_.teams.at(viewer.team).submissions, is_waiting) >=
        std::int64_t{2} * submissions_per_minute_)
        throw ContestError(
            ErrorKind::rate_limited,
            "too many of your submissions to this problem are waiting; send this when some have been judged");
    require_submission_rate(viewer.team);
    state_.check({event}, now_);
    const LoggedEvent logged{event, now_, viewer.username};
    write_to_store([&] { event_store_.append_submission(logged, state_.next_submission_id(), request.files); });
    apply(logged);
    return state_.submissions.back().id;
}

void ContestService::start_sample_run(const Viewer& viewer, SubmissionRequest request) {
    decide_submission(state_, viewer, request, now_);
    require_code_limit(problems_.at(request.problem)->prepared.problem, request.files);
    if (state_.paused_problems.contains(request.problem))
        throw ContestError(ErrorKind::forbidden, "the jury has paused this problem; you can still submit");
    if (sample_count(problems_.at(request.problem)->prepared.problem) == 0)
        throw ContestError(ErrorKind::invalid, "this problem has no samples to try it on");
    const SampleRun* earlier = latest_sample_run(viewer.team);
    if ((earlier != nullptr && !earlier->report) || !submission_limit_.try_acquire(viewer.team + " tries"))
        throw ContestError(ErrorKind::rate_limited,
                           "your last try is still running, or there were too many; wait a little");
    sample_runs_[viewer.team] = {std::move(request), std::nullopt, ++sample_run_count_};
    queue_.add({viewer.team, 0, sample_run_count_, JobKind::sample_run});
    notify_team(viewer.team);
}

std::size_t ContestService::post_clarification(const Viewer& viewer, const Json& clarification) {
    const ClarificationPosted event = decide_clarification(state_, viewer, clarification, now_);
    if (const Clarification* first = find_repeated_clarification(state_, event, now_)) return first->id;
    if (!viewer.is_jury() && !clarification_limit_.try_acquire(viewer.team))
        throw ContestError(ErrorKind::rate_limited, "a team may ask 10 questions a minute");
    record(viewer.username, {event});
    return state_.clarifications.back().id;
}

bool ContestService::awaits_sample_run(const QueueEntry& queue_entry) const {
    const SampleRun* latest = latest_sample_run(queue_entry.team_id);
    return queue_entry.submission == 0 && latest != nullptr && !latest->report && latest->number == queue_entry.round;
}

FairQueue::Readiness ContestService::check_readiness(const QueueEntry& queue_entry, const CanJudge& can_judge) const {
    using enum FairQueue::Readiness;
    if (awaits_sample_run(queue_entry)) {
        const SubmissionRequest& request = sample_runs_.at(queue_entry.team_id).request;
        return can_judge(queue_entry, request.language, *problems_.at(request.problem)) ? ready : held;
    }
    if (queue_entry.submission == 0 || !state_.is_awaiting_result(queue_entry.submission, queue_entry.round))
        return stale;
    const Submission& submission = state_.submission(queue_entry.submission);
    const auto set = problems_.find(submission.problem);
    const bool is_open = set != problems_.end() && !state_.paused_problems.contains(submission.problem);
    return is_open && can_judge(queue_entry, submission.language, *set->second) ? ready : held;
}

std::optional<Job> ContestService::take_job(const CanJudge& can_judge) {
    const auto queue_entry = queue_.take([&](const QueueEntry& entry) { return check_readiness(entry, can_judge); });
    if (!queue_entry) return std::nullopt;
    SubmissionRequest request;
    if (queue_entry->submission == 0) {
        request = sample_runs_.at(queue_entry->team_id).request;
    } else {
        const Submission& submission = state_.submission(queue_entry->submission);
        request = {submission.problem, submission.language, submission.entry_point,
                   event_store_.read_sources(submission.id)};
    }
    in_progress_.push_back(*queue_entry);
    ++version_;
    return Job{*queue_entry,
               problems_.at(request.problem),
               {request.files.front().name, request.files, request.language, request.entry_point}};
}

void ContestService::requeue(const QueueEntry& queue_entry) {
    if (std::erase(in_progress_, queue_entry) > 0) queue_.put_back(queue_entry);
    ++version_;
}

void ContestService::report_result(const QueueEntry& queue_entry, const JudgeReport& report) {
    if (awaits_sample_run(queue_entry)) {
        SampleRun& finished = sample_runs_.at(queue_entry.team_id);
        finished = {{finished.request.problem}, report};
        notify_team(queue_entry.team_id);
    } else if (queue_entry.submission != 0 && state_.is_awaiting_result(queue_entry.submission, queue_entry.round)) {
        const LoggedEvent logged{SubmissionJudged{queue_entry.submission, report.result}, now_};
        write_to_store([&] { event_store_.append_result(logged, report.details()); });
        apply(logged);
    }
    if (std::erase(in_progress_, queue_entry) > 0) queue_.finish(queue_entry);
    ++version_;
}

}  // namespace xorjudge::contest
