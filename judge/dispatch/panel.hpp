// One machine's judges, one a worker of the engine. Each takes a submission when there is one, and otherwise helps
// with another's cases, so that a busy server judges many at once and an idle one judges each on all its cores.
#pragma once

#include <condition_variable>
#include <list>
#include <thread>

#include "dispatch/docket.hpp"

namespace xorjudge::contest {

class Panel {
public:
    // The engine is the panel's alone from here on. `fail` hears of a fault that has ended all judging.
    Panel(Docket& docket, Engine& engine, std::function<void(std::exception_ptr)> fail);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    // What is under way is dropped, and judged at the next start.
    ~Panel();

private:
    struct Sitting {
        std::unique_ptr<Hearing> hearing;
        std::optional<std::size_t> cases;  // once it is compiled
        std::size_t next = 0;
        unsigned judges = 0;  // at work on it now
    };
    using Place = std::list<Sitting>::iterator;
    struct Step {
        Place sitting;
        std::optional<std::size_t> index;  // of a case; otherwise it is to be compiled
    };

    void run();
    void judge();
    std::optional<Step> next_step();
    void carry_out(const Step& step);
    void hand_in(const Ticket& ticket, const Report& report);

    Docket& docket_;
    Engine& engine_;
    std::atomic<bool> is_stopping_ = false;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Sitting> sittings_;
    bool is_adjourning_ = false;  // for a reload: once one judge has left, all must
    std::jthread judges_;
    std::jthread lookout_;
};

}  // namespace xorjudge::contest
