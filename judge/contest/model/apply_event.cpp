// What each event does to a contest's state, and what it needs to find there.
#include <algorithm>
#include <functional>
#include <stdexcept>

#include "contest/model/state.hpp"

namespace xorjudge::contest {
namespace {

template <class Item>
void set_membership(std::set<Item>& set, Item item, bool is_member) {
    set.erase(item);
    if (is_member) set.insert(std::move(item));
}

void change_settings(Rules& rules, const SettingsChanged& change) {
    for_each_setting([](const auto& changed, auto& value) { value = changed.value_or(value); }, change, rules);
}

// Looks up everything that the state and the feed look up for this event. A failed lookup throws.
void check_references(const ContestState& state, const Event& checked_event) {
    const auto require_team = [&](const std::string& id) {
        if (!state.teams.contains(id)) throw std::out_of_range("there is no team " + id);
    };
    const Overloaded check{
        [&](const StudentRecordEvent auto& event) { require_team(event.team); },
        [&](const OneOf<SubmissionReceived, VirtualContestStarted, TeamDisqualified, TeamExtended, PrintRequested> auto&
                event) { require_team(event.team); },
        [&](const TimeLimitFitted& event) {
            if (state.find_problem(event.problem) == nullptr)
                throw std::out_of_range("there is no problem " + event.problem);
        },
        [&](const TeamRemoved& event) {
            if (!state.teams.at(event.team).submissions.empty()) throw std::out_of_range("the team has submissions");
        },
        [&](const OneOf<SubmissionRepeated, SubmissionJudged, SubmissionIgnored> auto& event) {
            state.submission(event.submission);
        },
        [&](const OneOf<RejudgingStarted, RejudgingApplied, RejudgingCancelled, SubmissionsMarkedLate> auto& event) {
            for (const std::size_t id : event.submissions) state.submission(id);
        },
        [&](const PrintStatusChanged& event) {
            if (event.job == 0 || event.job > state.print_jobs.size()) throw std::out_of_range("no such print job");
        },
        [&](const ClarificationPosted& event) {
            if (event.reply_to) state.clarification(*event.reply_to);
        },
        [](const OneOf<SettingsChanged, ProblemsChanged, LanguagesChanged, TeamUpdated, AccountUpdated, AccountRemoved,
                       ProblemPaused, BalloonDelivered, ScoreboardFrozen, FreezeCancelled, ScoreboardThawed,
                       ContestFinalized, PasswordReset, ReloadRequested, ClockTicked, BackupMade, BackupRestored,
                       SignUpChanged, SignUpRequested, SignUpDecided> auto&) {}};
    std::visit(check, checked_event);
}

}  // namespace

// Applies one event to the state.
struct EventApplier {
    ContestState& state;
    Time time;
    bool is_from_config;  // No user caused the event.

    void operator()(const SettingsChanged& event) {
        if (is_from_config && !state.config_settings) state.config_settings.emplace();
        if (is_from_config) change_settings(*state.config_settings, event);
        if (event.start && *event.start != state.rules.start) {
            state.thawed_ = state.finalized_ = std::nullopt;
            state.froze_at_.reset();
        }
        change_settings(state.rules, event);
        if (state.rules.is_course() && !state.rules.start) state.rules.start = state.created_at;
        if (event.start || event.duration || event.freeze_duration) schedule_freeze(true);
        if (state.phases_at(time).ended) return;
        for (auto& [id, team] : state.teams) team.was_added_after_end = false;
    }
    void operator()(const ProblemsChanged& event) {
        std::ranges::move(state.problems, std::back_inserter(state.removed_problems));
        state.problems = event.problems;
        std::erase_if(state.removed_problems,
                      [&](const ContestProblem& problem) { return state.find_problem(problem.id) != nullptr; });
        state.course_times_.clear();
        for (const ContestProblem& problem : state.problems) {
            if (const auto opens = problem.assignment.opens) state.course_times_.push_back(*opens);
            if (const auto due = problem.assignment.due) state.course_times_.push_back(*due + Millis(1));
        }
        std::ranges::sort(state.course_times_);
    }
    void operator()(const TimeLimitFitted& event) {
        ContestProblem& problem = *std::ranges::find(state.problems, event.problem, &ContestProblem::id);
        problem.time_limit = event.time_limit;
        problem.fit = event.fit;
    }
    void operator()(const LanguagesChanged& event) { state.languages = event.languages; }
    void operator()(const TeamUpdated& event) {
        const bool is_new = !state.teams.contains(event.team.id);
        Team& team = state.teams[event.team.id];
        static_cast<TeamInfo&>(team) = event.team;
        team.is_hidden = event.is_hidden;
        if (is_from_config) team.as_in_config = event.team;
        if (is_new) team.was_added_after_end = state.phases_at(time).ended && !state.submissions.empty();
    }
    void operator()(const TeamRemoved& event) { state.teams.erase(event.team); }
    void operator()(const AccountUpdated& event) {
        Account& account = state.accounts[event.account.username] = event.account;
        account.from_config = is_from_config;
        state.removed_by_jury.erase(account.username);
    }
    void operator()(const AccountRemoved& event) {
        auto removed = state.accounts.extract(event.username);
        state.removed_by_jury.erase(event.username);
        if (removed && removed.mapped().from_config && !is_from_config)
            state.removed_by_jury.insert(std::move(removed));
    }

