// A contest while it is served: its state, its rules and its queue.
#pragma once

#include "base/rate_limit.hpp"
#include "contest/judging/explanation_job.hpp"
#include "contest/judging/problem_check.hpp"
#include "contest/server/service/explanation_queue.hpp"
#include "contest/server/service/notifier.hpp"
#include "contest/server/service/sample_runs.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// Where the service reads the time. Tests replace these.
struct Clocks {
    std::function<Time()> wall = wall_clock;                 // For the contest's rules and its log.
    std::function<Clock::time_point()> steady = Clock::now;  // For rate limits, which must ignore a clock that is set.
};

// Time limits that the jury has asked for. They take effect when their problems have been loaded with them.
struct FitRequest {
    std::string actor;
    std::vector<TimeLimitFitted> fits;
};

// Runs work that changes nothing in memory, and lets other threads call the service's const functions meanwhile. So
// they do not wait for the disk, or for a decision that takes long.
using BesideReaders = std::function<void(const std::function<void()>& work)>;

// The only writer of a contest. Each command checks the rules, stores its events, and only then changes the state in
// memory, so whatever a user has been told is on disk. The service owns the event store, the state that
// follows from it, the queue, the sample runs, the notifier and the teams' rate limits. It knows nothing of HTTP.
//
// It has no lock of its own. SharedContest lets many threads call the const functions, or one thread call the others.
class ContestService {
public:
    // Replays the folder's log, and queues the submissions that have no result yet.
    ContestService(const fs::path& folder, Clocks clocks, BesideReaders beside_readers);

    const ContestState& state() const { return state_; }
    const EventStore& event_store() const { return event_store_; }
    const Notifier& notifier() const { return notifier_; }
    const SampleRuns& sample_runs() const { return sample_runs_; }
    // The configuration that was last applied, without its accounts.
    const ContestConfig& config() const { return config_; }
    // Null if the contest has no such problem.
    std::shared_ptr<const LoadedProblem> problem(const std::string& id) const;

    // ---- Time

    // The time of the last tick. It stands still, so that all the rules of one request agree about it.
    Time now() const { return now_; }
    // Reads the clock, logs the start, the freeze or the end if its time has come, and checks the database's files.
    void tick();
    // Whether the start, the freeze or the end has come since the last tick.
    bool has_phase_changed() const { return state_.phases_at(read_clock()) != state_.phases_at(now_); }

    // ---- Configuration

    // Logs what has changed in the contest's files. Throws BadInput for a change that comes too late.
    void apply_config(const ContestConfig& config, LoadedProblems problems,
                      const std::vector<ContestLanguage>& languages);
    // For a problem that was prepared again and has the same version.
    void replace_problem(const std::shared_ptr<const LoadedProblem>& loaded) { problems_.at(loaded->info.id) = loaded; }
    // How many requests for a reload are waiting. A reload answers those that were made before it began.
    unsigned reload_requests() const { return reload_requests_; }
    void finish_reload(unsigned requests, const Strings& errors);

    // ---- Checking and fitting the time limits, in service_time_limits.cpp

    // Null until the problem has been checked as it is now loaded.
    const ProblemCheck* check(const std::string& problem) const;
    // The check is dropped if the problem has been loaded again meanwhile.
    void set_check(const std::shared_ptr<const LoadedProblem>& checked, ProblemCheck check);
    // The request is {"time_limits": {ID: MILLISECONDS}}. Each limit must be the one that the check has fitted, or the
    // stated one, to undo a fit. These two throw like the commands below.
    std::vector<TimeLimitFitted> requested_fits(const Json& request) const;
    void request_fit(const Viewer& viewer, const Json& request);
    // The oldest comes first.
    const std::deque<FitRequest>& fit_requests() const { return fit_requests_; }
    // Logs the oldest request, and begins to use its problems, which were loaded with the new limits. If this throws,
    // nothing has changed, and the caller must call fail_fit().
    void finish_fit(const LoadedProblems& fitted);
    void fail_fit(const Strings& errors);

    // ---- Commands, in service_commands.cpp. They throw ContestError, or UsageError if the request is malformed.

    // These two return the new id, or the earlier id if the request only repeats an earlier one.
    std::size_t submit(const Viewer& viewer, SubmissionRequest request);
    std::size_t post_clarification(const Viewer& viewer, const Json& request);
    void start_sample_run(const Viewer& viewer, SubmissionRequest request);
    void start_virtual_contest(const Viewer& viewer);
    // These two are for a student in a course. `number` counts from 1.
    void reveal_hint(const Viewer& viewer, const std::string& problem, std::size_t number);
    void open_editorial(const Viewer& viewer, const std::string& problem);
    // The caller has checked that the viewer is of the staff for the first of these, and of the jury for the others.
    void set_balloon(const Viewer& viewer, const Json& request);
    void run_jury_action(const Viewer& viewer, const std::string& action, const Json& request);
    // Moves the start or unfreezes the scoreboard, under the stricter rules of the CLICS API.
    void patch_contest(const Viewer& viewer, const Json& request);
    void request_reload(const Viewer& viewer);

    // ---- The jury's commands about accounts, in service_accounts.cpp. They throw in the same way.

