// The jury's control of the clock, from the start to the final results. Each change shows its effect and asks first.
import {ask, attempt, button, card, checkbox, field, h, table, toast, valuesOf} from "./dom.js";
import {get, live, post, state} from "./server.js";
import {duration, moment, points} from "./words.js";

export const act = (action, body) => post(`/site/jury/${action}`, body);

export function moveTable(moves) {
  const place = ({rank, score, penalty}) => `#${rank}: ${points(score)}${state.scoring ? "" : ` (${penalty})`}`;
  return moves.length > 0 && table(["Team", "Now", "Would be"], moves.map((one) => [one.name, place(one.before), place(one.after)]));
}

const sentences = (all) => all.map((text) => h("p", text));

// Resolves to whether it was done.
async function previewAndAct(text, action, body = {}, warning = "") {
  const preview = await act(`preview/${action}`, body);
  if (!await ask(`${text}?`, [sentences([...preview.effects, warning].filter(Boolean)), moveTable(preview.moves)], text)) return false;
  await act(action, {...body, previewed_duration: preview.duration});
  return true;
}

const previewed = (text, action, warning = "", kind = "") => button(text, () => previewAndAct(text, action, {}, warning), kind, action);

export async function reloadFiles() {
  const {effects, moves, warnings} = await act("preview/reload");
  if (effects.length + moves.length > 0 && !await ask("Reload files?", [sentences(effects), moveTable(moves)], "Reload files")) return;
  await act("reload");
  toast("Reloading");
  warnings.slice(0, 3).forEach((text) => toast(text));
}

async function finalize() {
  const {obstacles, outdated} = await get("/site/jury/outstanding");
  if (obstacles.length > 0) return ask("The results cannot be final yet", sentences([...obstacles, ...outdated]));
  const choices = h("form", sentences(outdated), outdated.length > 0 && checkbox("keep_outdated", "Keep those verdicts"),
    h("p", "After this, no result can be changed."),
    state.frozen && [h("p", "The scoreboard thaws, and everyone will see the final standings. If you plan a reveal, hold it first."),
      checkbox("keep_frozen", "Keep the scoreboard frozen until I thaw it")]);
  if (!await ask("Finalize?", choices, "Finalize")) return;
  const {keep_outdated: keepsOutdated, keep_frozen: keepsFrozen} = valuesOf(choices);
  await act("finalize", {keep_outdated: Boolean(keepsOutdated), keep_frozen: Boolean(keepsFrozen)});
}

function timesAndActions({late}) {
  const running = state.started && !state.ended;
  const facts = [
    ["Start", state.start ? moment(state.start) : state.virtual ? "Each team starts its own clock" : "Not set"],
    ["Length", duration(state.duration)],
    ["Freeze", state.freezes_at === null ? "None" : `${state.thawed ? "Thawed; was at" : state.frozen ? "Frozen since" : "At"} ${duration(state.freezes_at)}`],
  ];
  return [h("dl", facts.map(([name, value]) => [h("dt", name), h("dd", value)])),
    late > 0 && !state.finalized && h("div.actions", h("small", `Submissions sent between the end and an extension, which do not count: ${late}`),
      previewed("Count them", "count-late", "", "small")),
    h("div.actions",
      !state.started && (state.start || !state.virtual) && previewed("Start now", "start", "", "primary"),
      running && !state.frozen && previewed("Freeze now", "freeze"),
      running && previewed("End now", "end",
        `Later submissions will not count.${state.virtual ? " Once a team starts its own clock, the contest cannot be opened again." : ""}`),
      state.ended && state.frozen && h("a.button", {href: "/reveal"}, "Reveal"),
      state.frozen && previewed("Thaw", "thaw"),
      (state.ended || (state.virtual && !state.start)) && !state.finalized && button("Finalize", finalize, "primary"))];
}

function timeForm(label, input, text, action) {
  const send = async (event) => {
    if (!await previewAndAct(text, action, valuesOf(event.target))) return;
    event.target.reset();
    toast("Done");
  };
  return h("form.row", {onsubmit: attempt(send)}, field(label, h("input", {required: true, ...input})), h("button", text));
}

export async function clockCard() {
  return card("The clock", await live(async () => ({...state, now: 0, late: (await get("/site/jury/queue")).late}), timesAndActions),
    !state.started && timeForm(`Start at (${state.zone || "with an offset"})`, {name: "start_time", placeholder: "2030-03-28 10:00"}, "Schedule", "schedule"),
    timeForm("Extend by", {name: "by", placeholder: "15m"}, "Extend", "extend"));
}
