// A rule is a command, the path of a file to copy, or a map with the keys of case_rule_keys().
#include "formats/icpc/generators/rule_reader.hpp"

#include <fmt/core.h>
#include <tuple>
#include "base/hash.hpp"
#include "formats/icpc/reader_steps.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

constexpr std::int64_t max_cases_per_rule = 10'000;
constexpr std::int64_t max_count_value = 1'000'000'000'000'000'000;

Strings split_command(std::string_view command, const Yaml& where) {
    const auto words = split_shell_words(command);
    if (!words) where.fail("a quote in this command is never closed");
    if (words->empty()) where.fail("this command is empty; name a generator");
    return *words;
}

// Rewrites each {seed:N} as {seed}, and returns how many there are of both.
int normalize_seeds(std::string& argument) {
    int seeds = 0;
    for (std::size_t at = 0; (at = argument.find("{seed", at)) != std::string::npos;) {
        at += std::string_view("{seed").size();
        const std::size_t close = argument[at] == ':' ? argument.find_first_not_of("0123456789", at + 1) : at;
        if (close == std::string::npos || close == at + 1 || argument[close] != '}') continue;
        argument.erase(at, close - at);
        ++seeds;
    }
    return seeds;
}

// BAPCtools' {seed}, for a command whose constants and {count} are filled in.
std::uint32_t compute_seed(const std::string& salt, std::int64_t count, std::string_view command) {
    const std::string hash =
        sha512_hex(fmt::format("{}{}{}", salt, count == 1 ? "" : fmt::format(":{}", count - 1), trimmed(command)));
    return static_cast<std::uint32_t>(std::stoul(hash.substr(hash.size() - 8), nullptr, 16) % (1UL << 31));
}

std::optional<Content> read_inline_content(const Yaml& rule, const char* key, std::optional<Content> fallback) {
    const Yaml* value = rule.find(key);
    if (value == nullptr) return fallback;
    const std::string& text = value->text();
    return Content::from_string(text.empty() || text.ends_with('\n') ? text : text + "\n");
}

// Each is a text, or a link to another file of the test case, as in `in.download: {link: in}`.
void read_overrides(const Yaml& rule, TestCase& test) {
    for (const std::string& extension : override_extensions()) {
        const std::string key = extension.substr(1);
        const Yaml* value = rule.find(key);
        if (value == nullptr) continue;
        if (value->is_map()) {
            const Strings targets{"in", "ans", "out", "in.statement", "ans.statement", "in.download", "ans.download"};
            value->allow_keys({"link"});
            test.links[extension] = "." + targets[value->at("link").choice(targets)];
        } else {
            test.overrides[extension] = *read_inline_content(rule, key.c_str(), std::nullopt);
        }
    }
}

std::vector<RequiredPattern> read_patterns(const Yaml& match) {
    if (match.is_map()) match.allow_keys({"in", "ans"});
    std::vector<RequiredPattern> patterns;
    for (const Yaml& side : match.is_map() ? match.entries() : std::vector{match}) {
        for (const Yaml& item : side.one_or_more()) patterns.push_back({side.key() == "ans", item.text()});
    }
    return patterns;
}

}  // namespace

Strings case_rule_keys() {
    return {"generate", "copy",        "count",        "match",         "in",          "ans",         "out",
            "yaml",     "interaction", "in.statement", "ans.statement", "in.download", "ans.download"};
}

std::vector<std::int64_t> read_counts(const Yaml& rule) {
    const Yaml* node = rule.is_map() ? rule.find("count") : nullptr;
    if (node == nullptr) return {1};
    std::vector<std::int64_t> counts;
    if (node->is_list()) {
        for (const Yaml& item : node->items()) counts.push_back(item.integer(-max_count_value, max_count_value));
    } else if (const std::size_t dots = node->text().find("..="); dots != std::string::npos) {
        const auto first = parse_integer(node->text().substr(0, dots));
        const auto last = parse_integer(node->text().substr(dots + 3));
        if (first && last && *first >= -max_count_value && *last <= max_count_value) {
            for (auto n = *first; n <= *last && std::ssize(counts) <= max_cases_per_rule; ++n) counts.push_back(n);
        }
    } else {
        for (std::int64_t n = 1, last = node->integer(1, max_cases_per_rule); n <= last; ++n) counts.push_back(n);
    }
    if (counts.empty() || std::ssize(counts) > max_cases_per_rule ||
        std::set(counts.begin(), counts.end()).size() < counts.size()) {
        node->fail("'count' must give 1 to 10,000 different numbers, as in 5, [2, 7] or 10..=12");
    }
    return counts;
}

