// Each event's stored kind and keys are written once, in EventMapper, which both reads and writes them.
#include "contest/storage/event_format.hpp"

#include <algorithm>

#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

// Copies values between a struct and a JSON object, in the direction that `is_reading` gives. Each call operator maps
// one type of event, and returns its stored kind.
struct EventMapper {
    using Kind = const char*;

    Json& object;
    bool is_reading;

    Kind operator()(SettingsChanged& e) {
        optional_field("id", e.id);
        optional_field("name", e.name);
        optional_field("formal_name", e.formal_name);
        optional_field("zone", e.zone);
        optional_field("start", e.start);
        optional_field("duration", e.duration);
        optional_field("freeze", e.freeze_duration);
        optional_field("penalty", e.penalty);
        ranking_fields(e.ranking);
        optional_field("virtual", e.is_virtual);
        optional_field("medals", e.medals);
        optional_field("guests", e.guest_groups);
        optional_field("leaderboard", e.has_leaderboard);
        optional_field("counts_last", e.counts_last_submission);
        return "settings";
    }
    Kind operator()(ProblemsChanged& e) { return map("problems", "list", e.problems); }
    Kind operator()(TimeLimitFitted& e) {
        return map("fit", "problem", e.problem, "time_limit", e.time_limit, "fit", e.fit);
    }
    Kind operator()(LanguagesChanged& e) { return map("languages", "list", e.languages); }
    Kind operator()(TeamUpdated& e) {
        fields("team", e.team.id, "name", e.team.name, "organization", e.team.organization);
        field_unless_empty("groups", e.team.groups);
        field_unless_empty("seat", e.team.seat);
        field_unless_empty("identifiers", e.team.identifiers);
        return map("team", "hidden", e.is_hidden);
    }
    Kind operator()(TeamRemoved& e) { return map("remove-team", "team", e.team); }
    Kind operator()(AccountUpdated& e) {
        auto& [id, username, type, team, from_config] = e.account;
        return map("account", "id", id, "username", username, "type", type, "team", team);
    }
    Kind operator()(AccountRemoved& e) { return map("remove-account", "username", e.username, "id", e.id); }
    Kind operator()(SubmissionReceived& e) {
        fields("team", e.team, "problem", e.problem, "language", e.language, "entry_point", e.entry_point);
        field_unless_empty("digest", e.digest);
        field_unless_empty("key", e.key);
        return "submission";
    }
    Kind operator()(SubmissionRepeated& e) { return map("repeat", "submission", e.submission, "key", e.key); }
    Kind operator()(SubmissionJudged& e) {
        members(e.result);
        return map("result", "submission", e.submission);
    }
    Kind operator()(ClarificationPosted& e) {
        std::size_t reply_to = e.reply_to.value_or(0);
        fields("from", e.from, "to", e.to, "reply_to", reply_to, "problem", e.problem, "text", e.text);
        if (reply_to != 0) e.reply_to = reply_to;
        return "clarification";
    }
    Kind operator()(VirtualContestStarted& e) { return map("own-start", "team", e.team); }
    Kind operator()(RejudgingStarted& e) { return map("rejudge", "submissions", e.submissions); }
    Kind operator()(RejudgingApplied& e) { return map("apply-rejudge", "submissions", e.submissions); }
    Kind operator()(RejudgingCancelled& e) { return map("cancel-rejudge", "submissions", e.submissions); }
    Kind operator()(SubmissionsMarkedLate& e) { return map("late", "submissions", e.submissions, "on", e.on); }
    Kind operator()(SubmissionIgnored& e) { return map("ignore", "submission", e.submission, "on", e.on); }
    Kind operator()(TeamDisqualified& e) { return map("disqualify", "team", e.team, "on", e.on); }
    Kind operator()(TeamExtended& e) { return map("extend-team", "team", e.team, "extra", e.extension); }
    Kind operator()(SignUpChanged& e) {
        named_field("mode", e.settings.mode, sign_up_mode_names);
        return map("sign-up-mode", "key", e.settings.key);
    }
    Kind operator()(SignUpRequested& e) {
        return map("sign-up", "username", e.username, "name", e.name, "organization", e.organization);
    }
    Kind operator()(SignUpDecided& e) {
        return map("decide-sign-up", "username", e.username, "approved", e.is_approved);
    }
    Kind operator()(PrintRequested& e) {
        return map("print", "team", e.team, "filename", e.filename, "pages", e.pages);
    }
    Kind operator()(PrintStatusChanged& e) {
        named_field("status", e.status, print_status_names);
        return map("print-status", "job", e.job, "error", e.error);
    }
    Kind operator()(ProblemPaused& e) { return map("pause", "problem", e.problem, "on", e.on); }
    Kind operator()(BalloonDelivered& e) { return map("balloon", "team", e.team, "problem", e.problem, "on", e.on); }
    Kind operator()(HintRevealed& e) { return map("hint", "team", e.team, "problem", e.problem, "count", e.count); }
    Kind operator()(EditorialRead& e) {
        return map("editorial", "team", e.team, "problem", e.problem, "gave_up", e.gives_up);
    }
    Kind operator()(DueTimeExtended& e) {
        return map("extend-due", "team", e.team, "problems", e.problems, "due", e.due);
    }
    Kind operator()(MarkOverridden& e) { return map("mark", "team", e.team, "problem", e.problem, "mark", e.mark); }
    Kind operator()(CommentWritten& e) { return map("comment", "team", e.team, "problem", e.problem, "text", e.text); }
    Kind operator()(ScoreboardFrozen&) { return map("freeze"); }
    Kind operator()(FreezeCancelled&) { return map("unfreeze"); }
    Kind operator()(ScoreboardThawed&) { return map("thaw"); }
    Kind operator()(ContestFinalized&) { return map("finalize"); }
    Kind operator()(PasswordReset& e) { return map("password", "username", e.username); }
    Kind operator()(ReloadRequested&) { return map("reload"); }
    Kind operator()(ClockTicked&) { return map("clock"); }
    Kind operator()(BackupMade&) { return map("backup"); }
    Kind operator()(BackupRestored& e) { return map("restore", "least_id", e.min_id); }

