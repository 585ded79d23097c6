#include "formats/package.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include "formats/icpc/generators/checksum_file.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class IcpcPackage : public ::testing::Test {
protected:
    Problem read(const std::string& settings, FileTexts texts = {}) const {
        texts.insert({{"data/sample/1.in", ""},
                      {"data/sample/1.ans", ""},
                      {"generators/g.py", ""},
                      {"submissions/accepted/a.py", ""}});
        return formats::read_package(files.write_package(settings, texts));
    }

    Problem with_rules(const std::string& yaml) const {
        return read("constants: {n: 7}\n", {{"generators/generators.yaml", yaml}});
    }

    // The first diagnostic, as "file:line: message".
    std::string read_error(const std::string& settings, const FileTexts& texts = {}) const {
        try {
            read(settings, texts);
        } catch (const BadInput& error) {
            return replace_all(error.what(), (files / "problem/").string(), "");
        }
        return "none";
    }

    TestFolder files;
};

Strings list_names(const std::vector<TestCase>& cases) {
    Strings names;
    for (const TestCase& test : cases) names.push_back(test.name);
    return names;
}

TEST_F(IcpcPackage, LimitsHaveTheFormatsDefaultsAndUnits) {
    const ProblemLimits defaults = read("").limits;
    EXPECT_EQ(defaults.time, std::nullopt);
    EXPECT_EQ(defaults.memory, mib(2048));
    const ProblemLimits limits =
        read("limits: {time_limit: 1.5, memory: 64, code: 3, time_multipliers: {ac_to_time_limit: 3}}").limits;
    EXPECT_EQ(limits.time, 1500ms);
    EXPECT_EQ(limits.memory, mib(64));
    EXPECT_EQ(limits.code, kib(3));
    EXPECT_EQ(limits.accepted_margin, 3);
}

TEST_F(IcpcPackage, NoLimitCanBeZeroNegativeOrEndless) {
    for (const std::string key :
         {"time_limit", "memory", "output", "compilation_time", "validation_time", "time_resolution"}) {
        for (const char* value : {"0", "-1", ".nan", "nan", ".inf", "1e99", "[1]", "fast", "1,5"}) {
            EXPECT_THAT(read_error("limits:\n  " + key + ": " + value),
                        HasSubstr("problem.yaml:5: '" + key + "' must be a"))
                << value;
        }
    }
}

TEST_F(IcpcPackage, IsReadAsMeantWithAMarkAndWindowsLineEnds) {
    const Problem problem =
        read("", {{"problem.yaml",
                   "\xEF\xBB\xBFproblem_format_version: 2025-09\r\nname: no\r\nconstants:\r\n  zip: 010\r\n"
                   "  big: {value: 1_000, tex: 10^3}\r\n"},
                  {"generators/generators.yaml",
                   "\xEF\xBB\xBF"
                   "data:\r\n  secret:\r\n    data:\r\n      010: g.py\r\n      no:\r\n        in: |\r\n          "
                   "1\r\n          2\r\n"}});
    EXPECT_EQ(problem.title, "no");
    EXPECT_EQ(substitute_constants("{{zip}} {{big}} {{big.value}} {{big.tex}}", problem.constants),
              "010 1000 1000 10^3");
    EXPECT_THAT(list_names(problem.cases), ElementsAre("sample/1", "secret/010", "secret/no"));
    EXPECT_EQ(problem.cases[2].input->text(), "1\n2\n");
}

struct PackageError {
    const char* name;
    const char* settings;
    FileTexts files;
    const char* message;
};

class BrokenPackage : public IcpcPackage, public ::testing::WithParamInterface<PackageError> {};

TEST_P(BrokenPackage, GetsTheFileTheLineAndWhatToDo) {
    EXPECT_THAT(read_error(GetParam().settings, GetParam().files), HasSubstr(GetParam().message));
}

constexpr const char* rules = "generators/generators.yaml";
constexpr const char* declared = "submissions/submissions.yaml";
constexpr const char* group_yaml = "data/secret/a/test_group.yaml";

