#include "contest/cluster/worker/worker.hpp"

#include <fmt/core.h>

#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {

using namespace std::literals;

constexpr Duration short_pause = 250ms;

Worker::Worker(engine::Engine& engine, const WorkerConfig& config, const std::string& name, bool has_connected_before,
               Observer observer)
    : engine_(engine),
      nats_address_(config.nats),
      observer_(std::move(observer)),
      server_(config),
      resources_(engine, server_, observer_.on_prepared),
      machine_(measure_machine(engine, name)) {
    try {
        send_heartbeat();
    } catch (const http::Unreachable& error) {
        if (!has_connected_before)
            throw UsageError(error.what() + "; check the URL under 'server', and that the server has started"s);
    }
    try {
        nats_ = std::make_shared<nats::Connection>(nats_address_);
    } catch (const nats::Error& error) {
        if (!has_connected_before || dynamic_cast<const nats::Unreachable*>(&error) == nullptr) {
            deregister();
            throw;
        }
    }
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

void Worker::deregister() try { server_.deregister(); } catch (const std::exception&) {
    return;  // The server notices soon that the heartbeats have stopped.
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

WorkerStage Worker::stage() {
    if (is_draining_) return WorkerStage::leaving;
    if (!resources_.is_ready()) return WorkerStage::preparing;
    return nats_ ? WorkerStage::ready : WorkerStage::offline;
}

// Prints one message when a connection is lost, and one when it works again.
void Worker::report_connection(const std::string& peer, const std::optional<std::string>& error) {
    const std::lock_guard lock(mutex_);
    if (error && unreachable_peers_.insert(peer).second)
        observer_.on_message(fmt::format("Waiting for {}: {}", peer, *error));
    if (!error && unreachable_peers_.erase(peer) > 0) observer_.on_message(fmt::format("Connected to {} again.", peer));
}

void Worker::send_heartbeat() {
    std::unique_lock lock(mutex_);
    Heartbeat heartbeat{
        .worker_id = server_.worker_id(), .machine = machine_, .stage = stage(), .explanations = explanation_leases_};
    lock.unlock();
    const auto resources = resources_.current();
    heartbeat.errors = join(resources->errors, "\n");
    heartbeat.machine.languages = resources->languages;
    for (const auto& [manifest, problem] : resources->problems) heartbeat.problems.insert(manifest);
    HeartbeatReply reply = server_.heartbeat(heartbeat);
    lock.lock();
    reply_ = std::move(reply);
    replied_at_ = Clock::now();
    reported_stage_ = heartbeat.stage;
    resources_.on_heartbeat(reply_, claimed_jobs_.empty());
    notify_changed();
}

// Jobs are kept alive only while the server is reachable. Otherwise another worker should get them.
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
        const auto claimed = claimed_jobs_;
        lock.unlock();
        for (const auto& [id, job] : claimed) {
            if (nats) nats->keep_alive(job.ack_subject);
        }
        lock.lock();
        const Duration interval = reply_.timeouts.heartbeat_interval();
        changed_.wait_for(lock, interval, [&] { return is_stopping_ || stage() != reported_stage_; });
    }
}

void Worker::pull_loop() {
    for (std::unique_lock lock(mutex_); !is_stopping_;) {
        const bool is_wanted = stage() == WorkerStage::ready && reported_stage_ == WorkerStage::ready &&
                               elapsed_since(replied_at_) < 3 * reply_.timeouts.heartbeat_interval() &&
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
        } catch (const nats::Error& error) {
            report_connection("NATS", error.what());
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
        message = nlohmann::json(parse_json(delivery.text)).get<JobMessage>();
    } catch (const std::exception&) {
        return nats.ack(delivery.ack_subject);  // The server did not send this message.
    }
    if (const std::lock_guard lock(mutex_); claimed_jobs_.contains(message.job_id)) {
        if (claimed_jobs_.at(message.job_id).message == message)
            claimed_jobs_.at(message.job_id).ack_subject = delivery.ack_subject;
        return;
    }
    // A claim whose response is lost may have been granted, so it is repeated until the server responds.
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

void Worker::start_job(const ClaimedJob& claimed) {
    const JobMessage& message = claimed.message;
    std::unique_lock lock(mutex_);
    claimed_jobs_[message.job_id] = claimed;
    lock.unlock();
    const auto resources = resources_.current();
    Job job{.queue_entry = {.submission = message.submission, .kind = message.kind}, .lease_id = message.job_id};
    try {
        if (!resources->problems.contains(message.problem)) return requeue(message);
        job.problem = resources->problems.at(message.problem);
        job.request = deserialize_request(server_.download(engine_.cache, message.source, [] { return true; }));
    } catch (const http::Unreachable&) {
        throw;
    } catch (const RequestRejected&) {
        return requeue(message);  // The server has withdrawn the job.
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

void Worker::ack(const std::string& job_id) {
    std::unique_lock lock(mutex_);
    const auto nats = nats_;
    const std::string ack_subject = claimed_jobs_.at(job_id).ack_subject;
    lock.unlock();
    if (nats) nats->ack(ack_subject);
    lock.lock();
    claimed_jobs_.erase(job_id);
    notify_changed();
}

void Worker::requeue(const JobMessage& message, const std::optional<std::string>& error) {
    server_.requeue(message, error);
    if (error) {
        resources_.on_internal_error();
        const bool is_sample_run = message.kind == JobKind::sample_run;
        const std::string job = is_sample_run ? "a sample run" : fmt::format("submission {}", message.submission);
        observer_.on_message(fmt::format("Could not judge {}, and returned it to the server: {}", job, *error));
    }
    ack(message.job_id);
}

void Worker::report_result(const Job& job, const JudgeReport& report) {
    std::unique_lock lock(mutex_);
    const JobMessage message = claimed_jobs_.at(job.lease_id).message;
    lock.unlock();
    try {
        // The signal that stops this worker may have ended the submission's program too.
        if (is_draining_ && report.may_be_interrupted) return requeue(message);
        if (report.is_internal_error) return requeue(message, report.message);
        server_.report_result(message, report);
        ++judged_;
        ack(message.job_id);
    } catch (const RequestRejected& error) {
        requeue(message, error.what());
    }
}

void Worker::maintain() {
    if (is_draining_ || !resources_.maintain([this] { return !is_draining_; })) return;
    const std::lock_guard lock(mutex_);
    notify_changed();
}

bool Worker::drain() {
    const std::lock_guard lock(mutex_);
    if (!is_draining_.exchange(true)) notify_changed();
    return (claimed_jobs_.empty() && !is_pulling_) || elapsed_since(replied_at_) > reply_.timeouts.worker_timeout();
}

}  // namespace xorjudge::contest
