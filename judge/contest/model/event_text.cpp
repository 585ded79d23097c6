#include "contest/model/event_text.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "contest/model/visibility.hpp"

namespace xorjudge::contest {
namespace {

// Gives the sentence for each kind of event.
struct EventDescriber {
    const ContestState& state;

    std::string operator()(const SettingsChanged& event) const {
        Strings parts;
        if (event.id) parts.push_back("the id to " + *event.id);
        if (event.name) parts.push_back("the name to " + in_quotes(*event.name));
        if (event.formal_name) parts.push_back("the formal name to " + in_quotes(*event.formal_name));
        if (event.zone) parts.push_back("the time zone to " + (event.zone->empty() ? "UTC" : *event.zone));
        if (const auto start = event.start)
            parts.push_back("the start to " + (*start ? format_readable_time(**start, state.rules.zone) : "none"));
        if (event.duration && !state.rules.is_course()) parts.push_back("the length to " + length(*event.duration));
        if (const auto freeze = event.freeze_duration)
            parts.push_back("the freeze to " + (*freeze ? "the last " + length(**freeze) : "none"));
        if (event.penalty) parts.push_back(fmt::format("the penalty to {} minutes", *event.penalty / Minutes(1)));
        if (event.ranking) parts.push_back(fmt::format("the rules to {}", (*event.ranking)->name));
        if (event.is_virtual) parts.push_back(fmt::format("virtual contests to {}", *event.is_virtual ? "on" : "off"));
        if (const auto medals = event.medals)
            parts.push_back(fmt::format("the medals to {} gold, {} silver and {} bronze", medals->gold, medals->silver,
                                        medals->bronze));
        if (event.medals && !event.medals->groups.empty())
            parts.back() += " in each of " + join(event.medals->groups, ", ");
        if (const auto& guests = event.guest_groups)
            parts.push_back("the guest groups to " + (guests->empty() ? "none" : join(*guests, ", ")));
        if (const auto is_on = event.has_leaderboard; is_on && state.rules.is_course())
            parts.push_back(fmt::format("the leaderboard to {}", *is_on ? "on" : "off"));
        if (const auto is_last = event.counts_last_submission; is_last && state.rules.is_course())
            parts.push_back(fmt::format("the submission that counts to the {}", *is_last ? "last" : "best"));
        return "Set " + join(parts, ", ") + ".";
    }
    std::string operator()(const ProblemsChanged& event) const {
        Strings problems;
        for (const ContestProblem& one : event.problems)
            problems.push_back(
                fmt::format("{} ({}, {})", one.label, one.id, describe(one.time_limit) + terms(one.assignment)));
        return "Loaded the problems " + join(problems, ", ") + ".";
    }
    std::string operator()(const TimeLimitFitted& event) const {
        const bool is_stated = event.time_limit == event.fit.stated_limit;
        return fmt::format("{} the time limit of {} {} {}.", is_stated ? "Set" : "Fitted", problem(event.problem),
                           is_stated ? "back to" : "to", describe(event.time_limit));
    }
    std::string operator()(const LanguagesChanged& event) const {
        Strings names;
        for (const ContestLanguage& language : event.languages) names.push_back(language.name);
        return "Offered the languages " + join(names, ", ") + ".";
    }
    std::string operator()(const TeamUpdated& event) const {
        const auto& [id, name, organization, groups, seat, identifiers] = event.team;
        return fmt::format("Listed {} {} as {}{}{}{}{}{}.", state.rules.team_noun(), id, in_quotes(name),
                           organization.empty() ? "" : " of " + organization,
                           groups.empty() ? "" : ", in " + join(groups, " and "),
                           seat.empty() ? "" : ", at seat " + seat,
                           identifiers.empty() ? "" : ", identified by " + join(identifiers, " and "),
                           event.is_hidden ? ", hidden from the scoreboard" : "");
    }
    std::string operator()(const TeamRemoved& event) const {
        return fmt::format("Removed {} {}.", state.rules.team_noun(), event.team);
    }
    std::string operator()(const AccountUpdated& event) const {
        return fmt::format("Listed the account {}, of type {}.", event.account.username, event.account.type);
    }
    std::string operator()(const AccountRemoved& event) const { return "Removed the account " + event.username + "."; }

    std::string operator()(const SubmissionReceived& event) const {
        return "Submitted to " + problem(event.problem) + ".";
    }
    std::string operator()(const SubmissionRepeated& event) const {
        return fmt::format("Sent submission {} again.", event.submission);
    }
    std::string operator()(const SubmissionJudged& event) const {
        return fmt::format("Judged submission {} as {}.", event.submission, to_string(event.result.verdict));
    }
    std::string operator()(const ClarificationPosted& event) const {
        const std::string recipient = event.to.empty() ? "everyone" : team(event.to);
        std::string action = event.reply_to ? "Answered " + recipient : "Wrote to " + recipient;
        if (!event.from.empty()) action = fmt::format("Asked {}", state.rules.jury_noun());
        if (!event.problem.empty()) action += " about " + problem(event.problem);
        return action + ": " + in_quotes(truncate_text(event.text, 200));
    }
    std::string operator()(const VirtualContestStarted& event) const {
        return "Started the virtual contest of " + team(event.team) + ".";
    }

