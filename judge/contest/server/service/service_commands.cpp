// What teams and the jury ask of a live contest. The rules that need only the contest's state are in
// contest/model/commands.hpp. Those here also need the loaded problems, the rate limits or the database.
#include <fmt/core.h>

#include <algorithm>

#include "contest/model/course/course_commands.hpp"
#include "contest/model/preview.hpp"
#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {
namespace {

void require_code_limit(const Problem& problem, const Files& files) {
    const Bytes size = total_size(files);
    refuse_unless(is_output_only(problem) || size <= problem.limits.code, ErrorKind::too_large,
                  "your code has " + describe(size) + ", but this problem allows " + describe(problem.limits.code));
}

}  // namespace

void ContestService::require_rate(RateLimit& limit, const Viewer& viewer, const char* plural_noun) const {
    refuse_unless(limit.try_acquire(viewer.team, clocks_.steady()), ErrorKind::rate_limited,
                  fmt::format("a {} may send {} {} a minute; wait a moment", state_.rules.team_noun(),
                              limit.per_minute(), plural_noun));
}

std::size_t ContestService::submit(const Viewer& viewer, SubmissionRequest request) {
    const SubmissionReceived event = decide_submission(state_, viewer, request, now_);
    refuse_unless(!database_error_, ErrorKind::unavailable, "the server could not save your submission; tell the jury");
    if (const Submission* first = find_repeated_submission(state_, event, now_)) {
        const std::size_t id = first->id;
        if (event.key.empty() || is_one_of(event.key, first->keys)) return id;
        // This reply may be lost too. The client would then send the same key again, perhaps much later.
        require_rate(submission_limit_, viewer, "submissions");
        record(viewer.username, {SubmissionRepeated{id, event.key}});
        return id;
    }
    require_code_limit(problems_.at(event.problem)->prepared.problem, request.files);
    const auto used = count_capped_submissions(state_, state_.teams.at(viewer.team), event.problem, now_);
    if (const auto cap = config_.max_submissions; cap && used >= cap)
        throw ContestError(ErrorKind::forbidden,
                           fmt::format("a {} may make {} to a problem, and you have used them all",
                                       state_.rules.team_noun(), pluralize(*cap, "submission")));
    // A team may have as many submissions waiting on one problem as it may send in two minutes.
    const auto waiting = std::ranges::count_if(state_.teams.at(viewer.team).submissions, [&](std::size_t id) {
        return !state_.submission(id).result && state_.submission(id).problem == event.problem;
    });
    refuse_unless(waiting < std::int64_t{2} * submission_limit_.per_minute(), ErrorKind::rate_limited,
                  "too many of your submissions to this problem are waiting; submit again when some have been judged");
    require_rate(submission_limit_, viewer, "submissions");
    const std::size_t id = state_.next_submission_id();
    const auto store = [&](const auto& batch) { event_store_.append_submission(batch.front(), id, request.files); };
    record(viewer.username, {event}, store);
    return id;
}

std::size_t ContestService::post_clarification(const Viewer& viewer, const Json& request) {
    const ClarificationPosted event = decide_clarification(state_, viewer, request, now_);
    if (const Clarification* first = find_repeated_clarification(state_, event, now_)) return first->id;
    if (!viewer.is_jury()) require_rate(clarification_limit_, viewer, "questions");
    record(viewer.username, {event});
    return state_.clarifications.back().id;
}

