// How commands write the files that a user asks for. A file is replaced only if the same command wrote it and nobody
// has edited it since, unless the user gives --force.
//
// The folder that is written to holds `.xorjudge-written`, a list of each file's digest and the command that wrote it.
// The list is beside the files, not in the cache or in extended attributes, so that it is moved and copied with them. A
// list that is lost or damaged can only cause a refusal.
//
// Files are first written to a hidden draft folder, and then renamed. The list takes the new digests before the first
// rename and drops the old ones after the last, so a command that is killed at any point can be run again.
#pragma once

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge {

struct OverwritePolicy {
    std::string command;  // such as "verify --html"; one command's file is not replaced by another command
    bool force = false;
};

// The files that one run of a command writes under one folder. Names are relative to it. It is for one thread, and
// every refusal is a UsageError.
class OutputFolder {
public:
    // Changes nothing yet. Refuses a folder that cannot be made or written to.
    OutputFolder(fs::path folder, OverwritePolicy policy);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    // Refuses unless each of these files may be written. Call it before the long work; commit() checks again.
    void require_replaceable(const Strings& names) const;
    // Refuses unless the folder is missing, is empty, or holds only what an interrupted run of this command left.
    void require_new() const;

    // The files that earlier runs of this command wrote, and that are still there.
    Strings earlier_files() const;
    // The files and links under a folder, whoever wrote them.
    Strings files_under(const std::string& name) const;

    // Where to make a file or link that commit() will put in place. The folders on the way are made.
    fs::path draft_path(const std::string& name);
    void add(const std::string& name, const Content& content, mode_t mode = 0666);
    // Has commit() remove these files, unless they are written again. The rule for replacing holds for removing too.
    void remove(const Strings& names);

    // Puts all the drafts in place in their order, or refuses and changes nothing. A file that has the new bytes
    // already is no obstacle.
    void commit() { put_in_place(true); }
    // The same for files that are the user's from now on, such as a new problem's: no later run replaces them.
    void commit_untracked() { put_in_place(false); }

private:
    class Draft;
    void put_in_place(bool is_tracked);

    fs::path folder_;
    OverwritePolicy policy_;
    Strings drafted_;
    Strings removed_;
    std::unique_ptr<Draft> draft_;
};

// One file that the user names. A link is followed, and a device or a pipe, such as /dev/stdout, is simply written to.
class OutputFile {
public:
    // Refuses if the file may not be written, so make it before the long work.
    OutputFile(const fs::path& file, OverwritePolicy policy);

    bool is_same_as(const OutputFile& other) const;
    // `make` writes the file at the path that it is given.
    void write(const std::function<void(const fs::path&)>& make);
    void write(std::string_view bytes);

private:
    fs::path file_;
    std::unique_ptr<OutputFolder> folder_;  // null for a device or a pipe
};

}  // namespace xorjudge
