// The messages between the judge and the helper of one sandbox instance.
//
//   judge                                         helper
//   setup (a memfd holding an InstanceSetup)  ->  ready (the instance's folder) | failed
//   start (StartRequest; descriptors from 0)  ->  ended (Outcome) | failed
//   get_usage, during a run                   ->  usage (LiveUsage)
//   pause, during a run                       ->  usage (LiveUsage)
//   resume, after a pause
//   stop, during a run                        ->  ended
//
// The last four may cross with `ended`, and are then ignored. The helper ends when the channel closes.
#pragma once

#include "base/files.hpp"
#include "base/text.hpp"
#include "sandbox/limits.hpp"

namespace xorjudge::sandbox {

constexpr int helper_channel_descriptor = 3;
constexpr const char* work_folder_name = "box";         // in the instance's folder: the working directory
constexpr const char* scratch_folder_name = "scratch";  // in the instance's folder: HOME and TMPDIR

// A file that the work folder holds at the start.
struct SetupFile {
    std::string name;
    std::string path;  // to copy from; if empty, `bytes` is the content
    std::string bytes;
};

struct InstanceSetup {
    SandboxLevel level = SandboxLevel::namespaces;
    int max_landlock_version = 0;
    std::string temporary_folder;
    Strings visible;
    std::vector<SetupFile> files;
    bool may_fork = false;
    Bytes disk_quota;
    bool is_submission = false;
    bool may_pair_sockets = false;
    bool is_writable() const { return disk_quota.count > 0; }
    bool is_forking_submission() const { return may_fork && is_submission; }
    bool is_forking_tool() const { return may_fork && !is_submission; }
};

struct StartRequest {
    Strings arguments;
    Strings environment;
    Limits limits;
};

// What a run has used so far.
struct LiveUsage {
    Duration cpu{};
    Duration queued{};  // ready to run, but without a core
    Bytes memory;       // resident, with the files that it has written
};

enum class MessageType : char { closed, setup, ready, start, get_usage, pause, resume, usage, stop, ended, failed };

struct Message {
    MessageType type = MessageType::closed;
    std::string payload;
    std::vector<Descriptor> descriptors;
};

// One end of the socket. It owns its descriptor.
class Channel {
public:
    Channel() = default;
    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
    static std::pair<Channel, Channel> make_pair();

    // A peer that has gone is no error here: receive() reports that.
    void send(MessageType kind, std::string_view bytes = {}, const std::vector<int>& descriptors = {}) const;
    Message receive() const;
    int descriptor() const { return socket_.get(); }

private:
    Descriptor socket_;
};

}  // namespace xorjudge::sandbox