INSTANTIATE_TEST_SUITE_P(
    IcpcPackage, BrokenPackage,
    ::testing::ValuesIn(std::vector<PackageError>{
        {"MisspeltKey",
         "limits:\n  time_limt: 1",
         {},
         "problem.yaml:5: unknown key 'time_limt'; did you mean 'time_limit'?"},
        {"RepeatedKey", "name: Again", {}, "problem.yaml:4: the key 'name' is repeated from line 2"},
        {"WrongType", "limits: 5", {}, "problem.yaml:4: 'limits' must be a map"},
        {"NotYaml", "limits: [", {}, "this is not valid YAML"},
        {"TabIndent", "limits:\n  memory: 5\n\toutput: 5", {}, "line 6 is indented with a tab"},
        {"NoBreakSpace", "limits:\xC2\xA0\n  memory: 5", {}, "line 4 holds a no-break space"},
        {"Fence", "", {{"problem.yaml", "```yaml\nname: a\n```"}}, "line 1 is a Markdown fence"},
        {"LoneCarriageReturnAfterAComment",
         "",
         {{"problem.yaml", "# a\rname: a\r"}},
         "line 1 ends in a lone carriage return"},
        {"LoneCarriageReturn", "", {{"problem.yaml", "name: a\rtype: b\r"}}, "line 1 ends in a lone carriage return"},
        {"NotAMap", "", {{"problem.yaml", "just text"}}, "problem.yaml:1: this must be a map"},
        {"UnknownType", "type: scorring", {}, "problem.yaml:4: 'type' cannot be 'scorring'; did you mean 'scoring'?"},
        {"IncompatibleTypes", "type: [pass-fail, scoring]", {}, "keep either"},
        {"InteractiveWithoutInteractor", "type: interactive", {}, "output_validator: an interactive"},
        {"CheckerInTheLegacyFolder", "", {{"output_validators/a/a.py", ""}}, "did you mean 'output_validator'?"},
        {"LegacyGroupFile", "", {{"data/secret/testdata.yaml", ""}}, "named test_group.yaml"},
        {"MisspeltDataFolder", "", {{"data/secrets/1.in", ""}}, "did you mean 'secret'?"},
        {"MissingAnswer", "", {{"data/secret/1.in", ""}}, "data/secret/1.in: secret/1 has no answer"},
        {"BadCheckerFlag",
         "",
         {{"data/sample/1.yaml", "\noutput_validator_args: [case_sensitiv]"}},
         "1.yaml:2: the default checker has no flag"},
        {"FlagsAsOneString", "", {{"data/sample/1.yaml", "output_validator_args: case_sensitive"}}, "must be a list"},
        {"ScoreInPassFail", "", {{group_yaml, "max_score: 5"}}, "test_group.yaml:1: 'max_score' needs 'type: scoring'"},
        {"GroupWithoutScore", "type: scoring", {{group_yaml, ""}}, "give secret/a a 'max_score'"},
        {"EmptyGroup", "type: scoring", {{group_yaml, "max_score: 5"}}, "this group has no test cases"},
        {"LaterRequirement",
         "type: scoring",
         {{group_yaml, "max_score: 5\nrequire_pass: secret/b"}},
         "test_group.yaml:2: 'secret/b' is not a group before"},
        {"CaseBesideGroups",
         "type: scoring",
         {{group_yaml, "max_score: 5"}, {"data/secret/1.in", ""}, {"data/secret/1.ans", ""}},
         "must be in a folder"},
        {"UnknownGenerator",
         "",
         {{rules, "data:\n  secret:\n    data:\n      a: h.py"}},
         "generators.yaml:4: there is no generator 'h.py'; did you mean 'g.py'?"},
        {"MisspeltRuleKey", "", {{rules, "data: {secret: {data: {a: {genrate: g.py}}}}"}}, "did you mean 'generate'?"},
        {"CasesWithoutData", "", {{rules, "data: {secret: {first: g.py}}"}}, "lists its test cases under 'data:'"},
        {"TwoSeeds", "", {{rules, "data: {secret: {data: {a: 'g.py {seed} {seed:2}'}}}"}}, "only once"},
        {"EndlessCount",
         "",
         {{rules, "data: {secret: {data: {a: {generate: g.py, count: 1..=999999999999}}}}"}},
         "1 to 10,000"},
        {"NameThatEscapes", "", {{rules, "data: {secret: {data: {../x: g.py}}}"}}, "cannot hold '/'"},
        {"CopyFromOutside",
         "",
         {{rules, "data: {secret: {data: {a: {copy: ../../out}}}}"}, {"../out.in", ""}},
         "this leads out of"},
        {"UnknownSolution",
         "",
         {{rules, "solution: /submissions/accepted/b.py"}},
         "did you mean '/submissions/accepted/a.py'?"},
        {"UnknownVerdict",
         "",
         {{declared, "accepted:\n  permitted: [OK]"}},
         "submissions.yaml:2: 'permitted' cannot be 'OK'"},
        {"MisspeltExpectation", "", {{declared, "accepted:\n  permited: [AC]"}}, "did you mean 'permitted'?"},
        {"ContradictoryRules",
         "",
         {{declared, "accepted/*:\n  permitted: [WA]"}},
         "permits no verdict for accepted/a.py"},
        {"PatternWithoutCases",
         "",
         {{declared, "accepted/*:\n  secret/hard:\n    permitted: [AC]"}},
         "submissions.yaml:2: 'secret/hard' matches no test case"}}),
    [](const auto& mistake) { return mistake.param.name; });

