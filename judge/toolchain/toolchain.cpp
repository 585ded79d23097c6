// Decides what to compile, and turns the result into a Program. compile_step.cpp runs the compiler. It also says which
// compiler or interpreter a language really is.
#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include "base/assertion.hpp"
#include "base/serialize.hpp"
#include "toolchain/compile_step.hpp"
#include "toolchain/java/classes.hpp"

namespace xorjudge::toolchain {
namespace {

// Where a compiler found inputs of its own, the cache key does not decide the program, so the result itself counts. An
// update of the system's headers then runs nothing again unless it changes the program.
Digest program_digest(cache::Cache& cache, const Program& program, const cache::CacheKey& key, bool has_found_inputs) {
    std::string parts = fmt::format("{} {} {} {}", key.digest(), serialize(program.run), program.extra_memory.count,
                                    program.out_of_memory_signal);
    for (const File& file : program.files) {
        if (has_found_inputs) parts += cache.digest(file.content);
    }
    return compute_digest(parts);
}

cache::CacheKey program_cache_key(cache::Cache& cache, const std::string& task, const Files& files,
                                  const CompileLimits& limits) {
    cache::CacheKey key("program", task);
    for (const File& file : files) key.with(file.name, cache.digest(file.content));
    key.with("the limits on compiling", serialize(limits));
    return key;
}

constexpr const char* unknown_version = "unknown";

// The first number with a dot in it. One in brackets is a packager's, and counts only if there is no other.
std::string version_number(const std::string& line) {
    std::string bracketed;
    int depth = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '(') ++depth;
        if (line[at] == ')') --depth;
        if (!is_digit(line[at])) continue;
        std::string number = line.substr(at, line.find_first_not_of("0123456789.", at) - at);
        at += number.size() - 1;
        if (number.ends_with('.')) number.pop_back();
        if (number.find('.') == std::string::npos) continue;
        if (depth <= 0) return number;
        if (bracketed.empty()) bracketed = number;
    }
    return bracketed;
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
    if (!installations_.contains(language.id)) installations_.emplace(language.id, find_installation(language));
    return installations_.at(language.id);
}

void Toolchain::add_tools(cache::CacheKey& key, const Installation& tools, const std::string& name) {
    key.with(name, tools.identity)
        .with("a library of " + name, stamps_.stamp(tools.libraries, FileStamps::Depth::tree) +
                                          stamps_.stamp(tools.library_folders, FileStamps::Depth::entries));
}

BuildResult Toolchain::compile(const Source& source, const Files& included, const Language& language,
                               const CompileLimits& limits, bool is_cached, const Strings& preamble) {
    const Installation& tools = installation(language);
    const SourceLayout layout = lay_out_sources(source, included, language);
    if (!layout.error.empty()) return {.message = layout.error};
    if (!is_cached) stamps_.invalidate();  // a server's submission may come just after an edit
    Placeholders values = tools.placeholders;
    values.insert({{"sources", layout.sources}, {"entry", {layout.entry}}, {"precompiled", {}}});
    const Strings environment = language.environment_for_compiling(values);
    cache::CacheKey key = program_cache_key(cache_, "compile " + source.path.string(), layout.files, limits);
    key.with("the command", serialize(expand_placeholders(language.compile, values)) +
                                serialize(expand_placeholders(language.recompile, values)) + serialize(environment));
    add_tools(key, tools);

    const auto plan = [&] {
        CompileStep step{.sandbox_config = {.files = layout.files, .readable = tools.readable},
                         .environment = environment,
                         .limits = limits,
                         .recompile_trigger = language.recompile_trigger,
                         .recompile = expand_placeholders(language.recompile, values),
                         .is_cached = is_cached};
        values["precompiled"] = add_precompiled_header(step, language, layout, preamble);
        step.command = expand_placeholders(language.compile, values);
        return step;
    };
    const auto is_in_command = [&](const char* name) { return has_substring(join(language.run, " "), name); };
    const bool runs_tools = std::ranges::any_of(std::array{"{tool}", "{runtime}", "{root}"}, is_in_command);
    Program program{.environment = expand_placeholders(language.environment, values),
                    .readable = runs_tools ? tools.readable : sandbox::Paths{},
                    .extra_memory = language.extra_memory,
                    .out_of_memory_signal = language.out_of_memory_signal,
                    .original_filename = layout.original_filename,
                    .compiled_filename = layout.compiled_filename,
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
        const std::string subject =
            layout.is_entry_required ? "there is no class " + layout.entry + " with" : "no class has";
        if (!main_class)
            return {.message =
                        subject + " the method `public static void main(String[] args)`, so the program cannot start"};
        values["entry"] = {*main_class};
    }
    program.run = expand_placeholders(language.run, values);
    program.key = program_digest(cache_, program, key, !compiled.metadata.inputs.empty());
    return {.program = std::move(program)};
}

