// The level `namespaces`: each sandbox instance has its own root folder, processes, users and network.
#pragma once

#include <sys/types.h>

#include "sandbox/channel.hpp"

namespace xorjudge::sandbox {

// Like fork(), but the child is process 1 of new user, PID, mount, network, IPC and UTS namespaces.
pid_t fork_into_namespaces();

// For that child. Replaces the root by a read-only one that holds the visible paths, a few devices, /proc and the
// instance's folders on a bounded tmpfs; becomes `nobody`; and returns the instance's folder.
Descriptor enter_own_root(const InstanceSetup& setup);

}  // namespace xorjudge::sandbox
