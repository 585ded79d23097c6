// The level `landlock`: the host's own file system, of which a program may open only what it is given.
#pragma once

#include <span>

#include "sandbox/channel.hpp"

namespace xorjudge::sandbox {

// The paths that programs may open, each held by a descriptor.
class Landlock {
public:
    // Throws if the kernel has no Landlock.
    Landlock(const InstanceSetup& setup, const fs::path& instance_folder);

    // Whether the kernel keeps signals inside the domain. If not, the filter has to.
    bool scopes_signals() const { return version_ >= 6; }

    // Confines the calling process, which may also open `fifos`. It makes only system calls, and returns false with
    // errno set if it fails.
    bool enforce(std::span<const Descriptor> fifos) const;

private:
    struct Rule {
        Descriptor path;
        std::uint64_t rights;
    };
    void allow(const fs::path& path, std::uint64_t rights);

    int version_;
    std::uint64_t known_rights_;
    std::vector<Rule> rules_;
};

}  // namespace xorjudge::sandbox
