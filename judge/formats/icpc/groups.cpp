// Reads the test groups of a scoring problem, and puts the test cases in the order of judging.

#include "formats/icpc/case_settings.hpp"
#include "formats/icpc/reader_steps.hpp"

namespace xorjudge::formats {
namespace {

using SharedSettings = std::shared_ptr<const TestSettings>;

// "secret/a" of "secret/a/b/c".
std::string second_level(const std::string& path) {
    return path.substr(0, path.find('/', path.find('/') + 1));
}

std::map<std::string, SharedSettings> settings_by_folder(const CaseListing& listing, const Problem& problem) {
    std::map<std::string, SharedSettings> settings{{"", std::make_shared<TestSettings>(listing.settings)}};
    for (const auto& [folder, yaml] : listing.group_yaml) {  // parents come first
        std::string above = folder;
        while (!settings.contains(above)) above = parent_path(above);
        settings[folder] = std::make_shared<TestSettings>(apply_group_settings(*settings[above], yaml, problem));
        for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
            const Yaml* value = yaml.find(key);
            if (value == nullptr || (!problem.is_scored && !is_icpc_2025(problem))) continue;
            if (!problem.is_scored) value->fail(fmt::format("'{}' needs 'type: scoring' in problem.yaml", key));
            if (folder != "secret" && parent_path(folder) != "secret")
                value->fail(fmt::format("'{}' belongs only to secret and to the folders directly in it", key));
        }
    }
    return settings;
}

// An earlier draft has these keys under `scoring`, by other names.
const Yaml* scoring_key(const Yaml& yaml, const char* key, const char* draft_key) {
    const Yaml* draft = yaml.find("scoring");
    return draft != nullptr ? draft->find(draft_key) : yaml.find(key);
}

TestGroup read_group(const std::string& name, const Yaml& yaml, const std::vector<TestGroup>& earlier) {
    const bool is_secret = earlier.size() == secret_group;
    TestGroup group{name, is_secret ? Aggregation::sum : Aggregation::pass_fail};
    if (is_secret) group.max_score = 100;
    const Yaml* mode = scoring_key(yaml, "score_aggregation", "aggregation");
    if (mode != nullptr) group.aggregation = static_cast<Aggregation>(mode->choice({"pass-fail", "sum", "min"}));
    if (const Yaml* max_score = scoring_key(yaml, "max_score", "score")) {
        group.max_score.reset();
        if (lowercase(max_score->text()) != "unbounded")
            group.max_score = static_cast<double>(max_score->integer(0, 1'000'000'000));
    }
    const bool needs_bound =
        group.aggregation == Aggregation::pass_fail || (!is_secret && earlier[secret_group].max_score);
    if (!group.max_score && needs_bound) yaml.fail(fmt::format("give {} a 'max_score' that is a number", name));
    const bool must_be_pass_fail = !is_secret && earlier[secret_group].aggregation == Aggregation::pass_fail;
    if (mode != nullptr && must_be_pass_fail && group.aggregation != Aggregation::pass_fail)
        mode->fail("secret is pass-fail, so its groups must be pass-fail too");

    const Yaml* required = scoring_key(yaml, "require_pass", "require_pass");
    for (const Yaml& item : required != nullptr ? required->one_or_more() : std::vector<Yaml>{}) {
        const auto found = std::ranges::find(earlier, item.text(), &TestGroup::name);
        if (found == earlier.end() || found->name == "secret") {
            Strings names;
            for (const TestGroup& other : earlier) names.push_back(other.name);
            std::erase(names, "secret");
            item.fail(
                fmt::format("'{}' is not a group before {}; {}", item.text(), name, did_you_mean(item.text(), names)));
        }
        if (found->aggregation != Aggregation::pass_fail) item.fail("only a pass-fail group can be required");
        group.required_groups.push_back(static_cast<std::size_t>(found - earlier.begin()));
    }
    return group;
}

void read_groups(const CaseListing& listing, Problem& problem) {
    std::vector<TestGroup>& groups = problem.groups = {{"sample"}};
    if (!problem.is_scored || has_legacy_grading(listing, problem)) return groups.push_back({"secret"});
    const auto secret = listing.group_yaml.find("secret");
    groups.push_back(read_group("secret", secret == listing.group_yaml.end() ? Yaml() : secret->second, groups));
    for (const auto& [folder, yaml] : listing.group_yaml) {
        if (parent_path(folder) == "secret") groups.push_back(read_group(folder, yaml, groups));
    }
}

void check_groups(const CaseListing& listing, Problem& problem) {
    double total = 0;
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g) {
        const TestGroup& group = problem.groups[g];
        if (group.case_count == 0) listing.group_yaml.at(group.name).fail("this group has no test cases; add one");
        total += group.max_score.value_or(0);
    }
    const TestGroup& secret = problem.groups[secret_group];
    if (problem.groups.size() > 2 && secret.aggregation == Aggregation::sum &&
        secret.max_score.value_or(total) != total) {
        problem.warn(
            {problem.folder / "data/secret"},
            fmt::format("the groups are worth {} in all, but secret's max_score is {}", total, *secret.max_score));
    }
}

void require_answer(TestCase& test, const Problem& problem) {
    if (test.kind == TestKind::invalid_input || test.answer || test.answer_solution || test.generator_call) return;
    if (problem.answers_are_outputs) {
        throw BadInput(test.origin, fmt::format("{} has no answer; add its .ans file{}", test.name,
                                                test.from_generator_rule ? ", or name a 'solution'" : ""));
    }
    test.answer = Content();
}

// Test cases are judged in the order of this key, and then of their names.
std::string order_key(const std::string& name, const CaseListing& listing, const Problem& problem) {
    // The older versions compare the name of each folder in turn.
    if (!is_icpc_2025(problem)) return replace_all(name, "/", "\x01");
    // A group is ordered by its own name: "secret/a" is before "secret/a-b", although "secret/a/1" is after
    // "secret/a-b/1".
    return listing.group_yaml.contains(second_level(name)) ? second_level(name) : name;
}

std::size_t find_group_index(const TestCase& test, const std::vector<TestGroup>& groups) {
    if (is_sample(test)) return sample_group;
    if (groups.size() == 2) return secret_group;
    const auto found = std::ranges::lower_bound(groups, second_level(test.name), {}, &TestGroup::name);
    if (found == groups.end() || found->name != second_level(test.name) || found->name == test.name)
        throw BadInput(test.origin,
                       fmt::format("secret has groups, so {} must be in a folder with a test_group.yaml", test.name));
    return static_cast<std::size_t>(found - groups.begin());
}

}  // namespace

void arrange_cases(CaseListing listing, Problem& problem) {
    for (auto& [folder, yaml] : listing.group_yaml) {
        yaml = yaml.map_scalars([&](const std::string& text) { return substitute_constants(text, problem.constants); });
    }
    const auto settings = settings_by_folder(listing, problem);
    read_groups(listing, problem);

    std::multimap<std::string, TestCase*> order;
    for (auto& [name, test] : listing.cases) order.emplace(order_key(name, listing, problem), &test);
    problem.cases.reserve(order.size());
    for (const auto& [key, listed] : order) {
        TestCase& test = *listed;
        std::string folder = parent_path(test.name);
        while (!settings.contains(folder)) folder = parent_path(folder);
        test.settings = settings.at(folder);
        if (const auto own = listing.case_yaml.find(test.name); own != listing.case_yaml.end())
            test.settings = std::make_shared<TestSettings>(apply_case_settings(*test.settings, own->second, problem));
        const std::string top = test.name.substr(0, test.name.find('/'));
        if (top == "sample") test.kind = TestKind::sample;
        if (top == "invalid_input") test.kind = TestKind::invalid_input;
        if (top == "invalid_output") test.kind = TestKind::invalid_output;
        if (top == "valid_output") test.kind = TestKind::valid_output;
        // Such a sample exists only for the statement.
        const bool is_statement_only = !test.input && !test.generator_call;
        if (is_statement_only && top == "sample") {
            problem.statement_samples.push_back(std::move(test));
            continue;
        }
        if (is_statement_only || is_one_of(top, ignored_data_folders())) continue;
        require_answer(test, problem);
        auto& cases = top == "invalid_input"    ? problem.invalid_inputs
                      : top == "invalid_output" ? problem.invalid_outputs
                      : top == "valid_output"   ? problem.valid_outputs
                                                : problem.cases;
        if (&cases == &problem.cases) {
            test.group = find_group_index(test, problem.groups);
            ++problem.groups[test.group].case_count;
        }
        cases.push_back(std::move(test));
    }
    if (has_legacy_grading(listing, problem)) return read_legacy_grading(listing, problem);
    problem.legacy_grading.reset();
    check_groups(listing, problem);
}

}  // namespace xorjudge::formats
