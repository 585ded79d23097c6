// The live contest: its log on disk, what follows from that in memory, and the queue. Nothing changes in memory before
// it is on disk. One thread at a time may change it, which Hall sees to.
//
// Limits for a team: contest.yaml's submissions_per_minute, as many tries on the samples, 10 questions a minute, and as
// many submissions waiting on one problem as it may send in two minutes.
#pragma once

#include "contest/model/commands.hpp"
#include "contest/clics/feed.hpp"
#include "contest/storage/event_store.hpp"
#include "base/rate_limit.hpp"
#include "contest/judging/job.hpp"

namespace xorjudge::contest {

// A team's latest run on the samples. It is not stored.
struct Try {
    Draft draft;
    std::optional<Report> report;
    int number = 0;
};

Json language_list(const std::vector<Tongue>& languages);

class Office {
public:
    explicit Office(const fs::path& folder);

    const History& history() const { return history_; }
    const Feed& feed() const { return feed_; }
    const fs::path& folder() const { return ledger_.folder(); }
    Ledger& ledger() { return ledger_; }
    const std::optional<Sheet>& recorded() const { return recorded_; }
    std::shared_ptr<const SetProblem> problem(const std::string& id) const;
    const Try* try_of(const std::string& team) const;
    // Tickets that a judge has taken.
    const std::vector<Ticket>& under_way() const { return under_way_; }

    // It stands still until the next tick(), which also logs the start, the freeze and the end as they pass, and
    // notices if the database has been deleted.
    Time now() const { return now_; }
    void tick();

    void adopt(const Setup& setup, ProblemSet problems, const std::vector<Tongue>& languages);
    // For a problem that was prepared again, with the same edition.
    void replace_problem(const std::shared_ptr<const SetProblem>& set);
    void record(const std::string& actor, std::vector<Entry> entries);
    // These two return the id, which for a repeat is the earlier one's.
    std::size_t submit(const Viewer& viewer, Draft draft);
    std::size_t write(const Viewer& viewer, const Json& clarification);
    void try_samples(const Viewer& viewer, Draft draft);

    // Whether a judge can take the ticket, which is in that language for that problem.
    using Ability = std::function<bool(const Ticket&, const std::string& language, const SetProblem&)>;
    std::optional<Job> take_job(const Ability& can_judge);
    void give_back(const Ticket& ticket);
    // A report that comes twice, or from before a rejudging, is dropped. If this throws, the job is still under way.
    void finish(const Ticket& ticket, const Report& report);

    // What only the jury is told: a failed reload, a full disk. Empty text clears it.
    void set_alert(const std::string& topic, const std::string& text);
    const std::map<std::string, std::string>& alerts() const { return alerts_; }

    // Counts that rise when a page has something new to show. None depends on what its viewer may not know.
    std::size_t notices() const { return notices_; }
    std::size_t news_for(const Viewer& viewer) const;
    std::size_t activity() const { return activity_; }
    // For news from elsewhere that the jury or the judges should hear.
    void stir() { ++activity_; }
    // The teams with news since the last call.
    std::set<std::string> take_touched() { return std::exchange(touched_, {}); }

private:
    void watch_database();
    void require_submission_rate(const std::string& team);
    void store(const std::function<void()>& write);
    void apply(const Entry& entry);
    void touch(const std::string& team);
    void enqueue(const Submission& submission);
    FairQueue::Readiness readiness_of(const Ticket& ticket, const Ability& can_judge) const;
    bool awaits_try(const Ticket& ticket) const;

    Ledger ledger_;
    std::optional<std::string> database_loss_;  // why nothing more can be stored
    bool is_rescued_ = false;
    History history_;
    Feed feed_;
    Time now_{};
    ProblemSet problems_;
    std::optional<Sheet> recorded_;
    FairQueue queue_;
    std::vector<Ticket> under_way_;
    std::map<std::string, Try> tries_;
    int tries_made_ = 0;
    unsigned submissions_per_minute_ = 1;
    RateLimit submitting_{1};
    RateLimit asking_{10};
    std::map<std::string, std::string> alerts_;
    std::size_t notices_ = 0;
    std::size_t activity_ = 0;
    std::map<std::string, std::size_t> news_;
    std::set<std::string> touched_;
};

}  // namespace xorjudge::contest
