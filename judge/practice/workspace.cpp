#include "practice/workspace.hpp"

#include <unistd.h>

#include <algorithm>

#include "engine/prepare/build.hpp"
#include "formats/zip.hpp"
#include "practice/next_problem.hpp"
#include "practice/problem_list.hpp"
#include "toolchain/task_template.hpp"

namespace xorjudge::practice {
namespace {

// The usual starter file has a main(), so where the grader has that, the template is at least an empty one.
std::optional<std::string> read_template(const Problem& problem, const toolchain::Language& language) {
    if (const File* file = toolchain::find_template(problem, language)) return file->content.text();
    const bool has_main = !toolchain::find_grader_entry(grader_for(problem, language.icpc_code), language).empty();
    return has_main ? std::optional<std::string>("") : std::nullopt;
}

}  // namespace

Workspace::Workspace(const engine::EngineSettings& settings, const fs::path& data_folder)
    : settings_(settings), languages_(settings.languages_file), store_(data_folder), started_(store_.started_files()) {}

std::optional<SolutionFile> Workspace::identify(const fs::path& file) const {
    const fs::path full_path = fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
    if (const auto known = std::ranges::find(started_, full_path, &SolutionFile::file); known != started_.end())
        return SolutionFile{file, known->problem_key, known->language, known->last_used};
    const fs::path beside = full_path.parent_path() / file.stem();
    if (path_exists(beside / "problem.yaml"))
        return SolutionFile{file, make_problem_key(beside, settings_.bundled_folder)};
    if (!path_exists(settings_.bundled_folder / "problems" / file.stem() / "problem.yaml")) return std::nullopt;
    return SolutionFile{file, file.stem()};
}

std::vector<SolutionFile> Workspace::current_solutions() const {
    std::vector<SolutionFile> solutions;
    for (const auto& entry : fs::directory_iterator(".")) {
        const std::string extension = entry.path().extension();
        const auto matches = [&](const auto& language) { return is_one_of(extension, language.extensions); };
        std::error_code ignored;
        if (!entry.is_regular_file(ignored) || std::ranges::none_of(languages_.all(), matches)) continue;
        if (auto solution = identify(entry.path().filename())) {
            const auto saved = std::chrono::file_clock::to_sys(entry.last_write_time(ignored));
            solution->last_used = std::max(solution->last_used, std::chrono::floor<Timestamp::duration>(saved));
            solutions.push_back(std::move(*solution));
        }
    }
    std::ranges::stable_sort(solutions, std::greater(), &SolutionFile::last_used);
    return solutions;
}

bool Workspace::needs_language_option(const SolutionFile& solution) const {
    const auto language = std::ranges::find(languages_.all(), solution.language, &toolchain::Language::id);
    return language != languages_.all().end() && !language->claims_extensions;
}

// The student's own starters/, beside languages.yaml, come before the bundled ones. With neither, the file is empty.
std::string Workspace::read_starter(const toolchain::Language& language) const {
    std::vector<fs::path> folders{settings_.bundled_folder / "solutions/starters"};
    if (!settings_.languages_file.empty())
        folders.insert(folders.begin(), settings_.languages_file.parent_path() / "starters");
    for (const fs::path& folder : folders) {
        std::vector<fs::path> candidates;
        std::error_code missing;
        for (const auto& entry : fs::directory_iterator(folder, missing)) {
            if (entry.is_regular_file() && is_one_of(entry.path().extension().string(), language.extensions) &&
                !entry.path().filename().string().starts_with('.'))
                candidates.push_back(entry.path());
        }
        if (!candidates.empty()) return read_file(std::ranges::min(candidates));
    }
    return {};
}

std::string Workspace::default_language(const Problem& problem) const {
    std::string last = started_.empty() ? "" : started_.front().language;
    std::string first;
    for (const toolchain::Language& language : languages_.all()) {
        if (engine::why_language_is_refused(problem, language)) continue;
        if (language.id == last) return last;
        if (first.empty()) first = language.id;
    }
    return first.empty() ? "cpp" : first;
}

StartedSolution Workspace::start(const fs::path& package, std::string language, const fs::path& folder, bool force,
                                 const Problem& problem) {
    if (language.empty()) language = default_language(problem);
    const toolchain::Language& chosen = languages_.find_by_name(language);
    if (const auto refusal = engine::why_language_is_refused(problem, chosen)) throw UsageError(*refusal);
    const std::string name = formats::is_zip(package) ? package.stem() : fs::canonical(package).filename();
    const SolutionFile solution{.file = (folder / (name + chosen.extensions.front())).lexically_normal(),
                                .problem_key = make_problem_key(package, settings_.bundled_folder),
                                .language = chosen.id};
    if (::access(folder.c_str(), W_OK) < 0)
        throw UsageError("you do not have permission to write in " + fs::absolute(folder).lexically_normal().string());
    const std::optional<std::string> own_template = read_template(problem, chosen);
    const std::string starter = own_template ? *own_template : read_starter(chosen);
    if (force) replace_file(solution.file, starter);
    const bool is_new = force || create_file(solution.file, starter);
    store_.record_start(solution);
    started_ = store_.started_files();
    return {solution, is_new};
}

fs::path Workspace::bundled_package(const TrackEntry& entry) const {
    return fs::canonical(settings_.bundled_folder / "problems" / entry.problem);
}

std::optional<fs::path> Workspace::next_problem_in_track(const std::string& track) {
    const std::vector<TrackEntry> entries = read_bundled_tracks(settings_.bundled_folder);
    const std::string track_id = find_track_id(entries, track);
    ProgressByProblem progress = store_.by_problem();
    for (const TrackEntry& entry : entries) {
        if (entry.track_id == track_id && !progress[entry.problem].solved) return bundled_package(entry);
    }
    return std::nullopt;
}

std::optional<fs::path> Workspace::next_problem(const std::string& after) {
    std::vector<TrackEntry> entries = read_bundled_tracks(settings_.bundled_folder);
    auto progress = store_.by_problem();
    const auto left = std::ranges::find(entries, after, &TrackEntry::problem);
    if (left == entries.end() || progress[after].solved) {
        const TrackEntry* next = choose_next_problem(entries, progress);
        return next == nullptr ? std::nullopt : std::optional(bundled_package(*next));
    }
    std::ranges::rotate(entries, left);
    for (const TrackEntry& entry : entries) {
        if (entry.problem != after && !progress[entry.problem].solved) return bundled_package(entry);
    }
    return std::nullopt;
}

}  // namespace xorjudge::practice
