#include "cli/contest_programs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "classroom/programs/file_outline.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/judging/loaded_problem.hpp"
#include "contest/storage/event_store.hpp"
#include "similarity/programs/class_programs.hpp"
#include "similarity/programs/source_files.hpp"

namespace xorjudge::cli {
namespace {

// A greater value is a better submission. One that was sent for practice is worse than any that counts.
std::tuple<bool, double, bool> submission_merit(const contest::ContestState& state,
                                                const contest::Submission& submission) {
    const bool counts = !state.is_practice(submission);
    if (!submission.result) return {counts, 0, false};
    return {counts, submission.result->score, submission.result->verdict == Verdict::AC};
}

std::vector<const contest::Submission*> choose_submissions(const contest::ContestState& state,
                                                           const contest::Team& team, const std::string& problem) {
    const contest::Submission* best = nullptr;
    const contest::Submission* last = nullptr;
    for (const std::size_t id : team.submissions) {
        const contest::Submission& submission = state.submission(id);
        if (submission.problem != problem || submission.is_ignored) continue;
        if (best == nullptr || submission_merit(state, submission) > submission_merit(state, *best)) best = &submission;
        last = &submission;
    }
    if (best == nullptr) return {};
    if (best == last) return {best};
    return {best, last};
}

similarity::Program read_submitted_program(const contest::Submission& submission, const contest::ContestState& state,
                                           const contest::EventStore& store) {
    similarity::Program program{.origin = fmt::format("submission {}", submission.id),
                                .files = store.read_sources(submission.id)};
    if (submission.result) program.origin += fmt::format(", {}", to_string(submission.result->verdict));
    if (state.is_practice(submission)) program.origin += ", for practice";
    // A team chooses the language in the form, so the name of its only file may say nothing, or the wrong thing.
    const auto language = std::ranges::find(state.languages, submission.language, &contest::ContestLanguage::id);
    if (program.files.size() == 1 && language != state.languages.end() && !language->extensions.empty()) {
        std::string& name = program.files.front().name;
        const auto is_ending = [&](const std::string& extension) { return name.ends_with("." + extension); };
        if (std::ranges::none_of(language->extensions, is_ending)) name += "." + language->extensions.front();
    }
    std::ranges::stable_partition(program.files,
                                  [](const File& file) { return classroom::is_included_file(file.name); });
    return program;
}

// A contest's log is enough to compare its programs, so a package that is gone only causes a note.
Files read_contest_starter_files(const fs::path& folder, const contest::ContestProblem& listed,
                                 const engine::EngineSettings& settings, Strings& notes) try {
    const contest::ProblemConfig entry{.problem = listed, .position = {folder / "problems.yaml"}};
    const fs::path package = contest::find_package(entry, folder, settings);
    return similarity::problem_starter_files(contest::read_listed_package(entry, package, settings));
} catch (const BadInput&) {
    notes.push_back(fmt::format("The package of {} cannot be read, so name its templates with --starter.", listed.id));
    return {};
}

}  // namespace

similarity::ProgramCollection read_contest_programs(const fs::path& folder, const Strings& problem_names,
                                                    const engine::EngineSettings& settings) {
    if (!contest::has_database(folder))
        throw UsageError(fmt::format("the contest in '{}' has no submissions yet", folder.string()));
    const contest::ContestState state = contest::read_snapshot(folder, false).state;
    Strings known_ids;
    for (const contest::ContestProblem& listed : state.problems) known_ids.push_back(listed.id);
    Strings problem_ids;
    for (const std::string& name : problem_names) {
        const auto labelled = std::ranges::find(state.problems, name, &contest::ContestProblem::label);
        if (!is_one_of(name, known_ids) && labelled == state.problems.end())
            throw UsageError(fmt::format("the contest has no problem '{}'; {}", name, did_you_mean(name, known_ids)));
        problem_ids.push_back(is_one_of(name, known_ids) ? name : labelled->id);
    }
    similarity::ProgramCollection collection;
    for (const auto& [id, team] : state.teams)
        collection.authors.push_back({.id = id, .name = team.name == id ? id : fmt::format("{} ({})", team.name, id)});
    const contest::EventStore store(folder);
    for (const contest::ContestProblem& listed : state.problems) {
        if (listed.is_output_only || (!problem_ids.empty() && !is_one_of(listed.id, problem_ids))) continue;
        similarity::ProblemPrograms problem{.name = listed.id};
        for (std::size_t author = 0; author < collection.authors.size(); ++author) {
            const contest::Team& team = state.teams.at(collection.authors[author].id);
            for (const contest::Submission* submission : choose_submissions(state, team, listed.id)) {
                similarity::Program program = read_submitted_program(*submission, state, store);
                program.author = author;
                if (const std::string reason = similarity::why_not_comparable(program.files); !reason.empty()) {
                    collection.skipped.push_back({program.origin, reason});
                } else {
                    problem.programs.push_back(std::move(program));
                }
            }
        }
        if (problem.programs.empty()) continue;
        problem.starter_files = read_contest_starter_files(folder, listed, settings, collection.notes);
        collection.problems.push_back(std::move(problem));
    }
    return collection;
}

}  // namespace xorjudge::cli
