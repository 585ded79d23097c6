#include "tests/support/command.hpp"

#include <fmt/core.h>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace xorjudge::testing {
namespace {

std::string text_of(const Descriptor& file) {
    ::lseek(file.get(), 0, SEEK_SET);
    return read_to_end(file.get());
}

}  // namespace

Started::Started(const Words& arguments, const Words& environment, const std::function<void()>& in_child)
    : out_(memory_file()), err_(memory_file()), pid_(checked(::fork(), "fork")) {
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

Started::~Started() {
    if (pid_ == 0) return;
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, nullptr, 0);
}

std::string Started::output_so_far() const {
    return read_file(fmt::format("/proc/self/fd/{}", out_.get()));
}

std::string Started::errors_so_far() const {
    return read_file(fmt::format("/proc/self/fd/{}", err_.get()));
}

bool Started::has_ended() const {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

Finished Started::wait() {
    int status = 0;
    checked(::waitpid(std::exchange(pid_, 0), &status, 0), "wait");
    const Duration wall = since(start_);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_of(out_), text_of(err_), wall};
}

Bytes peak_memory_of(const Started& process) {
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
