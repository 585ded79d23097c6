// Reads the JSON files and the folders of a TPS task.
#include <fmt/core.h>

#include "base/json.hpp"
#include "formats/tps/task.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr std::size_t max_listed_files = 10'000;

// JSON writes a character beyond U+FFFF as two escapes, which YAML refuses.
std::string with_surrogates_decoded(std::string_view text) {
    constexpr std::size_t pair_length = 12;
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string start = text[i] == '\\' ? lowercase(text.substr(i, 4)) : "";
        if (is_one_of(start, {"\\ud8", "\\ud9", "\\uda", "\\udb"})) {
            decoded += parse_json(fmt::format("\"{}\"", text.substr(i, pair_length))).get<std::string>();
            i += pair_length - 1;
            continue;
        }
        if (text[i] == '\\') decoded += text[i++];
        decoded += text.at(i);
    }
    return decoded;
}

}  // namespace

Yaml parse_json_with_lines(const std::string& text, const fs::path& file) {
    try {
        parse_json(text);
    } catch (const UsageError& error) {
        // The library says "[json.exception.parse_error.101] parse error at line 3, column 1: <reason>".
        const std::string message = error.what();
        const std::string mark = " at line ";
        const std::size_t at = message.find(mark);
        if (at == std::string::npos) throw BadInput({file}, message);
        const auto line = parse_integer(split(message.substr(at + mark.size()), ',').front());
        throw BadInput({file, static_cast<int>(line.value_or(0))},
                       fmt::format("this is not valid JSON ({}); check the commas, the quotes and the brackets",
                                   message.substr(message.find(": ", at) + 2)));
    }
    // Between values JSON allows tabs where YAML does not. Inside a string it allows none.
    Diagnostics repeated_keys;
    return Yaml::parse(replace_all(with_surrogates_decoded(text), "\t", " "), file, &repeated_keys);
}

std::string read_text(const PackageDir& dir, const fs::path& path) {
    return replace_all(replace_all(dir.text(path), "\r\n", "\n"), "\r", "\n");
}

Yaml read_json(const PackageDir& dir, const fs::path& path) {
    return parse_json_with_lines(repair_utf8(read_text(dir, path)), dir.locate(path));
}

bool is_readable_file(const PackageDir& dir, const fs::path& path) {
    Diagnostics unreadable;
    bool is_file = false;
    collect_errors(unreadable, [&] { is_file = dir.has_file(path); });
    return is_file;
}

Files readable_files(PackageDir& dir, const fs::path& folder, bool with_subfolders) {
    Files files;
    Diagnostics unreadable;
    for (std::vector<fs::path> pending{{}}; !pending.empty();) {
        const fs::path inner = std::move(pending.back());
        pending.pop_back();
        for (const std::string& name : dir.names(folder / inner)) {
            const fs::path path = folder / inner / name;
            collect_errors(unreadable, [&] {
                if (dir.has_file(path) && path.extension() != ".exe") files.push_back({inner / name, dir.file(path)});
                if (with_subfolders && dir.has_folder(path)) pending.push_back(inner / name);
            });
        }
        if (files.size() > max_listed_files) dir.fail(folder, "this holds more than 10,000 files");
    }
    return files;
}

}  // namespace xorjudge::formats::tps
