#include "cli/booklet_contents.hpp"

#include <algorithm>

#include "cli/bundled_contests.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/judging/contest_languages.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "formats/contest/contest_folder.hpp"
#include "formats/package.hpp"

namespace xorjudge::cli {
namespace {

// Other tools have a contest.yaml too, but they keep the packages directly beside it.
bool is_own_contest(const fs::path& folder) {
    return file_exists(folder / "contest.yaml") && file_exists(folder / "accounts.yaml") &&
           (folder_exists(folder / "problems") || list_packages(folder).empty());
}

// The files give the problems. The log gives a start that the jury has moved, and the limits that the server inferred
// or fitted.
BookletContents read_own_contest(const fs::path& folder, const engine::EngineSettings& settings) {
    if (settings.overrides != ProblemOverrides{})
        throw UsageError("a contest's booklet has the contest's own limits and files; set them in its problems.yaml");
    const contest::ContestConfig config = contest::read_contest_config(folder);
    const contest::ContestState state = contest::read_snapshot(folder, false).state;
    BookletContents contents{.title = config.settings.formal_name};
    const bool is_start_edited = !state.config_settings || state.config_settings->start != config.settings.start;
    if (const auto start = is_start_edited ? config.settings.start : state.rules.start)
        contents.date = contest::format_date(*start, config.settings.zone);
    const toolchain::Languages known(settings.languages_file);
    const auto language_times = contest::language_times(known, contest::configured_languages(known, config));
    for (const contest::ProblemConfig& entry : config.problems) {
        Problem problem = contest::read_listed_package(entry, contest::find_package(entry, folder, settings), settings);
        const contest::ContestProblem* served = state.find_problem(entry.problem.id);
        ProblemLimits& limits = problem.limits;
        const bool is_inferred = !limits.time && !limits.fits_time;
        if (served != nullptr &&
            (contest::keeps_fitted_limit(*served, limits) || (is_inferred && served->is_time_limit_inferred)))
            limits.time = served->time_limit;
        limits.language_times = language_times;
        contents.problems.push_back({entry.problem.label, std::move(problem)});
    }
    return contents;
}

BookletContents read_named_contents(const std::string& name, const engine::EngineSettings& settings) {
    if (is_own_contest(name)) return read_own_contest(name, settings);
    const auto [path, folder] = find_named_problems(name, settings);
    if (!folder) return {.problems = {{.problem = formats::read_package(path, settings.open_options())}}};
    BookletContents contents{.title = folder->name, .date = folder->date, .warnings = folder->warnings};
    Diagnostics errors;
    for (const formats::ListedProblem& listed : folder->problems) {
        collect_errors(errors, [&] {
            Problem problem = formats::read_package(listed.package, settings.open_options());
            if (!problem.limits.time) problem.limits.time = listed.time_limit;
            contents.problems.push_back({listed.label, std::move(problem)});
        });
    }
    if (!errors.empty()) throw BadInput(std::move(errors));
    return contents;
}

}  // namespace

BookletContents read_booklet_contents(const Strings& names, const engine::EngineSettings& settings) {
    BookletContents all;
    for (const std::string& name : names) {
        BookletContents named = read_named_contents(name, settings);
        if (names.size() == 1) {
            all = std::move(named);
        } else {
            std::ranges::move(named.problems, std::back_inserter(all.problems));
            std::ranges::move(named.warnings, std::back_inserter(all.warnings));
        }
    }
    const auto has_label = [](const LabelledProblem& entry) { return !entry.label.empty(); };
    if (names.size() == 1 && std::ranges::all_of(all.problems, has_label)) return all;
    for (std::size_t i = 0; i < all.problems.size(); ++i) all.problems[i].label = contest::default_label(i);
    return all;
}

}  // namespace xorjudge::cli
