// Reads problem.yaml: the version, the type, the limits, the constants and the credits.

#include <fmt/core.h>

#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {
namespace {

constexpr double max_limit_seconds = 3600;
constexpr std::int64_t max_limit_size = 1 << 20;  // in the key's own unit

// An older package may hold keys of any tool, but a misspelling of a critical key would change verdicts.
void check_keys(const Yaml& node, Strings keys, const Strings& legacy_keys, const Strings& critical_keys,
                Problem& problem) {
    if (is_icpc_2025(problem)) return node.allow_keys(keys);
    require_few_keys(node);
    keys.insert(keys.end(), legacy_keys.begin(), legacy_keys.end());
    for (const Yaml& entry : node.entries()) {
        if (is_one_of(entry.key(), keys)) continue;
        const auto intended = closest_match(entry.key(), keys);
        const std::string message = fmt::format("unknown key '{}'; {}", entry.key(),
                                                intended ? "did you mean '" + *intended + "'?" : "it is ignored");
        if (intended && is_one_of(*intended, critical_keys)) entry.fail(message);
        problem.warn(entry.position(), message);
    }
}

void read_type(const Yaml& type, Problem& problem) {
    const Strings names{"pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"};
    std::set<std::string> given;
    for (const Yaml& item : type.one_or_more()) {
        if (is_icpc_2025(problem) && item.text().find_first_of(" ,") != std::string::npos)
            item.fail("write several types as a list: [a, b]");
        for (const std::string& word : split_words(replace_all(item.text(), ",", " "))) {
            const Yaml single = item.map_scalars([&](const std::string&) { return word; });
            if (!given.insert(names[single.choice(names)]).second) item.fail("this type is repeated; keep one");
        }
    }
    if (given.contains("submit-answer")) {
        if (given.contains("interactive") || given.contains("multi-pass"))
            type.fail("a submit-answer problem cannot be interactive or multi-pass; keep one of these types");
        problem.task = OutputOnlyTask{};
    }
    if (given.contains("pass-fail") && given.contains("scoring")) type.fail("keep either pass-fail or scoring");
    problem.is_scored = given.contains("scoring");
    set_task_type(problem, given.contains("interactive"), given.contains("multi-pass"));
}

void read_limits(const Yaml& node, Problem& problem) {
    check_keys(node,
               {"time_limit", "time_resolution", "time_multipliers", "memory", "output", "code", "compilation_time",
                "compilation_memory", "validation_time", "validation_memory", "validation_output", "validation_passes",
                "generator_time", "visualizer_time"},
               {"time_multiplier", "time_safety_margin"}, {"time_limit", "time_multiplier", "memory", "output"},
               problem);
    ProblemLimits& limits = problem.limits;
    const auto time = [&](const char* key, auto& limit) {
        if (const Yaml* value = node.find(key)) limit = from_seconds(value->number(0.001, max_limit_seconds));
    };
    const auto size = [&](const char* key, Bytes& limit, Bytes (*unit)(std::uint64_t) = mib) {
        if (const Yaml* value = node.find(key))
            limit = unit(static_cast<std::uint64_t>(value->integer(1, max_limit_size)));
    };
    time("time_limit", limits.time);
    time("time_resolution", limits.time_resolution);
    time("compilation_time", limits.compilation_time);
    time("validation_time", limits.checker_time);
    time("generator_time", limits.generator_time);
    size("memory", limits.memory);
    size("output", limits.output);
    size("code", limits.code, kib);
    size("compilation_memory", limits.compilation_memory);
    size("validation_memory", limits.checker_memory);
    size("validation_output", limits.checker_output);
    if (const Yaml* margins = node.find("time_multipliers")) {
        margins->allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
        if (const Yaml* margin = margins->find("ac_to_time_limit")) limits.accepted_margin = margin->number(1, 100);
        if (const Yaml* margin = margins->find("time_limit_to_tle")) limits.tle_margin = margin->number(1, 100);
    }
    if (const Yaml* margin = node.find("time_multiplier")) limits.accepted_margin = margin->number(0.01, 10'000);
    if (const Yaml* margin = node.find("time_safety_margin"))
        limits.tle_margin = std::max(1.0, margin->number(0, 1000));
    read_max_passes(node, problem);
    if (is_icpc_2025(problem) && limits.time && *limits.time % limits.time_resolution != Duration::zero()) {
        problem.warn(node.at("time_limit").position(),
                     "the time limit must be a multiple of time_resolution; set time_resolution to a divisor of it");
    }
}

// A constant stays as it is typed, since `010` or `1e9` may be meant for a statement. Only the underscores of a number
// such as 1_000 are removed, because few languages read them.
std::string constant_text(const Yaml& value) {
    return parse_integer(value.text()) ? replace_all(value.text(), "_", "") : value.text();
}

void read_constants(const Yaml& node, Constants& constants) {
    for (const Yaml& constant : node.entries()) {
        const std::string& name = constant.key();
        if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_word_char))
            constant.fail(fmt::format("rename '{}': use letters, digits and '_', and no digit first", name));
        constants[name] = constants[name + ".value"] =
            constant_text(constant.is_map() ? constant.at("value") : constant);
        if (!constant.is_map()) continue;
        for (const Yaml& variant : constant.entries()) constants[name + "." + variant.key()] = constant_text(variant);
    }
}

