// Small packages in the formats that are only read. Their problem is to print the XOR of two numbers.
#pragma once

#include <gmock/gmock.h>

#include "formats/package.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

// The texts of `changes` replace those of `texts`.
inline fs::path write_folder(const TestFolder& files, const fs::path& folder, FileTexts texts, FileTexts changes = {}) {
    changes.merge(texts);
    for (const auto& [name, text] : changes) files.write(folder / name, text);
    return files / folder;
}

inline FileTexts legacy_package() {
    return {{"problem.yaml", "name: Xor\n"},
            {"problem_statement/problem.tex", "\\problemname{Xor}\nPrint $a \\oplus b$.\n"},
            {"data/secret/1.in", "12 10\n"},
            {"data/secret/1.ans", "6\n"}};
}

// `testset` follows the limits and the patterns, and `assets` the checker.
inline std::string polygon_xml(const std::string& testset, const std::string& assets = {}) {
    return R"(<?xml version="1.0" encoding="utf-8"?>
<problem short-name="xor">
<names><name language="russian" value="Ксор"/><name language="english" value="Xor"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
)" + testset +
           R"(
</testset></judging>
<files><executables><executable><source path="files/gen.c"/></executable></executables></files>
<assets><checker><source path="files/check.c"/></checker>)" +
           assets + R"(
<solutions><solution tag="main"><source path="solutions/main.c"/></solution>
<solution tag="wrong-answer"><source path="solutions/sum.c"/></solution></solutions></assets>
</problem>
)";
}

// Reads the folder "problem" of its workspace.
class PackageReaderTest : public ::testing::Test {
protected:
    Problem open() const { return formats::read_package(files / "problem"); }

    // As "file:line: message".
    std::string open_error() const {
        try {
            open();
        } catch (const BadInput& error) {
            return replace_all(error.what(), (files / "problem/").string(), "");
        }
        return "none";
    }

    TestFolder files;
};

inline Strings case_names(const Problem& problem) {
    Strings names;
    for (const TestCase& test : problem.cases) names.push_back(test.name);
    return names;
}

inline std::string warning_messages(const Problem& problem) {
    std::string text;
    for (const Diagnostic& warning : problem.warnings) text += warning.message + "\n";
    return text;
}

}  // namespace xorjudge::testing