    void members(ContestProblem& problem) {
        fields("id", problem.id, "label", problem.label, "name", problem.name, "color", problem.color, "rgb",
               problem.rgb);
        fields("time_limit", problem.time_limit, "cases", problem.test_case_count, "max_score", problem.max_score);
        fields("data", problem.data_digest, "layout", problem.subtasks_digest, "inferred",
               problem.is_time_limit_inferred);
        field_unless_empty("content", problem.content_digest);
        field_unless_empty("output_only", problem.is_output_only);
        optional_field("fit", problem.fit);
        field_unless_empty("course", problem.assignment);
    }
    void members(Assignment& assignment) {
        std::string penalty = classroom::format_late_penalty(assignment.late_penalty);
        fields("set", assignment.set, "opens", assignment.opens, "due", assignment.due, "late_penalty", penalty);
        fields("points", assignment.points, "hints", assignment.offers_hints, "editorial", assignment.offers_editorial);
        assignment.late_penalty = classroom::parse_late_penalty(penalty);
    }
    void members(ContestLanguage& language) {
        fields("id", language.id, "name", language.name, "extensions", language.extensions);
        field_unless_empty("extra_time", language.extra_time);
    }
    void members(Medals& medals) {
        fields("gold", medals.gold, "silver", medals.silver, "bronze", medals.bronze);
        field_unless_empty("groups", medals.groups);
    }
    void members(TimeLimitFit& fit) { fields("stated", fit.stated_limit, "inputs", fit.inputs_digest); }
    void members(ExtraTime& extra_time) {
        auto added = std::chrono::round<Millis>(extra_time.added);
        fields("factor", extra_time.factor, "added", added);
        extra_time.added = added;
    }
    void members(JudgingResult& result) {
        std::string verdict(to_string(result.verdict));
        fields("round", result.round, "verdict", verdict, "score", result.score, "subtasks", result.subtasks);
        fields("partial", result.is_partial, "began", result.started);
        fields("edition", result.problem_version, "layout", result.subtasks_digest);
        result.verdict = parse_verdict(verdict).value_or(Verdict::JE);
    }

