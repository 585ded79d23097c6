// The input is a zip, or a folder as text in which a line `@@ NAME` starts each file. It is read as a package, as a
// class, as a roster and as C++, and may only be refused with a diagnostic.
#include <algorithm>

#include "authoring/audit/mutation.hpp"
#include "classroom/class_folder.hpp"
#include "classroom/roster/roster.hpp"
#include "formats/contest/contest_folder.hpp"
#include "formats/package.hpp"
#include "formats/zip.hpp"
#include "problem/package_dir.hpp"
#include "report/markdown.hpp"
#include "statement/safe_html.hpp"
#include "statement/sample_blocks.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace xorjudge::testing {
namespace {

void write_sections(const std::string& bytes, const fs::path& folder) {
    fs::create_directory(folder);
    for (std::size_t start = bytes.find("@@ "), end = 0; start != std::string::npos; start = end) {
        end = bytes.find("@@ ", start + 3);
        const std::string section = bytes.substr(start + 3, end - start - 3);
        const std::string name = section.substr(0, section.find('\n'));
        const std::string text = section.substr(std::min(name.size() + 1, section.size()));
        if (name.size() > 100 || !std::ranges::all_of(split(name, '/'), is_valid_name)) continue;
        std::error_code clash;
        fs::create_directories((folder / name).parent_path(), clash);
        if (!clash && !fs::is_directory(folder / name)) write_file(folder / name, text);
        for (const authoring::Mutation& mutation :
             name.ends_with(".cpp") ? authoring::find_mutations({text}) : std::vector<authoring::Mutation>{})
            require_property(std::ranges::count(mutation.apply_to(text), '\n') == std::ranges::count(text, '\n'),
                             "a mutant keeps its lines");
    }
}

}  // namespace

void fuzz(const std::string& bytes) {
    const TemporaryFolder work;
    const fs::path path = work.path() / (bytes.starts_with("PK") ? "p.zip" : "p");
    bytes.starts_with("PK") ? write_file(path, bytes) : write_sections(bytes, path);
    Diagnostics errors;
    collect_errors(errors, [&] { formats::read_contest_folder(path, {.unzip_dir = work.path() / "unzipped"}); });
    collect_errors(errors, [&] {
        classroom::read_class(path, {{"nim"}, {"a"}}, {".c", ".cpp", ".py"}, work.path() / "unzipped");
    });
    collect_errors(errors, [&] {
        const classroom::Roster roster = classroom::parse_roster(bytes, "roster.csv", {});
        classroom::filled_roster(roster, std::vector(roster.students.size(), classroom::RosterMark{1, "comment"}));
    });
    collect_errors(errors, [&] {
        const Problem problem = formats::read_package(path, {.unzip_dir = work.path() / "unzipped"});
        require_property(!problem.cases.empty(), "a problem has cases");
        for (const TestCase& test : problem.cases)
            require_property(test.group < problem.groups.size() && test.settings, "a case has a group and settings");
        require_property(!problem.limits.time || *problem.limits.time > Duration::zero(), "a time limit is positive");
        statement::Conversion text{.markdown = bytes, .html = report::markdown_html(bytes)};
        text.html =
            statement::make_html_safe(text.html, [](const std::string&) { return statement::ImageReplacement(); });
        statement::place_samples(statement::sample_blocks(problem), text);
        require_property(!has_substring(text.html, "<script"), "a statement has no script");
    });
    for (const Diagnostic& error : errors) require_property(!error.position.file.empty(), "a refusal names a file");
}

}  // namespace xorjudge::testing
