// The files beside the tests that matter: a checker, a statement, and those of other judges and formats.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "formats/plain/steps.hpp"
#include "problem/file_kinds.hpp"

namespace xorjudge::formats::plain {
namespace {

bool is_checker_name(const std::string& stem) {
    return is_one_of(stem, {"check", "spj", "scorer", "compare", "comparator", "correttore", "output_validator"}) ||
           stem.ends_with("checker") || stem.ends_with("chk") || stem.starts_with("checker_");
}

// Whether the file is a program, as source or compiled, that the name `is_named` fits, or the name of its folder.
bool is_program_named(const fs::path& path, bool (*is_named)(const std::string&)) {
    const bool is_source = is_source_name(path);
    const bool is_program = is_source || is_one_of(lowercase(path.extension().string()), {"", ".exe", ".jar"});
    return (is_program && is_named(lowercase(path.stem().string()))) ||
           (is_source && is_named(lowercase(path.parent_path().filename().string())));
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

// A contest shows the statement to the teams, so a file that may explain the solution must never be taken for it.
bool may_hold_solution(const std::string& path) {
    static const Strings parts = split_words(
        "readme license sol editorial analysis tutorial review spoiler hint note answer omow opr razbor rjesenj "
        "explan");
    return std::ranges::any_of(parts, [&](const std::string& part) { return has_substring(lowercase(path), part); });
}

bool has_statement_name(const fs::path& path, const std::string& id) {
    const bool has_language = path.stem().extension().string().size() == 3;  // as statement.en.md has
    const std::string stem = lowercase((has_language ? path.stem().stem() : path.stem()).string());
    if (stem == lowercase(id) && lowercase(path.extension().string()) == ".txt") return false;  // it may be a test
    return is_one_of(stem, {"statement", "problem", "task", "description", lowercase(id)}) || stem.ends_with("zad");
}

}  // namespace

bool is_source_name(const fs::path& path) {
    static const Strings extensions =
        split_words(".py .java .kt .rs .go .js .cs .hs .rb .pl .php .pas .dpr .pp .sh .bat .lua .d .ml .scala");
    return is_c_or_cpp_source(path) || is_one_of(lowercase(path.extension().string()), extensions);
}

void read_checker(const TestFolder& folder) {
    reject_other_task_types(folder);
    Strings usable;
    for (const std::string& path : folder.files) {
        if (is_testlib_checker(folder, path)) usable.push_back(path);
    }
    if (usable.size() > 1)
        folder.fail("", fmt::format("{} are all checkers; keep only one of them", short_list(usable)));
    if (!usable.empty()) return use_testlib_checker(folder, usable.front());
    for (const std::string& path : folder.files) {
        if (is_program_named(path, is_checker_name))
            folder.fail(path,
                        "this looks like a checker, but plain tests can use only a testlib checker in C++. Move this "
                        "file away. If a test case has several correct answers, then make a package with `judge new "
                        "NAME --from FOLDER`, and give it a checker in output_validator/");
    }
}

void read_statement(const TestFolder& folder) {
    Strings documents;
    Strings named;
    for (const std::string& path : folder.files) {
        const std::optional<DocumentKind> kind = document_kind(path);
        if (!kind || may_hold_solution(fs::path(path).parent_path())) continue;
        if (has_statement_name(path, folder.problem.id)) named.push_back(path);
        if ((kind == DocumentKind::markdown || kind == DocumentKind::pdf) && !may_hold_solution(path))
            documents.push_back(path);
    }
    if (named.empty() && documents.size() > 1)
        folder.note(fmt::format("{} could each be the statement; to choose one, name it statement.pdf or statement.md",
                                short_list(documents)));
    if (named.empty() && documents.size() == 1) {
        named = documents;
        folder.note(fmt::format("{} is taken as the statement", named.front()));
    }
    for (const fs::path path : named) {
        const std::string suffix = path.stem().extension();  // ".en" in statement.en.md
        const std::string language = suffix.size() == 3 ? lowercase(suffix.substr(1)) : "";
        const std::optional<DocumentKind> kind = document_kind(path);
        if (kind && folder.dir.has_file(path))
            add_document(folder.problem.statements, {.language = language, .file = path, .kind = *kind});
    }
}

void note_unread_settings(const TestFolder& folder) {
    const auto is_validator_name = [](const std::string& stem) {
        return is_one_of(stem, {"validator", "validate", "verifier", "judge", "tester"});
    };
    Strings unread;
    for (const std::string& path : folder.files) {
        const std::string name = lowercase(fs::path(path).filename().string());
        const bool is_zip_of_tests = name.ends_with(".zip") && has_word(name, Meaning::group);
        if (is_zip_of_tests ||
            is_one_of(name, {"init.yml", "config.yml", "config.yaml", "config.json", "data.yml", "problem.conf"}) ||
            is_program_named(path, is_validator_name))
            unread.push_back(path);
    }
    if (!unread.empty())
        folder.note(
            fmt::format("the judge does not use {}, or any tests, limits or checks in there", short_list(unread)));
}

}  // namespace xorjudge::formats::plain
