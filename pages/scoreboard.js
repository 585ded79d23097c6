// The scoreboard, and the chart of the leaders.
import {get, liveView, now, refresh, state} from "./api.js";
import {button, card, h, svg} from "./dom.js";
import {formatScore, problemChip} from "./format.js";
import {isInVirtualContest, mayStartVirtualContest, startTime} from "./header.js";

const initialRowCount = 200;

function scoreboardCell(cell, scoring) {
  if (!cell) return h("td");
  const [tries, pending, score, minute, mark] = cell;
  const isOpen = pending > 0 && !mark;
  const kind = mark === 2 ? "first" : mark ? "solved" : isOpen ? "open" : score > 0 ? "some" : "failed";
  const meaning = {first: "First to solve", solved: "Solved", open: "Pending", some: "Partially correct", failed: "Not solved"}[kind];
  const top = scoring && tries > 0 ? formatScore(score) : mark ? minute : isOpen ? "?" : "✕";
  const count = isOpen ? `${tries} + ${pending}` : `${tries} ${tries === 1 ? "try" : "tries"}`;
  return h("td", h(`div.cell.${kind}`, {title: meaning}, h("b", mark === 2 && "★", top), h("small", count)));
}

export function scoreboardRow(row, board) {
  return h("tr", {class: state.team && row.id === state.team.id && "own"},
    h("td.rank", row.rank), h("th.team", {scope: "row"}, h("span", row.name), row.organization && h("small", row.organization)),
    h("td.total", h("b", formatScore(row.score)), !board.scoring && h("small", row.penalty)),
    row.cells.map((cell) => scoreboardCell(cell, board.scoring)));
}

export function scoreboardTable(board, rows) {
  const heading = (problem) => h("th", {scope: "col", title: problem.name}, problemChip(problem));
  return h("div.scroll", h("table.board",
    h("thead", h("tr", h("th.rank", {scope: "col"}, "#"), h("th.team", {scope: "col"}, "Team"),
      h("th.total", {scope: "col"}, board.scoring ? "Score" : ["Solved", h("small", "penalty")]), board.problems.map(heading))),
    h("tbody", rows)));
}

function leadersChart(board) {
  const leaders = board.rows.filter((row) => row.gains);
  if (leaders.length === 0) return null;
  const [width, height, left, bottom] = [900, 220, 44, 26];
  const latest = Math.max(...leaders.map((row) => row.gains[row.gains.length - 1][0]));
  const minutes = Math.max(Math.min(now() - (startTime() || 0), state.duration) / 60000, latest + 1);
  const topScore = leaders[0].score;
  const x = (minute) => left + (width - left - 16) * minute / minutes;
  const y = (score) => 18 + (height - bottom - 18) * (1 - score / topScore);
  const ticks = (end, count) => {
    const step = [1, 2, 5, 10, 20, 30, 60, 100, 200, 500].find((size) => end / size <= count) || Math.ceil(end / count);
    return Array.from({length: Math.floor(end / step) + 1}, (_, i) => i * step);
  };
  const line = (row, place) => {
    let score = 0;
    // Each is lifted a little, so that teams on one score do not hide each other.
    const lift = (leaders.length - 1 - place) * 2;
    const steps = row.gains.map(([minute, gain]) => `H${x(minute)}V${y(score += gain) - lift}`).join("");
    return svg("path", {d: `M${left} ${y(0) - lift}${steps}H${x(minutes)}`, class: `series s${place}`}, svg("title", {}, row.name));
  };
  return card("The leaders over time",
    h("div.scroll", svg("svg", {viewBox: `0 0 ${width} ${height}`, class: "chart", role: "img", "aria-label": "The leaders' scores by the minute"},
      ticks(topScore, 5).map((score) => [svg("path", {d: `M${left} ${y(score)}H${width - 16}`, class: "rule"}),
        svg("text", {x: left - 8, y: y(score) + 4, "text-anchor": "end"}, score)]),
      ticks(minutes, 8).map((minute) => svg("text", {x: x(minute), y: height - 6, "text-anchor": "middle"}, `${minute}′`)),
      leaders.map(line))),
    h("p.legend", leaders.map((row, place) => h(`span.s${place}`, row.name))));
}

export function fullScreenButton() {
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return button("Full screen", toggle);
}

export async function scoreboardView() {
  const view = {showsAll: false, showsJuryView: false, acceptsSpoilers: false};
  const toggle = (key) => () => {
    view[key] = !view[key];
    refresh("board");
  };
  const draw = ({board, mayResolve, hasSpoilers}) => {
    if (hasSpoilers) {
      return [h("h1", "Scoreboard"), h("div.card.waiting", h("p", "The scoreboard shows the real results, and you have not taken this contest yet."),
        button("Show the results", toggle("acceptsSpoilers")))];
    }
    const rows = board.rows.filter((row, place) => view.showsAll || place < initialRowCount || (state.team && row.id === state.team.id));
    const frozenText = view.showsJuryView ? "This is the jury's scoreboard, with the frozen verdicts. Do not show it to the teams."
      : "The scoreboard is frozen: later submissions show as pending.";
    return [
      h("div.title", h("h1", state.team && state.team.own_start ? "Your virtual scoreboard" : "Scoreboard"), h("div.actions.controls",
        state.role === "jury" && (board.frozen || !state.started)
          && button(view.showsJuryView ? "Public scoreboard" : "Jury scoreboard", toggle("showsJuryView"), "", "whose"),
        mayResolve && h("a.button", {href: "/reveal"}, "Resolver"), fullScreenButton())),
      board.frozen && h("p.note", frozenText),
      h("div.stack", h("div.card.flush", scoreboardTable(board, rows.map((row) => scoreboardRow(row, board))),
        rows.length < board.rows.length && h("p.actions", button(`Show all ${board.rows.length} teams`, toggle("showsAll")))),
      leadersChart(board)),
    ];
  };
  return liveView(async () => ({
    board: await get(view.showsJuryView ? "/site/board?jury" : "/site/board"), view,
    mayResolve: state.ended && state.freezes_at !== null && (!state.frozen || state.role === "jury") && !isInVirtualContest(),
    hasSpoilers: Boolean(mayStartVirtualContest() && state.start) && !view.acceptsSpoilers,
  }), draw, "board");
}
