// The jury's Rejudge tab: choosing submissions, seeing what would change, and applying it.
import {get, juryAction, liveView, refresh} from "./api.js";
import {asyncHandler, button, card, checkbox, formValues, h} from "./dom.js";
import {rankChangeTable} from "./jury_clock.js";
import {filterFields, submissionTable} from "./submissions.js";

function preview(open) {
  if (open.total === 0) return null;
  return card("What would change",
    h("p", `${open.total - open.waiting} of ${open.total} rejudged; ${open.changed} would change. Nothing changes until you apply it.`),
    submissionTable(open.changes, ["id", "team", "problem", "result", "proposed"], open.waiting ? "No change so far." : "No verdict would change."),
    rankChangeTable(open.moves),
    h("div.actions", button("Cancel the rejudge", () => juryAction("cancel-rejudge")),
      open.waiting === 0 && button("Apply", () => juryAction("apply-rejudge"), "primary")));
}

export async function rejudgeTab() {
  const form = h("form.row", {oninput: () => refresh("own"), onsubmit: asyncHandler(() => juryAction("rejudge", formValues(form)))},
    filterFields(), checkbox("outdated", "Only those judged before their problem changed"),
    h("button.primary", "Preview"));
  const count = async () => (await get(`/site/submissions?${new URLSearchParams(formValues(form))}`)).total;
  return h("div.stack", card("Rejudge", form, await liveView(count, (total) => h("p.dim", `Matching submissions: ${total}`))),
    await liveView(() => get("/site/jury/rejudging"), preview));
}
