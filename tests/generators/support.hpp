// What the setter library's tests share: real files to stand in for a program's streams, and two kinds of check.
#pragma once

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "generators/errors.hpp"
#include "generators/file.hpp"

namespace xorjudge::setter::test {

class Folder {
public:
    Folder() : path_(::testing::TempDir() + "setter-XXXXXX") {
        ensure(::mkdtemp(path_.data()) != nullptr, "cannot make ", path_);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string path(const std::string& name) const { return path_ + "/" + name; }
    bool has(const std::string& name) const { return std::filesystem::exists(path(name)); }

    std::string write(const std::string& name, const std::string& text) const {
        write_file(path(name), text, O_TRUNC);
        return path(name);
    }

    std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(path(name), std::ios::binary).rdbuf();
        return text.str();
    }

private:
    std::string path_;
};

struct Finished {
    int exit_code = 0;
    std::string output;
    std::string errors;
};

/// Calls `program(Streams)` with `text` as its standard input.
template <class Program>
Finished run_on(const std::string& text, const Program& program) {
    const Folder folder;
    const File input(folder.write("stdin", text), O_RDONLY);
    const File output(folder.write("stdout", ""), O_WRONLY);
    const File errors(folder.write("stderr", ""), O_WRONLY);
    const int exit_code = program(Streams{input.descriptor(), output.descriptor(), errors.descriptor()});
    return {exit_code, folder.read("stdout"), folder.read("stderr")};
}

/// The message of the Fault that `action` throws.
template <class Action>
std::string fault_of(const Action& action) {
    try {
        action();
    } catch (const Fault& fault) {
        return fault.what();
    }
    return "(no fault)";
}

/// `sample` must give exactly `outcomes` different results, each within five standard deviations of its share.
template <class Sample>
void expect_uniform(std::size_t outcomes, const Sample& sample) {
    constexpr std::size_t share = 1000;
    std::map<decltype(sample()), int> counts;
    for (std::size_t round = 0; round < outcomes * share; ++round) ++counts[sample()];
    EXPECT_EQ(counts.size(), outcomes);
    for (const auto& [outcome, count] : counts) {
        EXPECT_NEAR(count, share, 5 * std::sqrt(share)) << ::testing::PrintToString(outcome);
    }
}

}  // namespace xorjudge::setter::test
