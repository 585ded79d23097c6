#include "report/portable_statement.hpp"

#include <fmt/core.h>

#include "base/content.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "report/markdown.hpp"

namespace xorjudge::report {
namespace {

constexpr const char* portable_style = R"(
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.55 system-ui, sans-serif; }
pre { padding: .6rem .8rem; background: #8882; overflow-x: auto; }
th, td { padding: .25rem .8rem; text-align: left; }
img { max-width: 100%; }
)";

constexpr const char* render_as_mathml = R"(
for (const formula of document.querySelectorAll("x-equation")) {
  const displayMode = formula.getAttribute("type") === "display";
  katex.render(formula.textContent, formula, {displayMode, output: "mathml", throwOnError: false});
}
)";

}  // namespace

std::string portable_statement(const std::string& title, const std::string& markdown) {
    const fs::path katex = fs::path(XORJUDGE_KATEX) / "katex.min.js";
    std::error_code missing;
    if (!fs::exists(katex, missing))
        throw UsageError(fmt::format("there is no {}; install the package libjs-katex", katex.string()));
    const std::string script = read_file(katex) + "\n;" + render_as_mathml;
    // The policy keeps a `javascript:` link or a remote image in the statement from doing anything.
    return fmt::format(
        R"(<!doctype html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{style}</style></head>
<body>{body}<script nonce="{nonce}">{script}</script></body></html>
)",
        fmt::arg("nonce", compute_digest(markdown)), fmt::arg("title", escape_html(title)),
        fmt::arg("style", portable_style), fmt::arg("body", markdown_html(markdown)), fmt::arg("script", script));
}

}  // namespace xorjudge::report
