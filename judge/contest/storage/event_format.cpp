// Each event's stored kind and keys are written once, in EventMapper, which both reads and writes them.
#include "contest/storage/event_format.hpp"

#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

// Copies values between a struct and a JSON object, in the direction that `is_reading` gives. Each call operator maps
// one type of event, and returns its stored kind.
struct EventMapper {
    Json& object;
    bool is_reading;

    const char* operator()(SettingsChanged& event) {
        optional_field("id", event.id);
        optional_field("name", event.name);
        optional_field("formal_name", event.formal_name);
        optional_field("zone", event.zone);
        optional_field("start", event.start);
        optional_field("duration", event.duration);
        optional_field("freeze", event.freeze_duration);
        optional_field("penalty", event.penalty);
        ranking_fields(event.ranking);
        optional_field("virtual", event.is_virtual);
        return "settings";
    }
    const char* operator()(ProblemsChanged& event) { return map("problems", "list", event.problems); }
    const char* operator()(LanguagesChanged& event) { return map("languages", "list", event.languages); }
    const char* operator()(TeamUpdated& event) {
        fields("team", event.team.id, "name", event.team.name, "organization", event.team.organization);
        return map("team", "hidden", event.is_hidden);
    }
    const char* operator()(TeamRemoved& event) { return map("remove-team", "team", event.team); }
    const char* operator()(AccountUpdated& event) {
        Account& account = event.account;
        return map("account", "id", account.id, "username", account.username, "type", account.type, "team",
                   account.team);
    }
    const char* operator()(AccountRemoved& event) {
        return map("remove-account", "username", event.username, "id", event.id);
    }
    const char* operator()(SubmissionReceived& event) {
        fields("team", event.team, "problem", event.problem, "language", event.language, "entry_point",
               event.entry_point);
        field_unless_empty("digest", event.digest);
        field_unless_empty("key", event.key);
        return "submission";
    }
    const char* operator()(SubmissionRepeated& event) {
        return map("repeat", "submission", event.submission, "key", event.key);
    }
    const char* operator()(SubmissionJudged& event) {
        members(event.result);
        return map("result", "submission", event.submission);
    }
    const char* operator()(ClarificationPosted& event) {
        std::size_t reply_to = event.reply_to.value_or(0);
        fields("from", event.from, "to", event.to, "reply_to", reply_to, "problem", event.problem, "text", event.text);
        if (reply_to != 0) event.reply_to = reply_to;
        return "clarification";
    }
    const char* operator()(VirtualContestStarted& event) { return map("own-start", "team", event.team); }
    const char* operator()(RejudgingStarted& event) { return map("rejudge", "submissions", event.submissions); }
    const char* operator()(RejudgingApplied& event) { return map("apply-rejudge", "submissions", event.submissions); }
    const char* operator()(RejudgingCancelled& event) {
        return map("cancel-rejudge", "submissions", event.submissions);
    }
    const char* operator()(SubmissionsMarkedLate& event) {
        return map("late", "submissions", event.submissions, "on", event.on);
    }
    const char* operator()(SubmissionIgnored& event) {
        return map("ignore", "submission", event.submission, "on", event.on);
    }
    const char* operator()(TeamDisqualified& event) { return map("disqualify", "team", event.team, "on", event.on); }
    const char* operator()(ProblemPaused& event) { return map("pause", "problem", event.problem, "on", event.on); }
    const char* operator()(BalloonDelivered& event) {
        return map("balloon", "team", event.team, "problem", event.problem, "on", event.on);
    }
    const char* operator()(ScoreboardFrozen&) { return map("freeze"); }
    const char* operator()(FreezeCancelled&) { return map("unfreeze"); }
    const char* operator()(ScoreboardThawed&) { return map("thaw"); }
    const char* operator()(ContestFinalized&) { return map("finalize"); }
    const char* operator()(PasswordReset& event) { return map("password", "username", event.username); }
    const char* operator()(ReloadRequested&) { return map("reload"); }
    const char* operator()(ClockTicked&) { return map("clock"); }
    const char* operator()(BackupMade&) { return map("backup"); }
    const char* operator()(BackupRestored& event) { return map("restore", "least_id", event.min_id); }

    void members(ContestProblem& problem) {
        fields("id", problem.id, "label", problem.label, "name", problem.name, "color", problem.color, "rgb",
               problem.rgb);
        fields("time_limit", problem.time_limit, "cases", problem.test_case_count, "max_score", problem.max_score);
        fields("data", problem.data_digest, "layout", problem.subtasks_digest, "inferred",
               problem.is_time_limit_inferred);
        field_unless_empty("content", problem.content_digest);
    }
    void members(ContestLanguage& language) {
        fields("id", language.id, "name", language.name, "extensions", language.extensions);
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

    const char* map(const char* kind, auto&... keys_and_values) {
        if constexpr (sizeof...(keys_and_values) > 0) fields(keys_and_values...);
        return kind;
    }
    // Takes a key, its value, the next key, and so on. Each key is required.
    void fields(const char* key, auto& value, auto&... rest) {
        convert(is_reading ? object.at(key) : object[key], value);
        if constexpr (sizeof...(rest) > 0) fields(rest...);
    }
    void field_unless_empty(const char* key, std::string& value) {
        if (is_reading ? object.contains(key) : !value.empty()) fields(key, value);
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
