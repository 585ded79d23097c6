#include "formats/zip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <algorithm>
#include <clocale>
#include <map>
#include <memory>
#include <set>
#include "base/hash.hpp"
#include "base/text.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge {
namespace {

constexpr std::size_t most_entries = 200'000;
constexpr Bytes largest_unpacked = mib(16 << 10);
constexpr std::uint64_t highest_ratio = 2000;  // deflate itself cannot pass 1,032

// libarchive gives names in the thread's own encoding.
class Utf8Names {
public:
    Utf8Names() : locale_(::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), earlier_(::uselocale(locale_)) {}
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
    ~Utf8Names() {
        ::uselocale(earlier_);
        if (locale_ != nullptr) ::freelocale(locale_);
    }

private:
    locale_t locale_;
    locale_t earlier_;
};

class ZipReader {
public:
    explicit ZipReader(const fs::path& zip) : zip_(zip), reader_(::archive_read_new(), ::archive_read_free) {
        ::archive_read_support_format_zip_seekable(reader_.get());
        check(::archive_read_open_filename(reader_.get(), zip.c_str(), 65536));
    }

    explicit ZipReader(std::string_view bytes) : zip_("the zip"), reader_(::archive_read_new(), ::archive_read_free) {
        ::archive_read_support_format_zip_seekable(reader_.get());
        check(::archive_read_open_memory(reader_.get(), bytes.data(), bytes.size()));
    }

    [[noreturn]] void refuse(const std::string& why) const { throw BadInput({zip_}, why); }

    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = ::archive_read_next_header(reader_.get(), &entry);
        if (status != ARCHIVE_WARN) check(status);
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    // Windows' own tools have written names with backslashes.
    fs::path name_of_entry(archive_entry* entry) const {
        const char* text = ::archive_entry_pathname(entry);
        if (text == nullptr) refuse("a name in this zip is not UTF-8, though it says so; pack it again");
        const fs::path name = replace_all(text, "\\", "/");
        if (name.is_absolute() || std::count(name.begin(), name.end(), "..") > 0)
            refuse(fmt::format("the path '{}' leads out of the zip; pack it again from inside its folder", text));
        if (name.native().size() > 2000 || std::distance(name.begin(), name.end()) > 40)
            refuse("a path in this zip is over 2,000 bytes or 40 folders long");
        return name.lexically_normal();
    }

    void read(std::int64_t size, const std::function<void(std::string_view)>& take) {
        std::string piece(65536, '\0');
        while (const auto got = check(::archive_read_data(reader_.get(), piece.data(), piece.size()))) {
            size -= got;
            if (size < 0) refuse("an entry of this zip is larger than it says");
            take(std::string_view(piece).substr(0, static_cast<std::size_t>(got)));
        }
    }

private:
    std::int64_t check(std::int64_t status) const {
        const char* why = ::archive_error_string(reader_.get());
        if (status < 0) refuse(fmt::format("cannot read this as a zip: {}", why != nullptr ? why : "it is damaged"));
        return status;
    }

    fs::path zip_;
    std::unique_ptr<archive, int (*)(archive*)> reader_;
};

// From the zip's directory alone, so that a refusal is quick.
void check_entries(const fs::path& zip, const fs::path& folder) {
    ZipReader reader(zip);
    const Bytes most{std::min(largest_unpacked.count, highest_ratio * fs::file_size(zip))};
    Bytes total;
    std::size_t count = 0;
    while (archive_entry* entry = reader.next()) {
        reader.name_of_entry(entry);
        total += std::min(Bytes{static_cast<std::uint64_t>(::archive_entry_size(entry))}, most + kib(1));
        if (++count > most_entries) reader.refuse("this zip has more than 200,000 entries");
        if (total > most) reader.refuse(fmt::format("this zip unpacks to more than {}", describe(most)));
    }
    if (total.count > fs::space(folder).available)
        reader.refuse(fmt::format("this zip unpacks to {}, and {} has less room", describe(total), folder.string()));
}

fs::path inside_wrapper(const fs::path& folder) {
    Words names = entry_names(open_file(folder).get());
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    const bool is_wrapped = names.size() == 1 && fs::is_directory(fs::symlink_status(folder / names.front()));
    return is_wrapped ? folder / names.front() : folder;
}

bool is_litter(const fs::path& name) {
    return std::count(name.begin(), name.end(), "__MACOSX") > 0 || name.filename() == ".DS_Store" ||
           is_system_file(name.filename().string());
}

void pack_zip(int descriptor, const fs::path& zip, const Files& files) {
    const Utf8Names utf8;
    const std::unique_ptr<archive, int (*)(archive*)> writer(::archive_write_new(), ::archive_write_free);
    const auto check = [&](std::int64_t status) {
        if (status < 0 && status != ARCHIVE_WARN)
            throw_system_fault("write " + zip.string(), ::archive_errno(writer.get()));
    };
    check(::archive_write_set_format_zip(writer.get()));
    check(::archive_write_open_fd(writer.get(), descriptor));
    const auto add_entry = [&](const std::string& name, mode_t mode, Bytes size) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(::archive_entry_new(),
                                                                             ::archive_entry_free);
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
        ContentReader reader(content);
        for (auto piece = reader.next(); !piece.empty(); piece = reader.next())
            check(::archive_write_data(writer.get(), piece.data(), piece.size()));
    }
    check(::archive_write_close(writer.get()));
}

}  // namespace

