#include "practice/problem_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/json.hpp"
#include "formats/package.hpp"

namespace xorjudge::practice {
namespace {

std::pair<std::int64_t, std::int64_t> parse_difficulty_range(const std::string& text) {
    if (text.empty()) return {1, max_difficulty};
    const Strings ends = split(replace_all(text, "..", "-"), '-');
    const std::int64_t low = parse_integer(trimmed(ends.front())).value_or(0);
    const std::int64_t high = parse_integer(trimmed(ends.back())).value_or(0);
    if (ends.size() > 2 || low < 1 || low > high || high > max_difficulty)
        throw UsageError(fmt::format("--difficulty takes a number from 1 to {} or a range such as 3-5, not '{}'",
                                     max_difficulty, text));
    return {low, high};
}

std::string normalize_tag(std::string_view text) {
    return replace_all(lowercase(text), " ", "-");
}

void require_known(const char* kind, const std::string& wanted, const std::set<std::string>& known) {
    if (wanted.empty() || known.contains(wanted)) return;
    const std::string advice = did_you_mean(wanted, Strings(known.begin(), known.end()));
    throw UsageError(fmt::format("there is no {} '{}'; {}", kind, wanted, advice));
}

}  // namespace

std::string find_track_id(const std::vector<TrackEntry>& entries, const std::string& id_or_name) {
    std::string wanted = normalize_tag(id_or_name);
    std::set<std::string> ids;
    for (const TrackEntry& entry : entries) {
        if (normalize_tag(entry.track_name) == wanted) return entry.track_id;
        ids.insert(entry.track_id);
    }
    require_known("track", wanted, ids);
    return wanted;
}

std::vector<ListedProblem> list_problems(const ProblemFilter& filter, const fs::path& bundled_folder,
                                         ProgressStore& store) {
    const auto [easiest, hardest] = parse_difficulty_range(filter.difficulty);
    const std::vector<TrackEntry> entries = read_bundled_tracks(bundled_folder);
    const std::string track = filter.track.empty() ? "" : find_track_id(entries, filter.track);
    const std::string tag = normalize_tag(filter.tag);
    auto all_progress = store.by_problem();
    std::set<std::string> tags;
    std::vector<ListedProblem> listed;
    for (const TrackEntry& entry : entries) {
        const Problem problem = formats::read_package(bundled_folder / "problems" / entry.problem);
        const ProblemProgress& progress = all_progress[entry.problem];
        for (const std::string& keyword : problem.keywords) tags.insert(normalize_tag(keyword));
        if (!track.empty() && entry.track_id != track) continue;
        if (!tag.empty() && std::ranges::count(problem.keywords, tag, normalize_tag) == 0) continue;
        if (entry.difficulty < easiest || entry.difficulty > hardest) continue;
        if (progress.solved ? filter.unsolved : filter.solved) continue;
        listed.push_back({entry, problem.title, problem.keywords, progress});
    }
    require_known("tag", tag, tags);
    return listed;
}

std::string problem_list_json(const std::vector<ListedProblem>& problems) {
    Json list = Json::array();
    for (const auto& [entry, title, tags, progress] : problems) {
        list.push_back({{"problem", entry.problem},
                        {"title", title},
                        {"track", entry.track_id},
                        {"difficulty", entry.difficulty},
                        {"tags", tags},
                        {"prerequisites", entry.prerequisites},
                        {"solved", progress.solved},
                        {"attempts", progress.attempts}});
    }
    return dump_json({{"problems", list}}) + "\n";
}

}  // namespace xorjudge::practice
