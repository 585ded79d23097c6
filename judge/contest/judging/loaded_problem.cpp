#include "contest/judging/loaded_problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/config/problem_links.hpp"
#include "contest/judging/contest_languages.hpp"
#include "contest/judging/problem_bundle.hpp"
#include "contest/judging/problem_digest.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "formats/package.hpp"
#include "formats/zip.hpp"

namespace xorjudge::contest {
namespace {

void copy_all_into_cache(cache::Cache& cache, LoadedProblem& loaded) {
    const auto copy = [&](Content& content) {
        if (!content.path().empty() && !cache.contains_path(content.path())) content = cache.put_file(content);
    };
    std::vector<Files*> lists{&loaded.public_files.downloads};
    for (statement::Rendering& statement : loaded.public_files.statements) {
        if (statement.pdf) copy(*statement.pdf);
        lists.push_back(&statement.figures);
    }
    lists.push_back(&loaded.prepared.problem.attachments);
    for (auto& [language, grader] : loaded.prepared.problem.graders) lists.push_back(&grader.files);
    for (TestCase& test : loaded.prepared.problem.cases) {
        copy(*test.input);
        copy(*test.answer);
        if (test.output) copy(*test.output);
        for (auto& [extension, content] : test.overrides) copy(content);
        lists.push_back(&test.files);
    }
    for (Files* files : lists) {
        for (File& file : *files) copy(file.content);
    }
}

std::string compute_subtasks_digest(const Problem& problem) {
    std::string parts;
    for (const TestGroup& group : problem.groups)
        parts += fmt::format("{} {} ", group.name, group.max_score.value_or(-1));
    return compute_digest(parts).substr(0, 8);
}

// Returns the earlier problem with the same id and content, or null. Version 1 of the log has no content digest, so a
// problem from there is compared only by its number of test cases and its subtasks.
const ContestProblem* find_unchanged(const std::vector<ContestProblem>& earlier, const ContestProblem& info) {
    const auto found = std::ranges::find(earlier, info.id, &ContestProblem::id);
    if (found == earlier.end()) return nullptr;
    const bool has_same_outline =
        found->test_case_count == info.test_case_count && found->subtasks_digest == info.subtasks_digest;
    const bool is_same =
        found->content_digest.empty() ? has_same_outline : found->content_digest == info.content_digest;
    return is_same ? &*found : nullptr;
}

// Keeps the limit that the log has for the problem, or takes the stated one, or times the jury solutions.
void choose_time_limit(engine::Engine& engine, const LoadContext& context, bool is_unchanged, LoadedProblem& loaded) {
    ContestProblem& info = loaded.info;
    Problem& problem = loaded.prepared.problem;
    ProblemLimits& limits = problem.limits;
    loaded.fit = {.stated_limit = std::chrono::ceil<Millis>(limits.time.value_or(Duration::zero())),
                  .inputs_digest = compute_fit_digest(engine.cache, problem, info.content_digest)};
    info.is_time_limit_inferred = !limits.time && !limits.fits_time;
    const auto earlier = std::ranges::find(context.earlier, info.id, &ContestProblem::id);
    if (earlier != context.earlier.end() && keeps_fitted_limit(*earlier, limits)) {
        // Until the contest begins, a limit that the files leave open follows the edits of the problem.
        if (limits.time || context.has_begun || earlier->fit->inputs_digest == loaded.fit.inputs_digest) {
            info.time_limit = earlier->time_limit;
            info.fit = {.stated_limit = loaded.fit.stated_limit, .inputs_digest = earlier->fit->inputs_digest};
            return;
        }
        limits.fits_time = true;
    } else if (info.is_time_limit_inferred && is_unchanged && earlier->is_time_limit_inferred) {
        limits.time = earlier->time_limit;
    }
    if (limits.fits_time) info.fit = loaded.fit;
    std::vector<engine::BuiltJurySolution> jury_solutions;
    engine::add_jury_solution_builds(engine, problem, jury_solutions, true);
    engine.jobs.run();
    info.time_limit = std::chrono::ceil<Millis>(
        engine::resolve_time_limit(engine, loaded.prepared, jury_solutions, engine::ResultCacheMode::on));
}

LoadedProblem load_problem(engine::Engine& engine, const fs::path& package, const ProblemConfig& entry,
                           const LoadContext& context) {
    Problem problem = read_listed_package(entry, package, engine.settings);
    problem.limits.language_times = language_times(engine.toolchain.languages(), context.languages);
    if (entry.problem.name.empty()) problem.title = statement::find_title(engine, problem).value_or(problem.id);
    LoadedProblem loaded{entry.problem, engine::prepare(engine, problem, engine::PrepareFor::judging)};
    ContestProblem& info = loaded.info;
    info.name = problem.title;
    info.test_case_count = problem.cases.size();
    info.max_score = problem.is_scored ? problem.groups[secret_group].max_score : 100;
    info.is_output_only = is_output_only(problem);
    info.subtasks_digest = compute_subtasks_digest(problem);
    info.content_digest = compute_problem_digest(engine.cache, loaded.prepared.problem);
    const ContestProblem* same = find_unchanged(context.earlier, info);
    info.data_digest = same != nullptr ? same->data_digest : info.content_digest;
    choose_time_limit(engine, context, same != nullptr, loaded);
    loaded.prepared.problem.limits.time = info.time_limit;
    loaded.public_files = collect_public_files(engine, loaded.prepared.problem);
    loaded.form = make_submission_form(problem, engine.toolchain.languages());
    copy_all_into_cache(engine.cache, loaded);
    auto explaining = std::make_shared<ExplanationPackage>(make_explanation_package(engine, loaded.prepared.problem));
    loaded.explanation_digest = compute_explanation_digest(engine.cache, *explaining);
    loaded.explanation_package = std::move(explaining);
    return loaded;
}

}  // namespace

fs::path find_package(const ProblemConfig& entry, const fs::path& folder, const engine::EngineSettings& settings) {
    const std::string& id = entry.problem.id;
    const fs::path local = folder / "problems" / id;
    const fs::path zip = id + ".zip";
    const auto is_problem = [&](const fs::path& path) {
        // Any other folder may hold plain tests. Reading it says what is wrong with it.
        return formats::is_package(path) || formats::is_zip(path) ||
               (folder_exists(path) && !formats::is_zip(path / zip));
    };
    for (const fs::path& place : {local, local / zip, folder / "problems" / zip}) {
        for (const fs::path& package : {place, original_link_target(place)}) {
            if (!package.empty() && is_problem(package)) return fs::canonical(package);
        }
    }
    std::error_code missing;
    for (const fs::path& place : {local, folder / "problems" / zip}) {
        if (fs::is_symlink(place, missing))
            throw BadInput(entry.position,
                           fmt::format("the link {} leads to {}, where there is no problem package; put the package "
                                       "there, or in place of the link",
                                       place.string(), fs::read_symlink(place).string()));
    }
    if (fs::exists(local, missing)) throw BadInput(entry.position, local.string() + " is not a problem package");
    const fs::path bundled = settings.bundled_folder / "problems";
    if (formats::is_package(bundled / id)) return fs::canonical(bundled / id);
    const auto suggestion = closest_match(id, list_folder(open_file(bundled).get()));
    throw BadInput(entry.position, fmt::format("there is no {}, and no bundled problem '{}'{}", local.string(), id,
                                               suggestion ? "; did you mean '" + *suggestion + "'?" : ""));
}

Problem read_listed_package(const ProblemConfig& entry, const fs::path& package,
                            const engine::EngineSettings& settings) {
    OpenOptions options = settings.open_options();
    options.overrides = entry.overrides;
    Problem problem = formats::read_package(package, options);
    if (entry.problem.time_limit > Millis::zero()) problem.limits.time = entry.problem.time_limit;
    if (!entry.problem.name.empty()) problem.title = entry.problem.name;
    problem.conventions.streams_are_assumed = false;  // a team cannot change them
    return problem;
}

bool keeps_fitted_limit(const ContestProblem& logged, const ProblemLimits& limits) {
    return logged.fit && (!limits.time || std::chrono::ceil<Millis>(*limits.time) == logged.fit->stated_limit);
}

LoadedProblems load_problems(engine::Engine& engine, const fs::path& folder, const ContestConfig& config,
                             const LoadContext& context,
                             const std::function<void(std::size_t index)>& on_problem_start) {
    Diagnostics errors;
    sandbox::Paths packages;
    for (const ProblemConfig& entry : config.problems)
        collect_errors(errors, [&] { packages.push_back(find_package(entry, folder, engine.settings)); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    for (const fs::path& package : packages) engine.sandbox.hide(package);
    LoadedProblems problems;
    for (std::size_t i = 0; i < packages.size(); ++i) {
        if (on_problem_start) on_problem_start(i);
        const ProblemConfig& entry = config.problems[i];
        collect_errors(errors, [&] {
            auto loaded = std::make_shared<LoadedProblem>(load_problem(engine, packages[i], entry, context));
            if (config.settings.is_course()) loaded->help = render_problem_help(engine, loaded->prepared.problem);
            if (context.has_workers) {
                loaded->bundle = make_problem_bundle(engine, loaded->info, loaded->prepared.problem);
                loaded->explanation_bundle = make_explanation_bundle(engine, *loaded->explanation_package);
            }
            const auto& grading = loaded->prepared.problem.legacy_grading;
            if (config.settings.ranking->shows_scores && grading && grading->minimizes)
                throw BadInput(entry.position, "in this problem a lower score is better, which IOI rules cannot rank");
            problems[entry.problem.id] = std::move(loaded);
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return problems;
}

}  // namespace xorjudge::contest
