// Typesets the formulas in formulas.json with KaTeX. judge/statement/formulas.cpp runs it with Node.js, in the sandbox.
const katex = require("./katex.min.js");

// KaTeX would print a command such as \href in red, without an error.
function refuse({command}) {
  throw new Error(`${command} is not allowed in a formula`);
}

function typeset({tex, is_display: displayMode}) {
  try {
    return {html: katex.renderToString(tex, {displayMode, output: "html", strict: false, maxSize: 50, trust: refuse})};
  } catch (error) {
    return {error: error.message.replace(/^KaTeX parse error: | at (position \d+|end of input): .*/gs, "")};
  }
}

console.log(JSON.stringify(require("./formulas.json").map(typeset)));
