#include "sandbox/helper/supervisor.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "sandbox/helper/instance_folder.hpp"
#include "sandbox/helper/usage.hpp"

namespace xorjudge::sandbox {
namespace {

using namespace std::chrono_literals;

// Samples come more often near the limit, assuming that a program gains at most 4 MiB in a millisecond.
std::chrono::milliseconds time_to_next_sample(Bytes used, Bytes limit) {
    const std::uint64_t headroom = limit.whole_mib() - std::min(used, limit).whole_mib();
    return std::clamp(std::chrono::milliseconds(headroom / 4), 2ms, 20ms);
}

Duration to_duration(const timeval& time) {
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

// Measures one run and enforces its limits. It owns the program, and kills all its processes when it is destroyed.
class Supervisor {
public:
    Supervisor(const InstanceSetup& setup, const Limits& limits, const Descriptor& folder)
        : setup_(setup), limits_(limits), folder_(folder) {
        if (setup.is_writable()) files_at_start_ = folder_size(folder.get()).value_or(Bytes{});
    }
    ~Supervisor() { kill_and_reap_all(); }

    void wait_for_end(Child child, const Channel& channel, const std::optional<AllocationMonitor>& allocations) {
        child_ = std::move(child);
        std::array<pollfd, 3> polls{{{child_.handle.get(), POLLIN, 0},
                                     {channel.descriptor(), POLLIN, 0},
                                     {allocations ? allocations->descriptor() : -1, POLLIN, 0}}};
        auto next_sample = Clock::now() + time_to_next_sample({}, limits_.memory);
        while (outcome_.exceeded == ExceededLimit::none && !outcome_.stopped) {
            const auto wait = std::max(std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now()), 0ms);
            check_syscall(TEMP_FAILURE_RETRY(::poll(polls.data(), polls.size(), static_cast<int>(wait.count()))),
                          "wait");
            if (polls[0].revents != 0) break;
            if (polls[1].revents != 0) {
                handle_message(channel);
                next_sample = std::min(next_sample, Clock::now() + 2ms);
            }
            if (polls[2].revents != 0) decide_on_allocation(*allocations);
            if (Clock::now() < next_sample) continue;
            if (is_paused_) signal_all(SIGSTOP);  // a program can set a timer that sends it SIGCONT
            take_sample();
            next_sample = Clock::now() + (is_paused_ ? 100ms : time_to_next_sample(outcome_.memory, limits_.memory));
        }
    }

    Outcome finish(const fs::path& executable) {
        outcome_.wall = elapsed_since(started_);
        if (outcome_.wall > 10ms) outcome_.queued = measure_queued_time({child_.pid});
        kill_and_reap_all();
        outcome_.cpu = std::max(outcome_.cpu, accounting_.cpu());
        if (outcome_.exceeded == ExceededLimit::none) outcome_.exceeded = find_exceeded_limit(outcome_.cpu, 0);
        // The kernel kills a program whose image it cannot map with SIGSEGV.
        if (outcome_.exceeded == ExceededLimit::none && !outcome_.stopped && !outcome_.exited_with(0) &&
            (refused_allocation_ || (outcome_.signal == SIGSEGV && image_size(executable) > max_allocation()))) {
            outcome_.exceeded = ExceededLimit::memory;
            outcome_.allocation_too_large = true;
        }
        return outcome_;
    }

private:
    std::vector<pid_t> processes() const {
        if (!setup_.may_fork && setup_.level != SandboxLevel::none) return {child_.pid};
        std::vector<pid_t> all = list_processes();
        const bool own_namespace = setup_.level == SandboxLevel::namespaces;
        std::erase_if(all, [&](pid_t pid) { return own_namespace ? pid == 1 : ::getsid(pid) != child_.pid; });
        return all;
    }

    ProcessUsage measure(const std::vector<pid_t>& alive) {
        return setup_.is_forking_submission() ? accounting_.measure(alive, outcome_.memory) : measure_usage(alive);
    }

    void handle_message(const Channel& channel) {
        const MessageType kind = channel.receive().type;
        if (kind == MessageType::pause || kind == MessageType::resume) {
            is_paused_ = kind == MessageType::pause;
            signal_all(is_paused_ ? SIGSTOP : SIGCONT);
        } else if (kind != MessageType::get_usage) {
            outcome_.stopped = true;
        }
        if (kind != MessageType::get_usage && kind != MessageType::pause) return;
        const std::vector<pid_t> alive = processes();
        const ProcessUsage usage = measure(alive);
        const LiveUsage live_usage{.cpu = usage.cpu,
                                   .queued = std::max(measure_queued_time(alive), accounting_.queued()),
                                   .memory = usage.memory + outcome_.files};
        channel.send(MessageType::usage, serialize(live_usage));
    }

    void decide_on_allocation(const AllocationMonitor& allocations) {
        const auto request = allocations.receive();
        if (!request) return;
        const bool fits = request->size <= limits_.memory && accounting_.shared() + request->size <= limits_.memory;
        const bool grants = request->is_shared && setup_.is_forking_submission() && fits;
        if (grants) accounting_.add_shared_mapping(request->size);
        refused_allocation_ = refused_allocation_ || !grants;
        allocations.answer(*request, grants);
    }

    void take_sample() {
        const ProcessUsage usage = measure(processes());
        outcome_.memory = std::max(outcome_.memory, usage.memory);
        outcome_.exceeded = find_exceeded_limit(usage.cpu, usage.tasks);
    }

    ExceededLimit find_exceeded_limit(Duration cpu, int tasks) {
        if (outcome_.memory > limits_.memory) return ExceededLimit::memory;
        if (cpu > limits_.cpu) return ExceededLimit::cpu;
        if (tasks > limits_.tasks) return ExceededLimit::tasks;
        if (!setup_.is_writable()) return ExceededLimit::none;
        const auto size = folder_size(folder_.get());
        if (size) outcome_.files = {size->count - std::min(*size, files_at_start_).count};
        return !size || outcome_.files > limits_.files || outcome_.signal == SIGXFSZ ? ExceededLimit::files
                                                                                     : ExceededLimit::none;
    }

    // As process 1 of its own PID namespace, the helper reaches everything in it, and nothing else, with -1. Elsewhere
    // the filter keeps every descendant in the program's process group.
    pid_t all_processes() const {
        return setup_.level == SandboxLevel::namespaces && ::getpid() == 1 ? -1 : -child_.pid;
    }

    // kill(-1) walks every process of the host, and a program that cannot fork needs no such search.
    void signal_all(int signal) const { ::kill(setup_.may_fork ? all_processes() : -child_.pid, signal); }

    void kill_and_reap_all() {
        if (child_.pid == 0) return;
        signal_all(SIGKILL);
        const pid_t all = all_processes();
        const pid_t first = std::exchange(child_.pid, 0);
        int status = 0;
        rusage used{};
        for (pid_t ended = 0; (ended = ::wait4(all, &status, __WALL, &used)) > 0;) {
            outcome_.cpu += to_duration(used.ru_utime) + to_duration(used.ru_stime);
            outcome_.memory = std::max(outcome_.memory, kib(static_cast<std::uint64_t>(used.ru_maxrss)));
            if (ended != first) continue;
            outcome_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
            outcome_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        }
    }

    const InstanceSetup& setup_;
    const Limits& limits_;
    const Descriptor& folder_;
    Bytes files_at_start_;
    Clock::time_point started_ = Clock::now();
    Child child_;
    ProcessAccounting accounting_;  // only of a submission that may fork
    bool is_paused_ = false;
    bool refused_allocation_ = false;
    Outcome outcome_;
};

}  // namespace

Outcome run_supervised(Spawner& spawner, const StartRequest& start, std::vector<Descriptor> streams,
                       const Descriptor& instance_folder, const Channel& channel) {
    Supervisor supervisor(spawner.setup(), start.limits, instance_folder);
    Child child = spawner.spawn(start, streams);
    streams.clear();
    supervisor.wait_for_end(std::move(child), channel, spawner.allocations());
    return supervisor.finish(start.arguments.at(0));
}

}  // namespace xorjudge::sandbox
