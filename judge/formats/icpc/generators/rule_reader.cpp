#include "formats/icpc/generators/rule_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include <iterator>
#include <tuple>
#include "base/hash.hpp"
#include "formats/samples.hpp"

namespace xorjudge {
namespace {

constexpr std::int64_t most_counts = 10'000;
constexpr std::int64_t largest_count = 1'000'000'000'000'000'000;

// As a POSIX shell splits words, with quotes and backslashes and nothing else.
Words split_command(std::string_view command, const Yaml& where) {
    Words words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char c = command[i];
        if (quote == 0 && is_space(c)) {
            in_word = false;
            continue;
        }
        if (!std::exchange(in_word, true)) words.emplace_back();
        const char next = i + 1 < command.size() ? command[i + 1] : '\0';
        if (c == '\\' && next != 0 && (quote == 0 || (quote == '"' && (next == '"' || next == '\\')))) {
            words.back() += command[++i];
        } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
            quote = quote == 0 ? c : '\0';
        } else {
            words.back() += c;
        }
    }
    if (quote != 0) where.fail("a quote in this command is never closed");
    if (words.empty()) where.fail("this command is empty; name a generator");
    return words;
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

std::optional<Content> written_out(const Yaml& rule, const char* key, std::optional<Content> otherwise) {
    const Yaml* value = rule.find(key);
    if (value == nullptr) return otherwise;
    const std::string& text = value->text();
    return Content::of(text.empty() || text.ends_with('\n') ? text : text + "\n");
}

// Each is a text, or a link to another file of the case, as in `in.download: {link: in}`.
void read_overrides(const Yaml& rule, Case& test) {
    for (const std::string& extension : override_extensions()) {
        const std::string key = extension.substr(1);
        const Yaml* value = rule.find(key);
        if (value == nullptr) continue;
        if (value->is_map()) {
            const Words targets{"in", "ans", "out", "in.statement", "ans.statement", "in.download", "ans.download"};
            value->allow_keys({"link"});
            test.links[extension] = "." + targets[value->at("link").choice(targets)];
        } else {
            test.overrides[extension] = *written_out(rule, key.c_str(), std::nullopt);
        }
    }
}

std::vector<Pattern> read_patterns(const Yaml& match) {
    if (match.is_map()) match.allow_keys({"in", "ans"});
    std::vector<Pattern> patterns;
    for (const Yaml& side : match.is_map() ? match.entries() : std::vector{match}) {
        for (const Yaml& item : side.one_or_more()) patterns.push_back({side.key() == "ans", item.text()});
    }
    return patterns;
}

}  // namespace

Words case_keys() {
    return {"generate", "copy",        "count",        "match",         "in",          "ans",         "out",
            "yaml",     "interaction", "in.statement", "ans.statement", "in.download", "ans.download"};
}

Words older_case_keys() {
    return {"input", "desc", "hint", "type", "visualizer"};
}

std::vector<std::int64_t> read_counts(const Yaml& rule) {
    const Yaml* node = rule.is_map() ? rule.find("count") : nullptr;
    if (node == nullptr) return {1};
    std::vector<std::int64_t> counts;
    if (node->is_list()) {
        for (const Yaml& item : node->items()) counts.push_back(item.integer(-largest_count, largest_count));
    } else if (const std::size_t dots = node->text().find("..="); dots != std::string::npos) {
        const auto first = parse_integer(node->text().substr(0, dots));
        const auto last = parse_integer(node->text().substr(dots + 3));
        if (first && last && *first >= -largest_count && *last <= largest_count) {
            for (auto n = *first; n <= *last && std::ssize(counts) <= most_counts; ++n) counts.push_back(n);
        }
    } else {
        for (std::int64_t n = 1, last = node->integer(1, most_counts); n <= last; ++n) counts.push_back(n);
    }
    if (counts.empty() || std::ssize(counts) > most_counts ||
        std::set(counts.begin(), counts.end()).size() < counts.size()) {
        node->fail("'count' must give 1 to 10,000 different numbers, as in 5, [2, 7] or 10..=12");
    }
    return counts;
}

