#include "sandbox/process.hpp"

// Boost.Process 1.81 with std::filesystem needs these two first.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/posix/vfork_launcher.hpp>
#include <boost/process/v2/process.hpp>

#include <unistd.h>

#include "base/files.hpp"

namespace xorjudge::sandbox {
namespace {

namespace process = boost::process::v2;

// Boost's own bind_fd crashes at -O2 in 1.81, and its launcher leaks descriptors that it was not told of.
struct PassDescriptor {
    int given;
    int number;

    template <class Launcher, class Path>
    boost::system::error_code on_setup(Launcher& launcher, const Path& executable, const char* const*& /*argv*/) {
        launcher.fd_whitelist.push_back(number);
        // A program that is started from a descriptor needs it until exec.
        if (is_within(executable, "/proc/self/fd")) launcher.fd_whitelist.push_back(std::stoi(executable.filename()));
        return {};
    }

    template <class Launcher, class Path>
    boost::system::error_code on_exec_setup(Launcher& /*launcher*/, const Path& /*executable*/,
                                            const char* const*& /*argv*/) {
        const int kept = ::fcntl(given, F_DUPFD, number + 3);
        const int null = ::open("/dev/null", O_RDWR);
        const bool done = kept >= 0 && null >= 0 && ::dup2(null, 0) >= 0 && ::dup2(null, 1) >= 0 &&
                          ::dup2(null, 2) >= 0 && ::dup2(kept, number) >= 0 && ::chdir("/") >= 0;
        if (!done) return {errno, boost::system::system_category()};
        ::close_range(static_cast<unsigned>(std::max(number, 2)) + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        return {};
    }
};

// A failed exec would otherwise call exit(), and run the judge's exit handlers.
struct ExitOnExecError {
    template <class... Arguments>
    void on_exec_error(Arguments&&... /*unused*/) {
        ::_exit(127);
    }
};

}  // namespace

struct ChildProcess::State {
    boost::asio::io_context context{1};
    boost::optional<process::process> child;
    bool succeeded = false;
};

ChildProcess::ChildProcess(const fs::path& executable, const Strings& arguments, int given, int number)
    : state_(std::make_unique<State>()) {
    try {
        if (::access(executable.c_str(), X_OK) < 0) throw_system_error("start " + executable.string());
        // fork() would copy the page tables, which stops all the threads of a large server for many milliseconds.
        state_->child.emplace(process::posix::vfork_launcher()(state_->context.get_executor(), executable, arguments,
                                                               PassDescriptor{given, number}, ExitOnExecError{}));
    } catch (const boost::system::system_error& error) {
        throw_system_error("start " + executable.string(), error.code().value());
    }
}

ChildProcess::~ChildProcess() {
    wait();
}

bool ChildProcess::wait() {
    if (state_->child) {
        boost::system::error_code error;
        state_->child->wait(error);
        state_->succeeded = !error && state_->child->native_exit_code() == 0;
        state_->child->detach();  // or Boost would send SIGKILL to an id that may be another's by now
        state_->child.reset();
    }
    return state_->succeeded;
}

std::optional<std::string> capture_output(const fs::path& executable, const Strings& arguments) {
    Pipe pipe = make_pipe();
    ChildProcess child(executable, arguments, pipe.writer.get(), STDOUT_FILENO);
    pipe.writer.close();
    std::string output = read_to_end(pipe.reader.get());
    if (!child.wait()) return std::nullopt;
    return output;
}

}  // namespace xorjudge::sandbox
