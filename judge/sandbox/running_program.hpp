// One run in progress, on the judge's side. The helper watches CPU time, memory and files; this side watches output,
// since it reads it, and wall time, since only it knows when it was itself suspended.
#pragma once

#include <array>

#include "sandbox/run.hpp"

namespace xorjudge {

// A pipe that a program may also open as /dev/stdin or /dev/stdout, whichever user it runs as.
Pipe make_shared_pipe();

class Running {
public:
    // Standard output is captured unless `output` is a descriptor.
    Running(Cell& cell, const Command& command, int input, int output = -1);

    bool ended() const { return ended_; }
    const Outcome& outcome() const { return outcome_; }
    void stop(Breach reason = Breach::none);
    RunResult finish();

    // Waits at most `longest` for news of this run or of its partner in a dialogue, and acts on it. Whatever arrives on
    // `unread` is thrown away. It also waits out any pause that the thread's RunControl asks for.
    void advance(Duration longest, Running* partner = nullptr, int unread = -1);

private:
    struct Stream {
        Descriptor reader;
        // Not polled until then. A program that flushes each line would otherwise pay for waking the judge each time.
        Clock::time_point quiet_until;
    };

    void drain(Stream& stream);
    void take(const Letter& letter);
    Load load(Message question = Message::ask);
    void pause_if_wanted(Running* partner);
    void resume(Duration paused);
    void watch_wall(Duration passed, Running* partner);

    Cell& cell_;
    const Limits& limits_;
    std::array<Stream, 2> streams_;  // output, errors
    Spool output_;
    std::string errors_head_;
    std::string errors_tail_;
    Bytes errors_size_;
    Bytes written_;
    Clock::time_point last_look_ = Clock::now();
    Duration wall_{};
    Duration excused_{};
    Duration paused_{};
    Breach reason_ = Breach::none;
    bool stopping_ = false;
    bool ended_ = false;
    Outcome outcome_;
};

}  // namespace xorjudge
