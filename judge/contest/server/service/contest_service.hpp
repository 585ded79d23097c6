// The live contest: its log on disk, what follows from that in memory, and the queue. Nothing changes in memory before
// it is on disk. One thread at a time may change it, which Hall sees to.
//
// Limits for a team: contest.yaml's submissions_per_minute, as many tries on the samples, 10 questions a minute, and as
// many submissions waiting on one problem as it may send in two minutes.
#pragma once

#include "base/rate_limit.hpp"
#include "contest/clics/feed.hpp"
#include "contest/judging/job.hpp"
#include "contest/model/commands.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// A team's latest run on the samples. It is not stored.
struct SampleRun {
    SubmissionRequest request;
    std::optional<JudgeReport> report;
    int number = 0;
};

Json languages_to_json(const std::vector<ContestLanguage>& languages);

class ContestService {
public:
    explicit ContestService(const fs::path& folder);

    const ContestState& state() const { return state_; }
    const Feed& feed() const { return feed_; }
    const fs::path& folder() const { return event_store_.folder(); }
    EventStore& event_store() { return event_store_; }
    const std::optional<ScoreboardInput>& recorded_contest() const { return recorded_contest_; }
    std::shared_ptr<const LoadedProblem> problem(const std::string& id) const;
    const SampleRun* latest_sample_run(const std::string& team) const;
    // Tickets that a judge has taken.
    const std::vector<QueueEntry>& in_progress() const { return in_progress_; }

    // It stands still until the next tick(), which also logs the start, the freeze and the end as they pass, and
    // notices if the database has been deleted.
    Time now() const { return now_; }
    void tick();

    void apply_config(const ContestConfig& config, LoadedProblems problems,
                      const std::vector<ContestLanguage>& languages);
    // For a problem that was prepared again, with the same edition.
    void replace_problem(const std::shared_ptr<const LoadedProblem>& set);
    void record(const std::string& actor, const Events& events);
    // These two return the id, which for a repeat is the earlier one's.
    std::size_t submit(const Viewer& viewer, SubmissionRequest request);
    std::size_t post_clarification(const Viewer& viewer, const Json& clarification);
    void start_sample_run(const Viewer& viewer, SubmissionRequest request);

    // Whether a judge can take the ticket, which is in that language for that problem.
    using CanJudge = std::function<bool(const QueueEntry&, const std::string& language, const LoadedProblem&)>;
    std::optional<Job> take_job(const CanJudge& can_judge);
    void requeue(const QueueEntry& queue_entry);
    // A report that comes twice, or from before a rejudging, is dropped. If this throws, the job is still under way.
    void report_result(const QueueEntry& queue_entry, const JudgeReport& report);

    // What only the jury is told: a failed reload, a full disk. Empty text clears it.
    void set_alert(const std::string& topic, const std::string& text);
    const std::map<std::string, std::string>& alerts() const { return alerts_; }

    // Counts that rise when a page has something new to show. None depends on what its viewer may not know.
    std::size_t public_version() const { return public_version_; }
    std::size_t version_for(const Viewer& viewer) const;
    std::size_t version() const { return version_; }
    // For news from elsewhere that the jury or the judges should hear.
    void notify_changed() { ++version_; }
    // The teams with news since the last call.
    std::set<std::string> take_notified_teams() { return std::exchange(notified_teams_, {}); }

private:
    void check_database_file();
    void require_submission_rate(const std::string& team);
    void write_to_store(const std::function<void()>& post_clarification);
    void apply(const LoggedEvent& logged);
    void notify_team(const std::string& team);
    void enqueue(const Submission& submission);
    FairQueue::Readiness check_readiness(const QueueEntry& queue_entry, const CanJudge& can_judge) const;
    bool awaits_sample_run(const QueueEntry& queue_entry) const;

    EventStore event_store_;
    std::optional<std::string> database_error_;  // why nothing more can be stored
    bool is_rescued_ = false;
    ContestState state_;
    Feed feed_;
    Time now_{};
    LoadedProblems problems_;
    std::optional<ScoreboardInput> recorded_contest_;
    FairQueue queue_;
    std::vector<QueueEntry> in_progress_;
    std::map<std::string, SampleRun> sample_runs_;
    int sample_run_count_ = 0;
    unsigned submissions_per_minute_ = 1;
    RateLimit submission_limit_{1};
    RateLimit clarification_limit_{10};
    std::map<std::string, std::string> alerts_;
    std::size_t public_version_ = 0;
    std::size_t version_ = 0;
    std::map<std::string, std::size_t> team_versions_;
    std::set<std::string> notified_teams_;
};

}  // namespace xorjudge::contest
