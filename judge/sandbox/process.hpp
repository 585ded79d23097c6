// A process of the judge's own, outside any sandbox. The only user of Boost.Process.
#pragma once

#include <memory>
#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge {

class Process {
public:
    // Starts in the root folder. It has `given` as descriptor `number`, /dev/null as its other standard streams, and
    // nothing else open.
    Process(const fs::path& executable, const Words& arguments, int given, int number);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    // Waits.
    ~Process();

    // Whether it exited with 0.
    bool wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

// What a trusted program of the user's prints, if it succeeds.
std::optional<std::string> output_of(const fs::path& executable, const Words& arguments);

}  // namespace xorjudge
