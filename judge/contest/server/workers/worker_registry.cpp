#include "contest/server/workers/worker_registry.hpp"

#include "base/secrets.hpp"

namespace xorjudge::contest {

std::string Roll::crew_of(const CheckIn& check_in) const {
    Json abilities{epoch_, check_in.problems};
    for (const auto& [id, compiler] : check_in.machine.languages) abilities.push_back(id);
    return "crew-" + digest_of(dumped(abilities)).substr(0, 16);
}

bool Roll::admit(CheckIn check_in, const std::string& address) {
    if (members_.size() >= 1000 && !members_.contains(check_in.worker))
        throw Refusal(403, "a contest may have at most 1,000 workers");
    Member& one = members_[check_in.worker];
    one.silence = {};
    one.address = address;
    if (one.said == check_in) return false;
    one.crew = crew_of(check_in);
    one.said = std::move(check_in);
    return true;
}

Member* Roll::find(const std::string& worker) {
    const auto found = members_.find(worker);
    return found != members_.end() ? &found->second : nullptr;
}

std::vector<Member> Roll::let_pass(Duration time) {
    std::vector<Member> gone;
    for (auto& [worker, one] : members_) {
        one.silence += time;
        if (one.silence > longest_silence) gone.push_back(one);
    }
    for (const Member& one : gone) remove(one.said.worker);
    return gone;
}

void Roll::rename_crews() {
    epoch_ = random_token();
    for (auto& [worker, one] : members_) one.crew = crew_of(one.said);
}

}  // namespace xorjudge::contest