TEST_F(IcpcPackage, WithoutCasesIsBroken) {
    EXPECT_THAT([&] { formats::read_package(files.write_package("", {})); },
                ::testing::ThrowsMessage<BadInput>(HasSubstr("there are no test cases")));
}

TEST_F(IcpcPackage, LinksMayPointOnlyToFilesInside) {
    read("");
    const fs::path link = files / "problem/data/sample/2.in";
    files.write("problem/data/sample/2.ans", "");
    const auto linked_to = [&](const fs::path& target) {
        fs::remove(link);
        fs::create_symlink(target, link);
        return read_error("");
    };
    EXPECT_EQ(linked_to("1.in"), "none");
    EXPECT_THAT(linked_to("gone.in"),
                HasSubstr("data/sample/2.in: this link points to 'gone.in', which does not exist"));
    EXPECT_THAT(linked_to(files.write("private", "")), HasSubstr("this leads out of"));
    EXPECT_THAT(linked_to("."), HasSubstr("cycle of links"));
    fs::remove(link);
    ::mkfifo(link.c_str(), 0600);
    EXPECT_THAT(read_error(""), HasSubstr("neither a plain file nor a folder"));
}

TEST_F(IcpcPackage, CasesComeInTheFormatsOrderAndInheritSettings) {
    FileTexts texts{{"data/secret/test_group.yaml", "args: [top]\noutput_validator_args: [case_sensitive]"},
                    {"data/secret/a/test_group.yaml", "args: [group]"},
                    {"data/secret/a-b/test_group.yaml", ""},
                    {"data/secret/a/2.yaml", "args: [own]"},
                    {"data/secret/.hidden.in", ""},
                    {"data/secret/my case.in", ""}};
    for (const std::string name : {"a/2", "a/10", "a-b/1"})
        texts.insert({{"data/secret/" + name + ".in", ""}, {"data/secret/" + name + ".ans", ""}});
    const Problem problem = read("", texts);
    EXPECT_THAT(list_names(problem.cases), ElementsAre("sample/1", "secret/a/10", "secret/a/2", "secret/a-b/1"));
    Strings arguments;
    for (const TestCase& test : problem.cases)
        arguments.push_back(join(test.settings->arguments, "") + join(test.settings->checker_arguments, ""));
    EXPECT_THAT(arguments, ElementsAre("", "groupcase_sensitive", "owncase_sensitive", "topcase_sensitive"));
    EXPECT_THAT(problem.warnings.back().message, HasSubstr("ignored because of its name"));
}

