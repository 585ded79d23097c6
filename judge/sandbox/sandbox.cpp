#include "sandbox/sandbox.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/serialize.hpp"
#include "sandbox/core_pin.hpp"
#include "sandbox/helper_image.hpp"
#include "sandbox/run.hpp"

namespace xorjudge::sandbox {

SandboxInstance::SandboxInstance(const SandboxSettings& settings, const Descriptor& helper_image, SandboxLevel level,
                                 const Paths& hidden, const SandboxConfig& config)
    : spool_folder_(settings.spool_folder), writable_(config.disk_quota.count > 0) {
    InstanceSetup setup{
        .level = level,
        .max_landlock_version = settings.max_landlock_version,
        .temporary_folder = level == SandboxLevel::namespaces ? "" : fs::absolute(fs::temp_directory_path()).string(),
        .visible = visible_paths(config.readable, hidden),
        .may_fork = config.may_fork,
        .disk_quota = config.disk_quota,
        .is_submission = config.is_submission,
        .may_pair_sockets = config.may_pair_sockets};
    for (const auto& [name, content] : config.files) {
        const fs::path path = content.path();
        setup.files.push_back(path.empty() ? SetupFile{name, "", content.text()}
                                           : SetupFile{name, fs::absolute(path).string(), ""});
    }
    const Descriptor setup_file = memory_file();
    write_all(setup_file.get(), serialize(setup));
    {
        auto [ours, theirs] = Channel::make_pair();
        helper_ = std::make_unique<ChildProcess>(fmt::format("/proc/self/fd/{}", helper_image.get()), Strings{},
                                                 theirs.descriptor(), helper_channel_descriptor);
        channel_ = std::move(ours);
    }
    channel_.send(MessageType::setup, {}, {setup_file.get()});
    work_folder_ = WorkFolder(std::move(receive().descriptors.at(0)));
}

Message SandboxInstance::receive() const {
    Message message = channel_.receive();
    if (message.type == MessageType::failed) throw InternalError(message.payload);
    if (message.type == MessageType::closed) throw InternalError("a sandbox helper was killed from outside the judge");
    return message;
}

Sandbox::Sandbox(SandboxSettings settings) : settings_(std::move(settings)) {
    for (const fs::path& folder : settings_.hidden) hide(folder);
}

Sandbox::~Sandbox() {
    for (const auto& instance : idle_) instance->channel_ = {};  // so that they all end at once, not each in turn
}

void Sandbox::probe(SandboxLevel level) {
    // A shell script needs both the system's files and a work folder in which programs may run.
    SandboxInstance instance(settings_, helper_image_, level, {},
                             {.files = {{"probe", Content::from_string("#!/bin/sh\nexit 42\n")}}});
    const Duration time = std::chrono::seconds(10);
    const Command command{{"./probe"}, {}, {.cpu = time, .wall = time, .memory = mib(256), .output = kib(64)}};
    const RunResult result = run(instance, command, {});
    if (!result.outcome.exited_with(42))
        throw InternalError("a test program " + describe_outcome(result.outcome, command.limits));
}

const LevelChoice& Sandbox::level_choice() {
    const std::lock_guard lock(choice_mutex_);
    if (choice_) return *choice_;
    helper_image_ = open_helper_image();
    Strings failures;
    for (const SandboxLevel level : settings_.level ? std::vector{*settings_.level}
                                                    : std::vector{SandboxLevel::namespaces, SandboxLevel::landlock}) {
        try {
            probe(level);
            std::string reason = failures.empty() ? "this is the strongest level, and it works here" : failures.front();
            if (settings_.level) reason = "you chose this level with --sandbox";
            return choice_.emplace(LevelChoice{level, std::move(reason)});
        } catch (const InternalError& error) {
            failures.push_back(fmt::format("the level '{}' does not work here: {}", to_string(level), error.what()));
        }
    }
    throw InternalError(join(failures, "; ") +
                        ". See docs/reference/security.md; `--sandbox none` runs programs without a sandbox, so use it "
                        "only for your own");
}

void Sandbox::hide(const fs::path& folder) {
    std::error_code missing;
    const fs::path real = fs::canonical(folder, missing);
    const std::lock_guard lock(mutex_);
    if (missing || std::ranges::count(hidden_, real) > 0) return;
    hidden_.push_back(real);
    idle_.clear();
}

std::unique_ptr<SandboxInstance> Sandbox::make_instance(const SandboxConfig& config) {
    const SandboxLevel level = level_choice().level;
    std::unique_lock lock(mutex_);
    const Paths hidden = hidden_;
    lock.unlock();
    return std::make_unique<SandboxInstance>(settings_, helper_image_, level, hidden, config);
}

Sandbox::Lease Sandbox::fresh_instance(const SandboxConfig& config) {
    return {make_instance(config).release(), std::default_delete<SandboxInstance>()};
}

Sandbox::Lease Sandbox::shared_instance(const std::string& key, const SandboxConfig& config) {
    std::unique_ptr<SandboxInstance> instance;
    std::unique_lock lock(mutex_);
    std::string whole_key =
        fmt::format("{} {} {} {} {} {} {}", key, config.may_fork, config.is_submission, config.may_pair_sockets,
                    config.disk_quota.count, hidden_.size(), pinned_core());
    const auto found = std::ranges::find_if(idle_, [&](const auto& idle) { return idle->key_ == whole_key; });
    if (found != idle_.end()) {
        instance = std::move(*found);
        idle_.erase(found);
    }
    lock.unlock();
    if (!instance) instance = make_instance(config);
    instance->key_ = std::move(whole_key);
    return {instance.release(),
            [this](SandboxInstance* used) { return_to_pool(std::unique_ptr<SandboxInstance>(used)); }};
}

void Sandbox::return_to_pool(std::unique_ptr<SandboxInstance> instance) {
    if (instance->running_) return;  // an exception left it in the middle of a run
    try {
        if (instance->writable_) instance->work_folder_.reset();
    } catch (const InternalError&) {
        return;  // so it is not used again
    }
    const std::lock_guard lock(mutex_);
    idle_.push_front(std::move(instance));
    if (idle_.size() > settings_.max_idle_instances) {
        instance = std::move(idle_.back());  // ends after the lock is released
        idle_.pop_back();
    }
}

}  // namespace xorjudge::sandbox
