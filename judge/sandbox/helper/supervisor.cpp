#include "sandbox/helper/supervisor.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/serialize.hpp"
#include "sandbox/helper/instance_folder.hpp"
#include "sandbox/helper/process_accounting.hpp"

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

// Looks come more often as the limit nears, taking a program to gain at most 4 MiB in a millisecond.
std::chrono::milliseconds time_to_next_look(Bytes used, Bytes limit) {
    const std::uint64_t headroom = limit.whole_mib() - std::min(used, limit).whole_mib();
    return std::clamp(std::chrono::milliseconds(headroom / 4), 2ms, 20ms);
}

Duration duration_of(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

class Watcher {
public:
    Watcher(const Setup& setup, const Limits& limits, const Descriptor& folder)
        : setup_(setup), limits_(limits), folder_(folder) {
        if (setup.writable()) files_at_start_ = folder_size(folder.get()).value_or(Bytes{});
    }
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    ~Watcher() { end_all(); }

    void follow(Child child, const Channel& channel, const std::optional<AllocationWatch>& allocations) {
        child_ = std::move(child);
        std::array<pollfd, 3> polls{{{child_.handle.get(), POLLIN, 0},
                                     {channel.descriptor(), POLLIN, 0},
                                     {allocations ? allocations->descriptor() : -1, POLLIN, 0}}};
        auto next_look = Clock::now() + time_to_next_look({}, limits_.memory);
        while (outcome_.breach == Breach::none && !outcome_.stopped) {
            const auto wait = std::max(std::chrono::ceil<std::chrono::milliseconds>(next_look - Clock::now()), 0ms);
            checked(TEMP_FAILURE_RETRY(::poll(polls.data(), polls.size(), static_cast<int>(wait.count()))), "wait");
            if (polls[0].revents != 0) break;
            if (polls[1].revents != 0) {
                answer(channel);
                next_look = std::min(next_look, Clock::now() + 2ms);
            }
            if (polls[2].revents != 0) decide_on_allocation(*allocations);
            if (Clock::now() < next_look) continue;
            if (is_paused_) signal_all(SIGSTOP);  // a program can set a timer that sends it SIGCONT
            look();
            next_look = Clock::now() + (is_paused_ ? 100ms : time_to_next_look(outcome_.memory, limits_.memory));
        }
    }

    Outcome finish(const fs::path& executable) {
        outcome_.wall = since(started_);
        end_all();
        outcome_.cpu = std::max(outcome_.cpu, tally_.cpu());
        if (outcome_.breach == Breach::none) outcome_.breach = breach(outcome_.cpu, 0);
        // The kernel kills a program whose image it cannot map with SIGSEGV.
        if (outcome_.breach == Breach::none && !outcome_.stopped && !outcome_.exited_with(0) &&
            (refused_allocation_ || (outcome_.signal == SIGSEGV && image_size(executable) > largest_allocation()))) {
            outcome_.breach = Breach::memory;
            outcome_.too_large = true;
        }
        return outcome_;
    }

private:
    std::vector<pid_t> processes() const {
        if (!setup_.may_fork && setup_.level != Level::none) return {child_.pid};
        std::vector<pid_t> all = listed_processes();
        const bool own_namespace = setup_.level == Level::namespaces;
        std::erase_if(all, [&](pid_t pid) { return own_namespace ? pid == 1 : ::getsid(pid) != child_.pid; });
        return all;
    }

    Usage measure(const std::vector<pid_t>& alive) {
        return setup_.is_forking_submission() ? tally_.measure(alive, outcome_.memory) : usage_of(alive);
    }

    void answer(const Channel& channel) {
        const Message kind = channel.receive().kind;
        if (kind == Message::pause || kind == Message::resume) {
            is_paused_ = kind == Message::pause;
            signal_all(is_paused_ ? SIGSTOP : SIGCONT);
        } else if (kind != Message::ask) {
            outcome_.stopped = true;
        }
        if (kind != Message::ask && kind != Message::pause) return;
        const std::vector<pid_t> alive = processes();
        const Usage usage = measure(alive);
        const Load load{.cpu = usage.cpu,
                        .queued = std::max(queued_time_of(alive), tally_.queued()),
                        .memory = usage.memory + outcome_.files};
        channel.send(Message::load, pack(load));
    }

    void decide_on_allocation(const AllocationWatch& allocations) {
        const auto request = allocations.receive();
        if (!request) return;
        const bool fits = request->size <= limits_.memory && tally_.shared() + request->size <= limits_.memory;
        const bool grants = request->is_shared && setup_.is_forking_submission() && fits;
        if (grants) tally_.add_shared_mapping(request->size);
        refused_allocation_ = refused_allocation_ || !grants;
        allocations.answer(*request, grants);
    }

    void look() {
        const Usage usage = measure(processes());
        outcome_.memory = std::max(outcome_.memory, usage.memory);
        outcome_.breach = breach(usage.cpu, usage.tasks);
    }

    Breach breach(Duration cpu, int tasks) {
        if (outcome_.memory > limits_.memory) return Breach::memory;
        if (cpu > limits_.cpu) return Breach::cpu;
        if (tasks > limits_.tasks) return Breach::tasks;
        if (!setup_.writable()) return Breach::none;
        const auto size = folder_size(folder_.get());
        if (size) outcome_.files = {size->count - std::min(*size, files_at_start_).count};
        return !size || outcome_.files > limits_.files || outcome_.signal == SIGXFSZ ? Breach::files : Breach::none;
    }

    // As process 1 of its own PID namespace, the helper reaches everything in it, and nothing else, with -1. Elsewhere
    // the filter keeps every descendant in the program's process group.
    pid_t all_processes() const { return setup_.level == Level::namespaces && ::getpid() == 1 ? -1 : -child_.pid; }

    // kill(-1) walks every process of the host, and a program that cannot fork needs no such search.
    void signal_all(int signal) const { ::kill(setup_.may_fork ? all_processes() : -child_.pid, signal); }

    void end_all() {
        if (child_.pid == 0) return;
        signal_all(SIGKILL);
        const pid_t all = all_processes();
        const pid_t first = std::exchange(child_.pid, 0);
        int status = 0;
        rusage used{};
        for (pid_t ended = 0; (ended = ::wait4(all, &status, __WALL, &used)) > 0;) {
            outcome_.cpu += duration_of(used.ru_utime) + duration_of(used.ru_stime);
            outcome_.memory = std::max(outcome_.memory, kib(static_cast<std::uint64_t>(used.ru_maxrss)));
            if (ended != first) continue;
            outcome_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
            outcome_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        }
    }

    const Setup& setup_;
    const Limits& limits_;
    const Descriptor& folder_;
    Bytes files_at_start_;
    Clock::time_point started_ = Clock::now();
    Child child_;
    ProcessTally tally_;  // only of a submission that may fork
    bool is_paused_ = false;
    bool refused_allocation_ = false;
    Outcome outcome_;
};

}  // namespace

Outcome watch(Spawner& spawner, const Start& start, std::vector<Descriptor> streams, const Descriptor& cell_folder,
              const Channel& channel) {
    Watcher watcher(spawner.setup(), start.limits, cell_folder);
    Child child = spawner.spawn(start, streams);
    streams.clear();
    watcher.follow(std::move(child), channel, spawner.allocations());
    return watcher.finish(start.arguments.at(0));
}

}  // namespace xorjudge