bool is_zip(const fs::path& path) {
    std::error_code missing;
    return is_among(lowercase(path.extension().string()), {".zip", ".kpp"}) && fs::is_regular_file(path, missing);
}

fs::path unpack_zip(const fs::path& zip, const fs::path& folder) {
    const Utf8Names utf8;
    fs::create_directories(folder);
    check_entries(zip, folder);
    ZipReader reader(zip);
    std::map<fs::path, fs::path> links;
    while (archive_entry* entry = reader.next()) {
        const fs::path name = reader.name_of_entry(entry);
        if (is_litter(name)) continue;
        std::error_code clash;
        fs::create_directories((folder / name).parent_path(), clash);
        if (::archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename()) continue;
        if (clash || fs::exists(folder / name, clash))
            reader.refuse(fmt::format("this zip has '{}' twice, or both as a file and as a folder", name.string()));
        const Descriptor file = open_file(folder / name, O_WRONLY | O_CREAT | O_EXCL);
        if (const char* target = ::archive_entry_symlink(entry)) {
            links[name] = target;
        } else {
            reader.read(::archive_entry_size(entry), [&](std::string_view piece) { write_all(file.get(), piece); });
        }
    }
    // Links are made last and in place of plain files, so that nothing is written through one. Tree vets where they
    // lead.
    for (const auto& [name, target] : links) {
        if (target.empty() || target.is_absolute())
            reader.refuse(fmt::format("the link '{}' leads out of the zip", name.string()));
        fs::remove(folder / name);
        fs::create_symlink(target, folder / name);
    }
    return inside_wrapper(folder);
}

fs::path unpacked(const fs::path& zip, const fs::path& shelf) {
    struct stat status {};
    checked(::stat(zip.c_str(), &status), "read " + zip.string());
    const std::string identity = fmt::format("{} {} {} {}.{}", fs::canonical(zip).string(), status.st_ino,
                                             status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    const fs::path place = shelf / digest_of(identity).substr(0, 12);
    const fs::path name = zip.stem().string().starts_with('.') ? "package" : zip.stem();
    const auto now = fs::file_time_type::clock::now();
    std::error_code raced;  // with another judge, which does the same
    if (!fs::exists(place)) {
        fs::create_directories(shelf);
        for (const auto& other : fs::directory_iterator(shelf)) {
            if (other.last_write_time(raced) < now - std::chrono::weeks(1) && !raced) fs::remove_all(other, raced);
        }
        const TemporaryFolder draft(shelf);
        unpack_zip(zip, draft.path() / name);
        fs::rename(draft.path(), place, raced);
    }
    fs::last_write_time(place, now);
    return inside_wrapper(place / name);
}

void write_zip(const fs::path& zip, const Files& files) {
    replace_file(zip, [&](int descriptor) { pack_zip(descriptor, zip, files); });
}

std::string zip_of(const Files& files) {
    Descriptor file = memory_file();
    pack_zip(file.get(), "a zip", files);
    return Content::unnamed_file(std::move(file)).text();
}

Files files_in_zip(std::string_view bytes, Bytes most) {
    const Utf8Names utf8;
    ZipReader reader(bytes);
    Files files;
    Bytes total;
    while (archive_entry* entry = reader.next()) {
        const fs::path name = reader.name_of_entry(entry);
        if (is_litter(name) || ::archive_entry_filetype(entry) == AE_IFDIR) continue;
        if (::archive_entry_filetype(entry) != AE_IFREG)
            reader.refuse(name.string() + " in this zip is not a plain file");
        total += std::min(Bytes{static_cast<std::uint64_t>(::archive_entry_size(entry))}, most + kib(1));
        if (total > most) reader.refuse(fmt::format("this zip unpacks to more than {}", describe(most)));
        std::string text;
        reader.read(::archive_entry_size(entry), [&](std::string_view piece) { text += piece; });
        files.push_back({name, Content::of(std::move(text))});
    }
    return files;
}

}  // namespace xorjudge
