#include "report/html.hpp"
#include <fmt/core.h>
#include "base/text.hpp"

namespace xorjudge::report {
namespace {

constexpr const char* report_style = R"(
:root { color-scheme: light dark; --line: #8884; --dim: #777; }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; }
h1 { font-size: 1.6rem; } h2 { margin: 2.5rem 0 .2rem; } h3 { margin: 1.5rem 0 .4rem; font-size: 1rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
tbody th { font-weight: normal; white-space: nowrap; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.dim, small { color: var(--dim); }
pre { margin: .2rem 0; max-width: 60rem; white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85rem; }
summary { cursor: pointer; }
.badge { padding: .05rem .4rem; border-radius: .25rem; font-size: .8rem; font-weight: 600; }
.badge, .grid i { background: var(--mark, var(--line)); color: white; }
.grid { line-height: 1; min-width: 16rem; padding-top: .5rem; }
.grid i { display: inline-block; width: 13px; height: 15px; margin: 0 1px 1px 0; border-radius: 2px; vertical-align: top;
          font: bold 10px/15px system-ui; text-align: center; }
.AC { --mark: #1a7f37; } .WA, .CE, .error { --mark: #cf222e; } .TLE, .MLE, .OLE, .warning { --mark: #b26a00; }
.RTE, .JE { --mark: #8250df; }
.slips { display: grid; grid-template-columns: 1fr 1fr; margin-top: 2rem; } .slips + .slips { break-before: page; }
.slips section { padding: 1.2rem; border: 1px dashed var(--dim); break-inside: avoid; overflow-wrap: anywhere; }
.slips h3 { margin-top: 0; } .slips code { margin-left: .5rem; font-size: 1.15rem; }
.slips p { margin-bottom: 0; } .slips samp { display: block; max-width: 48.5ch; font-size: .7rem; word-break: break-all; }
svg { max-width: 100%; height: auto; } svg text { fill: currentColor; font-size: 12px; }
svg circle { fill: var(--mark); opacity: .7; } svg line { stroke: var(--line); } svg .limit { stroke: #cf222e; }
)";

}  // namespace

std::string report_page(std::string_view title, std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title><style>{1}</style></head>
<body><h1>{0}</h1>
{2}</body></html>
)",
                       escape_html(title), report_style, body);
}

std::string verdict_badge(Verdict verdict) {
    return fmt::format(R"(<span class="badge {0}">{0}</span>)", to_string(verdict));
}

}  // namespace xorjudge::report
