#include "sandbox/running_program.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/serialize.hpp"
#include "sandbox/run_control.hpp"

namespace xorjudge {
namespace {

using namespace std::chrono_literals;

constexpr Bytes errors_head = kib(32);
constexpr Bytes errors_tail = kib(4);
constexpr Bytes ordinary_pipe = kib(64);
constexpr Bytes wide_pipe = mib(1);
constexpr Duration quiet_time = 1ms;
// A longer gap between two looks means that the judge was suspended, and may have left the program blocked.
constexpr Duration longest_gap = 250ms;
// Most runs end sooner, and so are never paused.
constexpr Duration shortest_before_pause = 250ms;

}  // namespace

Pipe make_shared_pipe() {
    Pipe pipe = make_pipe();
    checked(::fchmod(pipe.reader.get(), 0666), "share a pipe");
    return pipe;
}

Running::Running(Cell& cell, const Command& command, int input, int output)
    : cell_(cell), limits_(command.limits), output_(cell.spool_folder_) {
    const auto capture = [&](Stream& stream) {
        Pipe pipe = make_shared_pipe();
        checked(::fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK), "set up a pipe");
        stream = {std::move(pipe.reader), last_look_ + quiet_time};
        return std::move(pipe.writer);
    };
    const Descriptor captured = output < 0 ? capture(streams_[0]) : Descriptor();
    const Descriptor errors = capture(streams_[1]);
    cell_.running_ = true;
    cell_.channel_.send(Message::start, pack(Start{command.arguments, command.environment, limits_}),
                        {input, output < 0 ? captured.get() : output, errors.get()});
}

void Running::stop(Breach reason) {
    if (ended_ || stopping_) return;
    stopping_ = true;
    reason_ = reason;
    cell_.channel_.send(Message::stop);
}

void Running::drain(Stream& stream) {
    std::array<char, ordinary_pipe.count> buffer;
    Bytes drained;
    while (stream.reader && (ended_ || drained < wide_pipe)) {
        const ssize_t got = ::read(stream.reader.get(), buffer.data(), buffer.size());
        if (got < 0 && errno == EAGAIN) break;
        const std::string_view bytes(buffer.data(), static_cast<std::size_t>(checked(got, "read a program's output")));
        const Bytes before = std::exchange(written_, written_ + Bytes{bytes.size()});
        drained += Bytes{bytes.size()};
        if (written_ > limits_.output && !limits_.outlasts_output) stop(Breach::output);
        if (bytes.empty() || (ended_ && written_ > limits_.output + wide_pipe)) {
            stream.reader.close();
        } else if (&stream == streams_.data()) {
            if (before <= limits_.output) output_.append(bytes);
        } else {
            errors_size_ += Bytes{bytes.size()};
            const std::size_t fits = std::min(bytes.size(), errors_head.count - errors_head_.size());
            errors_head_ += bytes.substr(0, fits);
            errors_tail_ += bytes.substr(fits);
            errors_tail_.erase(0, errors_tail_.size() - std::min(errors_tail_.size(), errors_tail.count));
        }
        if (before < ordinary_pipe && written_ >= ordinary_pipe && stream.reader) {
            ::fcntl(stream.reader.get(), F_SETPIPE_SZ, wide_pipe.count);  // only for speed, so it may fail
        }
    }
    if (drained < ordinary_pipe) stream.quiet_until = Clock::now() + quiet_time;
}

void Running::take(const Letter& letter) {
    outcome_ = unpack<Outcome>(letter.bytes);
    ended_ = true;
    cell_.running_ = false;
    for (Stream& stream : streams_) drain(stream);
    outcome_.output = written_;
    outcome_.wall -= std::min(paused_, outcome_.wall);
    if (outcome_.breach == Breach::none && outcome_.stopped) outcome_.breach = reason_;
    if (outcome_.breach == Breach::none && written_ > limits_.output) outcome_.breach = Breach::output;
    outcome_.stopped = outcome_.stopped && reason_ == Breach::none;
    if (RunControl* control = RunControl::of_this_thread()) control->note_end(outcome_);
}

