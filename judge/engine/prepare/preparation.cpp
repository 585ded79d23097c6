#include "engine/prepare/preparation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <ranges>
#include <set>
#include "engine/prepare/build.hpp"
#include "engine/run/test_run.hpp"
#include "formats/samples.hpp"

namespace xorjudge::engine {
namespace {

using Job = JobGraph::Job;

constexpr std::size_t max_diagnostics = 20;
constexpr std::size_t conversion_batch_size = 256;

// Holds what the jobs share until they have run.
class Preparation {
public:
    Preparation(Engine& engine, PreparedProblem& prepared, PrepareFor purpose, BuildMode mode = BuildMode::normal)
        : engine_(engine), prepared_(prepared), problem_(prepared.problem), purpose_(purpose), mode_(mode) {}

    void add_jobs() {
        prepared_.generators.resize(problem_.generators.size());
        answer_solutions_.resize(problem_.answer_solutions.size());
        std::vector<TestCase*> cases;
        for (auto* list :
             {&problem_.cases, &problem_.invalid_inputs, &problem_.invalid_outputs, &problem_.valid_outputs}) {
            if (list != &problem_.cases && purpose_ != PrepareFor::verifying) break;
            for (TestCase& test : *list) cases.push_back(&test);
        }
        for (const TestCase* test : cases) add_program_builds(*test);
        if (problem_.checker) checker_job_ = engine_.jobs.add([this] { prepared_.checker = tool(*problem_.checker); });
        if (problem_.grader) engine_.jobs.add([this] { prepared_.grader = tool(*problem_.grader); });
        prepared_.extra_checkers.resize(problem_.extra_checkers.size());
        for (std::size_t i = 0; i < problem_.extra_checkers.size(); ++i)
            engine_.jobs.add([this, i] { prepared_.extra_checkers[i] = tool(problem_.extra_checkers[i]); });
        // The data of a finished package is what it is, so judging has no use for its validators.
        const bool generates =
            problem_.is_strict() && std::ranges::any_of(problem_.cases, &TestCase::from_generator_rule);
        if (purpose_ != PrepareFor::judging || generates) add_validators();
        std::vector<TestCase*> trusted;
        for (TestCase* test : cases) {
            if (test->from_generator_rule || purpose_ == PrepareFor::verifying) {
                add_case(*test);
            } else {
                trusted.push_back(test);
            }
        }
        for (TestCase& test : problem_.statement_samples) trusted.push_back(&test);
        add_conversions(trusted);
    }

    void add_validators() {
        validators_.resize(problem_.validators.size());
        for (std::size_t i = 0; i < validators_.size(); ++i)
            validator_jobs_.push_back(engine_.jobs.add([this, i] { build_validator(i); }));
        validator_jobs_ = {engine_.jobs.add([this] { keep_validators(); }, validator_jobs_)};
    }

    // In the order of the cases, whichever job found them.
    void add_late_warnings() {
        // Polygon's own packages for Windows are like that.
        if (!converted_.empty() && purpose_ == PrepareFor::verifying && problem_.format != Format::polygon) {
            problem_.warn(
                {*converted_.begin()},
                fmt::format("Windows line endings (CR LF) or a byte order mark are in {}, such as this one; "
                            "judging and export remove them, but other tools do not, so save the data with LF",
                            pluralize(converted_.size(), "file")));
        }
        const auto first_new = static_cast<std::ptrdiff_t>(problem_.warnings.size());
        for (const auto& [test, diagnostic] : validation_diagnostics_) problem_.warnings.push_back(diagnostic);
        // So that the cut keeps the errors.
        std::stable_partition(problem_.warnings.begin() + first_new, problem_.warnings.end(),
                              [](const Diagnostic& one) { return one.severity == Severity::error; });
        problem_.warnings.resize(
            std::min(problem_.warnings.size(), static_cast<std::size_t>(first_new) + max_diagnostics));
    }

private:
    struct ValidatorBuild {
        std::optional<toolchain::Program> program;
        std::string skip_reason;
    };

    toolchain::Program tool(const Source& source) { return build_tool(engine_, problem_, source, mode_); }

    void add_program_builds(const TestCase& test) {
        if (test.generator_call && !generator_jobs_.contains(test.generator_call->generator)) {
            const std::size_t i = test.generator_call->generator;
            generator_jobs_[i] =
                engine_.jobs.add([this, i] { prepared_.generators[i] = tool(problem_.generators[i]); });
        }
        if (test.answer_solution && !answer_solution_jobs_.contains(*test.answer_solution)) {
            const std::size_t i = *test.answer_solution;
            answer_solution_jobs_[i] = engine_.jobs.add([this, i] {
                answer_solutions_[i] = build_jury_solution(engine_, problem_, problem_.answer_solutions[i]);
            });
        }
    }

