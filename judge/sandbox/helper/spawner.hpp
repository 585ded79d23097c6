// Starts programs in a cell.
#pragma once

#include <optional>

#include "sandbox/channel.hpp"
#include "sandbox/helper/seccomp_filter.hpp"
#include "sandbox/helper/landlock.hpp"

namespace xorjudge {

struct Child {
    pid_t pid = 0;      // also the id of its session and its process group
    Descriptor handle;  // readable once it has ended
};

class Spawner {
public:
    // Confines the calling process as far as programs can inherit it. `cell_folder` is as programs see it.
    Spawner(const Setup& setup, fs::path cell_folder);

    // `streams` are standard input, output and error. Throws if the program cannot be started.
    Child spawn(const Start& start, const std::vector<Descriptor>& streams);

    const Setup& setup() const { return setup_; }
    const std::optional<AllocationWatch>& allocations() const { return allocations_; }

private:
    struct Launch;
    const char* prepare_and_exec(const Launch& launch);

    const Setup& setup_;
    fs::path cell_folder_;
    bool drops_root_ = false;
    std::uint32_t kept_capability_ = 0;
    std::optional<AllocationWatch> allocations_;
    std::optional<Landlock> landlock_;
    std::optional<Filter> filter_;  // if programs have to load it themselves
};

}  // namespace xorjudge
