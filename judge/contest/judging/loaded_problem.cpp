#include "contest/judging/loaded_problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/config/problem_links.hpp"
#include "contest/judging/problem_digest.hpp"
#include "contest/model/ranking/ranking.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "formats/statement/statement_check.hpp"
#include "formats/zip.hpp"
#include "problem/package_dir.hpp"
#include "problem/samples.hpp"

namespace xorjudge::contest {
namespace {

void copy_into_cache(engine::Engine& engine, Content& content) {
    if (content.path().empty() || is_within(content.path(), engine.cache.scratch_folder().parent_path())) return;
    content = engine.cache.put_file(content);
}

void copy_all_into_cache(engine::Engine& engine, LoadedProblem& loaded) {
    std::vector<Files*> lists{&loaded.public_files.downloads, &loaded.public_files.figures};
    for (auto& [language, files] : loaded.prepared.problem.included_files) lists.push_back(&files);
    for (TestCase& test : loaded.prepared.problem.cases) {
        copy_into_cache(engine, *test.input);
        copy_into_cache(engine, *test.answer);
        if (test.output) copy_into_cache(engine, *test.output);
        for (auto& [extension, content] : test.overrides) copy_into_cache(engine, content);
        lists.push_back(&test.files);
    }
    for (Files* files : lists) {
        for (File& file : *files) copy_into_cache(engine, file.content);
    }
}

std::string compute_subtasks_digest(const Problem& problem) {
    std::string parts;
    for (const TestGroup& group : problem.groups)
        parts += fmt::format("{} {} ", group.name, group.max_score.value_or(-1));
    return compute_digest(parts).substr(0, 8);
}

// The earlier task with this one's id and content, or null. One from version 1 of the log can be compared only by its
// outline.
const ContestProblem* find_unchanged(const std::vector<ContestProblem>& earlier, const ContestProblem& task) {
    const auto found = std::ranges::find(earlier, task.id, &ContestProblem::id);
    if (found == earlier.end()) return nullptr;
    const bool has_same_outline =
        found->test_case_count == task.test_case_count && found->subtasks_digest == task.subtasks_digest;
    return found->content_digest == task.content_digest || (found->content_digest.empty() && has_same_outline)
               ? &*found
               : nullptr;
}

LoadedProblem load_problem(engine::Engine& engine, const fs::path& package, const ProblemConfig& problem_config,
                           const std::vector<ContestProblem>& earlier) {
    Problem problem = formats::read_package(package, engine.settings.open_options());
    if (problem_config.problem.time_limit > Millis::zero()) problem.limits.time = problem_config.problem.time_limit;
    if (!problem_config.problem.name.empty()) problem.title = problem_config.problem.name;
    LoadedProblem loaded{problem_config.problem, engine::prepare(engine, problem, engine::PrepareFor::judging)};
    ContestProblem& task = loaded.info;
    task.name = problem.title;
    task.test_case_count = problem.cases.size();
    task.max_score = problem.is_scored ? problem.groups[secret_group].max_score : 100;
    task.subtasks_digest = compute_subtasks_digest(problem);
    task.content_digest = compute_problem_digest(engine.cache, loaded.prepared.problem);
    const ContestProblem* same = find_unchanged(earlier, task);
    task.data_digest = same != nullptr ? same->data_digest : task.content_digest;
    task.is_time_limit_inferred = !problem.limits.time;
    if (task.is_time_limit_inferred && same != nullptr && same->is_time_limit_inferred)
        problem.limits.time = same->time_limit;
    std::vector<engine::BuiltJurySolution> examples;
    engine::add_jury_solution_builds(engine, problem, examples, true);
    engine.jobs.run();
    loaded.prepared.problem.limits.time = problem.limits.time;
    task.time_limit = std::chrono::ceil<Millis>(
        engine::resolve_time_limit(engine, loaded.prepared, examples, engine::ResultCache::on));
    loaded.prepared.problem.limits.time = task.time_limit;
    loaded.public_files = collect_public_files(loaded.prepared.problem);
    copy_all_into_cache(engine, loaded);
    return loaded;
}

// With the version that this host has. A language that only workers have keeps its plain name.
std::string display_name(engine::Engine& engine, const toolchain::Language& language) {
    try {
        return engine.toolchain.full_name(language);
    } catch (const toolchain::MissingTool&) {
        return language.name;
    }
}

}  // namespace

fs::path find_package(const ProblemConfig& problem_config, const fs::path& folder,
                      const engine::EngineSettings& settings) {
    const std::string& id = problem_config.problem.id;
    const fs::path own = folder / "problems" / id;
    const fs::path zip = id + ".zip";
    for (const fs::path& place : {own, own / zip, folder / "problems" / zip}) {
        for (const fs::path& package : {place, original_link_target(place)}) {
            if (!package.empty() && (formats::is_package(package) || formats::is_zip(package)))
                return fs::canonical(package);
        }
    }
    std::error_code missing;
    for (const fs::path& place : {own, folder / "problems" / zip}) {
        if (fs::is_symlink(place, missing))
            throw BadInput(problem_config.position,
                           fmt::format("the link {} leads to {}, where there is no problem package; put the package "
                                       "there, or in place of the link",
                                       place.string(), fs::read_symlink(place).string()));
    }
    if (fs::exists(own, missing)) throw BadInput(problem_config.position, own.string() + " is not a problem package");
    const fs::path bundled = settings.bundled_folder / "problems";
    if (formats::is_package(bundled / id)) return fs::canonical(bundled / id);
    const auto near = closest_match(id, list_folder(open_file(bundled).get()));
    throw BadInput(problem_config.position, fmt::format("there is no {}, and no bundled problem '{}'{}", own.string(),
                                                        id, near ? "; did you mean '" + *near + "'?" : ""));
}

PublicFiles collect_public_files(const Problem& problem) {
    PackageDir tree(problem);
    PublicFiles public_files{formats::read_statement_body(problem) ? formats::read_full_statement(problem) : ""};
    const fs::path folder = problem.statement.parent_path();
    for (const fs::path& pdf : {fs::path(problem.statement).replace_extension(".pdf"), folder / "problem.en.pdf",
                                folder / "problem.pdf", fs::path("problem.en.pdf"), fs::path("problem.pdf")}) {
        if (public_files.downloads.empty() && tree.has_file(pdf))
            public_files.downloads.push_back({"statement.pdf", tree.file(pdf)});
    }
    Files samples;
    for (const TestCase* test : statement_order_samples(problem)) {
        for (File& file : named_downloads(problem, *test)) samples.push_back(std::move(file));
    }
    if (!samples.empty())
        public_files.downloads.push_back({"samples.zip", Content::from_string(formats::zip_to_bytes(samples))});
    if (tree.has_folder("attachments")) {
        for (File& file : tree.files_under("attachments")) public_files.downloads.push_back(std::move(file));
    }
    for (const std::string& target : formats::figures_in_markdown(public_files.statement)) {
        const fs::path name = fs::path(replace_all(target, "%20", " ")).lexically_normal();
        const bool is_picture =
            is_one_of(lowercase(name.extension().string()), {".png", ".jpg", ".jpeg", ".svg", ".gif"});
        if (is_picture && name.is_relative() && *name.begin() != ".." && tree.has_file(folder / name))
            put_file(public_files.figures, {name, tree.file(folder / name)});
    }
    return public_files;
}

LoadedProblems load_problems(engine::Engine& engine, const fs::path& folder, const ContestConfig& config,
                             const std::vector<ContestProblem>& earlier, bool has_workers,
                             const std::function<void(std::size_t index)>& on_problem_start) {
    Diagnostics errors;
    sandbox::Paths packages;
    for (const ProblemConfig& problem_config : config.problems)
        collect_errors(errors, [&] { packages.push_back(find_package(problem_config, folder, engine.settings)); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    for (const fs::path& package : packages) engine.sandbox.hide(package);
    LoadedProblems problems;
    for (std::size_t i = 0; i < packages.size(); ++i) {
        if (on_problem_start) on_problem_start(i);
        const ProblemConfig& problem_config = config.problems[i];
        collect_errors(errors, [&] {
            auto loaded = std::make_shared<LoadedProblem>(load_problem(engine, packages[i], problem_config, earlier));
            if (has_workers) loaded->bundle = make_problem_bundle(engine, loaded->info, loaded->prepared.problem);
            const auto& grading = loaded->prepared.problem.legacy_grading;
            if (config.settings.ranking->shows_scores && grading && grading->minimizes)
                throw BadInput(problem_config.position,
                               "in this problem a lower score is better, which IOI rules cannot rank");
            problems[problem_config.problem.id] = std::move(loaded);
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return problems;
}

std::vector<ContestLanguage> offered_languages(engine::Engine& engine, const ContestConfig& config, bool has_workers) {
    const toolchain::Languages& known = engine.toolchain.languages();
    auto wanted = config.languages;
    for (const toolchain::Language& language :
         config.languages.empty() ? known.all() : std::vector<toolchain::Language>{})
        wanted.emplace_back(language.id, Position{});
    std::vector<ContestLanguage> offered;
    for (const auto& [name, position] : wanted) {
        try {
            const toolchain::Language& language = known.find_by_name(name);
            if (!has_workers || config.languages.empty()) engine.toolchain.installation(language);
            if (std::ranges::count(offered, language.id, &ContestLanguage::id) > 0) continue;
            ContestLanguage& offered_language =
                offered.emplace_back(ContestLanguage{language.id, display_name(engine, language)});
            // Clients match extensions in any letter case, and would take a .c file for C++'s .C.
            for (const std::string& extension : language.extensions) {
                if (extension == lowercase(extension)) offered_language.extensions.push_back(extension.substr(1));
            }
        } catch (const toolchain::UnknownLanguage& unknown) {
            throw BadInput(position, unknown.what());
        } catch (const toolchain::MissingTool& missing) {
            if (!config.languages.empty()) throw BadInput(position, missing.what());
        }
    }
    return offered;
}

}  // namespace xorjudge::contest
