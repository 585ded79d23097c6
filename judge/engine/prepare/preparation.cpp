#include "engine/prepare/preparation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <ranges>
#include <set>
#include "engine/prepare/build.hpp"
#include "engine/run/test_run.hpp"
#include "formats/samples.hpp"

namespace xorjudge {
namespace {

using Job = JobGraph::Job;

constexpr std::size_t most_diagnostics = 20;
constexpr std::size_t cases_a_conversion = 256;

// Holds what the jobs share until they have run.
class Preparation {
public:
    Preparation(Engine& engine, Prepared& prepared, Purpose purpose, Flavour flavour = Flavour::judged)
        : engine_(engine), prepared_(prepared), problem_(prepared.problem), purpose_(purpose), flavour_(flavour) {}

    void add_jobs() {
        prepared_.generators.resize(problem_.generators.size());
        solvers_.resize(problem_.solvers.size());
        std::vector<Case*> cases;
        for (auto* list :
             {&problem_.cases, &problem_.invalid_inputs, &problem_.invalid_outputs, &problem_.valid_outputs}) {
            if (list != &problem_.cases && purpose_ != Purpose::reviewing) break;
            for (Case& test : *list) cases.push_back(&test);
        }
        for (const Case* test : cases) add_makers(*test);
        if (problem_.checker) checker_job_ = engine_.jobs.add([this] { prepared_.checker = tool(*problem_.checker); });
        if (problem_.grader) engine_.jobs.add([this] { prepared_.grader = tool(*problem_.grader); });
        prepared_.further_checkers.resize(problem_.further_checkers.size());
        for (std::size_t i = 0; i < problem_.further_checkers.size(); ++i)
            engine_.jobs.add([this, i] { prepared_.further_checkers[i] = tool(problem_.further_checkers[i]); });
        // The data of a finished package is what it is, so judging has no use for its validators.
        const bool generates = problem_.is_strict() && std::ranges::any_of(problem_.cases, &Case::from_rule);
        if (purpose_ != Purpose::judging || generates) add_validators();
        std::vector<Case*> trusted;
        for (Case* test : cases) {
            if (test->from_rule || purpose_ == Purpose::reviewing) {
                add_case(*test);
            } else {
                trusted.push_back(test);
            }
        }
        for (Case& test : problem_.statement_samples) trusted.push_back(&test);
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
        if (!converted_.empty() && purpose_ == Purpose::reviewing && problem_.format != Format::polygon) {
            problem_.warn(
                {*converted_.begin()},
                fmt::format("Windows line endings (CR LF) or a byte order mark are in {}, such as this one; "
                            "judging and export remove them, but other tools do not, so save the data with LF",
                            counted(converted_.size(), "file")));
        }
        const auto first_said = static_cast<std::ptrdiff_t>(problem_.warnings.size());
        for (const auto& [test, remark] : remarks_) problem_.warnings.push_back(remark);
        // So that the cut keeps the errors.
        std::stable_partition(problem_.warnings.begin() + first_said, problem_.warnings.end(),
                              [](const Diagnostic& one) { return one.severity == Severity::error; });
        problem_.warnings.resize(
            std::min(problem_.warnings.size(), static_cast<std::size_t>(first_said) + most_diagnostics));
    }

private:
    struct BuiltValidator {
        std::optional<Program> program;
        std::string not_run;
    };

    Program tool(const Source& source) { return build_tool(engine_, problem_, source, flavour_); }

    void add_makers(const Case& test) {
        if (test.generation && !generator_jobs_.contains(test.generation->generator)) {
            const std::size_t i = test.generation->generator;
            generator_jobs_[i] =
                engine_.jobs.add([this, i] { prepared_.generators[i] = tool(problem_.generators[i]); });
        }
        if (test.solver && !solver_jobs_.contains(*test.solver)) {
            const std::size_t i = *test.solver;
            solver_jobs_[i] =
                engine_.jobs.add([this, i] { solvers_[i] = build_solver(engine_, problem_, problem_.solvers[i]); });
        }
    }

