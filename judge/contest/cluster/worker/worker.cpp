#include "contest/cluster/worker/worker.hpp"

#include <fmt/core.h>
#include <algorithm>

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr Duration short_pause = 250ms;

}  // namespace

Worker::Worker(engine::Engine& engine, const WorkerConfig& config, const std::string& name, Observer observer)
    : engine_(engine),
      nats_address_(config.nats),
      observer_(std::move(observer)),
      server_(config),
      machine_(measure_machine(engine, name)) {
    // A file that has worked here before has the right addresses, so whatever does not answer is waited for.
    cache::CacheKey greeting("greeting", "reach the contest's server");
    greeting.with("the addresses", compute_digest(config.server + config.token + nats_address_.url()));
    const bool is_proven = engine.cache.find(greeting).has_value();
    try {
        send_heartbeat();
    } catch (const http::Unreachable& error) {
        if (!is_proven)
            throw UsageError(
                fmt::format("{}; check the URL under 'server' in the worker's file, and that the server has started",
                            error.what()));
    }
    try {
        nats_ = std::make_shared<nats::Connection>(nats_address_);
    } catch (const nats::Error& problem_text) {
        if (!is_proven || dynamic_cast<const nats::Unreachable*>(&problem_text) == nullptr) {
            deregister();
            throw;
        }
    }
    engine.cache.put(greeting, {});
    const auto thread_for = [this](void (Worker::*work)()) {
        return std::jthread([this, work] {
            try {
                (this->*work)();
            } catch (...) {
                is_draining_ = true;
                observer_.on_fault(std::current_exception());
            }
        });
    };
    heartbeat_thread_ = thread_for(&Worker::heartbeat_loop);
    pull_thread_ = thread_for(&Worker::pull_loop);
}

Worker::~Worker() {
    std::unique_lock lock(mutex_);
    is_draining_ = is_stopping_ = true;
    notify_changed();
    lock.unlock();
    heartbeat_thread_.join();
    pull_thread_.join();
    deregister();
}

void Worker::deregister() {
    try {
        server_.deregister();
    } catch (const std::exception&) {
        return;  // the server will miss this worker soon enough
    }
}

void Worker::notify_changed() {
    ++activity_;
    changed_.notify_all();
}

std::size_t Worker::wait_for_activity(std::size_t seen, Duration timeout) {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, timeout, [&] { return activity_ != seen; });
    return activity_;
}

// After a fault it checks all that it has, and so either mends itself or stops asking for what it cannot judge.
bool Worker::needs_refresh() const {
    return !resources_.matches(reply_) || faults_ != faults_before_refresh_ ||
           (resources_.should_retry && claimed_jobs_.empty() && Clock::now() >= retry_at_);
}

WorkerStage Worker::stage() const {
    if (is_draining_) return WorkerStage::leaving;
    // While it fetches changed problems it goes on with those that it has, but not while it looks into a fault.
    const bool is_unfit = resources_.problems.empty() || faults_ != faults_before_refresh_;
    if ((is_stale_ && is_unfit) || reply_.problems.empty()) return WorkerStage::preparing;
    return nats_ ? WorkerStage::ready : WorkerStage::offline;
}

// Each trouble is told once, and so is its end.
void Worker::report_connection(const std::string& topic, const std::string& problem_text) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(connection_errors_[topic], problem_text).empty() == problem_text.empty()) return;
    observer_.on_message(problem_text.empty() ? topic + " is back"
                                              : fmt::format("waiting for {}: {}", topic, problem_text));
}

void Worker::send_heartbeat() {
    std::unique_lock lock(mutex_);
    Heartbeat said{server_.worker_id(), machine_, stage(), {}, join(resources_.errors, "\n")};
    said.machine.languages = resources_.languages;
    for (const auto& [manifest, problem] : resources_.problems) said.problems.insert(manifest);
    lock.unlock();
    HeartbeatReply reply = server_.heartbeat(said);
    lock.lock();
    reply_ = std::move(reply);
    replied_at_ = Clock::now();
    reported_stage_ = said.stage;
    is_stale_ = needs_refresh();
    notify_changed();
}

