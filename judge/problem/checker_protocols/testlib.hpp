// The protocol of testlib.h, which Polygon and Library Checker use. A checker gets the input, the output and the answer
// as files, and exits with 0 to accept. A validator exits with 0 for valid input.
#pragma once

#include <algorithm>

#include "problem/file_kinds.hpp"
#include "problem/source.hpp"

namespace xorjudge {

struct TestlibProtocol {
    static constexpr bool interactor_writes_output = true;

    bool points_are_percent = false;  // the checker's points are a percentage of the test case's
    // Exit code 3 (_fail) rejects the output, and is no error of the checker's. Library Checker's own tool reads it so,
    // and its checkers use ensure() on the output.
    bool fail_is_wrong_answer = false;
};

// Whether the program's own files contain the text.
inline bool source_contains(const Source& source, std::string_view text) {
    return std::ranges::any_of(
        source.files, [&](const File& file) { return file.content.head(mib(1)).find(text) != std::string::npos; });
}

// Whether the program is built on testlib.h, and so can write its result to a file. Other programs may accept exactly
// three arguments.
inline bool writes_testlib_report(const Source& source) {
    return std::ranges::any_of(source.files, is_cpp_source, &File::name) &&
           (source_contains(source, "testlib.h") || source_contains(source, "registerTestlibCmd") ||
            source_contains(source, "registerInteraction"));
}

}  // namespace xorjudge
