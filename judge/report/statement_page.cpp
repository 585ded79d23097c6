#include "report/statement_page.hpp"

#include "base/hash.hpp"
#include "report/html.hpp"
#include "report/markdown.hpp"

namespace xorjudge::report {
namespace {

fs::path find_katex_file(const char* name, const std::string& debian_package) {
    fs::path path = fs::path(XORJUDGE_KATEX) / name;
    if (!path_exists(path))
        throw UsageError("there is no " + path.string() + "; install the package " + debian_package);
    return path;
}

std::string render_statement(const std::string& title, const std::string& markdown, Json data) {
    data["title"] = title;
    data["body"] = markdown_html(markdown);
    data["nonce"] = compute_digest(markdown);  // a statement cannot contain its own hash
    data["katex_script"] = read_file(find_katex_file("katex.min.js", "libjs-katex"));
    return render_html("statement", data);
}

}  // namespace

std::string statement_page(const std::string& title, const std::string& markdown, const std::string& base) {
    std::string style = read_file(find_katex_file("katex.min.css", "libjs-katex"));
    for (const auto& font : fs::directory_iterator(find_katex_file("fonts", "fonts-katex"))) {
        if (font.path().extension() != ".woff2") continue;
        style = replace_all(style, "fonts/" + font.path().filename().string(),
                            "data:font/woff2;base64," + to_base64(read_file(font.path())));
    }
    return render_statement(title, markdown, {{"base", base}, {"katex_style", style}});
}

std::string portable_statement(const std::string& title, const std::string& markdown) {
    return render_statement(title, markdown, Json::object());
}

}  // namespace xorjudge::report
