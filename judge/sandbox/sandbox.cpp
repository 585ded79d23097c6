#include "sandbox/sandbox.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "sandbox/run.hpp"

namespace xorjudge {

Cell::Cell(const SandboxSettings& settings, Level level, const Paths& hidden, const Confinement& confinement)
    : spool_folder_(settings.spool_folder), writable_(confinement.room.count > 0) {
    Setup setup{.level = level,
                .newest_landlock = settings.newest_landlock,
                .temporary_folder = level == Level::namespaces ? "" : fs::absolute(fs::temp_directory_path()).string(),
                .visible = visible_paths(confinement.readable, hidden),
                .may_fork = confinement.may_fork,
                .room = confinement.room,
                .is_submission = confinement.is_submission};
    for (const auto& [name, content] : confinement.files) {
        const fs::path path = content.path();
        setup.files.push_back(path.empty() ? SetupFile{name, "", content.text()}
                                           : SetupFile{name, fs::absolute(path).string(), ""});
    }
    const Descriptor packet = memory_file();
    write_all(packet.get(), pack(setup));
    {
        auto [ours, theirs] = Channel::make_pair();
        helper_ = std::make_unique<Process>(settings.helper, Words{std::string(helper_argument)}, theirs.descriptor(),
                                            helper_channel_descriptor);
        channel_ = std::move(ours);
    }
    channel_.send(Message::setup, {}, {packet.get()});
    box_ = Box(std::move(receive().descriptors.at(0)));
}

Letter Cell::receive() const {
    Letter letter = channel_.receive();
    if (letter.kind == Message::failed) throw Fault(letter.bytes);
    if (letter.kind == Message::closed) throw Fault("a sandbox helper was killed from outside the judge");
    return letter;
}

Sandbox::Sandbox(SandboxSettings settings) : settings_(std::move(settings)) {
    for (const fs::path& folder : settings_.hidden) hide(folder);
}

Sandbox::~Sandbox() {
    for (const auto& cell : idle_) cell->channel_ = {};  // so that they all end at once, not each in turn
}

void Sandbox::probe(Level level) {
    // A shell script in the box needs both the system's files and a box that allows programs.
    Cell cell(settings_, level, {}, {.files = {{"probe", Content::of("#!/bin/sh\nexit 42\n")}}});
    const Duration time = std::chrono::seconds(10);
    const Command command{{"./probe"}, {}, {.cpu = time, .wall = time, .memory = mib(256), .output = kib(64)}};
    const RunResult result = run(cell, command, {});
    if (!result.outcome.exited_with(42)) throw Fault("a trial program " + describe(result.outcome, command.limits));
}

const LevelChoice& Sandbox::choice() {
    const std::lock_guard lock(choice_mutex_);
    if (choice_) return *choice_;
    Words failures;
    for (const Level level :
         settings_.level ? std::vector{*settings_.level} : std::vector{Level::namespaces, Level::landlock}) {
        try {
            probe(level);
            return choice_.emplace(LevelChoice{level, settings_.level    ? "it was asked for with --sandbox"
                                                      : failures.empty() ? "it is the strongest, and it works here"
                                                                         : failures.front()});
        } catch (const Fault& fault) {
            failures.push_back(fmt::format("the level '{}' does not work here: {}", name_of(level), fault.what()));
        }
    }
    throw Fault(join(failures, "; ") +
                ". See docs/security.md; `--sandbox none` runs programs that you trust with limits only");
}

void Sandbox::hide(const fs::path& folder) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    const std::lock_guard lock(mutex_);
    if (missing || std::ranges::count(hidden_, real) > 0) return;
    hidden_.push_back(real);
    idle_.clear();
}

std::unique_ptr<Cell> Sandbox::make_cell(const Confinement& confinement) {
    const Level level = choice().level;
    std::unique_lock lock(mutex_);
    const Paths hidden = hidden_;
    lock.unlock();
    return std::make_unique<Cell>(settings_, level, hidden, confinement);
}

Sandbox::Lease Sandbox::fresh_cell(const Confinement& confinement) {
    return {make_cell(confinement).release(), std::default_delete<Cell>()};
}

Sandbox::Lease Sandbox::shared_cell(const std::string& key, const Confinement& confinement) {
    std::unique_ptr<Cell> cell;
    std::unique_lock lock(mutex_);
    std::string whole_key = fmt::format("{} {} {} {} {}", key, confinement.may_fork, confinement.is_submission,
                                        confinement.room.count, hidden_.size());
    const auto found = std::ranges::find_if(idle_, [&](const auto& idle) { return idle->key_ == whole_key; });
    if (found != idle_.end()) {
        cell = std::move(*found);
        idle_.erase(found);
    }
    lock.unlock();
    if (!cell) cell = make_cell(confinement);
    cell->key_ = std::move(whole_key);
    return {cell.release(), [this](Cell* used) { take_back(std::unique_ptr<Cell>(used)); }};
}

void Sandbox::take_back(std::unique_ptr<Cell> cell) {
    if (cell->running_) return;  // an exception left it in the middle of a run
    try {
        if (cell->writable_) cell->box_.tidy();
    } catch (const Fault&) {
        return;  // not fit to lend again
    }
    const std::lock_guard lock(mutex_);
    idle_.push_front(std::move(cell));
    if (idle_.size() > settings_.idle_cells) {
        cell = std::move(idle_.back());  // ends after the lock is released
        idle_.pop_back();
    }
}

}  // namespace xorjudge
