#include "toolchain/compile_step.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"

namespace xorjudge {
namespace {

constexpr Bytes build_room = mib(1024);
constexpr std::size_t longest_message = 16 << 10;

// A file with this prefix that a compiler leaves is a list of the files that it read.
constexpr std::string_view input_list_prefix = ".inputs";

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

// Elsewhere than in a tmpfs of its own, a compiler shares the host's disk.
void blame_full_disk(Level level) {
    if (level == Level::namespaces) return;
    const fs::path folder = fs::temp_directory_path();
    if (Bytes{fs::space(folder).available} < mib(64)) {
        throw Fault(fmt::format("cannot compile: {} is nearly full; make room, or set TMPDIR", folder.string()));
    }
}

}  // namespace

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

}  // namespace xorjudge
