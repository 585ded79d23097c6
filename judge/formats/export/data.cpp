// Exports data/ in version 2025-09. It also renames the test cases of other formats, which every version needs.
#include <cmath>

#include "formats/export/parts.hpp"
#include "formats/icpc/case_settings.hpp"

namespace xorjudge::formats {
namespace {

// The ICPC format orders test cases and groups by their names, while the other formats list them in order.
Problem with_ordered_names(Problem problem) {
    const auto numbered = [](std::size_t index, std::size_t count, const std::string& path) {
        std::string name = fs::path(path).filename();
        std::erase_if(name, [](char c) { return !is_word_char(c) && c != '-'; });
        return fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), name);
    };
    for (std::size_t g = secret_group + 1; g < problem.groups.size(); ++g)
        problem.groups[g].name = "secret/" + numbered(g - 2, problem.groups.size(), problem.groups[g].name);
    std::vector<TestCase> samples;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
        TestCase& test = problem.cases[i];
        const bool needs_copy = is_sample(test) && test.group != sample_group;
        const std::string name = numbered(i, problem.cases.size(), test.name);
        test.name = problem.groups[test.group].name + "/" + name;
        if (!needs_copy) continue;
        TestCase& sample = samples.emplace_back(test);
        sample.group = sample_group;
        sample.name = "sample/" + name;
        test.kind = TestKind::secret;
        test.overrides.clear();
    }
    problem.cases.insert(problem.cases.begin(), samples.begin(), samples.end());
    return problem;
}

// Turns legacy grading into groups. That is possible if each subtask is all or nothing, or gives fixed points for each
// test case.
Problem with_grading_as_groups(Problem problem, const ExportedPackage& package) {
    const LegacyGrading grading = *std::exchange(problem.legacy_grading, std::nullopt);
    const auto refuse = [&](const std::string& folder) {
        package.refuse(fmt::format("the way that data/{} is graded (--format legacy can)", folder));
    };
    if (problem.checker_gives_scores || grading.minimizes) refuse("");
    double total = 0;
    for (const GradedFolder& folder : grading.folders) {
        const auto has = [&](const char* flag) { return is_one_of(flag, folder.flags); };
        const auto group = std::ranges::find(problem.groups, folder.name, &TestGroup::name);
        if (folder.has_custom_grader || folder.reject_score != 0 || has("avg") || has("max")) refuse(folder.name);
        if (folder.name == "sample" && folder.accept_score != 0 && !grading.ignores_samples()) refuse(folder.name);
        if (folder.name.empty() && (has("min") || folder.stops_on_reject)) refuse(folder.name);
        if (folder.name.empty() || folder.name == "sample") continue;
        const bool keeps_points =
            !folder.stops_on_reject && !has("min") && (has("accept_if_any_accepted") || has("always_accept"));
        const bool has_groups = folder.name == "secret" && problem.groups.size() > 2;
        if (group == problem.groups.end() || (!keeps_points && (has_groups || !has("min")))) refuse(folder.name);
        if (has_groups && std::ranges::count(problem.cases, secret_group, &TestCase::group) > 0) refuse(folder.name);
        if (has_groups) continue;
        group->aggregation = keeps_points ? Aggregation::sum : Aggregation::pass_fail;
        group->case_count = folder.end_case - folder.first_case;
        group->max_score = folder.accept_score * (keeps_points ? static_cast<double>(group->case_count) : 1);
        total += *group->max_score;
    }
    problem.groups[secret_group].max_score = total;
    if (problem.groups.size() > 2) problem.groups[secret_group].aggregation = Aggregation::sum;
    return problem;
}

// Writes the test cases and the settings files of data/ in version 2025-09.
class DataWriter {
public:
    DataWriter(const Problem& problem, ExportedPackage& package) : problem_(problem), package_(package) {}