    void operator()(const SubmissionReceived& event) {
        const std::size_t id = state.next_submission_id();
        state.teams.at(event.team).submissions.push_back(id);
        state.submissions.push_back({.id = id,
                                     .team = event.team,
                                     .problem = event.problem,
                                     .language = event.language,
                                     .entry_point = event.entry_point,
                                     .time = time,
                                     .digest = event.digest,
                                     .keys = event.key.empty() ? Strings{} : Strings{event.key}});
    }
    void operator()(const SubmissionRepeated& event) {
        edit(event.submission, [&](Submission& repeated) { repeated.keys.push_back(event.key); });
    }
    void operator()(const SubmissionJudged& event) {
        if (!state.is_awaiting_result(event.submission, event.result.round)) return;
        JudgingResult result = event.result;
        result.ended = time;
        edit(event.submission, [&](Submission& judged) {
            judged.awaits_result = false;
            // A second result is only a proposal until the jury applies the rejudging.
            if (judged.result) {
                judged.proposed = std::make_shared<const JudgingResult>(std::move(result));
            } else {
                judged.result = std::move(result);
            }
        });
    }
    void operator()(const ClarificationPosted& event) {
        const std::size_t next_id = state.clarifications.empty() ? 1 : state.clarifications.back().id + 1;
        state.clarifications.push_back({event, std::max(next_id, state.min_new_id_), time});
    }
    void operator()(const VirtualContestStarted& event) { state.teams.at(event.team).virtual_start = time; }

