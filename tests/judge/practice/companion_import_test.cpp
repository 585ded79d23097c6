#include "practice/companion_import.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "formats/package.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

std::string companion_message(const nlohmann::json& changes) {
    auto message = nlohmann::json::parse(
        R"({"name": "B. Two Numbers", "group": "Some Judge - Round 1", "url": "https://judge.example/b",
        "interactive": false, "memoryLimit": 256, "timeLimit": 1500, "testType": "single", "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "tests": [{"input": "12 10\r\n", "output": "6"}], "batch": {"id": "b", "size": 1}})");
    message.update(changes);
    return message.dump();
}

TEST(CompanionImport, MakesAPackageOfTheSamplesAndLimits) {
    const TestFolder files;
    const std::string name = "B. \"Два\" 🙂: {x}\n#";
    const Problem problem = formats::read_package(
        practice::import_companion_problem(companion_message({{"name", name}}), files.path()).package);
    EXPECT_EQ(problem.id, "b-x");
    EXPECT_EQ(problem.title, printable_line(name));
    EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(1500));
    EXPECT_EQ(problem.limits.memory, mib(256));
    ASSERT_EQ(problem.cases.size(), 1U);
    EXPECT_EQ(problem.cases[0].input->text() + problem.cases[0].answer->text(), "12 10\n6\n");
}

TEST(CompanionImport, KeepsEveryNameInsideTheFolder) {
    const TestFolder files;
    fs::create_directories(files / "deep/in");
    for (const std::string& name :
         Strings{"../../x", files / "x", "..", "", "-rf", std::string("a\0/b", 4), std::string(5000, 'n')}) {
        const auto message =
            companion_message({{"name", name}, {"group", name}, {"batch", {{"id", "c"}, {"size", 2}}}});
        EXPECT_EQ(practice::import_companion_problem(message, files / "deep/in").package.parent_path().parent_path(),
                  files / "deep/in");
    }
    for (const auto& [path, text] : read_tree(files.path())) EXPECT_TRUE(path.starts_with("deep/in/")) << path;
    fs::create_directory_symlink(files.path(), files / "deep/in/link");
    EXPECT_THROW(practice::import_companion_problem(companion_message({{"group", "link"}, {"batch", {{"size", 2}}}}),
                                                    files / "deep/in"),
                 UsageError);
}

TEST(CompanionImport, OverwritesNothing) {
    const TestFolder files;
    const fs::path first =
        practice::import_companion_problem(companion_message({{"timeLimit", nullptr}}), files.path()).package;
    write_file(first / "data/sample/1.in", "mine\n");
    EXPECT_FALSE(practice::import_companion_problem(companion_message({{"timeLimit", 1}}), files.path()).is_new);
    EXPECT_EQ(
        practice::import_companion_problem(companion_message({{"url", "other"}}), files.path()).package.filename(),
        "b-two-numbers-2");
    EXPECT_EQ(read_file(first / "data/sample/1.in"), "mine\n");
}

TEST(CompanionImport, TakesNoNameThatMeansAnotherProblem) {
    const TestFolder files;
    files.write("nim-2.cpp", "");
    EXPECT_EQ(practice::import_companion_problem(companion_message({{"name", "Nim"}}), files.path(), {"nim"})
                  .package.filename(),
              "nim-3");
}

TEST(CompanionImport, RejectsAMalformedMessageAndWritesNothing) {
    const TestFolder files;
    for (const std::string& body :
         Strings{"", "{", "[]", "7", "\"\xff\"", "1e999", std::string(1'000'000, '['), companion_message({{"name", 5}}),
                 companion_message({{"tests", {1}}}), companion_message({{"tests", "x"}}),
                 companion_message({{"timeLimit", -1}}), companion_message({{"memoryLimit", "256"}})}) {
        EXPECT_THROW(practice::import_companion_problem(body, files.path()), UsageError) << body.substr(0, 200);
    }
    EXPECT_TRUE(fs::is_empty(files.path()));
}

}  // namespace
}  // namespace xorjudge::testing
