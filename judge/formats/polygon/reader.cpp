// Polygon's packages, standard or full: problem.xml, with programs that use testlib.
#include <fmt/core.h>
#include <algorithm>
#include <pugixml.hpp>
#include <set>
#include "base/yaml.hpp"
#include "formats/readers.hpp"
#include "problem/checker_protocols/testlib.hpp"
#include "problem/default_checker.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;
using Node = pugi::xml_node;

constexpr std::size_t max_polygon_tests = 100'000;

std::optional<Expectation> expectation_for_tag(const std::string& tag) {
    // Polygon's tag names the only verdict, besides OK, that the solution may get.
    const std::map<std::string, Verdicts> failures{{"wrong-answer", {WA}},
                                                   {"presentation-error", {WA}},
                                                   {"time-limit-exceeded", {TLE}},
                                                   {"memory-limit-exceeded", {RTE}},
                                                   {"time-limit-exceeded-or-memory-limit-exceeded", {TLE, RTE}},
                                                   {"rejected", {WA, TLE, RTE}},
                                                   {"failed", {WA, TLE, RTE}}};
    if (tag == "main" || tag == "accepted")
        return Expectation{.permitted = Verdicts{AC}, .sufficient_verdicts = Verdicts{AC}};
    if (tag == "time-limit-exceeded-or-accepted")
        return Expectation{.permitted = Verdicts{AC, TLE}, .sufficient_verdicts = Verdicts{AC, TLE}};
    const auto found = failures.find(tag);
    if (found == failures.end()) return std::nullopt;
    Expectation expected{.permitted = found->second, .required = found->second, .sufficient_verdicts = found->second};
    expected.permitted->insert(AC);
    expected.affects_time_limit = tag == "time-limit-exceeded";
    return expected;
}

struct PolygonGroup {
    Node node;  // null for one that only tests name
    std::vector<TestCase> cases;
    std::optional<std::size_t> index;
    bool is_visited = false;
};

class PolygonReader {
public:
    PolygonReader(PackageDir& dir, Problem& problem) : dir_(dir), problem_(problem), text_(dir.text("problem.xml")) {
        for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos; ++at) line_ends_.push_back(at);
        const pugi::xml_parse_result parsed = document_.load_buffer(text_.data(), text_.size());
        if (!parsed)
            throw BadInput(position_at(parsed.offset), fmt::format("this is not valid XML: {}", parsed.description()));
        root_ = document_.child("problem");
        if (!root_) fail(document_.first_child(), "the top element must be <problem>; is this a Polygon package?");
    }

    void read() {
        const Node judging = root_.child("judging");
        Node testset = judging.find_child_by_attribute("testset", "name", "tests");
        if (!testset) testset = judging.child("testset");
        if (!testset) fail(judging.empty() ? root_ : judging, "there is no <testset>; add tests in Polygon");
        reject_unsupported_features(judging);
        check_testsets(judging, testset);
        read_descriptions();
        read_judging(judging, testset);
        read_programs();
        read_solutions();
        read_tests(testset);
        read_validator_tests();
    }

