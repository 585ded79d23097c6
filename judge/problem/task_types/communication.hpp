// The problem's manager talks with one or more processes of the submission, and alone reads the input. Problem::checker
// is the manager, and the protocol must be CmsProtocol.
//
// The manager has the input on standard input and as input.txt. Its arguments are two FIFOs for each process: the one
// from that process, and the one to it. The time limit is for all the processes together, and the memory limit for
// each.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

struct CommunicationTask {
    static constexpr bool is_interactive = true;
    static constexpr int max_passes = 1;
    static constexpr int max_processes = 64;

    int processes = 1;  // from 1 to max_processes
    // A process's first arguments are the FIFO from the manager and the FIFO to it. Otherwise those two are its
    // standard input and output. With arguments, the manager and the process may also agree to use them the other way
    // round.
    bool names_fifos = true;
    // A process's last argument is its index, from 0. An only process gets it only if this is set.
    bool always_gives_index = false;

    Strings digest_parts() const {
        return {"communication", std::to_string(processes), names_fifos ? "fifos" : "streams",
                always_gives_index ? "index" : ""};
    }
};

}  // namespace xorjudge
