#include "authoring/audit/audit.hpp"

#include <fmt/core.h>

#include <deque>

#include "authoring/audit/counterexample_search.hpp"
#include "authoring/audit/mutation.hpp"
#include "base/serialize.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/staging.hpp"

namespace xorjudge::authoring {
namespace {

// An accepted solution that mutants are made from.
struct OriginalSolution {
    const JurySolution* solution = nullptr;
    Source source;  // staged, so it has the headers that it includes
    Strings texts;  // of the source's files, and then of its headers
    std::optional<toolchain::Program> program;
    TestResults results;
    std::optional<stress::SubmissionUnderTest> submission;  // once it is known to pass

    Source with_mutation(const Mutation& mutation) const {
        Source changed = source;
        const std::size_t count = source.files.size();
        File& file = mutation.file < count ? changed.files[mutation.file] : changed.headers[mutation.file - count];
        file.content = Content::from_string(mutation.apply_to(texts[mutation.file]));
        return changed;
    }
};

struct Mutant {
    const OriginalSolution* original = nullptr;
    Mutation mutation;
    std::optional<toolchain::Program> program;  // absent if it does not compile, or gives the original's binary
    Verdict verdict = Verdict::AC;
};

// One audit. It owns the prepared problem and the original solutions. The jobs that judge mutants only read it.
class MutationTester {
public:
    MutationTester(engine::Engine& engine, const Problem& problem, const AuditSettings& settings)
        : engine_(engine), problem_(problem), settings_(settings) {
        for (const JurySolution& solution : problem.jury_solutions) {
            if (is_accepted(solution) && is_c_or_cpp(solution.source)) add_original(solution);
        }
        Duration limit{};
        std::tie(prepared_, limit) = engine::prepare_with_time_limit(engine, problem, engine::PrepareFor::extra_tests);
        time_ = {limit, kill_time_for(limit)};
        test_order_ = stress::order_by_input_size(prepared_.problem.cases);
        tests_digest_ = engine::tests_digest(engine, prepared_, limit);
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
            if (mutant.verdict != Verdict::AC) continue;
            survivors.push_back({&*mutant.original->submission, *mutant.program});
            result_.survivors.push_back(describe_survivor(*mutant.original, mutant.mutation));
        }
        result_.inputs_tried = find_counterexamples(survivors, settings_.time, settings_.seed, result_.warnings);
        for (std::size_t i = 0; i < survivors.size(); ++i)
            result_.survivors[i].counterexample = std::move(survivors[i].counterexample);
        return std::move(result_);
    }

private:
    bool is_c_or_cpp(const Source& source) const {
        bool is_match = false;
        const auto detect = [&] { is_match = engine::detect_jury_language(engine_, problem_, source).is_c_or_cpp(); };
        return source.read_error.empty() && !engine::catch_missing_language(detect) && is_match;
    }

    std::optional<toolchain::Program> compile(const Source& source) const {
        return engine::build_submission(engine_, problem_, source, engine::BuildMode::dynamic).program;
    }

    void add_original(const JurySolution& solution) {
        originals_.push_back({&solution, engine::stage_source(engine_, problem_, solution.source)});
        OriginalSolution& original = originals_.back();
        for (const Files* files : {&original.source.files, &original.source.headers}) {
            for (const File& file : *files) original.texts.emplace_back(without_byte_order_mark(file.content.text()));
        }
        engine_.jobs.add([this, &original] { original.program = compile(original.source); });
    }

    bool passes_all_test_cases(OriginalSolution& original) {
        if (!original.program) return false;
        std::vector<engine::SubmissionRun> runs{{original.solution->name, &*original.program, time_}};
        engine::run_tests(engine_, prepared_, runs, settings_.cache);
        original.results = std::move(runs.front().results);
        return std::ranges::all_of(original.results,
                                   [](const auto& result) { return result && result->verdict == Verdict::AC; });
    }

