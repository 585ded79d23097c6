#include "sandbox/fifos.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

#include "sandbox/running_program.hpp"

namespace xorjudge::sandbox {
namespace {

// No file of a package starts with a dot.
constexpr const char* fifo_folder = ".fifos";

// By its descriptor and never by its name, which the manager could have replaced.
Descriptor reopen_fifo(const Descriptor& handle, int flags) {
    return open_file(fmt::format("/proc/self/fd/{}", handle.get()), flags);
}

// A reader that opens the FIFO after its last writer has gone would wait for ever. A writer that comes and goes wakes
// it.
void allow_end_of_file(Fifo& fifo) {
    fifo.writer = reopen_fifo(fifo.judge_handle, O_WRONLY | O_NONBLOCK);
    fifo.writer.close();
}

// A program that opened both FIFOs for writing is taken to use them in the usual directions.
bool is_written_by_process(const FifoPair& pair, const Fifo& fifo) {
    return fifo.closed_by_writing_process && (&fifo == &pair.to_manager || !pair.to_manager.closed_by_writing_process);
}

bool is_written_by_manager(const FifoPair& pair, const Fifo& fifo) {
    return fifo.closed_by_writing_manager && (&fifo == &pair.to_process || !pair.to_process.closed_by_writing_manager);
}

}  // namespace

Descriptor Fifo::open_for_process(int flags) const {
    return reopen_fifo(process_handle, flags);
}

// A close by the process is not passed on, because the process may be in the middle of a crash.
void FifoPair::pass_on_closes(bool has_process_ended) {
    for (Fifo* fifo : {&to_manager, &to_process}) {
        if (has_process_ended || fifo->closed_by_writing_manager) allow_end_of_file(*fifo);
        fifo->is_unread = has_process_ended && !is_written_by_process(*this, *fifo);
    }
}

// A process that never opened a FIFO has shown no direction, so both get the byte.
void FifoPair::probe() {
    for (Fifo* fifo : {&to_manager, &to_process}) {
        const std::size_t waiting = waiting_bytes(fifo->reader);
        const bool holds_managers_bytes = !is_written_by_process(*this, *fifo) && waiting > (fifo->is_probed ? 1U : 0U);
        fifo->is_unread = fifo->is_unread || holds_managers_bytes;
        if (fifo->is_unread || fifo->is_probed || !fifo->writer || waiting > 0) continue;
        fifo->is_probed = ::write(fifo->writer.get(), "\n", 1) == 1;  // it fails if the manager has just filled it
    }
}

void FifoPair::on_manager_ended() {
    for (Fifo* fifo : {&to_manager, &to_process}) {
        allow_end_of_file(*fifo);
        fifo->is_unread = !is_written_by_manager(*this, *fifo);
    }
}

bool FifoPair::was_read_past_end() const {
    const auto is_taken = [](const Fifo& fifo) {
        return fifo.is_probed && !fifo.is_unread && waiting_bytes(fifo.reader) == 0;
    };
    return is_taken(to_manager) || is_taken(to_process);
}

void FifoPair::add_unread(std::vector<int>& descriptors) const {
    for (const Fifo* fifo : {&to_manager, &to_process}) {
        pollfd state{fifo->reader.get(), POLLIN, 0};
        const bool is_finished = fifo->is_unread && ::poll(&state, 1, 0) == 1 && state.revents == POLLHUP;
        if (fifo->is_unread && !is_finished) descriptors.push_back(fifo->reader.get());
    }
}

Fifos::Fifos(const WorkFolder& manager_folder, std::size_t processes)
    : inotify_(check_syscall(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC), "use inotify")), pairs_(processes) {
    const fs::path folder = manager_folder.make_empty_folder(fifo_folder);
    check_syscall(::inotify_add_watch(inotify_.get(), folder.c_str(), IN_CLOSE_WRITE), "watch a folder with inotify");
    for (std::size_t i = 0; i < processes; ++i) {
        make(pairs_[i].to_manager, folder, fmt::format("from{}", i));
        make(pairs_[i].to_process, folder, fmt::format("to{}", i));
    }
}

void Fifos::make(Fifo& fifo, const fs::path& folder, const std::string& name) {
    const fs::path path = folder / name;
    check_syscall(::mkfifo(path.c_str(), 0666), "make a FIFO");
    check_syscall(::chmod(path.c_str(), 0666), "share a FIFO");
    const auto add_name = [&](const std::string& other) {
        check_syscall(::link(path.c_str(), (folder / other).c_str()), "link a FIFO");
        return open_file(folder / other, O_PATH);
    };
    fifo.manager_name = fs::path(fifo_folder) / name;
    fifo.process_handle = add_name(name + ".process");
    fifo.judge_handle = add_name(name + ".judge");
    fifo.reader = reopen_fifo(fifo.judge_handle, O_RDONLY | O_NONBLOCK);
    fifo.writer = reopen_fifo(fifo.judge_handle, O_WRONLY | O_NONBLOCK);
    closed_by_name_[name] = &fifo.closed_by_writing_manager;
    closed_by_name_[name + ".process"] = &fifo.closed_by_writing_process;
}

// The queue holds 16,384 events by default. The limit keeps a program that closes without end from holding the judge.
void Fifos::read_closes() {
    constexpr int max_reads = 16;
    std::array<char, 64 << 10> buffer;
    for (int reads = 0; reads < max_reads; ++reads) {
        const ssize_t got = ::read(inotify_.get(), buffer.data(), buffer.size());
        if (got < 0 && errno == EAGAIN) return;
        const auto size = static_cast<std::size_t>(check_syscall(got, "read from inotify"));
        inotify_event event{};
        for (std::size_t at = 0; at < size; at += sizeof event + event.len) {
            std::memcpy(&event, &buffer.at(at), sizeof event);
            if (event.len == 0) continue;
            const auto known = closed_by_name_.find(std::string_view(&buffer.at(at + sizeof event)));
            if (known != closed_by_name_.end()) *known->second = true;
        }
    }
}

}  // namespace xorjudge::sandbox
