// What each libFuzzer target defines, and how it fails.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace xorjudge::testing {

// Any exception that leaves it is a finding.
void fuzz(const std::string& bytes);

inline void require_property(bool condition, const char* property) {
    if (!condition) throw std::logic_error(property);
}

}  // namespace xorjudge::testing

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    xorjudge::testing::fuzz({data, size});
    return 0;
}
