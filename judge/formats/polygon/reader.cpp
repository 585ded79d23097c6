// Reads everything in problem.xml except the test cases, and rejects the kinds of problem that are not judged.
#include "formats/polygon/reader.hpp"

#include "formats/polygon/problem_xml.hpp"

namespace xorjudge::formats {
namespace {

using enum Verdict;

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

// Judging any of these as a plain problem would give wrong verdicts or scores. Judges disagree about what a scorer
// reads.
void reject_unsupported_features(const ProblemXml& xml, Node judging) {
    for (const Node tag : xml.root.child("tags").children("tag")) {
        std::string letters = lowercase(tag.attribute("value").value());
        std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
        if (letters == "outputonly") xml.fail(tag, "a problem with the tag output-only is not judged");
    }
    const Node assets = xml.root.child("assets");
    for (const Node asset : assets.children()) {
        const std::string name = asset.name();
        if (is_one_of(name, {"scorer", "valuer"}))
            xml.fail(asset, "a problem with a <" + name + "> is not judged; give the points with groups and quitp()");
        if (is_one_of(name, {"strategy", "arbiter"}))
            xml.fail(asset, fmt::format("a problem with its own <{}> is not judged", name));
        if (!is_one_of(name, {"checker", "interactor", "validator", "validators", "solutions", "programs", ""}))
            xml.warn(asset, fmt::format("<{}> is unknown, and is ignored", name));
        const std::string type = asset.attribute("type").as_string("testlib");
        if (is_one_of(name, {"checker", "interactor"}) && type != "testlib")
            xml.fail(asset, fmt::format("a <{}> of the type '{}' is not judged; only 'testlib' is", name, type));
    }
    for (const pugi::xml_attribute attribute : judging.attributes()) {
        if (!is_one_of(attribute.name(), {"cpu-name", "cpu-speed", "input-file", "output-file", "run-count",
                                          "treat-points-from-checker-as-percent"}))
            xml.warn(judging, fmt::format("the setting '{}' is unknown, and is ignored", attribute.name()));
    }
}

void check_testsets(const ProblemXml& xml, Node judging, Node judged) {
    const std::string name = judged.attribute("name").value();
    for (const Node other : judging.children("testset")) {
        if (other == judged || other.child("tests").child("test").empty()) continue;
        if (name != "tests") xml.fail(other, "there are several testsets; name the one to judge 'tests'");
        xml.warn(other,
                 fmt::format("the testset '{}' is not judged; only 'tests' is", other.attribute("name").value()));
    }
    const auto tests = judged.child("tests").children("test");
    const auto listed = std::distance(tests.begin(), tests.end());
    const Node count = judged.child("test-count");
    if (!count.empty() && count.text().as_llong() > listed)
        xml.fail(count, fmt::format("<test-count> is {}, but <tests> lists only {}", count.text().as_llong(), listed));
}

void read_descriptions(const ProblemXml& xml, Problem& problem) {
    problem.short_name = xml.root.attribute("short-name").value();
    const Node names = xml.root.child("names");
    Node name = names.find_child_by_attribute("name", "language", "english");
    if (!name) name = names.child("name");
    if (!name.attribute("value").empty()) problem.title = name.attribute("value").value();
    for (const Node tag : xml.root.child("tags").children("tag"))
        problem.keywords.emplace_back(tag.attribute("value").value());
    errors_as_warnings(problem, [&] { read_polygon_documents(xml, problem); });
}

void read_limits_and_files(const ProblemXml& xml, Node judging, Node testset, Problem& problem) {
    ProblemLimits& limits = problem.limits;
    limits.time =
        from_seconds(xml.number(testset, testset.child_value("time-limit"), "<time-limit>", 1, 3'600'000) / 1000);
    limits.memory = {static_cast<std::uint64_t>(
        xml.number(testset, testset.child_value("memory-limit"), "<memory-limit>", 1 << 20, 1e12))};
    limits.time_resolution = std::chrono::milliseconds(250);
    limits.output = limits.checker_output = mib(256);  // Polygon has no limit of its own
    limits.code = mib(1);
    BatchTask files;
    for (const auto& [attribute, name] :
         {std::pair{"input-file", &files.input_file}, {"output-file", &files.output_file}}) {
        const std::string file = judging.attribute(attribute).value();
        if (!file.empty() && !is_valid_name(file)) xml.fail(judging, fmt::format("'{}' cannot name a file", file));
        if (file != "stdin" && file != "stdout") *name = file;
    }
    problem.allow_file_writing = !files.input_file.empty() || !files.output_file.empty();
    problem.task = files;
    for (const Node node : {judging, testset}) {
        if (node.attribute("treat-points-from-checker-as-percent").as_bool())
            problem.protocol = TestlibProtocol{.points_are_percent = true};
    }
}

void read_polygon_programs(const ProblemXml& xml, Problem& problem) {
    for (const Node file : xml.root.child("files").child("resources").children("file")) {
        errors_as_warnings(problem, [&] {
            if (xml.dir.has_file(xml.path(file)))
                put_file(problem.shared_headers, {xml.path(file).filename(), xml.dir.file(xml.path(file))});
        });
    }
    const Node assets = xml.root.child("assets");
    if (!assets.child("checker"))
        xml.fail(assets.empty() ? xml.root : assets, "there is no <checker>; choose one in Polygon");
    problem.checker = xml.program(assets.child("checker"));
    if (const Node interactor = assets.child("interactor")) {
        problem.extra_checkers = {*problem.checker};
        problem.checker = xml.program(interactor);
        problem.task = InteractiveTask{};
        problem.answers_are_outputs = false;
    }
    for (const Node parent : {assets, assets.child("validators")}) {
        for (const Node validator : parent.children("validator")) problem.validators.push_back(xml.program(validator));
    }
    if (problem.validators.empty()) xml.warn(assets, "add an input validator");
}

void read_polygon_solutions(const ProblemXml& xml, Problem& problem) {
    for (const Node solution : xml.root.child("assets").child("solutions").children("solution")) {
        const std::string tag = solution.attribute("tag").value();
        const auto expected = expectation_for_tag(tag);
        if (!expected && tag != "do-not-run")
            xml.warn(solution, fmt::format("the tag '{}' is unknown, so this solution is left out", tag));
        if (!expected) continue;
        const Source source = xml.program(solution);
        problem.jury_solutions.push_back({xml.path(solution.child("source")), source, tag == "main", {*expected}});
        if (tag == "main") problem.answer_solutions = {source};
    }
}

}  // namespace

void read_polygon(PackageDir& dir, Problem& problem) {
    problem.protocol = TestlibProtocol{};
    problem.leniency = full_leniency;
    problem.conventions = {.constants_in_programs = false, .windows_int64_format = true, .windows_line_endings = true};
    dir.set_lenient(problem.warnings);
    const ProblemXml xml(dir, problem.warnings);
    const Node judging = xml.root.child("judging");
    Node testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) testset = judging.child("testset");
    if (!testset) xml.fail(judging.empty() ? xml.root : judging, "there is no <testset>; add tests in Polygon");
    reject_unsupported_features(xml, judging);
    check_testsets(xml, judging, testset);
    read_descriptions(xml, problem);
    read_limits_and_files(xml, judging, testset, problem);
    read_polygon_programs(xml, problem);
    read_polygon_runs(xml, judging, problem);
    read_polygon_solutions(xml, problem);
    read_polygon_graders(xml, problem);
    read_polygon_materials(xml, problem);
    read_polygon_tests(xml, testset, problem);
}

}  // namespace xorjudge::formats
