// Libraries that few commands need are loaded on first use. Linked in the usual way, libcurl and its twenty
// dependencies alone would add two thirds to the start of every sandbox helper.
#pragma once

namespace xorjudge {

// Throws a Fault that names the library.
void* load_symbol(const char* library, const char* name);

}  // namespace xorjudge

#define XORJUDGE_LOADED(library, function)                                                                  \
    ([] {                                                                                                   \
        static const auto found = reinterpret_cast<decltype(&(function))>(load_symbol(library, #function)); \
        return found;                                                                                       \
    }())