std::size_t RuleReader::add_answer_solution(const fs::path& path) {
    auto& answer_solutions = problem_.answer_solutions;
    const auto known = std::ranges::find(answer_solutions, dir_.locate(path), &Source::path);
    if (known != answer_solutions.end()) return static_cast<std::size_t>(known - answer_solutions.begin());
    const auto has_path = [&](const JurySolution& solution) { return solution.source.path == dir_.locate(path); };
    const auto listed = std::ranges::find_if(problem_.jury_solutions, has_path);
    answer_solutions.push_back(listed != problem_.jury_solutions.end() ? listed->source : dir_.source(path));
    return answer_solutions.size() - 1;
}

std::optional<std::size_t> RuleReader::default_answer_solution() {
    const auto& jury_solutions = problem_.jury_solutions;
    auto chosen = std::ranges::find_if(jury_solutions, &JurySolution::is_model_solution);
    const auto is_in_accepted = [](const std::string& name) { return lowercase(name).starts_with("accepted/"); };
    if (chosen == jury_solutions.end())
        chosen = std::ranges::find_if(jury_solutions, is_in_accepted, &JurySolution::name);
    if (chosen == jury_solutions.end()) return std::nullopt;
    return add_answer_solution(fs::path("submissions") / chosen->name);
}

std::optional<std::size_t> RuleReader::read_solution(const Yaml& node) {
    if (node.is_null() || node.text().empty()) return std::nullopt;
    const fs::path path = fs::path(replace_all(node.text(), "\\", "/")).relative_path();
    if (dir_.exists(path)) return add_answer_solution(path);
    Strings names;
    for (const JurySolution& solution : problem_.jury_solutions) names.push_back("/submissions/" + solution.name);
    node.fail(fmt::format("the package has no {}; {}", node.text(), did_you_mean(node.text(), names)));
}

RuleDefaults RuleReader::apply_defaults(RuleDefaults inherited, const Yaml& node) {
    // Unlike find(), this also finds a key with no value.
    const auto solution = std::ranges::find(node.entries(), "solution", &Yaml::key);
    if (solution != node.entries().end()) {
        inherited.names_solution = true;
        inherited.answer_solution = read_solution(*solution);
    }
    if (const Yaml* salt = node.find("random_salt")) inherited.salt = salt->text();
    if (const Yaml* retries = node.find("retries")) inherited.attempts = static_cast<int>(retries->integer(1, 1000));
    return inherited;
}

std::size_t RuleReader::add_generator(const std::string& name, const Yaml& where) {
    if (const auto known = generators_.find(name); known != generators_.end()) return known->second;
    const fs::path folder = "generators";
    Source source{dir_.locate(folder / name)};
    if (const Yaml* parts = generator_files_ != nullptr ? generator_files_->find(name) : nullptr) {
        for (const Yaml& part : parts->items()) {
            const fs::path path = folder / part.text();
            if (!dir_.has_file(path)) part.fail(fmt::format("there is no file {}; fix the name", path.string()));
            put_file(source.files, with_runnable_script({path.filename(), dir_.file(path)}));
        }
        if (source.files.empty()) parts->fail("list this generator's files, its entry point first");
        source.entry = source.files.front().name;
    } else if (!name.empty() && dir_.exists(folder / name)) {
        source = dir_.source(folder / name);
    } else {
        Strings names = dir_.names(folder);
        std::erase(names, "generators.yaml");
        where.fail(fmt::format("there is no generator '{}'; {}", name, did_you_mean(name, names)));
    }
    problem_.generators.push_back(std::move(source));
    return generators_[name] = problem_.generators.size() - 1;
}

GeneratorCall RuleReader::read_command(const Yaml& node, std::int64_t count, bool has_count,
                                       const RuleDefaults& inherited) {
    std::string command = substitute_constants(node.text(), problem_.constants);
    if (has_count) command = replace_all(command, "{count}", std::to_string(count));
    if (command.size() > 65536) node.fail("a command may have at most 65,536 characters");
    const Strings words = split_command(command, node);
    GeneratorCall call{.generator = add_generator(words.front(), node),
                       .arguments = {words.begin() + 1, words.end()},
                       .seed = compute_seed(inherited.salt, count, command),
                       .attempts = inherited.attempts};
    int seeds = 0;
    for (std::string& argument : call.arguments) {
        argument = replace_all(argument, "{name}", "testcase");
        seeds += normalize_seeds(argument);
    }
    if (seeds > 1) node.fail("{seed} may appear only once in a command");
    return call;
}

