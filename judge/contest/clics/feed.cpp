#include "contest/clics/feed.hpp"

#include <fmt/core.h>

#include "contest/clics/objects.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

Feed::Text feed_text(const Json& object) {
    if (object.is_null()) return nullptr;
    std::string text = dump_json(object);
    text.shrink_to_fit();
    return std::make_shared<const std::string>(std::move(text));
}

bool has_same_text(const Feed::Text& left, const Feed::Text& right) {
    return left && right ? *left == *right : left == right;
}

constexpr Time all_submissions = Time::min();
constexpr Time no_submissions = Time::max();

// The time of the first submission whose objects a change of phase may affect.
Time first_affected_time(const Phases& before, const Phases& after) {
    if (before.started != after.started) return all_submissions;
    if (before.frozen == after.frozen && before.thawed == after.thawed) return no_submissions;
    return std::min(before.frozen.value_or(no_submissions), after.frozen.value_or(no_submissions));
}

std::string feed_line(std::string_view type, const std::string& id, std::string_view data, const std::string& token) {
    return fmt::format(R"({{"type":"{}","id":{},"data":{},"token":"{}"}}{})", type,
                       id.empty() ? "null" : '"' + id + '"', data, token, '\n');
}

}  // namespace

void Feed::publish(const std::string& type, const std::string& id, Views views) {
    auto& [name, collection] = *collections_.try_emplace(type).first;
    const auto place = collection.index_by_id.find(id);
    const bool is_new = place == collection.index_by_id.end();
    const Views known = is_new ? Views{} : collection.objects[place->second]->views;
    Notification notification{&name, id};
    if (views.team.empty()) views.team = known.team;
    for (std::size_t i = 0; i < views.texts.size(); ++i) {
        const Text& before = known.texts[i];
        Text& text = views.texts[i];
        notification.has_changed[i] = !has_same_text(before, text);
        if (!notification.has_changed[i]) text = before;
        if (notification.has_changed[i] && i < changes_.size()) changes_[i] = {changes_[i].count + 1, now_};
    }
    const bool has_line = notification.has_changed != std::array<bool, 3>{};
    if (!has_line && !is_new && views.team == known.team && has_same_text(views.collection_text, known.collection_text))
        return;
    notification.views = std::move(views);
    const Notification& kept =
        (has_line && !is_closed_ ? notifications_ : without_line_).emplace_back(std::move(notification));
    if (is_new) {
        collection.index_by_id.emplace(kept.id, collection.objects.size());
        collection.objects.push_back(&kept);
    } else {
        collection.objects[place->second] = &kept;
    }
}

void Feed::publish_to_all(const std::string& type, const Json& object) {
    const Text text = feed_text(object);
    publish(type, type == "contest" ? "" : text_member(object, "id"), {{text, text, text}});
}

void Feed::keep_only(const std::string& type, const std::set<std::string>& ids) {
    for (const Notification* object : collections_[type].objects) {
        if (!ids.contains(object->id)) publish(type, object->id, {});
    }
}

void Feed::publish_team(const ContestState& state, const Team& team) {
    // In a course, a student sees no other student, and no organization or group.
    const auto publish_part = [&](const std::string& type, const Json& object, const Json& for_student) {
        if (!state.rules.is_course()) return publish_to_all(type, object);
        publish(type, text_member(object, "id"),
                {{feed_text(object), nullptr, feed_text(for_student)}, for_student.is_null() ? "" : team.id});
    };
    if (!team.organization.empty()) publish_part("organizations", clics_organization(team.organization), {});
    for (const std::string& group : team.groups) publish_part("groups", clics_group(group), {});
    publish_part("teams", clics_team(team), clics_team({{team.id, team.name}}));
    for (const std::size_t id : team.submissions) publish_submission(state, state.submission(id));
    if (is_ranked(team)) publish_awards(state);
}

