#include "sandbox/running_program.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/assertion.hpp"
#include "base/serialize.hpp"
#include "sandbox/run_control.hpp"

namespace xorjudge::sandbox {

using namespace std::chrono_literals;

constexpr Bytes stderr_head_size = kib(32);
constexpr Bytes stderr_tail_size = kib(4);
constexpr Bytes default_pipe_size = kib(64);
constexpr Bytes large_pipe_size = mib(1);
constexpr Duration quiet_time = 1ms;
// A longer gap between two polls means that the judge was suspended, and may have left the program blocked.
constexpr Duration max_poll_gap = 250ms;
// Most runs end sooner, and so are never paused.
constexpr Duration min_time_before_pause = 250ms;

Pipe make_shared_pipe() {
    Pipe pipe = make_pipe();
    check_syscall(::fchmod(pipe.reader.get(), 0666), "share a pipe");
    return pipe;
}

RunningProgram::RunningProgram(SandboxInstance& instance, const Command& command, int input, int output)
    : instance_(instance), limits_(command.limits), output_(instance.spool_folder_) {
    XORJUDGE_ASSERT(!instance_.running_);
    const auto capture = [&](Stream& stream) {
        Pipe pipe = make_shared_pipe();
        check_syscall(::fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
        stream = {std::move(pipe.reader), last_poll_ + quiet_time};
        return std::move(pipe.writer);
    };
    const Descriptor captured = output < 0 ? capture(streams_[0]) : Descriptor();
    const Descriptor errors = capture(streams_[1]);
    instance_.running_ = true;
    instance_.channel_.send(MessageType::start,
                            serialize(StartRequest{command.arguments, command.environment, limits_}),
                            {input, output < 0 ? captured.get() : output, errors.get()});
}

void RunningProgram::stop(ExceededLimit reason) {
    if (ended_ || stopping_) return;
    stopping_ = true;
    reason_ = reason;
    instance_.channel_.send(MessageType::stop);
}

void RunningProgram::drain(Stream& stream) {
    std::array<char, default_pipe_size.count> buffer;
    Bytes drained;
    while (stream.reader && (ended_ || drained < large_pipe_size)) {
        const ssize_t got = ::read(stream.reader.get(), buffer.data(), buffer.size());
        if (got < 0 && errno == EAGAIN) break;
        const std::string_view bytes(buffer.data(),
                                     static_cast<std::size_t>(check_syscall(got, "read a program's output")));
        const Bytes before = std::exchange(written_, written_ + Bytes{bytes.size()});
        drained += Bytes{bytes.size()};
        if (written_ > limits_.output && !limits_.discards_excess_output) stop(ExceededLimit::output);
        if (bytes.empty() || (ended_ && written_ > limits_.output + large_pipe_size)) {
            stream.reader.close();
        } else if (&stream == streams_.data()) {
            if (before <= limits_.output) output_.append(bytes);
        } else {
            errors_size_ += Bytes{bytes.size()};
            const std::size_t fits = std::min(bytes.size(), stderr_head_size.count - errors_head_.size());
            errors_head_ += bytes.substr(0, fits);
            errors_tail_ += bytes.substr(fits);
            errors_tail_.erase(0, errors_tail_.size() - std::min(errors_tail_.size(), stderr_tail_size.count));
        }
        if (before < default_pipe_size && written_ >= default_pipe_size && stream.reader) {
            ::fcntl(stream.reader.get(), F_SETPIPE_SZ, large_pipe_size.count);  // only for speed, so it may fail
        }
    }
    if (drained < default_pipe_size) stream.quiet_until = Clock::now() + quiet_time;
}

void RunningProgram::on_ended(const Message& message) {
    outcome_ = deserialize<Outcome>(message.payload);
    ended_ = true;
    instance_.running_ = false;
    for (Stream& stream : streams_) drain(stream);
    outcome_.output = written_;
    outcome_.wall -= std::min(paused_, outcome_.wall);
    if (outcome_.exceeded == ExceededLimit::none && outcome_.stopped) outcome_.exceeded = reason_;
    if (outcome_.exceeded == ExceededLimit::none && written_ > limits_.output)
        outcome_.exceeded = ExceededLimit::output;
    outcome_.stopped = outcome_.stopped && reason_ == ExceededLimit::none;
    if (RunControl* control = RunControl::current()) control->on_run_ended(outcome_);
}

LiveUsage RunningProgram::request_usage(MessageType request) {
    if (!ended_) {
        instance_.channel_.send(request);
        const Message message = instance_.receive();
        if (message.type == MessageType::usage) return deserialize<LiveUsage>(message.payload);
        on_ended(message);
    }
    return {outcome_.cpu, {}};
}

void RunningProgram::pause_if_wanted(RunningProgram* partner) {
    RunControl* control = RunControl::current();
    const bool is_active = (!ended_ && !stopping_) || (partner != nullptr && !partner->ended_ && !partner->stopping_);
    if (control == nullptr || !is_active || wall_ < min_time_before_pause || !control->wants_pause()) return;
    Bytes memory = request_usage(MessageType::pause).memory;
    if (partner != nullptr) memory += partner->request_usage(MessageType::pause).memory;
    const Clock::time_point began = Clock::now();
    control->wait_paused(memory);
    if (partner != nullptr) partner->resume(elapsed_since(began));
    resume(elapsed_since(began));
}

void RunningProgram::resume(Duration paused) {
    last_poll_ = Clock::now();
    if (ended_) return;
    paused_ += paused;
    instance_.channel_.send(MessageType::resume);
}

// Time spent waiting for a core, or for a partner that is computing, does not count against the program.
void RunningProgram::check_wall_time(Duration passed, RunningProgram* partner) {
    wall_ += std::min(passed, max_poll_gap);
    if (ended_ || stopping_ || wall_ - uncounted_wall_ < limits_.wall) return;
    const LiveUsage partner_usage = partner != nullptr ? partner->request_usage() : LiveUsage{};
    const LiveUsage own_usage = request_usage();
    uncounted_wall_ = std::max(uncounted_wall_, own_usage.queued + partner_usage.cpu + partner_usage.queued +
                                                    (own_usage.cpu > limits_.busy_threshold ? own_usage.cpu : 0us));
    if (wall_ - uncounted_wall_ >= limits_.wall) stop(ExceededLimit::wall);
}

void RunningProgram::advance(Duration timeout_limit, RunningProgram* partner, int unread) {
    const std::array<RunningProgram*, 2> runs{this, partner};
    constexpr std::size_t polls_per_run = 3;  // the two streams and the channel
    std::array<pollfd, 2 * polls_per_run + 1> polls{};
    polls.fill({-1, POLLIN, 0});
    polls.back().fd = unread;
    const Clock::time_point now = Clock::now();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i] == nullptr || runs[i]->ended_) continue;
        for (std::size_t j = 0; j < streams_.size(); ++j) {
            const Stream& stream = runs[i]->streams_[j];
            if (now >= stream.quiet_until) polls[i * polls_per_run + j].fd = stream.reader.get();
            if (now < stream.quiet_until && stream.reader) timeout_limit = std::min(timeout_limit, quiet_time);
        }
        polls[i * polls_per_run + 2].fd = runs[i]->instance_.channel_.descriptor();
    }
    const auto timeout = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(timeout_limit).count());
    check_syscall(TEMP_FAILURE_RETRY(::poll(polls.data(), polls.size(), timeout)), "wait for a program");

    if (polls.back().revents != 0) {
        std::array<char, default_pipe_size.count> ignored;
        // With no writer left the pipe is always ready, and this loop would spin until the helper reports.
        if (::read(unread, ignored.data(), ignored.size()) <= 0) ::poll(nullptr, 0, 1);
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t j = 0; j < streams_.size(); ++j) {
            if (polls[i * polls_per_run + j].revents != 0) runs[i]->drain(runs[i]->streams_[j]);
        }
        if (polls[i * polls_per_run + 2].revents != 0) runs[i]->on_ended(runs[i]->instance_.receive());
    }
    const Duration passed = elapsed_since(last_poll_);
    last_poll_ += passed;
    check_wall_time(passed, partner);
    if (partner != nullptr) partner->check_wall_time(passed, this);
    pause_if_wanted(partner);
}

RunResult RunningProgram::finish() {
    XORJUDGE_ASSERT(ended_);
    const Bytes cut{errors_size_.count - errors_head_.size() - errors_tail_.size()};
    const std::string mark = cut.count > 0 ? fmt::format("\n[{} cut]\n", describe(cut)) : "";
    return {outcome_, output_.finish(), errors_head_ + mark + errors_tail_};
}

}  // namespace xorjudge::sandbox
