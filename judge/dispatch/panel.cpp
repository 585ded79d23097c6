#include "dispatch/panel.hpp"

#include <algorithm>

namespace xorjudge::contest {

Panel::Panel(Docket& docket, Engine& engine, std::function<void(std::exception_ptr)> fail)
    : docket_(docket), engine_(engine) {
    judges_ = std::jthread([this, fail = std::move(fail)] {
        try {
            run();
        } catch (...) {
            fail(std::current_exception());
        }
    });
    lookout_ = std::jthread([this] {
        for (std::size_t seen = 0; !is_stopping_;) {
            seen = docket_.await_activity(seen, std::chrono::milliseconds(100));
            const std::lock_guard lock(mutex_);
            changed_.notify_all();
        }
    });
}

Panel::~Panel() {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
    changed_.notify_all();
}

void Panel::run() {
    while (!is_stopping_) {
        for (unsigned i = 1; i < engine_.jobs.workers(); ++i) engine_.jobs.add([this] { judge(); });
        engine_.jobs.add([this] {
            docket_.warm_up();
            judge();
        });
        engine_.jobs.run();
        is_adjourning_ = false;
        if (!is_stopping_) docket_.reload();
    }
}

std::optional<Panel::Step> Panel::next_step() {
    std::unique_lock lock(mutex_);
    for (; !is_stopping_; changed_.wait(lock)) {
        is_adjourning_ = is_adjourning_ || docket_.is_reload_wanted();
        const bool takes_more = !is_adjourning_;
        if (!takes_more && sittings_.empty()) break;
        auto best = sittings_.end();
        for (auto one = sittings_.begin(); one != sittings_.end(); ++one) {
            if (one->next < one->cases.value_or(0) && (best == sittings_.end() || one->judges < best->judges))
                best = one;
        }
        const bool is_unattended = best != sittings_.end() && best->judges == 0;
        if (auto job = takes_more && !is_unattended ? docket_.take() : std::nullopt) {
            sittings_.push_back(
                {.hearing = std::make_unique<Hearing>(engine_, std::move(*job), is_stopping_), .judges = 1});
            return Step{std::prev(sittings_.end())};
        }
        if (best == sittings_.end()) continue;
        ++best->judges;
        return Step{best, best->next++};
    }
    return std::nullopt;
}

void Panel::judge() {
    while (true) {
        std::optional<Step> step;
        engine_.jobs.aside([&] { step = next_step(); });
        if (!step) return;
        carry_out(*step);
    }
}

void Panel::carry_out(const Step& step) {
    Sitting& sitting = *step.sitting;
    Hearing& hearing = *sitting.hearing;
    const std::size_t cases = step.index ? 0 : hearing.compile();
    if (step.index) hearing.judge(*step.index);
    std::unique_lock lock(mutex_);
    if (!step.index) sitting.cases = cases;
    changed_.notify_all();
    if (--sitting.judges > 0 || sitting.next < *sitting.cases) return;
    lock.unlock();
    hand_in(hearing.job().ticket, hearing.conclude());
    lock.lock();
    sittings_.erase(step.sitting);
    changed_.notify_all();
}

// A run that the server's end cut short means nothing. On a full disk the report waits until there is room.
void Panel::hand_in(const Ticket& ticket, const Report& report) {
    const auto pause = [&] { engine_.jobs.aside([] { std::this_thread::sleep_for(std::chrono::milliseconds(500)); }); };
    if (report.may_be_cut_short) pause();  // a shutdown signals every process, and the server may be the last to hear
    while (!is_stopping_) {
        try {
            return docket_.hand_in(ticket, report);
        } catch (const Fault&) {
            pause();
        }
    }
}

}  // namespace xorjudge::contest