void Feed::publish_submission(const ContestState& state, const Submission& submission, Changed changed) {
    using enum Visibility;
    // A late submission is hidden even from the jury's feed. Its time is now within the contest, so readers would count
    // it.
    const Visibility for_jury = submission.is_late ? hidden : submission_visibility(state, submission, jury_viewer());
    const Visibility for_public = submission_visibility(state, submission, {});
    const Json judgement = submission.result ? clics_judgement(state, submission) : Json();
    const Json cumulative = submission.result && shows_scores_ ? clics_cumulative_judgement(state, submission) : Json();
    const bool differs_in_feed = !cumulative.is_null() && cumulative != judgement;
    const Text text = for_jury == with_verdict ? feed_text(differs_in_feed ? cumulative : judgement) : nullptr;
    const Views judgement_views{.texts = {text, for_public == with_verdict ? text : nullptr, text},
                                .team = submission.team,
                                .collection_text = differs_in_feed ? feed_text(judgement) : nullptr};

    // A judgement must never refer to a submission that its reader does not have. So it is deleted before the
    // submission is, and it is added after the submission is.
    const std::string id = std::to_string(submission.id);
    const std::string judgement_id = text_member(judgement, "id");
    const std::string earlier_id = std::exchange(judgement_ids_[id], judgement_id);
    if (!earlier_id.empty() && earlier_id != judgement_id) {
        publish("judgements", earlier_id, {});  // A rejudging has replaced it.
    } else if (!earlier_id.empty() && for_public == hidden && object("submissions", id, jury_viewer())) {
        publish("judgements", earlier_id, judgement_views);  // Some readers may be about to lose the submission.
    }
    if (changed == Changed::anything) {
        const Text with_files = for_jury != hidden ? feed_text(clics_submission(state, submission, true)) : nullptr;
        const Text without_files =
            for_public != hidden ? feed_text(clics_submission(state, submission, false)) : nullptr;
        publish("submissions", id, {{with_files, without_files, with_files}, submission.team});
    }
    if (!judgement_id.empty()) publish("judgements", judgement_id, judgement_views);
}

// A result can change the totals in the team's later judgements on the same problem.
void Feed::publish_with_later_submissions(const ContestState& state, const Submission& submission, Changed changed) {
    publish_submission(state, submission, changed);
    if (!shows_scores_) return;
    for (const std::size_t id : state.teams.at(submission.team).submissions) {
        if (id > submission.id && state.submission(id).problem == submission.problem)
            publish_submission(state, state.submission(id), Changed::result);
    }
}

void Feed::publish_clarification(const ContestState& state, const Clarification& clarification) {
    std::string team = clarification.team();
    if (team.empty() && clarification.reply_to) team = state.clarification(*clarification.reply_to).from;
    const auto text = [&](const Viewer& viewer) {
        return feed_text(clics_clarification(state, clarification, viewer, now_));
    };
    publish("clarifications", std::to_string(clarification.id),
            {{text(jury_viewer()), text({}), text({Role::team, {}, team})}, team});
}

// Publishing every submission again is slow, so it is done only for a change that can affect them.
void Feed::publish_contest(const ContestState& state, Time submissions_since) {
    publish_to_all("contest", clics_contest(state.rules));
    const Json state_json = clics_state(state.rules, phases_);
    Json open_state = state_json;
    if (!is_closed_) open_state["end_of_updates"] = nullptr;
    publish_to_all("state", open_state);
    for (const Json& type : clics_judgement_types()) publish_to_all("judgement-types", type);

    // A language that is no longer offered stays for as long as a submission is in it.
    std::set<std::string> languages;
    for (const ContestLanguage& language : state.languages) {
        publish_to_all("languages", clics_language(language));
        languages.insert(language.id);
    }
    std::set<std::string> problems;
    for (const ContestProblem& problem : state.problems) {
        const Text text = feed_text(clics_problem(state, problem));
        const Text shown = can_see_problem(state, {}, problem, now_) ? text : nullptr;
        publish("problems", problem.id, {{text, shown, shown}});
        problems.insert(problem.id);
    }
    for (const Submission& submission : state.submissions) {
        if (submission.time >= submissions_since) publish_submission(state, submission);
        languages.insert(submission.language);
    }
    for (const Clarification& clarification : state.clarifications) publish_clarification(state, clarification);
    keep_only("problems", problems);
    keep_only("languages", languages);
    publish_awards(state);
    publish_to_all("state", state_json);
    is_closed_ = !state_json.at("end_of_updates").is_null();
}

