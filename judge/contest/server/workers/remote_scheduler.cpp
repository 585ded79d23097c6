#include "contest/server/workers/remote_scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/secrets.hpp"
#include "engine/scheduling/core_policy.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t most_failures = 3;
// By then JetStream should have delivered it twice, so it is taken to be lost.
constexpr Duration longest_unclaimed = redelivery_time + std::chrono::seconds(2);
// For this long a job is kept for a worker with a free core, if there is one.
constexpr Duration longest_reserved = std::chrono::milliseconds(500);

}  // namespace

Briefing Exchange::check_in(CheckIn check_in, const std::string& address) {
    const std::lock_guard lock(mutex_);
    const std::string worker = check_in.worker;
    if (roll_.admit(std::move(check_in), address)) hall_.visit()->stir();
    const auto office = hall_.look();
    const History& history = office->history();
    Briefing briefing{.contest = history.rules.name, .stream = stream_, .consumer = roll_.find(worker)->crew};
    for (const Tongue& language : history.languages) briefing.languages.push_back(language.id);
    for (const Task& task : history.tasks) briefing.problems[task.id] = office->problem(task.id)->parcel.manifest;
    return briefing;
}

void Exchange::check_out(const std::string& worker) {
    const std::lock_guard lock(mutex_);
    const auto office = hall_.visit();
    withdraw_if(*office, [&](const Posting& one) { return one.holder == worker; });
    roll_.remove(worker);
    office->stir();
}

Claim Exchange::claim(const std::string& worker, const Notice& notice) {
    const std::lock_guard lock(mutex_);
    const auto place = postings_.find(notice.job);
    if (place == postings_.end() || place->second.notice != notice) return Claim::over;
    Posting& posting = place->second;
    if (roll_.find(worker) == nullptr ||
        !may_try(worker, posting.job.ticket, posting.job.source.language, notice.problem) ||
        (!posting.holder.empty() && posting.holder != worker))
        return Claim::later;
    if (posting.holder.empty() && since(posting.unheld_since) < longest_reserved &&
        has_freer_colleague(*roll_.find(worker)))
        return Claim::later;
    posting.holder = worker;
    posting.claimed_at = wall_clock();
    return Claim::granted;
}

std::optional<Content> Exchange::blob(const Digest& name) {
    const std::lock_guard lock(mutex_);
    for (const auto& [job, posting] : postings_) {
        if (posting.notice.source == name) return posting.source;
    }
    const auto office = hall_.look();
    for (const Task& task : office->history().tasks) {
        const auto& blobs = office->problem(task.id)->parcel.blobs;
        if (const auto found = blobs.find(name); found != blobs.end()) return found->second;
    }
    return std::nullopt;
}

void Exchange::finish(Office& office, Place place, const Report& report) {
    office.finish(place->second.job.ticket, report);
    failures_.erase(place->second.job.ticket);
    postings_.erase(place);
}

void Exchange::hand_in(const std::string& worker, const std::string& job, Report report) {
    const std::lock_guard lock(mutex_);
    const auto place = postings_.find(job);
    if (place == postings_.end()) return;
    const Posting& posting = place->second;
    report.result.round = posting.job.ticket.round;
    report.result.began = posting.claimed_at != Time() ? posting.claimed_at : wall_clock();
    report.result.edition = posting.job.problem->task.edition();
    report.result.layout = posting.job.problem->task.layout;
    Member* member = roll_.find(worker);
    if (member != nullptr) report.details["worker"] = member->said.machine.name;
    finish(*hall_.visit(), place, report);
    if (member != nullptr) ++member->judged;
}

void Exchange::give_back(const std::string& worker, const std::string& job, const std::string& fault) {
    const std::lock_guard lock(mutex_);
    const auto place = postings_.find(job);
    if (place == postings_.end()) return;
    const auto office = hall_.visit();
    if (Member* member = roll_.find(worker); member != nullptr && !fault.empty()) {
        ++member->failed;
        failures_[place->second.job.ticket].emplace(worker, member->said.machine.name + ": " + clipped(fault, 2000));
        if (is_hopeless(place->second.job.ticket)) return give_up(*office, place);
    }
    withdraw_if(*office, [&](const Posting& one) { return one.notice.job == job; });
}

// One that has failed at it tries again only if nobody else can.
bool Exchange::may_try(const std::string& worker, const Ticket& ticket, const std::string& language,
                       const Digest& manifest) const {
    const auto failed = failures_.find(ticket);
    if (failed == failures_.end() || !failed->second.contains(worker)) return true;
    const auto is_better = [&](const auto& other) {
        const CheckIn& said = other.second.said;
        return said.stage == Stage::ready && said.can_judge(language, manifest) &&
               !failed->second.contains(said.worker);
    };
    return !(own_ && own_->languages.contains(language)) && std::ranges::none_of(roll_.members(), is_better);
}

bool Exchange::is_hopeless(const Ticket& ticket) const {
    return failures_.contains(ticket) && failures_.at(ticket).size() >= most_failures;
}

void Exchange::give_up(Office& office, Place place) {
    const auto& failures = failures_.at(place->second.job.ticket);
    std::string why = fmt::format("workers failed at it {} times", failures.size());
    for (const auto& [worker, fault] : failures) why.append("\n").append(fault);
    finish(office, place, failure_of(place->second.job, why, wall_clock()));
}

void Exchange::withdraw_if(Office& office, const std::function<bool(const Posting&)>& is_unwanted) {
    std::erase_if(postings_, [&](const auto& one) {
        if (!is_unwanted(one.second)) return false;
        office.give_back(one.second.job.ticket);
        return true;
    });
}

