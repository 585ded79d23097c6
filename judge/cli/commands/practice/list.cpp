#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/yaml.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "report/json_value.hpp"

namespace xorjudge::cli {
namespace {

struct ListOptions {
    std::string track;
    std::string tag;
    std::string difficulty;
    bool solved = false;
    bool unsolved = false;
    bool names = false;
};

std::pair<std::int64_t, std::int64_t> difficulty_range(const std::string& text) {
    if (text.empty()) return {1, practice::max_difficulty};
    const Strings ends = split(replace_all(text, "..", "-"), '-');
    const std::int64_t low = parse_integer(trimmed(ends.front())).value_or(0);
    const std::int64_t high = parse_integer(trimmed(ends.back())).value_or(0);
    if (ends.size() > 2 || low < 1 || low > high || high > practice::max_difficulty)
        throw UsageError(fmt::format("--difficulty takes a number from 1 to {} or a range such as 3-5, not '{}'",
                                     practice::max_difficulty, text));
    return {low, high};
}

std::string normalize_tag(std::string_view text) {
    return replace_all(lowercase(text), " ", "-");
}

void require_known(const char* kind, const std::string& wanted, Strings known) {
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());
    if (!wanted.empty() && std::ranges::count(known, wanted) == 0)
        throw UsageError(fmt::format("there is no {} '{}'; {}", kind, wanted, did_you_mean(wanted, known)));
}

ExitCode list_problems(const CommonOptions& common, const ListOptions& options) {
    const engine::EngineSettings settings = load_engine_settings(common);
    const report::Style style = report::Style::detect(STDOUT_FILENO);
    const auto [easiest, hardest] = difficulty_range(options.difficulty);
    const std::string track = normalize_tag(options.track);
    const std::string tag = normalize_tag(options.tag);
    auto all_progress = practice::ProgressStore(data_folder()).by_problem();

    Strings tracks;
    Strings tags;
    Json listed = Json::array();
    std::string text;
    for (const practice::TrackEntry& entry : bundled_tracks(settings)) {
        const Problem problem = formats::read_package(settings.bundled_folder / "problems" / entry.problem);
        const practice::ProblemProgress& progress = all_progress[entry.problem];
        tracks.push_back(entry.track_id);
        for (const std::string& keyword : problem.keywords) tags.push_back(normalize_tag(keyword));
        if ((!track.empty() && entry.track_id != track) ||
            (!tag.empty() && std::ranges::count(problem.keywords, tag, normalize_tag) == 0) ||
            entry.difficulty < easiest || entry.difficulty > hardest || (options.solved && !progress.solved) ||
            (options.unsolved && progress.solved))
            continue;
        if (options.names) {
            text += entry.problem + "\n";
        } else {
            if (listed.empty() || listed.back()["track"] != entry.track_id)
                text += (listed.empty() ? "" : "\n") +
                        style.paint(report::Colour::bold, printable_line(entry.track_name)) + "\n";
            Strings shown = problem.keywords;
            std::erase(shown, "xor");
            text +=
                fmt::format("  {} {} {:>2}  {} {}\n",
                            progress.solved         ? style.paint(report::Colour::green, "✓")
                            : progress.attempts > 0 ? style.paint(report::Colour::yellow, "~")
                                                    : " ",
                            report::fit_to_width(entry.problem, 21), entry.difficulty,
                            report::fit_to_width(printable_line(problem.title), 26),
                            style.paint(report::Colour::dim,
                                        trimmed(report::fit_to_width(printable_line(join(shown, ", ")),
                                                                     std::max<std::size_t>(style.width, 70) - 58))));
        }
        listed.push_back({{"problem", entry.problem},
                          {"title", problem.title},
                          {"track", entry.track_id},
                          {"difficulty", entry.difficulty},
                          {"tags", problem.keywords},
                          {"prerequisites", entry.prerequisites},
                          {"solved", progress.solved},
                          {"attempts", progress.attempts}});
    }
    require_known("track", track, tracks);
    require_known("tag", tag, tags);
    if (!options.names)
        text += listed.empty()
                    ? "No problem fits.\n"
                    : style.paint(report::Colour::dim, fmt::format("\n✓ solved, ~ tried. Difficulty runs from 1 to {}.",
                                                                   practice::max_difficulty)) +
                          "\n";
    print(common.json ? dump_json({{"problems", listed}}) + "\n" : text);
    return ExitCode::ok;
}

}  // namespace

Subcommand list_command() {
    const auto options = std::make_shared<ListOptions>();
    return {.name = "list",
            .summary = "List the bundled problems, in the order in which to learn them",
            .options = {{"--track", &options->track, "Only problems of this track, such as first-steps or games", "ID"},
                        {"--tag", &options->tag, "Only problems with this tag", "TAG"},
                        {"--difficulty", &options->difficulty,
                         "Only problems of this difficulty, or in a range such as 3-5", "N"},
                        {"--solved", &options->solved, "Only problems that you have solved"},
                        {"--unsolved", &options->unsolved, "Only problems that you have not solved"},
                        {"--names", &options->names, "Print only the problems' names"}},
            .run = [options](const CommonOptions& common) { return list_problems(common, *options); }};
}

}  // namespace xorjudge::cli
