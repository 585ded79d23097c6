// Small helpers for file descriptors.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>
#include <string_view>

#include "generators/errors.hpp"

namespace xorjudge::setter {

/// The standard streams. Tests pass their own descriptors.
struct Streams {
    int input = STDIN_FILENO;
    int output = STDOUT_FILENO;
    int errors = STDERR_FILENO;
};

/// Writes all of `text`. Returns 0 on success, and otherwise the errno.
inline int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/// Opens a file and owns its descriptor. Throws a Fault if the file cannot be opened.
class File {
public:
    File(const std::string& path, int flags) : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0644)) {
        const int error = errno;
        if (descriptor_ < 0) throw Fault(concat("cannot open ", path, ": ", std::strerror(error)));
    }
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() { ::close(descriptor_); }

    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

/// `mode` is O_TRUNC or O_APPEND.
inline void write_file(const std::string& path, std::string_view text, int mode) {
    const File file(path, O_WRONLY | O_CREAT | mode);
    const int error = write_all(file.descriptor(), text);
    if (error != 0) throw Fault(concat("cannot write ", path, ": ", std::strerror(error)));
}

}  // namespace xorjudge::setter
