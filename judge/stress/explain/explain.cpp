#include "stress/explain/explain.hpp"

#include <algorithm>

#include "stress/explain/crash_report.hpp"
#include "stress/explain/complexity.hpp"
#include "stress/search.hpp"
#include "stress/inputs/tokens.hpp"
#include "engine/prepare/build.hpp"

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

constexpr Duration explaining_time = 3s;
// Time that is spent on an input this small is not spent because of its size.
constexpr std::size_t few_for_timing = 100;

std::optional<CrashCause> find_cause(Engine& engine, const Subject& subject, const Case& test, std::string& note) {
    const Problem& problem = subject.prepared.problem;
    engine.events.started("run it under sanitizers");
    const Build build = build_submission(engine, problem, subject.source, Flavour::sanitized);
    if (!build.program) {
        note = "It could not be built with sanitizers" + last_words(build.message);
        return std::nullopt;
    }
    Program program = *build.program;
    // Undefined behaviour that comes first need not be what crashes it, so this run goes on after any.
    for (std::string& setting : program.environment) setting = replace_all(setting, ":halt_on_error=1", "");
    program.allowance = problem.limits.memory + mib(512);
    const Duration time = std::max(subject.time_limit, explaining_time);
    Content output;
    auto cause = read_crash_report(try_case(engine, subject.prepared, program, test, {time, time}, {}, output).errors,
                                   subject.source.files);
    if (!cause) note = "A run under sanitizers found nothing more.";
    return cause;
}

// Python may recurse until its memory or time runs out. Under its usual limit it stops early, and says where it was.
std::optional<CrashCause> find_deep_recursion(Engine& engine, const Subject& subject, const Case& test) {
    Program program = subject.program;
    std::erase_if(program.files, [](const File& file) { return file.name.starts_with(".startup/"); });
    program.key = digest_of(program.key + " without start-up files");
    const Duration time = std::min<Duration>(subject.time_limit, 1s);
    Content output;
    return read_recursion_error(try_case(engine, subject.prepared, program, test, {time, time}, {}, output).errors,
                                subject.source.files);
}

Growth measure_growth(Engine& engine, const Subject& subject, Stress& stress, const Case& like) {
    engine.events.started("time it on growing inputs");
    const Clock::time_point deadline = Clock::now() + explaining_time;
    const Duration longest = std::min<Duration>(subject.time_limit, 600ms);
    const auto time_at = [&](std::uint64_t size) -> std::optional<Timing> {
        const auto specimen = Clock::now() < deadline ? stress.supply().of_size(like, size) : std::nullopt;
        const auto test =
            specimen && stress.bench().is_valid(*specimen) ? stress.bench().answered(*specimen) : std::nullopt;
        if (!test) return std::nullopt;
        Content output;
        const CaseResult result =
            try_case(engine, subject.prepared, subject.program, *test, {longest, longest}, {}, output);
        if (result.verdict != Verdict::AC && result.verdict != Verdict::WA && result.verdict != Verdict::TLE)
            return std::nullopt;
        return Timing{count_tokens(specimen->input), std::min(result.cpu, longest), result.verdict == Verdict::TLE};
    };
    return fit_growth(sample_timings(time_at));
}

// With no generator to ask, the cases that were judged are all there is.
Growth growth_over_cases(const JudgedSubmission& judged) {
    std::vector<Timing> timings;
    for (std::size_t i = 0; i < judged.judgement.cases.size(); ++i) {
        const auto& result = judged.judgement.cases[i];
        const Content& input = *judged.prepared.problem.cases[i].input;
        if (result && input.size().count <= largest_shrunk_input)
            timings.push_back({count_tokens(input.text()), std::min(result->cpu, judged.time_limit),
                               result->verdict == Verdict::TLE});
    }
    return fit_growth(std::move(timings));
}

}  // namespace

std::optional<Explanation> explain(Engine& engine, const JudgedSubmission& judged) {
    const Judgement& judgement = judged.judgement;
    if (!judgement.deciding_case || judgement.verdict == Verdict::AC || judgement.verdict == Verdict::JE)
        return std::nullopt;
    const Case& test = judged.prepared.problem.cases[*judgement.deciding_case];
    const CaseResult& result = *judgement.cases[*judgement.deciding_case];
    if (result.verdict == Verdict::AC) return std::nullopt;

    Explanation explanation;
    try {
        const Prepared prepared = with_validators(engine, judged.prepared);
        const Subject subject{prepared, judged.time_limit, judged.source, *judged.program};
        Stress stress(engine, subject, prepared.generators, true);
        const Case& failed = prepared.problem.cases[*judgement.deciding_case];
        const auto like = std::ranges::find(prepared.problem.cases, failed.like, &Case::name);
        const Case& model =
            like != prepared.problem.cases.end() ? *like : failed;  // whose generator can make more like it
        if (result.verdict != Verdict::TLE) {
            explanation.counterexample = stress.shrink_case(failed, {.result = result}, explaining_time);
        } else if (prepared.problem.interactive) {
            explanation.counterexample = stress.bench().confirm(failed);
        }
        if (result.verdict == Verdict::TLE && result.cpu > judged.time_limit) {
            const bool can_generate = model.generation && stress.bench().can_answer();
            explanation.growth =
                can_generate ? measure_growth(engine, subject, stress, model) : growth_over_cases(judged);
            if (explanation.growth->law.empty() && count_tokens(test.input->head(mib(1))) <= few_for_timing) {
                explanation.growth.reset();
                explanation.note =
                    "This input is small. Look for a loop that never ends, or one that counts up to a value in the "
                    "input.";
            }
        }
        if (result.verdict == Verdict::MLE && explanation.counterexample &&
            count_tokens(explanation.counterexample->test.input->head(mib(1))) <= few_for_timing)
            explanation.note =
                "This input is small. Look for a huge array, or for a recursion or a loop that never ends.";
        const Case& smallest = explanation.counterexample ? explanation.counterexample->test : failed;
        if (judged.language.is_python() && (result.verdict == Verdict::MLE || result.verdict == Verdict::TLE) &&
            count_tokens(smallest.input->head(mib(1))) <= few_for_timing) {
            explanation.crash = find_deep_recursion(engine, subject, smallest);
            if (explanation.crash) explanation.note.clear();
        }
        if (result.verdict == Verdict::RTE && !judged.language.sanitize.empty()) {
            explanation.crash = find_cause(engine, subject, smallest, explanation.note);
        }
    } catch (const BadInput& fault) {
        explanation.note = fault.what();  // the verdict stands, and so does the exit code
    }
    return explanation;
}

}  // namespace xorjudge