    void write() {
        for (const TestCase& test : problem_.cases) {
            const TestGroup& group = problem_.groups[test.group];
            if (problem_.is_scored && group.aggregation != Aggregation::pass_fail && test.points &&
                std::abs(*test.points * static_cast<double>(group.case_count) - *group.max_score) > 1e-9)
                package_.refuse("test cases with unequal points in " + group.name + " (--format legacy can)");
        }
        write_groups();
        write_cases();
        for (const auto& [folder, yaml] : yaml_) package_.add_data(folder, "/test_group.yaml", yaml);
        for (const TestCase& sample : problem_.statement_samples)
            add_files({.name = sample.name, .overrides = sample.overrides});
    }

private:
    void add_files(const TestCase& test) {
        if (test.input) package_.add_data(test.name, ".in", *test.input);
        if (test.answer) package_.add_data(test.name, ".ans", *test.answer);
        if (test.output) package_.add_data(test.name, ".out", *test.output);
        for (const File& file : test.files) package_.add_data(test.name, ".files/" + file.name, file.content);
        if (test.group != sample_group && !gives_full_feedback(test)) return;
        for (const auto& [extension, content] : test.overrides) package_.add_data(test.name, extension, content);
    }

    void write_groups() {
        for (std::size_t g = secret_group; problem_.is_scored && g < problem_.groups.size(); ++g) {
            const TestGroup& group = problem_.groups[g];
            if (group.max_score && std::abs(*group.max_score - std::round(*group.max_score)) > 1e-6)
                package_.refuse("a max_score that is not a whole number, in " + group.name);
            Strings required;
            for (const std::size_t other : group.required_groups) {
                if (problem_.groups[other].aggregation != Aggregation::pass_fail)
                    package_.refuse("a dependency on " + problem_.groups[other].name +
                                    ", which gives points for each test case");
                required.push_back(sanitize_path(problem_.groups[other].name));
            }
            constexpr std::array modes{"pass-fail", "sum", "min"};
            yaml_[group.name]
                .add_plain("max_score", group.max_score ? std::to_string(std::llround(*group.max_score)) : "unbounded")
                .add_plain("score_aggregation", modes.at(static_cast<std::size_t>(group.aggregation)))
                .add_unless_empty("require_pass", required);
        }
    }

    // A group has the settings of its first test case. A test case with other settings gets a file of its own.
    void write_cases() {
        std::map<std::size_t, std::string> group_settings;
        for (const auto* cases :
             {&problem_.cases, &problem_.invalid_inputs, &problem_.invalid_outputs, &problem_.valid_outputs}) {
            for (const TestCase& test : *cases) {
                const TestSettings& settings = *test.settings;
                const YamlMap arguments = settings_yaml(settings);
                const bool is_judged = cases == &problem_.cases;
                if (is_judged && group_settings.emplace(test.group, arguments.text()).second)
                    yaml_[problem_.groups[test.group].name].append(arguments);
                const bool is_inherited = arguments.text() == (is_judged ? group_settings.at(test.group) : "");
                YamlMap own = is_inherited ? YamlMap() : settings_yaml(settings, is_judged);
                own.add_unless_empty("hint", settings.hint).add_unless_empty("description", settings.description);
                if (settings.full_feedback) own.add("full_feedback", *settings.full_feedback);
                package_.add_data(test.name, ".yaml", own);
                add_files(test);
            }
        }
    }

    const Problem& problem_;
    ExportedPackage& package_;
    std::map<std::string, YamlMap> yaml_;  // by folder
};

}  // namespace

void write_data(const Problem& problem, ExportedPackage& package) {
    Problem adapted = !is_icpc(problem) ? with_ordered_names(problem) : problem;
    if (package.has_legacy_data()) return write_legacy_data(adapted, package);
    if (needs_scoring_script(problem, package)) {
        for (TestCase& test : adapted.cases) {
            // In a pass-fail group and for a sample, the script must write no score.txt.
            const auto score = has_partial_score(adapted, test) ? std::nullopt : std::optional<std::string>("none");
            auto settings = std::make_shared<TestSettings>(*test.settings);
            std::ranges::copy(scoring_options(adapted, test, score), std::back_inserter(settings->checker_arguments));
            test.settings = settings;
        }
    }
    if (problem.is_scored && problem.legacy_grading) adapted = with_grading_as_groups(std::move(adapted), package);
    DataWriter(adapted, package).write();
}

}  // namespace xorjudge::formats
