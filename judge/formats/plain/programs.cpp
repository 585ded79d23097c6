// The programs beside the tests that take part in judging: a checker, or one that plain tests cannot have.
#include <fmt/core.h>

#include <algorithm>

#include "formats/plain/steps.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats::plain {
namespace {

bool is_checker_name(const std::string& stem) {
    return is_one_of(stem, {"check", "spj", "scorer", "compare", "comparator", "correttore", "output_validator"}) ||
           stem.ends_with("checker") || stem.ends_with("chk") || stem.starts_with("checker_");
}

void reject_other_task_types(const TestFolder& folder) {
    const auto is_named = [](const std::string& stem) {
        return is_one_of(stem, {"interactor", "interact", "manager", "grader", "stub"});
    };
    for (const std::string& path : folder.files) {
        if (is_program_named(path, is_named))
            folder.fail(path,
                        "this looks like an interactor or a grader, and plain tests cannot have one. If the problem "
                        "needs it, use the problem's full package. If not, move this file away");
    }
}

bool is_testlib_checker(const TestFolder& folder, const std::string& path) {
    return is_cpp_source(path) && folder.dir.has_file(path) &&
           has_substring(folder.dir.file(path).head(mib(1)), "registerTestlibCmd");
}

void use_testlib_checker(const TestFolder& folder, const fs::path& checker) {
    Problem& problem = folder.problem;
    problem.protocol = TestlibProtocol{};
    problem.checker = folder.dir.source(checker);
    for (const fs::path path : folder.files) {
        if (path.filename() == "testlib.h" && folder.dir.has_file(path))
            put_file(problem.shared_headers, {"testlib.h", folder.dir.file(path)});
    }
    if (problem.shared_headers.empty() && has_substring(folder.dir.file(checker).head(mib(1)), "testlib.h"))
        folder.fail(checker, "this checker needs testlib.h; put that file beside it");
    folder.note(fmt::format("the checker {} judges the output", checker.string()));
}

// Nobody knows how it takes its arguments, so it is only fit to be copied into a new package.
void keep_unknown_checker(const TestFolder& folder, Strings paths) {
    if (std::ranges::any_of(paths, [](const std::string& path) { return is_source_name(path); }))
        std::erase_if(paths, [](const std::string& path) { return !is_source_name(path); });
    Source checker{.path = folder.dir.locate(paths.front())};
    for (const fs::path path : paths) {
        if (folder.dir.has_file(path)) put_file(checker.files, {path.filename(), folder.dir.file(path)});
    }
    folder.problem.checker = checker;
}

}  // namespace

bool is_source_name(const fs::path& path) {
    static const Strings extensions =
        split_words(".py .java .kt .rs .go .js .cs .hs .rb .pl .php .pas .dpr .pp .sh .bat .lua .d .ml .scala");
    return is_c_or_cpp_source(path) || is_one_of(lowercase(path.extension().string()), extensions);
}

bool is_program_named(const fs::path& path, bool (*is_named)(const std::string&)) {
    const bool is_source = is_source_name(path);
    const bool is_program = is_source || is_one_of(lowercase(path.extension().string()), {"", ".exe", ".jar"});
    return (is_program && is_named(lowercase(path.stem().string()))) ||
           (is_source && is_named(lowercase(path.parent_path().filename().string())));
}

void read_checker(const TestFolder& folder, bool keeps_unknown_checker) {
    reject_other_task_types(folder);
    Strings usable;
    Strings unknown;
    for (const std::string& path : folder.files) {
        if (is_testlib_checker(folder, path)) usable.push_back(path);
        if (is_program_named(path, is_checker_name)) unknown.push_back(path);
    }
    if (usable.size() > 1)
        folder.fail("", fmt::format("{} are all checkers; keep only one of them", short_list(usable)));
    if (!usable.empty()) return use_testlib_checker(folder, usable.front());
    if (unknown.empty()) return;
    if (keeps_unknown_checker) return keep_unknown_checker(folder, unknown);
    folder.fail(unknown.front(),
                fmt::format("this looks like a checker, but plain tests can use only a testlib checker in C++. If each "
                            "test case has only one correct answer, move this file away. If not, make a package with "
                            "`judge new NAME --from {}`, and adapt the checker there",
                            shell_quote(folder.problem.origin.string())));
}

}  // namespace xorjudge::formats::plain
