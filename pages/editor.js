// Writing or uploading a solution, trying it on the samples, and submitting it.
import {codeBox, extensionOf, modeOf} from "./code.js";
import {attempt, button, card, field, h, replace, select, toast} from "./dom.js";
import {api, get, live, post, state} from "./server.js";
import {reportOn} from "./submissions.js";
import {verdictBadge} from "./words.js";

function tryOutcome(problem, latest) {
  if (!latest || latest.problem !== problem.id) return null;
  if (!latest.result) return h("p", h("span.badge.pending", "Running on the samples…"));
  const {verdict} = latest.result;
  return h("div.tried", h("p", verdictBadge(verdict, verdict === "AC" ? "The samples pass" : undefined), " ",
    h("small", "This was a try, and is not submitted.")), reportOn(latest.report));
}

export async function editorCard(problem, hasSamples) {
  const draftKey = `draft ${state.id} ${state.username} ${problem.id}`;
  const draft = JSON.parse(localStorage.getItem(draftKey)) || {text: "", language: localStorage.getItem("language")};
  const language = select("language", state.languages.map((one) => [one.id, one.name]), draft.language);
  const chosen = h("p.dim");
  let uploads = [];
  const {frame, editor} = await codeBox(language.value, {
    value: draft.text, matchBrackets: true, screenReaderLabel: "Your code. Escape leaves the editor.",
    extraKeys: {
      Esc: () => submit.focus(),
      "Ctrl-Enter": () => tryIt.click(),
      Tab: (box) => box.execCommand(box.somethingSelected() ? "indentMore" : "insertSoftTab"),
    },
  });

  const save = () => {
    if (editor.getOption("mode") !== modeOf(language.value)) editor.setOption("mode", modeOf(language.value));
    localStorage.setItem("language", language.value);
    localStorage.setItem(draftKey, JSON.stringify({text: editor.getValue(), language: language.value}));
  };
  const setUploads = (files) => {
    uploads = files;
    replace(chosen, files.length > 1 && `To be sent: ${files.map((file) => file.name).join(", ")}. Editing here sends only this text.`);
  };
  editor.on("changes", () => {
    setUploads([]);
    save();
  });
  language.addEventListener("change", save);

  // What is sent is what was read now, byte for byte, even if the file changes on disk.
  const upload = h("input", {type: "file", multiple: true, onchange: attempt(async () => {
    const picked = [...upload.files];
    upload.value = "";
    if (picked.some((file) => file.size > 1 << 20)) throw new Error("A submission may have at most 1 MiB.");
    const files = await Promise.all(picked.map(async (file) => new File([await file.arrayBuffer()], file.name)));
    if (files.length === 0) return;
    const fits = (one) => files.some((file) => one.extensions.includes(file.name.split(".").pop().toLowerCase()));
    const fitting = state.languages.filter(fits).map((one) => one.id);
    if (fitting.length > 0 && !fitting.includes(language.value)) language.value = fitting[0];
    editor.setValue(await files[0].text());
    setUploads(files);
  })});

  const send = (path) => {
    const form = new FormData();
    form.append("problem", problem.id);
    form.append("language", language.value);
    const typed = new File([editor.getValue()], `solution.${extensionOf(language.value)}`);
    for (const file of uploads.length > 0 ? uploads : [typed]) form.append("code[]", file);
    return post(path, form);
  };
  const tryIt = button("Try on the samples", () => send("/site/try"));
  const submit = button("Submit", async () => toast(`Submission ${(await send(api("submissions"))).id} is taken`), "primary");
  return card("Your solution", h("div.row", field("Language", language), field("Upload, or write below", upload)), frame, chosen,
    h("div.actions", h("small.keys", "Ctrl+Enter tries it; Esc leaves the editor"), hasSamples && tryIt, submit),
    await live(() => get("/site/try"), (latest) => tryOutcome(problem, latest)));
}