    // "scoring" gives the scoreboard type. "ranking" is stored only for a ranking that its type does not identify.
    void ranking_fields(std::optional<const Ranking*>& ranking) {
        if (is_reading && object.contains("scoring"))
            ranking = &find_ranking(object.value("ranking", object.at("scoring").get<bool>() ? "score" : "pass-fail"));
        if (is_reading || !ranking) return;
        const Ranking& chosen = **ranking;
        object["scoring"] = chosen.shows_scores;
        if (scoreboard_type_name(chosen) == chosen.name) object["ranking"] = chosen.name;
    }

    // ---- How values are mapped

    Kind map(Kind kind, auto&... keys_and_values) {
        if constexpr (sizeof...(keys_and_values) > 0) fields(keys_and_values...);
        return kind;
    }
    // Takes a key, its value, the next key, and so on. Each key is required.
    void fields(const char* key, auto& value, auto&... rest) {
        convert(is_reading ? object.at(key) : object[key], value);
        if constexpr (sizeof...(rest) > 0) fields(rest...);
    }
    template <class Value>
    void field_unless_empty(const char* key, Value& value) {
        if (is_reading ? object.contains(key) : value != Value{}) fields(key, value);
    }
    // For an enum, which is stored as one of `names`.
    template <class Value>
    void named_field(const char* key, Value& value, const auto& names) {
        std::string name(names.at(static_cast<std::size_t>(value)));
        fields(key, name);
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) throw InternalError("this version of the judge does not know '" + name + "'");
        value = static_cast<Value>(found - names.begin());
    }
    template <class Value>
    void optional_field(const char* key, std::optional<Value>& value) {
        if (is_reading && object.contains(key)) value.emplace();
        if (value) fields(key, *value);
    }

    void convert(Json& json, auto& value) {
        if (is_reading) {
            json.get_to(value);
        } else {
            json = value;
        }
    }
    void convert(Json& json, Millis& value) {
        std::int64_t count = value.count();
        convert(json, count);
        value = Millis(count);
    }
    void convert(Json& json, Time& value) {
        Millis since_epoch = value.time_since_epoch();
        convert(json, since_epoch);
        value = Time(since_epoch);
    }
    template <class Value>
    void convert(Json& json, std::optional<Value>& value) {
        if (!json.is_null()) value.emplace();
        if (value) convert(json, *value);
    }
    void convert(Json& json, OneOf<TimeLimitFit, ExtraTime, Medals, Assignment> auto& value) {
        EventMapper{json, is_reading}.members(value);
    }
    template <OneOf<ContestProblem, ContestLanguage> Item>
    void convert(Json& json, std::vector<Item>& items) {
        if (is_reading) {
            items.resize(json.size());
        } else {
            json = Json::array();
        }
        for (std::size_t i = 0; i < items.size(); ++i) EventMapper{json[i], is_reading}.members(items[i]);
    }
};

template <class... Types>
std::map<std::string, Event> empty_events_by_kind(const std::variant<Types...>&) {
    return {{to_stored(Event(Types{})).kind, Types{}}...};
}

}  // namespace

StoredEvent to_stored(Event event) {
    StoredEvent stored{.data = Json::object()};
    stored.kind = std::visit(EventMapper{.object = stored.data, .is_reading = false}, event);
    return stored;
}

Event from_stored(StoredEvent stored) {
    static const std::map<std::string, Event> empty_events = empty_events_by_kind(Event());
    const auto found = empty_events.find(stored.kind);
    if (found == empty_events.end())
        throw InternalError("this version of the judge does not know it; use the version that wrote it");
    Event event = found->second;
    std::visit(EventMapper{.object = stored.data, .is_reading = true}, event);
    return event;
}

Json to_stored(JudgingResult result) {
    Json object;
    EventMapper{.object = object, .is_reading = false}.members(result);
    return object;
}

}  // namespace xorjudge::contest
