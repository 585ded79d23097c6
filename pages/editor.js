// Writing or uploading a solution, trying it on the samples, and submitting it.
//
// A draft has a language and files. A file has `text` once it has been typed in, and otherwise the `bytes` of its upload
// in base64, which are sent as they were read. `replaced` lists typed work that uploads took the place of. `key` is the
// Idempotency-Key of a submission whose reply has not come.
import {codeBox, extensionOf, modeOf} from "./code.js";
import {attempt, button, card, field, h, replace, select, toast} from "./dom.js";
import {keepDraft} from "./drafts.js";
import {api, get, live, post, state} from "./server.js";
import {reportOn} from "./submissions.js";
import {verdictBadge} from "./words.js";

const bytesOf = (file) => Uint8Array.from(atob(file.bytes), (letter) => letter.charCodeAt(0));
const textOf = (file) => (file.bytes === undefined ? file.text : new TextDecoder().decode(bytesOf(file)));

async function readUpload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return {name: file.name, bytes: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))};
}

function languageFor(files, chosen) {
  const fits = (one) => files.some((file) => one.extensions.includes(file.name.split(".").pop().toLowerCase()));
  const fitting = state.languages.filter(fits).map((one) => one.id);
  return fitting.length === 0 || fitting.includes(chosen) ? chosen : fitting[0];
}

function formOf(problem, draft) {
  const form = new FormData();
  form.append("problem", problem.id);
  form.append("language", draft.language);
  for (const file of draft.files) {
    form.append("code[]", new File([file.bytes === undefined ? file.text : bytesOf(file)], file.name || `solution.${extensionOf(draft.language)}`));
  }
  return form;
}

function tryOutcome(problem, latest) {
  if (!latest || latest.problem !== problem.id) return null;
  if (!latest.result) return h("p", h("span.badge.pending", "Running on the samples…"));
  const {verdict} = latest.result;
  return h("div.tried", h("p", verdictBadge(verdict, verdict === "AC" ? "The samples pass" : undefined), " ",
    h("small", "This was a try, and is not submitted.")), reportOn(latest.report));
}

export async function editorCard(problem, hasSamples) {
  const language = select("language", state.languages.map((one) => [one.id, one.name]), localStorage.getItem("language"));
  const fileBar = h("div.row");
  let draft;
  let shown = 0;
  const {frame, editor} = await codeBox(language.value, {
    matchBrackets: true, screenReaderLabel: "Your code. Escape leaves the editor.",
    extraKeys: {
      Esc: () => submit.focus(),
      "Ctrl-Enter": () => tryIt.click(),
      Tab: (box) => box.execCommand(box.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": (box) => (box.somethingSelected() ? box.execCommand("indentLess") : upload.focus()),
    },
  });

  const draw = () => {
    shown = Math.min(shown, draft.files.length - 1);
    if (state.languages.some(({id}) => id === draft.language)) language.value = draft.language;
    draft.language = language.value;
    if (editor.getOption("mode") !== modeOf(language.value)) editor.setOption("mode", modeOf(language.value));
    // In Python, indenting a line anew would change what it means.
    editor.setOption("electricChars", modeOf(language.value) !== "python");
    const text = textOf(draft.files[shown]).replace(/\r\n?/g, "\n");
    if (editor.getValue() !== text) editor.setValue(text);
    const open = (place) => () => {
      shown = place;
      draw();
      editor.clearHistory();
    };
    replace(fileBar,
      draft.files.length > 1 && [h("small", "All of these are sent:"),
        draft.files.map((file, place) => button(file.name, open(place), place === shown ? "small.primary" : "small")),
        button("Remove this file", () => replaceFiles(draft.files.filter((file, place) => place !== shown), draft.language), "small.quiet")],
      (draft.replaced || []).map((one, place) => button(place === 0 ? "Bring back what I typed" : `Bring back earlier work (${place})`,
        () => replaceFiles(one.files, one.language), "small.quiet")));
  };
  const change = (changes) => {
    draft = {...draft, key: undefined, ...changes};
    save(draft);
  };
  const replaceFiles = (files, newLanguage) => {
    const losesTyping = draft.files.some((file) => file.text && !files.includes(file));
    const earlier = (draft.replaced || []).filter((one) => one.files !== files);
    const replaced = losesTyping ? [{files: draft.files, language: draft.language}, ...earlier].slice(0, 10) : earlier;
    change({files, language: newLanguage, replaced});
    shown = 0;
    draw();
    editor.clearHistory();
  };
  editor.on("changes", () => {
    const text = editor.getValue();
    if (text === textOf(draft.files[shown]).replace(/\r\n?/g, "\n")) return;
    // A file that is alone takes its name from the language.
    const name = draft.files.length > 1 ? draft.files[shown].name : undefined;
    change({files: draft.files.map((file, place) => (place === shown ? {name, text} : file))});
  });
  language.addEventListener("change", () => {
    localStorage.setItem("language", language.value);
    change({language: language.value});
    draw();
  });
  const upload = h("input", {type: "file", multiple: true, onchange: attempt(async () => {
    const picked = [...upload.files];
    upload.value = "";
    if (picked.reduce((size, file) => size + file.size, 0) > 1 << 20) throw new Error("A submission may have at most 1 MiB.");
    const files = await Promise.all(picked.map(readUpload));
    if (files.length === 0) return;
    replaceFiles(files, languageFor(files, draft.language));
    localStorage.setItem("language", draft.language);
  })});

  const tryIt = button("Try on the samples", () => post("/site/try", formOf(problem, draft)));
  let lastId;
  const submit = button("Submit", async () => {
    const key = draft.key || crypto.getRandomValues(new Uint32Array(4)).join("-");
    change({key});
    const {id} = await post(api("submissions"), formOf(problem, draft), {"Idempotency-Key": key});
    if (draft.key === key) change({});
    toast(id === lastId ? `This is submission ${id}, and was not sent twice` : `Submission ${id} is taken`);
    lastId = id;
  }, "primary");

  const node = card("Your solution", h("div.row", field("Language", language), field("Upload, or write below", upload)), fileBar, frame,
    h("div.actions", h("small.keys", "Ctrl+Enter tries it; Esc leaves the editor"), hasSamples && tryIt, submit),
    await live(() => get("/site/try"), (latest) => tryOutcome(problem, latest)));
  const save = keepDraft(`solution ${problem.id}`, node, (stored) => {
    draft = stored || {files: [{text: ""}]};
    draw();
  });
  editor.clearHistory();
  return node;
}
