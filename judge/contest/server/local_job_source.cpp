#include "contest/server/local_job_source.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace xorjudge::contest {
namespace {

constexpr int most_faults_of_job = 3;
constexpr Duration retry_pause = std::chrono::seconds(5);

}  // namespace

OwnDocket::OwnDocket(Hall& hall, Engine& engine, bool judges, Exchange* exchange)
    : hall_(hall), engine_(engine), judges_(judges), exchange_(exchange) {
    if (judges && exchange != nullptr) machine_ = measure_machine(engine, "the server");
    examine();
}

void OwnDocket::examine() {
    if (!machine_) return;
    Words wanted;
    for (const auto office = hall_.look(); const Tongue& language : office->history().languages)
        wanted.push_back(language.id);
    auto working = working_languages(engine_, wanted);
    {
        const std::lock_guard lock(mutex_);
        machine_->languages = std::move(working);
    }
    exchange_->set_own(*machine_);
}

bool OwnDocket::takes(const std::string& language) const {
    return judges_ && (!machine_ || machine_->languages.contains(language));
}

std::optional<Job> OwnDocket::take(bool has_free_core) {
    const std::lock_guard lock(mutex_);
    if (!judges_ || is_cache_suspect_) return std::nullopt;
    const auto office = hall_.visit();
    return office->take_job([&](const Ticket& ticket, const std::string& language, const SetProblem& set) {
        return takes(language) && !lost_.contains(set.task.id) && !hall_.waits_for_reload(ticket) &&
               (has_free_core || suits_busy_machine(ticket, office->under_way(), exchange_ != nullptr));
    });
}

void OwnDocket::hand_in(const Job& job, const Report& report) {
    const std::lock_guard lock(mutex_);
    const auto office = hall_.visit();
    const auto current = office->problem(job.problem->task.id);
    if (!current || current->task.edition() != job.problem->task.edition()) return office->give_back(job.ticket);
    if (report.is_fault && ++faults_[job.ticket] < most_faults_of_job) {
        is_cache_suspect_ = true;
        return office->give_back(job.ticket);
    }
    office->finish(job.ticket, report);
    faults_.erase(job.ticket);
}

void OwnDocket::maintain() {
    if (needs_repair()) {
        repair_cache();
        check_compilers();
    }
    if (hall_.is_reload_wanted()) {
        hall_.reload(engine_);
        forget_lost_problems();
        check_compilers();
    }
    if (Clock::now() >= checks_compilers_at_) check_compilers();
    try {
        engine_.store.trim_unused();
    } catch (const std::runtime_error&) {
        return;  // files went missing meanwhile, which the next round finds
    }
}

bool OwnDocket::needs_repair() {
    const std::lock_guard lock(mutex_);
    const bool has_failed = std::exchange(is_cache_suspect_, false);
    if (!lost_.empty()) {
        is_cache_suspect_ = has_failed || hall_.is_reload_wanted() || Clock::now() >= repairs_at_;
    } else {
        is_cache_suspect_ = engine_.store.was_deleted() || (has_failed && engine_.store.has_lost_files());
    }
    return is_cache_suspect_;
}

void OwnDocket::check_compilers() {
    std::string trouble;
    try {
        examine();
        const bool offers_cpp = std::ranges::count(hall_.look()->history().languages, "cpp", &Tongue::id) > 0;
        if (offers_cpp && takes("cpp")) precompile_header(engine_);
    } catch (const std::runtime_error& fault) {
        trouble = printable(fault.what());
    }
    checks_compilers_at_ = trouble.empty() ? Clock::time_point::max() : Clock::now() + retry_pause;
    hall_.visit()->set_alert("compiler", trouble);
}

void OwnDocket::repair_cache() {
    ProblemSet lost;
    Words reasons;
    const std::vector<Task> tasks = hall_.look()->history().tasks;
    const Store::Mark mark = engine_.store.mark();
    for (const Task& task : tasks) {
        try {
            engine_.store.require_room();
            hall_.prepare_again(engine_, task.id);
        } catch (const std::exception& error) {
            lost[task.id] = hall_.look()->problem(task.id);
            reasons.push_back(fmt::format("{}: {}", task.label, clipped(error.what(), 600)));
        }
    }
    if (lost.empty()) engine_.store.release_before(mark);
    const std::string alert =
        "Files were deleted from the server's cache. The server cannot judge these problems until "
        "it has prepared them again:\n" +
        printable(join(reasons, "\n"));
    repairs_at_ = Clock::now() + retry_pause;
    const std::lock_guard lock(mutex_);
    is_cache_suspect_ = false;
    lost_ = std::move(lost);
    hall_.visit()->set_alert("cache", lost_.empty() ? "" : alert);
}

void OwnDocket::forget_lost_problems() {
    const std::lock_guard lock(mutex_);
    const auto office = hall_.visit();
    std::erase_if(lost_, [&](const auto& one) { return office->problem(one.first) != one.second; });
    if (lost_.empty()) office->set_alert("cache", {});
}

}  // namespace xorjudge::contest
