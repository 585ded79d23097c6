// Makes the booklet's HTML.
#include "booklet/page.hpp"

#include "booklet/package_pdf.hpp"
#include "booklet/samples.hpp"
#include "booklet/tables.hpp"
#include "report/html.hpp"
#include "report/statement_page.hpp"
#include "statement/formulas.hpp"

namespace xorjudge::booklet {
namespace {

bool is_right_to_left(const std::string& language) {
    return is_one_of(split(language + "-", '-').front(), {"ar", "fa", "he", "ur"});
}

}  // namespace

std::string self_contained_html(engine::Engine& engine, statement::Rendering text, const fs::path& package,
                                Diagnostics& warnings) {
    if (is_only_pdf(text)) {
        try {
            return pdf_as_pictures(engine, *text.pdf);
        } catch (const UnusablePdf& error) {
            return report_unusable_pdf(error, package, warnings);
        }
    }
    text.html = statement::typeset_formulas(engine, mark_wide_tables(lay_out_samples(text.html)));
    // WeasyPrint does not apply KaTeX's style sheet to the stroke of \cancel.
    text.html = replace_all(text.html, "<line ", "<line stroke=\"black\" ");
    return statement::html_with_figures(text);
}

Json page_values(const Booklet& booklet) {
    Json problems = Json::array();
    for (const BookletProblem& problem : booklet.problems) {
        const bool has_text = !problem.text.html.empty() || problem.text.pdf.has_value();
        problems.push_back({{"number", problems.size() + 1},
                            {"label", problem.label},
                            {"name", problem.text.title},
                            {"language", problem.text.language},
                            {"is_right_to_left", is_right_to_left(problem.text.language)},
                            {"has_pages", has_text || !booklet.has_solutions},
                            {"limits", problem.limits},
                            {"limits_line", join(problem.limits, " · ")}});
    }
    return {{"title", booklet.title},
            {"date", booklet.date},
            {"has_solutions", booklet.has_solutions},
            {"paper", booklet.paper == Paper::a4 ? "A4" : "letter"},
            {"katex_style", report::katex_style()},
            {"problems", problems}};
}

BookletFile make_html(engine::Engine& engine, const Booklet& booklet) {
    BookletFile file;
    Json values = page_values(booklet);
    for (std::size_t i = 0; i < booklet.problems.size(); ++i) {
        const BookletProblem& problem = booklet.problems[i];
        values["problems"][i]["html"] = self_contained_html(engine, problem.text, problem.package, file.warnings);
    }
    file.content = Content::from_string(report::render_html("booklet", values));
    return file;
}

}  // namespace xorjudge::booklet
