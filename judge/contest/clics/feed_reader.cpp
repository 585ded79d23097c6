#include <fmt/core.h>

#include <algorithm>

#include "base/content.hpp"
#include "base/text.hpp"
#include "contest/clics/objects.hpp"

namespace xorjudge::contest {
namespace {

constexpr Bytes longest_line = mib(64);
constexpr std::size_t most_cells = 5'000'000;

std::size_t values_in(const Json& value) {
    std::size_t count = 1;
    if (!value.is_structured()) return count;
    for (const Json& part : value) count += values_in(part);
    return count;
}

// For an object that is about to be kept beside `kept` others of its type.
void require_room_for(const Json& object, const std::string& type, std::size_t kept) {
    const std::size_t most = type == "submissions" || type == "judgements" ? 1'000'000 : 50'000;
    if (kept >= most) throw UsageError(fmt::format("a feed may have at most {} {}", most, type));
    if (values_in(object) > 10'000) throw UsageError("one object of a feed may have at most 10,000 values");
}

// Some systems have written ids as numbers.
std::string id_in(const Json& object, const char* key) {
    const Json& id = member(object, key);
    return id.is_number_integer() ? dumped(id) : text_member(object, key);
}

std::optional<Time> time_in(const Json& object, const char* key) {
    const std::string text = text_member(object, key);
    return text.empty() ? std::nullopt : std::optional(parse_time(text));
}

class FeedReader {
public:
    explicit FeedReader(fs::path file) : file_(std::move(file)) {}

    void read_line(std::string_view text) {
        ++line_;
        if (trimmed(without_byte_order_mark(text)).empty()) return;
        at(line_, [&] {
            const Json events = parse_json(text);
            if (!events.is_array()) return read_event(events);
            for (const Json& event : events) read_event(event);
        });
    }

    Sheet finish() {
        if (objects_["contest"].empty())
            throw BadInput({file_}, "this feed has no contest event; is it a CLICS event feed, from its start?");
        each("contest", [&](const Json& contest) { read_contest(contest); });
        each("state", [&](const Json& state) {
            sheet_.phases = {time_in(state, "started"), time_in(state, "frozen"), time_in(state, "ended"),
                             time_in(state, "thawed"), time_in(state, "finalized")};
        });
        read_tasks();
        each("teams", [&](const Json& team) { read_team(team); });
        if (sheet_.teams.size() * sheet_.tasks.size() > most_cells)
            throw BadInput({file_}, "its teams times its problems are over 5,000,000");
        each("judgements", [&](const Json& judgement) {
            if (member(judgement, "current") != false && member(judgement, "valid") != false &&
                !id_in(judgement, "judgement_type_id").empty())
                judgements_[id_in(judgement, "submission_id")] = &judgement;
        });
        sheet_.as_of = std::max(sheet_.phases.ended, sheet_.rules.start).value_or(Time());
        each("submissions", [&](const Json& submission) { read_submission(submission); });
        return std::move(sheet_);
    }

private:
    struct Object {
        Json data;
        int line = 0;
        std::size_t arrival = 0;
    };

    void at(int line, const std::function<void()>& step) const {
        try {
            step();
        } catch (const UsageError& error) {
            throw BadInput({file_, line}, error.what());
        }
    }

    // In the order in which they first came.
    void each(const char* type, const std::function<void(const Json&)>& take) {
        std::vector<const Object*> all;
        for (const auto& [id, object] : objects_[type]) all.push_back(&object);
        std::ranges::sort(all, {}, &Object::arrival);
        for (const Object* object : all) at(object->line, [&] { take(object->data); });
    }

    const Json& find(const char* type, const std::string& id) {
        static const Json nothing;
        const auto found = objects_[type].find(id);
        return found != objects_[type].end() ? found->second.data : nothing;
    }

    void read_event(const Json& event) {
        const std::string type = replace_all(text_member(event, "type", true), "contests", "contest");
        if (!is_among(type, {"contest", "state", "judgement-types", "problems", "groups", "organizations", "teams",
                             "submissions", "judgements"}))
            return;
        auto& collection = objects_[type];
        const auto put = [&](const Json& data) {
            require_room_for(data, type, collection.size());
            Object& object = collection[type == "contest" || type == "state" ? "" : id_in(data, "id")];
            object = {data, line_, object.arrival > 0 ? object.arrival : ++arrivals_};
        };
        const Json& data = member(event, "data");
        if (data.is_array()) {
            collection.clear();
            std::ranges::for_each(data, put);
        } else if (data.is_null() || member(event, "op") == "delete") {
            collection.erase(id_in(data.is_null() ? event : data, "id"));
        } else {
            put(data);
        }
    }

    void read_contest(const Json& contest) {
        Rules& rules = sheet_.rules;
        rules = {id_in(contest, "id"),
                 text_member(contest, "name"),
                 text_member(contest, "formal_name"),
                 {},
                 time_in(contest, "start_time"),
                 parse_span(text_member(contest, "duration", true))};
        const std::string freeze = text_member(contest, "scoreboard_freeze_duration");
        if (!freeze.empty()) rules.freezes_at = rules.duration - parse_span(freeze);
        const Json& penalty = member(contest, "penalty_time");
        if (!penalty.is_null())
            rules.penalty = parse_span(penalty.is_string() ? penalty.get<std::string>()
                                                           : replace_all(dumped(penalty), ".0", "") + "m");
        rules.scoring = member(contest, "scoreboard_type") == "score";
        main_group_ = id_in(contest, "main_scoreboard_group_id");
    }

    void read_tasks() {
        std::multimap<double, Task> by_ordinal;
        each("problems", [&](const Json& problem) {
            const std::string id = id_in(problem, "id");
            const std::string label = id_in(problem, "label");
            const Json& ordinal = member(problem, "ordinal");
            by_ordinal.emplace(ordinal.is_number() ? ordinal.get<double>() : 0,
                               Task{id, label.empty() ? id : label, text_member(problem, "name")});
        });
        for (const auto& [ordinal, task] : by_ordinal) {
            tasks_[task.id] = sheet_.tasks.size();
            sheet_.tasks.push_back(task);
        }
    }

    void read_team(const Json& team) {
        bool is_shown = member(team, "hidden") != true;
        bool is_in_main_group = main_group_.empty();
        for (const Json& id : member(team, "group_ids")) {
            const std::string group = id.is_string() ? id.get<std::string>() : dumped(id);
            is_shown = is_shown && member(find("groups", group), "hidden") != true;
            is_in_main_group = is_in_main_group || group == main_group_;
        }
        if (!is_shown || !is_in_main_group) return;
        const std::string display_name = text_member(team, "display_name");
        teams_[id_in(team, "id")] = sheet_.teams.size();
        sheet_.teams.push_back({id_in(team, "id"), display_name.empty() ? text_member(team, "name") : display_name,
                                text_member(find("organizations", id_in(team, "organization_id")), "name")});
    }

    Attempt::Outcome outcome_of(const std::string& verdict) {
        using enum Attempt::Outcome;
        const Json& type = find("judgement-types", verdict);
        const auto says = [&](const char* key, bool usual) {
            return member(type, key).is_boolean() ? member(type, key) == true : usual;
        };
        if (says("solved", verdict == "AC" || verdict == "APE")) return solved;
        if (says("penalty", !is_among(verdict, {"CE", "CTL", "JE", "SE", "CS"}))) return penalised;
        return verdict == "JE" ? pending : free;
    }

    void read_submission(const Json& submission) {
        const auto team = teams_.find(id_in(submission, "team_id"));
        const auto task = tasks_.find(id_in(submission, "problem_id"));
        if (team == teams_.end() || task == tasks_.end()) return;
        const auto time = time_in(submission, "time");
        const bool goes_by_clock = member(submission, "contest_time").is_null() && time && sheet_.rules.start;
        Attempt& attempt = sheet_.attempts.emplace_back(Attempt{
            team->second, task->second,
            goes_by_clock ? *time - *sheet_.rules.start : parse_span(text_member(submission, "contest_time", true))});
        sheet_.as_of = std::max(sheet_.as_of, time.value_or(Time()));
        const auto found = judgements_.find(id_in(submission, "id"));
        if (found == judgements_.end()) return;
        const Json& judgement = *found->second;
        attempt.outcome = outcome_of(id_in(judgement, "judgement_type_id"));
        if (member(judgement, "score").is_number()) attempt.score = judgement.at("score");
        // Our own feeds have this where the judgement is not a full solve, whatever its type says.
        if (const Json& own = member(judgement, "submission_result"); member(own, "score").is_number()) {
            attempt.outcome = Attempt::Outcome::penalised;
            attempt.score = own.at("score");
        }
        attempt.layout = id_in(judgement, "subtasks_version");
        for (const auto& subtask : member(judgement, "subtasks").items()) {
            if (subtask.value().is_number()) attempt.subtasks[subtask.key()] = subtask.value();
        }
    }

    fs::path file_;
    int line_ = 0;
    std::size_t arrivals_ = 0;
    std::map<std::string, std::map<std::string, Object>> objects_;
    std::map<std::string, const Json*> judgements_;
    std::map<std::string, std::size_t> teams_;
    std::map<std::string, std::size_t> tasks_;
    std::string main_group_;
    Sheet sheet_;
};

}  // namespace

Sheet read_feed(const fs::path& file) {
    FeedReader reader(file);
    ContentReader pieces(Content::file(file));
    std::string line;
    std::optional<bool> is_array;  // which may span lines
    for (auto piece = pieces.next(); !piece.empty(); piece = pieces.next()) {
        if (!is_array) is_array = trimmed(without_byte_order_mark(piece)).starts_with('[');
        for (std::size_t end = 0; !*is_array && (end = piece.find('\n')) != std::string_view::npos;
             piece.remove_prefix(end + 1))
            reader.read_line(std::exchange(line, {}).append(piece.substr(0, end)));
        line += piece;
        if (line.size() > longest_line.count)
            throw BadInput({file}, "this has a line or an array of over " + describe(longest_line));
    }
    reader.read_line(line);
    return reader.finish();
}

}  // namespace xorjudge::contest
