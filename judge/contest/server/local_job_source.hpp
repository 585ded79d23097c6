// The jobs of the server's own judges, straight from the office, and the upkeep of the server's problems and cache.
#pragma once

#include "contest/judging/job_source.hpp"
#include "contest/server/workers/remote_scheduler.hpp"

namespace xorjudge::contest {

class OwnDocket : public Docket {
public:
    // Unless it `judges`, it gives out nothing, and the panel only does the upkeep. There may be no exchange.
    OwnDocket(Hall& hall, Engine& engine, bool judges, Exchange* exchange);

    std::optional<Job> take(bool has_free_core) override;
    // A job is judged again if its problem has changed meanwhile, or if the judge failed at it fewer than three times.
    void hand_in(const Job& job, const Report& report) override;
    std::size_t await_activity(std::size_t seen, Duration patience) override {
        return hall_.await_activity(seen, patience);
    }
    void maintain() override;

private:
    void examine();
    bool takes(const std::string& language) const;
    void check_compilers();
    bool needs_repair();
    void repair_cache();
    void forget_lost_problems();

    Hall& hall_;
    Engine& engine_;
    bool judges_;
    Exchange* exchange_;

    // These belong to the thread that calls maintain().
    Clock::time_point checks_compilers_at_;
    Clock::time_point repairs_at_;  // while a problem is lost

    std::mutex mutex_;                // taken before the hall's
    std::optional<Machine> machine_;  // only where there are workers to compare it with
    std::map<Ticket, int> faults_;
    bool is_cache_suspect_ = false;  // no job is taken until it has been checked
    ProblemSet lost_;                // their files are gone, so their submissions wait
};

}  // namespace xorjudge::contest
