// What the judge reads from source files without compiling them.
#include <gmock/gmock.h>

#include "toolchain/entry_point.hpp"
#include "toolchain/file_stamps.hpp"
#include "toolchain/python/python2_detection.hpp"
#include "toolchain/source_layout.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Files source_files(const std::map<std::string, std::string>& texts) {
    Files files;
    for (const auto& [name, text] : texts) files.push_back({name, Content::from_string(text)});
    return files;
}

TEST(EntryPoint, GoesByNameAndThenByWhatImportsWhat) {
    const toolchain::Languages languages;
    const auto entries = [&](const char* id, const std::map<std::string, std::string>& texts) {
        return toolchain::possible_entries(source_files(texts), languages.find_by_name(id));
    };
    EXPECT_THAT(entries("python3", {{"src/Main.py", ""}, {"src/lib/main.py", ""}, {"a.py", ""}}),
                ElementsAre("src/Main.py"));
    EXPECT_THAT(entries("python3",
                        {{"sol.py", "from lib import f"}, {"lib.py", "# import sol"}, {"test_sol.py", "import sol"}}),
                ElementsAre("sol.py"));
    EXPECT_THAT(entries("python3", {{"a.py", "input()"}, {"b.py", "input()"}}), ElementsAre("a.py", "b.py"));
    EXPECT_THAT(entries("js", {{"package.json", R"({"main": "./go"})"}, {"go.js", ""}, {"main.js", ""}}),
                ElementsAre("go.js"));
    EXPECT_THAT(entries("js", {{"x.mjs", "import './index.mjs'"}, {"index.mjs", ""}}), ElementsAre("x.mjs"));
    EXPECT_THAT(entries("rust", {{"src/main.rs", ""}, {"src/lib.rs", ""}}), ElementsAre("src/main.rs"));
}

TEST(EntryPoint, ExtensionsMayBeInCapitalsAndKotlinNeedsAMain) {
    const toolchain::Languages languages;
    EXPECT_THAT(
        toolchain::lay_out_sources({.files = {{"A.CPP"}, {"B.Cpp"}}}, {}, languages.find_by_name("cpp")).sources,
        ElementsAre("./A.cpp", "./B.cpp"));
    EXPECT_THAT(toolchain::lay_out_sources({.files = source_files({{"a.kt", "// fun main()\nfun Main() {}"}})}, {},
                                           languages.find_by_name("kotlin"))
                    .error,
                HasSubstr("fun main()"));
}

TEST(Python2, IsToldFromAMistakeInPython3) {
    const toolchain::Language python = toolchain::Languages().find_by_name("python3");
    const auto is_old = [&](const char* text) {
        const toolchain::SourceScan scan = toolchain::scan_source(text, python);
        return toolchain::has_python2_syntax(scan) || toolchain::calls_python2_builtins(scan);
    };
    for (const char* old :
         {"print 'a'", "if x: print x, y", "try: f()\nexcept E, e: pass", "x = 10L", "print(raw_input())"})
        EXPECT_TRUE(is_old(old)) << old;
    for (const char* other : {"print(a + b", "print a + b)", "a, b = input().split()\nprint a", "# print a\n'xrange' +",
                              "xrange = range\nxrange(3)", "try: f()\nexcept (A, B) pass", "print = 3 +"})
        EXPECT_FALSE(is_old(other)) << other;
}

TEST(SourceText, OnlyBytesThatACompilerWouldRefuseAreChanged) {
    const toolchain::Languages languages;
    EXPECT_EQ(toolchain::normalize_source("\xEF\xBB\xBF// é \xE9\x1A", languages.find_by_name("java")), "// é é");
    EXPECT_EQ(toolchain::normalize_source("// \xE9", languages.find_by_name("c")), "// \xE9");
    EXPECT_EQ(toolchain::normalize_source("# coding: cp1251\n'\xE9'", languages.find_by_name("python3")),
              "# coding: cp1251\n'\xE9'");
    EXPECT_THAT(toolchain::find_encoding_error({"a.c", Content::from_string(std::string("i\0n\0t\0", 6))}),
                HasSubstr("UTF-16"));
    EXPECT_EQ(toolchain::find_encoding_error({"a.c", Content::from_string("")}), "");
}

TEST(DependencyList, GivesItsAbsolutePaths) {
    EXPECT_THAT(toolchain::paths_in_dependency_list("a.o: ./a.h /my\\ lib/b.h \\\n /c.a\n\n/d.a:\n"),
                ElementsAre("/my lib/b.h", "/c.a", "/d.a"));
}

TEST(LargeData, EachArchitectureGetsACodeModelThatItHas) {
    const toolchain::Language cpp = toolchain::Languages().find_by_name("cpp");
    EXPECT_THAT(cpp.large_data_flags.at("x86_64"), ElementsAre("-mcmodel=medium"));
    EXPECT_THAT(cpp.large_data_flags.at("aarch64"), ::testing::Contains("-mcmodel=large"));
    EXPECT_THAT(join(cpp.recompile, " "), ::testing::Not(HasSubstr("-mcmodel")));
}

}  // namespace
}  // namespace xorjudge::testing
