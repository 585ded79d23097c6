// The messages between the judge and a cell's helper.
//
//   judge                                helper
//   setup (a memfd holding a Setup)  ->  ready (the cell's folder) | failed
//   start (Start; stdin, out, err)   ->  ended (Outcome) | failed
//   ask, during a run                ->  load (Load)
//   pause, during a run              ->  load (Load)
//   resume, after a pause
//   stop, during a run               ->  ended
//
// The last four may cross with `ended`, and are then ignored. The helper ends when the channel closes.
#pragma once

#include <initializer_list>
#include <tuple>

#include "base/files.hpp"
#include "base/text.hpp"
#include "sandbox/limits.hpp"

namespace xorjudge {

constexpr int helper_channel_descriptor = 3;
constexpr const char* box_folder = "box";          // in the cell's folder: the working directory
constexpr const char* scratch_folder = "scratch";  // in the cell's folder: HOME and TMPDIR

struct SetupFile {
    std::string name;
    std::string path;  // to copy from; if empty, `bytes` is the content
    std::string bytes;
    auto members() { return std::tie(name, path, bytes); }
};

struct Setup {
    Level level = Level::namespaces;
    int newest_landlock = 0;
    std::string temporary_folder;
    Words visible;
    std::vector<SetupFile> files;
    bool may_fork = false;
    Bytes room;
    bool is_submission = false;
    auto members() {
        return std::tie(level, newest_landlock, temporary_folder, visible, files, may_fork, room, is_submission);
    }
    bool writable() const { return room.count > 0; }
    bool is_forking_submission() const { return may_fork && is_submission; }
    bool is_forking_tool() const { return may_fork && !is_submission; }
};

struct Start {
    Words arguments;
    Words environment;
    Limits limits;
    auto members() { return std::tie(arguments, environment, limits); }
};

struct Load {
    Duration cpu{};
    Duration queued{};  // ready to run, but without a core
    Bytes memory;       // resident, with the files that it has written
};

enum class Message : char { closed, setup, ready, start, ask, pause, resume, load, stop, ended, failed };

struct Letter {
    Message kind = Message::closed;
    std::string bytes;
    std::vector<Descriptor> descriptors;
};

class Channel {
public:
    Channel() = default;
    explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
    static std::pair<Channel, Channel> make_pair();

    // A peer that has gone is no error here: receive() tells of it.
    void send(Message kind, std::string_view bytes = {}, std::initializer_list<int> descriptors = {}) const;
    Letter receive() const;
    int descriptor() const { return socket_.get(); }

private:
    Descriptor socket_;
};

}  // namespace xorjudge
