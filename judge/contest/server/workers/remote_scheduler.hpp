// The server's side of contest/cluster/protocol.hpp: which jobs are out, and with whom. It takes from the office's queue only as many
// as workers can start soon, so the order of judging stays the queue's. It stores nothing: what was out when the
// server ended is still pending in the log.
//
// Safe to use from many threads, none of which may be visiting the hall.
#pragma once

#include "contest/server/service/shared_contest.hpp"
#include "contest/server/workers/cluster_status.hpp"

namespace xorjudge::contest {

class Exchange {
public:
    Exchange(Hall& hall, std::string stream) : hall_(hall), stream_(std::move(stream)) {}
    const std::string& stream() const { return stream_; }

    // For workers.
    Briefing check_in(CheckIn check_in, const std::string& address);
    void check_out(const std::string& worker);
    Claim claim(const std::string& worker, const Notice& notice);
    std::optional<Content> blob(const Digest& name);
    // Once either of these has returned, the job is over. With no `fault`, the worker is not to blame.
    void hand_in(const std::string& worker, const std::string& job, Report report);
    void give_back(const std::string& worker, const std::string& job, const std::string& fault);

    // For the courier, which calls one or the other several times a second.
    struct Round {
        std::set<std::string> crews;
        std::vector<std::pair<std::string, Notice>> notices;  // each for a crew
    };
    Round plan();
    // The stream is lost, with all that was in it. An empty `trouble` means that there is a new one.
    void do_without_stream(const std::string& trouble);

    // The server itself, if it judges too.
    void set_own(Machine machine);

    Overview overview();

private:
    struct Posting {
        Job job;
        Notice notice;
        Content source;
        std::string crew;
        std::string holder;  // empty until it is claimed
        Time claimed_at{};
        Clock::time_point unheld_since = Clock::now();
    };
    // How many more jobs a crew can be sent.
    struct Room {
        long on_free_cores = 0;
        long in_all = 0;  // with one for each worker whose cores are busy
    };
    using Place = std::map<std::string, Posting>::iterator;

    void tidy(Office& office);
    void note_death(const Member& member);
    void withdraw_if(Office& office, const std::function<bool(const Posting&)>& is_unwanted);
    std::map<std::string, long> jobs_by_holder() const;
    std::map<std::string, Room> room_by_crew() const;
    bool has_freer_colleague(const Member& member) const;
    bool may_try(const std::string& worker, const Ticket& ticket, const std::string& language,
                 const Digest& manifest) const;
    bool is_hopeless(const Ticket& ticket) const;
    void finish(Office& office, Place place, const Report& report);
    void give_up(Office& office, Place place);
    Overview overview_now() const;

    Hall& hall_;
    std::string stream_;
    std::mutex mutex_;
    Roll roll_;
    std::optional<Machine> own_;
    std::map<std::string, Posting> postings_;                             // by job
    std::map<Ticket, std::multimap<std::string, std::string>> failures_;  // what went wrong, by worker
    bool has_stream_ = false;
    Clock::time_point tidied_at_ = Clock::now();
    Clock::time_point alerted_at_;
};

}  // namespace xorjudge::contest
