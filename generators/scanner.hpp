// Buffered input that tracks its line and column. It calls read() only when it needs a byte and its buffer is empty,
// so it is safe on a pipe whose writer is waiting for a reply.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>

#include "generators/errors.hpp"

namespace xorjudge::setter {

/// A position in a text. Lines and columns count from 1, and columns count bytes.
struct Position {
    std::size_t line = 1;
    std::size_t column = 1;

    std::string text() const { return concat("line ", line, ", column ", column); }
};

/// The six bytes that the package format calls whitespace.
inline bool is_whitespace(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

class Scanner {
public:
    static constexpr int end_of_file = -1;

    explicit Scanner(int descriptor) : descriptor_(descriptor), buffer_(std::size_t{1} << 16, '\0') {}
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;

    Position position() const { return position_; }

    int peek() {
        if (next_ == filled_ && !refill()) return end_of_file;
        return static_cast<unsigned char>(buffer_[next_]);
    }

    /// Consumes the byte that `peek` has just returned.
    void advance() {
        if (buffer_[next_++] == '\n') {
            position_ = {position_.line + 1, 1};
        } else {
            ++position_.column;
        }
    }

    /// Reads up to the next whitespace. The result is valid until the next call. At most `longest + 1` bytes are read,
    /// so the caller can detect a token that is too long without reading all of it.
    std::string_view token(std::size_t longest) {
        token_.clear();
        while (token_.size() <= longest && peek() != end_of_file) {
            const std::size_t room = longest - token_.size();
            const std::size_t limit = filled_ - next_ > room ? next_ + room + 1 : filled_;
            std::size_t stop = next_;
            while (stop < limit && !is_whitespace(buffer_[stop])) ++stop;
            token_.append(buffer_, next_, stop - next_);
            next_ = stop;
            if (stop < limit) break;
        }
        position_.column += token_.size();
        return token_;
    }

private:
    bool refill() {
        while (!ended_) {
            const ssize_t count = ::read(descriptor_, buffer_.data(), buffer_.size());
            if (count > 0) {
                next_ = 0;
                filled_ = static_cast<std::size_t>(count);
                return true;
            }
            if (count < 0 && errno != EINTR) throw Fault(concat("cannot read: ", std::strerror(errno)));
            ended_ = count == 0;
        }
        return false;
    }

    int descriptor_;
    std::string buffer_;
    std::string token_;
    std::size_t next_ = 0;
    std::size_t filled_ = 0;
    bool ended_ = false;
    Position position_;
};

}  // namespace xorjudge::setter
