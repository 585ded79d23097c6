#include "report/statement_page.hpp"

#include <boost/regex.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "report/html.hpp"

namespace xorjudge::report {
namespace {

fs::path find_katex_file(const char* name, const std::string& debian_package) {
    fs::path path = fs::path(XORJUDGE_KATEX) / name;
    if (!path_exists(path))
        throw UsageError("there is no " + path.string() + "; install the package " + debian_package);
    return path;
}

std::string render_statement_page(const StatementPage& page, const std::string& style) {
    Json links = Json::array();
    for (const PageLink& link : page.links) links.push_back({{"text", link.text}, {"url", link.url}});
    return render_html("statement", {{"title", page.title},
                                     {"language", page.language},
                                     {"limits", page.limits},
                                     {"links", links},
                                     {"body", page.html},
                                     {"nonce", compute_digest(page.html)},  // a statement cannot contain its own hash
                                     {"katex_script", katex_script()},
                                     {"katex_style", style}});
}

}  // namespace

std::string statement_page(const StatementPage& page) {
    return render_statement_page(page, katex_style());
}

std::string portable_statement(const StatementPage& page) {
    return render_statement_page(page, "");
}

std::string katex_script() {
    return read_file(find_katex_file("katex.min.js", "libjs-katex"));
}

std::string katex_style() {
    std::string style = read_file(find_katex_file("katex.min.css", "libjs-katex"));
    for (const auto& font : fs::directory_iterator(find_katex_file("fonts", "fonts-katex"))) {
        if (font.path().extension() != ".woff2") continue;
        style = replace_all(style, "fonts/" + font.path().filename().string(),
                            "data:font/woff2;base64," + to_base64(read_file(font.path())));
    }
    // Each font also names files in older formats, which a page of its own does not have.
    return boost::regex_replace(style, boost::regex(R"(,\s*url\(fonts/[^)]*\)\s*format\([^)]*\))"), "");
}

}  // namespace xorjudge::report