void Feed::publish_awards(const ContestState& state) {
    std::set<std::string> awards;
    for (const Json& award :
         phases_.finalized ? clics_awards(scoreboard_input(state, true, now_)) : std::vector<Json>{}) {
        const Text text = feed_text(award);
        const Text shown = phases_.is_frozen() ? nullptr : text;
        publish("awards", *awards.insert(text_member(award, "id")).first, {{text, shown, shown}});
    }
    keep_only("awards", awards);
}

void Feed::on_event(const ContestState& state, const LoggedEvent& logged) {
    now_ = logged.time;
    log_started_at_ = std::max(state.created_at, state.restored_at);
    shows_scores_ = state.rules.ranking->shows_scores;
    const Phases before = std::exchange(phases_, state.phases_at(now_));
    // A change of the settings may affect any submission, and their lines must come in the order of their ids.
    const bool is_settings_change = std::holds_alternative<SettingsChanged>(logged.event);
    if (before != phases_)
        publish_contest(state, is_settings_change ? all_submissions : first_affected_time(before, phases_));

    const Overloaded publish_changes{
        [&](const SettingsChanged& event) {
            const bool affects_submissions =
                event.id || event.zone || event.start || event.duration || event.freeze_duration || event.ranking;
            publish_contest(state, affects_submissions ? all_submissions : no_submissions);
        },
        [&](const ProblemsChanged&) {
            std::set<std::string> ids;
            for (const ContestProblem& problem : state.problems) ids.insert(problem.id);
            // Only a problem that is added or removed affects a submission.
            publish_contest(state, std::exchange(problem_ids_, ids) != ids ? all_submissions : no_submissions);
        },
        [&](const OneOf<TimeLimitFitted, LanguagesChanged> auto&) { publish_contest(state, no_submissions); },
        [&](const TeamUpdated& event) { publish_team(state, state.teams.at(event.team.id)); },
        [&](const TeamDisqualified& event) { publish_team(state, state.teams.at(event.team)); },
        [&](const TeamRemoved& event) { publish("teams", event.team, {}); },
        [&](const AccountUpdated& event) {
            const Account& account = event.account;
            const Text text = feed_text(clics_account(account));
            publish("accounts", account.id, {{text, nullptr, account.team.empty() ? nullptr : text}, account.team});
        },
        [&](const AccountRemoved& event) { publish("accounts", event.id, {}); },
        [&](const SubmissionReceived&) { publish_submission(state, state.submissions.back()); },
        [&](const SubmissionJudged& event) {
            publish_with_later_submissions(state, state.submission(event.submission), Changed::result);
        },
        [&](const SubmissionIgnored& event) {
            publish_with_later_submissions(state, state.submission(event.submission), Changed::anything);
        },
        [&](const OneOf<RejudgingApplied, SubmissionsMarkedLate> auto& event) {
            for (const std::size_t id : event.submissions)
                publish_with_later_submissions(state, state.submission(id), Changed::anything);
        },
        [&](const ClarificationPosted&) { publish_clarification(state, state.clarifications.back()); },
        [](const StudentRecordEvent auto&) {},
        // These change no object, or only the phases.
        [](const OneOf<SubmissionRepeated, VirtualContestStarted, RejudgingStarted, RejudgingCancelled, ProblemPaused,
                       BalloonDelivered, ScoreboardFrozen, FreezeCancelled, ScoreboardThawed, ContestFinalized,
                       PasswordReset, ReloadRequested, ClockTicked, BackupMade, BackupRestored, TeamExtended,
                       SignUpChanged, SignUpRequested, SignUpDecided, PrintRequested, PrintStatusChanged> auto&) {}};
    std::visit(publish_changes, logged.event);
}

std::vector<Feed::Text> Feed::objects(const std::string& type, const Viewer& viewer) const {
    std::vector<Text> found;
    const auto collection = collections_.find(type);
    if (collection == collections_.end()) return found;
    for (const Notification* object : collection->second.objects) {
        if (const Text text = object->views.collection_text_for(viewer)) found.push_back(text);
    }
    return found;
}

