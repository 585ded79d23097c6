#include "contest/judging/explanation_runner.hpp"

#include "contest/judging/explanation_report.hpp"
#include "engine/prepare/checktestdata.hpp"
#include "stress/explain/explain.hpp"

namespace xorjudge::contest {
namespace {

// One explanation while it is searched for. It owns the built programs, and one thread uses it.
class ExplanationRunner {
public:
    ExplanationRunner(engine::Engine& engine, const ExplanationJob& job, engine::CoreClaim& claim)
        : engine_(engine),
          job_(job),
          thread_(claim),
          prepared_{.problem = job.package->known.problem,
                    .checker = job.problem->prepared.checker,
                    .extra_checkers = job.problem->prepared.extra_checkers,
                    .generators = job.problem->prepared.generators},
          problem_(prepared_.problem) {}

    ExplanationReport run() {
        const Source& source = job_.request.source;
        const toolchain::BuildResult build = build_solution(source, engine::BuildMode::uncached);
        if (!build.program) throw InternalError("the submission does not compile here: " + build.message);
        build_generators();
        build_validators();
        const std::optional<toolchain::Program> reference = build_reference();
        const Duration limit = job_.problem->extra_time(source.language).applied_to(problem_.limits.time.value());
        const stress::SubmissionUnderTest submission{.engine = engine_,
                                                     .prepared = prepared_,
                                                     .time_limit = limit,
                                                     .source = source,
                                                     .program = *build.program,
                                                     .reference = reference ? &*reference : nullptr,
                                                     .thread = &thread_};
        const stress::PublicFindings findings = stress::search_public_inputs(
            submission, job_.package->known.secret_inputs, job_.request.verdict, job_.request.known_inputs);
        return make_explanation_report(problem_, *build.program, findings, find_crash(submission, findings));
    }

private:
    // A reference solution is staged already, so it is built as a team's would be.
    toolchain::BuildResult build_solution(const Source& source, engine::BuildMode mode) {
        toolchain::BuildResult build;
        thread_.compile([&] { build = engine::build_contestant_submission(engine_, problem_, source, mode); });
        return build;
    }

    // The server has built them when it made the test data.
    void build_generators() {
        prepared_.generators.resize(problem_.generators.size());
        for (const TestCase& test : problem_.cases) {
            if (!test.generator_call) continue;
            const std::size_t i = test.generator_call->generator;
            if (!prepared_.generators[i].run.empty()) continue;
            thread_.compile(
                [&] { prepared_.generators[i] = engine::build_staged(engine_, problem_, problem_.generators[i]); });
        }
    }

    // As in judging, a validator that cannot run here is left out.
    void build_validators() {
        for (const Source& source : problem_.validators) {
            const auto build = [&] {
                const bool is_script = engine::is_checktestdata(engine_, source);
                prepared_.validators.push_back(
                    {source.path, is_script ? engine::build_checktestdata(engine_, problem_, source)
                                            : engine::build_staged(engine_, problem_, source)});
            };
            Diagnostics ignored;
            thread_.compile([&] { collect_errors(ignored, [&] { engine::catch_missing_language(build); }); });
        }
        if (prepared_.validators.empty()) problem_.validators.clear();
    }

    std::optional<toolchain::Program> build_reference() {
        std::optional<toolchain::Program> program;
        for (const Source& source : job_.package->references) {
            if (program || !problem_.answers_are_outputs || !source.read_error.empty()) continue;
            engine::catch_missing_language(
                [&] { program = build_solution(source, engine::BuildMode::normal).program; });
        }
        return program;
    }

    // A write past the end of an array may also give a wrong answer on a large input, or make the program hang.
    std::optional<engine::CrashCause> find_crash(const stress::SubmissionUnderTest& submission,
                                                 const stress::PublicFindings& findings) {
        const toolchain::Language& language = engine_.toolchain.languages().find_by_name(submission.program.language);
        const auto& found = findings.counterexample;
        if (!found && !findings.stopped_on) return std::nullopt;
        const TestCase& test = found ? found->test : findings.stopped_on.value();
        const Verdict verdict = found ? found->result.verdict : Verdict::TLE;
        if (language.is_python() && (verdict == Verdict::TLE || verdict == Verdict::MLE) && stress::is_tiny(test))
            return stress::find_deep_recursion(submission, test);
        const bool is_large = test.input->size() > stress::max_shown_input;
        if ((verdict != Verdict::RTE && !is_large) || language.sanitize.empty()) return std::nullopt;
        const toolchain::BuildResult sanitized = build_solution(submission.source, engine::BuildMode::sanitized);
        return sanitized.program ? stress::run_sanitized(submission, *sanitized.program, test) : std::nullopt;
    }

    engine::Engine& engine_;
    const ExplanationJob& job_;
    stress::SearchThread thread_;
    engine::PreparedProblem prepared_;
    Problem& problem_;
};

}  // namespace

ExplanationResult run_explanation(engine::Engine& engine, const ExplanationJob& job, engine::CoreClaim& claim) try {
    return {.report = ExplanationRunner(engine, job, claim).run()};
} catch (const BadInput& error) {
    const Diagnostic& first = error.diagnostics().front();
    return {.error = printable(truncate_text(describe(first.position) + ": " + first.message, 2000))};
} catch (const std::exception& error) {
    return {.error = printable(truncate_text(error.what(), 2000)), .is_internal_error = true};
}

}  // namespace xorjudge::contest
