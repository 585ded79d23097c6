// Programs that keep a judge busy.
#pragma once

#include <string>

namespace xorjudge::testing {

// Lines of C or C++ on which the assembler works for hours, in little memory, until the judge's limit ends it.
inline std::string endless_compilation() {
    return R"(__asm__(".rept 9999\n.rept 9999\n.rept 9999\n.text\n.endr\n.endr\n.endr");)"
           "\n";
}

}  // namespace xorjudge::testing
