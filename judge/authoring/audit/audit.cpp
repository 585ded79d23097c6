#include "authoring/audit/audit.hpp"
#include <fmt/core.h>
#include <deque>
#include <numeric>
#include "authoring/audit/mutation.hpp"
#include "authoring/audit/counterexample_search.hpp"
#include "base/serialize.hpp"
#include "engine/prepare/build.hpp"
#include "engine/checkers/checker.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "engine/prepare/staging.hpp"
#include "engine/run/test_run.hpp"
#include "problem/time_limit.hpp"

namespace xorjudge {
namespace {

struct Original {
    const Example* example = nullptr;
    Source source;  // staged, so that its headers are among its files
    Words texts;    // of the files, and then of the companions
    Build build;
    CaseResults results;
    std::optional<Subject> subject;

    Source changed_by(const Mutation& mutation) const {
        Source changed = source;
        const std::size_t own = source.files.size();
        (mutation.file < own ? changed.files[mutation.file] : changed.companions[mutation.file - own]).content =
            Content::of(mutation.applied_to(texts[mutation.file]));
        return changed;
    }
};

struct Mutant {
    const Original* original = nullptr;
    Mutation mutation;
    std::optional<Program> program;  // unless it does not compile, or compiles to the original
    bool is_killed = false;
};

class Audit {
public:
    Audit(Engine& engine, const Problem& problem, const AuditPlan& plan) : engine_(engine), plan_(plan) {
        for (const Example& example : problem.examples) {
            if (is_accepted(example) && is_c_or_cpp(problem, example.source)) add_original(problem, example);
        }
        std::vector<BuiltExample> examples;
        add_example_builds(engine, problem, examples, true);
        prepared_ = prepare(engine, problem, Purpose::extending);
        const Duration limit = settle_time_limit(engine, prepared_, examples, ResultCache::on);
        time_ = {limit, cutoff_for(limit)};
        by_size_.resize(problem.cases.size());
        std::iota(by_size_.begin(), by_size_.end(), 0);
        std::ranges::stable_sort(by_size_, {}, [&](std::size_t i) { return prepared_.problem.cases[i].input->size(); });
        cases_key_ = key_of_cases(engine, prepared_, limit);
    }

    AuditResult run() {
        std::vector<Mutant> mutants = chosen_mutants();
        engine_.events.planned("mutants", mutants.size());
        for (std::size_t i = 0; i < mutants.size(); ++i) engine_.jobs.add([&, i] { try_mutant(mutants[i], i); });
        engine_.jobs.run();

        std::vector<Suspect> suspects;
        for (const Mutant& mutant : mutants) {
            if (!mutant.program) continue;
            ++result_.mutants;
            result_.killed += mutant.is_killed ? 1 : 0;
            if (mutant.is_killed) continue;
            suspects.push_back({&*mutant.original->subject, *mutant.program});
            result_.survivors.push_back(survivor_of(mutant));
        }
        result_.inputs = find_witnesses(engine_, suspects, plan_.time, plan_.seed, result_.warnings);
        for (std::size_t i = 0; i < suspects.size(); ++i) result_.survivors[i].witness = std::move(suspects[i].witness);
        return std::move(result_);
    }

private:
    bool is_c_or_cpp(const Problem& problem, const Source& source) const {
        try {
            return source.flaw.empty() && is_among(language_for(engine_, problem, source).code, {"c", "cpp"});
        } catch (const UnknownLanguage&) {
            return false;
        }
    }

    void add_original(const Problem& problem, const Example& example) {
        Original& original = originals_.emplace_back(Original{&example, staged(engine_, problem, example.source)});
        for (const Files* files : {&original.source.files, &original.source.companions}) {
            for (const File& file : *files) original.texts.emplace_back(without_byte_order_mark(file.content.text()));
        }
        engine_.jobs.add([this, &problem, &original] {
            original.build = build_submission(engine_, problem, original.source, Flavour::small);
        });
    }

    bool passes_its_cases(Original& original) {
        if (!original.build.program) return false;
        std::vector<Entrant> entrants{{original.example->name, &*original.build.program, time_}};
        run_cases(engine_, prepared_, entrants, plan_.cache);
        original.results = std::move(entrants.front().results);
        return std::ranges::all_of(original.results,
                                   [](const auto& result) { return result && result->verdict == Verdict::AC; });
    }

