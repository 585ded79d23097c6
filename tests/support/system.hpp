// Fixtures for tests that use the real binary, sandbox and compilers. Each test has its own files and settings.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "sandbox/limits.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

using Json = nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

const fs::path& judge_binary();

// Empty if the level works on this host.
std::string why_unavailable(sandbox::SandboxLevel level);

// Whether the environment has XORJUDGE_REQUIRE_ALL=1, as in CI.
bool requires_all();

// Ends the test as skipped, unless `reason` is empty. With XORJUDGE_REQUIRE_ALL=1 the test fails instead.
#define SKIP_IF_UNAVAILABLE(reason)                                                                       \
    if (const std::string skip_reason = (reason); !skip_reason.empty()) {                                 \
        if (::xorjudge::testing::requires_all()) FAIL() << "XORJUDGE_REQUIRE_ALL=1, but " << skip_reason; \
        GTEST_SKIP() << skip_reason;                                                                      \
    }

// For a result of submit(): the message that its language is not installed, or else nothing.
std::string missing_language(const Json& result);

// A C program with the usual headers, `before` main, and `body` in it. It can `spin(seconds)` and `touch_mib(n)`.
std::string c_program(const std::string& body, const std::string& before = {});

// The problem of most tests: read two numbers, print their XOR.
std::string xor_solution();
// An output validator, with `input`, `answer`, and `say(file, text)` to append to a feedback file.
std::string c_checker(const std::string& body);

// A strict input validator for it, of numbers from 0 to 999,999,999,999.
std::string two_numbers_validator();
// A wrong solution to it, but right where the numbers share no bit.
std::string sum_solution();

// Of a problem in `verify --json`: one jury solution, and all the diagnostics of one level.
Json find_jury_solution(const Json& verification, const std::string& path);
std::string diagnostics_text(const Json& verification, const std::string& level);

struct JudgeOutput : ProcessResult {
    Json json() const { return Json::parse(out); }
};

// A fixture that runs the real `judge` binary in a temporary folder.
class JudgeTest : public ::testing::Test {
protected:
    Strings command_line(const Strings& arguments) const;
    Strings environment() const;
    JudgeOutput judge(const Strings& arguments, const std::function<void()>& in_child = {}) const;

    // Writes the package "problem". Without data of its own it gets one test case, "12 10" with the answer "6".
    void write_problem(FileTexts files = {},
                       const std::string& settings = "limits: {time_limit: 2, memory: 64}\n") const;
    // The one result of `judge run --json` on it.
    Json submit(const std::string& name, const std::string& source, const Strings& options = {}) const;
    Json submit_c(const std::string& body, const std::string& before = {}) const;
    // The one problem of `judge verify --json`, whose exit code must be `code`.
    Json verify(int code, const Strings& options = {}) const;

    // Under ctest all tests share the cache in $XORJUDGE_TEST_CACHE, so that each program is compiled only once. A test
    // that looks at the cache, changes it or needs it empty calls this first, and then has its own in files / "cache".
    void use_private_cache() { has_private_cache = true; }

    bool has_private_cache = false;
    TestFolder files;
    Strings extra_arguments;
    Strings extra_environment;
};

// The same, at one sandbox level. Root also runs it as an ordinary user, if its prefix is SandboxLevel.
class SandboxLevelTest : public JudgeTest, public ::testing::WithParamInterface<sandbox::SandboxLevel> {
protected:
    void SetUp() override;
};

inline auto both_levels() {
    return ::testing::Values(sandbox::SandboxLevel::namespaces, sandbox::SandboxLevel::landlock);
}
std::string level_name(const ::testing::TestParamInfo<sandbox::SandboxLevel>& info);

// For a result of `run`; shows all of it on failure.
MATCHER_P(Gets, verdict, "") {
    return arg.at("verdict") == verdict;
}
MATCHER_P2(GetsSaying, verdict, words, "") {
    return arg.at("verdict") == verdict &&
           arg.at("message").template get<std::string>().find(words) != std::string::npos;
}

// Polls until `condition` holds; false after a minute.
bool eventually(const std::function<bool()>& condition);

}  // namespace xorjudge::testing

namespace nlohmann {
inline void PrintTo(const json& value, std::ostream* out) {
    *out << value.dump().substr(0, 3000);
}
}  // namespace nlohmann
