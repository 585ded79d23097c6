#include "practice/problem_list_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::practice {
namespace {

using ListedTrack = std::span<const ListedProblem>;  // never empty

std::vector<ListedTrack> split_into_tracks(std::span<const ListedProblem> problems) {
    std::vector<ListedTrack> tracks;
    std::size_t first = 0;
    for (std::size_t end = 1; end <= problems.size(); ++end) {
        if (end < problems.size() && problems[end].entry.track_id == problems[first].entry.track_id) continue;
        tracks.push_back(problems.subspan(first, end - first));
        first = end;
    }
    return tracks;
}

bool is_listed_as_solved(const ListedProblem& problem) {
    return problem.progress.solved;
}

std::string listed_problem_line(const ListedProblem& problem, bool shows_all_tags, const report::Style& style) {
    using enum report::Colour;
    const std::string unsolved_mark = problem.progress.attempts > 0 ? style.paint(yellow, "~") : " ";
    const std::string mark = problem.progress.solved ? style.paint(green, "✓") : unsolved_mark;
    const std::string start =
        fmt::format("  {} {} {:>2}  ", mark, fit_to_width(problem.entry.problem, 21), problem.entry.difficulty);
    const std::string title = printable_line(problem.title);
    if (!problem.progress.solved && !shows_all_tags) return start + title + "\n";
    const std::size_t tags_width = std::max<std::size_t>(style.width, 70) - 58;
    const std::string tags = fit_to_width(printable_line(join(problem.tags, ", ")), tags_width);
    return fmt::format("{}{} {}\n", start, fit_to_width(title, 26), style.paint(dim, trimmed(tags)));
}

std::string listed_track_text(ListedTrack track, bool shows_all_tags, const report::Style& style) {
    const TrackEntry& first = track.front().entry;
    std::string text = fmt::format("{} {}\n", style.paint(report::Colour::bold, printable_line(first.track_name)),
                                   style.paint(report::Colour::dim, "(" + first.track_id + ")"));
    for (const ListedProblem& problem : track) text += listed_problem_line(problem, shows_all_tags, style);
    return text;
}

std::string track_overview_line(ListedTrack track) {
    const TrackEntry& first = track.front().entry;
    const auto [easiest, hardest] =
        std::ranges::minmax(track, {}, [](const ListedProblem& problem) { return problem.entry.difficulty; });
    return fmt::format("  {} {} {:>2} of {:<2}  {} to {}\n", fit_to_width(first.track_id, 20),
                       fit_to_width(printable_line(first.track_name), 32),
                       std::ranges::count_if(track, is_listed_as_solved), track.size(), easiest.entry.difficulty,
                       hardest.entry.difficulty);
}

std::string list_marks_legend() {
    return fmt::format("✓ solved, ~ tried. The number is the difficulty, from 1 to {}.", max_difficulty);
}

}  // namespace

std::string problem_list_text(std::span<const ListedProblem> problems, bool shows_all_tags,
                              const report::Style& style) {
    if (problems.empty()) return "No problem matches.\n";
    std::string text;
    for (const ListedTrack track : split_into_tracks(problems))
        text += listed_track_text(track, shows_all_tags, style) + "\n";
    std::string legend = list_marks_legend();
    if (!shows_all_tags && !std::ranges::all_of(problems, is_listed_as_solved))
        legend += "\nTo see the tags of unsolved problems too, add `--tags`.";
    return text + style.paint(report::Colour::dim, legend) + "\n";
}

std::string track_overview_text(std::span<const ListedProblem> problems, const std::string& current_track,
                                const report::Style& style) {
    using enum report::Colour;
    std::string text = style.paint(bold, fmt::format("  {:<53}  {:<7}  {}", "Track", "Solved", "Difficulty")) + "\n";
    std::string current;
    for (const ListedTrack track : split_into_tracks(problems)) {
        text += track_overview_line(track);
        if (track.front().entry.track_id == current_track)
            current = listed_track_text(track, false, style) + style.paint(dim, list_marks_legend()) + "\n\n";
    }
    return fmt::format("{}\n{}You have solved {} of {}. To see more of them, add `--track ID` or `--all`.\n", text,
                       current, std::ranges::count_if(problems, is_listed_as_solved),
                       pluralize(problems.size(), "problem"));
}

}  // namespace xorjudge::practice
