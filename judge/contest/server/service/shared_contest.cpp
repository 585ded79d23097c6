#include "contest/server/service/shared_contest.hpp"

#include "base/assertion.hpp"

namespace xorjudge::contest {
namespace {

thread_local bool holds_guard = false;

}  // namespace

SharedContest::OnlyGuard::OnlyGuard() {
    XORJUDGE_ASSERT(!holds_guard);
    holds_guard = true;
}

SharedContest::OnlyGuard::~OnlyGuard() {
    holds_guard = false;
}

// std::shared_mutex lets new readers pass a waiting writer, so a crowd of viewers could delay a submission for ever.
// A thread holds the turnstile while it waits, which makes later readers queue behind a writer.
template <class Lock>
Lock SharedContest::acquire() {
    const std::lock_guard turn(turnstile_);
    return Lock(mutex_);
}

SharedContest::WriteGuard::WriteGuard(SharedContest& contest)
    : contest_(contest),
      only_writer_(contest.writer_mutex_),
      lock_(contest.acquire<decltype(lock_)>()),
      version_(contest.service_.notifier().version()) {
    contest.service_.tick();  // No reader is let in while this logs a new phase, since it would see the old one.
    contest.writer_lock_ = &lock_;
}

SharedContest::WriteGuard::~WriteGuard() {
    contest_.writer_lock_ = nullptr;
    if (contest_.service_.notifier().version() != version_) contest_.changed_.notify_all();
}

SharedContest::SharedContest(const fs::path& contest_folder, bool with_workers, Clocks clocks)
    : folder(contest_folder),
      has_workers(with_workers),
      folder_lock_(lock_contest(folder)),
      auth_(folder),
      service_(folder, std::move(clocks), std::bind_front(&SharedContest::run_beside_readers, this)),
      feed_(service_.event_store()) {}

void SharedContest::run_beside_readers(const std::function<void()>& work) {
    if (writer_lock_ == nullptr) return work();
    const auto lock_again = [&] { *writer_lock_ = acquire<std::unique_lock<std::shared_mutex>>(); };
    writer_lock_->unlock();
    try {
        work();
    } catch (...) {
        lock_again();
        throw;
    }
    lock_again();
}

SharedContest::StateCopy SharedContest::copy_state() {
    const ReadGuard service = read();
    return {service->state(), service->now()};
}

LiveFeed::Reader SharedContest::read_feed() {
    update_feed();
    return feed_.read();
}

void SharedContest::update_feed(const std::stop_token& stop) {
    const std::size_t event_count = read()->state().event_count;
    feed_.catch_up(
        event_count, [this] { return copy_state().state; }, stop);
}

SharedContest::ReadGuard SharedContest::read() {
    const auto guard = [this] { return ReadGuard{{}, acquire<std::shared_lock<std::shared_mutex>>(), service_}; };
    if (guard()->has_phase_changed()) write();
    return guard();
}

std::size_t SharedContest::wait_for_change(std::size_t seen_version, Duration timeout) {
    ReadGuard guard = read();
    changed_.wait_for(guard.lock, timeout, [&] { return service_.notifier().version() != seen_version; });
    return service_.notifier().version();
}

}  // namespace xorjudge::contest
