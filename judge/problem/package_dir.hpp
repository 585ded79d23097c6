// The files of an untrusted folder. Whatever is reached through here exists, can be read, is a plain file or a folder,
// and lies inside the root even through links; anything else throws BadInput naming it.
//
// As on Windows and macOS, a name that is not there finds the one entry that differs from it only in letter case.
//
// Limits: a million entries visited, 32 levels; a program has at most 1,000 files.
#pragma once

#include "base/yaml.hpp"
#include "problem/problem.hpp"
#include "problem/windows_files.hpp"

namespace xorjudge {

// The format's rule: letters, digits, `_`, `.` and `-`, not starting with the last two.
bool is_valid_name(std::string_view name);

// How the user wants packages to be opened.
struct OpenOptions {
    fs::path root;       // where links may lead; empty: see default_root()
    fs::path unzip_dir;  // for unpacked zips
};

class PackageDir {
public:
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    explicit PackageDir(const fs::path& root);
    // A package's folder, whose links may lead anywhere in its own root.
    explicit PackageDir(const Problem& problem);

    // Entries whose names break the format's rule are left out, and noted there.
    void enforce_names(Diagnostics& warnings) { name_warnings_ = &warnings; }
    // Repeated keys in YAML are only noted there, and a program that cannot be read gets a flaw.
    void set_lenient(Diagnostics& warnings) { lenient_warnings_ = &warnings; }

    // Every `path` below is relative to the root.
    fs::path locate(const fs::path& path) const;
    bool has_file(const fs::path& path) const;
    bool has_folder(const fs::path& path) const;
    Content file(const fs::path& path) const { return Content::from_file(locate(path)); }
    std::optional<Yaml> yaml(const fs::path& path) const;
    // Of a file that must exist, have at most 16 MiB and not be UTF-16, without a byte order mark.
    std::string text(const fs::path& path) const;

    // Sorted by name, without hidden entries; empty if there is no such folder.
    std::vector<Entry> list(const fs::path& path);
    // The same without a look at any entry, for a folder of which only some will be used.
    Strings names(const fs::path& path);
    Files files_under(const fs::path& path);
    // A program of the package: a file or a folder.
    Source source(const fs::path& path);

private:
    fs::file_type inspect(const fs::path& path) const;
    bool find_in_other_case(const fs::path& path) const;
    std::vector<fs::directory_entry> read_entries(const fs::path& path);

    fs::path root_;
    fs::path real_root_;
    Diagnostics* name_warnings_ = nullptr;
    Diagnostics* lenient_warnings_ = nullptr;
    std::size_t visited_ = 0;
    mutable std::map<fs::path, fs::path> real_names_;  // by the whole path that was asked for
    mutable std::map<fs::path, std::multimap<std::string, std::string>> names_by_lowercase_;  // for each folder
};

// Where the links of a package may lead unless the user says otherwise: the repository that holds it, or else the
// package alone. A home folder is never taken for a repository.
fs::path default_root(const fs::path& folder);

// A user's own file or folder. Throws UsageError.
Source read_submission(const fs::path& path);

}  // namespace xorjudge
