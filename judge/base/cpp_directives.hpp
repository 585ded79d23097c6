// Finds the preprocessor directives of C and C++ source, such as #include. A `#` inside a comment or a string literal
// is no directive. Conditions are not evaluated, and macros are not expanded.
#pragma once

#include "base/text.hpp"

namespace xorjudge {

struct Directive {
    std::string name;           // such as "include" or "ifndef"
    std::string argument;       // the first word after the name; a header keeps its quotes or angle brackets
    std::size_t line = 0;       // from 0
    std::size_t end = 0;        // the column just after the argument
    bool follows_code = false;  // there is code between the previous directive and this one

    // The header of an #include, without its quotes or angle brackets. Nothing for any other directive.
    std::optional<std::string> included_header() const;
    // Whether the header is written as "name", and not as <name>.
    bool is_quoted() const { return argument.starts_with('"'); }
};

struct DirectiveScan {
    std::vector<Directive> directives;
    bool ends_with_code = false;  // there is code after the last directive
};

// The source may have a byte order mark and CRLF line ends.
DirectiveScan scan_directives(std::string_view source);

// The included_header() of each #include, in order.
Strings included_headers(std::string_view source);

}  // namespace xorjudge
