// The FIFOs between a manager and the processes of a submission. The bytes never pass through the judge.
//
// The judge keeps each FIFO open at both ends. So no program blocks in open(), none gets SIGPIPE, and a reader meets
// the end of the file only when the judge lets it. That makes the verdict independent of timing.
//
// Packages differ in which FIFO of a pair goes which way, and do not say so. Each FIFO therefore has one name (a hard
// link) for the manager, one for the process and one for the judge, and inotify reports under which name a writer
// closed it. The names are in the manager's folder. A process sees no folder: it inherits two descriptors made with
// O_PATH, which are neither readers nor writers, and opens them by their names in /proc/self/fd.
#pragma once

#include <array>
#include <map>

#include "sandbox/work_folder.hpp"

namespace xorjudge::sandbox {

// One FIFO, with the judge's own ends of it.
struct Fifo {
    std::string manager_name;   // in the manager's working directory
    Descriptor process_handle;  // O_PATH
    Descriptor judge_handle;    // O_PATH
    Descriptor reader;
    Descriptor writer;  // closed to let the real reader meet the end of the file
    bool closed_by_writing_manager = false;
    bool closed_by_writing_process = false;
    bool is_probed = false;  // the judge has put one byte in it, after all that the process wrote
    bool is_unread = false;  // its reader has ended, so the judge throws away what arrives

    // Opens it as the process would.
    Descriptor open_for_process(int flags) const;
};

// The two FIFOs of one process, named by their usual directions.
struct FifoPair {
    Fifo to_manager;
    Fifo to_process;

    // Call one of these three again and again, as the state of the two programs says.
    // Both are running, or the process has ended and the manager may meet the end of its output.
    void pass_on_closes(bool has_process_ended);
    // The process has ended, and the judge wants to know whether the manager asks for more than the process wrote.
    void probe();
    void on_manager_ended();

    bool was_read_past_end() const;
    // Adds the descriptors from which the judge must read, so that no writer waits for a reader that has ended.
    void add_unread(std::vector<int>& descriptors) const;
};

// The FIFOs of one run. It owns them and the inotify descriptor, and one thread uses it.
class Fifos {
public:
    // Call it before the manager starts.
    Fifos(const WorkFolder& manager_folder, std::size_t processes);

    FifoPair& operator[](std::size_t process) { return pairs_.at(process); }
    // Notes who has closed what. It includes all the closes of each program that is known to have ended.
    void read_closes();

private:
    void make(Fifo& fifo, const fs::path& folder, const std::string& name);

    Descriptor inotify_;
    std::vector<FifoPair> pairs_;
    std::map<std::string, bool*, std::less<>> closed_by_name_;
};

}  // namespace xorjudge::sandbox
