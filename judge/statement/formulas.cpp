#include "statement/formulas.hpp"

#include "statement/tool.hpp"

namespace xorjudge::statement {
namespace {

constexpr const char* typesetting_script = R"js(
const katex = require("./katex.js");
const entities = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&"};
const typeset = (all, type, escaped) => {
  const tex = escaped.replace(/&(lt|gt|quot|#39|amp);/g, (entity) => entities[entity]);
  return katex.renderToString(tex, {displayMode: !!type, output: "html", throwOnError: false, strict: false, maxSize: 50});
};
const fs = require("fs");
const html = fs.readFileSync("text.html", "utf8");
fs.writeFileSync("typeset.html", html.replace(/<x-equation( type="display")?>([^<]*)<\/x-equation>/g, typeset));
)js";

}  // namespace

std::string typeset_formulas(engine::Engine& engine, const std::string& html) {
    if (!has_substring(html, "<x-equation")) return html;
    const ToolResult result =
        run_tool(engine, {.program = "node",
                          .package = "nodejs",
                          .arguments = {"--openssl-config=/dev/null", "typeset.js"},
                          .files = {{"typeset.js", Content::from_string(typesetting_script)},
                                    {"katex.js", Content::from_file(fs::path(XORJUDGE_KATEX) / "katex.min.js")},
                                    {"text.html", Content::from_string(html)}},
                          .readable = {"/usr/share/nodejs"},
                          .output_file = "typeset.html"});
    if (!result.failure.empty()) throw InternalError(result.failure);
    return result.output.text();
}

std::string katex_style() {
    const fs::path folder = XORJUDGE_KATEX;
    std::string style = read_file(folder / "katex.min.css");
    for (const auto& font : fs::directory_iterator(folder / "fonts")) {
        if (font.path().extension() != ".woff2") continue;
        style = replace_all(style, "fonts/" + font.path().filename().string(),
                            "data:font/woff2;base64," + to_base64(read_file(font.path())));
    }
    return style;
}

}  // namespace xorjudge::statement
