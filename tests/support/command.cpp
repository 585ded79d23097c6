#include "tests/support/command.hpp"

#include <fmt/core.h>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace xorjudge::testing {
namespace {

std::string read_from_start(const Descriptor& file) {
    ::lseek(file.get(), 0, SEEK_SET);
    return read_to_end(file.get());
}

}  // namespace

Subprocess::Subprocess(const Strings& arguments, const Strings& environment, const std::function<void()>& in_child)
    : out_(memory_file()), err_(memory_file()), pid_(check_syscall(::fork(), "fork")) {
    if (pid_ != 0) return;
    ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    ::dup2(out_.get(), STDOUT_FILENO);
    ::dup2(err_.get(), STDERR_FILENO);
    std::signal(SIGINT, SIG_DFL);
    for (const std::string& variable : environment) ::putenv(const_cast<char*>(variable.c_str()));
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = const_cast<char*>(arguments[i].c_str());
    if (in_child) in_child();
    ::execvp(pointers[0], pointers.data());
    ::_exit(127);
}

Subprocess::~Subprocess() {
    if (pid_ == 0) return;
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
}

std::string Subprocess::output_so_far() const {
    return read_file(fmt::format("/proc/self/fd/{}", out_.get()));
}

std::string Subprocess::errors_so_far() const {
    return read_file(fmt::format("/proc/self/fd/{}", err_.get()));
}

bool Subprocess::has_ended() const {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

ProcessResult Subprocess::wait() {
    int status = 0;
    check_syscall(::waitpid(std::exchange(pid_, 0), &status, 0), "wait");
    const Duration wall = elapsed_since(start_);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_from_start(out_),
            read_from_start(err_), wall};
}

Bytes watch_peak_memory(const Subprocess& process) {
    Bytes peak;
    while (!process.has_ended()) {
        const std::string status = read_file(fmt::format("/proc/{}/status", process.pid()));
        const std::size_t at = status.find("VmHWM:");
        // The latest reading, not the largest: until exec, the figure is that of this process's copy.
        if (at != std::string::npos) peak = kib(std::stoull(status.substr(at + 6)));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return peak;
}

}  // namespace xorjudge::testing
