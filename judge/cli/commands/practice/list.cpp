#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/yaml.hpp"
#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "report/json_value.hpp"

namespace xorjudge {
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
    if (text.empty()) return {1, highest_difficulty};
    const Words ends = split(replace_all(text, "..", "-"), '-');
    const std::int64_t low = parse_integer(trimmed(ends.front())).value_or(0);
    const std::int64_t high = parse_integer(trimmed(ends.back())).value_or(0);
    if (ends.size() > 2 || low < 1 || low > high || high > highest_difficulty)
        throw UsageError(fmt::format("--difficulty takes a number from 1 to {} or a range such as 3-5, not '{}'",
                                     highest_difficulty, text));
    return {low, high};
}

std::string tag_spelling(std::string_view text) {
    return replace_all(lowercase(text), " ", "-");
}

void require_among(const char* kind, const std::string& wanted, Words known) {
    std::ranges::sort(known);
    known.erase(std::ranges::unique(known).begin(), known.end());
    if (!wanted.empty() && std::ranges::count(known, wanted) == 0)
        throw UsageError(fmt::format("there is no {} '{}'; {}", kind, wanted, suggestion(wanted, known)));
}

Exit list_problems(const CommonOptions& common, const ListOptions& options) {
    const EngineSettings settings = settings_for(common);
    const Style style = Style::of(STDOUT_FILENO);
    const auto [easiest, hardest] = difficulty_range(options.difficulty);
    const std::string track = tag_spelling(options.track);
    const std::string tag = tag_spelling(options.tag);
    auto standings = Journal(data_folder()).standings();

    Words tracks;
    Words tags;
    Json listed = Json::array();
    std::string text;
    for (const Lesson& lesson : bundled_lessons(settings)) {
        const Problem problem = read_package(settings.bundled_folder / "problems" / lesson.problem);
        const Standing& standing = standings[lesson.problem];
        tracks.push_back(lesson.track);
        for (const std::string& keyword : problem.keywords) tags.push_back(tag_spelling(keyword));
        if ((!track.empty() && lesson.track != track) ||
            (!tag.empty() && std::ranges::count(problem.keywords, tag, tag_spelling) == 0) ||
            lesson.difficulty < easiest || lesson.difficulty > hardest || (options.solved && !standing.solved) ||
            (options.unsolved && standing.solved))
            continue;
        if (options.names) {
            text += lesson.problem + "\n";
        } else {
            if (listed.empty() || listed.back()["track"] != lesson.track)
                text +=
                    (listed.empty() ? "" : "\n") + style.paint(Colour::bold, printable_line(lesson.track_name)) + "\n";
            Words shown = problem.keywords;
            std::erase(shown, "xor");
            text +=
                fmt::format("  {} {} {:>2}  {} {}\n",
                            standing.solved         ? style.paint(Colour::green, "✓")
                            : standing.attempts > 0 ? style.paint(Colour::yellow, "~")
                                                    : " ",
                            fitted(lesson.problem, 21), lesson.difficulty, fitted(printable_line(problem.title), 26),
                            style.paint(Colour::dim, trimmed(fitted(printable_line(join(shown, ", ")),
                                                                    std::max<std::size_t>(style.width, 70) - 58))));
        }
        listed.push_back({{"problem", lesson.problem},
                          {"title", problem.title},
                          {"track", lesson.track},
                          {"difficulty", lesson.difficulty},
                          {"tags", problem.keywords},
                          {"prerequisites", lesson.prerequisites},
                          {"solved", standing.solved},
                          {"attempts", standing.attempts}});
    }
    require_among("track", track, tracks);
    require_among("tag", tag, tags);
    if (!options.names)
        text += listed.empty()
                    ? "No problem fits.\n"
                    : style.paint(Colour::dim, fmt::format("\n✓ solved, ~ tried. Difficulty runs from 1 to {}.",
                                                           highest_difficulty)) +
                          "\n";
    print(common.json ? dumped({{"problems", listed}}) + "\n" : text);
    return Exit::ok;
}

}  // namespace

Subcommand list_command() {
    const auto options = std::make_shared<ListOptions>();
    return {"list",
            "Practice",
            "List the problems, in the order in which to learn them",
            {{"--track", &options->track, "Only this track: first-steps, games, ...", "ID"},
             {"--tag", &options->tag, "Only with this tag", "TAG"},
             {"--difficulty", &options->difficulty, "Only this difficulty, or a range such as 3-5", "N"},
             {"--solved", &options->solved, "Only those that you have solved"},
             {"--unsolved", &options->unsolved, "Only the others"},
             {"--names", &options->names, "Print only their names"}},
            [options](const CommonOptions& common) { return list_problems(common, *options); },
            false};
}

}  // namespace xorjudge
