// Descriptors, temporary folders and paths.
#pragma once

#include <fcntl.h>

#include <utility>

#include <functional>
#include "base/errors.hpp"

namespace xorjudge {

// Owns a file descriptor, and closes it.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor() { close(); }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    void close();

private:
    int number_ = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};
Pipe make_pipe();

// Every descriptor made here is closed on exec.
Descriptor open_file(const fs::path& path, int flags = O_RDONLY, mode_t mode = 0644);
void write_all(int descriptor, std::string_view bytes);
std::string read_to_end(int descriptor);
std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view bytes);

// Makes an empty file that has no name and lives in memory.
Descriptor memory_file();

// Returns false, and changes nothing, if that name exists. A write that fails leaves no file.
bool create_file(const fs::path& path, std::string_view bytes, mode_t mode = 0666);

// Has `write` fill a new file beside `path`, and only then puts that in its place. Throws UsageError if the folder
// cannot be written to.
void replace_file(const fs::path& path, const std::function<void(int descriptor)>& write, mode_t mode = 0666);
void replace_file(const fs::path& path, std::string_view bytes);

// The names in the folder, sorted. `folder` is a descriptor.
std::vector<std::string> list_folder(int folder);

// Removes `name` from the folder with all that is under it, even if a program made that hard: links are not
// followed, and neither missing permissions nor great depth stop it.
void remove_tree(int folder, const std::string& name);

// Whether `path` is `folder` or lies under it, by their spelling alone.
bool is_within(const fs::path& path, const fs::path& folder);
// False if either file is missing.
bool is_same_file(const fs::path& first, const fs::path& second);

// These follow links. Unlike those of std::filesystem, they give false for a path that cannot be examined.
bool path_exists(const fs::path& path);
bool file_exists(const fs::path& path);
bool folder_exists(const fs::path& path);

// Owns a new folder, and removes it with all its content.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

}  // namespace xorjudge
