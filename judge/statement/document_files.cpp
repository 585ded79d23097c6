#include "statement/document_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/package.hpp"
#include "problem/samples.hpp"

namespace xorjudge::statement {
namespace {

bool is_picture_or_pdf(const fs::path& file) {
    return !picture_type(file).empty() || document_kind(file) == DocumentKind::pdf;
}

bool lies_in_a_package(const fs::path& real, const fs::path& root) {
    for (fs::path folder = real.parent_path(); folder != root && folder.has_relative_path();
         folder = folder.parent_path()) {
        if (formats::is_package(folder)) return true;
    }
    return false;
}

std::string advice_for_missing_file(const Problem& problem, const fs::path& path) {
    const bool is_inside = !path.empty() && *path.begin() != "..";
    const Strings names = is_inside ? PackageDir(problem).names(path.parent_path()) : Strings{};
    const std::string drawing = path.stem().string() + ".asy";
    if (is_one_of(drawing, names)) return fmt::format("make it from {} with `asy -f pdf`", drawing);
    const auto intended = closest_match(path.filename().string(), names);
    return intended ? fmt::format("did you mean '{}'?", *intended) : "add it, or correct the name";
}

}  // namespace

FoundFile DocumentFiles::find(const char* what, const std::string& name, const Strings& folders,
                              const Strings& extensions) const {
    const fs::path top = document_.file.parent_path();
    const std::string place = top.empty() ? "the package's folder" : top.string() + "/";
    FoundFile refused{.complaint =
                          fmt::format("the {} '{}' is not shown, because it may be secret; put a copy of it in {}",
                                      what, name, place)};
    Strings searched{""};
    searched.insert(searched.end(), folders.begin(),
                    folders.begin() + std::min<std::ptrdiff_t>(std::ssize(folders), 20));
    // BAPCtools used to run LaTeX in the contest's folder.
    if (document_.kind == DocumentKind::latex && name.starts_with(problem_.id + "/")) searched.emplace_back("../..");
    try {
        for (const std::string& folder : searched) {
            for (const std::string& extension : extensions) {
                const fs::path path = (top / folder / (name + extension)).lexically_normal();
                if (path.is_absolute()) return refused;
                if (!dir_.has_file(path)) continue;
                if (!may_show(fs::canonical(dir_.locate(path)))) return refused;
                const std::string real_name = dir_.locate(path).filename();
                if (real_name == path.filename()) return {.path = path};
                return {path,
                        fmt::format("the {} '{}' is named '{}', and letter case matters; rename one of them", what,
                                    name, real_name),
                        Severity::error};
            }
        }
        const std::string advice = advice_for_missing_file(problem_, (top / name).lexically_normal());
        return {.complaint = fmt::format("the {} '{}' is not in {}; {}", what, name, place, advice),
                .severity = Severity::error};
    } catch (const BadInput& error) {
        return {.complaint =
                    fmt::format("the {} '{}' is not shown: {}", what, name, error.diagnostics().front().message)};
    }
}

bool DocumentFiles::may_show(const fs::path& real) const {
    const bool is_statement = role_ == DocumentRole::statement;
    if (is_public(real)) return true;
    if (is_jury_solution(real) || is_editorial(real)) return !is_statement;
    if (belongs_to_secret_test(real)) return false;
    const fs::path package = fs::canonical(problem_.folder);
    const fs::path own_folder = fs::canonical(dir_.locate(document_.file.parent_path()));
    if (!is_within(package, own_folder) && is_within(real, own_folder)) return true;
    const bool is_latex = document_kind(real) == DocumentKind::latex || real.extension() == ".sty";
    if (!is_picture_or_pdf(real) && !is_latex) return false;
    if (is_within(real, package)) return !is_statement || own_folder == package;
    return !lies_in_a_package(real, problem_.root);
}

bool DocumentFiles::is_public(const fs::path& real) const {
    const auto is_that = [&](const File& file) { return is_same_file(file.content.path(), real); };
    for (const TestCase* sample : statement_order_samples(problem_)) {
        if (std::ranges::any_of(named_downloads(problem_, *sample), is_that)) return true;
        for (const auto& [extension, content] : displayed_files(problem_, *sample)) {
            if (is_same_file(content.path(), real)) return true;
        }
    }
    const bool shows_sample =
        is_picture_or_pdf(real) && is_same_file(real.parent_path(), problem_.folder / "data/sample");
    return shows_sample || std::ranges::any_of(problem_.attachments, is_that);
}

bool DocumentFiles::is_jury_solution(const fs::path& real) const {
    return std::ranges::any_of(problem_.jury_solutions, [&](const JurySolution& solution) {
        return std::ranges::any_of(solution.source.files,
                                   [&](const File& file) { return is_same_file(file.content.path(), real); });
    });
}

// Polygon's problem-properties.json holds the editorial too.
bool DocumentFiles::is_editorial(const fs::path& real) const {
    const auto is_that = [&](const Document& editorial) { return is_same_file(dir_.locate(editorial.file), real); };
    return real.filename() == "problem-properties.json" || std::ranges::any_of(problem_.editorials, is_that);
}

// Its input or answer, or a picture of it under the same name.
bool DocumentFiles::belongs_to_secret_test(const fs::path& real) const {
    const std::string stem = real.stem();
    const auto is_beside = [&](const std::optional<Content>& content) {
        const fs::path path = content ? content->path() : "";
        return path.stem() == stem && is_same_file(path.parent_path(), real.parent_path());
    };
    return std::ranges::any_of(problem_.cases, [&](const TestCase& test) {
        return !is_sample(test) && (is_beside(test.input) || is_beside(test.answer));
    });
}

std::string picture_type(const fs::path& file) {
    const std::string extension = lowercase(file.extension().string());
    if (extension == ".jpg") return "image/jpeg";
    if (extension == ".svg") return "image/svg+xml";
    return is_one_of(extension, {".png", ".jpeg", ".gif", ".webp"}) ? "image/" + extension.substr(1) : "";
}

}  // namespace xorjudge::statement