std::uint32_t seed_for(const std::string& salt, std::int64_t count, std::string_view command) {
    const std::string hash =
        sha512_hex(fmt::format("{}{}{}", salt, count == 1 ? "" : fmt::format(":{}", count - 1), trimmed(command)));
    return static_cast<std::uint32_t>(std::stoul(hash.substr(hash.size() - 8), nullptr, 16) % (1UL << 31));
}

RuleReader::RuleReader(Tree& tree, Problem& problem, const Yaml& root)
    : tree_(tree), problem_(problem), declared_(root.find("generators")) {}

std::size_t RuleReader::solver_at(const fs::path& path) {
    auto& solvers = problem_.solvers;
    const auto known = std::ranges::find(solvers, tree_.locate(path), &Source::path);
    if (known != solvers.end()) return static_cast<std::size_t>(known - solvers.begin());
    const auto example =
        std::ranges::find_if(problem_.examples, [&](const Example& e) { return e.source.path == tree_.locate(path); });
    solvers.push_back(example != problem_.examples.end() ? example->source : tree_.source(path));
    return solvers.size() - 1;
}

std::optional<std::size_t> RuleReader::default_solver() {
    const auto& examples = problem_.examples;
    auto chosen = std::ranges::find_if(examples, &Example::is_model);
    if (chosen == examples.end()) {
        chosen = std::ranges::find_if(
            examples, [](const Example& example) { return lowercase(example.name).starts_with("accepted/"); });
    }
    if (chosen == examples.end()) return std::nullopt;
    return solver_at(fs::path("submissions") / chosen->name);
}

Inherited RuleReader::refine(Inherited inherited, const Yaml& node) {
    const auto solution = std::ranges::find(node.entries(), "solution", &Yaml::key);
    if (solution != node.entries().end()) {
        inherited.names_solution = true;
        inherited.solver.reset();
    }
    if (solution != node.entries().end() && !solution->is_null() && !solution->text().empty()) {
        const fs::path path = fs::path(replace_all(solution->text(), "\\", "/")).relative_path();
        if (!tree_.has_file(path) && !tree_.has_folder(path)) {
            Words names;
            for (const Example& example : problem_.examples) names.push_back("/submissions/" + example.name);
            solution->fail(
                fmt::format("the package has no {}; {}", solution->text(), suggestion(solution->text(), names)));
        }
        inherited.solver = solver_at(path);
    }
    if (const Yaml* salt = node.find("random_salt")) inherited.salt = salt->text();
    if (const Yaml* retries = node.find("retries")) inherited.attempts = static_cast<int>(retries->integer(1, 1000));
    return inherited;
}

std::size_t RuleReader::generator_named(const std::string& name, const Yaml& where) {
    if (const auto known = generators_.find(name); known != generators_.end()) return known->second;
    const fs::path folder = "generators";
    Source source{tree_.locate(folder / name)};
    if (const Yaml* parts = declared_ != nullptr ? declared_->find(name) : nullptr) {
        for (const Yaml& part : parts->items()) {
            const fs::path path = folder / part.text();
            if (!tree_.has_file(path)) part.fail(fmt::format("there is no file {}; mend the name", path.string()));
            put_file(source.files, with_runnable_script({path.filename(), tree_.file(path)}));
        }
        if (source.files.empty()) parts->fail("list this generator's files, its entry point first");
        source.entry = source.files.front().name;
    } else if (!name.empty() && (tree_.has_file(folder / name) || tree_.has_folder(folder / name))) {
        source = tree_.source(folder / name);
    } else {
        Words names = tree_.names(folder);
        std::erase(names, "generators.yaml");
        where.fail(fmt::format("there is no generator '{}'; {}", name, suggestion(name, names)));
    }
    problem_.generators.push_back(std::move(source));
    return generators_[name] = problem_.generators.size() - 1;
}

Generation RuleReader::read_command(const Yaml& node, std::int64_t count, bool has_count, const Inherited& inherited) {
    std::string command = substitute_constants(node.text(), problem_.constants);
    if (has_count) command = replace_all(command, "{count}", std::to_string(count));
    if (command.size() > 65536) node.fail("a command may have at most 65,536 characters");
    const Words words = split_command(command, node);
    Generation generation{generator_named(words.front(), node),
                          {words.begin() + 1, words.end()},
                          seed_for(inherited.salt, count, command),
                          inherited.attempts};
    int seeds = 0;
    for (std::string& argument : generation.arguments) {
        argument = replace_all(argument, "{name}", "testcase");
        seeds += normalize_seeds(argument);
    }
    if (seeds > 1) node.fail("{seed} may appear only once in a command");
    return generation;
}

