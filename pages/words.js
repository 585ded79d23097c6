// How times, verdicts and problems are shown.
import {h} from "./dom.js";
import {state} from "./server.js";

export const verdictNames = {
  AC: "Accepted", WA: "Wrong answer", TLE: "Time limit exceeded", MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded", RTE: "Run-time error", CE: "Compile error", JE: "Judging error",
};

export const points = (score) => String(Math.round(score * 100) / 100);

export function duration(ms) {
  const seconds = Math.floor(Math.abs(ms) / 1000);
  const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${ms < 0 ? "−" : ""}${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

// In the reader's own zone, which is named.
export const moment = (time) => new Date(time).toLocaleString([], {
  year: "numeric", month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit",
  timeZoneName: "short",
});

export function resultText(result) {
  const name = result.partial ? "Partly right" : verdictNames[result.verdict];
  return state.scoring && !["CE", "JE"].includes(result.verdict) ? `${points(result.score)} · ${name}` : name;
}

export const verdictBadge = (verdict, text = verdictNames[verdict]) => h(`span.badge.${verdict}`, text);

export function resultBadge(result) {
  if (!result) return h("span.badge.pending", "Judging…");
  const isPart = result.partial || (state.scoring && result.score > 0 && result.verdict !== "AC");
  return verdictBadge(isPart ? "part" : result.verdict, resultText(result));
}

export const problemNamed = (id) => state.problems.find((one) => one.id === id) || {id, label: "?", name: id};

export const chip = (problem) => h("span.chip", {vars: {balloon: problem.rgb || "var(--line)"}}, problem.label);

export function problemLink(id) {
  const problem = problemNamed(id);
  return h("a.problem", {href: `/problems/${id}`}, chip(problem), problem.name);
}

export const problemOptions = (first) => [["", first], ...state.problems.map((p) => [p.id, `${p.label}. ${p.name}`])];
