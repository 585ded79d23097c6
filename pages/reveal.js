// The frozen hour, a result at a time, from the bottom of the board up. The server gives the steps.
import {boardTable, projectorButton, rowOf} from "./board.js";
import {button, h, replace} from "./dom.js";
import {get, live} from "./server.js";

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
function steppedBoard(board, position) {
  const frame = h("div.card.flush");
  const progress = h("small", {"aria-live": "polite"});
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let drawn = new Map();

  const draw = () => {
    const {done} = position;
    const tops = new Map([...drawn].map(([id, {node}]) => [id, node.offsetTop]));
    const earlier = drawn;
    drawn = new Map(rowsAfter(board, done).map((row) => {
      const known = earlier.get(row.id);
      const node = known && known.cells === row.cells ? known.node : rowOf(row, board);
      node.firstChild.textContent = row.rank;
      return [row.id, {node, cells: row.cells}];
    }));
    const nodes = [...drawn.values()].map(({node}) => node);
    frame.querySelectorAll(".next").forEach((node) => node.classList.remove("next"));
    replace(frame, boardTable(board, nodes));
    const next = board.steps[done];
    if (next) [nodes[next.from], nodes[next.from].cells[3 + next.problem]].forEach((node) => node.classList.add("next"));
    for (const [id, {node}] of isCalm ? [] : drawn) {
      const shift = tops.get(id) - node.offsetTop;
      if (shift) node.animate([{transform: `translateY(${shift}px)`}, {transform: "none"}], {duration: 700, easing: "ease-in-out"});
    }
    if (nodes.length > 0) nodes[next ? next.from : 0].scrollIntoView({block: "center", behavior: isCalm ? "auto" : "smooth"});
    replace(progress, next ? `${done} of ${board.steps.length} · Space or → goes on, ← goes back` : "All is revealed");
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
  return [h("div.title.sticky", h("h1", "Reveal"), h("div.actions.controls", progress,
    button("Back", () => move(-1)), button("Next", () => move(1), "primary"), projectorButton())), frame];
}

export function revealView() {
  const position = {done: 0};
  return live(() => get("/site/reveal"), (board) => {
    if (board.waiting) {
      return [h("h1", "Reveal"), h("div.card.waiting", h("h2", "The reveal waits until every result is known"), board.waiting.map((text) => h("p", text)))];
    }
    // Other steps mean that a verdict has changed, and then it begins again.
    const steps = JSON.stringify(board.steps.map((step) => [step.row.id, step.problem, step.to]));
    if (steps !== position.steps) Object.assign(position, {done: 0, steps});
    return steppedBoard(board, position);
  }, "board");
}
