// Data of any size, which is kept in memory if it is small, and otherwise in a file. Test data, outputs and programs
// are passed as Content and read in chunks, so the judge's memory does not grow with them.
#pragma once

#include <memory>

#include "base/files.hpp"
#include "base/units.hpp"

namespace xorjudge {

// Read-only bytes. Copies share them, and any thread may read them.
class Content {
public:
    Content() = default;
    static Content from_string(std::string bytes);
    static Content from_file(const fs::path& path);
    static Content from_descriptor(Descriptor descriptor);

    // Empty unless made by from_file().
    fs::path path() const { return path_; }
    Bytes size() const;
    std::string head(Bytes max_size) const;
    std::string text() const { return head({UINT64_MAX}); }
    void write_to(int descriptor) const;
    void for_each_chunk(const std::function<void(std::string_view)>& use) const;

private:
    friend class ContentReader;
    std::shared_ptr<const std::string> bytes_;
    std::shared_ptr<const Descriptor> descriptor_;
    std::string path_;  // not an fs::path, which holds a copy of each component: there may be 100,000 of these
};

// Reads a Content from start to end.
class ContentReader {
public:
    explicit ContentReader(Content content);
    // The next chunk, valid until the following call; empty at the end.
    std::string_view next();

private:
    Content content_;
    Descriptor opened_;
    std::unique_ptr<char[]> buffer_;
    off_t offset_ = 0;
};

// A buffer that builds a Content from bytes as they arrive. Once it is large, it moves them to a nameless file in
// `folder`.
class Spool {
public:
    explicit Spool(const fs::path& folder) : folder_(folder) {}
    void append(std::string_view bytes);
    Content finish();

private:
    const fs::path& folder_;
    std::string bytes_;
    Descriptor file_;
};

// A file of a program or a test case. The name is relative, and may hold folders.
struct File {
    std::string name;
    Content content;
};
using Files = std::vector<File>;

Bytes total_size(const Files& files);
const File* find_file(const Files& files, std::string_view name);
// A copy that outlives the file that it came from; with `converts_crlf`, each CR LF becomes LF.
Content spool_copy(const Content& content, const fs::path& folder, bool converts_crlf = false);
// Adds the file, replacing one of the same name.
void put_file(Files& files, File file);

}  // namespace xorjudge
