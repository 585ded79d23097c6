// A process of the judge's own, outside any sandbox. The only user of Boost.Process.
#pragma once

#include <memory>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge::sandbox {

// Owns one child process, and waits for it when it is destroyed.
class ChildProcess {
public:
    // Starts in the root folder. It has `given` as descriptor `number`, /dev/null as its other standard streams, and
    // nothing else open.
    ChildProcess(const fs::path& executable, const Strings& arguments, int given, int number);
    ~ChildProcess();

    // Whether it exited with 0.
    bool wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

// What a trusted program of the user's prints, if it succeeds.
std::optional<std::string> capture_output(const fs::path& executable, const Strings& arguments);

}  // namespace xorjudge::sandbox
