// Source code, in CodeMirror.
import {state} from "./api.js";
import {h, loadScript} from "./dom.js";

const modes = {
  cpp: "text/x-c++src", c: "text/x-csrc", java: "text/x-java", kt: "text/x-kotlin", py: "python", py2: "python",
  rs: "rust", go: "go", js: "javascript",
};

export const languageExtension = (id) => (state.languages.find((language) => language.id === id) || {extensions: ["txt"]}).extensions[0];

export const editorMode = (language) => modes[languageExtension(language)] || null;

// It is drawn once its frame is on the page.
export async function createEditor(language, options) {
  await loadScript("codemirror.js");
  const frame = h("div.code", {"data-shown": true});
  const editor = window.CodeMirror(frame, {lineNumbers: true, mode: editorMode(language), indentUnit: 4, ...options});
  frame.addEventListener("shown", () => editor.refresh());
  return {frame, editor};
}