void RuleReader::copy_files(const Yaml& node, const std::string& base, Case& test, std::optional<Yaml>& yaml) {
    const std::string path = "generators/" + replace_all(base, "\\", "/");
    for (const auto& [extension, content] :
         {std::pair{".in", &test.input}, {".ans", &test.answer}, {".out", &test.output}}) {
        if (tree_.has_file(path + extension)) *content = tree_.file(path + extension);
    }
    for (const std::string& extension : override_extensions()) {
        if (tree_.has_file(path + extension)) test.overrides[extension] = tree_.file(path + extension);
    }
    yaml = tree_.yaml(path + ".yaml");
    test.files = tree_.files_under(path + ".files");
    if (!test.input && !test.answer && !test.output && test.overrides.empty()) {
        node.fail(fmt::format("there is no {}.in; give a path under generators/, without the extension", path));
    }
}

std::pair<Case, std::optional<Yaml>> RuleReader::read_case(const Yaml& rule, std::int64_t count, const Inherited& above,
                                                           const std::string& path) {
    Case test{.origin = rule.position(), .from_rule = true};
    std::optional<Yaml> yaml;
    const Inherited inherited = rule.is_map() ? refine(above, rule) : above;
    if (rule.is_map()) {
        Words keys = case_keys();
        keys.insert(keys.end(), {"solution", "random_salt", "retries"});
        if (!problem_.is_strict()) std::ranges::copy(older_case_keys(), std::back_inserter(keys));
        rule.allow_keys(keys);
        const Yaml* input = rule.find("input");
        if (input != nullptr) std::tie(test, yaml) = read_case(*input, count, inherited, path);
        if (const Yaml* command = rule.find("generate")) {
            test.generation = read_command(*command, count, rule.find("count") != nullptr, inherited);
        }
        if (const Yaml* copy = rule.find("copy")) copy_files(*copy, copy->text(), test, yaml);
        if (const Yaml* match = rule.find("match")) test.patterns = read_patterns(*match);
        if (const Yaml* own = rule.find("yaml"))
            yaml = own->is_scalar() ? Yaml::parse(own->text(), own->position().file) : *own;
        test.input = written_out(rule, "in", test.input);
        test.answer = written_out(rule, "ans", test.answer);
        test.output = written_out(rule, "out", test.output);
        read_overrides(rule, test);
        resolve_links(test);
    } else if (rule.is_scalar() && rule.text().ends_with(".in") && rule.text().find(' ') == std::string::npos) {
        copy_files(rule, rule.text().substr(0, rule.text().size() - 3), test, yaml);
    } else if (!rule.is_null()) {
        test.generation = read_command(rule, count, false, inherited);
    }
    const bool in_sample = path.starts_with("sample/");
    const bool only_shown = in_sample && (!test.overrides.empty() || (rule.is_map() && rule.find("copy") != nullptr));
    // In the older dialect an empty rule stands for a case that is kept in data/.
    if (rule.is_null() && !problem_.is_strict() && tree_.has_file("data/" + path + ".in")) {
        test.input = tree_.file("data/" + path + ".in");
        if (tree_.has_file("data/" + path + ".ans")) test.answer = tree_.file("data/" + path + ".ans");
    }
    if (!test.input && !test.generation && !only_shown)
        rule.fail("this case has no input; give it 'generate', 'copy' or 'in'");
    const bool is_judged = test.input || test.generation;
    if (is_judged && !test.answer && problem_.answers_are_outputs && (in_sample || path.starts_with("secret/"))) {
        const bool switched_off = inherited.names_solution && !inherited.solver;
        test.solver = inherited.solver || (switched_off && problem_.is_strict()) ? inherited.solver : default_solver();
    }
    return {std::move(test), std::move(yaml)};
}

}  // namespace xorjudge
