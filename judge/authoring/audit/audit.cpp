#include "authoring/audit/audit.hpp"

#include <fmt/core.h>

#include <deque>

#include "authoring/audit/mutation.hpp"
#include "authoring/audit/python_mutation.hpp"
#include "base/serialize.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/staging.hpp"

namespace xorjudge::authoring {
namespace {

// An accepted solution that mutants are made from.
struct OriginalSolution {
    const JurySolution* solution = nullptr;
    Source source;  // staged, so it has the headers that it includes
    bool is_python = false;
    Strings texts;  // of the source's files, and then of its headers; empty for a file that is not Python code
    std::optional<toolchain::Program> program;
    TestResults results;
    std::optional<stress::SubmissionUnderTest> submission;  // once it is known to pass

    std::vector<Mutation> mutations() const { return is_python ? find_python_mutations(texts) : find_mutations(texts); }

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

// A jury solution that must get a wrong answer.
struct WrongSolution {
    const JurySolution* solution = nullptr;
    bool is_python = false;
    std::optional<toolchain::Program> program;
};

bool must_be_wrong(const JurySolution& solution) {
    const auto requires_wa = [](const Expectation& expected) { return expected.required == Verdicts{Verdict::WA}; };
    return std::ranges::any_of(solution.expectations, requires_wa);
}

bool is_all_accepted(const TestResults& results) {
    return std::ranges::all_of(results, [](const auto& result) { return result && result->verdict == Verdict::AC; });
}

// One audit. It owns the prepared problem and the original solutions. The jobs that judge mutants only read it.
class MutationTester {
public:
    MutationTester(engine::Engine& engine, const Problem& problem, const AuditSettings& settings)
        : engine_(engine), problem_(problem), settings_(settings) {
        for (const JurySolution& solution : problem.jury_solutions) {
            const toolchain::Language* language = find_language(solution.source);
            if (language == nullptr) continue;
            const bool can_mutate = language->is_c_or_cpp() || language->is_python();
            if (is_accepted(solution) && can_mutate) add_original(solution, *language);
            if (!is_selected(solution)) continue;
            if (!is_accepted(solution) && language->is_c_or_cpp()) may_be_slow_.push_back(&solution);
            if (must_be_wrong(solution)) add_wrong_solution(solution, *language);
        }
        Duration limit{};
        std::tie(prepared_, limit) = engine::prepare_with_time_limit(engine, problem, engine::PrepareFor::extra_tests);
        time_ = {limit, kill_time_for(limit)};
        result_.time_limit = limit;
        test_order_ = stress::order_by_input_size(prepared_.problem.cases);
        tests_digest_ = engine::tests_digest(engine, prepared_, limit);
    }

    AuditResult run() {
        std::vector<Mutant> mutants = select_mutants();
        engine_.events.planned("mutants", mutants.size());
        for (std::size_t i = 0; i < mutants.size(); ++i) engine_.jobs.add([&, i] { build_and_judge(mutants[i], i); });
        engine_.jobs.run();

        for (const Mutant& mutant : mutants) {
            if (mutant.program) ++result_.mutants;
        }
        std::erase_if(mutants, [](const Mutant& mutant) { return !mutant.program || mutant.verdict != Verdict::AC; });
        std::erase_if(wrong_solutions_, [&](const WrongSolution& wrong) {
            return !wrong.program || !is_all_accepted(judge_solution(*wrong.solution, *wrong.program));
        });
        // Python starts so slowly that it would take nearly all of a shared search's time.
        for (const bool is_python : {false, true}) search_for_counterexamples(mutants, is_python);
        result_.slow =
            check_slow_solutions(engine_, prepared_, may_be_slow_, time_.limit, settings_.cache, result_.warnings);
        return std::move(result_);
    }

private:
    // Null if the source cannot be run here.
    const toolchain::Language* find_language(const Source& source) const {
        if (!source.read_error.empty() || engine::has_scripts(source)) return nullptr;
        if (engine::why_cannot_run(engine_, problem_, source)) return nullptr;
        return &engine::detect_jury_language(engine_, problem_, source);
    }

    bool is_selected(const JurySolution& solution) const {
        const auto is_in_name = [&](const std::string& part) { return has_substring(solution.name, part); };
        return settings_.only_solutions.empty() || std::ranges::any_of(settings_.only_solutions, is_in_name);
    }

    std::optional<toolchain::Program> compile(const OriginalSolution& original, const Source& source) const {
        const auto mode = original.is_python ? engine::BuildMode::normal : engine::BuildMode::dynamic;
        return engine::build_submission(engine_, problem_, source, mode).program;
    }

    void add_original(const JurySolution& solution, const toolchain::Language& language) {
        originals_.push_back(
            {&solution, engine::stage_source(engine_, problem_, solution.source), language.is_python()});
        OriginalSolution& original = originals_.back();
        for (const Files* files : {&original.source.files, &original.source.headers}) {
            for (const File& file : *files) {
                const bool is_code = !original.is_python || language.is_source_file(file.name);
                const std::string text = is_code ? file.content.text() : "";
                original.texts.emplace_back(without_byte_order_mark(text));
            }
        }
        engine_.jobs.add([this, &original] {
            engine::catch_missing_language([&] { original.program = compile(original, original.source); });
        });
    }

