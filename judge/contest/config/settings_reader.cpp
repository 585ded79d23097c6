// Reads contest.yaml, as this judge, CLICS or DOMjudge writes it.
#include "contest/config/contest_config.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/clics/feed_reader.hpp"
#include "contest/config/course_settings.hpp"
#include "contest/config/yaml_keys.hpp"
#include "contest/model/course/course_times.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

constexpr const char* own_settings =
    "version id name formal_name start_time end_time duration scoreboard_freeze_duration scoreboard_freeze_time "
    "scoreboard_type penalty_time time_zone languages language_time submissions_per_minute virtual recorded problems "
    "medals guest_groups feedback max_submissions printing explanations rules sets leaderboard count";

// Keys of CLICS and DOMjudge that this judge does not use.
constexpr const char* foreign_settings =
    "short_name shortname banner logo location countdown_pause_time scoreboard_thaw_time main_scoreboard_group_id "
    "activate_time activation_time deactivate_time deactivation_time finalize_time public process_balloons "
    "warning_message shadow problemset cid external_id allow_submit runtime_as_score_tiebreaker default_clars "
    "clar_categories problem_tags";

// The other names under which DOMjudge reads a setting.
Strings domjudge_aliases(const std::string& key, const Yaml& file) {
    // In DOMjudge's files, `freeze` is a time after the start. In other files it more likely means a length, so it is
    // refused.
    const bool is_from_domjudge = file.find("short-name") != nullptr || file.find("start-time") != nullptr;
    const std::map<std::string, std::string> names{
        {"start_time", "start-time"},
        {"penalty_time", "penalty-time penalty"},
        {"scoreboard_type", "scoreboard-type"},
        {"scoreboard_freeze_duration", "scoreboard-freeze-duration scoreboard-freeze-length"},
        {"scoreboard_freeze_time", is_from_domjudge ? "scoreboard-freeze freeze" : "scoreboard-freeze"}};
    return names.contains(key) ? split_words(names.at(key)) : Strings{};
}

// DOMjudge writes some times to the second, and others to the millisecond.
bool nearly_equal(Millis a, Millis b) {
    return std::chrono::abs(a - b) < std::chrono::seconds(1);
}

// Reads one contest.yaml into a ContestConfig, and collects the errors.
class ContestSettingsReader {
public:
    ContestSettingsReader(const Yaml& file, ContestConfig& config, Diagnostics& errors)
        : folder_(file.position().file.parent_path()), file_(file), config_(config), errors_(errors) {}

    void check_keys(bool lists_problems) {
        std::string keys = own_settings;
        for (const std::string& key : split_words(own_settings)) keys += " " + join(domjudge_aliases(key, file_), " ");
        UnusedKeys unused(keys, foreign_settings);
        collect_errors(errors_, [&] { unused.check(file_); });
        if (const Yaml* problems = file_.find("problems"); problems != nullptr && !lists_problems)
            config_.warnings.push_back({Severity::warning, problems->position(),
                                        "the key 'problems' is not used, since another file lists the problems"});
        unused.report_to(config_.warnings);
    }