BuildResult Toolchain::build_example(const Language& language) {
    const Source source{"the example in " + language.name,
                        {{"example" + language.extensions.front(), Content::from_string(language.example)}}};
    return compile(source, {}, language, {});
}

BuildResult Toolchain::build_sanitized(const Source& source, const Files& included, const CompileLimits& limits) {
    Language language = detect_language(source);
    XORJUDGE_ASSERT(!language.sanitize.empty());
    language.compile = language.sanitize;
    language.precompile.clear();
    language.recompile.clear();
    // With these, an abort gets a stack trace too. Leaks are no crash, and looking for them needs ptrace.
    language.environment.insert(language.environment.end(),
                                {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                                 "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1"});
    language.extra_memory += mib(2048);
    BuildResult built = compile(source, included, language, limits);
    if (built.program) built.program->max_stderr_kept = kib(64);
    return built;
}

BuildResult Toolchain::build_dynamic(const Source& source, const Files& included, const CompileLimits& limits,
                                     const Strings& headers) {
    Language language = detect_language(source);
    std::erase(language.compile, "-static");
    return compile(source, included, language, limits, /*is_cached=*/true, headers);
}

BuildResult Toolchain::build(const Source& source, const Files& included, const CompileLimits& limits, bool is_cached) {
    const Language& language = detect_language(source);
    BuildResult built = compile(source, included, language, limits, is_cached);
    if (built.program || built.exceeded_limit || language.example.empty()) return built;
    if (const BuildResult example = build_example(language); !example.program) {
        throw MissingTool(fmt::format(
            "{} cannot build even a small program; check the package {} and languages.yaml. It says: {}",
            installation(language).tool.string(), language.debian_package, truncate_text(example.message, 1000)));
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
        return CompileStep{.sandbox_config = {.files = files, .readable = program.readable},
                           .command = command,
                           .environment = environment,
                           .limits = limits};
    });
    if (!compiled.files) return std::move(compiled.failure);
    if (find_file(*compiled.files, "run") == nullptr)
        return {.message = "the build script must create a file named run"};
    program.files = std::move(*compiled.files);
    program.key = program_digest(cache_, program, key, !compiled.metadata.inputs.empty());
    return {.program = std::move(program)};
}

std::string Toolchain::version(const Language& language) {
    const Installation& tools = installation(language);
    const sandbox::Limits limits = sandbox::tool_limits(std::chrono::seconds(30), mib(2048), mib(1));
    const sandbox::Command command{expand_placeholders(language.version, tools.placeholders),
                                   expand_placeholders(expand_placeholders(language.environment, tools.placeholders),
                                                       memory_placeholders(limits.memory)),
                                   limits};
    cache::CacheKey key("version", "ask for the version of " + language.name);
    key.with("the compiler", tools.identity).with("the command", join(command.arguments, " "));
    const auto own_mutex = mutex_for(key);
    const std::lock_guard key_lock(*own_mutex);
    if (const auto known = cache_.find(key)) return known->data;

    const sandbox::Sandbox::Lease instance =
        sandbox_.fresh_instance({.readable = tools.readable, .may_fork = true, .disk_quota = mib(16)});
    sandbox::RunResult result;
    try {
        result = sandbox::run(*instance, command, {});
    } catch (const InternalError&) {
        return unknown_version;  // the command cannot start, which need not stop a submission
    }
    const Strings lines = split(result.output.head(kib(4)) + result.errors, '\n');
    const auto numbered = std::ranges::find_if(
        lines, [](const std::string& line) { return !version_number(line).empty() && !line.starts_with("OpenJDK"); });
    if (!result.outcome.exited_with(0) || numbered == lines.end()) return unknown_version;
    return cache_.put(key, {std::string(trimmed(*numbered))}).data;
}

std::string Toolchain::full_name(const Language& language) {
    std::unique_lock lock(mutex_);
    if (const auto known = full_names_.find(language.id); known != full_names_.end()) return known->second;
    lock.unlock();

    const std::string line = version(language);
    const Strings words = split_words(line);
    const bool names_implementation = words.size() == 4 && words[2] == "on";  // "Python 3.9.16 on PyPy"
    const std::string tool = names_implementation ? words[3] : installation(language).command;
    const std::string release(trimmed(tool + " " + version_number(line)));
    const bool repeats_name = names_implementation && language.name.starts_with(tool);
    std::string name = repeats_name ? release : fmt::format("{} ({})", language.name, release);
    lock.lock();
    return full_names_[language.id] = std::move(name);
}

}  // namespace xorjudge::toolchain