    void build_validator(std::size_t index) {
        const Source& source = problem_.validators[index];
        auto& [program, skip_reason] = validators_[index];
        try {
            if (source.read_error.empty() && !has_scripts(source))
                engine_.toolchain.installation(detect_jury_language(engine_, problem_, source));
            program = tool(source);
        } catch (const toolchain::UnknownLanguage& unknown) {
            skip_reason = unknown.what();
        } catch (const toolchain::MissingTool& missing) {
            skip_reason = missing.what();
        } catch (const BadInput& bad) {
            if (problem_.is_strict()) throw;
            skip_reason = truncate_text(bad.diagnostics().front().message, 600);
        }
    }

    void keep_validators() {
        for (std::size_t i = 0; i < validators_.size(); ++i) {
            const fs::path& path = problem_.validators[i].path;
            if (validators_[i].program) {
                prepared_.validators.push_back({path, *validators_[i].program});
            } else {
                problem_.warn({path}, "this validator was not run: " + validators_[i].skip_reason);
            }
        }
    }

    void add_case(TestCase& test) {
        std::vector<Job> after = validator_jobs_;
        if (test.generator_call) after.push_back(generator_jobs_.at(test.generator_call->generator));
        if (test.answer_solution) after.push_back(answer_solution_jobs_.at(*test.answer_solution));
        if (test.answer_solution && problem_.interactive) after.push_back(checker_job_);
        engine_.jobs.add([this, &test] { complete(test); }, after);
    }

    // A CR or a byte order mark would fail right programs, so files from Windows are judged as Linux would save them.
    void normalize_file(const TestCase& test, const std::string& extension, Content& content) {
        ContentReader reader(content);
        std::string_view piece = reader.next();
        reject_utf16(piece, content.path().empty() ? test.origin : Position{content.path()});
        const bool has_mark = piece.starts_with(byte_order_mark);
        while (!has_mark && !piece.empty() && piece.find('\n') == std::string_view::npos) piece = reader.next();
        if (!is_windows_text(piece)) return;
        cache::CacheKey key("plain form", fmt::format("convert {}/{}{}", problem_.id, test.name, extension));
        key.with("the file", engine_.cache.digest(content));
        const fs::path original = content.path();
        const auto convert = [&] {
            return cache::CacheRecord{{}, {{"file", to_unix_text(content, engine_.cache.scratch_folder())}}};
        };
        content = engine_.cache.find_or_make(key, convert).files.at(0).content;
        const std::lock_guard lock(mutex_);
        if (!original.empty()) converted_.insert(original);
    }

    // An invalid input, and an output that tests the checker, are meant as they are.
    void normalize_files(TestCase& test) {
        if (test.name.starts_with("invalid_input/")) return;
        if (test.input) normalize_file(test, ".in", *test.input);
        if (test.answer) normalize_file(test, ".ans", *test.answer);
        if (!gives_full_feedback(test) && !(problem_.is_strict() && test.name.starts_with("secret/"))) return;
        if (test.output) normalize_file(test, ".out", *test.output);
        for (auto& [extension, content] : test.overrides) normalize_file(test, extension, content);
    }

    // In batches, since a job costs more than a look at a small file.
    void add_conversions(const std::vector<TestCase*>& cases) {
        for (std::size_t first = 0; first < cases.size(); first += conversion_batch_size) {
            const std::size_t end = std::min(cases.size(), first + conversion_batch_size);
            engine_.jobs.add([this, batch = std::vector(&cases[first], &cases[end - 1] + 1)] {
                for (TestCase* test : batch) normalize_files(*test);
            });
        }
    }

    void validate(const TestCase& test) {
        std::optional<std::string> input_error;
        try {
            input_error = validate_input(engine_, prepared_, test);
        } catch (const BadInput& limit_error) {
            if (problem_.is_strict()) throw;
            const std::lock_guard lock(mutex_);
            validation_diagnostics_[&test] = {Severity::warning, limit_error.diagnostics().front().position,
                                              "not validated, since " + limit_error.diagnostics().front().message};
        }
        if (!input_error) return;
        const std::string message = fmt::format("{} is not valid input: {}", test.name, *input_error);
        if (problem_.is_strict()) throw BadInput(test.origin, message);
        const std::lock_guard lock(mutex_);
        validation_diagnostics_[&test] = {Severity::error, test.origin, message};
    }

