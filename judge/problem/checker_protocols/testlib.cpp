#include "problem/checker_protocols/testlib.hpp"

#include <algorithm>

#include "problem/file_kinds.hpp"

namespace xorjudge {

bool source_contains(const Source& source, std::string_view text) {
    return std::ranges::any_of(
        source.files, [&](const File& file) { return file.content.head(mib(1)).find(text) != std::string::npos; });
}

bool writes_testlib_report(const Source& source) {
    return std::ranges::any_of(source.files, is_cpp_source, &File::name) &&
           (source_contains(source, "testlib.h") || source_contains(source, "registerTestlibCmd") ||
            source_contains(source, "registerInteraction"));
}

}  // namespace xorjudge
