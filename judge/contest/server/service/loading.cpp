#include "contest/server/service/loading.hpp"

#include <algorithm>

namespace xorjudge::contest {

void load_contest(SharedContest& contest, engine::Engine& engine, const ContestConfig& config,
                  const fs::path& config_folder, const LoadProgress& progress) {
    // The file has the passwords. It may belong to another user, so a failure is ignored.
    std::error_code ignored;
    const fs::perms others = fs::perms::group_all | fs::perms::others_all;
    fs::permissions(contest.folder / "accounts.yaml", others, fs::perm_options::remove, ignored);
    engine.sandbox.hide(config_folder);
    const auto generation = engine.cache.next_generation();
    auto languages = offered_languages(engine, config, contest.has_workers);
    const std::vector<ContestProblem> earlier = contest.read()->state().problems;
    auto problems = load_problems(engine, config_folder, config, earlier, contest.has_workers, progress.on_problem);
    if (std::ranges::any_of(problems, [](const auto& loaded) { return loaded.second->info.is_output_only; }))
        languages.push_back(
            {.id = std::string(outputs_language), .name = "Output files", .extensions = {"zip", "txt", "out", "ans"}});
    contest.write()->apply_config(config, std::move(problems), languages);
    engine.cache.release_before(generation);
    contest.config_folder = config_folder;
    contest.auth().sync_from_config(config, progress.hashing);
}

void reload_contest(SharedContest& contest, engine::Engine& engine) {
    const unsigned requests = contest.read()->reload_requests();
    Strings errors;
    try {
        load_contest(contest, engine, read_contest_config(contest.folder), contest.folder);
    } catch (const BadInput& error) {
        errors = diagnostic_lines(error.diagnostics());
    } catch (const std::exception& error) {
        errors = {error.what()};
    }
    contest.write()->finish_reload(requests, errors);
}

void prepare_problem_again(SharedContest& contest, engine::Engine& engine, const ContestProblem& problem) {
    ContestConfig config = contest.read()->config();
    std::erase_if(config.problems, [&](const ProblemConfig& listed) { return listed.problem.id != problem.id; });
    const auto again =
        load_problems(engine, contest.config_folder, config, {problem}, contest.has_workers).at(problem.id);
    if (again->info.version() != problem.version())
        throw BadInput(config.problems.front().position,
                       "the package has changed since it was loaded; press Reload files to use it as it is now");
    contest.write()->replace_problem(again);
}

Strings diagnostic_lines(const Diagnostics& diagnostics) {
    Strings lines;
    for (const Diagnostic& found : diagnostics) lines.push_back(describe(found.position) + ": " + found.message);
    return lines;
}

}  // namespace xorjudge::contest
