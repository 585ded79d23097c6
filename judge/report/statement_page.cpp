#include "report/statement_page.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "report/markdown.hpp"

namespace xorjudge::report {
namespace {

constexpr const char* page_style = R"(
:root { color-scheme: light dark; }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.55 system-ui, sans-serif; }
pre { padding: .6rem .8rem; background: #8882; border-radius: .3rem; overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .25rem .8rem; border-bottom: 1px solid #8886; text-align: left; }
img { max-width: 100%; }
.katex { font-size: 1.1em; }
)";

constexpr const char* render_formulas = R"(
for (const formula of document.querySelectorAll("x-equation")) {
  const displayMode = formula.getAttribute("type") === "display";
  katex.render(formula.textContent, formula, {displayMode, throwOnError: false});
}
)";

std::string katex_style(const fs::path& folder) {
    std::string style = read_file(folder / "katex.min.css");
    for (const auto& font : fs::directory_iterator(folder / "fonts")) {
        if (font.path().extension() != ".woff2") continue;
        style = replace_all(style, "fonts/" + font.path().filename().string(),
                            "data:font/woff2;base64," + to_base64(read_file(font.path())));
    }
    return style;
}

}  // namespace

std::string statement_page(const std::string& title, const std::string& markdown, const std::string& base) {
    const fs::path katex = XORJUDGE_KATEX;
    std::error_code missing;
    if (!fs::exists(katex / "katex.min.js", missing) || !fs::exists(katex / "fonts", missing))
        throw UsageError(
            fmt::format("KaTeX is not in {}; install the packages libjs-katex and fonts-katex", katex.string()));
    // The policy is what keeps a `javascript:` link or a remote image in the statement from doing anything.
    return fmt::format(
        R"(<!doctype html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; font-src data:; img-src 'self' file: data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<base href="{base}"><title>{title}</title>
<style>{style}</style></head>
<body>{body}<script nonce="{nonce}">{script}</script></body></html>
)",
        fmt::arg("nonce", compute_digest(markdown)), fmt::arg("base", escape_html(base)),
        fmt::arg("title", escape_html(title)), fmt::arg("style", katex_style(katex) + page_style),
        fmt::arg("body", markdown_html(markdown)),
        fmt::arg("script", read_file(katex / "katex.min.js") + "\n;" + render_formulas));
}

}  // namespace xorjudge::report