private:
    Position position_at(std::ptrdiff_t offset) const {
        const auto line =
            std::ranges::lower_bound(line_ends_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0))) -
            line_ends_.begin();
        return {dir_.locate("problem.xml"), static_cast<int>(line) + 1};
    }

    [[noreturn]] void fail(Node node, const std::string& message) const {
        throw BadInput(position_at(node.offset_debug()), message);
    }

    double number(Node node, const char* text, const char* what, double min_value, double max_value) const {
        const auto value = parse_float(trimmed(text));
        if (!value || *value < min_value || *value > max_value)
            fail(node, fmt::format("{} must be a number from {} to {}, not '{}'", what, min_value, max_value,
                                   truncate_text(text, 40)));
        return *value;
    }

    fs::path checked_path(Node node, const std::string& text) const {
        const fs::path path = fs::path(replace_all(text, "\\", "/")).lexically_normal();
        if (path.empty() || path.is_absolute() || *path.begin() == "..")
            fail(node, fmt::format("'{}' is not a path inside the package", text));
        return path;
    }

    fs::path path_attribute(Node node) const { return checked_path(node, node.attribute("path").value()); }

    // The pattern holds one %d, %02d or the like.
    fs::path numbered_path(Node parent, const char* element, std::size_t number) const {
        const std::string pattern(trimmed(parent.child_value(element)));
        const std::size_t start = pattern.find('%');
        const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
        if (start == std::string::npos || end == std::string::npos || pattern[end] != 'd' || end - start > 3)
            fail(parent, fmt::format("<{}> must be like tests/%02d, not '{}'", element, pattern));
        const auto width = parse_integer(pattern.substr(start + 1, end - start - 1)).value_or(1);
        return checked_path(parent, fmt::format("{}{:0{}}{}", pattern.substr(0, start), number,
                                                std::max<std::int64_t>(width, 1), pattern.substr(end + 1)));
    }

    Source program(Node parent) {
        const Node node = parent.child("source");
        if (!node) fail(parent, fmt::format("<{}> has no <source>", parent.name()));
        Source source = dir_.source(path_attribute(node));
        const std::string type = node.attribute("type").value();
        if (type.starts_with("python.2") || type.starts_with("python.pypy2")) source.language = "python2";
        return source;
    }

    void warn(Node node, std::string message) { problem_.warn(position_at(node.offset_debug()), std::move(message)); }

    // Judging any of these as a plain problem would give wrong verdicts or scores. Judges disagree about what the
    // second run and the checker of a run-twice problem read, and about what a scorer reads.
    void reject_unsupported_features(Node judging) {
        const std::string advice = "; convert it to a multi-pass problem in the ICPC format";
        const pugi::xml_attribute runs = judging.attribute("run-count");
        if (!runs.empty() && number(judging, runs.value(), "'run-count'", 1, 1000) > 1)
            fail(judging, "a problem with a run-count above 1 is not judged" + advice);
        for (const Node tag : root_.child("tags").children("tag")) {
            std::string letters = lowercase(tag.attribute("value").value());
            std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
            if (letters == "runtwice") fail(tag, "a problem with the tag run-twice is not judged" + advice);
            if (letters == "outputonly") fail(tag, "a problem with the tag output-only is not judged");
        }
        const Node assets = root_.child("assets");
        for (const Node run : assets.child("interactor").child("runs").children("run")) {
            if (trimmed(run.child_value()) != "1")
                fail(run, "an interactor for a second run makes a run-twice problem, which is not judged" + advice);
        }
        for (const Node asset : assets.children()) {
            const std::string name = asset.name();
            if (is_one_of(name, {"scorer", "valuer"}))
                fail(asset,
                     fmt::format("a problem whose score comes from a <{}> is not judged; remove it, and give the "
                                 "points with groups and quitp()",
                                 name));
            if (is_one_of(name, {"strategy", "arbiter"}))
                fail(asset, fmt::format("a problem with its own <{}> is not judged", name));
            if (!is_one_of(name, {"checker", "interactor", "validator", "validators", "solutions", "programs", ""}))
                warn(asset, fmt::format("<{}> is unknown, and is ignored", name));
            const std::string type = asset.attribute("type").as_string("testlib");
            if (is_one_of(name, {"checker", "interactor"}) && type != "testlib")
                fail(asset, fmt::format("a <{}> of the type '{}' is not judged; only 'testlib' is", name, type));
        }
        for (const pugi::xml_attribute attribute : judging.attributes()) {
            if (!is_one_of(attribute.name(), {"cpu-name", "cpu-speed", "input-file", "output-file", "run-count",
                                              "treat-points-from-checker-as-percent"}))
                warn(judging, fmt::format("the setting '{}' is unknown, and is ignored", attribute.name()));
        }
    }

    void check_testsets(Node judging, Node judged) {
        const std::string name = judged.attribute("name").value();
        for (const Node other : judging.children("testset")) {
            if (other == judged || other.child("tests").child("test").empty()) continue;
            if (name != "tests") fail(other, "there are several testsets; name the one to judge 'tests'");
            warn(other,
                 fmt::format("the testset '{}' is not judged; only 'tests' is", other.attribute("name").value()));
        }
        const auto tests = judged.child("tests").children("test");
        const auto listed = std::distance(tests.begin(), tests.end());
        const Node count = judged.child("test-count");
        if (!count.empty() && count.text().as_llong() > listed)
            fail(count, fmt::format("<test-count> is {}, but <tests> lists only {}", count.text().as_llong(), listed));
    }

    void read_descriptions() {
        const Node names = root_.child("names");
        Node name = names.find_child_by_attribute("name", "language", "english");
        if (!name) name = names.child("name");
        if (!name.attribute("value").empty()) problem_.title = name.attribute("value").value();
        for (const Node tag : root_.child("tags").children("tag"))
            problem_.keywords.emplace_back(tag.attribute("value").value());
        for (const Node statement : root_.child("statements").children("statement")) {
            const bool is_better =
                problem_.statement.empty() || std::string_view(statement.attribute("language").value()) == "english";
            errors_as_warnings(problem_, [&] {
                if (is_better && path_attribute(statement).extension() == ".tex" &&
                    dir_.has_file(path_attribute(statement)))
                    problem_.statement = path_attribute(statement);
            });
        }
    }

    void read_judging(Node judging, Node testset) {
        ProblemLimits& limits = problem_.limits;
        limits.time =
            from_seconds(number(testset, testset.child_value("time-limit"), "<time-limit>", 1, 3'600'000) / 1000);
        limits.memory = {static_cast<std::uint64_t>(
            number(testset, testset.child_value("memory-limit"), "<memory-limit>", 1 << 20, 1e12))};
        limits.time_resolution = std::chrono::milliseconds(250);
        limits.output = limits.validation_output = mib(256);  // Polygon has no limit of its own
        limits.code = mib(1);
        BatchTask files;
        for (const auto& [attribute, name] :
             {std::pair{"input-file", &files.input_file}, {"output-file", &files.output_file}}) {
            const std::string file = judging.attribute(attribute).value();
            if (!file.empty() && !is_valid_name(file)) fail(judging, fmt::format("'{}' cannot name a file", file));
            if (file != "stdin" && file != "stdout") *name = file;
        }
        problem_.allow_file_writing = !files.input_file.empty() || !files.output_file.empty();
        if (!is_interactive(problem_)) problem_.task = files;
        for (const Node node : {judging, testset}) {
            if (node.attribute("treat-points-from-checker-as-percent").as_bool())
                problem_.protocol = TestlibProtocol{.points_are_percent = true};
        }
    }

    void read_programs() {
        for (const Node file : root_.child("files").child("resources").children("file")) {
            if (file.find_node(
                    [](Node node) { return std::string_view(node.attribute("name").value()) == "solution"; }))
                fail(file, "this is built into every solution (a grader), and such problems are not judged");
            errors_as_warnings(problem_, [&] {
                if (dir_.has_file(path_attribute(file)))
                    put_file(problem_.shared_headers,
                             {path_attribute(file).filename(), dir_.file(path_attribute(file))});
            });
        }
        const Node assets = root_.child("assets");
        if (!assets.child("checker"))
            fail(assets.empty() ? root_ : assets, "there is no <checker>; choose one in Polygon");
        problem_.checker = program(assets.child("checker"));
        checker_asks_for_group_ = source_contains(*problem_.checker, "checker.group") ||
                                  source_contains(*problem_.checker, "checker.testset");
        if (const Node interactor = assets.child("interactor")) {
            problem_.extra_checkers = {*problem_.checker};
            problem_.checker = program(interactor);
            problem_.task = InteractiveTask{};
            problem_.answers_are_outputs = false;
        }
        for (const Node parent : {assets, assets.child("validators")}) {
            for (const Node validator : parent.children("validator")) problem_.validators.push_back(program(validator));
        }
        if (problem_.validators.empty()) problem_.warn(position_at(assets.offset_debug()), "add an input validator");
    }

    void read_solutions() {
        for (const Node solution : root_.child("assets").child("solutions").children("solution")) {
            const std::string tag = solution.attribute("tag").value();
            const auto expected = expectation_for_tag(tag);
            if (!expected && tag != "do-not-run")
                problem_.warn(position_at(solution.offset_debug()),
                              fmt::format("the tag '{}' is unknown, so this solution is left out", tag));
            if (!expected) continue;
            const Source source = program(solution);
            problem_.jury_solutions.push_back(
                {path_attribute(solution.child("source")), source, tag == "main", {*expected}});
            if (tag == "main") problem_.answer_solutions = {source};
        }
    }

    GeneratorCall read_generation(Node test) {
        const Strings words = split_words(test.attribute("cmd").value());
        if (words.empty())
            fail(test, "this test's file is missing, and it has no generator; download the whole package");
        const auto [known, is_new] = generators_.emplace(words.front(), problem_.generators.size());
        if (is_new) {
            const Node executable = root_.child("files").child("executables").find_child([&](Node node) {
                return fs::path(node.child("source").attribute("path").value()).stem() == words.front();
            });
            if (!executable) fail(test, fmt::format("no <executable> is named '{}'", words.front()));
            problem_.generators.push_back(program(executable));
        }
        return {.generator = known->second,
                .arguments = {words.begin() + 1, words.end()},
                .output_file = test.attribute("from-file").value()};
    }

    TestCase read_test(Node testset, Node node, std::size_t test_number) {
        const fs::path input = numbered_path(testset, "input-path-pattern", test_number);
        const bool is_sample = node.attribute("sample").as_bool();
        TestCase test{.name = fmt::format("{}/{:0{}}", is_sample ? "sample" : "secret", test_number, name_width_),
                      .kind = is_sample ? TestKind::sample : TestKind::secret,
                      .origin = position_at(node.offset_debug()),
                      .group = is_sample ? sample_group : secret_group,
                      .from_generator_rule = true};
        TestSettings settings{.validator_arguments = {"--testset", testset.attribute("name").as_string("tests")},
                              .description = node.attribute("description").value()};
        if (!node.attribute("group").empty())
            settings.validator_arguments.insert(settings.validator_arguments.end(),
                                                {"--group", node.attribute("group").value()});
        if (checker_asks_for_group_) settings.checker_arguments = settings.validator_arguments;
        test.settings = std::make_shared<TestSettings>(std::move(settings));
        if (!node.attribute("points").empty())
            test.points = number(node, node.attribute("points").value(), "'points'", 0, 1e9);
        if (dir_.has_file(input)) {
            test.input = dir_.file(input);
            const fs::path answer = testset.child("answer-path-pattern").empty()
                                        ? fs::path(input.string() + ".a")
                                        : numbered_path(testset, "answer-path-pattern", test_number);
            if (dir_.has_file(answer)) test.answer = dir_.file(answer);
        } else {
            test.generator_call = read_generation(node);
        }
        if (!test.answer && problem_.answer_solutions.empty())
            fail(node, "this test has no answer file, and no solution is tagged 'main'");
        if (!test.answer) test.answer_solution = 0;
        test.from_generator_rule = !test.answer;
        return test;
    }

    // After the groups that it depends on.
    std::size_t add_group(const std::string& name) {
        PolygonGroup& listed = groups_.at(name);
        if (listed.index) return *listed.index;
        if (std::exchange(listed.is_visited, true)) fail(listed.node, "these groups depend on each other in a circle");
        const std::string policy = listed.node.attribute("points-policy").as_string("each-test");
        if (!is_one_of(policy, {"each-test", "complete-group"}))
            fail(listed.node, fmt::format("'points-policy' must be each-test or complete-group, not '{}'", policy));
        const bool is_all_or_nothing = policy == "complete-group";
        TestGroup group{"secret/" + (name.empty() ? "ungrouped" : name),
                        is_all_or_nothing ? Aggregation::pass_fail : Aggregation::sum,
                        0.0,
                        {},
                        listed.cases.size()};
        for (const Node dependency : listed.node.child("dependencies").children("dependency")) {
            const std::string other = dependency.attribute("group").value();
            if (groups_.contains(other)) {
                group.required_groups.push_back(add_group(other));
            } else {
                warn(dependency, fmt::format("the group '{}' has no tests, so this dependency is always met", other));
            }
        }
        for (TestCase& test : listed.cases) {
            test.group = problem_.groups.size();
            test.points = test.points.value_or(0);
            *group.max_score += *test.points;
            problem_.cases.push_back(std::move(test));
        }
        if (is_all_or_nothing && !listed.node.attribute("points").empty())
            group.max_score = number(listed.node, listed.node.attribute("points").value(), "'points'", 0, 1e9);
        *problem_.groups[secret_group].max_score += *group.max_score;
        problem_.groups.push_back(std::move(group));
        return *(listed.index = problem_.groups.size() - 1);
    }

    void read_tests(Node testset) {
        const auto listed = testset.child("tests").children("test");
        const std::vector<Node> nodes(listed.begin(), listed.end());
        if (nodes.empty() || nodes.size() > max_polygon_tests) fail(testset, "a testset must have 1 to 100,000 tests");
        name_width_ = std::max<std::size_t>(2, std::to_string(nodes.size()).size());
        const auto has_points = [](Node node) { return node.attribute("points").as_double() > 0; };
        problem_.is_scored =
            std::ranges::any_of(nodes, has_points) || !testset.child("groups").find_child(has_points).empty();
        problem_.groups = {{"sample"}, {"secret"}};
        Strings order;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            TestCase test = read_test(testset, nodes[i], i + 1);
            if (!problem_.is_scored) {
                ++problem_.groups[test.group].case_count;
                problem_.cases.push_back(std::move(test));
                continue;
            }
            const std::string name = nodes[i].attribute("group").value();
            if (!groups_.contains(name)) {
                order.push_back(name);
                groups_[name].node = testset.child("groups").find_child_by_attribute("group", "name", name.c_str());
            }
            if (order.size() > 1000) fail(nodes[i], "there are more than 1,000 groups");
            groups_[name].cases.push_back(std::move(test));
        }
        if (problem_.is_scored) problem_.groups[secret_group] = {"secret", Aggregation::sum, 0.0};
        for (const std::string& name : order) add_group(name);
    }

    void read_validator_tests() {
        const Node testset = root_.child("assets").child("validators").child("validator").child("testset");
        std::size_t count = 0;
        for (const Node node : testset.child("tests").children("test")) {
            errors_as_warnings(problem_, [&] {
                const fs::path input = numbered_path(testset, "input-path-pattern", ++count);
                if (std::string_view(node.attribute("verdict").value()) != "invalid" || !dir_.has_file(input)) return;
                TestSettings settings;
                if (!node.attribute("group").empty())
                    settings.validator_arguments = {"--group", node.attribute("group").value()};
                problem_.invalid_inputs.push_back({.name = fmt::format("invalid_input/{:02}", count),
                                                   .kind = TestKind::invalid_input,
                                                   .origin = {dir_.locate(input)},
                                                   .settings = std::make_shared<TestSettings>(settings),
                                                   .input = dir_.file(input)});
            });
        }
    }

    PackageDir& dir_;
    Problem& problem_;
    std::string text_;
    std::vector<std::size_t> line_ends_;
    pugi::xml_document document_;
    Node root_;
    std::size_t name_width_ = 2;
    bool checker_asks_for_group_ = false;  // an older testlib refuses the arguments that name it
    std::map<std::string, std::size_t> generators_;
    std::map<std::string, PolygonGroup> groups_;
};

}  // namespace

void read_polygon(PackageDir& dir, Problem& problem) {
    problem.format_name = to_string(Format::polygon);
    problem.protocol = TestlibProtocol{};
    problem.leniency = full_leniency;
    problem.conventions = {.constants_in_programs = false, .windows_int64_format = true, .windows_line_endings = true};
    dir.set_lenient(problem.warnings);
    PolygonReader(dir, problem).read();
}

}  // namespace xorjudge::formats
