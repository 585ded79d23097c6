#include "contest/cluster/worker/worker_resources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {
namespace {

bool wants_the_same(const HeartbeatReply& a, const HeartbeatReply& b) {
    return a.languages == b.languages && a.problems == b.problems;
}

// Downloads only the files that are not in the cache. Errors of the ServerClient are thrown, and others are recorded.
WorkerResources prepare_resources(engine::Engine& engine, ServerClient& server, const HeartbeatReply& reply,
                                  const std::function<bool()>& should_continue) {
    WorkerResources resources{.wanted = reply};
    const auto attempt = [&](const std::string& what, const std::function<void()>& step) {
        try {
            step();
        } catch (const http::Unreachable&) {
            throw;
        } catch (const RequestRejected&) {
            throw;
        } catch (const std::exception& error) {
            resources.errors.push_back(fmt::format("Cannot prepare {}: {}", what, truncate_text(error.what(), 600)));
            resources.should_retry = true;
        }
    };
    attempt("the cache", [&] { engine.cache.require_writable(); });
    if (resources.should_retry) return resources;
    attempt("the languages", [&] {
        resources.languages = find_working_languages(engine, reply.languages);
        if (resources.languages.contains("cpp") && should_continue()) warm_up_cpp_compiler(engine);
    });
    Strings missing = reply.languages;
    std::erase_if(missing, [&](const std::string& id) { return resources.languages.contains(id); });
    resources.should_retry = resources.should_retry || resources.languages.empty();
    if (!missing.empty())
        resources.errors.push_back(
            fmt::format("This worker gets no jobs in {}; `judge doctor` says why.", join(missing, ", ")));
    const auto fetch = [&](const Digest& name) {
        const std::optional<Content> cached = engine.cache.find_file(name);
        return cached ? *cached : engine.cache.put_file(server.download(engine.cache, name, should_continue));
    };
    for (const auto& [id, manifest] : reply.problems) {
        if (!should_continue()) break;
        attempt("the problem " + id, [&, &name = manifest] {
            resources.problems[name] = std::make_shared<const LoadedProblem>(open_problem_bundle(engine, name, fetch));
        });
    }
    return resources;
}

}  // namespace

std::shared_ptr<const WorkerResources> ResourceLoader::current() {
    const std::lock_guard lock(mutex_);
    return current_;
}

bool ResourceLoader::is_outdated() const {
    return !wants_the_same(current_->wanted, wanted_) || unchecked_errors_ > 0 || is_retry_due_;
}

bool ResourceLoader::is_ready() {
    const std::lock_guard lock(mutex_);
    return !wanted_.problems.empty() && unchecked_errors_ == 0 && !(is_outdated() && current_->problems.empty());
}

void ResourceLoader::on_heartbeat(const HeartbeatReply& reply, bool is_idle) {
    const std::lock_guard lock(mutex_);
    wanted_ = reply;
    is_retry_due_ = current_->should_retry && is_idle && Clock::now() >= retry_at_;
}

void ResourceLoader::on_internal_error() {
    const std::lock_guard lock(mutex_);
    ++unchecked_errors_;
}

bool ResourceLoader::maintain(const std::function<bool()>& should_continue) {
    std::unique_lock lock(mutex_);
    if (!is_outdated() && !current_->should_retry && engine_.cache.was_deleted()) ++unchecked_errors_;
    const bool needs_refresh = is_outdated();
    lock.unlock();
    try {
        if (needs_refresh) return refresh(should_continue);
        engine_.cache.trim_unused();
    } catch (const std::runtime_error&) {
        // The server is unreachable or has changed its problems, or files have vanished from the cache. Try again soon.
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }
    return false;
}

bool ResourceLoader::refresh(const std::function<bool()>& should_continue) {
    using namespace std::chrono_literals;
    std::unique_lock lock(mutex_);
    const HeartbeatReply wanted = wanted_;
    const std::size_t errors = unchecked_errors_;
    lock.unlock();
    const cache::Cache::Generation generation = engine_.cache.next_generation();
    auto fresh = std::make_shared<const WorkerResources>(prepare_resources(engine_, server_, wanted, should_continue));
    if (!should_continue()) return false;
    engine_.cache.release_before(generation);
    lock.lock();
    if (!wants_the_same(current_->wanted, wanted) || current_->errors != fresh->errors) on_prepared_(*fresh);
    retry_delay_ = fresh->should_retry ? std::clamp<Duration>(2 * retry_delay_, 2s, 1min) : 0s;
    retry_at_ = Clock::now() + retry_delay_;
    is_retry_due_ = false;
    unchecked_errors_ -= errors;
    current_ = std::move(fresh);
    return true;
}

}  // namespace xorjudge::contest