    void build_validator(std::size_t index) {
        const Source& source = problem_.validators[index];
        auto& [program, not_run] = validators_[index];
        try {
            if (source.flaw.empty() && !has_scripts(source))
                engine_.toolchain.installation(language_for(engine_, problem_, source));
            program = tool(source);
        } catch (const UnknownLanguage& unknown) {
            not_run = unknown.what();
        } catch (const MissingTool& missing) {
            not_run = missing.what();
        } catch (const BadInput& bad) {
            if (problem_.is_strict()) throw;
            not_run = clipped(bad.diagnostics().front().message, 600);
        }
    }

    void keep_validators() {
        for (std::size_t i = 0; i < validators_.size(); ++i) {
            const fs::path& path = problem_.validators[i].path;
            if (validators_[i].program) {
                prepared_.validators.push_back({path, *validators_[i].program});
            } else {
                problem_.warn({path}, "this validator was not run: " + validators_[i].not_run);
            }
        }
    }

    void add_case(Case& test) {
        std::vector<Job> after = validator_jobs_;
        if (test.generation) after.push_back(generator_jobs_.at(test.generation->generator));
        if (test.solver) after.push_back(solver_jobs_.at(*test.solver));
        if (test.solver && problem_.interactive) after.push_back(checker_job_);
        engine_.jobs.add([this, &test] { complete(test); }, after);
    }

    // A CR or a byte order mark would fail right programs, so files from Windows are judged as Linux would save them.
    void use_plain_form(const Case& test, const std::string& extension, Content& content) {
        ContentReader reader(content);
        std::string_view piece = reader.next();
        refuse_utf16(piece, content.path().empty() ? test.origin : Position{content.path()});
        const bool has_mark = piece.starts_with(byte_order_mark);
        while (!has_mark && !piece.empty() && piece.find('\n') == std::string_view::npos) piece = reader.next();
        if (!has_windows_form(piece)) return;
        Recipe recipe("plain form", fmt::format("convert {}/{}{}", problem_.id, test.name, extension));
        recipe.with("the file", engine_.store.digest(content));
        const fs::path original = content.path();
        const auto convert = [&] {
            return Record{{}, {{"file", in_plain_form(content, engine_.store.scratch_folder())}}};
        };
        content = engine_.store.obtain(recipe, convert).files.at(0).content;
        const std::lock_guard lock(mutex_);
        if (!original.empty()) converted_.insert(original);
    }

    // An invalid input, and an output that tests the checker, are meant as they are.
    void use_plain_forms(Case& test) {
        if (test.name.starts_with("invalid_input/")) return;
        if (test.input) use_plain_form(test, ".in", *test.input);
        if (test.answer) use_plain_form(test, ".ans", *test.answer);
        if (!gives_full_feedback(test) && !(problem_.is_strict() && test.name.starts_with("secret/"))) return;
        if (test.output) use_plain_form(test, ".out", *test.output);
        for (auto& [extension, content] : test.overrides) use_plain_form(test, extension, content);
    }

    // In batches, since a job costs more than a look at a small file.
    void add_conversions(const std::vector<Case*>& cases) {
        for (std::size_t first = 0; first < cases.size(); first += cases_a_conversion) {
            const std::size_t end = std::min(cases.size(), first + cases_a_conversion);
            engine_.jobs.add([this, batch = std::vector(&cases[first], &cases[end - 1] + 1)] {
                for (Case* test : batch) use_plain_forms(*test);
            });
        }
    }

    void validate(const Case& test) {
        std::optional<std::string> objection;
        try {
            objection = objection_to(engine_, prepared_, test);
        } catch (const BadInput& cut_short) {
            if (problem_.is_strict()) throw;
            const std::lock_guard lock(mutex_);
            remarks_[&test] = {Severity::warning, cut_short.diagnostics().front().position,
                               "not validated, since " + cut_short.diagnostics().front().message};
        }
        if (!objection) return;
        const std::string message = fmt::format("{} is not valid input: {}", test.name, *objection);
        if (problem_.is_strict()) throw BadInput(test.origin, message);
        const std::lock_guard lock(mutex_);
        remarks_[&test] = {Severity::error, test.origin, message};
    }