Load Running::load(Message question) {
    if (!ended_) {
        cell_.channel_.send(question);
        const Letter letter = cell_.receive();
        if (letter.kind == Message::load) return unpack<Load>(letter.bytes);
        take(letter);
    }
    return {outcome_.cpu, {}};
}

void Running::pause_if_wanted(Running* partner) {
    RunControl* control = RunControl::of_this_thread();
    const bool is_active = (!ended_ && !stopping_) || (partner != nullptr && !partner->ended_ && !partner->stopping_);
    if (control == nullptr || !is_active || wall_ < shortest_before_pause || !control->wants_pause()) return;
    Bytes memory = load(Message::pause).memory;
    if (partner != nullptr) memory += partner->load(Message::pause).memory;
    const Clock::time_point began = Clock::now();
    control->wait_paused(memory);
    if (partner != nullptr) partner->resume(since(began));
    resume(since(began));
}

void Running::resume(Duration paused) {
    last_look_ = Clock::now();
    if (ended_) return;
    paused_ += paused;
    cell_.channel_.send(Message::resume);
}

// Time spent waiting for a core, or for a partner that is computing, is not the program's doing.
void Running::watch_wall(Duration passed, Running* partner) {
    wall_ += std::min(passed, longest_gap);
    if (ended_ || stopping_ || wall_ - excused_ < limits_.wall) return;
    const Load theirs = partner != nullptr ? partner->load() : Load{};
    const Load own = load();
    excused_ = std::max(excused_, own.queued + theirs.cpu + theirs.queued + (own.cpu > limits_.busy ? own.cpu : 0us));
    if (wall_ - excused_ >= limits_.wall) stop(Breach::wall);
}

void Running::advance(Duration longest, Running* partner, int unread) {
    const std::array<Running*, 2> runs{this, partner};
    constexpr std::size_t each = 3;  // the two streams and the channel
    std::array<pollfd, 2 * each + 1> polls{};
    polls.fill({-1, POLLIN, 0});
    polls.back().fd = unread;
    const Clock::time_point now = Clock::now();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (runs[i] == nullptr || runs[i]->ended_) continue;
        for (std::size_t j = 0; j < streams_.size(); ++j) {
            const Stream& stream = runs[i]->streams_[j];
            if (now >= stream.quiet_until) polls[i * each + j].fd = stream.reader.get();
            if (now < stream.quiet_until && stream.reader) longest = std::min(longest, quiet_time);
        }
        polls[i * each + 2].fd = runs[i]->cell_.channel_.descriptor();
    }
    const auto timeout = static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(longest).count());
    checked(TEMP_FAILURE_RETRY(::poll(polls.data(), polls.size(), timeout)), "wait for a program");

    if (polls.back().revents != 0) {
        std::array<char, ordinary_pipe.count> ignored;
        // With no writer left the pipe is always ready, and this loop would spin until the helper reports.
        if (::read(unread, ignored.data(), ignored.size()) <= 0) ::poll(nullptr, 0, 1);
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        for (std::size_t j = 0; j < streams_.size(); ++j) {
            if (polls[i * each + j].revents != 0) runs[i]->drain(runs[i]->streams_[j]);
        }
        if (polls[i * each + 2].revents != 0) runs[i]->take(runs[i]->cell_.receive());
    }
    const Duration passed = since(last_look_);
    last_look_ += passed;
    watch_wall(passed, partner);
    if (partner != nullptr) partner->watch_wall(passed, this);
    pause_if_wanted(partner);
}

RunResult Running::finish() {
    const Bytes cut{errors_size_.count - errors_head_.size() - errors_tail_.size()};
    const std::string mark = cut.count > 0 ? fmt::format("\n[{} cut]\n", describe(cut)) : "";
    return {outcome_, output_.finish(), errors_head_ + mark + errors_tail_};
}

}  // namespace xorjudge