    Content make_answer(const TestCase& test) {
        const toolchain::Program& solution = answer_solutions_[*test.answer_solution];
        if (!problem_.interactive || !problem_.uses_testlib())
            return compute_answer(engine_, problem_, problem_.answer_solutions[*test.answer_solution].path, solution,
                                  test);
        cache::CacheKey key("dialogue", fmt::format("answer {}/{}", problem_.id, test.name));
        add_test_input(key, engine_.cache, test);
        key.with("the model solution", solution.key).with("the interactor", prepared_.checker->key);
        return engine_.cache
            .find_or_make(
                key,
                [&] {
                    return cache::CacheRecord{{}, {{"file", interactor_output(engine_, prepared_, solution, test)}}};
                })
            .files.at(0)
            .content;
    }

    void complete(TestCase& test) {
        normalize_files(test);
        if (test.generator_call)
            generate_test(engine_, problem_, prepared_.generators[test.generator_call->generator], test);
        if (test.generator_call && problem_.format == Format::polygon) normalize_files(test);  // written for Windows
        if (test.name.starts_with("invalid_input/")) return;
        if (purpose_ == PrepareFor::verifying || problem_.is_strict()) validate(test);
        if (test.answer) test.answer_solution.reset();  // the generator wrote it
        if (test.answer_solution) test.answer = make_answer(test);
        if (!test.answer && problem_.answers_are_outputs) {
            throw BadInput(test.origin, test.name + " has no answer; name a 'solution', or add an accepted submission");
        }
        if (!test.answer) test.answer = Content();
        formats::resolve_links(test);
        const bool is_judged = test.name.starts_with("sample/") || test.name.starts_with("secret/");
        if (!is_judged && !test.output) throw BadInput(test.origin, test.name + " needs a .out file; add one");
    }

    Engine& engine_;
    PreparedProblem& prepared_;
    Problem& problem_;
    PrepareFor purpose_;
    BuildMode mode_;
    std::vector<toolchain::Program> answer_solutions_;
    std::vector<ValidatorBuild> validators_;
    std::map<std::size_t, Job> generator_jobs_;
    std::map<std::size_t, Job> answer_solution_jobs_;
    std::vector<Job> validator_jobs_;
    Job checker_job_ = 0;
    std::mutex mutex_;
    std::map<const TestCase*, Diagnostic> validation_diagnostics_;
    std::set<fs::path> converted_;
};

}  // namespace

PreparedProblem prepare(Engine& engine, Problem problem, PrepareFor purpose, BuildMode mode) {
    engine.sandbox.hide(problem.folder);
    PreparedProblem prepared{std::move(problem)};
    Preparation preparation(engine, prepared, purpose, mode);
    preparation.add_jobs();
    Diagnostics errors;
    collect_errors(errors, [&] { engine.jobs.run(); });
    if (errors.size() > max_diagnostics) {
        const std::size_t more = errors.size() - max_diagnostics;
        errors.resize(max_diagnostics);
        errors.push_back({Severity::error, {prepared.problem.folder}, fmt::format("there are {} more errors", more)});
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    preparation.add_late_warnings();
    return prepared;
}

bool needs_sample_generation(const Problem& problem) {
    return std::ranges::any_of(problem.cases, [](const TestCase& test) {
        return is_sample(test) && (test.generator_call || (test.answer_solution && !test.answer));
    });
}

Problem prepare_samples(Engine& engine, Problem problem) {
    std::erase_if(problem.cases, [](const TestCase& test) { return !is_sample(test); });
    problem.validators.clear();
    problem.extra_checkers.clear();
    problem.grader.reset();
    const std::optional<Source> checker = problem.checker;
    if (!problem.interactive) problem.checker.reset();  // it would be built for nothing
    Problem made = prepare(engine, std::move(problem), PrepareFor::judging).problem;
    made.checker = checker;
    return made;
}

PreparedProblem with_validators(Engine& engine, PreparedProblem prepared) {
    if (!prepared.validators.empty()) return prepared;
    Preparation preparation(engine, prepared, PrepareFor::extra_tests);
    preparation.add_validators();
    engine.jobs.run();
    return prepared;
}

std::optional<std::string> validate_input(Engine& engine, const PreparedProblem& prepared, const TestCase& test,
                                          InputKind kind) {
    for (const BuiltValidator& validator : prepared.validators) {
        ValidationResult validation =
            run_validator(engine, prepared.problem, validator.path, validator.program, test, kind);
        if (!validation.error.empty()) return std::move(validation.error);
    }
    return std::nullopt;
}

}  // namespace xorjudge::engine
