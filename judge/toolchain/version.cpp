// The members of Toolchain that say which compiler or interpreter a language really is.
#include <fmt/core.h>

#include <algorithm>

#include "toolchain/toolchain.hpp"

namespace xorjudge::toolchain {
namespace {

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
