// The sandbox helper's executable. Each sandbox instance has one helper, which is two processes. The first makes the
// instance's folder or namespaces, and cleans up after the second, which starts and measures the programs. Both outlive
// a killed judge just long enough to leave nothing behind.
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/serialize.hpp"
#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/instance_folder.hpp"
#include "sandbox/helper/namespaces.hpp"
#include "sandbox/helper/supervisor.hpp"

namespace xorjudge::sandbox {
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

void serve(const Channel& channel, InstanceSetup& setup, const fs::path& host_folder) {
    const bool own_root = setup.level == SandboxLevel::namespaces;
    const Descriptor folder =
        own_root ? enter_own_root(setup) : fill_instance_folder(host_folder, setup, can_become_nobody());
    setup.files = {};
    check_syscall(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
    check_syscall(::prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the helper to its parent");
    Spawner spawner(setup, own_root ? "/" : host_folder);
    channel.send(MessageType::ready, {}, {folder.get()});

    for (Message message = channel.receive(); message.type != MessageType::closed; message = channel.receive()) {
        if (message.type != MessageType::start) continue;
        const auto start = deserialize<StartRequest>(message.payload);
        channel.send(MessageType::ended,
                     serialize(run_supervised(spawner, start, std::move(message.descriptors), folder, channel)));
    }
}

template <class Work>
int report_errors(const Channel& channel, const Work& work) {
    try {
        work();
        return 0;
    } catch (const std::exception& error) {
        channel.send(MessageType::failed, error.what());
        return 1;
    }
}

int helper_main() {
    detach_from_terminal_and_signals();
    ::prctl(PR_SET_NAME, "xorjudge-helper");
    ::umask(0);
    ::fcntl(helper_channel_descriptor, F_SETFD, FD_CLOEXEC);
    Channel channel{Descriptor(helper_channel_descriptor)};
    return report_errors(channel, [&] {
        const Message message = channel.receive();
        if (message.type != MessageType::setup) return;
        check_syscall(::lseek(message.descriptors.at(0).get(), 0, SEEK_SET), "read the set-up");
        auto setup = deserialize<InstanceSetup>(read_to_end(message.descriptors.at(0).get()));

        std::optional<TemporaryFolder> folder;
        if (setup.level != SandboxLevel::namespaces) folder.emplace(setup.temporary_folder);
        // Programs inherit their parent's peak memory, and a fork has little: it lacks the pages that loading touched.
        const pid_t server = folder ? check_syscall(::fork(), "start a helper") : fork_into_namespaces();
        if (server == 0) ::_exit(report_errors(channel, [&] { serve(channel, setup, folder ? folder->path() : ""); }));
        channel = {};
        ::waitpid(server, nullptr, 0);
    });
}

}  // namespace
}  // namespace xorjudge::sandbox

int main() try { return xorjudge::sandbox::helper_main(); } catch (const std::exception&) {
    return 1;  // The error could not be reported either, because the judge is gone.
}
