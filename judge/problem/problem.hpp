// A problem as the engine judges it, whatever format it was read from.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "base/content.hpp"
#include "base/text.hpp"
#include "problem/expectation.hpp"
#include "problem/scoring/legacy_graders.hpp"

namespace xorjudge {

// A program's files, before they are built.
struct Source {
    fs::path path;  // as it is shown to people
    Files files;
    std::string language;  // empty: by the files' extensions
    std::string entry;     // empty: the language's default
    Files headers;         // headers and other included files: there when it is built, but never compiled on their own
    std::string read_error;  // why its files could not be read, if they could not
};

struct ProblemLimits {
    std::optional<Duration> time;  // if absent, inferred from the example submissions
    Duration time_resolution = std::chrono::seconds(1);
    double accepted_margin = 2.0;  // the limit is at least this times the slowest run that must pass
    double tle_margin = 1.5;       // a run that must be too slow takes at least this times the limit
    Bytes memory = mib(2048);
    Bytes output = mib(8);
    Bytes code = kib(128);
    Duration compilation_time = std::chrono::seconds(60);
    Bytes compilation_memory = mib(2048);
    Duration validation_time = std::chrono::seconds(60);
    Bytes validation_memory = mib(2048);
    Bytes validation_output = mib(8);
    Duration generator_time = std::chrono::seconds(60);
    int passes = 1;
};

struct TestSettings {
    Strings arguments;
    Strings validator_arguments;
    std::map<std::string, Strings> arguments_by_validator;
    Strings checker_arguments;
    Strings base_checker_arguments;  // the first of those: a legacy group adds to them, and cannot replace them
    std::string hint;
    std::string description;
    std::optional<bool> full_feedback;  // see gives_full_feedback()
};

struct GeneratorCall {
    std::size_t generator = 0;  // in Problem::generators
    Strings arguments;          // `{seed}` is left in them
    std::uint32_t seed = 0;
    int attempts = 1;  // each failed one adds 1 to the seed

    Strings arguments_for(int attempt) const;

    std::string output_file;  // where it writes the input, for a generator that makes several cases at once
};

// A regular expression that a case's input or answer should contain.
struct RequiredPattern {
    bool in_answer = false;
    std::string expression;
};

struct TestCase {
    std::string name;           // "secret/03-large"
    Position origin;            // its .in file, or its line in generators.yaml
    std::string settings_from;  // for a case from outside the package: the one whose settings it has
    std::size_t group = 0;
    std::shared_ptr<const TestSettings> settings;
    std::optional<double> points;  // in place of an equal share of its group's

    std::optional<GeneratorCall> generator_call;
    std::optional<std::size_t> answer_solution;  // in Problem::solvers; makes the answer if nothing else does
    bool from_generator_rule = false;            // listed in generators.yaml, not shipped in data/
    // Those that are generated are filled in by the engine.
    std::optional<Content> input;
    std::optional<Content> answer;
    std::optional<Content> output;  // an example of what a submission prints
    Files files;                    // for the submission's working directory
    std::vector<RequiredPattern> required_patterns;
    // What solvers get in place of the input and the answer, by extension: ".in.statement", ".interaction" and so on.
    std::map<std::string, Content> overrides;
    // Overrides that repeat a file which is not generated yet: from ".in.download" to ".in", for example.
    std::map<std::string, std::string> links;
};

bool is_sample(const TestCase& test);
// Whether a solver who fails the case may see it, with the output and the checker's message for the team.
bool gives_full_feedback(const TestCase& test);

enum class Aggregation { pass_fail, sum, min };

struct TestGroup {
    std::string name;
    Aggregation aggregation = Aggregation::pass_fail;
    std::optional<double> max_score;           // absent: unbounded
    std::vector<std::size_t> required_groups;  // earlier groups that must be passed for this one to be run
    std::size_t case_count = 0;
};
constexpr std::size_t sample_group = 0;
constexpr std::size_t secret_group = 1;  // any further groups are its parts

struct JurySolution {
    std::string name;  // "accepted/a.cpp"
    Source source;
    bool is_model_solution = false;
    std::vector<Expectation> expectations;
};

// Whether it is declared to pass every case.
bool is_accepted(const JurySolution& solution);

using Constants = std::map<std::string, std::string, std::less<>>;  // by "name" and by "name.variant"

enum class Format { icpc_2025, icpc_draft, icpc_legacy, polygon, library_checker };

constexpr std::string_view to_string(Format format) {
    constexpr std::array<std::string_view, 5> names{"2025-09", "2023-07-draft", "legacy", "polygon", "library-checker"};
    return names.at(static_cast<std::size_t>(format));
}

// Carried along for export.
struct Credits {
    std::string uuid;
    Strings authors;
    std::string source;
    std::string license;
    std::string rights_owner;
};

struct Problem {
    // Packages in the other formats are mostly finished work that nobody can mend, so what changes no verdict is
    // forgiven.
    bool is_strict() const { return format == Format::icpc_2025; }
    // Its programs take testlib's arguments and give its exit codes.
    bool uses_testlib() const { return format == Format::polygon || format == Format::library_checker; }
    void warn(Position position, std::string message) {
        warnings.push_back({Severity::warning, std::move(position), std::move(message)});
    }

    Format format = Format::icpc_2025;
    std::string id;  // the folder's name
    std::string title;
    fs::path folder;
    fs::path origin;     // what the user named: the folder, or the zip that it was unpacked from
    fs::path root;       // links and #include may lead anywhere in here; empty means the folder
    fs::path statement;  // within the folder; may be empty
    Credits credits;

    bool is_scored = false;
    bool interactive = false;
    bool multi_pass = false;
    bool allow_file_writing = false;
    bool answers_are_outputs = true;
    bool checker_gives_scores = false;  // as a legacy package declares
    bool points_are_percent = false;    // of the case's, where a testlib checker gives them
    std::string input_file;             // empty: standard input
    std::string output_file;            // empty: standard output
    Strings keywords;
    Strings languages;  // empty: all
    ProblemLimits limits;
    Constants constants;

    std::vector<TestGroup> groups;
    std::optional<LegacyGrading> legacy_grading;  // if present it gives the scores, and `groups` only shows them
    std::vector<TestCase> cases;                  // in the order of judging
    std::vector<TestCase> invalid_inputs;
    std::vector<TestCase> invalid_outputs;
    std::vector<TestCase> valid_outputs;
    std::vector<TestCase> statement_samples;  // shown to solvers and never judged: they have only overrides

    std::vector<Source> generators;
    std::vector<Source> answer_solutions;
    std::vector<Source> validators;
    std::optional<Source> checker;  // or interactor
    // Each must accept too. They read the submission's output, or what a testlib interactor wrote down.
    std::vector<Source> extra_checkers;
    std::optional<Source> grader;
    Files shared_headers;  // that any of the package's C++ programs may include, such as testlib.h
    std::map<std::string, Files> included_files;  // by language code, or "default"
    std::vector<JurySolution> jury_solutions;

    std::map<std::string, std::string> published_sha256;  // by file: "secret/1.in"

    Diagnostics warnings;
};

// Of the samples that are judged. In a Polygon package they may be in any group, and anywhere among the cases.
std::size_t sample_count(const Problem& problem);

// Replaces each {{name}} and {{name.variant}} that is defined.
std::string substitute_constants(std::string_view text, const Constants& constants);

}  // namespace xorjudge
