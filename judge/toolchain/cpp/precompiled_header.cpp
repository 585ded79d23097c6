// The member of Toolchain that lets a C or C++ compiler use a precompiled header.
//
// GCC itself decides whether the header fits the source, and reads the plain one if a macro, a pragma or any code that
// comes first could make a difference. So a program means the same with the precompiled header and without it.
#include <fmt/core.h>

#include "base/serialize.hpp"
#include "toolchain/compile_step.hpp"

namespace xorjudge::toolchain {
namespace {

struct PrecompiledHeader {
    Strings headers;       // the standard headers that it holds
    std::string path;      // where the compiler finds it, without ".gch"
    std::string fallback;  // the text that the compiler reads if it does not use the precompiled form
    Strings flags;
};

std::string include_lines(const Strings& headers) {
    return "#include <" + join(headers, ">\n#include <") + ">\n";
}

// The language's own header if a source names it, and otherwise `preamble`.
PrecompiledHeader choose_header(const Language& language, const SourceLayout& layout, const Strings& preamble) {
    const std::string& name = language.precompiled_header;
    const bool is_named = std::ranges::any_of(layout.sources, [&](const std::string& source) {
        const std::string text = find_file(layout.files, source.substr(2))->content.text();
        return text.find('<' + name + '>') != std::string::npos || text.find('"' + name + '"') != std::string::npos;
    });
    const std::string folder = precompiled_folder;
    const std::string path = folder + "/" + (is_named ? name : "all.h");
    if (!is_named) return {preamble, path, include_lines(preamble), {"-include", path}};
    // A second #include of the header looks for it where the first found the precompiled one.
    return {{name}, path, "#pragma GCC system_header\n#include_next <" + name + ">\n", {"-I" + folder}};
}

}  // namespace

Strings Toolchain::add_precompiled_header(CompileStep& step, const Language& language, const SourceLayout& layout,
                                          const Strings& preamble) {
    if (language.precompile.empty()) return {};
    const PrecompiledHeader header = choose_header(language, layout, preamble);
    if (header.headers.empty()) return {};

    const Installation& tools = installation(language);
    Placeholders values = tools.placeholders;
    values["sources"] = {"./all.h"};
    const File source{"all.h", Content::from_string(include_lines(header.headers))};
    const CompileStep precompile{.sandbox_config = {.files = {source}, .readable = tools.readable},
                                 .command = expand_placeholders(language.precompile, values),
                                 .environment = language.environment_for_compiling(values)};
    const std::string names = "<" + join(header.headers, ">, <") + ">";
    cache::CacheKey key("precompiled header", fmt::format("precompile {} for {} (once)", names, language.name));
    key.with("the header", names).with("the command", serialize(std::pair{precompile.command, precompile.environment}));
    add_tools(key, tools);
    const auto plan = [&] { return CompileStep(precompile); };
    const StepResult result = run_cached(key, plan, /*obeys_fresh=*/false);

    // Without the header the compiler is only slower, so a failure does not matter.
    const File* file = result.files ? find_file(*result.files, "precompiled") : nullptr;
    if (file == nullptr) return {};
    step.sandbox_config.readable.push_back(file->content.path());
    step.inputs = result.metadata.inputs;
    step.prepare_folder = [header, compiled = file->content.path()](const sandbox::WorkFolder& folder) {
        folder.link(header.path + ".gch", compiled);
        folder.put(header.path, Content::from_string(header.fallback));
    };
    return header.flags;
}

}  // namespace xorjudge::toolchain
