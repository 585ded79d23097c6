// A cell's helper is two processes. The first makes the cell's folder or namespaces, and cleans up after the second,
// which starts and watches the programs. Both outlive a killed judge just long enough to leave nothing behind.
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/serialize.hpp"
#include "sandbox/helper/instance_folder.hpp"
#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/namespaces.hpp"
#include "sandbox/helper/supervisor.hpp"
#include "sandbox/sandbox.hpp"

namespace xorjudge {
namespace {

// Whatever the judge's own parent ignored would otherwise be ignored by every program.
void detach_from_terminal_and_signals() {
    ::setsid();
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&blocked, number);
    ::sigprocmask(SIG_SETMASK, &blocked, nullptr);
}

void serve(const Channel& channel, Setup& setup, const fs::path& host_folder) {
    const bool own_root = setup.level == Level::namespaces;
    const Descriptor folder =
        own_root ? enter_own_root(setup) : fill_cell_folder(host_folder, setup, can_become_nobody());
    setup.files = {};
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    checked(::prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the helper to its parent");
    Spawner spawner(setup, own_root ? "/" : host_folder);
    channel.send(Message::ready, {}, {folder.get()});

    for (Letter letter = channel.receive(); letter.kind != Message::closed; letter = channel.receive()) {
        if (letter.kind != Message::start) continue;
        const auto start = unpack<Start>(letter.bytes);
        channel.send(Message::ended, pack(watch(spawner, start, std::move(letter.descriptors), folder, channel)));
    }
}

template <class Work>
int reporting_faults(const Channel& channel, const Work& work) {
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        channel.send(Message::failed, error.what());
        return 1;
    }
}

}  // namespace

int helper_main() {
    detach_from_terminal_and_signals();
    ::prctl(PR_SET_NAME, "xorjudge-cell");
    ::umask(0);
    ::fcntl(helper_channel_descriptor, F_SETFD, FD_CLOEXEC);
    Channel channel{Descriptor(helper_channel_descriptor)};
    return reporting_faults(channel, [&] {
        const Letter letter = channel.receive();
        if (letter.kind != Message::setup) return;
        checked(::lseek(letter.descriptors.at(0).get(), 0, SEEK_SET), "read the set-up");
        auto setup = unpack<Setup>(read_to_end(letter.descriptors.at(0).get()));

        std::optional<TemporaryFolder> folder;
        if (setup.level != Level::namespaces) folder.emplace(setup.temporary_folder);
        // Programs inherit their parent's peak memory, and a fork has little: it lacks the pages that loading touched.
        const pid_t server = folder ? checked(::fork(), "start a helper") : fork_into_namespaces();
        if (server == 0)
            ::_exit(reporting_faults(channel, [&] { serve(channel, setup, folder ? folder->path() : ""); }));
        channel = {};
        ::waitpid(server, nullptr, 0);
    });
}

}  // namespace xorjudge