void Exchange::note_death(const Member& member) {
    for (auto& [job, posting] : postings_) {
        if (posting.holder != member.said.worker) continue;
        failures_[posting.job.ticket].emplace(posting.holder,
                                              member.said.machine.name + ": it fell silent while judging this");
        posting.holder.clear();
        posting.unheld_since = Clock::now();
    }
}

void Exchange::tidy(Office& office) {
    // Time in which the server itself stood still is no silence of theirs.
    const Duration passed = std::min(since(std::exchange(tidied_at_, Clock::now())), check_in_interval);
    for (const Member& dead : roll_.let_pass(passed)) {
        note_death(dead);
        office.stir();
    }
    for (auto next = postings_.begin(); next != postings_.end();) {
        const auto place = next++;
        try {
            if (is_hopeless(place->second.job.ticket)) give_up(office, place);
        } catch (const Fault&) {
            break;  // the jury has its alert of the full disk, and this is tried again
        }
    }
    withdraw_if(office, [&](const Posting& one) {
        const auto current = office.problem(one.job.problem->task.id);
        return !current || current->parcel.manifest != one.notice.problem ||
               (one.holder.empty() && since(one.unheld_since) > longest_unclaimed);
    });
    if (since(alerted_at_) < check_in_interval / 2) return;
    alerted_at_ = Clock::now();
    office.set_alert("workers", join(warnings_on(office, overview_now()), "\n"));
}

std::map<std::string, long> Exchange::jobs_by_holder() const {
    std::map<std::string, long> held;
    for (const auto& [job, posting] : postings_) ++held[posting.holder];
    return held;
}

std::map<std::string, Exchange::Room> Exchange::room_by_crew() const {
    std::map<std::string, Room> rooms;
    std::map<std::string, long> held = jobs_by_holder();
    for (const auto& [worker, one] : roll_.members()) {
        const unsigned cores = one.said.machine.judges;
        if (one.said.stage != Stage::ready || std::cmp_greater_equal(held[worker], most_jobs_in_hand(cores))) continue;
        rooms[one.crew].on_free_cores += std::max(cores - held[worker], 0L);
        rooms[one.crew].in_all += std::max(cores - held[worker], 1L);
    }
    for (const auto& [job, posting] : postings_) {
        if (!posting.holder.empty()) continue;
        --rooms[posting.crew].on_free_cores;
        --rooms[posting.crew].in_all;
    }
    return rooms;
}

bool Exchange::has_freer_colleague(const Member& member) const {
    std::map<std::string, long> held = jobs_by_holder();
    const auto has_free_core = [&](const Member& one) { return held[one.said.worker] < one.said.machine.judges; };
    return !has_free_core(member) && std::ranges::any_of(roll_.members(), [&](const auto& named) {
        const Member& other = named.second;
        return other.crew == member.crew && other.said.stage == Stage::ready && has_free_core(other);
    });
}

Exchange::Round Exchange::plan() {
    const std::lock_guard lock(mutex_);
    const auto office = hall_.visit();
    tidy(*office);
    std::map<std::string, Room> rooms = room_by_crew();
    withdraw_if(*office, [&](const Posting& one) {
        const bool is_surplus = one.holder.empty() && rooms[one.crew].in_all < 0;
        rooms[one.crew].in_all += is_surplus ? 1 : 0;
        return is_surplus;
    });
    std::map<std::string, std::vector<const CheckIn*>> crews;
    Round round;
    for (const auto& [worker, one] : roll_.members()) {
        round.crews.insert(one.crew);
        if (one.said.stage == Stage::ready) crews[one.crew].push_back(&one.said);
    }
    for (const auto& [crew, ready] : crews) {
        Room& room = rooms[crew];
        const auto can_judge = [&, &ready = ready](const Ticket& ticket, const std::string& language,
                                                   const SetProblem& set) {
            if (hall_.waits_for_reload(ticket)) return false;
            if (room.on_free_cores <= 0 && !suits_busy_machine(ticket, office->under_way(), true)) return false;
            return ready.front()->can_judge(language, set.parcel.manifest) &&
                   std::ranges::any_of(ready, [&](const CheckIn* one) {
                       return may_try(one->worker, ticket, language, set.parcel.manifest);
                   });
        };
        for (; room.in_all > 0; --room.in_all, --room.on_free_cores) {
            std::optional<Job> job = office->take_job(can_judge);
            if (!job) break;
            const Content source = packed(job->source);
            const Notice notice{random_token().substr(0, 32), job->ticket.submission, job->problem->parcel.manifest,
                                digest_of(source)};
            postings_.emplace(notice.job, Posting{std::move(*job), notice, source, crew});
            round.notices.emplace_back(crew, notice);
        }
    }
    return round;
}

void Exchange::do_without_stream(const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    const auto office = hall_.visit();
    has_stream_ = trouble.empty();
    if (has_stream_) roll_.rename_crews();
    office->set_alert("nats", has_stream_ ? "" : printable("Workers get no jobs for now: " + trouble + "."));
    tidy(*office);
    withdraw_if(*office, [](const Posting& one) { return one.holder.empty(); });
}

void Exchange::set_own(Machine machine) {
    const std::lock_guard lock(mutex_);
    own_ = std::move(machine);
}

Overview Exchange::overview() {
    const std::lock_guard lock(mutex_);
    return overview_now();
}

Overview Exchange::overview_now() const {
    std::map<std::string, std::vector<std::size_t>> held;
    for (const auto& [job, posting] : postings_) held[posting.holder].push_back(posting.notice.submission);
    Overview overview{has_stream_, own_};
    for (const auto& [worker, one] : roll_.members()) overview.workers.push_back({one, held[worker]});
    std::ranges::stable_sort(overview.workers, {}, [](const auto& one) { return one.member.said.machine.name; });
    return overview;
}

}  // namespace xorjudge::contest