    void operator()(const RejudgingStarted& event) {
        state.rejudging = event.submissions;
        for (const std::size_t id : event.submissions) {
            edit(id, [](Submission& rejudged) {
                rejudged.proposed.reset();
                rejudged.awaits_result = true;
                ++rejudged.round;
            });
        }
    }
    void operator()(const RejudgingApplied& event) { close_rejudging(event.submissions, true); }
    void operator()(const RejudgingCancelled& event) { close_rejudging(event.submissions, false); }
    void operator()(const SubmissionsMarkedLate& event) {
        for (const std::size_t id : event.submissions) edit(id, [&](Submission& sent) { sent.is_late = event.on; });
    }
    void operator()(const SubmissionIgnored& event) {
        edit(event.submission, [&](Submission& ignored) { ignored.is_ignored = event.on; });
    }
    void operator()(const TeamDisqualified& event) { state.teams.at(event.team).is_disqualified = event.on; }
    void operator()(const ProblemPaused& event) { set_membership(state.paused_problems, event.problem, event.on); }
    void operator()(const BalloonDelivered& event) {
        set_membership(state.delivered_balloons, {event.team, event.problem}, event.on);
    }
    void operator()(const TeamExtended& event) { state.teams.at(event.team).extension = event.extension; }
    void operator()(const SignUpChanged& event) { state.sign_up = event.settings; }
    void operator()(const SignUpRequested& event) { state.waiting_sign_ups.push_back(event); }
    void operator()(const SignUpDecided& event) {
        std::erase_if(state.waiting_sign_ups, [&](const auto& waiting) { return waiting.username == event.username; });
    }
    void operator()(const PrintRequested& event) {
        state.print_jobs.push_back({.id = state.print_jobs.size() + 1,
                                    .team = event.team,
                                    .filename = event.filename,
                                    .pages = event.pages,
                                    .time = time});
    }
    void operator()(const PrintStatusChanged& event) {
        PrintJob& job = state.print_jobs.at(event.job - 1);
        job.status = event.status;
        job.error = event.error;
    }
    void operator()(const HintRevealed& event) { record_for(event).hints_seen = event.count; }
    void operator()(const EditorialRead& event) {
        record_for(event).editorial_read_at = time;
        record_for(event).has_given_up = event.gives_up;
    }
    void operator()(const DueTimeExtended& event) {
        for (const std::string& problem : event.problems)
            state.teams.at(event.team).records[problem].extended_due = event.due;
    }
    void operator()(const MarkOverridden& event) { record_for(event).overridden_mark = event.mark; }
    void operator()(const CommentWritten& event) { record_for(event).comment = event.text; }
    void operator()(const ScoreboardFrozen&) { state.rules.freezes_at = state.froze_at_ = state.contest_time(time); }
    void operator()(const FreezeCancelled&) {
        state.froze_at_.reset();
        schedule_freeze(false);
    }
    void operator()(const ScoreboardThawed&) { state.thawed_ = time; }
    void operator()(const ContestFinalized&) { state.finalized_ = time; }
    void operator()(const BackupRestored& event) {
        state.min_new_id_ = event.min_id;
        state.restored_at = time;
    }
    void operator()(const OneOf<PasswordReset, ReloadRequested, ClockTicked, BackupMade> auto&) {}

    StudentRecord& record_for(const auto& event) { return state.teams.at(event.team).records[event.problem]; }

    void edit(std::size_t id, const std::function<void(Submission&)>& change) {
        Submission changed = state.submission(id);
        change(changed);
        state.submissions.replace(std::move(changed));
    }

    void close_rejudging(const SubmissionIds& ids, bool applies_results) {
        state.rejudging.clear();
        for (const std::size_t id : ids) {
            edit(id, [&](Submission& rejudged) {
                if (applies_results && rejudged.proposed) rejudged.result = *rejudged.proposed;
                rejudged.proposed.reset();
                rejudged.awaits_result = !rejudged.result;
            });
        }
    }

    // Works out when the scoreboard freezes. A freeze never begins in the past, because the public has already seen the
    // verdicts since then. If the planned time has passed, the freeze begins now or not at all.
    void schedule_freeze(bool may_begin_now) {
        Rules& rules = state.rules;
        rules.freezes_at = state.froze_at_ ? std::optional(std::min(*state.froze_at_, rules.duration)) : std::nullopt;
        if (state.froze_at_ || !rules.freeze_duration) return;
        const Millis planned = std::max(rules.duration - *rules.freeze_duration, Millis::zero());
        const Millis elapsed = state.contest_time(time);
        if (planned >= elapsed || (may_begin_now && state.submissions.empty())) {
            rules.freezes_at = planned;
        } else if (may_begin_now && elapsed + Millis(1) < rules.duration) {
            rules.freezes_at = elapsed;
        }
    }
};

void ContestState::apply(const LoggedEvent& logged) {
    if (event_count++ == 0) created_at = logged.time;
    last_event_at = logged.time;
    if (phases_at(logged.time).frozen) froze_at_ = rules.freezes_at;
    std::visit(EventApplier{*this, logged.time, logged.actor.empty()}, logged.event);
}

ContestState ContestState::after(const Events& events, Time now) const {
    ContestState changed = *this;
    for (const Event& event : events) {
        check_references(changed, event);
        changed.apply({event, now});
    }
    return changed;
}

void ContestState::check(const Events& events, Time now) const {
    // Nearly all events come alone, and copying the state for each of them would be too slow.
    if (events.size() == 1) return check_references(*this, events.front());
    after(events, now);
}

}  // namespace xorjudge::contest
