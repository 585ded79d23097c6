// libarchive does the reading and writing. This file adds the limits, and the checks of names and links.
#include "formats/zip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <algorithm>
#include <clocale>
#include <map>
#include <set>
#include "base/hash.hpp"
#include "base/text.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge::formats {
namespace {

constexpr std::size_t max_zip_entries = 200'000;
constexpr Bytes max_unpacked_size = mib(16 << 10);
constexpr std::uint64_t max_compression_ratio = 2000;  // deflate itself cannot exceed 1,032

// Sets the calling thread's encoding to UTF-8 until the result is destroyed. libarchive converts names to that
// encoding.
auto use_utf8_names() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return std::shared_ptr<std::remove_pointer_t<locale_t>>(::uselocale(utf8), ::uselocale);
}

// Reads the entries of one zip in order. It owns the libarchive handle, and throws BadInput.
class ZipReader {
public:
    explicit ZipReader(const fs::path& zip) : zip_(zip) {
        ::archive_read_support_format_zip_seekable(reader_.get());
        check(::archive_read_open_filename(reader_.get(), zip.c_str(), 65536));
    }

    explicit ZipReader(std::string_view bytes) : zip_("the zip") {
        ::archive_read_support_format_zip_seekable(reader_.get());
        check(::archive_read_open_memory(reader_.get(), bytes.data(), bytes.size()));
    }

    [[noreturn]] void fail(const std::string& reason) const { throw BadInput({zip_}, reason); }

    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = ::archive_read_next_header(reader_.get(), &entry);
        if (status != ARCHIVE_WARN) check(status);
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    // Windows' own tools have written names with backslashes.
    fs::path checked_entry_name(archive_entry* entry) const {
        const char* text = ::archive_entry_pathname(entry);
        if (text == nullptr) fail("a name in this zip is not UTF-8, though it says so; pack it again");
        const fs::path name = replace_all(text, "\\", "/");
        if (name.is_absolute() || std::count(name.begin(), name.end(), "..") > 0)
            fail(fmt::format("the path '{}' leads out of the zip; pack it again from inside its folder", text));
        if (name.native().size() > 2000 || std::distance(name.begin(), name.end()) > 40)
            fail("a path in this zip is over 2,000 bytes or 40 folders long");
        return name.lexically_normal();
    }

    void read(archive_entry* entry, const std::function<void(std::string_view)>& consume) {
        std::int64_t size = ::archive_entry_size(entry);
        std::string chunk(65536, '\0');
        while (const auto bytes_read = check(::archive_read_data(reader_.get(), chunk.data(), chunk.size()))) {
            size -= bytes_read;
            if (size < 0) fail("an entry of this zip is larger than it says");
            consume(std::string_view(chunk).substr(0, static_cast<std::size_t>(bytes_read)));
        }
    }

    // Adds the size that the entry declares to unpacked_size, which may not exceed `max_size`.
    void count_size(archive_entry* entry, Bytes max_size) {
        unpacked_size += std::min(Bytes{static_cast<std::uint64_t>(::archive_entry_size(entry))}, max_size + kib(1));
        if (unpacked_size > max_size) fail("this zip unpacks to more than " + describe(max_size));
    }

    Bytes unpacked_size;

private:
    std::int64_t check(std::int64_t status) const {
        const char* reason = ::archive_error_string(reader_.get());
        if (status < 0)
            fail(fmt::format("cannot read this as a zip: {}", reason != nullptr ? reason : "it is damaged"));
        return status;
    }

    fs::path zip_;
    std::shared_ptr<void> utf8_ = use_utf8_names();
    std::unique_ptr<archive, int (*)(archive*)> reader_{::archive_read_new(), ::archive_read_free};
};

// Checks the limits from the zip's directory alone, before anything is unpacked.
void check_entries(const fs::path& zip, const fs::path& folder) {
    ZipReader reader(zip);
    const Bytes max_size{std::min(max_unpacked_size.count, max_compression_ratio * fs::file_size(zip))};
    std::size_t count = 0;
    while (archive_entry* entry = reader.next()) {
        reader.checked_entry_name(entry);
        if (++count > max_zip_entries) reader.fail("this zip has more than 200,000 entries");
        reader.count_size(entry, max_size);
    }
    if (reader.unpacked_size.count > fs::space(folder).available)
        reader.fail(fmt::format("this zip unpacks to {}, and {} has less free space", describe(reader.unpacked_size),
                                folder.string()));
}

fs::path skip_wrapper_folder(const fs::path& folder) {
    Strings names = list_folder(open_file(folder).get());
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    const bool is_wrapped = names.size() == 1 && fs::is_directory(fs::symlink_status(folder / names.front()));
    return is_wrapped ? folder / names.front() : folder;
}

bool is_os_metadata(const fs::path& name) {
    return std::count(name.begin(), name.end(), "__MACOSX") > 0 || name.filename() == ".DS_Store" ||
           is_windows_system_file(name.filename().string());
}