    std::string operator()(const RejudgingStarted& event) const {
        return "Began to rejudge " + submissions(event.submissions) + ".";
    }
    std::string operator()(const RejudgingApplied& event) const {
        return "Applied the rejudging of " + submissions(event.submissions) + ".";
    }
    std::string operator()(const RejudgingCancelled& event) const {
        return "Cancelled the rejudging of " + submissions(event.submissions) + ".";
    }
    std::string operator()(const SubmissionsMarkedLate& event) const {
        return fmt::format("{} {}, sent between the end and an extension.", event.on ? "Left out" : "Counted",
                           submissions(event.submissions));
    }
    std::string operator()(const SubmissionIgnored& event) const {
        return fmt::format("{} submission {}.", event.on ? "Ignored" : "Stopped ignoring", event.submission);
    }
    std::string operator()(const TeamDisqualified& event) const {
        return fmt::format("{} {}.", event.on ? "Disqualified" : "Reinstated", team(event.team));
    }
    std::string operator()(const TeamExtended& event) const {
        return fmt::format("Set the extra time of {} to {}.", team(event.team), length(event.extension));
    }
    std::string operator()(const SignUpChanged& event) const {
        if (event.settings.mode == SignUpMode::closed) return "Closed the sign-up.";
        return event.settings.mode == SignUpMode::open ? "Opened the sign-up." : "Opened the sign-up, with approval.";
    }
    std::string operator()(const SignUpRequested& event) const {
        return "Asked to sign up as " + in_quotes(event.name) + ".";
    }
    std::string operator()(const SignUpDecided& event) const {
        return fmt::format("{} the sign-up of {}.", event.is_approved ? "Approved" : "Rejected", event.username);
    }
    std::string operator()(const PrintRequested& event) const {
        return fmt::format("Asked to print {} ({}).", in_quotes(event.filename), pluralize(event.pages, "page"));
    }
    std::string operator()(const PrintStatusChanged& event) const {
        return fmt::format("Marked print job {} as {}.", event.job,
                           print_status_names.at(static_cast<std::size_t>(event.status)));
    }
    std::string operator()(const ProblemPaused& event) const {
        return fmt::format("{} {}.", event.on ? "Paused" : "Resumed", problem(event.problem));
    }
    std::string operator()(const BalloonDelivered& event) const {
        return fmt::format("Marked the balloon of {} for {} as {}.", team(event.team), problem(event.problem),
                           event.on ? "delivered" : "not delivered");
    }
    std::string operator()(const HintRevealed& event) const {
        return fmt::format("Read hint {} of {}.", event.count, problem(event.problem));
    }
    std::string operator()(const EditorialRead& event) const {
        return "Read the editorial of " + problem(event.problem) + ".";
    }
    std::string operator()(const DueTimeExtended& event) const {
        Strings problems;
        for (const std::string& id : event.problems) problems.push_back(problem(id));
        const std::string subject = fmt::format("of {} for {}", team(event.team), join(problems, ", "));
        if (!event.due) return "Removed the extension " + subject + ".";
        return fmt::format("Extended the due time {} to {}.", subject, readable(*event.due));
    }
    std::string operator()(const MarkOverridden& event) const {
        const std::string mark = event.mark ? fmt::format("{}", *event.mark) : "what the submissions have earned";
        return fmt::format("Set the mark of {} for {} to {}.", team(event.team), problem(event.problem), mark);
    }
    std::string operator()(const CommentWritten& event) const {
        const std::string subject = fmt::format("to {} on {}", team(event.team), problem(event.problem));
        if (event.text.empty()) return "Removed the comment " + subject + ".";
        return "Wrote a comment " + subject + ": " + in_quotes(truncate_text(event.text, 200));
    }
    std::string operator()(const ScoreboardFrozen&) const { return "Froze the scoreboard."; }
    std::string operator()(const FreezeCancelled&) const { return "Unfroze the scoreboard before the end."; }
    std::string operator()(const ScoreboardThawed&) const { return "Unfroze the scoreboard."; }
    std::string operator()(const ContestFinalized&) const { return "Finalized the results."; }
    std::string operator()(const PasswordReset& event) const { return "Reset the password of " + event.username + "."; }
    std::string operator()(const ReloadRequested&) const { return "Asked to reload the contest's files."; }
    std::string operator()(const ClockTicked&) const { return "Began the next phase of the contest."; }
    std::string operator()(const BackupMade&) const { return "Made a backup."; }
    std::string operator()(const BackupRestored&) const { return "Continued from a backup."; }

    static std::string in_quotes(const std::string& text) { return "“" + text + "”"; }
    static std::string length(Millis duration) { return split(format_clics_duration(duration), '.').front(); }
    static std::string submissions(const SubmissionIds& ids) {
        return ids.size() == 1 ? fmt::format("submission {}", ids.front()) : pluralize(ids.size(), "submission");
    }
    std::string readable(Time time) const { return format_readable_time(time, state.rules.zone); }
    // What of a course's problem decides the marks.
    std::string terms(const Assignment& assignment) const {
        std::string text = assignment.points ? fmt::format(", {} points", *assignment.points) : "";
        if (!assignment.due) return text;
        return text + fmt::format(", due {}, late penalty {}", readable(*assignment.due),
                                  classroom::format_late_penalty(assignment.late_penalty));
    }
    std::string team(const std::string& id) const {
        const Team* found = state.find_team(id);
        return fmt::format("{} {}", state.rules.team_noun(),
                           found != nullptr ? in_quotes(distinct_name(state, *found)) : id);
    }
    std::string problem(const std::string& id) const {
        const ContestProblem* found = state.find_problem(id);
        return "problem " + (found != nullptr ? found->label : id);
    }
};

}  // namespace

std::string describe_event(const ContestState& state, const Event& event) {
    return std::visit(EventDescriber{state}, event);
}

}  // namespace xorjudge::contest