void ContestService::start_sample_run(const Viewer& viewer, SubmissionRequest request) {
    decide_submission(state_, viewer, request, now_);  // A sample run must pass the same checks, but it is not logged.
    const Problem& package = problems_.at(request.problem)->prepared.problem;
    require_code_limit(package, request.files);
    forbid_unless(!state_.paused_problems.contains(request.problem),
                  "this problem is paused, but you can still submit");
    if (request.own_input) {
        refuse_unless(problems_.at(request.problem)->form.takes_own_input, ErrorKind::invalid,
                      "this problem's programs cannot run on an input of your own");
        refuse_unless(request.own_input->size() <= max_own_input_size, ErrorKind::too_large,
                      "your input may have at most " + describe(max_own_input_size));
    } else {
        refuse_unless(sample_count(package) > 0 && !is_output_only(package), ErrorKind::invalid,
                      "this problem has no samples to run your code on");
    }
    const SampleRun* earlier = sample_runs_.latest(viewer.team);
    refuse_unless(earlier == nullptr || earlier->report, ErrorKind::rate_limited, "your last sample run has not ended");
    require_rate(sample_run_limit_, viewer, "sample runs");
    queue_.add(sample_runs_.start(viewer.team, std::move(request)));
    notifier_.notify_team(viewer.team);
}

void ContestService::start_virtual_contest(const Viewer& viewer) {
    record(viewer.username, {decide_virtual_start(state_, viewer, now_)});
}

void ContestService::reveal_hint(const Viewer& viewer, const std::string& problem, std::size_t number) {
    const std::size_t total = problems_.at(visible_problem(state_, viewer, problem, now_).id)->help.hints.size();
    record(viewer.username, decide_hint(state_, viewer, problem, number, total, now_));
}

void ContestService::open_editorial(const Viewer& viewer, const std::string& problem) {
    const Events events = decide_editorial(state_, viewer, problem, now_);
    refuse_unless(problems_.at(problem)->help.has_editorial(), ErrorKind::not_found, "this problem has no editorial");
    record(viewer.username, events);
}

void ContestService::set_balloon(const Viewer& viewer, const Json& request) {
    forbid_unless(can_see_problems(state_, viewer, now_), "the contest has not started");
    record(viewer.username, {decide_balloon(state_, request)});
}

void ContestService::run_jury_action(const Viewer& viewer, const std::string& action, const Json& request) {
    decide_and_record(viewer.username, [&] {
        Events events = decide_jury_action(state_, action, request, now_);
        // A shorter contest may freeze the scoreboard at once, so the jury must first see what would happen.
        const bool shortens = action == "extend" && parse_duration(text_member(request, "by")) < Millis::zero();
        if (shortens && !request.contains("previewed_duration")) {
            const Strings effects = preview_events(state_, events, now_).effects;
            throw ContestError(ErrorKind::conflict, "this must be confirmed first. " + join(effects, " "));
        }
        return events;
    });
}

void ContestService::patch_contest(const Viewer& viewer, const Json& request) {
    refuse_unless(text_member(request, "id", true) == state_.rules.id, ErrorKind::conflict,
                  "the id is not that of this contest");
    if (!request.contains("start_time")) {
        const Time thaw = parse_time(text_member(request, "scoreboard_thaw_time", true));
        forbid_unless(thaw <= now_ && state_.phases_at(now_).ended,
                      "the scoreboard can be thawed only after the end, and only at once; send a time that has passed");
        return run_jury_action(viewer, "thaw", request);
    }
    const std::string text = text_member(request, "start_time");
    const auto is_too_soon = [&](std::optional<Time> start) {
        return start && *start < now_ + std::chrono::seconds(30);
    };
    forbid_unless(!is_too_soon(state_.rules.start) && (text.empty() || !is_too_soon(parse_time(text))),
                  "both the old and the new start must be at least 30 seconds from now");
    refuse_unless(member(request, "countdown_pause_time").is_null(), ErrorKind::invalid,
                  "the countdown cannot be paused; set only start_time to null");
    run_jury_action(viewer, "schedule", request);
}

void ContestService::request_reload(const Viewer& viewer) {
    record(viewer.username, {ReloadRequested{}});
    set_alert("reload", "Reloading the contest's files. Until that is done, judging continues with the old problems.");
    if (reload_requests_++ == 0) reload_requested_at_ = clocks_.steady();
}

}  // namespace xorjudge::contest
