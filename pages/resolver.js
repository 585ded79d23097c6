// The resolver: shows the frozen results one at a time, from the bottom of the scoreboard up. The server computes the steps.
import {get, liveView} from "./api.js";
import {button, h, replace} from "./dom.js";
import {fullScreenButton, scoreboardRow, scoreboardTable} from "./scoreboard.js";

function rowsAfter(board, count) {
  const rows = [...board.rows];
  for (const step of board.steps.slice(0, count)) {
    rows.splice(step.from, 1);
    rows.splice(step.to, 0, step.row);
  }
  let above = {};
  return rows.map((row, place) => {
    const ties = ["score", "penalty", "last"].every((key) => row[key] === above[key]);
    return (above = {...row, rank: ties ? above.rank : place + 1});
  });
}

// `position.done` counts the steps that have been shown.
function resolverScoreboard(board, position) {
  const frame = h("div.card.flush");
  const progress = h("small", {"aria-live": "polite"});
  const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let drawn = new Map();

  const draw = () => {
    const {done} = position;
    const tops = new Map([...drawn].map(([id, {node}]) => [id, node.offsetTop]));
    const earlier = drawn;
    drawn = new Map(rowsAfter(board, done).map((row) => {
      const known = earlier.get(row.id);
      const node = known && known.cells === row.cells ? known.node : scoreboardRow(row, board);
      node.firstChild.textContent = row.rank;
      return [row.id, {node, cells: row.cells}];
    }));
    const nodes = [...drawn.values()].map(({node}) => node);
    frame.querySelectorAll(".next").forEach((node) => node.classList.remove("next"));
    replace(frame, scoreboardTable(board, nodes));
    const next = board.steps[done];
    if (next) [nodes[next.from], nodes[next.from].cells[3 + next.problem]].forEach((node) => node.classList.add("next"));
    for (const [id, {node}] of reducesMotion ? [] : drawn) {
      const shift = tops.get(id) - node.offsetTop;
      if (shift) node.animate([{transform: `translateY(${shift}px)`}, {transform: "none"}], {duration: 700, easing: "ease-in-out"});
    }
    if (nodes.length > 0) nodes[next ? next.from : 0].scrollIntoView({block: "center", behavior: reducesMotion ? "auto" : "smooth"});
    replace(progress, next ? `${done} of ${board.steps.length} · Space or → for the next, ← to go back` : "All results are shown");
  };
  const move = (by) => {
    position.done = Math.min(Math.max(position.done + by, 0), board.steps.length);
    draw();
  };
  const onKey = (event) => {
    if (!frame.isConnected) return removeEventListener("keydown", onKey);
    const by = {" ": 1, ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, End: board.steps.length}[event.key];
    if (!by) return;
    event.preventDefault();
    move(by);
  };
  addEventListener("keydown", onKey);
  frame.dataset.shown = "";
  frame.addEventListener("shown", draw);
  draw();
  return [h("div.title.sticky", h("h1", "Resolver"), h("div.actions.controls", progress,
    button("Back", () => move(-1)), button("Next", () => move(1), "primary"), fullScreenButton())), frame];
}

export function resolverView() {
  const position = {done: 0};
  return liveView(() => get("/site/reveal"), (board) => {
    if (board.waiting) {
      return [h("h1", "Resolver"), h("div.card.waiting",
        h("h2", "The resolver can start when every result is known"), board.waiting.map((text) => h("p", text)))];
    }
    // If the steps differ, a verdict has changed, and the resolver starts again.
    const steps = JSON.stringify(board.steps.map((step) => [step.row.id, step.problem, step.to]));
    if (steps !== position.steps) Object.assign(position, {done: 0, steps});
    return resolverScoreboard(board, position);
  }, "board");
}
