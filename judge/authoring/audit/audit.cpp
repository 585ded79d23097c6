#include "authoring/audit/audit.hpp"
#include <fmt/core.h>
#include <deque>
#include <numeric>
#include "authoring/audit/counterexample_search.hpp"
#include "authoring/audit/mutation.hpp"
#include "base/serialize.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/prepare/build.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/staging.hpp"
#include "engine/run/test_run.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge::authoring {
namespace {

struct OriginalSolution {
    const JurySolution* solution = nullptr;
    Source source;  // staged, so that its headers are among its files
    Strings texts;  // of the files, and then of the companions
    toolchain::BuildResult build;
    TestResults results;
    std::optional<stress::SubmissionUnderTest> submission;

    Source with_mutation(const Mutation& mutation) const {
        Source changed = source;
        const std::size_t own_file_count = source.files.size();
        (mutation.file < own_file_count ? changed.files[mutation.file]
                                        : changed.headers[mutation.file - own_file_count])
            .content = Content::from_string(mutation.apply_to(texts[mutation.file]));
        return changed;
    }
};

struct Mutant {
    const OriginalSolution* original = nullptr;
    Mutation mutation;
    std::optional<toolchain::Program> program;  // unless it does not compile, or compiles to the original
    bool is_killed = false;
};

class MutationTester {
public:
    MutationTester(engine::Engine& engine, const Problem& problem, const AuditSettings& settings)
        : engine_(engine), settings_(settings) {
        for (const JurySolution& solution : problem.jury_solutions) {
            if (is_accepted(solution) && is_c_or_cpp(problem, solution.source)) add_original(problem, solution);
        }
        std::vector<engine::BuiltJurySolution> jury_builds;
        engine::add_jury_solution_builds(engine, problem, jury_builds, true);
        prepared_ = engine::prepare(engine, problem, engine::PrepareFor::extra_tests);
        const Duration limit = engine::resolve_time_limit(engine, prepared_, jury_builds, engine::ResultCache::on);
        time_ = {limit, kill_time_for(limit)};
        test_cases_by_size_.resize(problem.cases.size());
        std::iota(test_cases_by_size_.begin(), test_cases_by_size_.end(), 0);
        std::ranges::stable_sort(test_cases_by_size_, {},
                                 [&](std::size_t i) { return prepared_.problem.cases[i].input->size(); });
        cases_key_ = engine::tests_digest(engine, prepared_, limit);
    }

    AuditResult run() {
        std::vector<Mutant> mutants = select_mutants();
        engine_.events.planned("mutants", mutants.size());
        for (std::size_t i = 0; i < mutants.size(); ++i) engine_.jobs.add([&, i] { build_and_judge(mutants[i], i); });
        engine_.jobs.run();

        std::vector<MutantUnderTest> survivors;
        for (const Mutant& mutant : mutants) {
            if (!mutant.program) continue;
            ++result_.mutants;
            result_.killed += mutant.is_killed ? 1 : 0;
            if (mutant.is_killed) continue;
            survivors.push_back({&*mutant.original->submission, *mutant.program});
            result_.survivors.push_back(describe_survivor(mutant));
        }
        result_.inputs_tried =
            find_counterexamples(engine_, survivors, settings_.time, settings_.seed, result_.warnings);
        for (std::size_t i = 0; i < survivors.size(); ++i)
            result_.survivors[i].counterexample = std::move(survivors[i].counterexample);
        return std::move(result_);
    }

private:
    bool is_c_or_cpp(const Problem& problem, const Source& source) const {
        try {
            return source.read_error.empty() &&
                   is_one_of(engine::detect_jury_language(engine_, problem, source).code, {"c", "cpp"});
        } catch (const toolchain::UnknownLanguage&) {
            return false;
        }
    }

    void add_original(const Problem& problem, const JurySolution& solution) {
        OriginalSolution& original = originals_.emplace_back(
            OriginalSolution{&solution, engine::stage_source(engine_, problem, solution.source)});
        for (const Files* files : {&original.source.files, &original.source.headers}) {
            for (const File& file : *files) original.texts.emplace_back(without_byte_order_mark(file.content.text()));
        }
        engine_.jobs.add([this, &problem, &original] {
            original.build = engine::build_submission(engine_, problem, original.source, engine::BuildMode::dynamic);
        });
    }

    bool passes_all_test_cases(OriginalSolution& original) {
        if (!original.build.program) return false;
        std::vector<engine::SubmissionRun> runs{{original.solution->name, &*original.build.program, time_}};
        engine::run_tests(engine_, prepared_, runs, settings_.cache);
        original.results = std::move(runs.front().results);
        return std::ranges::all_of(original.results,
                                   [](const auto& result) { return result && result->verdict == Verdict::AC; });
    }