// Jobs are kept alive only while the server can be reached, since otherwise they are better off elsewhere.
void Worker::heartbeat_loop() {
    for (std::unique_lock lock(mutex_); !is_stopping_;) {
        lock.unlock();
        try {
            send_heartbeat();
            report_connection("the server", {});
        } catch (const http::Unreachable& error) {
            report_connection("the server", error.what());
            lock.lock();
            changed_.wait_for(lock, short_pause, [&] { return is_stopping_; });
            continue;
        }
        lock.lock();
        const auto nats = nats_;
        const auto held = claimed_jobs_;
        lock.unlock();
        for (const auto& [job, one] : held) {
            if (nats) nats->keep_alive(one.ack_subject);
        }
        lock.lock();
        changed_.wait_for(lock, heartbeat_interval, [&] { return is_stopping_ || stage() != reported_stage_; });
    }
}

void Worker::pull_loop() {
    for (std::unique_lock lock(mutex_); !is_stopping_;) {
        const bool is_wanted = stage() == WorkerStage::ready && reported_stage_ == WorkerStage::ready &&
                               elapsed_since(replied_at_) < 3 * heartbeat_interval &&
                               (claimed_jobs_.size() < machine_.cores || is_job_wanted_);
        if (!is_wanted && nats_) {
            changed_.wait_for(lock, short_pause);
            continue;
        }
        is_pulling_ = true;
        lock.unlock();
        try {
            pull();
            lock.lock();
        } catch (const nats::Error& problem_text) {
            report_connection("NATS", problem_text.what());
            lock.lock();
            nats_.reset();
            is_pulling_ = false;
            notify_changed();
            changed_.wait_for(lock, short_pause, [&] { return is_stopping_; });
        }
        is_pulling_ = false;
    }
}

void Worker::pull() {
    std::unique_lock lock(mutex_);
    std::shared_ptr<nats::Connection> nats = nats_;
    const std::string stream = reply_.stream;
    const std::string consumer = reply_.consumer;
    lock.unlock();
    if (nats) {
        if (const auto delivery = nats->pull(stream, consumer, 2 * short_pause)) accept(*nats, *delivery);
        return;
    }
    nats = std::make_shared<nats::Connection>(nats_address_);
    report_connection("NATS", {});
    lock.lock();
    nats_ = std::move(nats);
    notify_changed();
}

void Worker::accept(nats::Connection& nats, const nats::Message& delivery) {
    JobMessage message;
    try {
        message = job_message_from_json(parse_json(delivery.text));
    } catch (const std::exception&) {
        return nats.ack(delivery.ack_subject);  // the server did not send it
    }
    if (const std::lock_guard lock(mutex_); claimed_jobs_.contains(message.job_id)) {
        if (claimed_jobs_.at(message.job_id).message == message)
            claimed_jobs_.at(message.job_id).ack_subject = delivery.ack_subject;
        return;
    }
    // A claim whose answer is lost may have been granted, so there is no leaving off until the server answers.
    while (!is_draining_) {
        try {
            const ClaimResult claim = server_.claim(message);
            if (claim == ClaimResult::obsolete) return nats.ack(delivery.ack_subject);
            if (claim == ClaimResult::later) return nats.redeliver_after(delivery.ack_subject, 50ms);
            return start_job({message, delivery.ack_subject});
        } catch (const http::Unreachable&) {
            std::this_thread::sleep_for(short_pause);
            const std::lock_guard lock(mutex_);
            claimed_jobs_.erase(message.job_id);
        }
    }
    nats.redeliver_after(delivery.ack_subject, {});
}

