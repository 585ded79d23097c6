#include "base/written_list.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"

namespace xorjudge {
namespace {

constexpr Bytes max_written_list_size = mib(64);

bool is_readable_file(const fs::path& path) {
    std::error_code missing;
    return fs::is_regular_file(fs::symlink_status(path, missing)) && ::access(path.c_str(), R_OK) == 0;
}

std::string escape_name(const std::string& name) {
    return replace_all(replace_all(replace_all(name, "%", "%25"), "\n", "%0A"), "\t", "%09");
}

std::string unescape_name(const std::string& text) {
    return replace_all(replace_all(replace_all(text, "%09", "\t"), "%0A", "\n"), "%25", "%");
}

}  // namespace

WrittenList read_written_list(const fs::path& folder) {
    const fs::path file = folder / written_list_name;
    if (!is_readable_file(file)) return {};
    WrittenList list;
    const std::string text = normalize_newlines(Content::from_file(file).head(max_written_list_size));
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
        const Strings fields =
            split(std::string_view(text).substr(start, std::min<std::size_t>(end - start, 8192)), '\t');
        if (fields.size() != 3 || fields[0].empty()) continue;
        const fs::path name = unescape_name(fields[2]);
        const bool leads_out = name.is_absolute() || std::count(name.begin(), name.end(), "..") > 0;
        if (!leads_out) list.emplace(name.string(), WrittenFile{.command = fields[1], .digest = fields[0]});
    }
    return list;
}

std::string format_written_list(const WrittenList& list) {
    std::string text = "# xorjudge wrote these files. It replaces one only while its digest is unchanged.\n";
    for (const auto& [name, file] : list)
        text += fmt::format("{}\t{}\t{}\n", file.digest, file.command, escape_name(name));
    return text;
}

Digest compute_entry_digest(const fs::path& path) {
    std::error_code missing;
    if (fs::is_symlink(path, missing)) return "link-" + compute_digest(fs::read_symlink(path).string());
    return is_readable_file(path) ? compute_digest(Content::from_file(path)) : "";
}

}  // namespace xorjudge
