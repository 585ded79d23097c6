// Runs programs under limits, without root and without cgroups. docs/reference/security.md says what each level
// promises, and run.hpp runs a command in an instance.
//
//   judge (Sandbox) --- socket, see channel.hpp ---> helper: makes the folder or the namespaces, and cleans up
//                                                      `-- its child: starts, measures and kills programs
//                                                            `-- the program, with pipes to the judge
//
// Making an instance costs milliseconds, and a run in it costs little more than a bare spawn. So instances are kept and
// used again wherever a run can leave nothing behind for the next.
#pragma once

#include <list>
#include <mutex>

#include "sandbox/channel.hpp"
#include "sandbox/process.hpp"
#include "sandbox/visible_paths.hpp"
#include "sandbox/work_folder.hpp"

namespace xorjudge::sandbox {

struct SandboxSettings {
    fs::path spool_folder;              // for output too large for memory
    std::optional<SandboxLevel> level;  // the strongest that works, if not given; never `none`
    Paths hidden;
    std::size_t max_idle_instances = 16;
    int max_landlock_version = 1000;  // lower it to be confined as on an older kernel
};

// What the programs in one instance may see and do.
struct SandboxConfig {
    Files files;     // what the work folder holds at the start
    Paths readable;  // besides the system's programs and libraries
    bool may_fork = false;
    Bytes disk_quota;  // for more files; with none, the work folder is read-only
    // If it may fork, its processes are measured exactly, and can hold no memory that is not counted.
    bool is_submission = false;
    bool may_pair_sockets = false;  // a program that may fork always may
};

// A confined place for one program. It owns a helper process, that helper's view of the host's files, and the work
// folder that holds the program. One thread at a time uses it, for one run at a time.
class SandboxInstance {
public:
    SandboxInstance(const SandboxSettings& settings, const Descriptor& helper_image, SandboxLevel level,
                    const Paths& hidden, const SandboxConfig& config);

    const WorkFolder& work_folder() const { return work_folder_; }

private:
    friend class Sandbox;
    friend class RunningProgram;
    // The next message from the helper. Throws if it reports a failure.
    Message receive() const;

    std::unique_ptr<ChildProcess> helper_;  // before the channel, whose closing is what ends it
    Channel channel_;
    WorkFolder work_folder_;
    const fs::path& spool_folder_;
    bool writable_;
    bool running_ = false;
    std::string key_;
};

// The level in use, and the reason that `judge doctor` shows.
struct LevelChoice {
    SandboxLevel level = SandboxLevel::none;
    std::string reason;
};

// The factory and pool of sandbox instances. It also chooses the sandbox level. Any thread may use it.
class Sandbox {
public:
    using Lease = std::unique_ptr<SandboxInstance, std::function<void(SandboxInstance*)>>;

    explicit Sandbox(SandboxSettings settings);
    ~Sandbox();

    // Tries the whole set-up on first use. Throws InternalError if no allowed level works.
    const LevelChoice& level_choice();

    // Keeps `folder` from every later run, even where it lies among the system's files.
    void hide(const fs::path& folder);

    // An instance that nobody has used, and that nobody uses afterwards.
    Lease fresh_instance(const SandboxConfig& config);
    // An instance that may have been used before. Equal keys must mean equal files and readable paths.
    Lease shared_instance(const std::string& key, const SandboxConfig& config);

private:
    void probe(SandboxLevel level);
    std::unique_ptr<SandboxInstance> make_instance(const SandboxConfig& config);
    void return_to_pool(std::unique_ptr<SandboxInstance> instance);

    SandboxSettings settings_;
    std::mutex choice_mutex_;
    std::optional<LevelChoice> choice_;
    Descriptor helper_image_;  // opened by level_choice(), and never changed afterwards
    std::mutex mutex_;
    Paths hidden_;
    std::list<std::unique_ptr<SandboxInstance>> idle_;  // the most recently used first
};

}  // namespace xorjudge::sandbox
