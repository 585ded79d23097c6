#include "contest/judging/loaded_problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "contest/config/problem_links.hpp"
#include "contest/judging/problem_digest.hpp"
#include "engine/prepare/jury_solutions.hpp"
#include "formats/zip.hpp"
#include "formats/statement/statement.hpp"
#include "formats/samples.hpp"
#include "formats/statement/statement_check.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::contest {
namespace {

void pin(Engine& engine, Content& content) {
    if (content.path().empty() || is_within(content.path(), engine.store.scratch_folder().parent_path())) return;
    content = engine.store.keep(content);
}

void pin_all(Engine& engine, SetProblem& set) {
    std::vector<Files*> lists{&set.papers.downloads, &set.papers.figures};
    for (auto& [language, files] : set.prepared.problem.included) lists.push_back(&files);
    for (Case& test : set.prepared.problem.cases) {
        pin(engine, *test.input);
        pin(engine, *test.answer);
        if (test.output) pin(engine, *test.output);
        for (auto& [extension, content] : test.overrides) pin(engine, content);
        lists.push_back(&test.files);
    }
    for (Files* files : lists) {
        for (File& file : *files) pin(engine, file.content);
    }
}

std::string layout_of(const Problem& problem) {
    std::string parts;
    for (const Group& group : problem.groups) parts += fmt::format("{} {} ", group.name, group.max_score.value_or(-1));
    return digest_of(parts).substr(0, 8);
}

// The earlier task with this one's id and content, or null. One from version 1 of the log can be compared only by its
// outline.
const Task* unchanged_since(const std::vector<Task>& earlier, const Task& task) {
    const auto found = std::ranges::find(earlier, task.id, &Task::id);
    if (found == earlier.end()) return nullptr;
    const bool has_same_outline = found->cases == task.cases && found->layout == task.layout;
    return found->content == task.content || (found->content.empty() && has_same_outline) ? &*found : nullptr;
}

SetProblem load_problem(Engine& engine, const fs::path& package, const Listing& listing,
                        const std::vector<Task>& earlier) {
    Problem problem = read_package(package, engine.settings.opening());
    if (listing.task.time_limit > Span::zero()) problem.limits.time = listing.task.time_limit;
    if (!listing.task.name.empty()) problem.title = listing.task.name;
    SetProblem set{listing.task, prepare(engine, problem, Purpose::judging)};
    Task& task = set.task;
    task.name = problem.title;
    task.cases = problem.cases.size();
    task.max_score = problem.scoring ? problem.groups[secret_group].max_score : 100;
    task.layout = layout_of(problem);
    task.content = digest_of_problem(engine.store, set.prepared.problem);
    const Task* same = unchanged_since(earlier, task);
    task.data = same != nullptr ? same->data : task.content;
    task.is_limit_inferred = !problem.limits.time;
    if (task.is_limit_inferred && same != nullptr && same->is_limit_inferred) problem.limits.time = same->time_limit;
    std::vector<BuiltExample> examples;
    add_example_builds(engine, problem, examples, true);
    engine.jobs.run();
    set.prepared.problem.limits.time = problem.limits.time;
    task.time_limit = std::chrono::ceil<Span>(settle_time_limit(engine, set.prepared, examples, ResultCache::on));
    set.prepared.problem.limits.time = task.time_limit;
    set.papers = papers_of(set.prepared.problem);
    pin_all(engine, set);
    return set;
}

// With the version that this host has. A language that only workers have keeps its plain name.
std::string name_to_offer(Engine& engine, const Language& language) {
    try {
        return engine.toolchain.full_name(language);
    } catch (const MissingTool&) {
        return language.name;
    }
}

}  // namespace

fs::path package_of(const Listing& listing, const fs::path& folder, const EngineSettings& settings) {
    const std::string& id = listing.task.id;
    const fs::path own = folder / "problems" / id;
    const fs::path zip = id + ".zip";
    for (const fs::path& place : {own, own / zip, folder / "problems" / zip}) {
        for (const fs::path& package : {place, first_target_of(place)}) {
            if (!package.empty() && (is_package(package) || is_zip(package))) return fs::canonical(package);
        }
    }
    std::error_code missing;
    for (const fs::path& place : {own, folder / "problems" / zip}) {
        if (fs::is_symlink(place, missing))
            throw BadInput(listing.position,
                           fmt::format("the link {} leads to {}, where there is no problem package; put the package "
                                       "there, or in place of the link",
                                       place.string(), fs::read_symlink(place).string()));
    }
    if (fs::exists(own, missing)) throw BadInput(listing.position, own.string() + " is not a problem package");
    const fs::path bundled = settings.bundled_folder / "problems";
    if (is_package(bundled / id)) return fs::canonical(bundled / id);
    const auto near = nearest(id, entry_names(open_file(bundled).get()));
    throw BadInput(listing.position, fmt::format("there is no {}, and no bundled problem '{}'{}", own.string(), id,
                                                 near ? "; did you mean '" + *near + "'?" : ""));
}