// Each item must be a name, or a map that has a name and only the given keys.
void check_named_items(const Yaml& items, const Strings& keys) {
    for (const Yaml& item : items.one_or_more()) {
        if (item.is_scalar()) continue;
        item.allow_keys(keys);
        item.at("name").text();
    }
}

void check_descriptions(const Yaml& root) {
    for (const char* key : {"uuid", "version", "rights_owner", "embargo_until"}) {
        if (const Yaml* value = root.find(key)) value->text();
    }
    if (const Yaml* credits = root.find("credits"); credits != nullptr && !credits->is_scalar()) {
        credits->allow_keys({"authors", "contributors", "testers", "translators", "packagers", "acknowledgements"});
        for (const Yaml& role : credits->entries())
            std::ranges::for_each(role.key() == "translators" ? role.entries() : std::vector{role}, check_persons);
    }
    if (const Yaml* license = root.find("license"))
        license->choice({"unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"});
    if (const Yaml* sources = root.find("source")) check_named_items(*sources, {"name", "url"});
}

// This ignores any value that is not plain text. check_descriptions() reports those.
Credits read_credits(const Yaml& root) {
    const auto first_text = [](const Yaml* value) {
        if (value != nullptr && value->is_list() && !value->items().empty()) value = &value->items().front();
        if (value != nullptr && value->is_map()) value = value->find("name");
        return value != nullptr && value->is_scalar() ? value->text() : "";
    };
    Credits credits{.uuid = first_text(root.find("uuid")),
                    .source = first_text(root.find("source")),
                    .license = lowercase(first_text(root.find("license"))),
                    .rights_owner = first_text(root.find("rights_owner"))};
    const Yaml* authors = root.find("credits") != nullptr ? root.find("credits") : root.find("author");
    if (authors != nullptr && authors->is_map()) authors = authors->find("authors");
    for (const Yaml& author : authors != nullptr ? authors->one_or_more() : std::vector<Yaml>{})
        credits.authors.push_back(first_text(&author));
    return credits;
}

std::string read_title(const Yaml& name) {
    if (!name.is_map() || name.entries().empty()) return name.text();
    for (const Yaml& translation : name.entries()) translation.text();
    const Yaml* english = name.find("en");
    return (english != nullptr ? *english : name.entries().front()).text();
}

}  // namespace

void set_task_type(Problem& problem, bool interactive, bool multi_pass) {
    if (interactive) problem.task = InteractiveTask{};
    if (multi_pass) problem.task = MultiPassTask{.is_interactive = interactive};
    if (interactive || multi_pass) problem.answers_are_outputs = false;
}

