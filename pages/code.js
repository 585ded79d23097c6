// Source code, in CodeMirror.
import {h, script} from "./dom.js";
import {state} from "./server.js";

const modes = {
  cpp: "text/x-c++src", c: "text/x-csrc", java: "text/x-java", kt: "text/x-kotlin", py: "python", py2: "python",
  rs: "rust", go: "go", js: "javascript",
};

export const extensionOf = (id) => (state.languages.find((one) => one.id === id) || {extensions: ["txt"]}).extensions[0];

export const modeOf = (language) => modes[extensionOf(language)] || null;

// It is drawn once its frame is on the page.
export async function codeBox(language, options) {
  await script("codemirror.js");
  const frame = h("div.code", {"data-shown": true});
  const editor = window.CodeMirror(frame, {lineNumbers: true, mode: modeOf(language), indentUnit: 4, ...options});
  frame.addEventListener("shown", () => editor.refresh());
  return {frame, editor};
}
