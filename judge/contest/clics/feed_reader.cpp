// Reads the CLICS event feed of any contest system.
#include "contest/clics/feed_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/content.hpp"
#include "base/json.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

constexpr Bytes max_feed_line_size = mib(64);

std::size_t count_json_values(const Json& value) {
    std::size_t count = 1;
    if (!value.is_structured()) return count;
    for (const Json& part : value) count += count_json_values(part);
    return count;
}

// Checks an object that is about to be kept, in addition to `kept` others of its type.
void check_feed_limits(const Json& object, const std::string& type, std::size_t kept) {
    const std::size_t max_count = type == "submissions" || type == "judgements" ? 1'000'000 : 50'000;
    if (kept >= max_count) throw UsageError(fmt::format("a feed may have at most {} {}", max_count, type));
    if (count_json_values(object) > 10'000) throw UsageError("one object of a feed may have at most 10,000 values");
}

// Some systems have written ids as numbers.
std::string feed_id(const Json& object, const char* key) {
    const Json& id = member(object, key);
    return id.is_number_integer() ? dump_json(id) : text_member(object, key);
}

std::optional<Time> feed_time(const Json& object, const char* key) {
    const std::string text = text_member(object, key);
    return text.empty() ? std::nullopt : std::optional(parse_time(text));
}

// Keeps the last version of each object as it reads the lines, and builds the result from those objects in finish().
class FeedReader {
public:
    explicit FeedReader(fs::path file) : file_(std::move(file)) {}

    void read_line(std::string_view text) {
        ++line_;
        if (trimmed(without_byte_order_mark(text)).empty()) return;
        at_line(line_, [&] {
            const Json events = parse_json(text);
            if (!events.is_array()) return read_event(events);
            for (const Json& event : events) read_event(event);
        });
    }

    ScoreboardInput finish() {
        if (objects_["contest"].empty())
            throw BadInput({file_}, "this feed has no contest event; is it a CLICS event feed, from its start?");
        for_each_object("contest", [&](const Json& contest) { read_contest(contest); });
        for_each_object("state", [&](const Json& state) {
            input_.phases = {feed_time(state, "started"), feed_time(state, "frozen"), feed_time(state, "ended"),
                             feed_time(state, "thawed"), feed_time(state, "finalized")};
        });
        read_problems();
        for_each_object("teams", [&](const Json& team) { read_team(team); });
        if (input_.teams.size() * input_.problems.size() > 5'000'000)
            throw BadInput({file_}, "the number of teams times the number of problems exceeds 5,000,000");
        for_each_object("judgements", [&](const Json& judgement) {
            if (member(judgement, "current") != false && member(judgement, "valid") != false &&
                !feed_id(judgement, "judgement_type_id").empty())
                judgements_[feed_id(judgement, "submission_id")] = &judgement;
        });
        input_.as_of = std::max(input_.phases.ended, input_.rules.start).value_or(Time());
        for_each_object("submissions", [&](const Json& submission) { read_submission(submission); });
        return std::move(input_);
    }

private:
    struct Object {
        Json data;
        int line = 0;
        std::size_t arrival = 0;
    };

    void at_line(int line, const std::function<void()>& step) const try { step(); } catch (const UsageError& error) {
        throw BadInput({file_, line}, error.what());
    }

    // Visits the objects of a type in the order in which they first appeared.
    void for_each_object(const char* type, const std::function<void(const Json&)>& callback) {
        std::vector<const Object*> all;
        for (const auto& [id, object] : objects_[type]) all.push_back(&object);
        std::ranges::sort(all, {}, &Object::arrival);
        for (const Object* object : all) at_line(object->line, [&] { callback(object->data); });
    }

    const Json& find(const char* type, const std::string& id) {
        static const Json nothing;
        const auto found = objects_[type].find(id);
        return found != objects_[type].end() ? found->second.data : nothing;
    }

    void read_event(const Json& event) {
        const std::string type = replace_all(text_member(event, "type", true), "contests", "contest");
        if (!is_one_of(type, {"contest", "state", "judgement-types", "problems", "groups", "organizations", "teams",
                              "submissions", "judgements"}))
            return;
        auto& collection = objects_[type];
        const auto put = [&](const Json& data) {
            check_feed_limits(data, type, collection.size());
            Object& object = collection[type == "contest" || type == "state" ? "" : feed_id(data, "id")];
            object = {data, line_, object.arrival > 0 ? object.arrival : ++arrivals_};
        };
        const Json& data = member(event, "data");
        if (data.is_array()) {
            collection.clear();
            std::ranges::for_each(data, put);
        } else if (data.is_null() || member(event, "op") == "delete") {
            collection.erase(feed_id(data.is_null() ? event : data, "id"));
        } else {
            put(data);
        }
    }

    void read_contest(const Json& contest) {
        Rules& rules = input_.rules;
        rules = {.id = feed_id(contest, "id"),
                 .name = text_member(contest, "name"),
                 .formal_name = text_member(contest, "formal_name"),
                 .start = feed_time(contest, "start_time"),
                 .duration = parse_duration(text_member(contest, "duration", true))};
        const std::string freeze = text_member(contest, "scoreboard_freeze_duration");
        if (!freeze.empty()) rules.freezes_at = rules.duration - parse_duration(freeze);
        const Json& penalty = member(contest, "penalty_time");
        if (!penalty.is_null())
            rules.penalty = parse_duration(penalty.is_string() ? penalty.get<std::string>()
                                                               : replace_all(dump_json(penalty), ".0", "") + "m");
        if (member(contest, "scoreboard_type") == "score") rules.ranking = &find_ranking("score");
        main_group_ = feed_id(contest, "main_scoreboard_group_id");
    }

    void read_problems() {
        std::multimap<double, ContestProblem> by_ordinal;
        for_each_object("problems", [&](const Json& object) {
            const std::string id = feed_id(object, "id");
            const std::string label = feed_id(object, "label");
            const Json& ordinal = member(object, "ordinal");
            by_ordinal.emplace(ordinal.is_number() ? ordinal.get<double>() : 0,
                               ContestProblem{id, label.empty() ? id : label, text_member(object, "name")});
        });
        for (const auto& [ordinal, problem] : by_ordinal) {
            problems_[problem.id] = input_.problems.size();
            input_.problems.push_back(problem);
        }
    }

    void read_team(const Json& team) {
        bool is_shown = member(team, "hidden") != true;
        bool is_in_main_group = main_group_.empty();
        Strings groups;
        for (const Json& id : member(team, "group_ids")) {
            const std::string group = id.is_string() ? id.get<std::string>() : dump_json(id);
            is_shown = is_shown && member(find("groups", group), "hidden") != true;
            is_in_main_group = is_in_main_group || group == main_group_;
            const std::string name = text_member(find("groups", group), "name");
            groups.push_back(name.empty() ? group : name);
        }
        if (!is_shown || !is_in_main_group) return;
        const std::string display_name = text_member(team, "display_name");
        teams_[feed_id(team, "id")] = input_.teams.size();
        input_.teams.push_back({feed_id(team, "id"), display_name.empty() ? text_member(team, "name") : display_name,
                                text_member(find("organizations", feed_id(team, "organization_id")), "name"), groups});
    }

    Attempt::Outcome outcome_for_type(const std::string& verdict) {
        using enum Attempt::Outcome;
        const Json& type = find("judgement-types", verdict);
        const auto flag_or = [&](const char* key, bool default_value) {
            return member(type, key).is_boolean() ? member(type, key) == true : default_value;
        };
        if (flag_or("solved", verdict == "AC" || verdict == "APE")) return solved;
        if (flag_or("penalty", !is_one_of(verdict, {"CE", "CTL", "JE", "SE", "CS"}))) return penalised;
        return verdict == "JE" ? pending : no_penalty;
    }

    void read_submission(const Json& submission) {
        const auto team = teams_.find(feed_id(submission, "team_id"));
        const auto problem = problems_.find(feed_id(submission, "problem_id"));
        if (team == teams_.end() || problem == problems_.end()) return;
        const auto time = feed_time(submission, "time");
        const bool is_absolute = member(submission, "contest_time").is_null() && time && input_.rules.start;
        const Millis since_start =
            is_absolute ? *time - *input_.rules.start : parse_duration(text_member(submission, "contest_time", true));
        Attempt& attempt = input_.attempts.emplace_back(Attempt{team->second, problem->second, since_start});
        input_.as_of = std::max(input_.as_of, time.value_or(Time()));
        const auto found = judgements_.find(feed_id(submission, "id"));
        if (found == judgements_.end()) return;
        const Json& judgement = *found->second;
        attempt.outcome = outcome_for_type(feed_id(judgement, "judgement_type_id"));
        if (member(judgement, "score").is_number()) attempt.score = judgement.at("score");
        // See clics_cumulative_judgement(): such a judgement does not solve the problem, whatever its type is.
        if (const Json& own = member(judgement, "submission_result"); member(own, "score").is_number()) {
            attempt.outcome = Attempt::Outcome::penalised;
            attempt.score = own.at("score");
        }
        attempt.subtasks_digest = feed_id(judgement, "subtasks_version");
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
    std::map<std::string, std::size_t> problems_;
    std::string main_group_;
    ScoreboardInput input_;
};

}  // namespace

ScoreboardInput read_feed(const fs::path& file) {
    FeedReader reader(file);
    ContentReader chunks(Content::from_file(file));
    std::string line;
    std::optional<bool> is_array;  // An array may span several lines.
    for (auto chunk = chunks.next(); !chunk.empty(); chunk = chunks.next()) {
        if (!is_array) is_array = trimmed(without_byte_order_mark(chunk)).starts_with('[');
        for (std::size_t end = 0; !*is_array && (end = chunk.find('\n')) != std::string_view::npos;
             chunk.remove_prefix(end + 1))
            reader.read_line(std::exchange(line, {}).append(chunk.substr(0, end)));
        line += chunk;
        if (line.size() > max_feed_line_size.count)
            throw BadInput({file}, "this feed has a line or an array that exceeds " + describe(max_feed_line_size));
    }
    reader.read_line(line);
    return reader.finish();
}

}  // namespace xorjudge::contest