void write_zip_to_descriptor(int descriptor, const fs::path& zip, const Files& files) {
    const auto utf8 = use_utf8_names();
    const std::unique_ptr<archive, int (*)(archive*)> writer(::archive_write_new(), ::archive_write_free);
    const auto check = [&](std::int64_t status) {
        if (status < 0 && status != ARCHIVE_WARN)
            throw_system_error("write " + zip.string(), ::archive_errno(writer.get()));
    };
    check(::archive_write_set_format_zip(writer.get()));
    check(::archive_write_open_fd(writer.get(), descriptor));
    const auto add_entry = [&](const std::string& name, mode_t mode, Bytes size) {
        const std::shared_ptr<archive_entry> entry(::archive_entry_new(), ::archive_entry_free);
        ::archive_entry_set_pathname(entry.get(), name.c_str());
        ::archive_entry_set_mode(entry.get(), mode);
        ::archive_entry_set_size(entry.get(), static_cast<std::int64_t>(size.count));
        check(::archive_write_header(writer.get(), entry.get()));
    };
    std::set<std::string> folders;
    for (const auto& [name, content] : files) {
        // DOMjudge finds a submission of several files only by its folder's entry.
        for (std::size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
            const auto [folder, is_new] = folders.insert(name.substr(0, slash + 1));
            if (is_new) add_entry(*folder, AE_IFDIR | 0755, {});
        }
        const bool is_script = name.ends_with("/build") || name.ends_with("/run");
        add_entry(name, AE_IFREG | (is_script ? 0755 : 0644), content.size());
        content.for_each_chunk(
            [&](std::string_view chunk) { check(::archive_write_data(writer.get(), chunk.data(), chunk.size())); });
    }
    check(::archive_write_close(writer.get()));
}

}  // namespace

bool is_zip(const fs::path& path) {
    return is_one_of(lowercase(path.extension().string()), {".zip", ".kpp"}) && file_exists(path);
}

fs::path unpack_zip(const fs::path& zip, const fs::path& folder) {
    fs::create_directories(folder);
    check_entries(zip, folder);
    ZipReader reader(zip);
    std::map<fs::path, fs::path> links;
    while (archive_entry* entry = reader.next()) {
        const fs::path name = reader.checked_entry_name(entry);
        if (is_os_metadata(name)) continue;
        std::error_code conflict;
        fs::create_directories((folder / name).parent_path(), conflict);
        if (::archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename()) continue;
        if (conflict || fs::exists(folder / name, conflict))
            reader.fail(fmt::format("this zip has '{}' twice, or both as a file and as a folder", name.string()));
        const Descriptor file = open_file(folder / name, O_WRONLY | O_CREAT | O_EXCL);
        if (const char* target = ::archive_entry_symlink(entry)) {
            links[name] = target;
        } else {
            reader.read(entry, [&](std::string_view chunk) { write_all(file.get(), chunk); });
        }
    }
    // Links are made last and in place of plain files, so that nothing is written through one. PackageDir checks where
    // they lead.
    for (const auto& [name, target] : links) {
        if (target.empty() || target.is_absolute())
            reader.fail(fmt::format("the link '{}' leads out of the zip", name.string()));
        fs::remove(folder / name);
        fs::create_symlink(target, folder / name);
    }
    return skip_wrapper_folder(folder);
}

fs::path unpack_zip_cached(const fs::path& zip, const fs::path& unzip_dir) {
    struct stat status {};
    check_syscall(::stat(zip.c_str(), &status), "read " + zip.string());
    const std::string identity = fmt::format("{} {} {} {}.{}", fs::canonical(zip).string(), status.st_ino,
                                             status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const fs::path cached_folder = unzip_dir / compute_digest(identity).substr(0, 12);
    const fs::path name = zip.stem().string().starts_with('.') ? "package" : zip.stem();
    const auto now = fs::file_time_type::clock::now();
    std::error_code race_error;  // another judge may be doing the same, so errors are ignored
    if (!fs::exists(cached_folder)) {
        fs::create_directories(unzip_dir);
        for (const auto& other : fs::directory_iterator(unzip_dir)) {
            if (other.last_write_time(race_error) < now - std::chrono::weeks(1) && !race_error)
                fs::remove_all(other, race_error);
        }
        const TemporaryFolder temporary(unzip_dir);
        unpack_zip(zip, temporary.path() / name);
        fs::rename(temporary.path(), cached_folder, race_error);
    }
    fs::last_write_time(cached_folder, now);
    return skip_wrapper_folder(cached_folder / name);
}

void write_zip(const fs::path& zip, const Files& files) {
    replace_file(zip, [&](int descriptor) { write_zip_to_descriptor(descriptor, zip, files); });
}

std::string zip_to_bytes(const Files& files) {
    Descriptor file = memory_file();
    write_zip_to_descriptor(file.get(), "a zip", files);
    return Content::from_descriptor(std::move(file)).text();
}

Files unzip_in_memory(std::string_view bytes, Bytes max_size) {
    ZipReader reader(bytes);
    Files files;
    while (archive_entry* entry = reader.next()) {
        const fs::path name = reader.checked_entry_name(entry);
        if (is_os_metadata(name) || ::archive_entry_filetype(entry) == AE_IFDIR) continue;
        if (::archive_entry_filetype(entry) != AE_IFREG)
            reader.fail(name.string() + " in this zip is not a plain file");
        if (files.size() == max_zip_entries) reader.fail("this zip has more than 200,000 entries");
        reader.count_size(entry, max_size);
        std::string text;
        reader.read(entry, [&](std::string_view chunk) { text += chunk; });
        files.push_back({name, Content::from_string(std::move(text))});
    }
    return files;
}

}  // namespace xorjudge::formats
