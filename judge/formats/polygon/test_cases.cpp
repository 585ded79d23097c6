// Reads the test cases of a Polygon package, with their groups and points.
#include "formats/polygon/problem_xml.hpp"

namespace xorjudge::formats {
namespace {

constexpr std::size_t max_polygon_tests = 100'000;

// The arguments that tell a testlib program which group a test case is in.
Strings group_arguments(Node test) {
    return test.attribute("group").empty() ? Strings{} : Strings{"--group", test.attribute("group").value()};
}

// A group as the testset lists it, before it is added to the problem.
struct PolygonGroup {
    Node node;  // null if the group is only named by its test cases
    std::vector<TestCase> cases;
    std::optional<std::size_t> index;
    bool is_visited = false;
};

// Reads one testset into the problem's test cases, groups and generators.
class TestsetReader {
public:
    TestsetReader(const ProblemXml& xml, Node testset, Problem& problem)
        : xml_(xml), testset_(testset), problem_(problem) {}

    void read() {
        const auto listed = testset_.child("tests").children("test");
        const std::vector<Node> nodes(listed.begin(), listed.end());
        if (nodes.empty() || nodes.size() > max_polygon_tests)
            xml_.fail(testset_, "a testset must have 1 to 100,000 tests");
        name_width_ = std::max<std::size_t>(2, std::to_string(nodes.size()).size());
        const auto has_points = [](Node node) { return node.attribute("points").as_double() > 0; };
        problem_.is_scored =
            std::ranges::any_of(nodes, has_points) || !testset_.child("groups").find_child(has_points).empty();
        problem_.groups = {{"sample"}, {"secret"}};
        Strings order;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            TestCase test = read_test(nodes[i], i + 1);
            if (!problem_.is_scored) {
                ++problem_.groups[test.group].case_count;
                problem_.cases.push_back(std::move(test));
                continue;
            }
            const std::string name = nodes[i].attribute("group").value();
            if (!groups_.contains(name)) {
                order.push_back(name);
                groups_[name].node = testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
            }
            if (order.size() > 1000) xml_.fail(nodes[i], "there are more than 1,000 groups");
            groups_[name].cases.push_back(std::move(test));
        }
        if (problem_.is_scored) problem_.groups[secret_group] = {"secret", Aggregation::sum, 0.0};
        for (const std::string& name : order) add_group(name);
    }

private:
    GeneratorCall read_generator_call(Node test) {
        const Strings words = split_words(test.attribute("cmd").value());
        if (words.empty())
            xml_.fail(test, "this test's file is missing, and it has no generator; download the whole package");
        const auto [known, is_new] = generators_.emplace(words.front(), problem_.generators.size());
        if (is_new) {
            const Node executable = xml_.root.child("files").child("executables").find_child([&](Node node) {
                return fs::path(node.child("source").attribute("path").value()).stem() == words.front();
            });
            if (!executable) xml_.fail(test, fmt::format("no <executable> is named '{}'", words.front()));
            problem_.generators.push_back(xml_.program(executable));
        }
        return {.generator = known->second,
                .arguments = {words.begin() + 1, words.end()},
                .output_file = test.attribute("from-file").value()};
    }

    TestCase read_test(Node node, std::size_t test_number) {
        const fs::path input = xml_.numbered_path(testset_, "input-path-pattern", test_number);
        const bool is_sample = node.attribute("sample").as_bool();
        TestCase test{.name = fmt::format("{}/{:0{}}", is_sample ? "sample" : "secret", test_number, name_width_),
                      .kind = is_sample ? TestKind::sample : TestKind::secret,
                      .origin = xml_.position(node),
                      .group = is_sample ? sample_group : secret_group};
        TestSettings settings{.validator_arguments = {"--testset", testset_.attribute("name").as_string("tests")},
                              .description = node.attribute("description").value()};
        std::ranges::move(group_arguments(node), std::back_inserter(settings.validator_arguments));
        if (checker_asks_for_group_) settings.checker_arguments = settings.validator_arguments;
        test.settings = std::make_shared<TestSettings>(std::move(settings));
        if (!node.attribute("points").empty())
            test.points = xml_.number(node, node.attribute("points").value(), "'points'", 0, 1e9);
        if (xml_.dir.has_file(input)) {
            test.input = xml_.dir.file(input);
            const fs::path answer = testset_.child("answer-path-pattern").empty()
                                        ? fs::path(input.string() + ".a")
                                        : xml_.numbered_path(testset_, "answer-path-pattern", test_number);
            if (xml_.dir.has_file(answer)) test.answer = xml_.dir.file(answer);
        } else {
            test.generator_call = read_generator_call(node);
        }
        if (!test.answer && problem_.answer_solutions.empty())
            xml_.fail(node, "this test has no answer file, and no solution is tagged 'main'");
        if (!test.answer) test.answer_solution = 0;
        test.from_generator_rule = !test.answer;
        return test;
    }