void RuleReader::copy_files(const Yaml& node, const std::string& base, TestCase& test, std::optional<Yaml>& yaml) {
    const std::string path = "generators/" + replace_all(base, "\\", "/");
    if (dir_.has_file(path + ".in")) test.input = dir_.file(path + ".in");
    if (dir_.has_file(path + ".ans")) test.answer = dir_.file(path + ".ans");
    if (dir_.has_file(path + ".out")) test.output = dir_.file(path + ".out");
    for (const std::string& extension : override_extensions()) {
        if (dir_.has_file(path + extension)) test.overrides[extension] = dir_.file(path + extension);
    }
    yaml = dir_.yaml(path + ".yaml");
    test.files = dir_.files_under(path + ".files");
    if (!test.input && !test.answer && !test.output && test.overrides.empty()) {
        node.fail(fmt::format("there is no {}.in; give a path under generators/, without the extension", path));
    }
}

std::pair<TestCase, std::optional<Yaml>> RuleReader::read_case(const Yaml& rule, std::int64_t count,
                                                               const RuleDefaults& parent, const std::string& path) {
    TestCase test{.origin = rule.position(), .from_generator_rule = true};
    std::optional<Yaml> yaml;
    const RuleDefaults inherited = rule.is_map() ? apply_defaults(parent, rule) : parent;
    if (rule.is_map()) {
        Strings keys = case_rule_keys();
        keys.insert(keys.end(), {"solution", "random_salt", "retries"});
        if (!is_icpc_2025(problem_)) keys.insert(keys.end(), {"input", "desc", "hint", "type", "visualizer"});
        rule.allow_keys(keys);
        if (const Yaml* input = rule.find("input")) std::tie(test, yaml) = read_case(*input, count, inherited, path);
        if (const Yaml* command = rule.find("generate"))
            test.generator_call = read_command(*command, count, rule.find("count") != nullptr, inherited);
        if (const Yaml* copy = rule.find("copy")) copy_files(*copy, copy->text(), test, yaml);
        if (const Yaml* match = rule.find("match")) test.required_patterns = read_patterns(*match);
        if (const Yaml* own = rule.find("yaml"))
            yaml = own->is_scalar() ? Yaml::parse(own->text(), own->position().file) : *own;
        test.input = read_inline_content(rule, "in", test.input);
        test.answer = read_inline_content(rule, "ans", test.answer);
        test.output = read_inline_content(rule, "out", test.output);
        read_overrides(rule, test);
        resolve_links(test);
    } else if (rule.is_scalar() && rule.text().ends_with(".in") && rule.text().find(' ') == std::string::npos) {
        copy_files(rule, rule.text().substr(0, rule.text().size() - 3), test, yaml);
    } else if (!rule.is_null()) {
        test.generator_call = read_command(rule, count, false, inherited);
    }
    const bool in_sample = path.starts_with("sample/");
    const bool is_statement_only =
        in_sample && (!test.overrides.empty() || (rule.is_map() && rule.find("copy") != nullptr));
    // In the older versions an empty rule stands for a test case that is kept in data/.
    if (rule.is_null() && !is_icpc_2025(problem_) && dir_.has_file("data/" + path + ".in")) {
        test.input = dir_.file("data/" + path + ".in");
        if (dir_.has_file("data/" + path + ".ans")) test.answer = dir_.file("data/" + path + ".ans");
    }
    if (!test.input && !test.generator_call && !is_statement_only)
        rule.fail("this test case has no input; give it 'generate', 'copy' or 'in'");
    const bool is_judged = test.input || test.generator_call;
    if (is_judged && !test.answer && problem_.answers_are_outputs && (in_sample || path.starts_with("secret/"))) {
        // In 2025-09 an empty `solution` means that nothing writes the answer.
        const bool is_chosen = inherited.answer_solution || (inherited.names_solution && is_icpc_2025(problem_));
        test.answer_solution = is_chosen ? inherited.answer_solution : default_answer_solution();
    }
    return {std::move(test), std::move(yaml)};
}

}  // namespace xorjudge::formats