    std::vector<Mutant> select_mutants() {
        std::vector<Mutant> all;
        for (OriginalSolution& original : originals_) {
            if (!passes_all_test_cases(original)) {
                const char* message = "this solution was skipped, because it does not get AC here; run `judge verify`";
                result_.warnings.push_back({Severity::warning, {original.source.path}, message});
                continue;
            }
            original.submission.emplace(
                stress::SubmissionUnderTest{engine_, prepared_, time_.limit, original.source, *original.program});
            result_.solutions.push_back(original.solution->name);
            for (Mutation& mutation : find_mutations(original.texts)) all.push_back({&original, std::move(mutation)});
        }
        if (result_.solutions.empty())
            throw BadInput({problem_.folder}, "an audit needs an accepted C++ or C solution that passes; add one");
        result_.possible_mutations = all.size();
        result_.tried_mutations = std::min(all.size(), settings_.max_mutants);
        std::vector<Mutant> chosen(result_.tried_mutations);
        for (std::size_t i = 0; i < chosen.size(); ++i) chosen[i] = all[i * all.size() / chosen.size()];
        return chosen;
    }

    Digest binary_digest(const toolchain::Program& program) const {
        const File* binary = find_file(program.files, "program");
        return binary != nullptr ? engine_.cache.digest(binary->content) : program.key;
    }

    // A lower score than the original's counts as a wrong answer.
    Verdict judge_mutant(const Mutant& mutant) const {
        for (const std::size_t index : test_order_) {
            const TestCase& test = prepared_.problem.cases[index];
            const TestResult result = engine::judge_test(engine_, prepared_, *mutant.program, test, time_, {});
            if (result.verdict != Verdict::AC) return result.verdict;
            if (result.score < mutant.original->results[index]->score - 1e-9) return Verdict::WA;
        }
        return Verdict::AC;
    }

    void build_and_judge(Mutant& mutant, std::size_t index) const {
        const OriginalSolution& original = *mutant.original;
        auto program = compile(original.with_mutation(mutant.mutation));
        if (!program || binary_digest(*program) == binary_digest(*original.program)) return;
        mutant.program = std::move(program);
        cache::CacheKey key("mutant", fmt::format("judge {} where on line {} {}", original.solution->name,
                                                  mutant.mutation.line, mutant.mutation.change));
        key.with("the mutant", mutant.program->key).with("the test cases", tests_digest_);
        auto record = settings_.cache == engine::ResultCacheMode::on ? engine_.cache.find(key) : std::nullopt;
        if (!record) record = engine_.cache.put(key, {serialize(judge_mutant(mutant))});
        mutant.verdict = deserialize<Verdict>(record->data);
        engine_.events.judged(index, mutant.verdict);
    }

    // Where the setter can find the file with that index in OriginalSolution::texts.
    fs::path source_path(const OriginalSolution& original, std::size_t file) const {
        const Source& given = original.solution->source;
        const bool is_folder = fs::is_directory(given.path);
        if (file < given.files.size()) return is_folder ? given.path / given.files[file].name : given.path;
        const std::string& name = original.source.headers[file - given.files.size()].name;
        if (engine::is_library_header(name)) return fs::weakly_canonical(engine_.settings.bundled_folder / name);
        // Staging may have moved the program into a sub-folder, so the header's path is taken relative to the program.
        const fs::path relative = fs::path("/" + name).lexically_relative("/" + original.source.files.front().name);
        return (source_path(original, 0) / relative).lexically_normal();
    }

    SurvivingMutant describe_survivor(const OriginalSolution& original, const Mutation& mutation) const {
        const Strings lines = split(mutation.apply_to(original.texts[mutation.file]), '\n');
        return {.solution = original.solution->name,
                .position = {source_path(original, mutation.file), mutation.line},
                .change = mutation.change,
                .code = std::string(trimmed(lines.at(static_cast<std::size_t>(mutation.line - 1))))};
    }

    engine::Engine& engine_;
    const Problem& problem_;
    const AuditSettings& settings_;
    std::deque<OriginalSolution> originals_;  // a deque, because jobs and mutants point to the elements
    engine::PreparedProblem prepared_;
    engine::TimeLimit time_;
    std::vector<std::size_t> test_order_;
    Digest tests_digest_;
    AuditResult result_;
};

}  // namespace

std::size_t AuditResult::missed_bugs() const {
    const auto is_proven_wrong = [](const SurvivingMutant& mutant) { return mutant.counterexample.has_value(); };
    return static_cast<std::size_t>(std::ranges::count_if(survivors, is_proven_wrong));
}

AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings) {
    if (is_output_only(problem))
        throw UsageError("this problem is output-only, so there are no wrong programs for its test cases to catch");
    return MutationTester(engine, problem, settings).run();
}

}  // namespace xorjudge::authoring
