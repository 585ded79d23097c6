// Two network namespaces of our own, joined by a cable that can be cut. The calling thread, and all that it starts, is
// in the near one for as long as this lives. The machine's own network is not touched.
#pragma once

#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include "tests/support/command.hpp"

namespace xorjudge::testing {

class PrivateNetwork {
public:
    // It takes root, and a kernel that has veth.
    static bool is_possible() {
        return Subprocess({"unshare", "--net", "ip", "link", "add", "type", "veth"}, {search_path}).wait().code == 0;
    }

    // The address of the near side, on its loopback device.
    static constexpr const char* address = "10.77.1.1";

    PrivateNetwork() : outer_(current_namespace()) {
        check_syscall(::unshare(CLONE_NEWNET), "make a network namespace");
        far_ = current_namespace();
        check_syscall(::unshare(CLONE_NEWNET), "make a network namespace");
        ip(fmt::format("link add name near type veth peer name far netns /proc/{}/fd/{}", ::getpid(), far_.get()));
        for (const char* command :
             {"link set lo up", "address add 10.77.1.1/32 dev lo", "address add 10.77.0.1/24 dev near"})
            ip(command);
        set_link_up(true);
        for (const char* command :
             {"address add 10.77.0.2/24 dev far", "link set far up", "route add default via 10.77.0.1"})
            ip(command, entering_far_side());
    }
    PrivateNetwork(const PrivateNetwork&) = delete;
    PrivateNetwork& operator=(const PrivateNetwork&) = delete;
    ~PrivateNetwork() { ::setns(outer_.get(), CLONE_NEWNET); }

    // For a child that is about to start.
    std::function<void()> entering_far_side() const {
        return [far = far_.get()] {
            if (::setns(far, CLONE_NEWNET) < 0) ::_exit(126);
        };
    }
    // While it is cut, the far side's packets vanish.
    void set_link_up(bool is_up) const { ip(is_up ? "link set near up" : "link set near down"); }

private:
    static constexpr const char* search_path = "PATH=/usr/sbin:/usr/bin:/sbin:/bin";

    static Descriptor current_namespace() { return open_file("/proc/thread-self/ns/net"); }
    static void ip(const std::string& command, const std::function<void()>& in_child = {}) {
        const ProcessResult done = Subprocess(split_words("ip " + command), {search_path}, in_child).wait();
        if (done.code != 0) throw InternalError("ip " + command + ": " + done.err);
    }

    Descriptor outer_;
    Descriptor far_;
};

}  // namespace xorjudge::testing
