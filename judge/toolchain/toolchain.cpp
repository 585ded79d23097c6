#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "toolchain/java/class_file.hpp"
#include "toolchain/compile_step.hpp"

namespace xorjudge {
namespace {

Words environment_for_compiling(const Language& language, const Placeholders& values) {
    Words variables = language.environment;
    variables.insert(variables.end(), language.compile_environment.begin(), language.compile_environment.end());
    return expand(variables, values);
}

// Where a compiler found inputs of its own, the recipe does not decide the program, so the result itself counts. An
// update of the system's headers then runs nothing again unless it changes the program.
Digest program_key(Store& store, const Program& program, const Recipe& recipe, bool has_found_inputs) {
    std::string parts = fmt::format("{} {} {} {}", recipe.key(), pack(program.run), program.allowance.count,
                                    program.out_of_memory_signal);
    for (const File& file : program.files) {
        if (has_found_inputs) parts += store.digest(file.content);
    }
    return digest_of(parts);
}

std::string missing_main_message(const Layout& layout) {
    return fmt::format(
        "{} the method `public static void main(String[] args)`, so the program cannot start",
        layout.is_entry_required ? fmt::format("there is no class {} with", layout.entry) : "no class has");
}

Recipe recipe_for(Store& store, const std::string& task, const Files& files, const CompileLimits& limits) {
    Recipe recipe("program", task);
    for (const File& file : files) recipe.with(file.name, store.digest(file.content));
    recipe.with("the limits on compiling", pack(limits));
    return recipe;
}

bool mentions_tools(const Words& command) {
    const std::string text = join(command, " ");
    return std::ranges::any_of(std::array{"{tool}", "{runtime}", "{root}"},
                               [&](const char* name) { return text.find(name) != std::string::npos; });
}

std::string including(const Words& headers) {
    return "#include <" + join(headers, ">\n#include <") + ">\n";
}

// GCC itself decides whether the header fits the source, and reads the plain one if a macro, a pragma or any code that
// comes first could make a difference. So a program means the same with it and without.
bool includes_precompiled_header(const Layout& layout, const Language& language) {
    return std::ranges::any_of(layout.sources, [&](const std::string& name) {
        const std::string text = find_file(layout.files, name.substr(2))->content.text();
        return text.find('<' + language.precompiled_header + '>') != std::string::npos ||
               text.find('"' + language.precompiled_header + '"') != std::string::npos;
    });
}

}  // namespace

Toolchain::Toolchain(Languages languages, Store& store, Sandbox& sandbox,
                     std::function<void(const std::string&)> announce)
    : languages_(std::move(languages)),
      store_(store),
      sandbox_(sandbox),
      announce_(std::move(announce)),
      stamps_(store.scratch_folder().parent_path()) {}

const Language& Toolchain::language_of(const Source& source) const {
    return source.language.empty() ? languages_.of(source.files) : languages_.named(source.language);
}

const Installation& Toolchain::installation(const Language& language) {
    const std::lock_guard lock(mutex_);
    const auto known = installations_.find(language.id);
    return (known != installations_.end() ? known
                                          : installations_.emplace(language.id, find_installation(language)).first)
        ->second;
}

void Toolchain::add_tools(Recipe& recipe, const Installation& tools, const std::string& name) {
    recipe.with(name, tools.identity)
        .with("a library of " + name, stamps_.of(tools.libraries, FileStamps::Depth::tree) +
                                          stamps_.of(tools.library_folders, FileStamps::Depth::entries));
}

// Without it the compiler is only slower, so a failure does not matter.
Toolchain::Compiled Toolchain::precompiled(const Language& language, const Words& headers) {
    if (language.precompile.empty() || headers.empty()) return {};
    const std::string bracketed = "<" + join(headers, ">, <") + ">";
    const Installation& tools = installation(language);
    Placeholders values = tools.placeholders;
    values["sources"] = {"./all.h"};
    Step step{{{{"all.h", Content::of(including(headers))}}, tools.readable},
              expand(language.precompile, values),
              environment_for_compiling(language, values)};
    Recipe recipe("precompiled header", fmt::format("precompile {} for {} (once)", bracketed, language.name));
    recipe.with("the header", bracketed).with("the command", pack(step.command) + pack(step.environment));
    add_tools(recipe, tools);
    return obtain(
        recipe, [&] { return step; }, false);
}

Build Toolchain::compile(const Source& source, const Files& included, const Language& language,
                         const CompileLimits& limits, const Manner& manner) {
    const Installation& tools = installation(language);
    const Layout layout = lay_out(source, included, language);
    if (!layout.mistake.empty()) return {std::nullopt, layout.mistake};
    if (!manner.is_kept) stamps_.forget();  // a server's submission may come just after an edit
    Placeholders values = tools.placeholders;
    values.insert({{"sources", layout.sources}, {"entry", {layout.entry}}, {"precompiled", {}}});
    const Words environment = environment_for_compiling(language, values);
    Recipe recipe = recipe_for(store_, "compile " + source.path.string(), layout.files, limits);
    recipe.with("the command",
                pack(expand(language.compile, values)) + pack(expand(language.recompile, values)) + pack(environment));
    add_tools(recipe, tools);

    const auto plan = [&] {
        Step step{{layout.files, tools.readable},    {}, environment, limits, language.recompile_trigger,
                  expand(language.recompile, values)};
        step.is_kept = manner.is_kept;
        const bool includes_it = includes_precompiled_header(layout, language);
        const Words headers = includes_it ? Words{language.precompiled_header} : manner.preamble;
        const Compiled made = precompiled(language, headers);
        if (const File* file = made.files ? find_file(*made.files, "precompiled") : nullptr) {
            const fs::path header = file->content.path();
            const std::string name = fs::path(precompiled_folder) / (includes_it ? headers.front() : "all.h");
            values["precompiled"] =
                includes_it ? Words{std::string("-I") + precompiled_folder} : Words{"-include", name};
            // A second #include of the header looks for it where the first found the precompiled one.
            const std::string plain = includes_it
                                          ? "#pragma GCC system_header\n#include_next <" + headers.front() + ">\n"
                                          : including(headers);
            step.confinement.readable.push_back(header);
            step.inputs = made.notes.inputs;
            step.furnish = [header, name, plain](const Box& box) {
                box.link(name + ".gch", header);
                box.put(name, Content::of(plain));
            };
        }
        step.command = expand(language.compile, values);
        return step;
    };
    Program program{.environment = expand(language.environment, values),
                    .readable = mentions_tools(language.run) ? tools.readable : Paths{},
                    .allowance = language.allowance,
                    .out_of_memory_signal = language.out_of_memory_signal,
                    .old_name = layout.old_name,
                    .new_name = layout.new_name,
                    .language = language.id,
                    .sources = source.files};
    Compiled compiled = obtain(recipe, plan);
    if (!compiled.files) {
        compiled.failure.message = program.under_own_name(compiled.failure.message);
        return std::move(compiled.failure);
    }
    program.files = std::move(*compiled.files);
    program.warnings = program.under_own_name(compiled.notes.warnings);
    if (language.entry_is_class) {
        const auto main_class = runnable_class(program.files, layout.entry, layout.is_entry_required);
        if (!main_class) return {std::nullopt, missing_main_message(layout)};
        values["entry"] = {*main_class};
    }
    program.run = expand(language.run, values);
    program.key = program_key(store_, program, recipe, !compiled.notes.inputs.empty());
    return {std::move(program), {}};
}

Build Toolchain::build_example(const Language& language) {
    const Source source{"the example in " + language.name,
                        {{"example" + language.extensions.front(), Content::of(language.example)}}};
    return compile(source, {}, language, {}, {});
}

Build Toolchain::build_sanitized(const Source& source, const Files& included, const CompileLimits& limits) {
    Language language = language_of(source);
    language.compile = language.sanitize;
    language.precompile.clear();
    language.recompile.clear();
    // With these, an abort gets a stack trace too. Leaks are no crash, and looking for them needs ptrace.
    language.environment.insert(language.environment.end(),
                                {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                 "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1"});
    language.allowance += mib(2048);
    Build built = compile(source, included, language, limits, {});
    if (built.program) built.program->errors_kept = kib(64);
    return built;
}

Build Toolchain::build_small(const Source& source, const Files& included, const CompileLimits& limits,
                             const Words& headers) {
    Language language = language_of(source);
    std::erase(language.compile, "-static");
    return compile(source, included, language, limits, {headers});
}

Build Toolchain::build(const Source& source, const Files& included, const CompileLimits& limits) {
    return compile_or_blame(source, included, limits, {});
}

Build Toolchain::build_fleeting(const Source& source, const Files& included, const CompileLimits& limits) {
    return compile_or_blame(source, included, limits, {.is_kept = false});
}

Build Toolchain::compile_or_blame(const Source& source, const Files& included, const CompileLimits& limits,
                                  const Manner& manner) {
    const Language& language = language_of(source);
    Build built = compile(source, included, language, limits, manner);
    if (built.program || built.exceeded_limit || language.example.empty()) return built;
    if (const Build example = build_example(language); !example.program) {
        throw MissingTool(
            fmt::format("{} cannot build even a small program; check the package {} and languages.yaml. It says: {}",
                        installation(language).tool.string(), language.package, clipped(example.message, 1000)));
    }
    return built;
}

Build Toolchain::build_with_scripts(const Source& source, const CompileLimits& limits) {
    Files files = source.files;
    files.insert(files.end(), source.companions.begin(), source.companions.end());
    Recipe recipe = recipe_for(store_, "build " + source.path.string(), files, limits);
    // Scripts may count on cc, c++ and python3.
    Program program{.run = {"/bin/sh", "-c", "exec ./run \"$@\"", "run"}};
    std::string path = "PATH=";
    for (const char* id : {"cpython", "cpp"}) {
        try {
            const Installation& tools = installation(languages_.named(id));
            add_tools(recipe, tools, std::string("the tools of ") + id);
            program.readable.insert(program.readable.end(), tools.readable.begin(), tools.readable.end());
            path += tools.tool.parent_path().string() + ":";
        } catch (const MissingTool&) {
            continue;  // the script may well not need it
        }
    }
    program.environment = {path + "/usr/local/bin:/usr/bin:/bin", "PYTHONINTMAXSTRDIGITS=0"};
    Words environment = program.environment;
    std::ranges::copy(languages_.named("cpp").compile_environment, std::back_inserter(environment));
    const Words command = find_file(source.files, "build") != nullptr ? Words{"/bin/sh", "-c", "./build"} : Words{};
    Compiled compiled = obtain(recipe, [&] { return Step{{files, program.readable}, command, environment, limits}; });
    if (!compiled.files) return std::move(compiled.failure);
    if (find_file(*compiled.files, "run") == nullptr)
        return {std::nullopt, "its build script must leave a file named run"};
    program.files = std::move(*compiled.files);
    program.key = program_key(store_, program, recipe, !compiled.notes.inputs.empty());
    return {std::move(program), {}};
}

}  // namespace xorjudge
