// Runs a manager together with several processes of a submission, each in its own sandbox. fifos.hpp says how they are
// joined.
#pragma once

#include "sandbox/run.hpp"

namespace xorjudge::sandbox {

struct Communication {
    // Its command gets two more arguments for each process: the FIFO from that process, and the FIFO to it.
    InteractiveSide manager;
    Content manager_input;
    std::vector<SandboxInstance*> instances;  // one for each process
    const Command& command;                   // its limit on CPU time is also for all the processes together
    // The FIFO from the manager and the FIFO to it are more arguments of a process, and not its standard streams.
    bool names_fifos = false;
    bool gives_index = false;  // as a process's last argument
    // The manager never meets the end of a failed process's output: the run ends if the manager asks for more. With
    // this, the same holds for a process that exits with 0.
    bool withholds_every_end = false;
    // Called when the manager has ended. If it returns false, the processes are stopped.
    std::function<bool(const RunResult& manager)> is_accepted;
};

struct CommunicationResult {
    RunResult manager;
    std::vector<RunResult> processes;
    // The judge stopped every program for one of these two reasons, so the manager's result means nothing.
    std::optional<std::size_t> read_past_end_of;  // the manager asked for more than this process had written
    bool exceeded_total_time = false;
};

CommunicationResult run_communication(const Communication& communication, const ShouldCancel& should_cancel = {});

}  // namespace xorjudge::sandbox
