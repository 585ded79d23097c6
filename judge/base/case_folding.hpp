// Makes names comparable in any script.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge {

// The text in lower case and without accents: "losung" for "Lösung". Bytes that are not UTF-8 are read as Latin-1.
std::string fold_case_and_accents(std::string_view text);

}  // namespace xorjudge
