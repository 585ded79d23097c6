#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "toolchain/compile_step.hpp"
#include "toolchain/java/class_file.hpp"

namespace xorjudge::toolchain {
namespace {

Strings environment_for_compiling(const Language& language, const Placeholders& values) {
    Strings variables = language.environment;
    variables.insert(variables.end(), language.compile_environment.begin(), language.compile_environment.end());
    return expand_placeholders(variables, values);
}

// Where a compiler found inputs of its own, the recipe does not decide the program, so the result itself counts. An
// update of the system's headers then runs nothing again unless it changes the program.
Digest program_digest(cache::Cache& cache, const Program& program, const cache::CacheKey& key, bool has_found_inputs) {
    std::string parts = fmt::format("{} {} {} {}", key.digest(), serialize(program.run), program.extra_memory.count,
                                    program.out_of_memory_signal);
    for (const File& file : program.files) {
        if (has_found_inputs) parts += cache.digest(file.content);
    }
    return compute_digest(parts);
}

std::string missing_main_message(const SourceLayout& layout) {
    return fmt::format(
        "{} the method `public static void main(String[] args)`, so the program cannot start",
        layout.is_entry_required ? fmt::format("there is no class {} with", layout.entry) : "no class has");
}

cache::CacheKey program_cache_key(cache::Cache& cache, const std::string& task, const Files& files,
                                  const CompileLimits& limits) {
    cache::CacheKey key("program", task);
    for (const File& file : files) key.with(file.name, cache.digest(file.content));
    key.with("the limits on compiling", serialize(limits));
    return key;
}

bool mentions_tools(const Strings& command) {
    const std::string text = join(command, " ");
    return std::ranges::any_of(std::array{"{tool}", "{runtime}", "{root}"},
                               [&](const char* name) { return text.find(name) != std::string::npos; });
}

std::string include_lines(const Strings& headers) {
    return "#include <" + join(headers, ">\n#include <") + ">\n";
}

// GCC itself decides whether the header fits the source, and reads the plain one if a macro, a pragma or any code that
// comes first could make a difference. So a program means the same with it and without.
bool includes_precompiled_header(const SourceLayout& layout, const Language& language) {
    return std::ranges::any_of(layout.sources, [&](const std::string& name) {
        const std::string text = find_file(layout.files, name.substr(2))->content.text();
        return text.find('<' + language.precompiled_header + '>') != std::string::npos ||
               text.find('"' + language.precompiled_header + '"') != std::string::npos;
    });
}

}  // namespace

Toolchain::Toolchain(Languages languages, cache::Cache& cache, sandbox::Sandbox& sandbox,
                     std::function<void(const std::string&)> announce)
    : languages_(std::move(languages)),
      cache_(cache),
      sandbox_(sandbox),
      announce_(std::move(announce)),
      stamps_(cache.folder()) {}

const Language& Toolchain::detect_language(const Source& source) const {
    return source.language.empty() ? languages_.detect(source.files) : languages_.find_by_name(source.language);
}

const Installation& Toolchain::installation(const Language& language) {
    const std::lock_guard lock(mutex_);
    const auto known = installations_.find(language.id);
    return (known != installations_.end() ? known
                                          : installations_.emplace(language.id, find_installation(language)).first)
        ->second;
}

void Toolchain::add_tools(cache::CacheKey& key, const Installation& tools, const std::string& name) {
    key.with(name, tools.identity)
        .with("a library of " + name, stamps_.stamp(tools.libraries, FileStamps::Depth::tree) +
                                          stamps_.stamp(tools.library_folders, FileStamps::Depth::entries));
}

// Without it the compiler is only slower, so a failure does not matter.
Toolchain::StepResult Toolchain::precompile_headers(const Language& language, const Strings& headers) {
    if (language.precompile.empty() || headers.empty()) return {};
    const std::string bracketed = "<" + join(headers, ">, <") + ">";
    const Installation& tools = installation(language);
    Placeholders values = tools.placeholders;
    values["sources"] = {"./all.h"};
    CompileStep step{{{{"all.h", Content::from_string(include_lines(headers))}}, tools.readable},
                     expand_placeholders(language.precompile, values),
                     environment_for_compiling(language, values)};
    cache::CacheKey key("precompiled header", fmt::format("precompile {} for {} (once)", bracketed, language.name));
    key.with("the header", bracketed).with("the command", serialize(step.command) + serialize(step.environment));
    add_tools(key, tools);
    return run_cached(
        key, [&] { return step; }, false);
}

BuildResult Toolchain::compile(const Source& source, const Files& included, const Language& language,
                               const CompileLimits& limits, const CompileOptions& options) {
    const Installation& tools = installation(language);
    const SourceLayout layout = lay_out_sources(source, included, language);
    if (!layout.error.empty()) return {std::nullopt, layout.error};
    if (!options.is_cached) stamps_.invalidate();  // a server's submission may come just after an edit
    Placeholders values = tools.placeholders;
    values.insert({{"sources", layout.sources}, {"entry", {layout.entry}}, {"precompiled", {}}});
    const Strings environment = environment_for_compiling(language, values);
    cache::CacheKey key = program_cache_key(cache_, "compile " + source.path.string(), layout.files, limits);
    key.with("the command", serialize(expand_placeholders(language.compile, values)) +
                                serialize(expand_placeholders(language.recompile, values)) + serialize(environment));
    add_tools(key, tools);

    const auto plan = [&] {
        CompileStep step{{layout.files, tools.readable},
                         {},
                         environment,
                         limits,
                         language.recompile_trigger,
                         expand_placeholders(language.recompile, values)};
        step.is_cached = options.is_cached;
        const bool includes_it = includes_precompiled_header(layout, language);
        const Strings headers = includes_it ? Strings{language.precompiled_header} : options.preamble;
        const StepResult made = precompile_headers(language, headers);
        if (const File* file = made.files ? find_file(*made.files, "precompiled") : nullptr) {
            const fs::path header = file->content.path();
            const std::string name = fs::path(precompiled_folder) / (includes_it ? headers.front() : "all.h");
            values["precompiled"] =
                includes_it ? Strings{std::string("-I") + precompiled_folder} : Strings{"-include", name};
            // A second #include of the header looks for it where the first found the precompiled one.
            const std::string plain = includes_it
                                          ? "#pragma GCC system_header\n#include_next <" + headers.front() + ">\n"
                                          : include_lines(headers);
            step.sandbox_config.readable.push_back(header);
            step.inputs = made.metadata.inputs;
            step.prepare_folder = [header, name, plain](const sandbox::WorkFolder& box) {
                box.link(name + ".gch", header);
                box.put(name, Content::from_string(plain));
            };
        }
        step.command = expand_placeholders(language.compile, values);
        return step;
    };
    Program program{.environment = expand_placeholders(language.environment, values),
                    .readable = mentions_tools(language.run) ? tools.readable : sandbox::Paths{},
                    .extra_memory = language.extra_memory,
                    .out_of_memory_signal = language.out_of_memory_signal,
                    .old_name = layout.old_name,
                    .new_name = layout.new_name,
                    .language = language.id,
                    .sources = source.files};
    StepResult compiled = run_cached(key, plan);
    if (!compiled.files) {
        compiled.failure.message = program.restore_filename(compiled.failure.message);
        return std::move(compiled.failure);
    }
    program.files = std::move(*compiled.files);
    program.warnings = program.restore_filename(compiled.metadata.warnings);
    if (language.entry_is_class) {
        const auto main_class = find_runnable_class(program.files, layout.entry, layout.is_entry_required);
        if (!main_class) return {std::nullopt, missing_main_message(layout)};
        values["entry"] = {*main_class};
    }
    program.run = expand_placeholders(language.run, values);
    program.key = program_digest(cache_, program, key, !compiled.metadata.inputs.empty());
    return {std::move(program), {}};
}

BuildResult Toolchain::build_example(const Language& language) {
    const Source source{"the example in " + language.name,
                        {{"example" + language.extensions.front(), Content::from_string(language.example)}}};
    return compile(source, {}, language, {}, {});
}

BuildResult Toolchain::build_sanitized(const Source& source, const Files& included, const CompileLimits& limits) {
    Language language = detect_language(source);
    language.compile = language.sanitize;
    language.precompile.clear();
    language.recompile.clear();
    // With these, an abort gets a stack trace too. Leaks are no crash, and looking for them needs ptrace.
    language.environment.insert(language.environment.end(),
                                {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                 "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1"});
    language.extra_memory += mib(2048);
    BuildResult built = compile(source, included, language, limits, {});
    if (built.program) built.program->max_stderr_kept = kib(64);
    return built;
}

BuildResult Toolchain::build_dynamic(const Source& source, const Files& included, const CompileLimits& limits,
                                     const Strings& headers) {
    Language language = detect_language(source);
    std::erase(language.compile, "-static");
    return compile(source, included, language, limits, {headers});
}

BuildResult Toolchain::build(const Source& source, const Files& included, const CompileLimits& limits) {
    return compile_checked(source, included, limits, {});
}

BuildResult Toolchain::build_uncached(const Source& source, const Files& included, const CompileLimits& limits) {
    return compile_checked(source, included, limits, {.is_cached = false});
}

BuildResult Toolchain::compile_checked(const Source& source, const Files& included, const CompileLimits& limits,
                                       const CompileOptions& options) {
    const Language& language = detect_language(source);
    BuildResult built = compile(source, included, language, limits, options);
    if (built.program || built.exceeded_limit || language.example.empty()) return built;
    if (const BuildResult example = build_example(language); !example.program) {
        throw MissingTool(
            fmt::format("{} cannot build even a small program; check the package {} and languages.yaml. It says: {}",
                        installation(language).tool.string(), language.package, truncate_text(example.message, 1000)));
    }
    return built;
}

BuildResult Toolchain::build_with_scripts(const Source& source, const CompileLimits& limits) {
    Files files = source.files;
    files.insert(files.end(), source.headers.begin(), source.headers.end());
    cache::CacheKey key = program_cache_key(cache_, "build " + source.path.string(), files, limits);
    // Scripts may count on cc, c++ and python3.
    Program program{.run = {"/bin/sh", "-c", "exec ./run \"$@\"", "run"}};
    std::string path = "PATH=";
    for (const char* id : {"cpython", "cpp"}) {
        try {
            const Installation& tools = installation(languages_.find_by_name(id));
            add_tools(key, tools, std::string("the tools of ") + id);
            program.readable.insert(program.readable.end(), tools.readable.begin(), tools.readable.end());
            path += tools.tool.parent_path().string() + ":";
        } catch (const MissingTool&) {
            continue;  // the script may well not need it
        }
    }
    program.environment = {path + "/usr/local/bin:/usr/bin:/bin", "PYTHONINTMAXSTRDIGITS=0"};
    Strings environment = program.environment;
    std::ranges::copy(languages_.find_by_name("cpp").compile_environment, std::back_inserter(environment));
    const Strings command =
        find_file(source.files, "build") != nullptr ? Strings{"/bin/sh", "-c", "./build"} : Strings{};
    StepResult compiled = run_cached(key, [&] {
        return CompileStep{{files, program.readable}, command, environment, limits};
    });
    if (!compiled.files) return std::move(compiled.failure);
    if (find_file(*compiled.files, "run") == nullptr)
        return {std::nullopt, "its build script must leave a file named run"};
    program.files = std::move(*compiled.files);
    program.key = program_digest(cache_, program, key, !compiled.metadata.inputs.empty());
    return {std::move(program), {}};
}

}  // namespace xorjudge::toolchain
