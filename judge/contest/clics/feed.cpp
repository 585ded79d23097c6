#include "contest/clics/feed.hpp"

#include <fmt/core.h>

#include "base/yaml.hpp"
#include "contest/clics/objects.hpp"

namespace xorjudge::contest {
namespace {

Feed::Text text_of(const Json& object) {
    if (object.is_null()) return nullptr;
    std::string text = dumped(object);
    text.shrink_to_fit();
    return std::make_shared<const std::string>(std::move(text));
}

}  // namespace

void Feed::publish(const std::string& type, const std::string& id, Versions versions) {
    auto& [name, collection] = *collections_.try_emplace(type).first;
    const auto [place, is_new] = collection.places.try_emplace(id, collection.objects.size());
    if (is_new) collection.objects.emplace_back(id, Versions{});
    Versions& known = collection.objects[place->second].second;
    Event event{&name, id};
    if (versions.team.empty()) versions.team = known.team;
    for (std::size_t i = 0; i < versions.texts.size(); ++i) {
        const Text& before = known.texts[i];
        Text& now = versions.texts[i];
        event.is_news[i] = before && now ? *before != *now : before != now;
        if (!event.is_news[i]) now = before;
        if (event.is_news[i] && i < changes_.size()) changes_[i] = {changes_[i].count + 1, now_};
    }
    event.versions = known = std::move(versions);
    if (!is_closed_ && event.is_news != std::array<bool, 3>{}) events_.push_back(std::move(event));
}

void Feed::publish_to_all(const std::string& type, const Json& object) {
    const Text text = text_of(object);
    publish(type, type == "contest" ? "" : text_member(object, "id"), {{text, text, text}});
}

void Feed::keep_only(const std::string& type, const std::set<std::string>& ids) {
    for (const auto& [id, versions] : collections_[type].objects) {
        if (!ids.contains(id)) publish(type, id, {});
    }
}

void Feed::publish_team(const History& history, const Team& team) {
    if (!team.organization.empty()) publish_to_all("organizations", organization_object(team.organization));
    publish_to_all("teams", team_object(team));
    for (const std::size_t id : team.submissions) publish_submission(history, history.submission(id));
}

void Feed::publish_account(const Account& account) {
    const Text text = text_of(account_object(account));
    publish("accounts", account.id, {{text, nullptr, account.team.empty() ? nullptr : text}, account.team});
}

void Feed::publish_submission(const History& history, const Submission& submission) {
    // A reader of the feed would count a late one, since its time now lies within the contest.
    const Sight inside = submission.is_late ? Sight::nothing : sight_of(history, submission, the_jury());
    const Sight outside = sight_of(history, submission, {});
    const Json judgement = submission.result ? judgement_object(history, submission) : Json();
    const Json event = submission.result && is_scoring_ ? scoring_judgement_event(history, submission) : judgement;
    const Text ruling = inside == Sight::verdict ? text_of(event) : nullptr;
    const Text whole = inside != Sight::nothing ? text_of(submission_object(history, submission, true)) : nullptr;
    const Text outline = outside != Sight::nothing ? text_of(submission_object(history, submission, false)) : nullptr;

    // Nothing may refer to what is not there: a judgement goes before its submission does, and comes after it.
    const std::string id = text_member(judgement, "id");
    const std::string earlier = std::exchange(judgement_ids_[std::to_string(submission.id)], id);
    const Versions rulings{{ruling, outside == Sight::verdict ? ruling : nullptr, ruling},
                           submission.team,
                           event != judgement ? text_of(judgement) : nullptr};
    if (!earlier.empty() && earlier != id) publish("judgements", earlier, {});
    const bool is_withdrawn =
        earlier == id && !id.empty() && !outline && object("submissions", std::to_string(submission.id), the_jury());
    if (is_withdrawn) publish("judgements", id, rulings);
    publish("submissions", std::to_string(submission.id), {{whole, outline, whole}, submission.team});
    if (!id.empty()) publish("judgements", id, rulings);
}

// A result can change the totals in the team's later judgements on the same problem.
void Feed::publish_with_later_submissions(const History& history, const Submission& submission) {
    publish_submission(history, submission);
    if (!is_scoring_) return;
    for (const std::size_t id : history.teams.at(submission.team).submissions) {
        if (id > submission.id && history.submission(id).task == submission.task)
            publish_submission(history, history.submission(id));
    }
}

void Feed::publish_clarification(const History& history, const Clarification& clarification) {
    std::string team = clarification.from.empty() ? clarification.to : clarification.from;
    if (team.empty() && clarification.reply_to > 0) team = history.clarification(clarification.reply_to).from;
    const auto text = [&](const Viewer& viewer) {
        return text_of(clarification_object(history, clarification, viewer, now_));
    };
    publish("clarifications", std::to_string(clarification.id),
            {{text(the_jury()), text({}), text({Role::team, {}, team})}, team});
}

void Feed::publish_contest(const History& history) {
    publish_to_all("contest", contest_object(history.rules));
    const Json state = state_object(history.rules, phases_);
    Json open_state = state;
    if (!is_closed_) open_state["end_of_updates"] = nullptr;
    publish_to_all("state", open_state);
    for (const Json& type : judgement_type_objects()) publish_to_all("judgement-types", type);

    // A language that is no longer offered stays for as long as a submission is in it.
    std::set<std::string> languages;
    for (const Tongue& language : history.languages) {
        publish_to_all("languages", language_object(language));
        languages.insert(language.id);
    }
    std::set<std::string> tasks;
    for (const Task& task : history.tasks) {
        const Text text = text_of(problem_object(history, task));
        const Text shown = sees_tasks(history, {}, now_) ? text : nullptr;
        publish("problems", task.id, {{text, shown, shown}});
        tasks.insert(task.id);
    }
    for (const Submission& submission : history.submissions) {
        publish_submission(history, submission);
        languages.insert(submission.language);
    }
    for (const Clarification& clarification : history.clarifications) publish_clarification(history, clarification);
    keep_only("problems", tasks);
    keep_only("languages", languages);

    std::set<std::string> awards;
    for (const Json& award : phases_.finalized ? award_objects(sheet_of(history, true, now_)) : std::vector<Json>{}) {
        const Text text = text_of(award);
        const Text shown = phases_.is_frozen() ? nullptr : text;
        publish("awards", *awards.insert(text_member(award, "id")).first, {{text, shown, shown}});
    }
    keep_only("awards", awards);
    publish_to_all("state", state);
    is_closed_ = !state.at("end_of_updates").is_null();
}

void Feed::note(const History& history, const Entry& entry) {
    now_ = entry.time;
    began_ = std::max(history.created, history.restored);
    is_scoring_ = history.rules.scoring;
    const std::string& kind = entry.kind;
    const Json& data = entry.data;
    const bool is_new_phase = std::exchange(phases_, history.phases_at(now_)) != history.phases_at(now_);
    if (is_new_phase || kind == "settings" || kind == "problems" || kind == "languages") publish_contest(history);

    const auto publish_numbered = [&](const Json& id) {
        publish_with_later_submissions(history, history.submission(id.get<std::size_t>()));
    };
    if (kind == "submission") {
        publish_submission(history, history.submissions.back());
    } else if (kind == "result" || kind == "ignore") {
        publish_numbered(data.at("submission"));
    } else if (kind == "apply-rejudge" || kind == "late") {
        for (const Json& id : data.at("submissions")) publish_numbered(id);
    } else if (kind == "team" || kind == "disqualify") {
        publish_team(history, history.teams.at(data.at("team")));
    } else if (kind == "remove-team") {
        publish("teams", data.at("team"), {});
    } else if (kind == "account") {
        publish_account(history.accounts.at(data.at("username")));
    } else if (kind == "remove-account") {
        publish("accounts", data.at("id"), {});
    } else if (kind == "clarification") {
        publish_clarification(history, history.clarifications.back());
    }
}

std::vector<Feed::Text> Feed::objects(const std::string& type, const Viewer& viewer) const {
    std::vector<Text> found;
    const auto collection = collections_.find(type);
    if (collection == collections_.end()) return found;
    for (const auto& [id, versions] : collection->second.objects) {
        if (const Text text = versions.collected_for(viewer)) found.push_back(text);
    }
    return found;
}

Feed::Text Feed::object(const std::string& type, const std::string& id, const Viewer& viewer) const {
    const auto collection = collections_.find(type);
    if (collection == collections_.end()) return nullptr;
    const auto found = collection->second.places.find(id);
    if (found == collection->second.places.end()) return nullptr;
    const Versions& versions = collection->second.objects[found->second].second;
    return versions.collected_for(viewer);
}

Feed::Text Feed::judgement_of(const std::string& submission, const Viewer& viewer) const {
    const auto found = judgement_ids_.find(submission);
    return found != judgement_ids_.end() ? object("judgements", found->second, viewer) : nullptr;
}

std::string Feed::token_prefix(const Viewer& viewer) const {
    // Under IOI rules, the first release sent fewer events for the same log, so its tokens must not fit.
    return fmt::format("{:x}{}-{}-", stored(began_), is_scoring_ ? "s" : "",
                       viewer.is_jury()      ? "j"
                       : viewer.team.empty() ? "p"
                                             : "t" + viewer.team);
}

std::optional<Feed::Cursor> Feed::after(std::string_view token, const Viewer& viewer) const {
    const std::string prefix = token_prefix(viewer);
    const auto count = token.starts_with(prefix) ? parse_integer(token.substr(prefix.size())) : std::nullopt;
    Cursor cursor;
    for (; count && std::cmp_less(cursor.sent, *count) && cursor.place < events_.size(); ++cursor.place) {
        const Event& event = events_[cursor.place];
        cursor.sent += event.is_news[event.versions.index_for(viewer)] ? 1U : 0U;
    }
    return count && std::cmp_equal(cursor.sent, *count) ? std::optional(cursor) : std::nullopt;
}

std::string Feed::read(Cursor& cursor, const Viewer& viewer, std::size_t enough) const {
    const std::string prefix = token_prefix(viewer);
    std::string lines;
    for (; cursor.place < events_.size() && lines.size() < enough; ++cursor.place) {
        const Event& event = events_[cursor.place];
        const std::size_t index = event.versions.index_for(viewer);
        if (!event.is_news[index]) continue;
        const Text& text = event.versions.texts[index];
        lines += fmt::format(R"({{"type":"{}","id":{},"data":{},"token":"{}{}"}})"
                             "\n",
                             *event.type, event.id.empty() ? "null" : '"' + event.id + '"',
                             text ? std::string_view(*text) : "null", prefix, ++cursor.sent);
    }
    return lines;
}

}  // namespace xorjudge::contest