TEST_F(IcpcPackage, RulesAreNumberedAsBapctoolsNumbersThem) {
    const Problem problem = with_rules(R"(data:
  secret:
    data:
      - "": g.py
      - many: {generate: 'g.py {count}', count: 8..=11}
      - listed: {generate: g.py, count: [7, -3]}
      - inner: {data: [{x: g.py}], include: [listed2]}
  sample:
    data: [{listed2: {in: a}}, {b: {in: b}}]
)");
    EXPECT_THAT(list_names(problem.cases),
                ElementsAre("sample/01-listed2", "sample/02-b", "sample/1", "secret/03", "secret/04-many-08",
                            "secret/05-many-09", "secret/06-many-10", "secret/07-many-11", "secret/08-listed-7",
                            "secret/09-listed--3", "secret/1-inner/01-listed2", "secret/1-inner/10-x"));
}

// The numbers are int(sha512(text).hexdigest(), 16) % 2**31 for the text in each comment.
TEST_F(IcpcPackage, SeedsAreThoseOfBapctools) {
    const Problem problem = with_rules(R"(data:
  secret:
    random_salt: salt
    data:
      a: {generate: 'g.py {seed}', random_salt: ''}
      b: 'g.py n={{n}} s={seed:2} "two words" {name}'
      c: {generate: 'g.py {seed} {count}', count: [3]}
)");
    const auto arguments = [&](std::size_t i) { return problem.cases.at(i).generator_call->arguments_for(0); };
    EXPECT_THAT(arguments(1), ElementsAre("522329072"));  // g.py {seed}
    EXPECT_THAT(arguments(2), ElementsAre("n=7", "s=1690532859", "two words",
                                          "testcase"));         // saltg.py n=7 s={seed:2} "two words" {name}
    EXPECT_THAT(arguments(3), ElementsAre("1231773426", "3"));  // salt:2g.py {seed} 3
}

TEST_F(IcpcPackage, TheModelSolutionIsTheNamedOneOrElseTheMarkedOneOrElseTheFirstAccepted) {
    const auto solver = [&](const std::string& top, const std::string& marks) {
        const Problem problem = read("", {{rules, top + "\ndata: {secret: {data: {a: g.py}}}"},
                                          {declared, marks},
                                          {"submissions/accepted/b.py", ""},
                                          {"submissions/accepted/c.py", ""}});
        return problem.answer_solutions.at(*problem.cases.back().answer_solution).path.filename();
    };
    EXPECT_EQ(solver("", ""), "a.py");
    EXPECT_EQ(solver("", "accepted/b.py: {model_solution: true}"), "b.py");
    EXPECT_EQ(solver("solution: /submissions/accepted/c.py", "accepted/b.py: {model_solution: true}"), "c.py");
}

TEST_F(IcpcPackage, AFoldersNameReplacesItsDefaultsAndAPatternAddsToThem) {
    const auto expectations = [&](const std::string& yaml) {
        return read("", {{"submissions/time_limit_exceeded/t.py", ""}, {declared, yaml}})
            .jury_solutions.back()
            .expectations;
    };
    const auto replaced = expectations("time_limit_exceeded: {permitted: [AC, WA, TLE]}");
    ASSERT_EQ(replaced.size(), 1U);
    EXPECT_TRUE(replaced[0].permitted->contains(Verdict::WA));
    EXPECT_TRUE(replaced[0].must_be_slow());
    EXPECT_EQ(expectations("time_limit_exceeded/*: {permitted: [AC, WA, TLE]}").size(), 2U);
}

TEST_F(IcpcPackage, TheChecksumFileRoundTripsAndRefusesANewerVersion) {
    const Problem problem = read("");
    const formats::Checksums hashes{{"secret/1.in", compute_digest("")}};
    formats::write_checksum_file(problem, hashes);
    EXPECT_EQ(formats::read_checksum_file(problem), hashes);
    write_file(formats::checksum_file_path(problem), "version: 2\n");
    EXPECT_THAT([&] { formats::read_checksum_file(problem); },
                ::testing::ThrowsMessage<BadInput>(HasSubstr("update xorjudge")));
}

}  // namespace
}  // namespace xorjudge::testing