    void add_wrong_solution(const JurySolution& solution, const toolchain::Language& language) {
        WrongSolution& wrong = wrong_solutions_.emplace_back(WrongSolution{&solution, language.is_python()});
        engine_.jobs.add([this, &wrong] {
            const auto build = [&] {
                wrong.program = engine::build_submission(engine_, problem_, wrong.solution->source).program;
            };
            engine::catch_missing_language(build);
        });
    }

    // Adds the surviving mutants and wrong solutions to the result: either those in Python, or all others.
    void search_for_counterexamples(const std::vector<Mutant>& survivors, bool is_python) {
        std::vector<MutantUnderTest> programs;
        for (const WrongSolution& wrong : wrong_solutions_) {
            if (wrong.is_python == is_python) programs.push_back({&*reference_->submission, *wrong.program});
        }
        for (const Mutant& mutant : survivors) {
            if (mutant.original->is_python == is_python)
                programs.push_back({&*mutant.original->submission, *mutant.program});
        }
        const SearchSummary summary = find_counterexamples(programs, settings_.time, settings_.seed, result_.warnings);
        result_.search.inputs_tried += summary.inputs_tried;
        result_.search.extent = std::max(result_.search.extent, summary.extent);

        auto next = programs.begin();
        for (const WrongSolution& wrong : wrong_solutions_) {
            if (wrong.is_python != is_python) continue;
            result_.wrong_solutions.push_back({wrong.solution->name, std::move(next->counterexample)});
            ++next;
        }
        for (const Mutant& mutant : survivors) {
            if (mutant.original->is_python != is_python) continue;
            SurvivingMutant& survivor =
                result_.survivors.emplace_back(describe_survivor(*mutant.original, mutant.mutation));
            survivor.counterexample = std::move(next->counterexample);
            survivor.inputs_tried = next->inputs_tried;
            ++next;
        }
    }

    TestResults judge_solution(const JurySolution& solution, const toolchain::Program& program) {
        std::vector<engine::SubmissionRun> runs{{solution.name, &program, time_}};
        engine::run_tests(engine_, prepared_, runs, settings_.cache);
        return std::move(runs.front().results);
    }

    bool passes_all_test_cases(OriginalSolution& original) {
        if (!original.program) return false;
        original.results = judge_solution(*original.solution, *original.program);
        return is_all_accepted(original.results);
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
            if (reference_ == nullptr || (reference_->is_python && !original.is_python)) reference_ = &original;
            if (!is_selected(*original.solution)) continue;
            result_.solutions.push_back(original.solution->name);
            for (Mutation& mutation : original.mutations()) all.push_back({&original, std::move(mutation)});
        }
        if (reference_ == nullptr)
            throw BadInput({problem_.folder},
                           "an audit needs an accepted C++, C or Python solution that passes; add one");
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
        auto program = compile(original, original.with_mutation(mutant.mutation));
        if (!program) return;
        if (!original.is_python && binary_digest(*program) == binary_digest(*original.program)) return;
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
    std::deque<OriginalSolution> originals_;       // a deque, because jobs and mutants point to the elements
    const OriginalSolution* reference_ = nullptr;  // it must pass each counterexample to a wrong solution
    std::deque<WrongSolution> wrong_solutions_;
    std::vector<const JurySolution*> may_be_slow_;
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

AuditStatus AuditResult::status() const {
    if (missed_bugs() > 0 || !wrong_solutions.empty()) return AuditStatus::weak_tests;
    if (std::ranges::any_of(slow.too_fast, &FastBruteForce::passes)) return AuditStatus::weak_tests;
    if (!slow.too_fast.empty()) return AuditStatus::thin_margin;
    if (search.extent == SearchExtent::impossible) return AuditStatus::not_searched;
    return search.extent == SearchExtent::out_of_time ? AuditStatus::out_of_time : AuditStatus::ok;
}

std::vector<const TestCase*> AuditResult::counterexamples() const {
    std::vector<const TestCase*> tests;
    for (const SurvivingMutant& survivor : survivors) {
        if (survivor.counterexample) tests.push_back(&survivor.counterexample->test);
    }
    for (const PassingWrongSolution& wrong : wrong_solutions) {
        if (wrong.counterexample) tests.push_back(&wrong.counterexample->test);
    }
    return tests;
}

AuditResult audit_test_data(engine::Engine& engine, const Problem& problem, const AuditSettings& settings) {
    if (is_output_only(problem))
        throw UsageError("this problem is output-only, so there are no wrong programs for its test cases to catch");
    for (const std::string& part : settings.only_solutions) {
        const auto matches = [&](const JurySolution& solution) { return has_substring(solution.name, part); };
        if (std::ranges::none_of(problem.jury_solutions, matches))
            throw UsageError(fmt::format("no jury solution has '{}' in its name", part));
    }
    return MutationTester(engine, problem, settings).run();
}

}  // namespace xorjudge::authoring