    // Returns the username. Unless the request gives one, that is the team's id.
    std::string add_team(const Viewer& viewer, const Json& request);
    // Changes the name, the organization, the groups, the seat and the identifiers.
    void edit_team(const Viewer& viewer, const Json& request);
    void remove_team(const Viewer& viewer, const Json& request);
    // Only logs it. AuthStore keeps the passwords.
    void log_password_reset(const Viewer& viewer, const std::string& username);
    void log_password_change(const Viewer& viewer);

    // ---- Signing up, in service_accounts.cpp

    // The request's "mode" is one of sign_up_mode_names. Opening a closed sign-up makes a new key.
    void set_sign_up(const Viewer& viewer, const Json& request);
    // Makes the account, or asks the jury for it. The caller checks the password, and gives it to AuthStore.
    void sign_up(const Json& request, const std::string& address);
    void decide_sign_up(const Viewer& viewer, const Json& request);

    // ---- Printing, in service_printing.cpp

    // Returns the job's id. The caller has checked that the contest allows printing.
    std::size_t request_print(const Viewer& viewer, const File& file);
    // `actor` is empty for the print command.
    void set_print_status(const std::string& actor, const PrintStatusChanged& change);

    // ---- Judging

    using CanJudge = std::function<bool(const QueueEntry&, const std::string& language, const LoadedProblem&)>;
    // Takes the next job that the caller can judge. The caller must later requeue it or report its result.
    std::optional<Job> take_job(const CanJudge& can_judge);
    void requeue(const QueueEntry& entry);
    // A report that comes twice, or from before a rejudging, is dropped. If this throws, the job stays in progress.
    void report_result(const QueueEntry& entry, const JudgeReport& report);
    const std::vector<QueueEntry>& in_progress() const { return queue_.in_progress(); }

    // ---- Explaining failures, in service_explanations.cpp

    const ExplanationQueue& explanation_queue() const { return explanations_; }
    // Nothing unless the submission has a verdict to explain, on a problem that the contest still has.
    std::optional<ExplanationKey> explanation_key(const Submission& submission) const;
    // Why the viewer may neither ask for explanations nor read them now, as a sentence.
    std::optional<std::string> why_no_explanations(const Viewer& viewer) const;
    // The caller has checked that the viewer may read the submission. It throws like the commands above.
    void request_explanation(const Viewer& viewer, std::size_t submission);
    // For the jury. It skips those that have an explanation, or can have none.
    void request_explanations(const std::vector<std::size_t>& submissions);
    using CanExplain = std::function<bool(const std::string& language, const LoadedProblem&)>;
    bool has_waiting_explanation(const CanExplain& can_explain) const;
    // The caller must later finish the job, once.
    std::optional<ExplanationJob> take_explanation(const CanExplain& can_explain);
    // After an internal error the job waits again, twice at most. An outdated result is dropped.
    void finish_explanation(std::size_t submission, const ExplanationResult& result);

    // ---- Notifications. See Notifier.

    void notify_changed() { notifier_.notify_jury(); }
    void set_alert(const std::string& topic, const std::string& text) { notifier_.set_alert(topic, text); }
    std::set<std::string> take_notified_teams() { return notifier_.take_notified_teams(); }

private:
    Time read_clock() const;
    void check_database_file();
    using StoreFunction = std::function<void(const std::vector<LoggedEvent>&)>;
    // Stores the events and applies them. `store` is for an event that has more than itself to store.
    void record(const std::string& actor, const Events& events, const StoreFunction& store = {});
    // Records the events that `decide` returns. It runs beside the readers.
    void decide_and_record(const std::string& actor, const std::function<Events()>& decide);
    void apply(const LoggedEvent& logged);
    void enqueue(const Submission& submission);
    FairQueue::Readiness check_readiness(const QueueEntry& entry, const CanJudge& can_judge) const;
    void require_rate(RateLimit& limit, const Viewer& viewer, const char* plural_noun) const;
    void queue_explanation(const Submission& submission, const std::string& asking_team, bool is_bulk);
    const ExplanationQueue::Entry* next_explanation(const CanExplain& can_explain) const;

    Clocks clocks_;
    BesideReaders beside_readers_;
    Time now_{};
    EventStore event_store_;
    std::optional<std::string> database_error_;  // Why nothing more can be stored.
    bool is_rescued_ = false;
    ContestState state_;
    ContestConfig config_;
    LoadedProblems problems_;
    std::map<std::string, std::pair<std::weak_ptr<const LoadedProblem>, ProblemCheck>> checks_;  // By the problem's id.
    std::deque<FitRequest> fit_requests_;
    unsigned reload_requests_ = 0;
    Clock::time_point reload_requested_at_;
    FairQueue queue_;
    SampleRuns sample_runs_;
    ExplanationQueue explanations_;
    Notifier notifier_;
    RateLimit submission_limit_{1};  // The limits are by team. These two follow contest.yaml.
    RateLimit sample_run_limit_{1};
    RateLimit clarification_limit_{10};
    RateLimit print_limit_{5};
    RateLimit explanation_limit_{3};
    RateLimit password_change_limit_{5};
    RateLimit sign_up_limit_{300};  // By address, which a whole class may share.
};

}  // namespace xorjudge::contest
