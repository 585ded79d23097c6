#include "similarity/programs/source_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "similarity/tokens/syntax.hpp"
#include "toolchain/source_text.hpp"

namespace xorjudge::similarity {
namespace {

constexpr std::size_t max_starter_files = 1000;

}  // namespace

std::string why_not_comparable(const Files& files) {
    Bytes size{0};
    bool has_source = false;
    for (const File& file : files) {
        if (find_syntax(file.name) == nullptr) continue;
        has_source = true;
        size += file.content.size();
        if (size > max_program_size) return "this has more than 1 MiB of source code";
        if (std::string reason = toolchain::find_encoding_error(file); !reason.empty()) return reason;
    }
    return has_source ? "" : "this is not C, C++, Go, Java, JavaScript, Kotlin, Python or Rust";
}

Files comparable_files(const Files& files) {
    Files comparable;
    for (const File& file : files) {
        if (why_not_comparable({file}).empty()) comparable.push_back(file);
    }
    return comparable;
}

Files read_starter_files(const fs::path& path) {
    const auto refuse = [&](std::string_view reason) {
        return UsageError(fmt::format("--starter {}: {}", path.string(), reason));
    };
    if (!folder_exists(path)) {
        if (!file_exists(path)) throw refuse("there is no such file or folder");
        Files files{{path.filename(), Content::from_file(path)}};
        if (const std::string reason = why_not_comparable(files); !reason.empty()) throw refuse(reason);
        return files;
    }
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
        if (!file_exists(entry.path()) || find_syntax(entry.path().native()) == nullptr) continue;
        if (files.size() == max_starter_files) throw refuse("this folder has more than 1,000 source files");
        files.push_back({entry.path().filename(), Content::from_file(entry.path())});
    }
    files = comparable_files(files);
    if (files.empty()) throw refuse("this folder has no source files");
    return files;
}

Files read_bundled_starter_files(const fs::path& bundled_folder) {
    Files files = read_starter_files(bundled_folder / "solutions/starters");
    // The idioms are fragments that do not compile, so their names end with .txt.
    for (const auto& entry : fs::directory_iterator(bundled_folder / "templates/idioms"))
        files.push_back({entry.path().stem(), Content::from_file(entry.path())});
    return files;
}

}  // namespace xorjudge::similarity
