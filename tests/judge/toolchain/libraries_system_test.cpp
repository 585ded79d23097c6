// A cached program or result is never used after a file that it depends on has changed.
#include <fmt/core.h>

#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class LanguageLibraries : public JudgeTest {
protected:
    void SetUp() override { use_private_cache(); }

    // `settings` may name the library's folder as LIB.
    void configure(const std::string& settings) const {
        files.write("config/xorjudge/languages.yaml",
                    "languages: " + replace_all(settings, "LIB", (files / "lib").string()));
    }

    void shell(const std::string& command) const {
        const ProcessResult finished =
            Subprocess({"sh", "-c", fmt::format("cd '{}' && {}", files.path().string(), command)}).wait();
        ASSERT_EQ(finished.code, 0) << finished.err;
    }
};

TEST_F(LanguageLibraries, AnEditedHeaderOrArchiveUnderReadsRecompiles) {
    configure("{c: {flags: [-ILIB, '-Wl,--whole-archive,LIB/libzero.a,--no-whole-archive'], reads: [LIB]}}");
    const auto archive = [&](int zero) {
        files.write("zero.c", fmt::format("int zero = {};", zero));
        shell("cc -c zero.c && ar rc lib/libzero.a zero.o");
    };
    files.write("lib/deep/six.h", "#define SIX 6\n");
    archive(0);
    const std::string source =
        "#include <stdio.h>\n#include <deep/six.h>\nextern int zero; int main() { printf(\"%d\", SIX + zero); }";
    EXPECT_THAT(submit("a.c", source), Gets("AC"));
    EXPECT_THAT(judge({"run", "problem", "a.c", "--why"}).err, Not(HasSubstr("compile")));
    files.write("lib/deep/six.h", "#define SIX 7\n");
    EXPECT_THAT(submit("a.c", source), GetsSaying("WA", "got '7'"));
    archive(1);
    EXPECT_THAT(submit("a.c", source), GetsSaying("WA", "got '8'"));
    EXPECT_THAT(judge({"run", "problem", "a.c", "--why", "--fresh"}).err, HasSubstr("compile a.c: --fresh was given"));
}

TEST_F(LanguageLibraries, AnEditedHeaderOfTheCompilersOwnRecompilesEvenWhenPrecompiled) {
    // The folders beside a compiler's `bin` are visible without `reads`, as /usr/include is.
    const std::string include = files / "lib/include";
    files.write_script("lib/bin/cc", "exec /usr/bin/gcc -isystem " + include + " \"$@\"\n");
    configure(
        "{c: {tool: LIB/bin/cc, precompile: {header: all.h, with: ['{tool}', '{flags}', -x, c-header, -o, precompiled, "
        "'{sources}']}}}");
    files.write("lib/include/all.h", "#include <six.h>\n");
    for (const std::string header : {"six.h", "all.h"}) {
        const std::string source = "#include <" + header + ">\nint puts(const char*); int main() { puts(SIX); }";
        files.write("lib/include/six.h", "#define SIX \"6\"\n");
        EXPECT_THAT(submit("a.c", source), Gets("AC")) << header;
        files.write("lib/include/six.h", "#define SIX \"7\"\n");
        EXPECT_THAT(submit("a.c", source), GetsSaying("WA", "got '7'")) << header;
    }
}

TEST_F(LanguageLibraries, AnEditedModuleRunsTheExamplesAgain) {
    configure("{python3: {environment: [PYTHONPATH=LIB], reads: [LIB]}}");
    files.write("lib/six_module.py", "SIX = 6\n");
    write_problem({{"submissions/accepted/a.py", "from six_module import SIX\nprint(SIX)\n"}});
    verify(0);
    files.write("lib/six_module.py", "SIX = 7\n");
    EXPECT_THAT(find_jury_solution(verify(1), "accepted/a.py"), Gets("WA"));
}

TEST_F(LanguageLibraries, AVirtualenvsPackagesAreSeenAndWatched) {
    shell("/usr/bin/python3 -m venv --without-pip venv");
    const fs::path module =
        fs::directory_iterator(files / "venv/lib")->path() / "site-packages/six_package/__init__.py";
    files.write(module, "SIX = 6\n");
    extra_environment = {"PATH=" + (files / "venv/bin").string() + ":/usr/bin:/bin"};
    const std::string source = "from six_package import SIX\nprint(SIX)\n";
    write_problem({{"submissions/accepted/a.cpy", source}});
    EXPECT_THAT(submit("a.py", source), GetsSaying("RTE", "--language cpython"));
    EXPECT_THAT(submit("a.py", source, {"--language", "cpython"}), Gets("AC"));
    verify(0);
    files.write(module, "SIX = 7\n");
    verify(1);
}

}  // namespace
}  // namespace xorjudge::testing
