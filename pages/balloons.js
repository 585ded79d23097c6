// The balloons that are to be delivered, and those that have been.
import {get, liveView, post, refresh} from "./api.js";
import {button, card, h, showDialog, table} from "./dom.js";
import {findProblem, problemChip} from "./format.js";

const balloonKey = (balloon) => `${balloon.team} ${balloon.problem}`;

function balloonRow(balloon) {
  const problem = findProblem(balloon.problem);
  const toggle = async () => {
    const warning = `The balloon of ${balloon.name} for problem ${problem.label} will be marked as not delivered.`;
    if (balloon.delivered && !await showDialog("Undo this delivery?", warning, "Undo")) return;
    await post("/site/balloons", {team: balloon.team, problem: balloon.problem, on: !balloon.delivered});
    refresh("board");
  };
  return [balloon.minute, [balloon.name, h("small.mark", `team ${balloon.team}`)],
    h("span.problem", problemChip(problem), problem.color, balloon.first && h("small.mark", "★ first")),
    button(balloon.delivered ? "Delivered; undo" : "Mark delivered", toggle, balloon.delivered ? "small.quiet" : "small.primary", balloonKey(balloon))];
}

export async function balloonsView() {
  // A balloon that has been shown as waiting keeps its row, so that no other row moves under a finger.
  const places = new Map();
  const load = async () => {
    const all = await get("/site/balloons");
    for (const balloon of all) {
      if (!balloon.delivered && !places.has(balloonKey(balloon))) places.set(balloonKey(balloon), places.size);
    }
    const rowIndex = (balloon) => (places.has(balloonKey(balloon)) ? places.get(balloonKey(balloon)) : places.size);
    return all.sort((a, b) => rowIndex(a) - rowIndex(b));
  };
  const moveDeliveredDown = () => {
    places.clear();
    refresh("board");
  };
  return [h("div.title", h("h1", "Balloons"), button("Move the delivered ones down", moveDeliveredDown, "small")),
    card("", h("p.dim", "Problems solved during the freeze appear only when the scoreboard is unfrozen."),
      await liveView(load, (all) => table(["Minute", "Team", "Balloon", ""], all.map(balloonRow), "None yet."), "board"))];
}
