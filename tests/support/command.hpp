// Runs a command as a user would, for tests and benchmarks.
#pragma once

#include <sys/types.h>

#include <functional>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/units.hpp"

namespace xorjudge::testing {

struct ProcessResult {
    int code = 0;  // 128 plus the number, after a signal
    std::string out;
    std::string err;
    Duration wall{};
};

// A child process whose standard output and standard error are captured.
class Subprocess {
public:
    // `environment` adds to this process's. `in_child` runs just before exec.
    explicit Subprocess(const Strings& arguments, const Strings& environment = {},
                        const std::function<void()>& in_child = {});
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    // Kills it if it is still running.
    ~Subprocess();

    pid_t pid() const { return pid_; }
    bool has_ended() const;
    std::string output_so_far() const;
    std::string errors_so_far() const;
    ProcessResult wait();

private:
    Descriptor out_;
    Descriptor err_;
    Clock::time_point start_ = Clock::now();
    pid_t pid_;
};

// The most memory that the process itself had resident, watched until it ends.
Bytes watch_peak_memory(const Subprocess& process);

}  // namespace xorjudge::testing
