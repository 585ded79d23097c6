// Tries the contest's languages on the server, for the jury's checklist.
#pragma once

#include <mutex>

#include "engine/language_check.hpp"

namespace xorjudge::contest {

// The results of compiling and running a small program in each language. That takes seconds, so it is done only once
// somebody asks. Any thread may ask, and the maintenance thread does the work.
class LanguageChecker {
public:
    using Checks = std::vector<engine::LanguageCheck>;

    // Returns nothing until these languages have been tried.
    std::optional<Checks> find_or_request(const Strings& ids) {
        const std::lock_guard lock(mutex_);
        if (std::exchange(wanted_, ids) != ids) checks_.reset();
        return checks_;
    }

    // Returns whether there was anything to do. This runs the engine's job graph.
    bool check_requested(engine::Engine& engine) {
        std::unique_lock lock(mutex_);
        if (wanted_.empty() || checks_) return false;
        const Strings ids = wanted_;
        lock.unlock();
        std::vector<toolchain::Language> languages = engine.toolchain.languages().all();
        std::erase_if(languages, [&](const toolchain::Language& language) { return !is_one_of(language.id, ids); });
        Checks checks = engine::check_languages(engine, languages);
        lock.lock();
        if (wanted_ == ids) checks_ = std::move(checks);
        return true;
    }

    // For after a reload, when a compiler may have been repaired.
    void forget() { find_or_request({}); }

private:
    std::mutex mutex_;
    Strings wanted_;
    std::optional<Checks> checks_;
};

}  // namespace xorjudge::contest