    // Adds the group to the problem, after the groups that it depends on. Returns its index.
    std::size_t add_group(const std::string& name) {
        PolygonGroup& listed = groups_.at(name);
        if (listed.index) return *listed.index;
        if (std::exchange(listed.is_visited, true))
            xml_.fail(listed.node, "these groups depend on each other in a cycle");
        const std::string policy = listed.node.attribute("points-policy").as_string("each-test");
        if (!is_one_of(policy, {"each-test", "complete-group"}))
            xml_.fail(listed.node, "'points-policy' must be each-test or complete-group, not '" + policy + "'");
        const bool is_all_or_nothing = policy == "complete-group";
        TestGroup group{.name = "secret/" + (name.empty() ? "ungrouped" : name),
                        .aggregation = is_all_or_nothing ? Aggregation::pass_fail : Aggregation::sum,
                        .max_score = 0.0,
                        .case_count = listed.cases.size()};
        for (const Node dependency : listed.node.child("dependencies").children("dependency")) {
            const std::string other = dependency.attribute("group").value();
            if (groups_.contains(other)) {
                group.required_groups.push_back(add_group(other));
            } else {
                xml_.warn(dependency, "the group '" + other + "' has no tests, so this dependency is always met");
            }
        }
        for (TestCase& test : listed.cases) {
            test.group = problem_.groups.size();
            test.points = test.points.value_or(0);
            *group.max_score += *test.points;
            problem_.cases.push_back(std::move(test));
        }
        if (is_all_or_nothing && !listed.node.attribute("points").empty())
            group.max_score = xml_.number(listed.node, listed.node.attribute("points").value(), "'points'", 0, 1e9);
        *problem_.groups[secret_group].max_score += *group.max_score;
        problem_.groups.push_back(std::move(group));
        return *(listed.index = problem_.groups.size() - 1);
    }

    const ProblemXml& xml_;
    Node testset_;
    Problem& problem_;
    const Source& checker_ = is_interactive(problem_) ? problem_.extra_checkers.front() : *problem_.checker;
    // Only such a checker gets the arguments that name the group, because an older testlib refuses them.
    bool checker_asks_for_group_ =
        source_contains(checker_, "checker.group") || source_contains(checker_, "checker.testset");
    std::size_t name_width_ = 2;
    std::map<std::string, std::size_t> generators_;
    std::map<std::string, PolygonGroup> groups_;
};

// The validator's own tests that are marked as invalid.
void read_validator_tests(const ProblemXml& xml, Problem& problem) {
    const Node testset = xml.root.child("assets").child("validators").child("validator").child("testset");
    std::size_t count = 0;
    for (const Node node : testset.child("tests").children("test")) {
        errors_as_warnings(problem, [&] {
            const fs::path input = xml.numbered_path(testset, "input-path-pattern", ++count);
            if (std::string_view(node.attribute("verdict").value()) != "invalid" || !xml.dir.has_file(input)) return;
            const TestSettings settings{.validator_arguments = group_arguments(node)};
            problem.invalid_inputs.push_back({.name = fmt::format("invalid_input/{:02}", count),
                                              .kind = TestKind::invalid_input,
                                              .origin = {xml.dir.locate(input)},
                                              .settings = std::make_shared<TestSettings>(settings),
                                              .input = xml.dir.file(input)});
        });
    }
}

bool has_same_lines(const std::optional<Content>& real, const Content& shown) {
    return real && real->size() <= mib(1) && shown.size() <= mib(1) &&
           trimmed(normalize_newlines(real->text())) == trimmed(normalize_newlines(shown.text()));
}

// Beside the statement, Polygon keeps the samples as the statement shows them: example.01 and example.01.a.
void read_statement_samples(const PackageDir& dir, Problem& problem) {
    const auto has_examples = [&](const Document& statement) {
        return dir.has_file(statement.file.parent_path() / "example.01");
    };
    const auto statement = std::ranges::find_if(problem.statements, has_examples);
    if (statement == problem.statements.end()) return;
    std::vector<TestCase*> samples;
    for (TestCase& test : problem.cases) {
        if (is_sample(test)) samples.push_back(&test);
    }
    std::ranges::sort(samples, {}, &TestCase::name);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        TestCase& test = *samples[i];
        for (const auto& [suffix, extension] : {std::pair{"", std::string(".in")}, {".a", ".ans"}}) {
            const fs::path path = statement->file.parent_path() / fmt::format("example.{:02}{}", i + 1, suffix);
            if (!dir.has_file(path)) continue;
            const Content shown = dir.file(path);
            if (!is_interactive(problem) && has_same_lines(extension == ".in" ? test.input : test.answer, shown))
                continue;
            test.overrides[extension + ".statement"] = shown;
            test.overrides[extension + ".download"] = shown;
        }
    }
}

}  // namespace

void read_polygon_tests(const ProblemXml& xml, Node testset, Problem& problem) {
    TestsetReader(xml, testset, problem).read();
    read_validator_tests(xml, problem);
    errors_as_warnings(problem, [&] { read_statement_samples(xml.dir, problem); });
}

}  // namespace xorjudge::formats
