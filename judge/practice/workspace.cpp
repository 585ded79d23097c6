#include "practice/workspace.hpp"

#include <algorithm>

namespace xorjudge::practice {
namespace {

std::optional<SolutionFile> identify(const fs::path& file, const std::vector<StartedFile>& started,
                                     const fs::path& bundled_folder, Timestamp& started_at) {
    const fs::path full_path = fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
    if (const auto known = std::ranges::find(started, full_path, &StartedFile::file); known != started.end()) {
        started_at = known->started_at;
        return SolutionFile{file, known->problem_key, known->language};
    }
    std::error_code missing;
    const fs::path beside = full_path.parent_path() / file.stem();
    if (fs::exists(beside / "problem.yaml", missing))
        return SolutionFile{file, make_problem_key(beside, bundled_folder)};
    if (!fs::exists(bundled_folder / "problems" / file.stem() / "problem.yaml", missing)) return std::nullopt;
    return SolutionFile{file, file.stem()};
}

bool has_language_extension(const toolchain::Language& language, const fs::path& file) {
    return std::ranges::count(language.extensions, file.extension().string()) > 0;
}

}  // namespace

std::optional<SolutionFile> identify_solution(const fs::path& file, ProgressStore& progress_store,
                                              const fs::path& bundled_folder) {
    Timestamp started;
    return identify(file, progress_store.started_files(), bundled_folder, started);
}

std::vector<SolutionFile> current_solutions(ProgressStore& progress_store, const fs::path& bundled_folder,
                                            const toolchain::Languages& languages) {
    const std::vector<StartedFile> started = progress_store.started_files();
    std::multimap<Timestamp, SolutionFile, std::greater<>> by_time;
    for (const auto& entry : fs::directory_iterator(".")) {
        const fs::path name = entry.path().filename();
        std::error_code ignored;
        const auto matches = [&](const toolchain::Language& language) {
            return has_language_extension(language, name);
        };
        if (!entry.is_regular_file(ignored) || std::ranges::none_of(languages.all(), matches)) continue;
        Timestamp started_at;
        if (auto solution = identify(name, started, bundled_folder, started_at)) {
            const auto saved = std::chrono::file_clock::to_sys(entry.last_write_time(ignored));
            by_time.emplace(std::max(started_at, std::chrono::floor<Timestamp::duration>(saved)), std::move(*solution));
        }
    }
    std::vector<SolutionFile> solutions;
    solutions.reserve(by_time.size());
    for (auto& [time, solution] : by_time) solutions.push_back(std::move(solution));
    return solutions;
}

std::optional<std::string> next_problem(const std::vector<TrackEntry>& entries,
                                        const std::map<std::string, ProblemProgress>& progress,
                                        const std::string& after) {
    const auto last = std::ranges::find(entries, after, &TrackEntry::problem);
    const auto first = last == entries.end() ? 0 : static_cast<std::size_t>(last - entries.begin()) + 1;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::string& problem = entries[(first + i) % entries.size()].problem;
        const auto found = progress.find(problem);
        if (problem != after && (found == progress.end() || !found->second.solved)) return problem;
    }
    return std::nullopt;
}

std::string read_starter(const toolchain::Language& language, const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        std::vector<fs::path> candidates;
        std::error_code missing;
        for (const auto& entry : fs::directory_iterator(folder, missing)) {
            if (entry.is_regular_file() && has_language_extension(language, entry.path()) &&
                !entry.path().filename().string().starts_with('.'))
                candidates.push_back(entry.path());
        }
        if (!candidates.empty()) return read_file(std::ranges::min(candidates));
    }
    return {};
}

}  // namespace xorjudge::practice
