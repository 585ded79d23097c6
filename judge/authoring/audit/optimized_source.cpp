#include "authoring/audit/optimized_source.hpp"

#include <fmt/core.h>

#include "authoring/audit/cpp_outline.hpp"

namespace xorjudge::authoring {
namespace {

// GCC 13 cannot compile std::allocator after `#pragma GCC target`, so that header comes first.
constexpr std::string_view include_allocator = R"(#if defined(__cplusplus) && __GNUC__ >= 13
#include <bits/allocator.h>
#endif
)";

}  // namespace

std::string host_instruction_sets() {
    Strings sets;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("sse4.2")) sets.emplace_back("sse4.2");
    if (__builtin_cpu_supports("popcnt")) sets.emplace_back("popcnt");
    if (__builtin_cpu_supports("avx2")) sets.emplace_back("avx2");
    if (__builtin_cpu_supports("bmi2")) sets.emplace_back("bmi,bmi2,lzcnt");
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw"))
        sets.emplace_back("avx512f,avx512vl,avx512bw,avx512dq");
#endif
    return join(sets, ",");
}

Source with_optimization_pragmas(Source source) {
    std::string pragmas = "#pragma GCC optimize(\"O3,unroll-loops\")\n";
    const std::string sets = host_instruction_sets();
    if (!sets.empty()) pragmas += fmt::format("{}#pragma GCC target(\"{}\")\n", include_allocator, sets);
    for (File& file : source.files) {
        if (!is_one_of(fs::path(file.name).extension().string(), {".c", ".cpp", ".cc", ".cxx", ".c++", ".C"})) continue;
        const std::string text = file.content.text();
        file.content = Content::from_string(pragmas + std::string(without_byte_order_mark(text)));
    }
    return source;
}

std::string with_32_bit_integers(const std::string& code) {
    const Strings files{code};
    const CppOutline tokens(files);
    std::string narrowed;
    const char* kept_from = files.front().data();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view first = tokens[i].text;
        std::string replacement;
        if (tokens.is(i, "int64_t uint64_t INT64_MAX INT64_MIN UINT64_MAX")) {
            replacement = replace_all(first, "64", "32");
        } else if (tokens.is(i, "LLONG_MAX LLONG_MIN ULLONG_MAX")) {
            replacement = replace_all(first, "LLONG", "INT");
        } else if (tokens.is(i, "long") && !tokens.is(i + 1, "double")) {
            replacement = "int";
            while (tokens.is(i + 1, "long int")) ++i;
        } else if (first.starts_with('"') && has_substring(first, "%l")) {
            replacement = first;
            for (const char* wide : {"%lld", "%ld"}) replacement = replace_all(replacement, wide, "%d");
            for (const char* wide : {"%llu", "%lu"}) replacement = replace_all(replacement, wide, "%u");
        } else {
            continue;
        }
        narrowed.append(kept_from, first.begin()).append(replacement);
        kept_from = tokens[i].text.end();
    }
    return narrowed.append(kept_from);
}

}  // namespace xorjudge::authoring
