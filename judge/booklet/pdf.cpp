// Makes the booklet's PDF. For a text that is only a PDF, WeasyPrint leaves pages that have just the running head and
// the page number, and qpdf then puts the package's pages under them.
#include <fmt/core.h>

#include <map>

#include "booklet/converters.hpp"
#include "booklet/package_pdf.hpp"
#include "booklet/page.hpp"
#include "report/html.hpp"

namespace xorjudge::booklet {
namespace {

constexpr Duration layout_time_limit = std::chrono::minutes(10);
constexpr std::size_t max_named_characters = 5;

// The pages that come from the packages' PDFs.
struct PackagePages {
    Files pdfs;
    Strings anchors;  // the id of the element that stands for each page
};

// Returns the anchors of the new pages.
Strings add_package_pages(PackagePages& pages, const FittedPdf& pdf) {
    pages.pdfs.push_back({fmt::format("{}.pdf", pages.pdfs.size()), pdf.content});
    Strings anchors;
    for (std::size_t i = 0; i < pdf.page_count; ++i)
        anchors.push_back(pages.anchors.emplace_back(fmt::format("package-page-{}", pages.anchors.size())));
    return anchors;
}

// pdfinfo prints a line for each anchor: `   3 [ XYZ   56  771    0 ] "package-page-0"`.
Strings find_page_numbers(engine::Engine& engine, const Content& pdf, const Strings& anchors) {
    const Content list = run_or_throw(engine, {.program = "pdfinfo",
                                               .package = "poppler-utils",
                                               .arguments = {"-dests", "booklet.pdf"},
                                               .files = {{"booklet.pdf", pdf}}});
    std::map<std::string, std::string> page_by_anchor;
    for (const std::string& line : split(list.text(), '\n')) {
        const Strings words = split_words(line);
        if (!words.empty()) page_by_anchor[words.back()] = words.front();
    }
    Strings numbers;
    for (const std::string& anchor : anchors) {
        const auto found = page_by_anchor.find('"' + anchor + '"');
        if (found == page_by_anchor.end()) throw InternalError("the booklet has no page for " + anchor);
        numbers.push_back(found->second);
    }
    return numbers;
}

Content run_qpdf(engine::Engine& engine, const std::string& arguments, Files files) {
    return run_or_throw(engine, {.program = "qpdf",
                                 .package = "qpdf",
                                 .arguments = split_words("--warning-exit-0 --deterministic-id " + arguments + " -- -"),
                                 .files = std::move(files)});
}

Content with_package_pages(engine::Engine& engine, const Content& pdf, const PackagePages& pages) {
    Strings names;
    for (const File& file : pages.pdfs) names.push_back(file.name);
    const Content joined = run_qpdf(engine, "--empty --pages " + join(names, " "), pages.pdfs);
    const std::string numbers = join(find_page_numbers(engine, pdf, pages.anchors), ",");
    return run_qpdf(engine, "booklet.pdf --underlay packages.pdf --to=" + numbers,
                    {{"booklet.pdf", pdf}, {"packages.pdf", joined}});
}

void warn_about_missing_fonts(engine::Engine& engine, const std::string& text, const fs::path& package,
                              Diagnostics& warnings) {
    Strings missing = characters_without_font(engine, text);
    if (missing.empty()) return;
    const std::size_t count = missing.size();
    missing.resize(std::min(count, max_named_characters));
    warnings.push_back({Severity::warning,
                        {package},
                        fmt::format("the PDF cannot show {} for which there is no font, such as {}; install a font for "
                                    "this script, for example from the package fonts-noto-core",
                                    pluralize(count, "character"), join(missing, " "))});
}

}  // namespace

BookletFile make_pdf(engine::Engine& engine, const Booklet& booklet) {
    BookletFile file;
    Json values = page_values(booklet);
    PackagePages package_pages;
    for (std::size_t i = 0; i < booklet.problems.size(); ++i) {
        const BookletProblem& problem = booklet.problems[i];
        Json& own_values = values["problems"][i];
        const std::string text = (i == 0 ? booklet.title : "") + problem.text.title + problem.text.html;
        warn_about_missing_fonts(engine, text, problem.package, file.warnings);
        if (!is_only_pdf(problem.text)) {
            own_values["html"] = self_contained_html(engine, problem.text, problem.package, file.warnings);
            continue;
        }
        try {
            own_values["pdf_pages"] =
                add_package_pages(package_pages, fit_pdf(engine, *problem.text.pdf, booklet.paper));
            own_values["is_package_pdf"] = true;
        } catch (const UnusablePdf& error) {
            own_values["html"] = report_unusable_pdf(error, problem.package, file.warnings);
        }
    }
    const statement::ToolCall layout{
        .program = "weasyprint",
        .package = "weasyprint",
        .arguments = {"--quiet", "--presentational-hints", "booklet.html", "booklet.pdf"},
        .files = {{"booklet.html", Content::from_string(report::render_html("booklet", values))}},
        .readable = {"/usr/share/hyphen"},
        .output_file = "booklet.pdf",
        .time_limit = layout_time_limit};
    file.content = run_or_throw(engine, statement::with_fonts(engine, layout));
    if (!package_pages.pdfs.empty()) file.content = with_package_pages(engine, file.content, package_pages);
    return file;
}

}  // namespace xorjudge::booklet
