// The balloons that are to be delivered, and those that have been.
import {ask, button, card, h, table} from "./dom.js";
import {get, live, post, refresh} from "./server.js";
import {chip, problemNamed} from "./words.js";

const keyOf = (one) => `${one.team} ${one.problem}`;

function balloonRow(one) {
  const problem = problemNamed(one.problem);
  const toggle = async () => {
    if (one.delivered && !await ask("Undo this delivery?", `The balloon of ${one.name} for problem ${problem.label} will wait again.`, "Undo")) return;
    await post("/site/balloons", {team: one.team, problem: one.problem, on: !one.delivered});
    refresh("board");
  };
  return [one.minute, [one.name, h("small.mark", `team ${one.team}`)],
    h("span.problem", chip(problem), problem.color, one.first && h("small.mark", "★ first")),
    button(one.delivered ? "Delivered; undo" : "Mark delivered", toggle, one.delivered ? "small.quiet" : "small.primary", keyOf(one))];
}

export async function balloonsView() {
  // A balloon that has been shown as waiting keeps its row, so that no other row moves under a finger.
  const places = new Map();
  const load = async () => {
    const all = await get("/site/balloons");
    for (const one of all) {
      if (!one.delivered && !places.has(keyOf(one))) places.set(keyOf(one), places.size);
    }
    const placeOf = (one) => (places.has(keyOf(one)) ? places.get(keyOf(one)) : places.size);
    return all.sort((a, b) => placeOf(a) - placeOf(b));
  };
  const tidy = () => {
    places.clear();
    refresh("board");
  };
  return [h("div.title", h("h1", "Balloons"), button("Move the delivered ones down", tidy, "small")),
    card("", h("p.dim", "Problems solved during the freeze appear only after the thaw."),
      await live(load, (all) => table(["Minute", "Team", "Balloon", ""], all.map(balloonRow), "None yet."), "board"))];
}
