// The workers that are present. Those with the same languages and problems are a crew, and share a JetStream consumer,
// so that none is ever sent a job that it cannot judge.
//
// Limit: 1,000 workers.
#pragma once

#include "contest/cluster/protocol.hpp"

namespace xorjudge::contest {

struct Member {
    CheckIn said;
    std::string address;
    std::string crew;
    Duration silence{};
    std::size_t judged = 0;
    std::size_t failed = 0;
};

class Roll {
public:
    // Says whether that is news.
    bool admit(CheckIn check_in, const std::string& address);
    void remove(const std::string& worker) { members_.erase(worker); }
    Member* find(const std::string& worker);
    const std::map<std::string, Member>& members() const { return members_; }

    // Removes those that have now been silent too long, and gives them.
    std::vector<Member> let_pass(Duration time);
    // Renames every crew. NATS numbers a new stream's messages from 1 again, so an acknowledgement that was meant for
    // the old one must find no consumer.
    void rename_crews();

private:
    std::string crew_of(const CheckIn& check_in) const;

    std::map<std::string, Member> members_;
    std::string epoch_;
};

}  // namespace xorjudge::contest
