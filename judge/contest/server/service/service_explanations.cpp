// Who may ask why a submission fails, and how those requests reach the machines that explain them. An explanation is
// no event: it changes no result, and it can be found again.
#include <algorithm>

#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_unfinished_explanations = 2;  // For each team.
constexpr int max_explanation_attempts = 3;
constexpr std::size_t max_known_inputs = 50;

bool has_team_in_extra_time(const ContestState& state, Time now) {
    return std::ranges::any_of(state.teams, [&](const auto& named) {
        const Team& team = named.second;
        return !team.virtual_start && !team.is_disqualified && now < state.end_for(team);
    });
}

// A counterexample stays right when only the time limit changes.
std::string counterexample_version(const LoadedProblem& problem) {
    return problem.info.data_digest + "/" + problem.explanation_digest;
}

}  // namespace

std::optional<ExplanationKey> ContestService::explanation_key(const Submission& submission) const {
    const auto loaded = problem(submission.problem);
    if (!loaded || !submission.result || !is_explainable(submission.result->verdict)) return std::nullopt;
    return ExplanationKey{.submission = submission.id,
                          .round = submission.result->round,
                          .version = loaded->version(submission.language) + "/" + loaded->explanation_digest};
}

std::optional<std::string> ContestService::why_no_explanations(const Viewer& viewer) const {
    if (viewer.is_jury()) return std::nullopt;
    if (!config_.offers_explanations) return "explanations are turned off";
    if (state_.rules.is_course()) return std::nullopt;
    if (is_in_virtual_contest(state_, viewer, now_)) return "explanations are offered after your virtual contest";
    if (!state_.phases_at(now_).ended || has_team_in_extra_time(state_, now_))
        return "explanations are offered once the contest has ended for every team";
    return std::nullopt;
}

void ContestService::queue_explanation(const Submission& submission, const std::string& asking_team, bool is_bulk) {
    explanations_.add({.key = explanation_key(submission).value(),
                       .problem = submission.problem,
                       .language = submission.language,
                       .asking_team = asking_team,
                       .is_bulk = is_bulk});
}

void ContestService::request_explanation(const Viewer& viewer, std::size_t id) {
    const Submission& submission = state_.submission(id);
    if (const auto reason = why_no_explanations(viewer)) throw ContestError(ErrorKind::forbidden, *reason);
    const auto key = explanation_key(submission);
    refuse_unless(key.has_value(), ErrorKind::invalid, "this submission has no failure to explain");
    refuse_unless(can_be_explained(problems_.at(submission.problem)->prepared.problem), ErrorKind::invalid,
                  "the judge can explain failures only on problems with one input and one output");
    const ExplanationQueue::Entry* queued = explanations_.find(id);
    if ((queued != nullptr && !queued->is_bulk) || event_store_.read_explanation(*key)) return;
    if (!viewer.is_jury()) {
        forbid_unless(!state_.teams.at(viewer.team).is_disqualified, "this team is disqualified");
        refuse_unless(explanations_.count_asked_by(viewer.team) < max_unfinished_explanations, ErrorKind::rate_limited,
                      "two of your explanations are not finished yet; wait for those");
        refuse_unless(explanation_limit_.try_acquire(viewer.team, clocks_.steady()), ErrorKind::rate_limited,
                      "you may ask for three explanations a minute; wait a moment");
    }
    if (queued != nullptr) {
        explanations_.promote(id, viewer.team);
    } else {
        queue_explanation(submission, viewer.team, false);
    }
    notifier_.notify_team(submission.team);
}

void ContestService::request_explanations(const std::vector<std::size_t>& submissions) {
    for (const std::size_t id : submissions) {
        const Submission& submission = state_.submission(id);
        const auto key = explanation_key(submission);
        if (!key || !can_be_explained(problems_.at(submission.problem)->prepared.problem)) continue;
        if (explanations_.find(id) == nullptr && !event_store_.read_explanation(*key))
            queue_explanation(submission, {}, true);
    }
    notify_changed();
}

// An entry whose problem has been removed is taken too, so that it is dropped.
const ExplanationQueue::Entry* ContestService::next_explanation(const CanExplain& can_explain) const {
    return explanations_.next([&](const ExplanationQueue::Entry& entry) {
        const auto loaded = problem(entry.problem);
        return !loaded || can_explain(entry.language, *loaded);
    });
}

bool ContestService::has_waiting_explanation(const CanExplain& can_explain) const {
    return next_explanation(can_explain) != nullptr;
}

std::optional<ExplanationJob> ContestService::take_explanation(const CanExplain& can_explain) {
    while (const ExplanationQueue::Entry* entry = next_explanation(can_explain)) {
        const Submission& submission = state_.submission(entry->key.submission);
        if (explanation_key(submission) != entry->key) {
            explanations_.remove(submission.id);
            notifier_.notify_team(submission.team);
            continue;
        }
        const auto loaded = problems_.at(submission.problem);
        const Files files = event_store_.read_sources(submission.id);
        const Source source{files.empty() ? "" : files.front().name, files, submission.language,
                            submission.entry_point};
        ExplanationJob job{.submission = submission.id,
                           .problem = loaded,
                           .package = loaded->explanation_package,
                           .request = {.source = source, .verdict = submission.result.value().verdict}};
        for (const StoredCounterexample& known :
             event_store_.read_counterexamples(submission.problem, counterexample_version(*loaded), max_known_inputs))
            job.request.known_inputs.push_back({known.input, known.settings_from});
        explanations_.start(submission.id);
        return job;
    }
    return std::nullopt;
}

void ContestService::finish_explanation(std::size_t id, const ExplanationResult& result) {
    const ExplanationQueue::Entry* entry = explanations_.find(id);
    XORJUDGE_ASSERT(entry != nullptr && entry->is_running);
    const Submission& submission = state_.submission(id);
    const ExplanationKey key = entry->key;
    if (explanation_key(submission) != key) {
        explanations_.remove(id);
    } else if (result.is_internal_error && entry->failures + 1 < max_explanation_attempts) {
        explanations_.put_back_after_failure(id);
    } else if (!result.report) {
        explanations_.fail(id, result.error);
    } else {
        const ExplanationReport& report = *result.report;
        std::optional<StoredCounterexample> counterexample;
        // An input on which a slow program was merely timed out shows no mistake that others would share.
        if (!report.settings_from.empty() && report.timings.empty()) {
            counterexample = {.problem = submission.problem,
                              .version = counterexample_version(*problems_.at(submission.problem)),
                              .input = report.input,
                              .settings_from = report.settings_from};
        }
        try {
            beside_readers_([&] { event_store_.store_explanation(key, to_json(report), counterexample); });
            explanations_.remove(id);
        } catch (const InternalError& error) {
            explanations_.fail(id, printable(error.what()));
        }
    }
    notifier_.notify_team(submission.team);
}

}  // namespace xorjudge::contest