void read_max_passes(const Yaml& limits, Problem& problem) {
    const Yaml* passes = limits.find("validation_passes");
    if (passes == nullptr) return;
    auto* task = std::get_if<MultiPassTask>(&problem.task);
    if (task == nullptr && is_icpc_2025(problem))
        passes->fail("validation_passes needs 'type: multi-pass'; add that, or remove this");
    const auto count = static_cast<int>(passes->integer(2, 10'000));
    if (task != nullptr) task->max_passes = count;
}

void check_persons(const Yaml& persons) {
    check_named_items(persons, {"name", "email", "orcid", "kattis"});
}

void require_few_keys(const Yaml& settings) {
    if (settings.entries().size() > 200) settings.fail("this has over 200 keys; is it the right file?");
}

IcpcVersion read_version(const Yaml& root, Problem& problem) {
    const Yaml* version = root.find("problem_format_version");
    if (version == nullptr) {
        for (const Yaml& entry : root.entries()) {
            if (entry.key() != "version" && closest_match(entry.key(), {"problem_format_version"}))
                entry.fail(fmt::format("write '{}' as 'problem_format_version: 2025-09'", entry.key()));
        }
        return IcpcVersion::legacy;
    }
    const std::size_t index =
        version->choice({"2025-09", "2025-09-draft", "2023-07-draft", "2023-07", "legacy", "legacy-icpc"});
    if (index > 0) return index < 4 ? IcpcVersion::draft : IcpcVersion::legacy;
    // The format's own examples have this key, and with it other spellings of the draft.
    const Yaml* url = root.find("source_url");
    if (url == nullptr) return IcpcVersion::v2025_09;
    problem.warn(
        url->position(),
        "2025-09 has no 'source_url', so this is read as 2023-07-draft; write 'source: {name: ..., url: ...}'");
    return IcpcVersion::draft;
}

void read_problem_yaml(const Yaml& root, Problem& problem) {
    if (is_icpc_legacy(problem)) {
        problem.limits.accepted_margin = 5;
        problem.limits.tle_margin = 2;
    }
    Diagnostics errors;
    const auto read = [&](const char* key, const auto& reader) {
        if (const Yaml* value = root.find(key)) collect_errors(errors, [&] { reader(*value); });
    };
    collect_errors(errors, [&] {
        check_keys(root,
                   {"problem_format_version", "type", "name", "uuid", "version", "credits", "source", "license",
                    "rights_owner", "embargo_until", "limits", "keywords", "languages", "allow_file_writing",
                    "constants", /* BAPCtools' own: */ "verified", "comment", "ans_is_output"},
                   {"author", "source_url", "validation", "validator_flags", "grading", "scoring", "libraries"},
                   {"type", "limits", "validation", "validator_flags"}, problem);
    });
    read("name", [&](const Yaml& name) { errors_as_warnings(problem, [&] { problem.title = read_title(name); }); });
    read("type", [&](const Yaml& type) { read_type(type, problem); });
    read("limits", [&](const Yaml& limits) { read_limits(limits, problem); });
    read("constants", [&](const Yaml& constants) { read_constants(constants, problem.constants); });
    read("keywords", [&](const Yaml& keywords) {
        errors_as_warnings(problem, [&] {
            problem.keywords =
                keywords.is_scalar() && !is_icpc_2025(problem) ? split_words(keywords.text()) : keywords.strings();
        });
    });
    read("allow_file_writing", [&](const Yaml& flag) { problem.allow_file_writing = flag.boolean(); });
    read("ans_is_output",
         [&](const Yaml& flag) { problem.answers_are_outputs = flag.boolean() && problem.answers_are_outputs; });
    read("languages", [&](const Yaml& languages) {
        for (const Yaml& code : languages.one_or_more())
            std::ranges::move(split_words(lowercase(code.text())), std::back_inserter(problem.languages));
        if (is_one_of("all", problem.languages)) problem.languages.clear();
    });
    if (is_icpc_2025(problem)) collect_errors(errors, [&] { check_descriptions(root); });
    problem.credits = read_credits(root);
    if (!errors.empty()) throw BadInput(std::move(errors));
    for (const char* key : {"name", "uuid"}) {
        if (root.find(key) != nullptr || !is_icpc_2025(problem)) continue;
        problem.warn(root.position(), fmt::format("the format requires a '{}'; add one", key));
    }
}

}  // namespace xorjudge::formats