Feed::Text Feed::object(const std::string& type, const std::string& id, const Viewer& viewer) const {
    const auto collection = collections_.find(type);
    if (collection == collections_.end()) return nullptr;
    const auto found = collection->second.index_by_id.find(id);
    if (found == collection->second.index_by_id.end()) return nullptr;
    return collection->second.objects[found->second]->views.collection_text_for(viewer);
}

Feed::Text Feed::find_judgement(const std::string& submission, const Viewer& viewer) const {
    const auto found = judgement_ids_.find(submission);
    return found != judgement_ids_.end() ? object("judgements", found->second, viewer) : nullptr;
}

std::string Feed::token_prefix(const Viewer& viewer) const {
    // With scores, the prefix has an "s". That rejects the tokens of the first release, whose feed had fewer lines for
    // such a contest.
    const std::string reader = viewer.is_jury() ? "j" : viewer.team.empty() ? "p" : "t" + viewer.team;
    return fmt::format("{:x}{}-{}-", to_stored(log_started_at_), shows_scores_ ? "s" : "", reader);
}

std::optional<Feed::Cursor> Feed::cursor_after(std::string_view token, const Viewer& viewer) const {
    const std::string prefix = token_prefix(viewer);
    if (!token.starts_with(prefix)) return std::nullopt;
    const Strings numbers = split(token.substr(prefix.size()), '.');
    const auto count = parse_integer(numbers.front());
    const auto runs = numbers.size() == 1 ? 0 : parse_integer(numbers.back());
    if (numbers.size() > 2 || runs.value_or(-1) < 0) return std::nullopt;
    Cursor cursor{.runs_sent = static_cast<std::size_t>(runs.value_or(0))};
    for (; count && std::cmp_less(cursor.sent, *count) && cursor.position < notifications_.size(); ++cursor.position) {
        const Notification& notification = notifications_[cursor.position];
        cursor.sent += notification.has_changed[notification.views.index_for(viewer)] ? 1U : 0U;
    }
    return count && std::cmp_equal(cursor.sent, *count) ? std::optional(cursor) : std::nullopt;
}

std::vector<Json> Feed::runs_of(const Json& judgement, const ReportReader& read_report) {
    const Strings submission_and_round = split(text_member(judgement, "id"), '-');
    return clics_runs(judgement,
                      read_report(std::stoul(submission_and_round.at(0)), std::stoi(submission_and_round.at(1))));
}

std::string Feed::remaining_runs(Cursor& cursor, const Viewer& viewer, const ReportReader& read_report) const {
    const std::optional<std::size_t> sent = std::exchange(cursor.runs_sent, std::nullopt);
    if (!sent || !viewer.is_jury() || !read_report || cursor.position == 0) return {};
    const Notification& notification = notifications_[cursor.position - 1];
    if (*notification.type != "judgements") return {};
    const Text& judgement = notification.views.texts[0];
    const std::vector<Json> runs =
        runs_of(judgement ? Json::parse(*judgement) : Json{{"id", notification.id}}, read_report);
    const std::string prefix = token_prefix(viewer);
    std::string lines;
    for (std::size_t i = *sent; i < runs.size(); ++i)
        lines += feed_line("runs", text_member(runs[i], "id"), judgement ? dump_json(runs[i]) : "null",
                           fmt::format("{}{}.{}", prefix, cursor.sent, i + 1));
    return lines;
}

std::string Feed::read(Cursor& cursor, const Viewer& viewer, std::size_t min_bytes,
                       const ReportReader& read_report) const {
    const std::string prefix = token_prefix(viewer);
    std::string lines = remaining_runs(cursor, viewer, read_report);
    while (cursor.position < notifications_.size() && lines.size() < min_bytes) {
        const Notification& notification = notifications_[cursor.position++];
        const std::size_t index = notification.views.index_for(viewer);
        if (!notification.has_changed[index]) continue;
        const Text& text = notification.views.texts[index];
        lines += feed_line(*notification.type, notification.id, text ? std::string_view(*text) : "null",
                           prefix + std::to_string(++cursor.sent));
        cursor.runs_sent = 0;
        lines += remaining_runs(cursor, viewer, read_report);
    }
    return lines;
}

}  // namespace xorjudge::contest