    std::vector<Mutant> chosen_mutants() {
        std::vector<Mutant> all;
        for (Original& original : originals_) {
            if (!passes_its_cases(original)) {
                result_.warnings.push_back({Severity::warning,
                                            {original.source.path},
                                            "this is left out, since it is not accepted here; see `judge verify`"});
                continue;
            }
            original.subject.emplace(Subject{prepared_, time_.limit, original.source, *original.build.program});
            result_.solutions.push_back(original.example->name);
            for (Mutation& mutation : mutations_of(original.texts)) all.push_back({&original, std::move(mutation)});
        }
        if (result_.solutions.empty())
            throw BadInput(
                {prepared_.problem.folder},
                "an audit plants bugs in accepted C++ or C solutions, and none here passes the cases; add one");
        result_.possible = all.size();
        result_.tried = std::min(all.size(), plan_.most_mutants);
        std::vector<Mutant> chosen;
        chosen.reserve(result_.tried);
        for (std::size_t i = 0; i < result_.tried; ++i) chosen.push_back(all[i * all.size() / result_.tried]);
        return chosen;
    }

    Digest binary_of(const Program& program) const {
        const File* binary = find_file(program.files, "program");
        return binary != nullptr ? engine_.store.digest(binary->content) : program.key;
    }

    // A lower score counts as a wrong answer.
    Verdict verdict_of(const Mutant& mutant) const {
        for (const std::size_t index : by_size_) {
            const CaseResult result =
                judge_case(engine_, prepared_, *mutant.program, prepared_.problem.cases[index], time_, {});
            if (result.verdict != Verdict::AC) return result.verdict;
            if (result.score < mutant.original->results[index]->score - 1e-9) return Verdict::WA;
        }
        return Verdict::AC;
    }

    void try_mutant(Mutant& mutant, std::size_t index) const {
        const Original& original = *mutant.original;
        mutant.program =
            build_submission(engine_, prepared_.problem, original.changed_by(mutant.mutation), Flavour::small).program;
        if (mutant.program && binary_of(*mutant.program) == binary_of(*original.build.program)) mutant.program.reset();
        if (!mutant.program) return;
        Recipe recipe("mutant", fmt::format("judge {} where on line {} {}", original.example->name,
                                            mutant.mutation.line, mutant.mutation.change));
        recipe.with("the mutant", mutant.program->key).with("the cases", cases_key_);
        auto record = plan_.cache == ResultCache::on ? engine_.store.find(recipe) : std::nullopt;
        if (!record) record = engine_.store.put(recipe, {pack(verdict_of(mutant))});
        mutant.is_killed = unpack<Verdict>(record->data) != Verdict::AC;
        engine_.events.judged(index, unpack<Verdict>(record->data));
    }

    fs::path path_of(const Original& original, std::size_t file) const {
        const Source& given = original.example->source;
        const bool is_folder = fs::is_directory(given.path);
        if (file < given.files.size()) return is_folder ? given.path / given.files[file].name : given.path;
        const std::string& name = original.source.companions[file - given.files.size()].name;
        if (is_library_header(name)) return fs::weakly_canonical(engine_.settings.bundled_folder / name);
        // Staging may have moved the program down by some folders.
        const fs::path first = is_folder ? given.path / given.files.front().name : given.path;
        return (first / fs::path("/" + name).lexically_relative("/" + original.source.files.front().name))
            .lexically_normal();
    }

    Survivor survivor_of(const Mutant& mutant) const {
        const auto& [original, mutation, program, is_killed] = mutant;
        const Words lines = split(mutation.applied_to(original->texts[mutation.file]), '\n');
        return {original->example->name,
                {path_of(*original, mutation.file), mutation.line},
                mutation.change,
                std::string(trimmed(lines.at(static_cast<std::size_t>(mutation.line - 1))))};
    }

    Engine& engine_;
    const AuditPlan& plan_;
    std::deque<Original> originals_;
    Prepared prepared_;
    TimeLimit time_;
    std::vector<std::size_t> by_size_;
    Digest cases_key_;
    AuditResult result_;
};

}  // namespace

AuditResult audit(Engine& engine, const Problem& problem, const AuditPlan& plan) {
    return Audit(engine, problem, plan).run();
}

}  // namespace xorjudge
