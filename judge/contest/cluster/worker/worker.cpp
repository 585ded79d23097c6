#include "contest/cluster/worker/worker.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr Duration short_pause = 250ms;

}  // namespace

Worker::Worker(Engine& engine, const Invitation& invitation, const std::string& name, Events events)
    : engine_(engine),
      nats_address_(invitation.nats),
      events_(std::move(events)),
      line_(invitation),
      machine_(measure_machine(engine, name)) {
    // A file that has worked here before has the right addresses, so whatever does not answer is waited for.
    Recipe greeting("greeting", "reach the contest's server");
    greeting.with("the addresses", digest_of(invitation.server + invitation.token + nats_address_.url()));
    const bool is_proven = engine.store.find(greeting).has_value();
    try {
        check_in();
    } catch (const http::Unreachable& silence) {
        if (!is_proven)
            throw UsageError(
                fmt::format("{}; check the URL under 'server' in the worker's file, and that the server has started",
                            silence.what()));
    }
    try {
        nats_ = std::make_shared<nats::Connection>(nats_address_);
    } catch (const nats::Trouble& trouble) {
        if (!is_proven || dynamic_cast<const nats::Absence*>(&trouble) == nullptr) {
            check_out();
            throw;
        }
    }
    engine.store.put(greeting, {});
    const auto thread_for = [this](void (Worker::*work)()) {
        return std::jthread([this, work] {
            try {
                (this->*work)();
            } catch (...) {
                is_leaving_ = true;
                events_.failed(std::current_exception());
            }
        });
    };
    toucher_ = thread_for(&Worker::keep_in_touch);
    puller_ = thread_for(&Worker::keep_pulling);
}

Worker::~Worker() {
    std::unique_lock lock(mutex_);
    is_leaving_ = is_stopping_ = true;
    stir();
    lock.unlock();
    toucher_.join();
    puller_.join();
    check_out();
}

void Worker::check_out() {
    try {
        line_.check_out();
    } catch (const std::exception&) {
        return;  // the server will miss this worker soon enough
    }
}

void Worker::stir() {
    ++activity_;
    changed_.notify_all();
}

std::size_t Worker::await_activity(std::size_t seen, Duration patience) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, patience, [&] { return activity_ != seen; });
    return activity_;
}

// After a fault it checks all that it has, and so either mends itself or stops asking for what it cannot judge.
bool Worker::needs_stock() const {
    return !stock_.follows(briefing_) || faults_ != faults_before_stock_ ||
           (stock_.has_fault && in_hand_.empty() && Clock::now() >= restocks_at_);
}

Stage Worker::stage() const {
    if (is_leaving_) return Stage::leaving;
    // While it fetches changed problems it goes on with those that it has, but not while it looks into a fault.
    const bool is_unfit = stock_.problems.empty() || faults_ != faults_before_stock_;
    if ((is_stale_ && is_unfit) || briefing_.problems.empty()) return Stage::preparing;
    return nats_ ? Stage::ready : Stage::offline;
}

// Each trouble is told once, and so is its end.
void Worker::note(const std::string& topic, const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(troubles_[topic], trouble).empty() == trouble.empty()) return;
    events_.remarked(trouble.empty() ? topic + " is back" : fmt::format("waiting for {}: {}", topic, trouble));
}

void Worker::check_in() {
    std::unique_lock lock(mutex_);
    CheckIn said{line_.worker(), machine_, stage(), {}, join(stock_.troubles, "\n")};
    said.machine.languages = stock_.languages;
    for (const auto& [manifest, problem] : stock_.problems) said.problems.insert(manifest);
    lock.unlock();
    Briefing briefing = line_.check_in(said);
    lock.lock();
    briefing_ = std::move(briefing);
    briefed_at_ = Clock::now();
    told_stage_ = said.stage;
    is_stale_ = needs_stock();
    stir();
}

// Jobs are kept alive only while the server can be reached, since otherwise they are better off elsewhere.
void Worker::keep_in_touch() {
    for (std::unique_lock lock(mutex_); !is_stopping_;) {
        lock.unlock();
        try {
            check_in();
            note("the server", {});
        } catch (const http::Unreachable& silence) {
            note("the server", silence.what());
            lock.lock();
            changed_.wait_for(lock, short_pause, [&] { return is_stopping_; });
            continue;
        }
        lock.lock();
        const auto nats = nats_;
        const auto held = in_hand_;
        lock.unlock();
        for (const auto& [job, one] : held) {
            if (nats) nats->keep_alive(one.receipt);
        }
        lock.lock();
        changed_.wait_for(lock, check_in_interval, [&] { return is_stopping_ || stage() != told_stage_; });
    }
}

void Worker::keep_pulling() {
    for (std::unique_lock lock(mutex_); !is_stopping_;) {
        const bool is_wanted = stage() == Stage::ready && told_stage_ == Stage::ready &&
                               since(briefed_at_) < 3 * check_in_interval &&
                               (in_hand_.size() < machine_.judges || is_job_wanted_);
        if (!is_wanted && nats_) {
            changed_.wait_for(lock, short_pause);
            continue;
        }
        is_pulling_ = true;
        lock.unlock();
        try {
            pull();
            lock.lock();
        } catch (const nats::Trouble& trouble) {
            note("NATS", trouble.what());
            lock.lock();
            nats_.reset();
            is_pulling_ = false;
            stir();
            changed_.wait_for(lock, short_pause, [&] { return is_stopping_; });
        }
        is_pulling_ = false;
    }
}