    Content answer_to(const Case& test) {
        const Program& solver = solvers_[*test.solver];
        if (!problem_.interactive || !problem_.uses_testlib())
            return solve_case(engine_, problem_, problem_.solvers[*test.solver].path, solver, test);
        Recipe recipe("dialogue", fmt::format("answer {}/{}", problem_.id, test.name));
        add_case_input(recipe, engine_.store, test);
        recipe.with("the model solution", solver.key).with("the interactor", prepared_.checker->key);
        return engine_.store
            .obtain(recipe,
                    [&] {
                        return Record{{}, {{"file", notes_on_dialogue(engine_, prepared_, solver, test)}}};
                    })
            .files.at(0)
            .content;
    }

    void complete(Case& test) {
        use_plain_forms(test);
        if (test.generation) generate_case(engine_, problem_, prepared_.generators[test.generation->generator], test);
        if (test.generation && problem_.format == Format::polygon) use_plain_forms(test);  // written for Windows
        if (test.name.starts_with("invalid_input/")) return;
        if (purpose_ == Purpose::reviewing || problem_.is_strict()) validate(test);
        if (test.answer) test.solver.reset();  // the generator wrote it
        if (test.solver) test.answer = answer_to(test);
        if (!test.answer && problem_.answers_are_outputs) {
            throw BadInput(test.origin, test.name + " has no answer; name a 'solution', or add an accepted submission");
        }
        if (!test.answer) test.answer = Content();
        resolve_links(test);
        const bool is_judged = test.name.starts_with("sample/") || test.name.starts_with("secret/");
        if (!is_judged && !test.output) throw BadInput(test.origin, test.name + " needs a .out file; add one");
    }

    Engine& engine_;
    Prepared& prepared_;
    Problem& problem_;
    Purpose purpose_;
    Flavour flavour_;
    std::vector<Program> solvers_;
    std::vector<BuiltValidator> validators_;
    std::map<std::size_t, Job> generator_jobs_;
    std::map<std::size_t, Job> solver_jobs_;
    std::vector<Job> validator_jobs_;
    Job checker_job_ = 0;
    std::mutex mutex_;
    std::map<const Case*, Diagnostic> remarks_;
    std::set<fs::path> converted_;
};

}  // namespace

Prepared prepare(Engine& engine, Problem problem, Purpose purpose, Flavour flavour) {
    engine.sandbox.hide(problem.folder);
    Prepared prepared{std::move(problem)};
    Preparation preparation(engine, prepared, purpose, flavour);
    preparation.add_jobs();
    Diagnostics errors;
    collect(errors, [&] { engine.jobs.run(); });
    if (errors.size() > most_diagnostics) {
        const std::size_t more = errors.size() - most_diagnostics;
        errors.resize(most_diagnostics);
        errors.push_back({Severity::error, {prepared.problem.folder}, fmt::format("there are {} more errors", more)});
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    preparation.add_late_warnings();
    return prepared;
}

bool has_samples_to_make(const Problem& problem) {
    return std::ranges::any_of(problem.cases, [](const Case& test) {
        return is_sample(test) && (test.generation || (test.solver && !test.answer));
    });
}

Problem with_samples_only(Engine& engine, Problem problem) {
    std::erase_if(problem.cases, [](const Case& test) { return !is_sample(test); });
    problem.validators.clear();
    problem.further_checkers.clear();
    problem.grader.reset();
    const std::optional<Source> checker = problem.checker;
    if (!problem.interactive) problem.checker.reset();  // it would be built for nothing
    Problem made = prepare(engine, std::move(problem), Purpose::judging).problem;
    made.checker = checker;
    return made;
}

Prepared with_validators(Engine& engine, Prepared prepared) {
    if (!prepared.validators.empty()) return prepared;
    Preparation preparation(engine, prepared, Purpose::extending);
    preparation.add_validators();
    engine.jobs.run();
    return prepared;
}

std::optional<std::string> objection_to(Engine& engine, const Prepared& prepared, const Case& test, InputKind kind) {
    for (const Validator& validator : prepared.validators) {
        Validation validation = validate_case(engine, prepared.problem, validator.path, validator.program, test, kind);
        if (!validation.objection.empty()) return std::move(validation.objection);
    }
    return std::nullopt;
}

}  // namespace xorjudge