Papers papers_of(const Problem& problem) {
    Tree tree(problem);
    Papers papers{statement_body(problem) ? statement_of(problem) : ""};
    const fs::path folder = problem.statement.parent_path();
    for (const fs::path& pdf : {fs::path(problem.statement).replace_extension(".pdf"), folder / "problem.en.pdf",
                                folder / "problem.pdf", fs::path("problem.en.pdf"), fs::path("problem.pdf")}) {
        if (papers.downloads.empty() && tree.has_file(pdf))
            papers.downloads.push_back({"statement.pdf", tree.file(pdf)});
    }
    Files samples;
    for (const Case* test : samples_of(problem)) {
        for (File& file : named_downloads(problem, *test)) samples.push_back(std::move(file));
    }
    if (!samples.empty()) papers.downloads.push_back({"samples.zip", Content::of(zip_of(samples))});
    if (tree.has_folder("attachments")) {
        for (File& file : tree.files_under("attachments")) papers.downloads.push_back(std::move(file));
    }
    for (const std::string& target : figures_in_markdown(papers.statement)) {
        const fs::path name = fs::path(replace_all(target, "%20", " ")).lexically_normal();
        const bool is_picture =
            is_among(lowercase(name.extension().string()), {".png", ".jpg", ".jpeg", ".svg", ".gif"});
        if (is_picture && name.is_relative() && *name.begin() != ".." && tree.has_file(folder / name))
            put_file(papers.figures, {name, tree.file(folder / name)});
    }
    return papers;
}

ProblemSet load_problems(Engine& engine, const fs::path& folder, const Setup& setup, const std::vector<Task>& earlier,
                         bool has_workers, const std::function<void(std::size_t index)>& starting) {
    Diagnostics errors;
    Paths packages;
    for (const Listing& listing : setup.listings)
        collect(errors, [&] { packages.push_back(package_of(listing, folder, engine.settings)); });
    if (!errors.empty()) throw BadInput(std::move(errors));
    for (const fs::path& package : packages) engine.sandbox.hide(package);
    ProblemSet problems;
    for (std::size_t i = 0; i < packages.size(); ++i) {
        if (starting) starting(i);
        const Listing& listing = setup.listings[i];
        collect(errors, [&] {
            auto set = std::make_shared<SetProblem>(load_problem(engine, packages[i], listing, earlier));
            if (has_workers) set->parcel = parcel_of(engine, set->task, set->prepared.problem);
            const auto& grading = set->prepared.problem.grading;
            if (setup.settings.at("scoring") == true && grading && grading->minimizes)
                throw BadInput(listing.position,
                               "in this problem a lower score is better, which IOI rules cannot rank");
            problems[listing.task.id] = std::move(set);
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return problems;
}

std::vector<Tongue> offered_languages(Engine& engine, const Setup& setup, bool has_workers) {
    const Languages& known = engine.toolchain.languages();
    auto wanted = setup.languages;
    for (const Language& language : setup.languages.empty() ? known.all() : std::vector<Language>{})
        wanted.emplace_back(language.id, Position{});
    std::vector<Tongue> offered;
    for (const auto& [name, position] : wanted) {
        try {
            const Language& language = known.named(name);
            if (!has_workers || setup.languages.empty()) engine.toolchain.installation(language);
            if (std::ranges::count(offered, language.id, &Tongue::id) > 0) continue;
            Tongue& tongue = offered.emplace_back(Tongue{language.id, name_to_offer(engine, language)});
            // Clients match extensions in any letter case, and would take a .c file for C++'s .C.
            for (const std::string& extension : language.extensions) {
                if (extension == lowercase(extension)) tongue.extensions.push_back(extension.substr(1));
            }
        } catch (const UnknownLanguage& unknown) {
            throw BadInput(position, unknown.what());
        } catch (const MissingTool& missing) {
            if (!setup.languages.empty()) throw BadInput(position, missing.what());
        }
    }
    return offered;
}

}  // namespace xorjudge::contest
