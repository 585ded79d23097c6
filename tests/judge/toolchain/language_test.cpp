#include "toolchain/language.hpp"

#include <gmock/gmock.h>

#include "tests/support/workspace.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/java/outline.hpp"
#include "toolchain/source_layout.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

toolchain::Languages with_user_file(const std::string& yaml) {
    return toolchain::Languages(TestFolder().write("languages.yaml", yaml));
}

TEST(LanguageTable, GoesByExtension) {
    const toolchain::Languages languages;
    for (const auto& [name, id] : {std::pair{"a.C", "cpp"}, {"a.c", "c"}, {"A.PY", "python3"}, {"a.kt", "kotlin"}}) {
        EXPECT_EQ(languages.detect({{name}, {"notes.txt"}}).id, id);
    }
    EXPECT_THROW(languages.detect({{"a.py"}, {"b.java"}}), toolchain::UnknownLanguage);
    EXPECT_THROW(languages.detect({}), toolchain::UnknownLanguage);
}

TEST(LanguageTable, AnOverrideKeepsOtherKeysAndReachesWhatExtendsIt) {
    const toolchain::Languages languages =
        with_user_file("languages:\n  cpp: {flags: [-O3]}\n  clang: {extends: cpp, tool: clang++}\n");
    EXPECT_THAT(languages.find_by_name("cpp17").flags, ElementsAre("-O3"));
    EXPECT_EQ(languages.find_by_name("cpp17").standard, "gnu++17");
    EXPECT_EQ(languages.find_by_name("clang").icpc_code, "cpp");
    EXPECT_EQ(languages.detect({{"a.cpp"}}).id, "cpp");
    EXPECT_EQ(with_user_file("languages: {cpython: {extensions: py}}").detect({{"a.py"}}).id, "cpython");
}

TEST(LanguageTable, MistakesGetTheirLine) {
    for (const auto& [yaml, words] :
         {std::pair{"languages:\n  cpp:\n    flgas: []", ":3: unknown key 'flgas'; did you mean 'flags'?"},
          {"languages:\n  new: {extensions: .x, tool: x}", ":2: the language 'new' needs 'run'"},
          {"languages:\n  c: {run: ['{sorces}']}", "did you mean 'sources'?"},
          {"languages:\n  c: {run: [{tool}]}", "in quotes"},
          {"languages:\n  cpp: {extends: c}", "circle"},
          {"version: 2", "update xorjudge"}}) {
        EXPECT_THAT([text = yaml] { with_user_file(text); }, ::testing::ThrowsMessage<BadInput>(HasSubstr(words)));
    }
}

TEST(LanguageTable, PlaceholdersSpliceComputeAndAreNotReadTwice) {
    EXPECT_THAT(toolchain::expand_placeholders(
                    {"{sources}", "-Xmx{memory_mib+64}m", "{memory_mib/4}", "{linker}", "{later}", "x{entry}"},
                    {{"sources", {"a", "b c"}}, {"memory_mib", {"256"}}, {"linker", {}}, {"entry", {"{entry}"}}}),
                ElementsAre("a", "b c", "-Xmx320m", "64", "{later}", "x{entry}"));
}

TEST(Java, CommentsAndLiteralsDoNotNameTheClass) {
    const toolchain::JavaOutline outline = toolchain::outline_java(R"(/* public class A { */ package a . b; import x.*;
        @Note(B.class) final public class Foo { char c = '{'; String s = "\" class C {", t = """
        } void main( """; static class Inner { public static void main(String... a) {} } })");
    EXPECT_EQ(outline.public_type, "Foo");
    EXPECT_THAT(outline.main_classes, ElementsAre("a.b.Foo$Inner"));
}

TEST(Layout, AFolderOfScriptsNeedsAnEntryPoint) {
    const toolchain::Language python = toolchain::Languages().find_by_name("python3");
    EXPECT_EQ(toolchain::lay_out_sources({.files = {{"a.py"}, {"main.py"}}}, {}, python).entry, "main.py");
    EXPECT_EQ(toolchain::lay_out_sources({.files = {{"a.py"}, {"b.py"}}, .entry = "b.py"}, {}, python).entry, "b.py");
    EXPECT_THAT(toolchain::lay_out_sources({.files = {{"a.py"}, {"b.py"}}}, {}, python).error,
                HasSubstr("no __main__.py"));
}

TEST(Installation, AVersionedLinkToACompilerKeepsTheNameThatChoosesItsLanguage) {
    const TestFolder files;
    files.write_script("llvm/bin/clang", "#!/bin/sh\n");
    fs::create_symlink("clang", files / "llvm/bin/clang++");
    fs::create_symlink("llvm/bin/clang++", files / "clang++-19");
    EXPECT_EQ(toolchain::find_installation({.tool = {files / "clang++-19"}}).tool.filename(), "clang++");
}

}  // namespace
}  // namespace xorjudge::testing
