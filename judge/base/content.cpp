#include "base/content.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"

namespace xorjudge {
constexpr Bytes chunk_size = kib(64);
constexpr Bytes max_in_memory = kib(256);

Content Content::from_string(std::string bytes) {
    Content content;
    content.bytes_ = std::make_shared<const std::string>(std::move(bytes));
    return content;
}

Content Content::from_file(const fs::path& path) {
    Content content;
    content.path_ = path;
    return content;
}

Content Content::from_descriptor(Descriptor descriptor) {
    Content content;
    content.descriptor_ = std::make_shared<const Descriptor>(std::move(descriptor));
    return content;
}

Bytes Content::size() const {
    if (!descriptor_ && path_.empty()) return {bytes_ ? bytes_->size() : 0};
    struct stat status {};
    const int result = descriptor_ ? ::fstat(descriptor_->get(), &status) : ::stat(path_.c_str(), &status);
    if (result < 0) throw_system_error("read " + path_);
    return {static_cast<std::uint64_t>(status.st_size)};
}

std::string Content::head(Bytes max_size) const {
    std::string bytes;
    ContentReader reader(*this);
    while (bytes.size() < max_size.count) {
        const std::string_view chunk = reader.next();
        if (chunk.empty()) break;
        bytes += chunk.substr(0, max_size.count - bytes.size());
    }
    return bytes;
}

void Content::write_to(int descriptor) const {
    for_each_chunk([&](std::string_view chunk) { write_all(descriptor, chunk); });
}

void Content::for_each_chunk(const std::function<void(std::string_view)>& use) const {
    ContentReader reader(*this);
    for (auto chunk = reader.next(); !chunk.empty(); chunk = reader.next()) use(chunk);
}

ContentReader::ContentReader(Content content) : content_(std::move(content)) {
    if (!content_.path_.empty()) opened_ = open_file(content_.path_);
    if (opened_ || content_.descriptor_) buffer_ = std::make_unique_for_overwrite<char[]>(chunk_size.count);
}

std::string_view ContentReader::next() {
    if (!buffer_) return content_.bytes_ && offset_++ == 0 ? std::string_view(*content_.bytes_) : std::string_view();
    const int descriptor = opened_ ? opened_.get() : content_.descriptor_->get();
    const ssize_t count = ::pread(descriptor, buffer_.get(), chunk_size.count, offset_);
    if (count < 0) throw_system_error("read " + content_.path_);
    offset_ += count;
    return {buffer_.get(), static_cast<std::size_t>(count)};
}

void Spool::append(std::string_view bytes) {
    bytes_ += bytes;
    if (bytes_.size() < max_in_memory.count) return;
    if (!file_) {
        std::string name = (folder_ / "spool-XXXXXX").string();
        file_ = Descriptor(check_syscall(::mkostemp(name.data(), O_CLOEXEC), "make a file in " + folder_.string()));
        ::unlink(name.c_str());
    }
    write_all(file_.get(), bytes_);
    bytes_.clear();
}

Content Spool::finish() {
    if (!file_) return Content::from_string(std::move(bytes_));
    write_all(file_.get(), bytes_);
    return Content::from_descriptor(std::move(file_));
}

Bytes total_size(const Files& files) {
    Bytes size;
    for (const File& file : files) size += file.content.size();
    return size;
}

const File* find_file(const Files& files, std::string_view name) {
    const auto found = std::ranges::find(files, name, &File::name);
    return found == files.end() ? nullptr : &*found;
}

void put_file(Files& files, File file) {
    std::erase_if(files, [&](const File& other) { return other.name == file.name; });
    files.push_back(std::move(file));
}

Content spool_copy(const Content& content, const fs::path& folder, bool converts_crlf) {
    Spool copy(folder);
    std::string pending_cr;  // a CR at the end of a chunk
    content.for_each_chunk([&](std::string_view chunk) {
        std::string text = std::exchange(pending_cr, {}).append(chunk);
        if (converts_crlf && text.ends_with('\r')) {
            pending_cr = "\r";
            text.pop_back();
        }
        copy.append(converts_crlf ? replace_all(text, "\r\n", "\n") : text);
    });
    copy.append(pending_cr);
    return copy.finish();
}

}  // namespace xorjudge