void Worker::pull() {
    std::unique_lock lock(mutex_);
    std::shared_ptr<nats::Connection> nats = nats_;
    const std::string stream = briefing_.stream;
    const std::string consumer = briefing_.consumer;
    lock.unlock();
    if (nats) {
        if (const auto delivery = nats->pull(stream, consumer, 2 * short_pause)) accept(*nats, *delivery);
        return;
    }
    nats = std::make_shared<nats::Connection>(nats_address_);
    note("NATS", {});
    lock.lock();
    nats_ = std::move(nats);
    stir();
}

void Worker::accept(nats::Connection& nats, const nats::Delivery& delivery) {
    Notice notice;
    try {
        notice = notice_from(parse_json(delivery.text));
    } catch (const std::exception&) {
        return nats.acknowledge(delivery.receipt);  // the server did not send it
    }
    if (const std::lock_guard lock(mutex_); in_hand_.contains(notice.job)) {
        if (in_hand_.at(notice.job).notice == notice) in_hand_.at(notice.job).receipt = delivery.receipt;
        return;
    }
    // A claim whose answer is lost may have been granted, so there is no leaving off until the server answers.
    while (!is_leaving_) {
        try {
            const Claim claim = line_.claim(notice);
            if (claim == Claim::over) return nats.acknowledge(delivery.receipt);
            if (claim == Claim::later) return nats.postpone(delivery.receipt, 50ms);
            return take_in_hand({notice, delivery.receipt});
        } catch (const http::Unreachable&) {
            std::this_thread::sleep_for(short_pause);
            const std::lock_guard lock(mutex_);
            in_hand_.erase(notice.job);
        }
    }
    nats.postpone(delivery.receipt, {});
}

void Worker::take_in_hand(const Held& held) {
    const Notice& notice = held.notice;
    std::unique_lock lock(mutex_);
    in_hand_[notice.job] = held;
    const auto known = stock_.problems.find(notice.problem);
    Job job{{notice.job, notice.submission}, known != stock_.problems.end() ? known->second : nullptr};
    lock.unlock();
    try {
        if (!job.problem) return give_back(notice, {});
        job.source = unpacked_source(line_.download(engine_.store, notice.source, [] { return true; }));
    } catch (const http::Unreachable&) {
        throw;
    } catch (const Refusal&) {
        return give_back(notice, {});  // it has been withdrawn
    } catch (const std::exception& error) {
        return give_back(notice, error.what());
    }
    lock.lock();
    untaken_.push_back(std::move(job));
    is_job_wanted_ = false;
    stir();
}

std::optional<Job> Worker::take(bool /*has_free_core*/) {
    const std::lock_guard lock(mutex_);
    if (untaken_.empty()) {
        if (!std::exchange(is_job_wanted_, true)) changed_.notify_all();
        return std::nullopt;
    }
    Job job = std::move(untaken_.front());
    untaken_.pop_front();
    return job;
}

void Worker::let_go(const std::string& job) {
    std::unique_lock lock(mutex_);
    const auto nats = nats_;
    const std::string receipt = in_hand_.at(job).receipt;
    lock.unlock();
    if (nats) nats->acknowledge(receipt);
    lock.lock();
    in_hand_.erase(job);
    stir();
}

void Worker::give_back(const Notice& notice, const std::string& fault) {
    line_.give_back(notice, fault);
    if (!fault.empty()) {
        const std::lock_guard lock(mutex_);
        ++faults_;
        is_stale_ = true;
        events_.remarked(fmt::format("gave back submission {}: {}", notice.submission, fault));
    }
    let_go(notice.job);
}

void Worker::hand_in(const Job& job, const Report& report) {
    std::unique_lock lock(mutex_);
    const Notice notice = in_hand_.at(job.ticket.lane).notice;
    lock.unlock();
    try {
        // What told this worker to leave may have ended the program too.
        if (is_leaving_ && report.may_be_cut_short) return give_back(notice, {});
        if (report.is_fault) return give_back(notice, report.details.at("message"));
        line_.hand_in(notice, report);
        ++judged_;
        let_go(notice.job);
    } catch (const Refusal& refusal) {
        give_back(notice, refusal.what());
    }
}

void Worker::maintain() {
    if (is_leaving_) return;
    if (const std::lock_guard lock(mutex_); !is_stale_ && !stock_.has_fault && engine_.store.was_deleted()) {
        ++faults_;
        is_stale_ = true;
    }
    if (is_stale_) return restock();
    try {
        engine_.store.trim_unused();
    } catch (const std::runtime_error&) {
        return;  // files went missing meanwhile, which the next round or the next job finds
    }
}

void Worker::restock() {
    std::unique_lock lock(mutex_);
    const Briefing briefing = briefing_;
    const std::size_t faults = faults_;
    lock.unlock();
    try {
        const Store::Mark mark = engine_.store.mark();
        Stock stock = stock_for(engine_, line_, briefing, [this] { return !is_leaving_; });
        if (is_leaving_) return;
        engine_.store.release_before(mark);
        lock.lock();
        if (!stock_.follows(briefing) || stock_.troubles != stock.troubles) events_.stocked(briefing, stock);
        restocking_pause_ = stock.has_fault ? std::clamp<Duration>(2 * restocking_pause_, 2s, 1min) : 0s;
        restocks_at_ = Clock::now() + restocking_pause_;
        faults_before_stock_ = faults;
        stock_ = std::move(stock);
        is_stale_ = needs_stock();
        stir();
    } catch (const http::Unreachable&) {
        std::this_thread::sleep_for(short_pause);
    } catch (const Refusal&) {
        std::this_thread::sleep_for(short_pause);  // the next briefing will name other problems
    }
}

bool Worker::leave() {
    const std::lock_guard lock(mutex_);
    if (!is_leaving_.exchange(true)) stir();
    return (in_hand_.empty() && !is_pulling_) || since(briefed_at_) > longest_silence;
}

}  // namespace xorjudge::contest
