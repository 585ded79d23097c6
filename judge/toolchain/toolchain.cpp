#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/packet.hpp"

namespace xorjudge {
namespace {

constexpr Bytes build_room = mib(1024);
constexpr std::size_t longest_message = 16 << 10;
constexpr const char* precompiled_folder = ".precompiled";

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
};

Toolchain::Toolchain(Languages languages, Store& store, Sandbox& sandbox,
                     std::function<void(const std::string&)> announce)
    : languages_(std::move(languages)), store_(store), sandbox_(sandbox), announce_(std::move(announce)) {}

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

std::optional<Record> Toolchain::obtain(const Recipe& recipe, const std::function<Step()>& plan, std::string& message) {
    std::unique_lock all(mutex_);
    std::mutex& own = under_way_[recipe.key()];
    all.unlock();
    const std::lock_guard lock(own);
    if (auto found = store_.find(recipe)) return found;

    Step step = plan();
    const auto finish = [&](Files files) {
        if (step.is_kept) return store_.put(recipe, {{}, std::move(files)});
        for (File& file : files) file.content = spooled(file.content, store_.scratch_folder());
        return Record{{}, std::move(files)};
    };
    if (step.command.empty()) return finish(step.confinement.files);
    if (announce_) announce_(recipe.task());
    step.confinement.may_fork = true;
    step.confinement.room = build_room + mib(1);
    const Sandbox::Lease cell = sandbox_.fresh_cell(step.confinement);
    if (step.furnish) step.furnish(cell->box());
    const Limits limits{
        step.limits.time, wall_limit_for(step.limits.time), step.limits.memory, mib(256), build_room, 256};
    const auto attempt = [&](const Words& command) {
        const RunResult result =
            run(*cell, {command, expand(step.environment, memory_placeholders(limits.memory)), limits}, {});
        message = clipped(result.errors + result.output.head({longest_message}), longest_message);
        return result.outcome;
    };
    Outcome outcome = attempt(step.command);
    if (outcome.exit_code != 0 && !step.recompile.empty() &&
        message.find(step.recompile_trigger) != std::string::npos) {
        outcome = attempt(step.recompile);
    }
    if (outcome.exited_with(0)) {
        cell->box().remove(precompiled_folder);
        return finish(cell->box().files());
    }
    blame_full_disk(sandbox_.choice().level);
    if (outcome.breach != Breach::none || outcome.signal != 0 || message.empty()) {
        message = fmt::format("the compiler {}\n{}", describe(outcome, limits), message);
    }
    return std::nullopt;
}

std::optional<fs::path> Toolchain::precompiled(const Language& language, const Words& headers) {
    if (language.precompile.empty() || headers.empty()) return std::nullopt;
    const std::string bracketed = "<" + join(headers, ">, <") + ">";
    const Installation& tools = installation(language);
    Placeholders values = tools.placeholders;
    values["sources"] = {"./all.h"};
    Step step{{{{"all.h", Content::of(including(headers))}}, tools.readable},
              expand(language.precompile, values),
              language.environment};
    Recipe recipe("precompiled header", fmt::format("precompile {} for {} (once)", bracketed, language.name));
    recipe.with("the header", bracketed).with("the compiler", tools.identity).with("the command", pack(step.command));
    std::string ignored;  // without it the compiler is only slower
    const auto record = obtain(
        recipe, [&] { return step; }, ignored);
    const File* made = record ? find_file(record->files, "precompiled") : nullptr;
    return made != nullptr ? std::optional(made->content.path()) : std::nullopt;
}

Build Toolchain::compile(const fs::path& shown, const Layout& layout, const Language& language,
                         const CompileLimits& limits, const Manner& manner) {
    const Installation& tools = installation(language);
    if (!layout.mistake.empty()) return {std::nullopt, layout.mistake};
    Placeholders values = tools.placeholders;
    values.insert({{"sources", layout.sources}, {"entry", {layout.entry}}, {"precompiled", {}}});
    const Words environment = expand(language.environment, values);
    Recipe recipe = recipe_for(store_, "compile " + shown.string(), layout.files, limits);
    recipe.with("the compiler", tools.identity)
        .with("the command", pack(expand(language.compile, values)) + pack(language.recompile) + pack(environment));

    const auto plan = [&] {
        Step step{{layout.files, tools.readable},    {}, environment, limits, language.recompile_trigger,
                  expand(language.recompile, values)};
        step.is_kept = manner.is_kept;
        const bool includes_it = includes_precompiled_header(layout, language);
        const Words headers = includes_it ? Words{language.precompiled_header} : manner.preamble;
        if (const auto header = precompiled(language, headers)) {
            const std::string name = fs::path(precompiled_folder) / (includes_it ? headers.front() : "all.h");
            values["precompiled"] =
                includes_it ? Words{std::string("-I") + precompiled_folder} : Words{"-include", name};
            // A second #include of the header looks for it where the first found the precompiled one.
            const std::string plain = includes_it
                                          ? "#pragma GCC system_header\n#include_next <" + headers.front() + ">\n"
                                          : including(headers);
            step.confinement.readable.push_back(*header);
            step.furnish = [header, name, plain](const Box& box) {
                box.link(name + ".gch", *header);
                box.put(name, Content::of(plain));
            };
        }
        step.command = expand(language.compile, values);
        return step;
    };
    Program program{.run = expand(language.run, values),
                    .environment = environment,
                    .readable = mentions_tools(language.run) ? tools.readable : Paths{},
                    .allowance = language.allowance,
                    .out_of_memory_signal = language.out_of_memory_signal,
                    .old_name = layout.old_name,
                    .new_name = layout.new_name};
    std::string message;
    auto record = obtain(recipe, plan, message);
    if (!record) return {std::nullopt, program.under_own_name(message)};
    program.files = std::move(record->files);
    program.key = digest_of(fmt::format("{} {} {} {} {}", recipe.key(), pack(program.run), pack(language.reads),
                                        language.allowance.count, language.out_of_memory_signal));
    return {std::move(program), {}};
}

Build Toolchain::build_example(const Language& language) {
    const Source source{"the example in " + language.name,
                        {{"example" + language.extensions.front(), Content::of(language.example)}}};
    return compile(source.path, lay_out(source, {}, language), language, {}, {});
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
    Build built = compile(source.path, lay_out(source, included, language), language, limits, {});
    if (built.program) built.program->errors_kept = kib(64);
    return built;
}

Build Toolchain::build_small(const Source& source, const Files& included, const CompileLimits& limits,
                             const Words& headers) {
    Language language = language_of(source);
    std::erase(language.compile, "-static");
    return compile(source.path, lay_out(source, included, language), language, limits, {headers});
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
    Build built = compile(source.path, lay_out(source, included, language), language, limits, manner);
    if (built.program || language.example.empty()) return built;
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
            recipe.with(std::string("the tools of ") + id, tools.identity);
            program.readable.insert(program.readable.end(), tools.readable.begin(), tools.readable.end());
            path += tools.tool.parent_path().string() + ":";
        } catch (const MissingTool&) {
            continue;  // the script may well not need it
        }
    }
    program.environment = {path + "/usr/local/bin:/usr/bin:/bin"};
    const Words command = find_file(source.files, "build") != nullptr ? Words{"/bin/sh", "-c", "./build"} : Words{};
    std::string message;
    auto record = obtain(
        recipe,
        [&] {
            return Step{{files, program.readable}, command, program.environment, limits};
        },
        message);
    if (!record) return {std::nullopt, message};
    if (find_file(record->files, "run") == nullptr)
        return {std::nullopt, "its build script must leave a file named run"};
    program.files = std::move(record->files);
    program.key = recipe.key();
    return {std::move(program), {}};
}

}  // namespace xorjudge
