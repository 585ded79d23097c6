#include "practice/workspace.hpp"

#include <algorithm>

namespace xorjudge {
namespace {

std::optional<Work> identify(const fs::path& file, const std::vector<StartedFile>& started,
                             const fs::path& bundled_folder, Moment& at) {
    const fs::path whole = fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
    if (const auto known = std::ranges::find(started, whole, &StartedFile::file); known != started.end()) {
        at = known->at;
        return Work{file, known->problem, known->language};
    }
    std::error_code missing;
    const fs::path beside = whole.parent_path() / file.stem();
    if (fs::exists(beside / "problem.yaml", missing)) return Work{file, key_of(beside, bundled_folder)};
    if (!fs::exists(bundled_folder / "problems" / file.stem() / "problem.yaml", missing)) return std::nullopt;
    return Work{file, file.stem()};
}

bool has_extension_of(const Language& language, const fs::path& file) {
    return std::ranges::count(language.extensions, file.extension().string()) > 0;
}

}  // namespace

std::optional<Work> work_of(const fs::path& file, Journal& journal, const fs::path& bundled_folder) {
    Moment started;
    return identify(file, journal.started_files(), bundled_folder, started);
}

std::vector<Work> work_at_hand(Journal& journal, const fs::path& bundled_folder, const Languages& languages) {
    const std::vector<StartedFile> started = journal.started_files();
    std::multimap<Moment, Work, std::greater<>> by_time;
    for (const auto& entry : fs::directory_iterator(".")) {
        const fs::path name = entry.path().filename();
        std::error_code gone;
        const auto is_its = [&](const Language& language) { return has_extension_of(language, name); };
        if (!entry.is_regular_file(gone) || std::ranges::none_of(languages.all(), is_its)) continue;
        Moment at;
        if (auto work = identify(name, started, bundled_folder, at)) {
            const auto saved = std::chrono::file_clock::to_sys(entry.last_write_time(gone));
            by_time.emplace(std::max(at, std::chrono::floor<Moment::duration>(saved)), std::move(*work));
        }
    }
    std::vector<Work> works;
    works.reserve(by_time.size());
    for (auto& [time, work] : by_time) works.push_back(std::move(work));
    return works;
}

std::optional<std::string> next_problem(const std::vector<Lesson>& lessons,
                                        const std::map<std::string, Standing>& standings, const std::string& after) {
    const auto last = std::ranges::find(lessons, after, &Lesson::problem);
    const auto first = last == lessons.end() ? 0 : static_cast<std::size_t>(last - lessons.begin()) + 1;
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const std::string& problem = lessons[(first + i) % lessons.size()].problem;
        const auto standing = standings.find(problem);
        if (problem != after && (standing == standings.end() || !standing->second.solved)) return problem;
    }
    return std::nullopt;
}

std::string starter_for(const Language& language, const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        std::vector<fs::path> fitting;
        std::error_code missing;
        for (const auto& entry : fs::directory_iterator(folder, missing)) {
            if (entry.is_regular_file() && has_extension_of(language, entry.path()) &&
                !entry.path().filename().string().starts_with('.'))
                fitting.push_back(entry.path());
        }
        if (!fitting.empty()) return read_file(std::ranges::min(fitting));
    }
    return {};
}

}  // namespace xorjudge