    std::vector<Mutant> select_mutants() {
        std::vector<Mutant> all;
        for (OriginalSolution& original : originals_) {
            if (!passes_all_test_cases(original)) {
                result_.warnings.push_back({Severity::warning,
                                            {original.source.path},
                                            "this is left out, since it is not accepted here; see `judge verify`"});
                continue;
            }
            original.submission.emplace(
                stress::SubmissionUnderTest{prepared_, time_.limit, original.source, *original.build.program});
            result_.solutions.push_back(original.solution->name);
            for (Mutation& mutation : find_mutations(original.texts)) all.push_back({&original, std::move(mutation)});
        }
        if (result_.solutions.empty())
            throw BadInput(
                {prepared_.problem.folder},
                "an audit plants bugs in accepted C++ or C solutions, and none here passes the cases; add one");
        result_.possible_mutations = all.size();
        result_.tried_mutations = std::min(all.size(), settings_.max_mutants);
        std::vector<Mutant> chosen;
        chosen.reserve(result_.tried_mutations);
        for (std::size_t i = 0; i < result_.tried_mutations; ++i)
            chosen.push_back(all[i * all.size() / result_.tried_mutations]);
        return chosen;
    }

    Digest binary_digest(const toolchain::Program& program) const {
        const File* binary = find_file(program.files, "program");
        return binary != nullptr ? engine_.cache.digest(binary->content) : program.key;
    }

    // A lower score counts as a wrong answer.
    Verdict judge_mutant(const Mutant& mutant) const {
        for (const std::size_t index : test_cases_by_size_) {
            const TestResult result =
                engine::judge_test(engine_, prepared_, *mutant.program, prepared_.problem.cases[index], time_, {});
            if (result.verdict != Verdict::AC) return result.verdict;
            if (result.score < mutant.original->results[index]->score - 1e-9) return Verdict::WA;
        }
        return Verdict::AC;
    }

    void build_and_judge(Mutant& mutant, std::size_t index) const {
        const OriginalSolution& original = *mutant.original;
        mutant.program = engine::build_submission(engine_, prepared_.problem, original.with_mutation(mutant.mutation),
                                                  engine::BuildMode::dynamic)
                             .program;
        if (mutant.program && binary_digest(*mutant.program) == binary_digest(*original.build.program))
            mutant.program.reset();
        if (!mutant.program) return;
        cache::CacheKey key("mutant", fmt::format("judge {} where on line {} {}", original.solution->name,
                                                  mutant.mutation.line, mutant.mutation.change));
        key.with("the mutant", mutant.program->key).with("the cases", cases_key_);
        auto record = settings_.cache == engine::ResultCache::on ? engine_.cache.find(key) : std::nullopt;
        if (!record) record = engine_.cache.put(key, {serialize(judge_mutant(mutant))});
        mutant.is_killed = deserialize<Verdict>(record->data) != Verdict::AC;
        engine_.events.judged(index, deserialize<Verdict>(record->data));
    }

    fs::path source_path(const OriginalSolution& original, std::size_t file) const {
        const Source& given = original.solution->source;
        const bool is_folder = fs::is_directory(given.path);
        if (file < given.files.size()) return is_folder ? given.path / given.files[file].name : given.path;
        const std::string& name = original.source.headers[file - given.files.size()].name;
        if (engine::is_library_header(name)) return fs::weakly_canonical(engine_.settings.bundled_folder / name);
        // Staging may have moved the program down by some folders.
        const fs::path first = is_folder ? given.path / given.files.front().name : given.path;
        return (first / fs::path("/" + name).lexically_relative("/" + original.source.files.front().name))
            .lexically_normal();
    }

    SurvivingMutant describe_survivor(const Mutant& mutant) const {
        const auto& [original, mutation, program, is_killed] = mutant;
        const Strings lines = split(mutation.apply_to(original->texts[mutation.file]), '\n');
        return {original->solution->name,
                {source_path(*original, mutation.file), mutation.line},
                mutation.change,
                std::string(trimmed(lines.at(static_cast<std::size_t>(mutation.line - 1))))};
    }

    engine::Engine& engine_;
    const AuditSettings& settings_;
    std::deque<OriginalSolution> originals_;
    engine::PreparedProblem prepared_;
    engine::TimeLimit time_;
    std::vector<std::size_t> test_cases_by_size_;
    Digest cases_key_;
    AuditResult result_;
};

}  // namespace

AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings) {
    return MutationTester(engine, problem, settings).run();
}

}  // namespace xorjudge::authoring
