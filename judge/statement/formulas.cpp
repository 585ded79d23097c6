#include "statement/formulas.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>
#include <map>

#include "base/json.hpp"
#include "report/markdown.hpp"
#include "report/statement_page.hpp"
#include "statement/safe_html.hpp"
#include "statement/tool.hpp"

namespace xorjudge::statement {
namespace {

struct Formula {
    std::string tex;
    bool is_display = false;
    std::string html;
    std::string error;  // empty if KaTeX could typeset it
};

using Formulas = std::map<std::string, Formula>;  // by the whole element

const boost::regex& formula_element() {
    static const boost::regex element(R"(<x-equation( type="display")?>([^<]*)</x-equation>)");
    return element;
}

Formulas run_katex(engine::Engine& engine, const std::string& html) {
    Formulas formulas;
    for (boost::sregex_iterator at(html.begin(), html.end(), formula_element()); at != boost::sregex_iterator(); ++at)
        formulas.try_emplace(at->str(), Formula{unescape_html(at->str(2)), (*at)[1].matched});
    if (formulas.empty()) return formulas;
    Json request = Json::array();
    for (const auto& [element, formula] : formulas)
        request.push_back({{"tex", formula.tex}, {"is_display", formula.is_display}});
    ToolCall call{.program = "node",
                  .package = "nodejs",
                  .arguments = {"--openssl-config=/dev/null", "formulas.js"},
                  .files = converter_scripts(engine),
                  .readable = {"/usr/share/nodejs"}};
    call.files.push_back({"katex.min.js", Content::from_string(report::katex_script())});
    call.files.push_back({"formulas.json", Content::from_string(dump_json(request))});
    const ToolResult result = run_tool(engine, call);
    if (!result.failure.empty()) throw UsageError(result.failure);
    const Json answers = parse_json(result.output.text());
    std::size_t index = 0;
    for (auto& [element, formula] : formulas) {
        const Json& answer = answers.at(index++);
        formula.html = text_member(answer, "html");
        formula.error = text_member(answer, "error");
    }
    return formulas;
}

// "the formula 1 ≤ n ≤ \maxn"
std::string describe_formula(const Formula& formula) {
    return "the formula " + (has_substring(formula.tex, "\\begin") ? formula.tex : report::maths_text(formula.tex));
}

void report_formula(const Formula& formula, Conversion& conversion) {
    const std::string_view undefined = "Undefined control sequence: ";
    if (formula.error.starts_with(undefined)) {
        const std::string command = formula.error.substr(undefined.size());
        if (command == "\\constant") return;  // check_constants() has a better message
        const char* advice = conversion.own_markdown.empty() ? "define it with \\newcommand" : "write it out";
        conversion.report(Severity::warning, {command},
                          fmt::format("the command {} in a formula is unknown; {}, or remove it", command, advice));
    } else {
        conversion.report(
            Severity::warning, {formula.tex, formula.tex.substr(0, 12)},
            fmt::format("the formula '{}' cannot be typeset: {}", truncate_text(formula.tex, 60), formula.error));
    }
}

}  // namespace

void check_formulas(engine::Engine& engine, Conversion& conversion) {
    Formulas formulas;
    const auto report_unchecked = [&](const std::string& reason) {
        conversion.report(Severity::warning, {}, "the formulas were not checked, because " + reason);
    };
    try {
        formulas = run_katex(engine, conversion.html);
    } catch (const toolchain::MissingTool& missing) {
        return report_unchecked(missing.what());
    } catch (const UsageError& error) {
        return report_unchecked(error.what());
    }
    conversion.html = boost::regex_replace(conversion.html, formula_element(), [&](const boost::smatch& element) {
        const Formula& formula = formulas.at(element.str());
        return formula.error.empty() ? element.str() : html_placeholder(describe_formula(formula));
    });
    static const boost::regex in_markdown(R"((?<!\\)(\$\$?)((?:[^$\\]++|\\.)++)\1)");
    std::map<std::string, std::string> placeholders;
    for (const auto& [element, formula] : formulas) {
        if (formula.error.empty()) continue;
        report_formula(formula, conversion);
        placeholders[formula.tex] = markdown_placeholder(describe_formula(formula));
    }
    if (placeholders.empty()) return;
    conversion.markdown = boost::regex_replace(conversion.markdown, in_markdown, [&](const boost::smatch& formula) {
        const auto placeholder = placeholders.find(formula.str(2));
        return placeholder == placeholders.end() ? formula.str() : placeholder->second;
    });
}

std::string typeset_formulas(engine::Engine& engine, const std::string& html) {
    const Formulas formulas = run_katex(engine, html);
    return boost::regex_replace(html, formula_element(), [&](const boost::smatch& element) {
        const Formula& formula = formulas.at(element.str());
        return formula.error.empty() ? formula.html : html_placeholder(describe_formula(formula));
    });
}

}  // namespace xorjudge::statement
