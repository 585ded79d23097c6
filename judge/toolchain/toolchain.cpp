#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/packet.hpp"
#include "toolchain/class_file.hpp"

namespace xorjudge {
namespace {

constexpr Bytes build_room = mib(1024);
constexpr std::size_t longest_message = 16 << 10;
constexpr const char* precompiled_folder = ".precompiled";

// A file with this prefix that a compiler leaves is a list of the files that it read.
constexpr std::string_view input_list_prefix = ".inputs";

// The data of a compiled program's record in the cache.
struct CompileNotes {
    Words inputs;  // the host's files that the compiler read
    Digest stamp;  // of those
    std::string warnings;
    auto members() { return std::tie(inputs, stamp, warnings); }
};

// Removes the lists from `files`. Returns `inputs` and the host's files in the lists, without the compiler's temporary
// ones.
Words take_listed_inputs(Files& files, const Words& inputs, const Paths& readable) {
    const auto is_list = [](const File& file) { return file.name.starts_with(input_list_prefix); };
    const auto is_the_hosts = [&](const fs::path& path) {
        return is_system_path(path) ||
               std::ranges::any_of(readable, [&](const fs::path& folder) { return is_within(path, folder); });
    };
    std::set<std::string> listed;
    for (const File& file : files) {
        if (!is_list(file)) continue;
        for (std::string& path : paths_in_dependency_list(file.content.head(mib(8)))) listed.insert(std::move(path));
    }
    std::erase_if(listed, [&](const std::string& path) { return !is_the_hosts(path); });
    std::erase_if(files, is_list);
    listed.insert(inputs.begin(), inputs.end());
    return {listed.begin(), listed.end()};
}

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

// Elsewhere than in a tmpfs of its own, a compiler shares the host's disk.
void blame_full_disk(Level level) {
    if (level == Level::namespaces) return;
    const fs::path folder = fs::temp_directory_path();
    if (Bytes{fs::space(folder).available} < mib(64)) {
        throw Fault(fmt::format("cannot compile: {} is nearly full; make room, or set TMPDIR", folder.string()));
    }
}

}  // namespace

struct Toolchain::Step {
    Confinement confinement;
    Words command;
    Words environment;
    CompileLimits limits;
    std::string recompile_trigger;
    Words recompile;
    std::function<void(const Box&)> furnish;
    bool is_kept = true;
    Words inputs;  // of a precompiled header, which the compiler does not list again
};

struct Toolchain::Compiled {
    std::optional<Files> files;
    CompileNotes notes;
    Build failure;
};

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

// Whoever holds it does the recipe's work, and the others then find the result in the cache.
std::shared_ptr<std::mutex> Toolchain::mutex_for(const Recipe& recipe) {
    const Digest key = recipe.key();
    const std::lock_guard lock(mutex_);
    std::erase_if(under_way_, [](const auto& one) { return one.second.use_count() == 1; });
    return under_way_.try_emplace(key, std::make_shared<std::mutex>()).first->second;
}

bool Toolchain::must_compile_again(const Recipe& recipe) {
    if (!ignores_cache_) return false;
    const std::lock_guard lock(mutex_);
    return !compiled_again_.contains(recipe.key());
}

Toolchain::Compiled Toolchain::obtain(const Recipe& recipe, const std::function<Step()>& plan, bool obeys_fresh) {
    const auto own_mutex = mutex_for(recipe);
    const std::lock_guard turn(*own_mutex);
    if (obeys_fresh && must_compile_again(recipe)) {
        store_.explain(recipe, "--fresh was given");
    } else if (auto found = store_.find(recipe)) {
        auto notes = unpack<CompileNotes>(found->data);
        if (notes.stamp == stamps_.of(notes.inputs, FileStamps::Depth::file))
            return {.files = std::move(found->files), .notes = std::move(notes)};
        store_.explain(recipe, "a header or a library that it uses changed");
    }

    // One command may want the same file in several roles, and should wait for its timeout only once.
    std::unique_lock lock(mutex_);
    std::erase_if(exceeded_, [](const auto& one) { return since(one.second.time) > std::chrono::minutes(1); });
    if (const auto known = exceeded_.find(recipe.key()); known != exceeded_.end())
        return {.failure = {.message = known->second.message, .exceeded_limit = true}};
    lock.unlock();

    Step step = plan();
    const bool is_kept = step.is_kept;
    Compiled compiled = perform(recipe, std::move(step));
    lock.lock();
    if (is_kept && compiled.failure.exceeded_limit) exceeded_[recipe.key()] = {compiled.failure.message, Clock::now()};
    if (is_kept && compiled.files && ignores_cache_) compiled_again_.insert(recipe.key());
    return compiled;
}

Toolchain::Compiled Toolchain::perform(const Recipe& recipe, Step step) {
    const auto start = std::chrono::system_clock::now();
    const auto finish = [&](Files files, CompileNotes notes) -> Compiled {
        if (!step.is_kept) {
            for (File& file : files) file.content = spooled(file.content, store_.scratch_folder());
            return {.files = std::move(files), .notes = std::move(notes)};
        }
        if (!notes.inputs.empty()) stamps_.forget();
        notes.stamp = stamps_.of(notes.inputs, FileStamps::Depth::file);
        if (changed_since(notes.inputs, start)) notes.stamp = "the compiler may have read an older version";
        Record record = store_.put(recipe, {pack(notes), std::move(files)});
        return {.files = std::move(record.files), .notes = std::move(notes)};
    };
    if (step.command.empty()) return finish(step.confinement.files, {});

    if (announce_) announce_(recipe.task());
    step.confinement.may_fork = true;
    step.confinement.room = build_room + mib(1);
    const Sandbox::Lease cell = sandbox_.fresh_cell(step.confinement);
    if (step.furnish) step.furnish(cell->box());
    const Limits limits{
        step.limits.time, wall_limit_for(step.limits.time), step.limits.memory, mib(256), build_room, 256};
    std::string message;
    const auto attempt = [&](const Words& command) {
        const RunResult result =
            run(*cell, {command, expand(step.environment, memory_placeholders(limits.memory)), limits}, {});
        message = clipped(result.errors + result.output.head({longest_message}), longest_message);
        return result.outcome;
    };
    Outcome outcome = attempt(step.command);
    if (outcome.breach == Breach::none && outcome.exit_code != 0 && !step.recompile.empty() &&
        message.find(step.recompile_trigger) != std::string::npos) {
        outcome = attempt(step.recompile);
    }
    if (outcome.exited_with(0)) {
        cell->box().remove(precompiled_folder);
        Files files = cell->box().files();
        Words inputs = take_listed_inputs(files, step.inputs, step.confinement.readable);
        return finish(std::move(files), {.inputs = std::move(inputs), .warnings = std::move(message)});
    }
    blame_full_disk(sandbox_.choice().level);
    if (outcome.breach != Breach::none || outcome.signal != 0 || message.empty()) {
        message = fmt::format("the compiler {}\n{}", describe(outcome, limits), message);
    }
    return {.failure = {.message = std::move(message), .exceeded_limit = outcome.breach != Breach::none}};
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