void Worker::start_job(const ClaimedJob& held) {
    const JobMessage& message = held.message;
    std::unique_lock lock(mutex_);
    claimed_jobs_[message.job_id] = held;
    const auto known = resources_.problems.find(message.problem);
    Job job{{message.job_id, message.submission}, known != resources_.problems.end() ? known->second : nullptr};
    lock.unlock();
    try {
        if (!job.problem) return requeue(message, {});
        job.source = deserialize_source(server_.download(engine_.cache, message.source, [] { return true; }));
    } catch (const http::Unreachable&) {
        throw;
    } catch (const ContestError&) {
        return requeue(message, {});  // it has been withdrawn
    } catch (const std::exception& error) {
        return requeue(message, error.what());
    }
    lock.lock();
    ready_jobs_.push_back(std::move(job));
    is_job_wanted_ = false;
    notify_changed();
}

std::optional<Job> Worker::take(bool /*has_free_core*/) {
    const std::lock_guard lock(mutex_);
    if (ready_jobs_.empty()) {
        if (!std::exchange(is_job_wanted_, true)) changed_.notify_all();
        return std::nullopt;
    }
    Job job = std::move(ready_jobs_.front());
    ready_jobs_.pop_front();
    return job;
}

void Worker::ack(const std::string& job) {
    std::unique_lock lock(mutex_);
    const auto nats = nats_;
    const std::string ack_subject = claimed_jobs_.at(job).ack_subject;
    lock.unlock();
    if (nats) nats->ack(ack_subject);
    lock.lock();
    claimed_jobs_.erase(job);
    notify_changed();
}

void Worker::requeue(const JobMessage& message, const std::string& fault) {
    server_.requeue(message, fault);
    if (!fault.empty()) {
        const std::lock_guard lock(mutex_);
        ++faults_;
        is_stale_ = true;
        observer_.on_message(fmt::format("gave back submission {}: {}", message.submission, fault));
    }
    ack(message.job_id);
}

void Worker::report_result(const Job& job, const JudgeReport& report) {
    std::unique_lock lock(mutex_);
    const JobMessage message = claimed_jobs_.at(job.queue_entry.team_id).message;
    lock.unlock();
    try {
        // What told this worker to leave may have ended the program too.
        if (is_draining_ && report.may_be_interrupted) return requeue(message, {});
        if (report.is_internal_error) return requeue(message, report.details.at("message"));
        server_.report_result(message, report);
        ++judged_;
        ack(message.job_id);
    } catch (const ContestError& refusal) {
        requeue(message, refusal.what());
    }
}

void Worker::maintain() {
    if (is_draining_) return;
    if (const std::lock_guard lock(mutex_); !is_stale_ && !resources_.should_retry && engine_.cache.was_deleted()) {
        ++faults_;
        is_stale_ = true;
    }
    if (is_stale_) return refresh_resources();
    try {
        engine_.cache.trim_unused();
    } catch (const std::runtime_error&) {
        return;  // files went missing meanwhile, which the next round or the next job finds
    }
}

void Worker::refresh_resources() {
    std::unique_lock lock(mutex_);
    const HeartbeatReply reply = reply_;
    const std::size_t faults = faults_;
    lock.unlock();
    try {
        const cache::Cache::Generation mark = engine_.cache.next_generation();
        WorkerResources resources = prepare_resources(engine_, server_, reply, [this] { return !is_draining_; });
        if (is_draining_) return;
        engine_.cache.release_before(mark);
        lock.lock();
        if (!resources_.matches(reply) || resources_.errors != resources.errors)
            observer_.on_prepared(reply, resources);
        retry_delay_ = resources.should_retry ? std::clamp<Duration>(2 * retry_delay_, 2s, 1min) : 0s;
        retry_at_ = Clock::now() + retry_delay_;
        faults_before_refresh_ = faults;
        resources_ = std::move(resources);
        is_stale_ = needs_refresh();
        notify_changed();
    } catch (const http::Unreachable&) {
        std::this_thread::sleep_for(short_pause);
    } catch (const ContestError&) {
        std::this_thread::sleep_for(short_pause);  // the next briefing will name other problems
    }
}

bool Worker::drain() {
    const std::lock_guard lock(mutex_);
    if (!is_draining_.exchange(true)) notify_changed();
    return (claimed_jobs_.empty() && !is_pulling_) || elapsed_since(replied_at_) > worker_timeout;
}

}  // namespace xorjudge::contest
