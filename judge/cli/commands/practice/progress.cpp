#include <fmt/core.h>

#include <algorithm>

#include "cli/practice_common.hpp"
#include "engine/run/reference_time.hpp"
#include "formats/package.hpp"
#include "practice/calendar.hpp"
#include "report/json_value.hpp"

namespace xorjudge::cli {
namespace {

struct TrackSummary {
    std::string id;
    std::string name;
    std::size_t solved = 0;
    std::size_t total = 0;
};

struct ProblemSummary {
    std::string key;
    practice::ProblemProgress standing;
    std::optional<Duration> reference;
};

struct ProgressSummary {
    std::vector<TrackSummary> tracks;
    std::vector<ProblemSummary> problems;  // those that were tried
    std::map<std::string, std::int64_t> activity;
};

ProgressSummary summarize_progress(engine::Engine& engine) {
    practice::ProgressStore progress_store(data_folder());
    auto standings = progress_store.by_problem();
    ProgressSummary summary{.activity = progress_store.attempts_by_date()};
    for (const practice::TrackEntry& entry : bundled_tracks(engine.settings)) {
        if (summary.tracks.empty() || summary.tracks.back().id != entry.track_id)
            summary.tracks.push_back({entry.track_id, entry.track_name});
        ++summary.tracks.back().total;
        if (const auto tried = standings.extract(entry.problem)) {
            summary.tracks.back().solved += tried.mapped().solved ? 1U : 0U;
            summary.problems.push_back({entry.problem, tried.mapped()});
        }
    }
    for (const auto& [key, standing] : standings) summary.problems.push_back({key, standing});
    for (ProblemSummary& problem : summary.problems) {
        Diagnostics ignored;  // a package of the user's own may have moved, or be half written
        const fs::path package = engine.settings.bundled_folder / "problems" / problem.key;
        if (problem.standing.solved)
            collect_errors(ignored, [&] {
                problem.reference =
                    engine::reference_time(engine, formats::read_package(package, engine.settings.open_options()));
            });
    }
    return summary;
}

std::string progress_json(const ProgressSummary& summary) {
    Json document{{"tracks", Json::array()}, {"problems", Json::array()}, {"activity", summary.activity}};
    for (const TrackSummary& track : summary.tracks)
        document["tracks"].push_back({{"track", track.id}, {"solved", track.solved}, {"total", track.total}});
    const auto time = [](const std::optional<Duration>& value) {
        return value ? Json(report::milliseconds(*value)) : Json();
    };
    for (const auto& [key, standing, reference] : summary.problems) {
        document["problems"].push_back({{"problem", key},
                                        {"solved", standing.solved},
                                        {"attempts", standing.attempts},
                                        {"hints", standing.hints_seen},
                                        {"best_score", or_null(standing.best_score)},
                                        {"best_cpu_ms", time(standing.best_time)},
                                        {"reference_cpu_ms", time(reference)}});
    }
    return dump_json(document) + "\n";
}

std::string progress_text(const ProgressSummary& summary, const report::Style& style) {
    std::string text;
    for (const TrackSummary& track : summary.tracks) {
        const auto marks = [](std::size_t count, const char* mark) {
            return replace_all(std::string(count, '#'), "#", mark);
        };
        text += fmt::format("  {} {:>2} of {:<2}  {}{}\n", report::fit_to_width(printable_line(track.name), 32),
                            track.solved, track.total, style.paint(report::Colour::green, marks(track.solved, "█")),
                            style.paint(report::Colour::dim, marks(track.total - track.solved, "░")));
    }
    if (summary.problems.empty()) return text + "\nNothing is tried yet. Begin with `judge start`.\n";
    constexpr const char* columns = "  {} {} {:>8} {:>5} {:>6} {:>9} {:>9}";
    text += "\n" +
            style.paint(report::Colour::dim, fmt::format(columns, " ", report::fit_to_width("", 24), "attempts",
                                                         "hints", "score", "best time", "reference")) +
            "\n";
    const auto time = [](const std::optional<Duration>& value) { return value ? describe(*value) : "-"; };
    for (const auto& [key, standing, reference] : summary.problems) {
        text +=
            fmt::format(columns, standing.solved ? style.paint(report::Colour::green, "✓") : " ",
                        report::fit_to_width(printable_line(fs::path(key).filename().string()), 24), standing.attempts,
                        standing.hints_seen, standing.best_score ? fmt::format("{:.4g}", *standing.best_score) : "-",
                        time(standing.best_time), time(reference)) +
            "\n";
    }
    return text + "\n" + practice::calendar_text(summary.activity, practice::local_today(), style);
}

}  // namespace

Subcommand progress_command() {
    return {.name = "progress",
            .summary = "Show what you have solved, how fast it ran, and when you practised",
            .run =
                [](const CommonOptions& common) {
                    Context context(common);
                    const ProgressSummary summary = summarize_progress(context.engine);
                    context.print(common.json ? progress_json(summary) : progress_text(summary, context.style));
                    return ExitCode::ok;
                },
            .common_options = with_json | with_jobs_and_sandbox | with_fresh_and_why};
}

}  // namespace xorjudge::cli
