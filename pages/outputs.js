// Uploading the files of an output-only task.
import {apiPath, newIdempotencyKey, post} from "./api.js";
import {button, card, field, h, toast} from "./dom.js";

export const outputsLanguage = "output";
const maxBytes = 16 << 20;

export function outputsCard(problem) {
  // The Idempotency-Key stays the same until other files are chosen, so a repeat after a lost reply counts once.
  let key;
  const upload = h("input", {type: "file", multiple: true, onchange: () => { key = newIdempotencyKey(); }});
  const clearChoice = () => { upload.value = ""; };
  const submit = button("Submit", async () => {
    const files = [...upload.files];
    if (files.length === 0) throw new Error("Choose your output files first.");
    if (files.reduce((size, file) => size + file.size, 0) > maxBytes) throw new Error("The files may have at most 16 MiB. Put them in a zip.");
    const form = new FormData();
    form.append("problem", problem.id);
    form.append("language", outputsLanguage);
    for (const file of files) form.append("code[]", file);
    const {id} = await post(apiPath("submissions"), form, {"Idempotency-Key": key});
    clearChoice();
    toast(`Submission ${id} was received`);
  }, "primary");
  return card("Your outputs",
    h("p", "Send the outputs for this task, and not a program. Name each file after its input, such as ", h("code", problem.output_example), "."),
    h("div.row", field("Output files, or one zip of them", upload)), h("div.actions", submit));
}
