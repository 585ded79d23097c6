// HTML pages, rendered from the mustache templates in pages/templates/.
#pragma once

#include "base/json.hpp"

namespace xorjudge::report {

// Renders the template NAME.html with `data`, which is a JSON object. Any thread may call this.
//
//   {{key}}                   The value, made printable and escaped. In an attribute, put it in double quotes.
//   {{{key}}}                 The value as it is. Use this only for markup that the judge itself has made.
//   {{#key}} ... {{/key}}     Once for each item of a list, and once for any other value that is not empty.
//   {{^key}} ... {{/key}}     Only if the value is empty: missing, null, false, "" or []. The number 0 is not empty.
//   {{> report_head.html}}    Another file of that folder, rendered with the same data.
//
// A key that an object lacks is looked up in the objects around it, so set a key to null instead of leaving it out.
std::string render_html(const std::string& name, const Json& data);

// The folder that holds problems/, pages/ and the other files that are installed with the judge.
fs::path find_bundled_folder();

}  // namespace xorjudge::report
