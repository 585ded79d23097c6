// BAPCtools and CMS both have a contest.yaml. CMS's lists the tasks, in English or in Italian. BAPCtools has the
// problems in problems.yaml. Both tools allow any other key, so unknown keys are ignored.
#include <fmt/core.h>

#include <initializer_list>
#include <map>
#include <utility>

#include "formats/contest/contest_files.hpp"

namespace xorjudge::formats {
namespace {

using ContestKeys = std::initializer_list<const char*>;

const Yaml* find_any_key(const Yaml& map, ContestKeys keys) {
    for (const char* key : keys) {
        if (const Yaml* value = map.find(key)) return value;
    }
    return nullptr;
}

std::string text_of_any_key(const Yaml& map, ContestKeys keys) {
    const Yaml* value = find_any_key(map, keys);
    return value != nullptr ? std::string(trimmed(value->text())) : "";
}

// A bare number gets the unit. A tool that rewrites the file turns 5:00:00 into a number of seconds.
std::string length_with_unit(const std::string& text, const char* unit) {
    return parse_integer(text) ? text + unit : text;
}

std::string read_balloon_rgb(const Yaml& item) {
    const std::string given = lowercase(text_of_any_key(item, {"rgb"}));
    const std::string digits = given.starts_with('#') ? given.substr(1) : given;
    if (given.empty()) return {};
    if ((digits.size() != 3 && digits.size() != 6) || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
        item.at("rgb").fail("write a colour such as '#00aaff', in quotes");
    return "#" + digits;
}

// Older contests have DOMjudge's `short-name` and `letter`.
ListedProblem read_listed_problem(const PackageDir& dir, const Yaml& item) {
    const std::string id = item.is_scalar() ? item.text() : text_of_any_key(item, {"id", "short-name"});
    if (id.empty()) item.fail("the key 'id' is missing; add the name of the problem's folder");
    ListedProblem problem{.package = find_listed_problem(dir, {id}, item.position()), .position = item.position()};
    if (item.is_scalar()) return problem;
    problem.label = text_of_any_key(item, {"label", "letter"});
    problem.color = text_of_any_key(item, {"color"});
    problem.rgb = read_balloon_rgb(item);
    if (const Yaml* limit = find_any_key(item, {"time_limit", "timelimit"}))
        problem.time_limit = from_seconds(limit->number(0.001, 3600));
    return problem;
}

std::vector<ListedProblem> read_listed_problems(const PackageDir& dir, const Yaml& list) {
    if (list.items().size() > max_listed_problems) list.fail("a contest may list at most 1,000 problems");
    std::multimap<std::int64_t, ListedProblem> by_ordinal;
    Diagnostics errors;
    for (const Yaml& item : list.items()) {
        collect_errors(errors, [&] {
            const Yaml* ordinal = item.is_map() ? item.find("ordinal") : nullptr;
            const std::int64_t place = ordinal != nullptr ? ordinal->integer(0, 1'000'000) : std::ssize(by_ordinal) + 1;
            by_ordinal.emplace(place, read_listed_problem(dir, item));
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    std::vector<ListedProblem> problems;
    for (auto& [ordinal, problem] : by_ordinal) problems.push_back(std::move(problem));
    return problems;
}

// CMS's times are usually seconds since 1970. Others are not read.
std::string cms_contest_duration(const Yaml& file) {
    const auto seconds = [&](ContestKeys keys) { return parse_decimal(text_of_any_key(file, keys)); };
    const std::optional<double> start = seconds({"start", "inizio"});
    const std::optional<double> stop = seconds({"stop", "fine"});
    std::optional<double> length = seconds({"per_user_time"});
    if (!length && start && stop) length = *stop - *start;
    return length && *length > 0 ? fmt::format("{:.0f}s", *length) : "";
}

ContestFolder read_cms_contest(const PackageDir& dir, const Yaml& file, const Yaml& tasks) {
    return {.format_name = "CMS",
            .name = text_of_any_key(file, {"description", "nome", "name", "nome_breve"}),
            .date = text_of_any_key(file, {"date"}),
            .duration = cms_contest_duration(file),
            .uses_scores = true,
            .problems = read_listed_problems(dir, tasks)};
}

ContestFolder read_bapctools_settings(const Yaml& file) {
    const char* skeleton_start = "2023-01-01T12";  // `bt new_contest` writes this, and many contests keep it
    const std::string start = text_of_any_key(file, {"start_time", "start-time"});
    const std::string freeze = text_of_any_key(file, {"scoreboard_freeze_duration", "scoreboard-freeze-length"});
    return {.format_name = "BAPCtools",
            .name = text_of_any_key(file, {"name", "formal_name", "title"}),
            .date = start.starts_with(skeleton_start) ? "" : start.substr(0, start.find_first_of("T ")),
            .duration = length_with_unit(text_of_any_key(file, {"duration"}), "s"),
            .freeze = length_with_unit(freeze, "s"),
            .penalty = length_with_unit(text_of_any_key(file, {"penalty_time", "penalty-time"}), "m"),
            .uses_scores = text_of_any_key(file, {"scoreboard_type"}) == "score"};
}

}  // namespace

ContestFolder read_contest_yaml(const PackageDir& dir) {
    const std::optional<Yaml> settings = dir.yaml("contest.yaml");
    const Yaml* tasks = settings ? find_any_key(*settings, {"tasks", "problemi"}) : nullptr;
    if (tasks != nullptr) return read_cms_contest(dir, *settings, *tasks);
    ContestFolder contest = settings ? read_bapctools_settings(*settings) : ContestFolder{};
    std::optional<Yaml> file = dir.yaml(dir.exists("problems.yaml") ? "problems.yaml" : "problemset.yaml");
    if (!file) file = settings;
    if (!file) return contest;
    contest.format_name = "BAPCtools";
    const Yaml* list = file->is_map() ? file->find("problems") : &*file;
    if (list != nullptr) contest.problems = read_listed_problems(dir, *list);
    return contest;
}

}  // namespace xorjudge::formats