    void read() {
        settings_.id = "contest";
        settings_.name = text_or(file_, "name", text_or(file_, "id", fs::canonical(folder_ / ".").filename()));
        settings_.formal_name = text_or(file_, "formal_name", settings_.name);

        with_key(file_.find("id") != nullptr ? "id" : "short-name", [&](const Yaml& id) {
            require_clics_id(id.text(), id.position());
            settings_.id = id.text();
        });
        with_key("time_zone", [&](const Yaml& zone) { settings_.zone = from_scalar(zone, find_time_zone); });
        read_ranking();
        if (settings_.is_course()) {
            read_course();
        } else {
            read_schedule();
        }
        with_key("medals", [&](const Yaml& medals) { read_medals(medals); });
        with_key("guest_groups", [&](const Yaml& groups) { settings_.guest_groups = read_group_names(groups); });
        with_key("feedback", [&](const Yaml& level) {
            const Strings names(feedback_level_names.begin(), feedback_level_names.end());
            config_.feedback = static_cast<FeedbackLevel>(level.choice(names));
        });
        with_key("max_submissions", [&](const Yaml& count) {
            config_.max_submissions = static_cast<std::size_t>(count.integer(1, 100'000));
        });
        with_key("printing", [&](const Yaml& flag) { config_.allows_printing = flag.boolean(); });
        with_key("explanations", [&](const Yaml& flag) { config_.offers_explanations = flag.boolean(); });
        read_language_settings(file_, config_, errors_);
        with_key("submissions_per_minute", [&](const Yaml& rate) {
            config_.submissions_per_minute = static_cast<unsigned>(rate.integer(1, 100'000));
        });
        with_key("recorded", [&](const Yaml& feed) {
            if (!settings_.is_virtual) feed.fail("a recorded contest can be used only with 'virtual: true'");
            const fs::path file = folder_ / feed.text();
            if (!fs::is_regular_file(file)) feed.fail("there is no file " + file.string());
            config_.recorded = read_feed(file);
        });
    }

private:
    void read_ranking() {
        Strings names = ranking_names();
        names.insert(names.begin(), {"pass-fail", "score"});
        with_key("scoreboard_type",
                 [&](const Yaml& type) { settings_.ranking = &find_ranking(names[type.choice(names)]); });
        with_key("rules", [&](const Yaml& rules) {
            const Ranking* ranking = &find_ranking(names[rules.choice(names)]);
            if (file_.find("scoreboard_type") != nullptr && ranking != settings_.ranking && !ranking->is_course)
                rules.fail("this is the same setting as 'scoreboard_type'; keep one of them");
            settings_.ranking = ranking;
        });
    }

    void read_schedule() {
        if (read_start_and_end()) read_freeze();
        with_key("penalty_time", [&](const Yaml& time) {
            settings_.penalty = parse_integer(time.text()) ? Minutes(time.integer(0, 100'000)) : read_duration(time);
        });
        with_key("virtual", [&](const Yaml& flag) { settings_.is_virtual = flag.boolean(); });
        warn_of_unused({"sets", "leaderboard", "count"}, "only a course has '{}', so it is not used");
    }

    void read_course() {
        settings_.duration = course_duration;
        with_key("start_time", [&](const Yaml& value) {
            settings_.start =
                from_scalar(value, [&](const std::string& text) { return parse_opening_time(text, settings_.zone); });
        });
        with_key("leaderboard", [&](const Yaml& flag) { settings_.has_leaderboard = flag.boolean(); });
        with_key("count", [&](const Yaml& which) {
            settings_.counts_last_submission = which.choice({"best", "last"}) == 1;
        });
        with_key("sets", [&](const Yaml& sets) { config_.sets = read_problem_sets(sets, settings_.zone); });
        for (const std::string& key : split_words(assignment_keys)) {
            if (const Yaml* value = file_.find(key))
                errors_.push_back({Severity::error, value->position(),
                                   fmt::format("write '{}' in one of the 'sets', or in problems.yaml", key)});
        }
        warn_of_unused(
            split_words("duration end_time scoreboard_freeze_duration scoreboard_freeze_time penalty_time virtual"),
            "a course does not use '{}'; its sets have their own times");
    }

    void warn_of_unused(const Strings& keys, const char* message) {
        for (const std::string& key : keys) {
            if (const Yaml* value = file_.find(key))
                config_.warnings.push_back({Severity::warning, value->position(), replace_all(message, "{}", key)});
        }
    }

    static Millis read_duration(const Yaml& value) {
        const Millis span = from_scalar(value, parse_duration);
        if (span < Millis::zero() || span > max_contest_duration)
            value.fail(fmt::format("'{}' must be from 0:00:00 to 366 days", value.key()));
        return span;
    }

    static Strings read_group_names(const Yaml& list) {
        Strings names;
        for (const Yaml& name : list.one_or_more()) names.push_back(name.text());
        return names;
    }

    // As in DOMjudge. A mistake is only a warning, because the medals decide no result.
    void read_medals(const Yaml& medals) try {
        medals.allow_keys({"gold", "silver", "bronze", "groups", "enabled"});
        if (const Yaml* enabled = medals.find("enabled"); enabled != nullptr && !enabled->boolean()) return;
        const auto count = [&](const char* key) {
            const Yaml* value = medals.find(key);
            return value == nullptr ? 0 : static_cast<std::size_t>(value->integer(0, max_accounts));
        };
        settings_.medals = {.gold = count("gold"), .silver = count("silver"), .bronze = count("bronze")};
        if (const Yaml* groups = medals.find("groups")) settings_.medals.groups = read_group_names(*groups);
    } catch (const BadInput& error) {
        const Diagnostic& mistake = error.diagnostics().front();
        config_.warnings.push_back({Severity::warning, mistake.position, mistake.message + ". No medals are given"});
    }

    // Calls `callback` if the file has this key or an alias of it, and notes where. An error is added to errors_.
    void with_key(const char* key, const std::function<void(const Yaml&)>& callback) {
        collect_errors(errors_, [&] {
            const Yaml* value = file_.find(key);
            for (const std::string& name : domjudge_aliases(key, file_)) {
                const Yaml* other = file_.find(name);
                if (other != nullptr && value != nullptr && other->text() != value->text())
                    other->fail(fmt::format("this is the same setting as '{}'; keep one of them", value->key()));
                if (value == nullptr) value = other;
            }
            if (value == nullptr) return;
            config_.positions[key] = value->position();
            callback(*value);
        });
    }

    Time read_time(const Yaml& value) const {
        return from_scalar(value, [&](const std::string& text) { return parse_time(text, settings_.zone); });
    }

    // Reads a date and time, or DOMjudge's "+4:00:00" or "+4:00", as the time since the start.
    Millis after_start(const Yaml& value) const {
        const std::string& text = value.text();
        const auto colons = std::ranges::count(text, ':');
        const bool has_sign = text.starts_with('+') || text.starts_with('-');
        if (has_sign && colons == 1)
            return from_scalar(value, [](const std::string& minutes) { return parse_duration(minutes + ":00"); });
        if (has_sign || (colons == 2 && text.find_first_not_of("0123456789:.") == std::string::npos))
            return from_scalar(value, parse_duration);
        const Time time = read_time(value);
        if (!settings_.start)
            value.fail(fmt::format("'{}' needs a 'start_time'; or give the time after the start, as in '+4:00:00'",
                                   value.key()));
        return time - *settings_.start;
    }

    bool read_start_and_end() {
        const std::size_t earlier_errors = errors_.size();
        with_key("start_time", [&](const Yaml& value) { settings_.start = read_time(value); });
        with_key("duration", [&](const Yaml& value) { settings_.duration = read_duration(value); });
        if (errors_.size() > earlier_errors) return false;
        const Yaml* given = file_.find("duration");
        with_key("end_time", [&](const Yaml& end) {
            const Millis length = after_start(end);
            if (length <= Millis::zero() || length > max_contest_duration)
                end.fail("the end must be after the start, by at most 366 days");
            if (given != nullptr && !nearly_equal(settings_.duration, length))
                end.fail(fmt::format("this is {} after the start, which is not the 'duration'; keep one of them",
                                     format_clics_duration(length)));
            settings_.duration = length;
        });
        if (errors_.size() == earlier_errors && settings_.duration == Millis::zero())
            errors_.push_back({Severity::error, (given != nullptr ? *given : file_).position(),
                               "give the contest a length, as in 'duration: 5:00:00'"});
        return errors_.size() == earlier_errors;
    }

    void read_freeze() {
        std::optional<Millis>& freeze = settings_.freeze_duration;
        with_key("scoreboard_freeze_duration", [&](const Yaml& value) {
            const Millis length = value.text() == "0" ? Millis::zero() : read_duration(value);
            if (length > settings_.duration) value.fail("the freeze cannot be longer than the contest");
            freeze = length;
        });
        with_key("scoreboard_freeze_time", [&](const Yaml& value) {
            const Millis length = settings_.duration - after_start(value);
            if (length < Millis::zero() || length > settings_.duration)
                value.fail("the freeze must begin between the start and the end");
            if (freeze && !nearly_equal(*freeze, length))
                value.fail(fmt::format(
                    "this is {} before the end, which is not the 'scoreboard_freeze_duration'; keep one of them",
                    format_clics_duration(length)));
            freeze = freeze.value_or(length);
        });
        if (freeze == Millis::zero()) freeze.reset();
    }

    fs::path folder_;
    const Yaml& file_;
    ContestConfig& config_;
    Rules& settings_ = config_.settings;

    Diagnostics& errors_;
};

}  // namespace

void read_contest_settings(const Yaml& file, bool lists_problems, ContestConfig& config, Diagnostics& errors) {
    file.require_version(1);
    ContestSettingsReader reader(file, config, errors);
    reader.check_keys(lists_problems);
    reader.read();
}

}  // namespace xorjudge::contest
