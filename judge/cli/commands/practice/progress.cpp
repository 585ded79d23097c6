#include <fmt/core.h>

#include <algorithm>

#include "cli/practice_common.hpp"
#include "engine/run/reference_time.hpp"
#include "formats/package.hpp"
#include "practice/calendar.hpp"
#include "report/json_value.hpp"

namespace xorjudge {
namespace {

struct TrackTally {
    std::string id;
    std::string name;
    std::size_t solved = 0;
    std::size_t total = 0;
};

struct ProblemTally {
    std::string key;
    Standing standing;
    std::optional<Duration> reference;
};

struct Tallies {
    std::vector<TrackTally> tracks;
    std::vector<ProblemTally> problems;  // those that were tried
    std::map<std::string, std::int64_t> activity;
};

Tallies tally(Engine& engine) {
    Journal journal(data_folder());
    auto standings = journal.standings();
    Tallies tallies{.activity = journal.activity()};
    for (const Lesson& lesson : bundled_lessons(engine.settings)) {
        if (tallies.tracks.empty() || tallies.tracks.back().id != lesson.track)
            tallies.tracks.push_back({lesson.track, lesson.track_name});
        ++tallies.tracks.back().total;
        if (const auto tried = standings.extract(lesson.problem)) {
            tallies.tracks.back().solved += tried.mapped().solved ? 1U : 0U;
            tallies.problems.push_back({lesson.problem, tried.mapped()});
        }
    }
    for (const auto& [key, standing] : standings) tallies.problems.push_back({key, standing});
    for (ProblemTally& problem : tallies.problems) {
        Diagnostics ignored;  // a package of the user's own may have moved, or be half written
        const fs::path package = engine.settings.bundled_folder / "problems" / problem.key;
        if (problem.standing.solved)
            collect(ignored, [&] {
                problem.reference = reference_time(engine, read_package(package, engine.settings.opening()));
            });
    }
    return tallies;
}

std::string tallies_json(const Tallies& tallies) {
    Json document{{"tracks", Json::array()}, {"problems", Json::array()}, {"activity", tallies.activity}};
    for (const TrackTally& track : tallies.tracks)
        document["tracks"].push_back({{"track", track.id}, {"solved", track.solved}, {"total", track.total}});
    const auto time = [](const std::optional<Duration>& value) { return value ? Json(milliseconds(*value)) : Json(); };
    for (const auto& [key, standing, reference] : tallies.problems) {
        document["problems"].push_back({{"problem", key},
                                        {"solved", standing.solved},
                                        {"attempts", standing.attempts},
                                        {"hints", standing.hints_seen},
                                        {"best_score", or_null(standing.best_score)},
                                        {"best_cpu_ms", time(standing.best_time)},
                                        {"reference_cpu_ms", time(reference)}});
    }
    return dumped(document) + "\n";
}

std::string tallies_text(const Tallies& tallies, const Style& style) {
    std::string text;
    for (const TrackTally& track : tallies.tracks) {
        const auto marks = [](std::size_t count, const char* mark) {
            return replace_all(std::string(count, '#'), "#", mark);
        };
        text += fmt::format("  {} {:>2} of {:<2}  {}{}\n", fitted(printable_line(track.name), 32), track.solved,
                            track.total, style.paint(Colour::green, marks(track.solved, "█")),
                            style.paint(Colour::dim, marks(track.total - track.solved, "░")));
    }
    if (tallies.problems.empty()) return text + "\nNothing is tried yet. Begin with `judge start`.\n";
    constexpr const char* columns = "  {} {} {:>8} {:>5} {:>6} {:>9} {:>9}";
    text += "\n" +
            style.paint(Colour::dim, fmt::format(columns, " ", fitted("", 24), "attempts", "hints", "score",
                                                 "best time", "reference")) +
            "\n";
    const auto time = [](const std::optional<Duration>& value) { return value ? describe(*value) : "-"; };
    for (const auto& [key, standing, reference] : tallies.problems) {
        text +=
            fmt::format(columns, standing.solved ? style.paint(Colour::green, "✓") : " ",
                        fitted(printable_line(fs::path(key).filename().string()), 24), standing.attempts,
                        standing.hints_seen, standing.best_score ? fmt::format("{:.4g}", *standing.best_score) : "-",
                        time(standing.best_time), time(reference)) +
            "\n";
    }
    return text + "\n" + calendar_text(tallies.activity, local_today(), style);
}

}  // namespace

Subcommand progress_command() {
    return {"progress",
            "Practice",
            "Show what you have solved, how fast it ran, and when you practised",
            {},
            [](const CommonOptions& common) {
                Context context(common);
                const Tallies tallies = tally(context.engine);
                context.print(common.json ? tallies_json(tallies) : tallies_text(tallies, context.style));
                return Exit::ok;
            }};
}

}  // namespace xorjudge
